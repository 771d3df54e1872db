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
}
