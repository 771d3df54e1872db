import Testing

/// A server's cleanup waits for a request, which goes on asking the container. It must get the open pool, not another.
struct DrainingTests {
  private static let pool = """
    @MainActor var events: [String] = []
    @MainActor var request: (@MainActor () -> Void)?

    // @Injectable(cleanup: close)
    @MainActor final class Pool {
      init() { events.append("open") }
      func close() { events.append("close") }
    }

    /// Runs the request in a task that the cleanup hasn't started.
    @MainActor func serveRequest() async {
      guard let request else { return }
      await Task.detached { await request() }.value
    }

    """

  private func drain(_ app: String, expecting events: [String]) async throws {
    try await Crossing(app: Self.pool + app).run(
      """
      let container = Container()
      _ = container.server
      await container.shutdown()
      check(events == \(events))
      """)
  }

  @Test func aWeakInstanceIsBuiltOnTheOpenPool() async throws {
    let app = """
      // @Injectable(lifetime: .weak, runtime: [id])
      @MainActor final class Room { init(id: Int, pool: Pool) {} }

      // @Injectable(cleanup: drain)
      @MainActor final class Server {
        init(room: @escaping @MainActor (Int) -> Room) {
          let first = room(1)
          request = { events.append(room(1) === first && room(2) !== first ? "served" : "mixed up") }
        }
        func drain() async { await serveRequest() }
      }
      """
    try await drain(app, expecting: ["open", "served", "close"])
  }

  @Test func aHolderOfAChildsFactoryIsNotBuiltAgain() async throws {
    let app = """
      // @Container(named: RequestContainer, parent: Container)
      enum Request {}

      // @Injectable
      @MainActor final class Router { init(pool: Pool, open: @escaping () -> RequestContainer) {} }

      // @Injectable(cleanup: drain)
      @MainActor final class Server {
        init(router: @escaping @MainActor () -> Router) {
          let first = router()
          request = { events.append(router() === first ? "served" : "mixed up") }
        }
        func drain() async { await serveRequest() }
      }
      """
    try await drain(app, expecting: ["open", "served", "close"])
  }

  @Test func aBuildThatFailedMayBeTriedAgain() async throws {
    let app = """
      @MainActor var attempts = 0

      // @Injectable(cleanup: close)
      @MainActor final class Mailer {
        init(pool: Pool) throws {
          attempts += 1
          if attempts == 1 { throw CancellationError() }
        }
        func close() { events.append("mailer") }
      }

      // @Injectable(cleanup: drain)
      @MainActor final class Server {
        init(pool: Pool, mailer: @escaping @MainActor () throws -> Mailer) {
          request = { for _ in 1...2 { _ = try? mailer() } }
        }
        func drain() async { await serveRequest() }
      }
      """
    try await drain(app, expecting: ["open", "mailer", "close"])
  }

  @Test func anotherHolderOfAFactoryStaysUntilItsOwnCleanup() async throws {
    let app = """
      // @Container(named: Job, parent: Container)
      enum JobInputs {}

      // @Injectable(eager: true, cleanup: close)
      @MainActor final class Queue {
        init(pool: Pool, job: @escaping () -> Job) {}
        func close() { events.append("queue") }
      }

      // @Injectable(cleanup: drain)
      @MainActor final class Server {
        init(job: @escaping @MainActor () -> Job) { request = { _ = job().queue } }
        func drain() async { await serveRequest() }
      }
      """
    try await drain(app, expecting: ["open", "queue", "close"])
  }

  @Test func whileItWaitsForABuildItTakesRetriesAndWeakInstances() async throws {
    let app = """
      @MainActor var resume: CheckedContinuation<Void, Never>?

      // @Injectable(lifetime: .weak)
      @MainActor final class Room { init(pool: Pool) {} }

      // @Injectable(cleanup: close)
      @MainActor final class Mailer {
        init(pool: Pool) async throws {
          guard resume == nil else { return }
          await withCheckedContinuation { resume = $0 }
          throw CancellationError()
        }
        func close() async { events.append("mailer") }
      }

      // @Injectable
      @MainActor final class Sync {
        init(room: @escaping @MainActor () -> Room, mailer: @escaping @MainActor () async throws -> Mailer) async {
          request = { _ = room() }
          while (try? await mailer()) == nil {}
        }
      }
      """
    try await Crossing(app: Self.pool + app).run(
      """
      let container = Container()
      Task { _ = await container.sync }
      while resume == nil { await Task.yield() }
      let shutdown = Task { await container.shutdown() }
      for _ in 0..<100 { await Task.yield() }
      request?()
      resume?.resume()
      await shutdown.value
      check(events == ["open", "mailer", "close"])
      """)
  }

  @Test func whatAnInstanceWithNoCleanupAsksForIsTaken() async throws {
    let app = """
      // @Injectable(eager: true)
      @MainActor final class Autosave {
        init(pool: @escaping @MainActor () -> Pool) { request = { _ = pool() } }
      }

      // @Injectable(cleanup: drain)
      @MainActor final class Server { func drain() async { await serveRequest() } }
      """
    try await drain(app, expecting: ["open", "close"])
  }
}
