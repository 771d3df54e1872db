import Foundation
import Observation

nonisolated enum Fault: Error { case offline }
enum Shelf { case unread, lent(to: String) }

struct Book: Hashable {
  let id: UUID
  var pages = 100
}

struct Loan {
  let book: Book
  let shelf: Shelf
  let due: Date
}

protocol Ticket: AnyObject { var number: Int { get set } }

protocol Library: AnyObject {
  var ticket: any Ticket { get }
  var counts: [Book: Int] { get set }
  func lend(_ books: Set<Book>, to reader: AnyObject) async -> Result<Loan, Fault>
  func later() -> () async -> Loan
}

@available(macOS 14, iOS 17, *)
// @Mock
protocol Player: AnyObject, Observable { var title: String { get } }

struct Weather: Sendable { var forecast: @Sendable (_ city: String) async throws -> Int }

// @Provides
func nextID() -> @Sendable () -> Int { fatalError("live") }

// @Injectable(lifetime: .transient)
struct Desk {
  let library: any Library
  let weather: Weather
  let nextID: @Sendable () -> Int
}

// @Container(named: Mocked, mocks: .preview, samples: [Loan], strict: true)
enum Wiring {}
