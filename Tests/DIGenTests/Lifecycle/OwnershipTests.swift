import Testing

/// An instance is cleaned up once, by the container that keeps it, whichever one first asked for it.
struct OwnershipTests {
  @Test func whatACopyAsksForFirstBelongsToTheOriginal() async throws {
    let app = """
      @MainActor var closed: [String] = []

      // @Provides
      func theme() -> String { "light" }
      // @Provides
      func limit() -> Int { 1 }

      // @Injectable(cleanup: close)
      @MainActor final class Database { func close() { closed.append("database") } }

      // @Injectable(cleanup: close)
      @MainActor final class Index {
        init(database: Database, theme: String) async {}
        func close() async { closed.append("index") }
      }
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      let dark = live.overriding { $0.theme = "dark" }
      let limited = dark.overriding { $0.limit = 2 }
      _ = await limited.index
      await limited.shutdown()
      check(closed.isEmpty)
      await dark.shutdown()
      check(closed == ["index"])
      await live.shutdown()
      check(closed == ["index", "database"])
      """)
  }

  @Test func anEagerInstanceWithAClosureLosesNoOtherCleanup() async throws {
    let app = """
      @MainActor var closed = 0

      // @Injectable(cleanup: close)
      @MainActor final class Cache { func close() { closed += 1 } }

      // @Injectable(eager: true)
      @MainActor final class Router {
        let cache: () -> Cache
        init(cache: @escaping () -> Cache) throws { self.cache = cache }
      }
      """
    try await Crossing(app: app).run(
      """
      weak var router: Router?
      do {
        let container = try Container()
        router = container.router
        check(container.cache === container.router.cache())
        container.shutdown()
        check(closed == 1 && container.router === router)
        let copy = try container.overriding { _ in }
        check(copy.router === router)
      }
      check(router == nil)
      """)
  }

  @Test func shutdownsThatOverlapLoseNoCleanup() async throws {
    let app = """
      import Dispatch
      import Synchronization

      let closed = Mutex<[String]>([])
      let began = DispatchSemaphore(value: 0)
      let mayEnd = DispatchSemaphore(value: 0)

      // @Container(isolation: .nonisolated)
      enum Wiring {}

      // @Injectable(cleanup: close)
      final class Log: Sendable { func close() { closed.withLock { $0.append("log") } } }

      // @Injectable(eager: true, cleanup: close)
      final class Pool: Sendable {
        init(log: @escaping @Sendable () -> Log) throws {}
        func close() { closed.withLock { $0.append("pool") } }
      }

      // @Injectable(cleanup: close)
      final class Worker: Sendable {
        init(pool: Pool) {}
        func close() {
          began.signal()
          mayEnd.wait()
        }
      }
      """
    try await Crossing(app: app).run(
      """
      import Dispatch

      let container = try Container()
      _ = container.worker
      let first = DispatchGroup()
      DispatchQueue.global().async(group: first) { [container] in container.shutdown() }
      began.wait()
      _ = container.log
      container.shutdown()
      container.shutdown()
      mayEnd.signal()
      first.wait()
      check(closed.withLock { $0 } == ["pool", "log"])
      """)
  }

  @Test func anInitializerMayShutItsContainerDown() async throws {
    let app = """
      @MainActor var closed: [String] = []
      @MainActor let shared = Container()

      // @Injectable(cleanup: close)
      @MainActor final class Database { func close() async { closed.append("database") } }

      // @Injectable(cleanup: close)
      @MainActor final class Migration {
        init(database: Database) async { await shared.shutdown() }
        func close() { closed.append("migration") }
      }
      """
    try await Crossing(app: app).run(
      """
      _ = await shared.migration
      await shared.shutdown()
      check(closed == ["database", "migration"])
      """)
  }

  @Test func overridingSeesWhatIsBuiltBehindANilOverride() async throws {
    let app = """
      // @Injectable
      final class Clock {}

      // @Injectable(profile: .test)
      struct Recorder { let clock: Clock }

      // @Injectable(profile: .test)
      struct Probe { let recorder: Recorder }
      """
    try await Crossing(app: app).run(
      """
      let fake = Clock()
      let original = Container(profile: .test) { $0.recorder = nil }
      check(original.overriding { $0.clock = fake }.probe?.recorder.clock === fake)
      check(original.probe?.recorder.clock === original.clock)
      """)
  }
}
