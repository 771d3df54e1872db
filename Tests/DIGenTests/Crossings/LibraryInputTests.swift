import Testing

/// The properties of a library's `@Container` struct, where the app binds that struct.
struct LibraryInputTests {
  private static let library = """
    public protocol Log: Sendable {}
    public struct Console: Log { public init() {} }
    public struct Clock: Sendable { public let hour = 9 }

    // @Container
    public struct Config {
      public let host: String
      public let clock: Clock
      public let log: any Log
      public init(host: String) { (self.host, clock, log) = (host, Clock(), Console()) }
    }
    """

  @Test func aMockingContainersInputsReplaceTheirNamesakes() async throws {
    let app = """
      protocol Mailer {}
      struct Fake: Mailer {}

      // @Injectable(as: Mailer, into: [Mailer])
      struct Remote: Mailer { let host: String }

      // @Container
      struct Settings { let config: Config }

      // @Container(named: Mocked, mocks: .test)
      struct Fakes { let mailer: any Mailer, allMailer: [any Mailer] }
      """
    try await Crossing(app: app, library: Self.library).run(
      """
      let mocked = Mocked(Fakes(mailer: Fake(), allMailer: []))
      check(mocked.mailer is Fake && mocked.allMailer.isEmpty)
      """)
  }

  @Test func closuresAndFactoriesGetThem() async throws {
    let app = """
      // @Container
      struct Settings { let config: Config }

      // @Provides
      func makeClock() -> Int { 0 }

      // @Injectable(using: [address: host])
      struct Lazy { let now: () -> Clock, host: () -> String, address: () -> String }

      // @Factory
      @MainActor protocol Parts {
        var clock: Clock { get }
        var later: () -> Clock { get }
        func host() -> String
      }
      """
    try await Crossing(app: app, library: Self.library).run(
      """
      let app = Container(Settings(config: Config(host: "local")))
      check(app.lazy.now().hour == 9 && app.lazy.host() == "local" && app.lazy.address() == "local")
      check(app.parts.clock.hour == 9 && app.parts.later().hour == 9 && app.parts.host() == "local")
      """)
    let unnamed = Crossing(app: app.replacing("func host()", with: "func title()"), library: Self.library)
    #expect(try await unnamed.report().contains("[missing-binding]"))
  }

  @Test func aMockingContainerHasThemWhereverItHasTheStruct() async throws {
    let app = """
      // @Provides
      func makeConfig() -> Config { Config(host: "local") }

      // @Provides(profile: .preview)
      func makeSample() -> Config { Config(host: "sample") }

      // @Injectable(lifetime: .transient)
      struct Client { let host: String, log: any Log }

      // @Container(named: Listed, mocks: .test, real: [Config])
      enum Listing {}

      // @Container(named: Previewed, mocks: .preview)
      enum Previewing {}

      // @Container(named: Bare, mocks: .test)
      enum Mocking {}
      """
    let crossing = Crossing(app: app, library: Self.library)
    try await crossing.run(
      """
      check(Listed().makeClient().host == "local" && Previewed().makeClient().host == "sample")
      check(!(Listed().makeClient().log is Console))
      """)
    let refusal = try await crossing.program("_ = Bare().makeClient()").diagnose()
    #expect(refusal.status != 0 && refusal.errors.contains("write 'real: [config]' on 'Bare'"))
  }

  @Test(arguments: [
    ("swift(<6)", true), ("hasFeature(ExistentialAny)", true), ("swift(>=5.9)", false), ("compiler(>=6)", false),
  ])
  func aLibrarysConditionThatDependsOnItsOwnSettingsIsWarnedOf(test: String, isWarned: Bool) async throws {
    let library = "#if \(test)\n// @Injectable\npublic struct Audit { public init() {} }\n#endif"
    let report = try await Crossing(app: "", library: library).report()
    #expect(report.contains("warning: 'Audit' depends on '#if \(test)' in module 'Lib'") == isWarned, "\(report)")
  }
}
