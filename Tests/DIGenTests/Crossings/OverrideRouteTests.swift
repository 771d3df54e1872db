import Testing

/// An override reaches a need on every path.
struct OverrideRouteTests {
  @Test func anOverrideOfAPartReachesTheComposition() async throws {
    let app = """
      protocol Source { var origin: String { get } }
      protocol Sink {}
      struct Both: Source, Sink { let origin: String }
      struct Half: Source { let origin = "half" }

      // @Injectable(as: [Source, Sink])
      struct Socket: Source, Sink {
        let origin = "socket"
        init() async throws {}
      }

      // @Injectable(in: Call)
      struct Relay {
        let direct: any Source & Sink
        let later: () async throws -> any Source & Sink
      }

      // @Factory(in: Call)
      @MainActor protocol Lines { func line() async throws -> any Source & Sink }

      // @Container(named: Call, parent: Container)
      enum CallWiring {}

      @MainActor func origins(in call: Call) async throws -> Set<String> {
        let relay = try await call.relay
        return [relay.direct.origin, try await relay.later().origin, try await call.lines.line().origin]
      }
      """
    try await Crossing(app: app).run(
      """
      let parent = Container { $0.source = Both(origin: "parent") }
      check(try await origins(in: Container().makeCall()) == ["socket"])
      check(try await origins(in: parent.makeCall()) == ["parent"])
      check(try await origins(in: parent.makeCall { $0.sink = Both(origin: "child") }) == ["child"])
      check(try await origins(in: Container { $0.source = Half() }.makeCall()) == ["socket"])
      """)
  }

  @Test func anOverrideOfATransientPartGetsTheArguments() async throws {
    let app = """
      protocol Source { var origin: String { get } }
      protocol Sink {}
      struct Both: Source, Sink { let origin: String }

      // @Injectable(as: [Source, Sink], runtime: [origin])
      struct File: Source, Sink { let origin: String }

      // @Injectable(as: [Source, Sink], runtime: [origin], profile: .test)
      struct Faulty: Source, Sink {
        let origin: String
        init(origin: String) throws { self.origin = origin }
      }

      // @Injectable
      struct Copier { let open: (String) throws -> any Source & Sink }
      """
    try await Crossing(app: app).run(
      """
      check(try Container().copier.open("a").origin == "a")
      check(try Container { $0.makeSink = { Both(origin: $0 + "!") } }.copier.open("a").origin == "a!")
      """)
  }

  @Test func anOverrideOfAnAbsentBindingComesBeforeALaterRule() async throws {
    let app = """
      protocol Clock { var hour: Int { get } }
      protocol AlarmClock: Clock {}
      struct Stopped: Clock { let hour: Int }

      // @Injectable(as: AlarmClock)
      struct Bedside: AlarmClock { let hour = 7 }

      // @Injectable(as: Clock, profile: .preview)
      struct Noon: Clock { let hour = 12 }

      // @Injectable
      struct Face { let clock: any Clock, ticking: () -> any Clock }

      // @Injectable(profile: .test)
      struct Probe { var clock: (any Clock)? = nil }

      // @Factory
      @MainActor protocol Clocks { func next() -> any Clock }

      @MainActor func hours(_ container: Container) -> Set<Int> {
        [container.face.clock.hour, container.face.ticking().hour, container.clocks.next().hour]
      }
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      check(hours(live) == [7] && hours(Container(profile: .preview)) == [12])
      check(hours(Container { $0.clock = Stopped(hour: 3) }) == [3])
      check(hours(live.overriding { $0.clock = Stopped(hour: 4) }) == [4] && hours(live) == [7])
      check(Container(profile: .test) { $0.clock = Stopped(hour: 5) }.probe?.clock?.hour == 5)
      """)
  }

  @Test func anOverrideUnderAnotherTypeShowsInACollection() async throws {
    let app = """
      protocol Step { var name: String { get } }
      protocol Timing {}
      protocol Tracing {}
      struct Fake: Step, Timing, Tracing { let name = "fake" }

      // @Injectable(as: Timing, into: [Step])
      struct Timer: Step, Timing { let name = "timer" }

      // @Injectable(as: Tracing, into: [Step], profile: .test)
      struct Tracer: Step, Tracing { let name = "tracer" }

      // @Injectable(into: [Step], order: 1, in: Job)
      struct Report: Step { let name = "report" }

      // @Injectable
      struct Plan { let steps: [any Step] }

      // @Container(named: Job, parent: Container)
      enum JobWiring {}
      """
    try await Crossing(app: app).run(
      """
      check(Container { $0.timing = Fake() }.makeJob().allStep.map(\\.name) == ["fake", "report"])
      check(Container(profile: .test).allStep.map(\\.name) == ["timer", "tracer"])
      check(Container { $0.allStep = [Fake()] }.makeJob().allStep.map(\\.name) == ["fake", "report"])
      let live = Container()
      check(live.plan.steps.map(\\.name) == ["timer"])
      check(live.overriding { $0.tracing = Fake() }.plan.steps.map(\\.name) == ["timer", "fake"])
      """)
  }

  @Test func anExpressionThatAsksTheContainerIsBuiltAgain() async throws {
    let app = """
      // @Provides
      func makeRate() -> Int { 1 }

      // @Injectable(runtime: [count])
      struct Price { let count: Int, rate: Int }

      // @Injectable(using: [rate: self.rate])
      struct Banner { let rate: Int }

      extension Container { var doubled: Int { rate * 2 } }

      // @Injectable(using: [rate: doubled + 1])
      struct Poster { let rate: Int }

      // @Injectable(using: [price: makePrice(count: 1)])
      struct Offer { let price: Price }
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      let trial = live.overriding { $0.rate = 2 }
      check([trial.banner.rate, trial.offer.price.rate, live.banner.rate, live.offer.price.rate] == [2, 2, 1, 1])
      check(trial.poster.rate == 5 && live.poster.rate == 3)
      """)
  }

  @Test func anEagerBindingIsNotBuiltIfItsPartsAreReplacedOrOverridden() async throws {
    let app = """
      nonisolated(unsafe) var built = 0
      protocol Source: Sendable {}
      protocol Sink: Sendable {}
      protocol Checked: Sendable {}
      struct Fake: Sink, Checked {}

      // @Injectable(as: [Source, Sink], eager: true)
      struct Socket: Source, Sink { init() { built += 1 } }

      // @Injectable(as: Source, profile: .test)
      struct Canned: Source {}

      protocol Store: Sendable {}
      struct Spy: Store, Checked {}

      // @Injectable(as: Store, into: [Checked], eager: true, profile: .preview)
      struct Memory: Store, Checked { init() { built += 10 } }

      // @Injectable(decorates: Store)
      @MainActor final class Observed: Store { init(inner: any Store) {} }

      // @Container(isolation: .nonisolated)
      enum Wiring {}

      // @Container(named: Faked, mocks: .preview)
      struct Fakes { let store: any Store }
      """
    try await Crossing(app: app).run(
      """
      _ = Container(profile: .test) { $0.sink = Fake() }
      check(Faked(Fakes(store: Spy())).allChecked.first is Spy && built == 0)
      check(Container(profile: .preview) { $0.store = Spy(); $0.sink = Fake() }.allChecked.first is Spy && built == 1)
      """)
  }

  @Test func anOverriddenEagerMemberOfAGenericProtocolIsNotBuilt() async throws {
    let app = """
      protocol Step {}
      protocol Store<Item> { associatedtype Item }
      struct Offline: Error {}
      struct Fake: Store, Step { typealias Item = Int }

      // @Injectable(as: Store<Int>, named: numbers, into: [Step], eager: true)
      struct Disk: Store, Step {
        typealias Item = Int
        init() throws { throw Offline() }
      }
      """
    try await Crossing(app: app).run("check(try Container { $0.numbers = Fake() }.allStep.first is Fake)")
  }

  @Test func aReplacementOfSeveralBranchesIsOverriddenInItsCollection() async throws {
    let app = """
      protocol Step {}
      protocol Timing {}
      struct Fake: Step, Timing {}

      #if PRECISE
        // @Injectable(as: Timing)
        struct Atomic: Timing {}
      #else
        // @Injectable(as: Timing)
        struct Quartz: Timing {}
      #endif

      // @Injectable(as: Timing, into: [Step], profile: .test)
      struct Manual: Step, Timing {}
      """
    try await Crossing(app: app).run("check(Container(profile: .test) { $0.timing = Fake() }.allStep.first is Fake)")
  }

  @Test func aReplacementOfACompositionGetsItsArgumentsByName() async throws {
    let app = """
      protocol Span { var text: String { get } }
      protocol Sized {}
      struct Fake: Span, Sized { let text = "fake" }

      #if METRIC
        // @Injectable(as: [Span, Sized], runtime: [low, high])
        struct Metres: Span, Sized { let high: Int, low: Int, text = "metres" }
      #else
        // @Injectable(as: [Span, Sized], runtime: [low, high])
        struct Feet: Span, Sized { let low: Int, high: Int, text = "feet" }
      #endif

      // @Injectable(as: [Span, Sized], runtime: [high, low], profile: .preview)
      struct Sample: Span, Sized {
        let high: Int, low: Int
        var text: String { "\\(low)-\\(high)" }
      }

      // @Injectable(lifetime: .transient)
      struct Ruler { let measure: (Int, Int) -> any Span & Sized }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}
      """
    try await Crossing(app: app).run(
      """
      check(Container().makeRuler().measure(1, 2).text == "feet")
      check(Container(profile: .preview).makeRuler().measure(1, 2).text == "1-2")
      check(Container(profile: .preview) { $0.makeSpan = { _, _ in Fake() } }.makeRuler().measure(1, 2) is Fake)
      check(Mocked { $0.makeSized = { _, _ in Fake() } }.makeRuler().measure(1, 2) is Fake)
      """)
  }

  @Test(arguments: ["", "throws"])
  func anEagerBindingIsNotBuiltIfEveryPartIsOverridden(effect: String) async throws {
    let app = """
      nonisolated(unsafe) var built = 0
      protocol Source {}
      protocol Sink {}
      struct Both: Source, Sink {}
      struct Left: Source {}
      struct Right: Sink {}

      // @Injectable(as: [Source, Sink], eager: true)
      struct Socket: Source, Sink { init() \(effect) { built += 1 } }

      // @Injectable
      struct Relay { let line: any Source & Sink }
      """
    let make = effect.isEmpty ? "Container" : "try Container"
    try await Crossing(app: app).run(
      """
      check(\(make) { $0.source = Both(); $0.sink = Both() }.relay.line is Both && built == 0)
      _ = \(make) { $0.source = Both() }
      check(built == 1)
      check(\(make) { $0.source = Left(); $0.sink = Right() }.relay.line is Socket && built == 2)
      """)
  }
}
