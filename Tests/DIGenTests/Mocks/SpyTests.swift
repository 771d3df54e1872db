import Testing

struct SpyTests {
  @Test func aTestWaitsForCallsOnActorsAndTheMainActor() async throws {
    let source = """
      nonisolated final class Draft {}
      protocol Feed: Actor { func load(page: Int, size: Int) async throws -> String }
      @MainActor protocol Screen: AnyObject { var title: String { get set }; func show(_ draft: Draft) }
      // @Injectable(lifetime: .transient)
      @MainActor struct Model { let feed: any Feed, screen: any Screen }
      """
    try await MockedApp(source: source).run(
      """
      let app = Mocked()
      let (model, pages) = (app.makeModel(), Mocked.Replies<String>())
      app.mocks.feed.stubs.load = { [pages] _, _ in try await pages.next() }
      let task = Task { @MainActor in
        model.screen.title = try await model.feed.load(page: 1, size: 2)
        model.screen.show(Draft())
      }
      check(try await app.mocks.feed.spy.next(\\.load) == (1, 2) && app.mocks.screen.calls.title.isEmpty)
      pages.send("Emma")
      _ = try await app.mocks.screen.spy.next(\\.show)
      check(try await app.mocks.screen.spy.next(\\.title) == "Emma")
      check(app.mocks.spy.log == ["feed.load", "screen.title", "screen.show"] && app.mocks.feed.spy.log == ["load"])
      check((try? await app.mocks.screen.spy.next(\\.title, within: 0.01)) == nil)

      app.mocks.screen.calls.title.removeAll()
      model.screen.title = "again"
      check(try await app.mocks.screen.spy.next(\\.title) == "again")
      app.mocks.screen.spy.reset()
      check(app.mocks.spy.log == ["feed.load"] && model.screen.title == "")
      model.screen.title = "anew"
      check(try await app.mocks.screen.spy.next(\\.title) == "anew")

      let waiting = Task { try await app.mocks.feed.spy.next(\\.load, within: .infinity) }
      waiting.cancel()
      guard case .failure(is CancellationError) = await waiting.result else { fatalError() }
      """)
  }

  @Test func repliesComeInOrderAndACancelledTaskTakesNone() async throws {
    try await MockedApp(source: "struct Offline: Error {}").run(
      """
      let replies = Mocked.Replies([1, 2])
      replies.fail(Offline())
      check(try replies.take() == 1)
      check(try await replies.next() == 2 && (try? replies.take()) == nil && (try? replies.take()) == nil)
      let cancelled = Task { try await replies.next() }
      for _ in 0..<20 { await Task.yield() }
      cancelled.cancel()
      guard case .failure(is CancellationError) = await cancelled.result else { fatalError() }
      replies.send(3)
      check(try replies.take() == 3)
      """)
  }

  @Test func manyTasksWaitAndReply() async throws {
    let source = "// @Mock\nprotocol Feed: Sendable { func load(page: Int) async throws -> Int }"
    let program = try await MockedApp(source: source).program(
      """
      let (feed, replies) = (FeedMock(), Mocked.Replies<Int>())
      feed.stubs.load = { [replies] _ in try await replies.next() }
      let answers = try await withThrowingTaskGroup(of: [Int].self) { [feed, replies] group in
        for task in 0..<64 {
          group.addTask {
            var answers: [Int] = []
            for round in 0..<20 { answers.append(try await feed.load(page: task * 20 + round)) }
            return answers
          }
          group.addTask {
            for _ in 0..<20 { replies.send(try await feed.spy.next(\\.load, within: 600)) }
            return []
          }
        }
        var answers: [Int] = []
        for try await some in group { answers += some }
        return answers
      }
      check(answers.sorted() == Array(0..<1280) && feed.spy.log.count == 1280)
      """)
    let outcome = try await Subprocess.run(
      [program.build(flags: ["-sanitize=thread"])], in: program.folder, environment: ["TSAN_OPTIONS": "halt_on_error=1"]
    )
    #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(outcome)")
  }

  /// Otherwise a test that waits for the call could end before it has failed, or read a property's old value.
  @Test func aCallIsOnlySeenOnceItHasFailedOrTakenEffect() async throws {
    let source = """
      import Observation
      nonisolated struct Probe: CustomDebugStringConvertible {
        let look: () -> Void
        var debugDescription: String { look(); return "" }
      }
      // @Mock
      nonisolated protocol Store: AnyObject, Observable { var token: Int { get set }; func count(_ probe: Probe) -> Int }
      """
    try await MockedApp(source: source).run(
      """
      import Observation
      nonisolated(unsafe) var seen: [Int] = []
      let store = StoreMock()
      _ = store.count(Probe { seen.append(store.calls.count.count) })
      withObservationTracking { _ = store.token } onChange: { [store] in seen.append(store.calls.token.count) }
      store.token = 1
      check(seen == [0, 0] && store.spy.log == ["count", "token"])
      """)
  }

  @Test func aResetFreesTheArgumentsAndADeinitMayPassItself() async throws {
    let source = """
      nonisolated protocol Center: AnyObject {
        var delegate: AnyObject? { get set }
        func add(_ observer: Watcher)
        func remove(_ observer: Any, named name: String?)
        func drop<Observer>(_ observer: Observer)
      }
      // @Injectable(lifetime: .transient, isolation: .nonisolated)
      nonisolated final class Watcher {
        let center: any Center
        init(center: any Center) {
          self.center = center
          center.add(self)
        }
        deinit {
          center.remove(self, named: nil)
          center.drop(self)
        }
      }
      """
    try await MockedApp(source: source).run(
      """
      let app = Mocked()
      weak let watcher = app.makeWatcher()
      check(watcher != nil)
      app.mocks.spy.reset()
      check(watcher == nil && app.mocks.spy.log == ["center.remove", "center.drop"] && app.mocks.center.calls.remove.isEmpty)
      app.center.remove(NSObject(), named: "alive")
      check(app.mocks.center.calls.remove.count == 1)
      """)
  }

  @Test func anObservableMockTellsOfTheChangedPropertyAlone() async throws {
    let source = """
      import Observation
      // @Mock
      protocol Player: AnyObject, Observable { var title: String? { get }; var volume: Int { get set }; func play() }
      """
    try await MockedApp(source: source).run(
      """
      import Observation
      nonisolated(unsafe) var changes: [String] = []
      let player = PlayerMock()
      @MainActor func observe() {
        withObservationTracking { _ = player.title } onChange: { changes.append("title") }
        withObservationTracking { _ = player.volume } onChange: { changes.append("volume") }
      }
      observe()
      player.stubs.play = {}
      player.play()
      check(changes == [])
      player.volume = 3
      check(changes == ["volume"])
      player.stubs.title = "two"
      check(changes == ["volume", "title"])
      observe()
      player.spy.reset()
      check(changes.count == 4)
      """)
  }

  @Test(.enabled(if: StandIns.areUsable)) func anObservableObjectsMockPublishesItsChanges() async throws {
    let source = """
      import Combine
      // @Mock
      @MainActor protocol Player: ObservableObject { var title: String { get }; var volume: Int { get set }; func play() }
      // @Mock
      protocol Radio: ObservableObject { var objectWillChange: ObservableObjectPublisher { get }; var station: Int { get } }
      """
    let program = try await MockedApp(source: source).program(
      """
      import Combine
      var changes = 0
      let (player, radio) = (PlayerMock(), RadioMock())
      let subscriptions = [player.objectWillChange.sink { changes += 1 }, radio.objectWillChange.sink { changes += 10 }]
      player.stubs.play = {}
      player.stubs.title = "two"
      player.volume = 3
      radio.stubs.station = 4
      withExtendedLifetime(subscriptions) { check(changes == 12) }
      """)
    try await program.run(flags: StandIns.flags(for: nil))
  }
}
