import Testing

struct WeakLifecycleTests {
  /// The lock isn't recursive, so each of these would hang if it ran inside it.
  @Test func aKeyMayAskTheContainerWhenItIsHashedComparedOrFreed() async throws {
    let app = """
      import Synchronization

      // @Container(isolation: .nonisolated)
      enum Wiring {}
      let shared = Container()
      let freedKeys = Mutex(0)

      final class Key: Hashable, Sendable {
        let number: Int
        init(_ number: Int) { self.number = number }

        private func ask() { if number >= 0 { _ = shared.makeRoom(key: Key(-1)) } }
        static func == (first: Key, second: Key) -> Bool { _ = shared.lobby; return first.number == second.number }
        func hash(into hasher: inout Hasher) { ask(); hasher.combine(number % 3) }
        deinit {
          ask()
          if number >= 0 { freedKeys.withLock { $0 += 1 } }
        }
      }

      // @Injectable
      final class Lobby: Sendable { deinit { _ = shared.lobby } }

      // @Injectable(lifetime: .weak, runtime: [key])
      final class Room: Sendable {
        init(key: Key) {}
        deinit { _ = shared.lobby }
      }
      """
    try await Crossing(app: app).run(
      """
      let kept = shared.makeRoom(key: Key(0))
      _ = shared.makeRoom(key: Key(1))
      check(freedKeys.withLock { $0 } == 0)
      for number in 2...100 { _ = shared.makeRoom(key: Key(number)) }
      check(freedKeys.withLock { $0 } > 70)
      check(shared.makeRoom(key: Key(0)) === kept && shared.makeRoom(key: Key(3)) !== kept)
      shared.shutdown()
      check(freedKeys.withLock { $0 } == 103)
      """)
  }

  @Test(arguments: ["mainActor", "nonisolated"])
  func anAsyncShutdownWaitsForAWeakBuild(isolation: String) async throws {
    let app = """
      import Synchronization

      let log = Mutex<[String]>([])

      // @Container(isolation: .\(isolation))
      enum Wiring {}

      // @Injectable(cleanup: close)
      final class Database: Sendable { func close() async { log.withLock { $0.append("closed") } } }

      // @Injectable(lifetime: .weak)
      final class Report: Sendable {
        init(database: Database) async {
          log.withLock { $0.append("began") }
          try? await Task.sleep(for: .milliseconds(100))
          log.withLock { $0.append("built") }
        }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let copy = container.overriding { _ in }
      let task = Task { await copy.report }
      while log.withLock({ $0.isEmpty }) { await Task.yield() }
      await container.shutdown()
      check(log.withLock { $0 } == ["began", "built", "closed"])
      let old = await task.value
      check(await container.report !== old)
      """)
  }

  @Test func anInstanceThatTheOriginalKeepsDoesntRetainTheOverridingContainer() async throws {
    let app = """
      // @Injectable
      struct Network {}

      // @Injectable
      struct Images {}

      // @Injectable(lifetime: .weak, runtime: [track])
      @MainActor final class Player {
        let images: @MainActor () -> Images
        init(track: Int, images: @escaping @MainActor () -> Images) { self.images = images }
      }

      // @Injectable(using: [player: makePlayer(track: 1)])
      @MainActor struct Bar { let player: Player }
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      var trial: Container? = live.overriding { $0.network = Network() }
      weak let watched = trial
      check(trial?.makePlayer(track: 1) === live.bar.player)
      trial = nil
      check(watched == nil)
      """)
  }

  @Test func whatACleanupBuildsIsKeptFromThoseWhoGetNewInstances() async throws {
    let app = """
      @MainActor var stage = 0
      @MainActor func reach(_ wanted: Int) async { while stage < wanted { await Task.yield() } }

      // @Injectable(cleanup: close)
      @MainActor final class Connection {
        var isClosed = false
        func close() { isClosed = true }
      }

      // @Injectable(lifetime: .weak, runtime: [id])
      @MainActor final class Chat {
        let connection: Connection
        init(id: Int, connection: Connection) { self.connection = connection }
      }

      // @Injectable(using: [chat: makeChat(id: 1)])
      @MainActor struct Inbox { let chat: Chat }

      // @Injectable(cleanup: flush)
      @MainActor struct Outbox {
        let open: @MainActor (Int) -> Chat
        let connection: Connection

        func flush() async {
          stage = 1
          await reach(2)
          let chat = open(2)
          stage = 3
          await reach(4)
          precondition(chat === open(2) && chat.connection === connection)
        }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.outbox
      let closing = Task { await container.shutdown() }
      await reach(1)
      _ = container.inbox
      stage = 2
      await reach(3)
      let chat = container.makeChat(id: 2)
      stage = 4
      await closing.value
      check(!chat.connection.isClosed)
      """)
  }
}
