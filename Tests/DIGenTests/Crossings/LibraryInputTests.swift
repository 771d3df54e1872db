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
}
