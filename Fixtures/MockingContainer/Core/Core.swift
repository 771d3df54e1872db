@MainActor public protocol Router { func back() }
public protocol Analytics: Sendable { func track(_ event: String) }
protocol Reader { func read() -> Int }
protocol Writer { func write(_ number: Int) }
protocol Pages: Sequence {}
protocol Step { var name: String { get } }
protocol Config { var host: String { get } }
protocol Store<Item> { associatedtype Item; func all() -> [Item] }

// @Container
struct Settings { let host: String, analytics: any Analytics }

// @Injectable
final class Keychain { init() { fatalError("live") } }

// @Injectable(eager: true)
final class Reporter { init() { fatalError("live") } }

// @Injectable(as: [Reader, Writer])
final class Disk: Reader, Writer {
  init(keychain: Keychain) async throws { fatalError("live") }
  func read() -> Int { 0 }
  func write(_ number: Int) {}
}

// @Provides
func makeConfig(host: String) -> any Config { fatalError("live") }

// @Provides
func makePages() -> any Pages { fatalError("live") }

// @Injectable(into: [Step])
struct LiveStep: Step { init() { fatalError("live") }; let name = "live" }

// @Injectable(lifetime: .transient, into: [Step])
struct PlainStep: Step { let name = "plain" }

// @Injectable(eager: true, cleanup: close)
final class Cart {
  let total: Int
  var isClosed = false
  init(reader: any Reader) { total = reader.read() }
  func close() { isClosed = true }
}

// @Injectable(runtime: [id])
struct Item { let id: Int, cart: Cart, config: any Config }

// @Injectable(lifetime: .transient)
@MainActor struct Checkout {
  let item: (Int) -> Item, router: any Router, both: any Reader & Writer, steps: [any Step], titles: any Store<String>
}

// @Injectable(lifetime: .transient, isolation: .nonisolated)
struct Uploader { let analytics: any Analytics }

// @Injectable(lifetime: .transient)
struct SignIn { let keychain: Keychain }

// @Injectable(lifetime: .transient)
struct Browser { let pages: any Pages }

// @Injectable(as: Step, named: audit)
struct Audit: Step { let writer: any Writer; var name: String { writer.write(1); return "audit" } }

// @Container(named: SessionContainer, parent: Container)
struct Session { let user: String }

// @Injectable(lifetime: .transient, in: SessionContainer)
struct Inbox { let user: String, reader: any Reader }

final class SessionContainer {}

// @Injectable(lifetime: .transient)
struct Opener { let open: (Session) -> SessionContainer }
