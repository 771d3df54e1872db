import Testing

struct SingletonMigrationTests {
  @Test(arguments: [
    ("class A {\nstatic let shared = A()\n}", "@Provides static let shared"),
    ("class A {\nstatic var shared = A()\n}", "@Provides static var shared"),
    ("actor A {\nstatic let `default`: A = .init()\n}", "@Provides static let `default`: A"),
    ("class Queue {\nstatic let main = Queue()\n}", "@Provides(named: queue) static let main"),
    ("class A {}\nextension A {\nstatic let sharedInstance = A()\n}", "@Provides(named: a) static let sharedInstance"),
    ("protocol P {}\nclass A: P {\nstatic let shared: any P = A()\n}", "@Provides static let shared: any P"),
    ("struct APIClient {\nstatic let live = APIClient()\n}", "@Provides static let live"),
    ("class Database {}\nlet database = Database()", "@Provides let database"),
    ("class Logger {}\nenum Services {\nstatic let log = Logger()\n}", "@Provides static let log"),
    ("class A {\nstatic let main = A()\nstatic let shared = A()\n}", "@Provides static let shared"),
    ("class A {\nstatic let shared = A()\ninit() {}\ninit?(path: String) {}\n}", "@Provides static let shared"),
  ])
  func provides(source: String, annotation: String) {
    #expect(MigratedSources(source).annotations == [annotation])
  }

  @Test(arguments: [
    ("extension A { static func out() { self.shared = A() } }", true),
    ("extension A { func out() { type(of: self).shared = A() } }", true),
    ("class B: A { static func out() { shared = B() } }", true),
    ("protocol P { static var shared: A { get set } }\nextension P { static func out() { shared = A() } }", true),
    ("func out<T: P>(_: T.Type) { T.shared = A() }", true),
    ("func out(_ a: inout A) { swap(&A.shared, &a) }", true),
    ("func out(_ a: inout A) { (A.shared, a) = (a, A.shared) }", true),
    ("func out(_ a: inout A) { (a, A.shared) = (A.shared, a) }", true),
    ("func out() { A.shared += 1 }", true),
    ("func out() { A.shared -= 1 }", true),
    ("let path = \\A.Type.shared", true),
    ("func same(_ a: A) -> Bool { A.shared === a || A.shared !== a || A.shared <= a }", false),
    ("func fill() { A.shared.count = 1; print(A.shared, 1) }", false),
    ("struct Post { var shared = false\nmutating func send() { self.shared = true; shared = true } }", false),
  ])
  func aVariableIsLeftIfAnythingMayChangeIt(code: String, isLeft: Bool) {
    let sources = MigratedSources("class A {\nstatic var shared = A()\n}\n" + code)
    #expect(sources.annotations == (isLeft ? [] : ["@Provides static var shared"]))
  }

  @Test(arguments: [
    ("class A {\nstatic var shared = A()\n}\nfunc reset() { A.shared = A() }", "it can change"),
    ("class A {\nstatic var shared: A!\n}", "it can change"),
    ("protocol P {}\nstruct A: P {\nstatic var shared: any P = A()\n}", "it can change"),
    ("struct A {\nstatic var shared = A()\n}", "it can change"),
    ("class A {\nstatic var shared: A { A() }\n}", "it is computed"),
    ("class A {\n@TaskLocal static var current = A()\n}", "it is computed or wrapped"),
    ("class A {\n@_Concurrency.TaskLocal static var shared = A()\n}", "it is computed or wrapped"),
    ("class A {\nclass func shared() -> A { A() }\n}", "it is a function"),
    ("class A {\nstatic let shared = A(path: 1)\ninit?(path: Int) {}\n}", "its initializer may be failable"),
    ("extension UserDefaults {\nstatic let shared = UserDefaults(suiteName: s)\n}", "its initializer may be failable"),
    ("class A: UserDefaults {\nstatic let shared = A(suiteName: s)\n}", "its initializer may be failable"),
    ("class A {\nstatic let shared = { A() }()\n}", "DIGen can't tell the type"),
    ("class A {\nprivate static let shared = A()\n}", "'A.shared' is private"),
    ("class User: Codable {\nstatic let current = User()\n}", "'User' looks like a data model"),
    ("class A { static let shared = A() }", "it shares its line"),
    ("class A {\nstatic let shared = A(), other = 1\n}", "it shares its line"),
    ("class A {\n/* a\n*/ static let shared = A()\n}", "it shares its line"),
  ])
  func leaves(source: String, reason: String) {
    let migrated = MigratedSources(source)
    #expect(migrated.annotations == [])
    #expect(migrated.plan.contains("left: " + reason), "\(migrated.plan)")
  }

  @Test(arguments: [
    "struct Options {\nstatic let `default` = Options()\n}",
    "class Account {\nstatic let placeholder = Account()\n}",
    "@globalActor actor Disk {\nstatic let shared = Disk()\n}",
    "class MockStore {\nstatic let shared = MockStore()\n}",
    "import XCTest\nclass A {\nstatic let shared = A()\n}",
    "// static let shared = A()\nlet text = \"static let shared = A()\"",
  ])
  func passesOver(source: String) { #expect(MigratedSources(source).plan.hasPrefix("Found no singletons")) }

  @Test func keepsWhatAnAnnotatedTypeGets() {
    let migrated = MigratedSources(
      """
      class Store {
        static let shared = Store()
      }
      // @Injectable
      class Library { init(store: Store = Store()) {} }
      """)
    #expect(migrated.annotations == ["@Injectable class Library"])
    #expect(migrated.plan.contains("left: it would change what 'Library' gets for 'store'"))
  }

  @Test(arguments: ["\n", "\r\n", "\r"])
  func keepsTheFilesLayout(ending: String) {
    func text(_ note: String, _ inner: String) -> String {
      let lines =
        note + "let cache = Cache()\nclass Cache {}\nclass A {\n\t// MARK: One\n" + inner
        + "\t/** It.\n\t*/\n\t/// Yes.\n\t// swiftlint:disable:next x\n\t@MainActor\n\tstatic let shared = A() }"
      return "\u{FEFF}" + lines.split(separator: "\n").joined(separator: ending)
    }
    let expected = text("// @Provides\n", "\t// @Provides\n")
    #expect(MigratedSources(text("", "")).files["App.swift"].map { Array($0.utf8) } == Array(expected.utf8))
  }

  @Test func plansLeavesFirstAndSaysWhoReaches() {
    let migrated = MigratedSources(files: [
      "A.swift": """
      class Session {
        static let shared = Session()
        func open() { print("\\(Disk.shared)", Disk.shared, Session.shared) }
      }
      struct Screen { var session: Session = .shared }
      #Preview { Session.shared }
      """,
      "B.swift":
        "class Disk {\n  static let shared = Disk()\n}\nfunc wipe() { _ = URLSession.shared; _ = Disk.shared }",
      "AppTests/Helper.swift": "func helper() { Disk.shared }",
    ])
    #expect(
      migrated.plan == """
        Singletons: 2 to annotate, 0 annotated already, 0 left.
        Services: 0 to annotate, 0 annotated already, 0 left.
        Add --write to insert the comments.

        1. Disk.shared  B.swift:2
           write: // @Provides
           reached for by Session  A.swift:3
           reached for by global code  B.swift:4
        2. Session.shared  A.swift:2
           write: // @Provides
           reached for by Screen  A.swift:5

        """)
  }
}
