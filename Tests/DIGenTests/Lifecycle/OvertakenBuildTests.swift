import Testing

/// A synchronous `shutdown()` can't wait for a build. What that build asks for afterwards must not outlive it.
struct OvertakenBuildTests {
  private static let token = """
    @MainActor var events: [String] = []
    @MainActor var resume: CheckedContinuation<Void, Never>?

    // @Injectable
    @MainActor final class Token { init() async { await withCheckedContinuation { resume = $0 } } }

    """

  /// Starts the requests, shuts the container down while they wait for the token, and lets them finish.
  private func overtake(_ requests: [String], in app: String, then checks: String) async throws {
    try await Crossing(app: Self.token + app).run(
      """
      weak var watched: Container?
      do {
        let container = Container()
        watched = container
        let tasks = [\(requests.map { "Task { _ = await container.\($0) }" }.joined(separator: ", "))]
        while resume == nil { await Task.yield() }
        for _ in 0..<100 { await Task.yield() }
        container.shutdown()
        resume?.resume()
        for task in tasks { await task.value }
      }
      while watched != nil { await Task.yield() }
      \(checks)
      """)
  }

  @Test func twoBuildsShareWhatTheyAskForAndItGoesLast() async throws {
    let app = """
      // @Injectable(cleanup: close)
      @MainActor final class Database {
        init() async { events.append("open") }
        func close() { events.append("close") }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Feed {
        init(token: Token, database: Database) {}
        func close() { events.append("user") }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Inbox {
        init(token: Token, database: @escaping @MainActor () async -> Database) async {
          async let opened = database()
          _ = await opened
        }
        func close() { events.append("user") }
      }
      """
    try await overtake(["feed", "inbox"], in: app, then: #"check(events == ["open", "user", "user", "close"])"#)
  }

  @Test func itsCleanupGetsWhatItWasBuiltWith() async throws {
    let app = """
      // @Injectable(cleanup: close)
      @MainActor final class Log {
        init() { events.append("open") }
        func close() { events.append("close") }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Feed {
        let log: () -> Log
        init(token: Token, log: @escaping () -> Log) {
          self.log = log
          _ = log()
        }
        func close() { _ = log() }
      }
      """
    try await overtake(["feed"], in: app, then: #"check(events == ["open", "close"])"#)
  }

  @Test func aWeakInstanceThatItAsksForIsGivenToNobodyElse() async throws {
    let app = """
      @MainActor var held: [Cache] = []

      // @Injectable(cleanup: close)
      @MainActor final class Disk {
        var isOpen = true
        func close() { isOpen = false }
      }

      // @Injectable(lifetime: .weak, runtime: [id])
      @MainActor final class Cache {
        let disk: Disk?
        init(id: Int, disk: @escaping @MainActor () -> Disk) { self.disk = id == 0 ? nil : disk() }
      }

      // @Injectable
      @MainActor final class Feed {
        init(token: Token, cache: @escaping @MainActor (Int) -> Cache) { held = [cache(1), cache(1)] }
      }
      """
    try await Crossing(app: Self.token + app).run(
      """
      let container = Container()
      let loading = Task { _ = await container.feed }
      while resume == nil { await Task.yield() }
      container.shutdown()
      let other = container.makeCache(id: 0)
      resume?.resume()
      await loading.value
      check(held[0] === held[1])
      check(held[0].disk?.isOpen == false)
      check(container.makeCache(id: 1).disk?.isOpen == true)
      check(container.makeCache(id: 0) === other)
      """)
  }

  @Test func itGetsNothingThatASecondShutdownHasCleanedUp() async throws {
    let app = """
      @MainActor var openness: [Bool] = []

      // @Injectable(cleanup: close)
      @MainActor final class Disk {
        var isOpen = true
        func close() { isOpen = false }
      }

      // @Injectable
      @MainActor final class Cache {
        let disk: Disk
        init(disk: Disk) { self.disk = disk }
      }

      // @Injectable
      @MainActor final class Feed {
        init(cache: @escaping @MainActor () -> Cache) async {
          for _ in 0..<2 {
            await withCheckedContinuation { resume = $0 }
            openness.append(cache().disk.isOpen)
          }
        }
      }
      """
    try await Crossing(app: Self.token + app).run(
      """
      let container = Container()
      let loading = Task { _ = await container.feed }
      for _ in 0..<2 {
        while resume == nil { await Task.yield() }
        container.shutdown()
        _ = container.disk
        resume.take()?.resume()
      }
      await loading.value
      check(openness == [true, true])
      """)
  }

  @Test func aGraphWithNoCleanupIsFreed() async throws {
    let app = """
      // @Injectable
      @MainActor final class Router {
        let token: () async -> Token
        init(token: @escaping @MainActor () async -> Token) { self.token = token }
      }

      // @Injectable
      @MainActor final class Home { init(token: Token, router: Router) { events.append("home") } }
      """
    try await overtake(["home"], in: app, then: #"check(events == ["home"])"#)
  }

  @Test func whatItAsksForIsToldOfItsScopesFailure() async throws {
    let app = """
      // @Container(named: Work, parent: Container)
      enum Inputs {}

      // @Injectable(in: Work, cleanup: end)
      @MainActor final class Transaction {
        func end(_ error: (any Error)?) { events.append(error == nil ? "commit" : "rollback") }
      }

      // @Injectable(in: Work)
      @MainActor final class Order { init(token: Token, transaction: Transaction) {} }
      """
    try await Crossing(app: Self.token + app).run(
      """
      var task: Task<Void, Never>?
      try? await Container().withWork { work in
        task = Task { _ = await work.order }
        while resume == nil { await Task.yield() }
        throw CancellationError()
      }
      resume?.resume()
      await task?.value
      check(events == ["rollback"])
      """)
  }

  @Test func aMainActorCleanupStaysThereWhenAnotherThreadEndsTheLastBuild() async throws {
    let app = """
      // @Injectable(isolation: .nonisolated)
      final class Index: Sendable {
        init() async { while await !events.contains("played") { await Task.yield() } }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Audio {
        func close() {
          MainActor.assertIsolated()
          events.append("closed")
        }
      }

      // @Injectable
      @MainActor final class Player {
        init(token: Token, audio: Audio) { Task { events.append("played") } }
      }
      """
    try await overtake(
      ["index", "player"], in: app, then: #"while events != ["played", "closed"] { await Task.yield() }"#)
  }

  @Test func aTaskOfAFinishedBuildIsntTakenForOneOfALaterBuild() async throws {
    let app = """
      @MainActor var isOvertaken = false
      @MainActor var seen: [Analytics] = []

      // @Injectable
      @MainActor final class Analytics {}

      // @Injectable(lifetime: .weak, runtime: [id])
      @MainActor final class Chat {
        init(id: Int, analytics: @escaping @MainActor () -> Analytics) async {
          if id < 0 { await withCheckedContinuation { resume = $0 } }
          guard id >= 0 else { return }
          Task {
            while !isOvertaken { await Task.yield() }
            seen.append(analytics())
          }
        }
      }
      """
    try await Crossing(app: Self.token + app).run(
      """
      let container = Container()
      for id in 0..<20 { _ = await container.makeChat(id: id) }
      let slow = Task { _ = await container.makeChat(id: -1) }
      while resume == nil { await Task.yield() }
      container.shutdown()
      isOvertaken = true
      while seen.count < 20 { await Task.yield() }
      resume?.resume()
      await slow.value
      check(seen.allSatisfy { $0 === container.analytics })
      """)
  }

  @Test func whatAChildsLaunchAsksForGoesWithTheBuildThatOpenedIt() async throws {
    let app = """
      // @Container
      enum Wiring {}

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Injectable(cleanup: close)
      @MainActor final class Connection { func close() { events.append("closed") } }

      // @Injectable(in: Job, eager: true)
      @MainActor final class Step { init(connection: Connection) async {} }

      // @Injectable
      @MainActor final class Importer {
        init(token: Token, open: @escaping @MainActor () async -> Job) async { _ = await open() }
      }
      """
    try await overtake(["importer"], in: app, then: #"check(events == ["closed"])"#)
  }

  @Test func aLateAsyncCleanupKeepsAnUnlockedLedgerOnTheMainActor() async throws {
    let app = """
      @MainActor var closings = 0
      @MainActor protocol Ending { func shutdown() async }
      extension Container: Ending {}

      // @Container(as: Ending)
      enum Wiring {}

      // @Injectable
      @MainActor final class Log { deinit { MainActor.assertIsolated() } }

      // @Injectable(cleanup: close)
      @MainActor final class Session {
        let log: Log
        init(app: any Ending, log: Log) async {
          self.log = log
          await app.shutdown()
        }
        func close() async { closings += 1 }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      for round in 1...200 {
        weak let session = await container.session
        while closings < round || session != nil { await Task.yield() }
      }
      """)
  }

  @Test(arguments: [("", ["database", "journal"]), ("async", ["journal", "database"])])
  func onlyAnAsyncShutdownKeepsTheOrderOfBuildsThatAreUnderWay(effect: String, order: [String]) async throws {
    let app = """
      @MainActor var events: [String] = []
      @MainActor var mayOpen = false

      // @Injectable(cleanup: close)
      @MainActor final class Database {
        init() async {
          events.append("opening")
          while !mayOpen { await Task.yield() }
        }
        func close() { events.append("database") }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Journal {
        init(database: Database) {}
        func close() \(effect) { events.append("journal") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let loading = Task { _ = await container.journal }
      while events.isEmpty { await Task.yield() }
      mayOpen = true
      \(effect.isEmpty ? "" : "await") container.shutdown()
      await loading.value
      while events.count < 3 { await Task.yield() }
      check(events == ["opening"] + \(order))
      """)
  }
}
