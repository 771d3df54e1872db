import Testing

/// `roots:` and mocking containers choose among bindings, and don't change how those are wired.
struct SelectionTests {
  private let library = """
    public protocol Check {}
    public protocol Command {}
    public struct Unbound {}
    public struct Link { public let host: String; public init(host: String) { self.host = host } }

    // @Injectable
    public struct Runner { public init() {} }

    // @Injectable(into: [Check])
    public struct DiskCheck: Check { public init() {} }

    // @Injectable(into: [Command])
    public struct Serve: Command { public init(needs: Unbound) {} }

    // @Provides
    public func writer() -> Link { Link(host: "writer") }

    // @Provides
    public func reader() -> Link { Link(host: "reader") }

    // @Injectable
    public struct Undecided {
      public init(one: Int) {}
      public init(other: Int) {}
    }
    """

  private let app = """
    // @Container(roots: [Runner, writer])
    enum Wiring {}

    // @Container(named: Mocked, mocks: .test)
    enum TestWiring {}

    // @Injectable(into: [Check])
    struct MemoryCheck: Check {}

    // @Injectable(into: [Command])
    struct Help: Command {}

    // @Injectable
    final class Table<Row> {}

    // @Injectable
    typealias Scores = Table<Int>

    """

  @Test func rootsKeepWholeCollectionsAndOwnAliases() async throws {
    try await Crossing(app: app, library: library).run(
      """
      check(Container().allCheck.count == 2)
      let _: (Table<Int>, Runner) = (Container().scores, Mocked().makeRealRunner())
      """)
  }

  @Test func aCollectionWithAMemberThatCannotBeBuiltIsUnavailable() async throws {
    let errors = try await Crossing(app: app, library: library).program("_ = Container().allCommand").diagnose().errors
    #expect(errors.contains("'allCommand' is unavailable") && errors.contains("Serve"), "\(errors)")
  }

  @Test func rootsDoNotChangeWhatIsReplaced() async throws {
    let replacement = "// @Provides(profile: .test)\nfunc loopback() -> Link { Link(host: \"local\") }"
    let report = try await Crossing(app: app + replacement, library: library).report()
    #expect(report.contains("[replaces-nothing]") && !report.contains("error"), "\(report)")
  }

  @Test func aMockingContainerBuildsNothingThatIsReplacedOrLeftOut() async throws {
    let library = """
      nonisolated(unsafe) public var built = 0

      // @Injectable(eager: true, profile: .test)
      public struct Seeder { public init() { built += 1 } }
      """
    let app = """
      protocol Sink {}
      protocol Uploading {}
      struct Fake: Sink, Uploading {}

      // @Injectable(as: Uploading, lifetime: .transient, into: [Sink])
      struct Uploader: Sink, Uploading { init() { built += 1 } }

      // @Container(roots: [Uploader])
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let uploading: any Uploading }
      """
    try await Crossing(app: app, library: library).run(
      """
      check(Mocked().allSink.isEmpty && Faked(Fakes(uploading: Fake())).allSink.first is Fake)
      check(built == 0)
      """)
  }

  @Test func aCollectionWhoseMembersAreInOtherProfilesIsEmptyInAMockingContainer() async throws {
    let app = """
      protocol Banner {}

      // @Injectable(into: [Banner], profile: .preview)
      struct Sample: Banner {}

      // @Injectable(lifetime: .transient)
      struct Home { let banners: [any Banner] }

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let banners: [any Banner] }
      """
    try await Crossing(app: app).run(
      "check(Mocked().makeHome().banners.isEmpty && Faked(Fakes(banners: [Sample()])).makeHome().banners.count == 1)")
  }

  @Test func argumentsArePassedDownToACompositionThatIsMocked() async throws {
    let app = """
      protocol Source {}
      protocol Sink {}

      // @Injectable(as: [Source, Sink], runtime: [path])
      struct File: Source, Sink { let path: String }

      // @Injectable(runtime: [path])
      struct Editor { let file: any Source & Sink }

      // @Injectable(lifetime: .transient)
      struct Browser { let open: (String) -> any Source & Sink }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}
      """
    try await Crossing(app: app).run(
      """
      let app = Mocked()
      check(!(app.makeEditor(path: "a").file is File) && !(app.makeBrowser().open("a") is File))
      """)
  }

  @Test func aFeatureIsMockedWithoutTheAppsChildrenAndProfiles() async throws {
    let feature = """
      public protocol Account { var name: String { get } }

      // @Injectable(in: SignedIn, lifetime: .transient)
      public struct Greeting {
        public let account: any Account
        public init(account: any Account) { self.account = account }
      }

      // @Injectable(as: Account, profile: .staging)
      public struct Tester: Account { public let name = "tester"; public init() {} }
      """
    try await Crossing(app: "// @Container(named: Mocked, mocks: .test)\nenum Wiring {}", library: feature).run(
      """
      let app = Mocked()
      app.mocks.account.stubs.name = "stub"
      check(app.makeGreeting().account.name == "stub")
      """)
  }

  @Test func aListedTypeThatTwoModulesHaveIsReported() async throws {
    let modules = ["East", "West"].map { name in
      let source = "// @Injectable(named: cacheOf\(name))\npublic final class Cache { public init() {} }"
      return SwiftProgram.Module(name: name, files: ["Cache.swift": source])
    }
    let app = "import East\nimport West\n// @Container(named: Mocked, mocks: .test, real: [Cache])\nenum Wiring {}"
    let folder = try SwiftProgram(files: ["App.swift": app], modules: modules).folder
    let report = try await folder.digen("check", "App", "--module=East=East", "--module=West=West").errors
    #expect(["[near-miss]", "cacheOfEast", "cacheOfWest"].allSatisfy(report.contains), "\(report)")
  }

  @Test func aListedMemberWhoseReplacementIsOutOfReachGetsAWarning() async throws {
    let app = """
      protocol Check {}
      // @Injectable
      final class Keychain {}
      // @Injectable(into: [Check])
      final class Auth: Check {}
      // @Provides(profile: .test)
      func makeAuth(keychain: Keychain) -> Auth { Auth() }
      // @Container(named: Mocked, mocks: .test, real: [Auth])
      enum TestWiring {}
      """
    #expect(try await Crossing(app: app).report().contains("'real:' lists 'Auth', but 'Mocked' leaves it out"))
  }

  @Test func aListedMemberThatACollectionLacksGetsAWarning() async throws {
    func report(real: String) async throws -> String {
      let app = """
        protocol Middleware {}
        // @Injectable
        final class Keychain {}
        // @Injectable(into: [Middleware])
        final class Auth: Middleware { init(keychain: Keychain) {} }
        // @Container(named: Mocked, mocks: .test, real: \(real))
        enum TestWiring {}
        """
      return try await Crossing(app: app).report()
    }
    let warning = try await report(real: "[Auth]")
    #expect(warning.contains("'real:' lists 'Auth', but 'Mocked' leaves it out of its collection"))
    #expect(warning.contains("write 'real: [Auth, Keychain]'"))
    #expect(try await report(real: "[Auth, Keychain]") == "")
  }
}
