import Testing

struct StrictTests {
  private static let others = """
    final class Tracker { static let shared = Tracker(); static let `default` = Tracker(); static let limit = 3 }
    enum Visibility { case hidden, shared }; enum Storage { class Database { static let main = Database() } }
    class Base { func read() { _ = FileManager.default } }; class Replica: Storage.Database {}; typealias Defaults = UserDefaults
    // @Injectable(lifetime: .transient)
    struct Screen { let subject: Subject }

    """

  private func check(_ source: String, options: String) async throws -> String {
    let outcome = try await MockedApp(source: Self.others + source, options: "mocks: .test" + options).check()
    #expect(outcome.status == 0, "\(outcome)")
    return outcome.output
  }

  @Test func aSingletonThatIsItsOwnProviderIsLive() async throws {
    let source = "final class Subject: Sendable {\n// @Provides(lifetime: .transient)\nstatic let shared = Subject()\n}"
    #expect(try await check(source, options: ", strict: true").contains("uses the live 'Subject.shared'"))
  }

  @Test func theTypeUnderTestIsOnlyAdvisedToBeListed() async throws {
    let source = "// @Injectable\nfinal class Vault { let defaults = UserDefaults.standard }"
    let program = try await MockedApp(source: source, options: "mocks: .test, strict: true")
      .program("_ = Mocked().makeRealVault()")
    let errors = try await program.diagnose().errors
    #expect(errors.contains("To use it, write 'real: [Vault]' on 'Mocked'."), "\(errors)")
  }

  @Test func aStructOfInjectedClosuresIsOutOfReachAndNotMocked() async throws {
    let source = """
      // @Provides
      func price() -> () -> Int { { 1 } }
      // @Injectable(lifetime: .transient)
      struct Subject { let price: () -> Int; func note() { _ = Tracker.shared } }
      """
    #expect(try await check(source, options: ", strict: true").contains("'Subject' uses the live 'Tracker.shared'"))
  }

  @Test func aModulesNameSetsItsTypeApartFromTheAppsOwn() async throws {
    let folder = try TemporaryFolder(files: [
      "Core/Core.swift": "public final class Session: Sendable { public static let current = Session() }",
      "App/App.swift": """
      import Core
      struct Session {}
      // @Injectable(lifetime: .transient)
      struct Banner { let session: Core.Session = .current }
      // @Container(named: Mocked, mocks: .test)
      enum Wiring {}
      """,
    ])
    let outcome = try await folder.digen("check", "App", "--module", "Core=Core")
    #expect(outcome.output.contains("live: 'Banner' uses 'Session.current'"), "\(outcome)")
  }

  @Test func aKeyPathIsNoGlobal() async throws {
    let source = """
      struct Post { var shared = false }
      // @Injectable(lifetime: .transient)
      struct Subject { func count(_ posts: [Post]) -> Int { posts.filter(\\.shared).filter(\\Post.shared).count } }
      """
    #expect(try await !check(source, options: "").contains("live: "))
  }

  @Test(arguments: [
    ("struct Subject { var theme: String? { UserDefaults.standard.string(forKey: \"a\") } }", "UserDefaults.standard"),
    ("struct Subject { init(session: URLSession? = .shared) {} }", "URLSession.shared"),
    ("struct Subject { let text = \"\\(Foundation.URLSession\n  .shared)\" }", "URLSession.shared"),
    ("struct Subject {}\nextension Subject { func save() { SecItemAdd(query, nil) } }", "SecItemAdd(…)"),
    ("struct Subject { func save() { _ = UserDefaults(suiteName: \"group\") } }", "UserDefaults(…)"),
    ("struct Subject { func note() { _ = Tracker.shared } }", "Tracker.shared"),
    ("struct Subject { func note() { _ = Tracker.default } }", "Tracker.default"),
    ("struct Subject { func note() { _ = Analytics.sharedInstance() } }", "Analytics.sharedInstance"),
    ("struct Subject { func load() { _ = Loader(defaults: .standard) } }", ".standard"),
    ("struct Subject { @AppStorage(\"a\") var theme = 1 }", "@AppStorage"),
    ("struct Subject { func load() { _ = Cache<[Int]>.shared } }", "Cache.shared"),
    ("struct Subject { let defaults: UserDefaults; init() { defaults = .standard } }", "UserDefaults.standard"),
    ("struct Subject { var files: FileManager { .default } }", "FileManager.default"),
    ("struct Subject { let tracker: Tracker; init() { tracker = try! .shared() } }", "Tracker.shared"),
    ("struct Subject { let tracker: Tracker?; init() { tracker = try? .shared() } }", "Tracker.shared"),
    ("struct Subject { var tracker: Tracker {\n#if DEBUG\n.shared\n#endif\n} }", "Tracker.shared"),
    ("struct Subject { var files: FileManager {\n#if os(iOS)\n.default\n#endif\n} }", "FileManager.default"),
    ("struct Subject { func tracker() -> Tracker { return .shared } }", "Tracker.shared"),
    ("struct Subject { func wipe() { _ = Storage.Database.main } }", "Database.main"),
    ("struct Subject { let database: Storage.Database = .main }", "Database.main"),
    (
      "struct Subject { final class Cache { static let current = Cache() }; let cache = Cache.current }",
      "Cache.current"
    ),
    ("struct Subject { let store = Defaults.standard }", "UserDefaults.standard"),
    ("struct Subject { let store = Defaults(suiteName: \"group\") }", "UserDefaults(…)"),
    ("struct Subject { func wipe() { _ = iCloudStore.shared } }", "iCloudStore.shared"),
    (
      "struct Subject { let bridge = macBridge.main }\nclass macBridge { static let main = macBridge() }",
      "macBridge.main"
    ),
    ("struct Subject { func note() { _ = _Metrics.shared } }", "_Metrics.shared"),
    ("struct Subject { func note() { _ = Tracker.self.shared } }", "Tracker.shared"),
    ("struct Subject { let store = Prefs.standard }\nclass Prefs: UserDefaults {}", "Prefs.standard"),
    (
      "struct Subject { let device = Device.current }\n#if os(iOS)\nstruct Device { static let current = Device() }\n"
        + "#else\nfinal class Device { static let current = Device() }\n#endif", "Device.current"
    ),
    (
      "final class Subject { static let shared = Subject(); static func find() -> Subject { shared } }",
      "Subject.shared"
    ),
    ("final class Subject { static let main = Subject(); func find() { _ = type(of: self).main } }", "Subject.main"),
    ("struct Subject { func find(_ like: Tracker) { _ = type(of: like).shared } }", "type(of: like).shared"),
    ("struct Subject { let replica = Replica.main }", "Replica.main"),
    (
      "struct Subject { struct Disk { typealias Tracker = UserDefaults; let store = Tracker.standard } }",
      "UserDefaults.standard"
    ),
    (
      "struct Subject { struct Disk {} }\nextension Subject.Disk { func read() { _ = FileManager.default } }",
      "FileManager.default"
    ),
    (
      "final class Subject { static let main = Subject(); static func find() -> Subject { self.main } }", "Subject.main"
    ),
    ("struct Subject { func open() { use(given ?? .init(suiteName: nil)) } }", "UserDefaults(…)"),
    ("struct Subject { func files() -> FileManager { return .init() } }", "FileManager(…)"),
    ("struct Subject { let files: FileManager! = .init() }", "FileManager(…)"),
    ("struct Subject { @SwiftUI.AppStorage(\"a\") var theme = 1 }", "@AppStorage"),
    ("struct Subject { let tracker: Maybe = .default }\ntypealias Maybe = Tracker?", "Tracker.default"),
    (
      "struct Subject { let loader = Bundle.Loader.main }\nextension Bundle { class Loader { static var main = Loader() } }",
      "Loader.main"
    ),
    (
      "struct Subject { let board = Board.general }\n#if os(iOS)\ntypealias Board = UIPasteboard\n#else\ntypealias Board = NSPasteboard\n#endif",
      "UIPasteboard.general"
    ),
    (
      "class Subject: Parent { init() {} }\n#if os(iOS)\ntypealias Parent = Replica\n#else\ntypealias Parent = Base\n#endif",
      "FileManager.default"
    ),
    (
      "struct Subject { let pool = Cache<[Int]>.Pool.current }\nenum Cache<T> { class Pool { static var current: Pool { Pool() } } }",
      "Pool.current"
    ),
    (
      "struct Subject { let store = Foundation.UserDefaults.standard }\nstruct UserDefaults {}", "UserDefaults.standard"
    ),
    (
      "struct Subject { let store = Foundation::UserDefaults.standard }\nstruct UserDefaults {}",
      "UserDefaults.standard"
    ),
    ("struct Subject { let tracker = App.Tracker.default }", "Tracker.default"),
    ("struct Subject { let store = Prefs(suiteName: nil) }\nclass Prefs: UserDefaults {}", "Prefs(…)"),
    ("final class Subject { static let current = Subject(); func find() { _ = Self.current } }", "Subject.current"),
    ("struct Subject { let files: FileManager; init() { files = .init() } }", "FileManager(…)"),
    ("final class Subject: Base { override init() {} }", "FileManager.default"),
  ])
  func aLiveGlobalIsListedAndWithStrictPutsItsUsersOutOfReach(declaration: String, name: String) async throws {
    let source = "// @Injectable(lifetime: .transient)\n" + declaration
    let lenient = try await check(source, options: "")
    #expect(lenient.contains("live: 'Subject' uses '\(name)' at App/App.swift:") && !lenient.contains("out of reach"))
    let strict = try await check(source, options: ", strict: true")
    #expect(strict.contains("makeScreen. 'Screen' needs 'Subject', which uses the live '\(name)' at App.swift:"))
    #expect(strict.contains("write 'real: [Subject]'"))
    #expect(try await !check(source, options: ", strict: true, real: [Subject]").contains("out of reach"))
  }

  @Test(arguments: ["Tracker.shared", ".shared"])
  func anExpressionInTheAnnotationCounts(expression: String) async throws {
    let source =
      "// @Injectable(lifetime: .transient, using: [tracker: \(expression)])\nstruct Subject { let tracker: Tracker }"
    #expect(try await check(source, options: ", strict: true").contains("'Subject' uses the live 'Tracker.shared'"))
  }

  @Test(arguments: [
    ("() -> FileManager", "{ .default }"), ("Optional<FileManager>", ".default"), ("[FileManager]", "[.default]"),
  ])
  func aParametersTypeCountsBehindAnyAlias(type: String, expression: String) async throws {
    let source = """
      typealias Files = \(type)
      // @Injectable(lifetime: .transient, using: [files: \(expression)])
      struct Subject { let files: Files }
      """
    #expect(try await check(source, options: ", strict: true").contains("uses the live 'FileManager.default'"))
  }

  @Test func theAdviceNamesTheBindingsOwnRealCopy() async throws {
    let source = """
      // @Injectable(lifetime: .transient, named: guest, using: [tracker: Tracker()])
      // @Injectable(lifetime: .transient, named: member, using: [tracker: .shared])
      struct Client { let tracker: Tracker }
      // @Injectable(lifetime: .transient)
      struct Subject {}
      """
    let output = try await check(source, options: ", strict: true")
    #expect(output.contains("out of reach: makeMember.") && !output.contains("call 'makeRealGuest()'"), "\(output)")
  }

  @Test func theAdviceNamesOneOfSeveralBindings() async throws {
    let source = """
      // @Provides(named: default)
      func usual() -> Subject { Subject() }
      // @Provides
      func subject() -> Subject { Subject() }
      struct Subject {}
      """
    let output = try await check(source, options: "")
    #expect(
      output.contains("'let `default`: Subject', or bind 'Subject' with 'named: default, profile: .test'"), "\(output)")
  }

  @Test func aProvidersBodyCountsAndItsNeighboursDont() async throws {
    let source = """
      struct Subject { let name: String }
      enum Wires {
        // @Provides(lifetime: .transient)
        @MainActor
        static func subject() -> Subject {
          let visibility = Visibility.shared  // not URLSession.shared
          return Subject(name: "UserDefaults.standard \\(visibility) \\(Tracker.limit)")
        }
        static func other() { _ = URLSession.shared }
        // @Provides(lifetime: .transient)
        static var base: Tracker { Tracker.shared }
      }
      """
    let output = try await check(source, options: ", strict: true")
    #expect(output.contains("makeScreen") && !output.contains("out of reach: makeScreen"), "\(output)")
    #expect(output.contains("'Wires.base' uses the live 'Tracker.shared' at App.swift:17"), "\(output)")
  }

  @Test func theCompilerRefusesTheAccessorAndARealCopy() async throws {
    let source =
      "// @Injectable(lifetime: .transient)\nstruct Subject { var keys: Int { UserDefaults.standard.integer(forKey: \"a\") } }"
    let program = try await MockedApp(source: Self.others + source, options: "mocks: .test, strict: true")
      .program("_ = Mocked().makeScreen()\n_ = Mocked().makeRealSubject()")
    let errors = try await program.diagnose().errors
    #expect(errors.contains("'makeScreen()' is unavailable") && errors.contains("'makeRealSubject()' is unavailable"))
  }

  @Test(arguments: ["strict: true", "samples: [Tracker]"])
  func theOptionsNeedAMockingContainer(option: String) async throws {
    let outcome = try await MockedApp(source: "struct Tracker {}", options: option).check()
    #expect(outcome.status == 1 && outcome.errors.contains("is for a mocking container, and this isn't one"))
  }
}
