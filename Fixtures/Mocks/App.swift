import Kit

nonisolated enum Fault: Error { case full }
final class Node {}

@globalActor actor Disk { static let shared = Disk() }

// @Mock
protocol Library: Named, AnyObject {
  var count: Int { get async throws }
  var current: Page? { get }
  var marked: Page { get set }
  var note: String! { get set }
  var calls: [Int] { get }
  var name: String { get set }
  subscript(index: Int) -> String { get set }
  subscript(page page: Page) -> Int { get throws(Fault) }
  func load() -> [String]
  func load(id: Int) -> String?
  func load(id: Int, force: Bool) async -> Page
  func put(_ page: Page)
  func put(_ titles: [String])
  func sync() -> Int
  func sync() async -> Int
  @discardableResult func save(_ error: String) throws(Fault) -> Bool
  func each(_ visit: (String) -> Void, from start: Int)
  func bump(_: inout Int, by _: Int)
  func log(_ message: @autoclosure () -> String, tags: String...)
  func changes() -> AsyncStream<Int>
  func pair() -> (count: Int, names: [String: Int])
  func copy() -> Self
  func take(_ node: sending Node) async -> sending Node
  func `default`(`in` `repeat`: Int)
  static var shared: Int { get set }
  static func make() -> Page
  init(seed: Int) throws
  #if NEVER
    func absent() -> Missing
  #endif
  @available(macOS 13, iOS 16, *) func wait(for time: Duration) -> Duration
}

extension Library {
  func put(_ page: Page) { fatalError("the extension's") }
}

// @Mock
protocol Coder: Sendable {
  func decode<Value: Decodable>(_ type: Value.Type, from text: String) throws -> Value
  func all<Value>(_ values: [Value]) -> [Value] where Value: Equatable
  func show(_ value: some CustomStringConvertible)
  func change<Value>(_ value: inout Value)
  func transaction<Value>(_ body: () throws -> Value) rethrows -> Value
  func watch<Value>(_ type: Value.Type, _ handler: @escaping @Sendable (Value) -> Void)
  func use(_ store: any Repository<Int>)
}

// @Mock
protocol Repository<Item>: Sendable {
  associatedtype Item: Sendable
  associatedtype Cursor = Int
  func all(after cursor: Cursor) async -> [Item]
}

// @Mock
protocol Titles: Repository<String> {}

// Older systems can't use these types as generic arguments.
// @Mock
protocol Jobs: AnyObject {
  typealias Work = () async -> Int
  var onIdle: Work? { get set }
  var fallback: Work? { get }
  var first: (name: String, work: Work) { get }
  var store: (any Repository<Int>)? { get }
  subscript(name: String) -> Work { get set }
  func add(_ work: @escaping Work, named name: String) async
  func next() -> Work
  func each<Value: Sendable>(_ value: Value, _ visit: @escaping (Value) async -> Void)
  func attempt(_ work: @escaping () throws(Fault) -> Void)
  func repository<Item>(of type: Item.Type) throws -> any Repository<Item>
  @available(macOS 13, iOS 16, *) func add(_ work: @escaping Work, after delay: Duration)
}

// @Mock
protocol Queue: Actor {
  var size: Int { get set }
  func next() -> Int
  nonisolated var label: String { get }
}

// @Mock
@MainActor protocol Screen {
  func show(_ node: Node) async -> Node
  nonisolated func describe() -> String
}

// @Mock
@Disk protocol Files {
  func size() -> Int
}

// @Mock
protocol Member: Hashable, Identifiable, CustomStringConvertible where ID == String {}

enum Shop {
  // @Mock
  protocol Till { func ring() }
}

// @Mock
protocol Clock {}
struct ClockMock {}

// @Mock
protocol Pages: Sequence {}

// @Container(named: Previews, mocks: .preview)
enum Wiring {}
