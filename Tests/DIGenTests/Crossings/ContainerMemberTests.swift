import Testing

/// `self.name` and `makeName()` in `using:` are needs like any other.
struct ContainerMemberTests {
  private static let keychain = """
    // @Injectable(eager: true)
    final class Keychain: Sendable {
      let token = "t"
      init() async throws { try await Task.sleep(for: .milliseconds(20)) }
    }

    extension Container { var ownToken: String { keychain.token } }

    """

  @Test(arguments: ["{ self.keychain.token }", "{ [unowned self] in self.keychain.token }", "{ self.ownToken }"])
  func anEagerBindingWaitsForWhatItsClosureReachesAndIsFreed(closure: String) async throws {
    let feed = """
      // @Injectable(eager: true, start: connect, using: [token: \(closure)])
      @MainActor final class Feed {
        let token: @MainActor () -> String
        init(token: @escaping @MainActor () -> String) async { self.token = token }
        func connect() { check(token() == "t") }
      }
      """
    try await Crossing(app: Self.keychain + feed).run(
      """
      var container: Container? = try await Container()
      weak let feed = container?.feed
      container?.shutdown()
      container = nil
      check(feed == nil)
      """)
  }

  @Test func anEagerBindingWaitsForWhatAMethodNeeds() async throws {
    let mailer = """
      // @Injectable(runtime: [name])
      struct Queue { let name: String; let keychain: Keychain }

      // @Injectable(eager: true, using: [queue: makeQueue(name: "mail")])
      struct Mailer { let queue: Queue }
      """
    try await Crossing(app: Self.keychain + mailer).run(#"check(try await Container().mailer.queue.name == "mail")"#)
  }

  @Test func rootsKeepItAndAMockingContainerDoesWithout() async throws {
    let library = """
      // @Injectable
      public final class Auth { public let token = "t"; public init() {} }

      // @Injectable(lifetime: .transient, using: [token: { self.auth.token }])
      public struct Tool {
        public let token: @MainActor () -> String
        public init(token: @escaping @MainActor () -> String) { self.token = token }
      }
      """
    let app = """
      // @Container(roots: [Tool])
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}
      """
    try await Crossing(app: app, library: library).run(#"check(Container().makeTool().token() == "t")"#)
  }

  @Test(arguments: ["withJob { $0.query.keychain.token }", "ownToken.lowercased()", "self.ownToken", "describe(self)"])
  func anEagerBindingWaitsForWhatAScopeOrAnAddedMemberMayNeed(expression: String) async throws {
    let app = """
      // @Container
      enum Wiring {}

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Injectable(in: Job)
      struct Query { let keychain: Keychain }

      @MainActor func describe(_ container: Container) -> String { container.keychain.token }

      // @Injectable(eager: true, using: [token: \(expression)])
      struct Announcer { let token: String }
      """
    try await Crossing(app: Self.keychain + app).run(#"check(try await Container().announcer.token == "t")"#)
  }

  @Test func anAccessorAfterSelfDoesntWaitForOtherEagerBindings() async throws {
    let app = """
      @MainActor var isConnected = false

      // @Injectable
      struct Log {}

      // @Injectable(eager: true)
      struct Index: Sendable { init() async { while await !isConnected { await Task.yield() } } }

      // @Injectable(eager: true, using: [log: { [weak self] in self?.log }])
      @MainActor final class Socket { init(log: @escaping @MainActor () -> Log?) async { isConnected = true } }
      """
    try await Crossing(app: app).run("_ = await Container()")
  }

  @Test(arguments: [("self.total.count", "shared"), ("makeTotal().count", "transient")])
  func aCycleOutsideAClosureIsAnError(expression: String, lifetime: String) async throws {
    let app = """
      // @Injectable(using: [count: \(expression)])
      final class Cart { init(count: Int) {} }

      // @Injectable(lifetime: .\(lifetime))
      struct Total { let cart: Cart; let count = 1 }
      """
    #expect(try await Crossing(app: app).report().contains("[cycle]"))
  }

  @Test(arguments: ["logger(for: 1)", "self.logger(for: 1)"])
  func anAddedMemberThatOverloadsAnAccessorMayNeedAnything(expression: String) async throws {
    let app = """
      // @Injectable
      struct Logger {}

      // @Provides
      func tag() -> String { "live" }

      extension Container { func logger(for id: Int) -> String { tag } }

      // @Injectable(using: [log: \(expression)])
      final class Cart { let log: String; init(log: String) { self.log = log } }
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      check(live.overriding { $0.tag = "fake" }.cart.log == "fake" && live.cart.log == "live")
      """)
  }

  @Test func aBindingMayNameTheProfileEnum() async throws {
    let app = """
      // @Injectable(runtime: [profile])
      struct DebugMenu { let profile: ContainerProfile }

      // @Injectable(profile: .test)
      struct Recorder {}
      """
    try await Crossing(app: app).run("check(Container().makeDebugMenu(profile: .test).profile == .test)")
  }
}
