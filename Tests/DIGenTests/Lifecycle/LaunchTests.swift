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

  @Test(arguments: ["check(container?.engine === engine)", ""])
  func aBindingThatShutsItsOwnContainerDownLetsItBeFreed(whileHeld: String) async throws {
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
      var settings = container?.settings
      \(whileHeld.isEmpty ? "container = nil" : "")
      settings?.session.shutdown()
      \(whileHeld)
      container = nil
      settings = nil
      check(engine == nil)
      """)
  }

  @Test func aTaskThatAnAsyncInitializerLeavesMayAskForItsOwner() async throws {
    let app = """
      // @Injectable(eager: true)
      @MainActor final class Queue {
        var worker: Task<Job, Never>?
        init(makeJob: @escaping @MainActor () -> Job) async { worker = Task { makeJob() } }
      }

      // @Injectable(lifetime: .transient)
      struct Job { let queue: Queue }
      """
    try await Crossing(app: app).run(
      "for _ in 0..<200 {\nlet queue = await Container().queue\ncheck(await queue.worker?.value.queue === queue)\n}")
  }

  private static let server = """
    @MainActor var events: [String] = []
    @MainActor protocol Ending: Sendable { func shutdown() async }
    extension Container: Ending {}

    // @Container(as: Ending)
    enum Wiring {}

    // @Injectable(cleanup: close)
    @MainActor final class Pool { func close() async { events.append("pool") } }

    """

  @Test func whatIsBuiltOnAStartingInstanceIsCleanedUpBeforeIt() async throws {
    let app = """
      // @Injectable(eager: true, start: run, cleanup: close)
      @MainActor final class Broker {
        let outbox: @MainActor () -> Outbox
        init(pool: Pool, outbox: @escaping @MainActor () -> Outbox) { self.outbox = outbox }
        func run() async { await Task { _ = outbox() }.value }
        func close() { events.append("broker") }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Outbox {
        init(broker: Broker) {}
        func close() { events.append("outbox") }
      }
      """
    try await Crossing(app: Self.server + app).run(
      #"await Container().shutdown(); check(events == ["outbox", "broker", "pool"])"#)
  }

  @Test func aShutdownDuringTheLaunchWaitsForWhatIsStarting() async throws {
    let app = """
      @MainActor var signal: Task<Void, Never>?

      // @Injectable(eager: true, start: run, cleanup: close)
      @MainActor final class Server {
        let app: any Ending
        init(pool: Pool, app: any Ending) { self.app = app }
        func close() { events.append("server") }

        func run() async {
          signal = Task { await app.shutdown() }
          for _ in 0..<100 { await Task.yield() }
          events.append("started")
        }
      }
      """
    try await Crossing(app: Self.server + app).run(
      """
      let container = await Container()
      await signal?.value
      _ = container.server
      check(events == ["started", "server", "pool"])
      """)
  }

  @Test func startingInstancesAreCleanedUpInTheOrderInWhichTheyWereMade() async throws {
    let app = """
      @MainActor var isServerStarting = false
      @MainActor var isSchedulerDone = false

      // @Injectable(eager: true, start: run, cleanup: close)
      @MainActor final class Scheduler {
        init(pool: @escaping @MainActor () -> Pool) {}
        func close() {}

        func run() async {
          while !isServerStarting { await Task.yield() }
          isSchedulerDone = true
        }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Bus {
        init(server: @escaping @MainActor () -> Server) {}
        func close() { events.append("bus") }
      }

      // @Injectable(eager: true, start: run, cleanup: close)
      @MainActor final class Server {
        init(bus: Bus) {}
        func close() { events.append("server") }

        func run() async {
          isServerStarting = true
          while !isSchedulerDone { await Task.yield() }
          for _ in 0..<100 { await Task.yield() }
        }
      }
      """
    try await Crossing(app: Self.server + app).run(#"await Container().shutdown(); check(events == ["server", "bus"])"#)
  }

  @Test func cancellingReachesABuildThatAChildIsWaitingFor() async throws {
    let app = """
      @MainActor var isConnecting = false

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Injectable
      @MainActor final class Pool {
        init() async throws {
          isConnecting = true
          try await Task.sleep(nanoseconds: 20_000_000_000)
        }
      }

      // @Injectable(in: Job, eager: true)
      @MainActor struct Transaction { let pool: Pool }

      // @Injectable(eager: true, start: run)
      @MainActor struct Migrator {
        let open: @MainActor () async throws -> Job
        func run() async throws { _ = try await open() }
      }
      """
    try await Crossing(app: app).run(
      """
      let launch = Task { try await Container() }
      while !isConnecting { await Task.yield() }
      launch.cancel()
      check((try? await launch.value) == nil)
      """)
  }
}
