import Testing

/// An instance is cleaned up before what it needs, even where the need isn't a parameter of its own.
struct CleanupOrderTests {
  @Test func theHolderOfAChildGoesBeforeWhatThatChildNeeds() async throws {
    let app = """
      @MainActor var closed: [String] = []

      // @Container(named: SessionContainer, parent: Container)
      enum Session {}
      // @Container(named: JobContainer, parent: Container)
      enum Job {}

      // @Injectable(cleanup: close)
      @MainActor final class Uploader {
        init(openJob: @escaping () -> JobContainer) {}
        func close() { closed.append("uploader") }
      }

      // @Injectable(in: SessionContainer)
      @MainActor final class Outbox { init(uploader: Uploader) {} }

      // @Injectable(cleanup: close)
      @MainActor final class Accounts {
        let open: () -> SessionContainer
        init(open: @escaping () -> SessionContainer) { self.open = open }
        func close() { closed.append("accounts") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.accounts.open().outbox
      container.shutdown()
      check(closed == ["accounts", "uploader"])
      """)
  }

  @Test(arguments: [false, true])
  func whatAnOvertakenBuildAsksForIsCleanedUpAfterIt(buildThrows: Bool) async throws {
    let app = """
      @MainActor var events: [String] = []
      @MainActor var resume: CheckedContinuation<Void, Never>?
      @MainActor var fails = \(buildThrows)

      // @Injectable
      @MainActor final class Token { init() async { await withCheckedContinuation { resume = $0 } } }

      // @Injectable(cleanup: close)
      @MainActor final class Socket {
        init() { events.append("open") }
        func close() { events.append("close") }
      }

      // @Injectable
      @MainActor final class Channel { init(socket: Socket) {} }

      // @Injectable(cleanup: stop)
      @MainActor final class Sync {
        init(token: Token, socket: Socket, channel: Channel) throws {
          if fails { throw CancellationError() }
        }
        func stop() { events.append("stop") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let task = Task { _ = try? await container.sync }
      while resume == nil { await Task.yield() }
      container.shutdown()
      resume?.resume()
      await task.value
      check(events == \(buildThrows ? ["open", "close"] : ["open", "stop", "close"]))
      events = []
      _ = container.socket
      check(events == ["open"])
      """)
  }

  @Test func anOverrideThatBreaksACycleRestoresTheOrder() async throws {
    let app = """
      @MainActor var closed: [String] = []
      protocol Auth {}
      struct FakeAuth: Auth {}

      // @Injectable(as: Auth)
      struct LiveAuth: Auth { let client: Client }

      // @Injectable(cleanup: close)
      @MainActor struct Cache {
        let auth: any Auth
        func close() { closed.append("cache") }
      }

      // @Injectable(cleanup: close)
      @MainActor struct Client {
        let cache: @MainActor () -> Cache
        func close() { closed.append("client") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container { $0.auth = FakeAuth() }
      _ = container.client.cache()
      container.shutdown()
      check(closed == ["client", "cache"])
      """)
  }
}
