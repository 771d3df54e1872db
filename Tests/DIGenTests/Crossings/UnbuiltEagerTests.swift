import Testing

/// An eager binding that nothing can get any more isn't built.
struct UnbuiltEagerTests {
  @Test func aProvidingMemberFollowsTheOverrideOfItsOwner() async throws {
    let app = """
      @MainActor var connections: [String] = []
      protocol Database {}
      struct Fake: Database {}
      struct Users { let url: String }

      // @Injectable(as: Database, eager: true, using: [url: "production"])
      @MainActor final class Postgres: Database {
        let url: String
        init(url: String) throws {
          self.url = url
          connections.append(url)
        }

        // @Provides
        func makeUsers() -> Users { Users(url: url) }
      }
      """
    try await Crossing(app: app).run(
      """
      _ = try Container { $0.database = Fake(); $0.users = Users(url: "fake") }
      let scratch = try Postgres(url: "scratch")
      check(try Container { $0.database = scratch }.users.url == "scratch" && connections == ["scratch"])
      check(try Container { $0.database = Fake() }.users.url == "production")
      """)
  }

  @Test func aProfileAndAnOverrideReplaceADecoratedBindingBetweenThem() async throws {
    let app = """
      @MainActor var openings = 0
      protocol Reader {}
      protocol Writer {}
      struct Fake: Reader {}

      // @Injectable(as: [Reader, Writer], eager: true)
      @MainActor final class Database: Reader, Writer { init() { openings += 1 } }

      // @Injectable(as: Writer, profile: .test)
      struct NullWriter: Writer {}

      // @Injectable(decorates: Reader)
      struct Cached: Reader { let inner: any Reader }

      // @Injectable(decorates: Writer)
      struct Logged: Writer { let inner: any Writer }
      """
    try await Crossing(app: app).run(
      """
      _ = Container(profile: .test) { $0.reader = Fake() }
      check(openings == 0)
      _ = Container { $0.reader = Fake() }
      _ = Container(profile: .test)
      check(openings == 2)
      """)
  }

  @Test(arguments: ["", "throws"])
  func nilOverridesAnAccessorThatAProfileLacks(effects: String) async throws {
    let app = """
      @MainActor var starts = 0

      // @Injectable(profile: .live, eager: true)
      @MainActor final class Telemetry { init() \(effects) { starts += 1 } }

      // @Injectable
      struct Screen { var telemetry: Telemetry? = nil }
      """
    let call = effects.isEmpty ? "Container" : "try Container"
    try await Crossing(app: app).run("check(\(call) { $0.telemetry = nil }.screen.telemetry == nil && starts == 0)")
  }

  @Test func rootsStartNothingForAnAccessorThatTheyDontNeed() async throws {
    let library = """
      @MainActor public var starts = 0
      public protocol Reader {}
      public protocol Writer {}

      // @Injectable(as: [Reader, Writer])
      public struct Database: Reader, Writer { public init() {} }

      // @Injectable(decorates: Writer)
      public struct Replicated: Writer { public init(inner: any Writer, worker: Worker) {} }

      // @Injectable(eager: true)
      @MainActor public struct Worker { public init() { starts += 1 } }

      // @Injectable
      public struct Report { public init(reader: any Reader) {} }
      """
    try await Crossing(app: "// @Container(roots: [Report])\nenum Wiring {}", library: library).run(
      """
      let container = Container()
      _ = container.report
      check(starts == 0)
      _ = container.writer
      check(starts == 1)
      """)
  }

  @Test func whatNeedsAnOptionalBindingInItsProfileGetsItBuilt() async throws {
    let app = """
      struct Token {}

      // @Provides(profile: .live, eager: true)
      func token() throws -> Token? { Token() }

      // @Injectable(profile: .live)
      struct Client { let token: Token? }
      """
    try await Crossing(app: app).run("check(try Container { $0.token = nil }.client?.token != nil)")
  }
}
