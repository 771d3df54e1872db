import Testing

/// A cleanup, or another caller, may ask the container for something while it is shutting down.
struct AskingDuringShutdownTests {
  @Test func whatACleanupBuildsThroughTheWholeContainerIsCleanedUp() async throws {
    let app = """
      @MainActor var closed: [String] = []

      // @Injectable(cleanup: close)
      @MainActor final class Log { func close() { closed.append("log") } }

      // @Injectable(using: [owner: { self }], cleanup: close)
      @MainActor final class Session {
        let owner: @MainActor () -> Container
        init(owner: @escaping @MainActor () -> Container) { self.owner = owner }
        func close() {
          _ = owner().log
          closed.append("session")
        }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.session
      container.shutdown()
      check(closed == ["session", "log"])
      """)
  }

  @Test func whatACleanupBuildsOnACycleIsCleanedUp() async throws {
    let app = """
      @MainActor var built: [String] = []
      @MainActor var closed: [String] = []

      // @Injectable(cleanup: close)
      @MainActor final class Router {
        let screen: () -> Screen
        init(screen: @escaping () -> Screen) {
          self.screen = screen
          built.append("router")
        }
        func close() {
          _ = screen()
          closed.append("router")
        }
      }

      // @Injectable(cleanup: close)
      @MainActor final class Screen {
        init(router: Router) { built.append("screen") }
        func close() { closed.append("screen") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.router
      container.shutdown()
      check(built == ["router", "screen"])
      check(closed == ["router", "screen"])
      """)
  }

  @Test func aWrittenNeedOrdersTwoInstancesThatEachHoldTheContainer() async throws {
    let app = """
      @MainActor var closed: [String] = []

      // @Injectable(using: [owner: { self }], cleanup: close)
      @MainActor final class Store {
        init(owner: @escaping @MainActor () -> Container) {}
        func close() { closed.append("store") }
      }

      // @Injectable(using: [owner: { self }], cleanup: close)
      @MainActor final class Sync {
        let store: () -> Store
        init(owner: @escaping @MainActor () -> Container, store: @escaping () -> Store) { self.store = store }
        func close() { closed.append("sync") }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.sync.store()
      container.shutdown()
      check(closed == ["sync", "store"])
      """)
  }

  @Test func aWeakInstanceThatIsBuiltMeanwhileStaysTheOnlyOne() async throws {
    let app = """
      @MainActor var resume: CheckedContinuation<Void, Never>?

      // @Injectable(cleanup: close)
      @MainActor final class Uploader {
        func close() async { await withCheckedContinuation { resume = $0 } }
      }

      // @Injectable(lifetime: .weak, runtime: [id])
      @MainActor final class Draft { init(id: Int) {} }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      _ = container.uploader
      _ = container.makeDraft(id: 1)
      let shutdown = Task { await container.shutdown() }
      while resume == nil { await Task.yield() }
      let draft = container.makeDraft(id: 2)
      resume?.resume()
      await shutdown.value
      check(container.makeDraft(id: 2) === draft)
      """)
  }

  @Test(arguments: ["", "async"])
  func aCleanupKeepsItsInstanceWhenSomeoneElseGetsANewOne(effect: String) async throws {
    let wait = effect.isEmpty ? "" : "await"
    let app = """
      @MainActor var isFlushing = false
      @MainActor var mayFlush = false
      @MainActor var flushed: Store?

      // @Injectable(cleanup: close)
      @MainActor final class Store {
        init() \(effect) {}
        func close() {}
      }

      // @Injectable
      @MainActor struct Report { let store: Store }

      // @Injectable(cleanup: flush)
      @MainActor struct Buffer {
        let store: @MainActor () \(effect) -> Store

        func flush() async {
          isFlushing = true
          while !mayFlush { await Task.yield() }
          flushed = \(wait) store()
        }
      }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let old = \(wait) container.buffer.store()
      let closing = Task { await container.shutdown() }
      while !isFlushing { await Task.yield() }
      let report = \(wait) container.report
      mayFlush = true
      await closing.value
      check(flushed === old && report.store !== old)
      """)
  }
}
