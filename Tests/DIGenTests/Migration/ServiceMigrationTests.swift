import Testing

struct ServiceMigrationTests {
  @Test func wiresAChainThroughItsProtocols() {
    let migrated = MigratedSources(
      """
      protocol Books { func all() }
      class ListViewModel { init(books: any Books) {} }
      class BookRepository: Books { init(client: APIClient) {}; func all() {} }
      class MockBooks: Books { func all() {} }
      class APIClient { func get() {} }
      func start() { ListViewModel(books: BookRepository(client: APIClient())) }
      """)
    #expect(
      migrated.annotations == [
        "@Injectable(lifetime: .transient) class ListViewModel", "@Injectable(as: Books) class BookRepository: Books",
        "@Injectable class APIClient",
      ])
    #expect(migrated.plan.contains("\n1. APIClient  App.swift:5\n"))
  }

  @Test func makesAsManyAsTheAppDoes() {
    let migrated = MigratedSources(
      """
      class OneService { func run() {} }
      class TwiceService { func run() {} }
      class HelperService { func run() {} }
      class AppContainer { let all = (OneService(), TwiceService(), TwiceService()) }
      class Editor { let helper: HelperService = .init() }
      """)
    #expect(
      migrated.annotations == [
        "@Injectable class OneService", "@Injectable(lifetime: .transient) class TwiceService",
        "@Injectable(lifetime: .transient) class HelperService",
      ])
  }

  @Test func injectsOnlyADefaultThatIsTheSingleton() {
    let migrated = MigratedSources(
      """
      class Disk {
        static let shared = Disk()
      }
      class SyncService {
        init(
          source: Disk = .shared,
          disk: Disk = Disk()
        ) {}
        func run() {}
      }
      func start() { SyncService() }
      """)
    #expect(migrated.annotations.last == "@Injectable(using: [source: disk, disk: default]) class SyncService")
  }

  @Test(arguments: [
    "enum Globals { private static let one = Store() }",
    "enum Globals { private static let one: AnyObject = { let store = Store(); return store }() }",
    "class App { private static let shared = App(); let store: Store }",
    "class App { private static let shared = App(); let inner = Inner() }\nclass Inner { init() { x = Store() } }",
    "class Special: Store { private static let shared = Special() }",
    "extension Store { static func sharedStore() -> Store { cached } }",
  ])
  func neverMakesASecondInstance(keeper: String) {
    let source = "class Store { func save() {} }\nfunc start() { Store() }\n"
    #expect(MigratedSources(source).annotations == ["@Injectable class Store"])
    #expect(MigratedSources(source + keeper).annotations == [])
  }

  @Test func aSingletonKeepsNoOtherSubclassOfItsSuperclass() {
    let source = """
      class Base {}
      class Keychain: Base { private static let shared = Keychain() }
      class Store: Base { func save() {} }
      func start() { Store() }
      """
    #expect(MigratedSources(source).annotations == ["@Injectable class Store: Base"])
  }

  @Test(arguments: [
    "class Client: Codable { func bill() {} }",
    "class Client: Identifiable { func bill() {} }",
    "@Model class Client { init() {}; func bill() {} }",
    "class Client { var name = \"\"; func bill() {} }",
    "class Client { var balance = 0 }",
    "struct Client { var balance = 0; mutating func bill() {} }",
    "class Client { func bill() {} }\nstruct Firm { var clients: [Client] }",
    "class Client: UIViewController { init() {}; func bill() {} }",
  ])
  func neverMakesAModelAService(model: String) {
    let migrated = MigratedSources(
      model
        + "\nclass BillService { init(client: Client) {}; func run() {} }\nfunc f() { BillService(client: Client()) }")
    #expect(migrated.annotations == [])
    #expect(migrated.plan.contains("left: nothing provides 'Client'"))
  }

  @Test(arguments: [
    ("class AService { init(limit: Int) {}; func run() {} }", "nothing provides 'Int'"),
    ("class AService { init() {}; init(x: Int) {}; func run() {} }", "'AService' has 2 initializers"),
    ("class AService { init(b: BService) {}; func run() {} }", "it needs 'BService', which is left"),
    ("actor AService { init(store: Store) {}; func run() {} }", "'Store' would cross actors"),
    ("class AService { init() async {}; func run() {} }", "'AService' would cross actors"),
    ("class AService { init(p: any P) {}; func run() {} }\nenum Other: P {}", "nothing provides"),
    ("class Draft { init(store: Store) {}; func run() {} }", "it takes only services"),
  ])
  func leaves(source: String, reason: String) {
    let migrated = MigratedSources(
      source + """

        protocol P {}
        class Store: P { func save() {} }
        class BService { init(path: String) {}; func run() {} }
        func start() { AService(); BService(); Store(); Draft() }
        """)
    #expect(migrated.annotations == ["@Injectable class Store: P"])
    #expect(migrated.plan.contains("left: " + reason), "\(migrated.plan)")
  }

  @Test func takesNoCapabilityForAService() {
    let source = "protocol TitleProvider {}\nclass Feed: TitleProvider { func read() {} }\nfunc start() { Feed() }"
    #expect(MigratedSources(source).annotations == [])
  }

  @Test func leavesACycle() {
    let migrated = MigratedSources(
      """
      class AService { init(b: BService) {}; func run() {} }
      class BService { init(a: AService?) {}; func run() {} }
      func start() { AService(b: BService(a: nil)) }
      """)
    #expect(migrated.plan.contains("Services: 0 to annotate, 0 annotated already, 2 left."))
  }
}
