import Testing

/// What other tasks meet while a container's `init` builds its eager bindings, and after it has failed.
struct LaunchTests {
  @Test func aWorkerMayAskForItsOwnerBeforeTheStartMethodReturns() async throws {
    let app = """
      // @Injectable(eager: true, start: run)
      @MainActor final class Queue {
        let makeJob: @MainActor () -> Job
        var isReached = false
        init(makeJob: @escaping @MainActor () -> Job) { self.makeJob = makeJob }

        func run() async {
          Task { isReached = makeJob().queue === self }
          while !isReached { await Task.yield() }
        }
      }

      // @Injectable(lifetime: .transient)
      struct Job { let queue: Queue }
      """
    try await Crossing(app: app).run("check(await Container().queue.isReached)")
  }

  @Test func nothingBeginsAfterAFailure() async throws {
    let app = """
      @MainActor var listens = false
      struct Broken: Error {}

      // @Injectable(eager: true)
      struct Migrations: Sendable { init() async throws { throw Broken() } }

      // @Injectable(eager: true)
      struct Pool: Sendable { init() async { while !Task.isCancelled { await Task.yield() } } }

      // @Injectable(eager: true)
      @MainActor struct Listener { init(pool: Pool) { listens = true } }
      """
    try await Crossing(app: app).run(
      "do { _ = try await Container() } catch { check(error is Broken) }\ncheck(!listens)")
  }

  @Test func aClosureThatOutlivesAFailedInitStillWorksAndThenFreesAll() async throws {
    let app = """
      @MainActor var kept: (@MainActor () -> Job)?
      @MainActor weak var lastPool: Pool?
      @MainActor weak var lastWorker: Worker?
      struct Broken: Error {}

      // @Injectable(eager: true)
      @MainActor final class Pool { init() throws { lastPool = self } }

      // @Injectable(lifetime: .transient)
      struct Job { let pool: Pool }

      // @Injectable(eager: true)
      @MainActor final class Worker {
        let makeJob: @MainActor () -> Job
        init(makeJob: @escaping @MainActor () -> Job) throws {
          self.makeJob = makeJob
          kept = makeJob
          lastWorker = self
        }
      }

      // @Injectable(eager: true)
      struct Server { init(worker: Worker) throws { throw Broken() } }
      """
    try await Crossing(app: app).run(
      """
      check((try? Container()) == nil && lastWorker == nil)
      check(kept?().pool === lastPool && lastPool != nil)
      kept = nil
      check(lastPool == nil)
      """)
  }

  @Test func aBindingThatShutsItsOwnContainerDownLetsItBeFreed() async throws {
    let app = """
      @MainActor protocol Ending { func shutdown() }
      extension Container: Ending {}

      // @Container(as: Ending)
      enum Wiring {}

      // @Injectable(lifetime: .transient)
      struct Job {}

      // @Injectable(eager: true)
      @MainActor final class Engine {
        let makeJob: @MainActor () -> Job
        init(makeJob: @escaping @MainActor () -> Job) throws { self.makeJob = makeJob }
      }

      // @Injectable
      struct Settings { let session: any Ending }
      """
    try await Crossing(app: app).run(
      """
      var container: Container? = try Container()
      weak let engine = container?.engine
      container?.settings.session.shutdown()
      check(container?.engine === engine)
      container = nil
      check(engine == nil)
      """)
  }
}
