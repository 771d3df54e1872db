import Testing

/// What a cleanup learns of how its scope ended.
struct ScopeFailureTests {
  @Test func aCleanupGetsItsOwnScopesFailureAndNoOther() async throws {
    let app = """
      @MainActor var log: [String] = []
      @MainActor var isRefusing = false
      struct Refused: Error {}

      @MainActor class Logged {
        func finish(_ error: (any Error)?) { log.append("\\(type(of: self)) \\(error == nil ? "commits" : "rolls back")") }
      }

      // @Container(named: Request, parent: Container)
      enum RequestWiring {}

      // @Injectable(eager: true, cleanup: finish)
      final class Pool: Logged {}

      // @Injectable(in: Request, eager: true, cleanup: finish)
      final class Transaction: Logged { init(pool: Pool) {} }

      // @Injectable(in: Request, eager: true, start: run)
      @MainActor final class Job {
        init(transaction: Transaction) {}
        func run() throws { if isRefusing { throw Refused() } }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      isRefusing = true
      check((try? container.withRequest { _ in }) == nil)
      check((try? container.makeRequest()) == nil)
      check(log == ["Transaction rolls back", "Transaction rolls back"])

      isRefusing = false
      log = []
      var escaped: Request?
      try? container.withRequest { request in
        escaped = request
        throw Refused()
      }
      _ = escaped?.transaction
      escaped?.shutdown()
      container.shutdown()
      check(log == ["Transaction rolls back", "Transaction commits", "Pool commits"])
      """)
  }

  @Test(arguments: ["mainActor", "nonisolated"])
  func noCleanupSeesACancellation(isolation: String) async throws {
    let closureAttribute = isolation == "mainActor" ? "@MainActor" : "@Sendable"
    let app = """
      import Synchronization

      let log = Mutex<[String]>([])
      func note(_ name: String, _ error: (any Error)?) {
        log.withLock { $0.append("\\(name) \\(Task.isCancelled) \\(error is CancellationError)") }
      }

      // @Container(isolation: .\(isolation))
      enum Wiring {}
      // @Container(named: Slow, parent: Container)
      enum SlowWiring {}
      // @Container(named: Quick, parent: Container)
      enum QuickWiring {}
      // @Container(named: Starting, parent: Container)
      enum StartingWiring {}

      // @Container(named: Refusing, parent: Container)
      enum RefusingWiring {}

      // @Injectable(in: Refusing, eager: true, cleanup: finish)
      final class Lease: Sendable { func finish(_ error: (any Error)?) async { note("lease", error) } }

      // @Injectable(in: Refusing, eager: true, cleanup: finish)
      final class Lock: Sendable {
        init(lease: Lease) {}
        func finish(_ error: (any Error)?) { note("lock", error) }
      }

      // @Injectable(in: Refusing, eager: true)
      final class Guard: Sendable {
        init(lock: Lock, lease: @escaping \(closureAttribute) () -> Lease) throws { try Task.checkCancellation() }
      }

      // @Injectable(in: Slow, cleanup: finish)
      final class Upload: Sendable { func finish(_ error: (any Error)?) async { note("upload", error) } }

      // @Injectable(in: Quick, cleanup: finish)
      final class File: Sendable { func finish(_ error: (any Error)?) { note("file", error) } }

      // @Injectable(in: Starting, eager: true, cleanup: finish)
      final class Socket: Sendable { func finish(_ error: (any Error)?) async { note("socket", error) } }

      // @Injectable(in: Starting, eager: true)
      final class Handshake: Sendable {
        init(socket: Socket) async throws { try await Task.sleep(for: .seconds(600)) }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let task = Task {
        try? await container.withSlow { _ = $0.upload; try await Task.sleep(for: .seconds(600)) }
        try? await container.withQuick { _ = $0.file; try await Task.sleep(for: .seconds(600)) }
        try? await container.withStarting { _ in }
        try? await container.withRefusing { _ in }
      }
      task.cancel()
      await task.value
      let names = ["upload", "file", "socket", "lock", "lease"]
      check(log.withLock { $0 } == names.map { $0 + " false true" })
      """)
  }

  @Test func aCleanupWithFurtherParametersGetsTheFailureToo() async throws {
    let app = """
      @MainActor var rollbacks = 0
      struct Refused: Error {}

      // @Container(named: Request, parent: Container)
      enum RequestWiring {}

      // @Injectable(in: Request, eager: true, cleanup: finish)
      @MainActor final class Timed {
        func finish(timeout: Int = 5, error: (any Error)? = nil) { if error != nil { rollbacks += 1 } }
      }

      // @Injectable(in: Request, eager: true, cleanup: finish)
      @MainActor final class Composed {
        func finish(_ error: (any Error & Sendable)? = nil) { if error != nil { rollbacks += 1 } }
      }
      """
    try await Crossing(app: app).run("try? Container().withRequest { _ in throw Refused() }; check(rollbacks == 2)")
  }
}
