import Testing

/// What takes the place of a collection's member, or of the whole collection.
struct StandInTests {
  private static let steps = """
    protocol Step { var name: String { get } }
    protocol Timing {}
    protocol Tracing {}
    struct Fake: Step, Timing, Tracing { var name = "fake" }
    struct Idle: Timing, Tracing {}
    extension [any Step] { var names: [String] { map(\\.name) } }

    """

  @Test func aDecoratedReplacementStaysInTheCollection() async throws {
    let app = """
      // @Injectable(as: Timing, into: [Step])
      struct Timer: Step, Timing { let name = "timer" }

      // @Injectable(as: Timing, profile: .test)
      struct Manual: Step, Timing { let name = "manual" }

      // @Injectable(decorates: Timing)
      struct Logged: Timing { let inner: any Timing }

      // @Container
      enum Wiring {}

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Container(named: Mocked, mocks: .test, real: [Logged])
      enum Mocking {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let timing: any Timing }
      """
    try await Crossing(app: Self.steps + app).run(
      """
      let test = Container(profile: .test)
      check(Container().allStep.names == ["timer"] && test.allStep.names == ["manual"] && test.timing is Logged)
      check(test.makeJob { $0.timing = Fake() }.allStep.names == ["fake"])
      check(test.overriding { $0.timing = Idle() }.allStep.isEmpty)
      check(Mocked().allStep.names == ["manual"] && Faked(Fakes(timing: Fake())).allStep.names == ["fake"])
      """)
  }

  @Test func anOverrideFillsThePlaceThatAReplacementLeavesEmpty() async throws {
    let app = """
      // @Injectable(as: [Timing, Tracing], into: [[Step], [String: Step]], key: "clock")
      struct Timer: Step, Timing, Tracing { let name = "timer" }

      // @Injectable(as: Timing, profile: .test)
      struct Frozen: Timing {}

      // @Injectable(as: Timing, into: [Step], profile: .preview)
      struct Sample: Step, Timing { let name = "sample" }

      // @Injectable(into: [Step], order: 1, in: Job)
      struct Report: Step { let name = "report" }

      // @Injectable
      struct Plan { let steps: [any Step] }

      // @Container
      enum Wiring {}

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let timing: any Timing }
      """
    try await Crossing(app: Self.steps + app).run(
      """
      let test = Container(profile: .test)
      check(test.plan.steps.isEmpty && test.overriding { $0.timing = Fake() }.plan.steps.names == ["fake"])
      check(Container(profile: .test) { $0.tracing = Fake() }.stepByKey["clock"] is Fake)
      check(Container(profile: .test) { $0.timing = Fake() }.makeJob().allStep.names == ["fake", "report"])
      check(Container(profile: .preview) { $0.timing = Fake() }.allStep.names == ["fake"])
      check(Faked(Fakes(timing: Fake())).allStep.names == ["fake"])
      """)
  }

  @Test func anOverrideWithoutTheElementsTypeHidesNoOther() async throws {
    let app = """
      // @Injectable(as: [Timing, Tracing], into: [Step])
      struct Timer: Step, Timing, Tracing { let name = "timer" }

      // @Injectable(as: Timing, profile: .preview)
      struct Manual: Step, Timing { let name = "manual" }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum Mocking {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let tracing: any Tracing }
      """
    try await Crossing(app: Self.steps + app).run(
      """
      check(Container { $0.timing = Idle(); $0.tracing = Fake() }.allStep.names == ["fake"])
      check(Container(profile: .preview) { $0.tracing = Fake() }.allStep.names == ["fake"])
      check(Container(profile: .preview) { $0.tracing = Idle() }.allStep.names == ["manual"])
      check(Mocked { $0.tracing = Fake() }.allStep.names == ["fake"])
      check(Faked(Fakes(tracing: Fake())).allStep.names == ["fake"])
      """)
  }

  @Test func anOverriddenEagerReplacementIsNotBuiltForTheCollection() async throws {
    let app = """
      struct Offline: Error {}

      // @Injectable(as: Timing, into: [Step])
      struct Timer: Step, Timing { let name = "timer" }

      // @Injectable(as: [Tracing, Timing], eager: true, profile: .test)
      struct Remote: Step, Timing, Tracing {
        let name = "remote"
        init() throws { throw Offline() }
      }
      """
    try await Crossing(app: Self.steps + app).run(
      "check(try Container(profile: .test) { $0.timing = Fake(); $0.tracing = Idle() }.allStep.names == [\"fake\"])")
  }

  @Test func theReplacementOfATemplatesMemberIsOnlyWhereItIsNeeded() async throws {
    let app = """
      protocol Store<Item> { associatedtype Item }

      // @Injectable(as: Store<Item>, into: [Step])
      struct Disk<Item>: Store, Step { let name = "disk" }

      // @Injectable(as: Store<Int>, profile: [.test, .preview])
      struct Memory: Store, Step {
        typealias Item = Int
        let name = "memory"
      }

      // @Injectable(profile: [.live, .test])
      struct Counter { let store: any Store<Int> }
      """
    try await Crossing(app: Self.steps + app).run(
      """
      check(Container().allStep.names == ["disk"] && Container(profile: .test).allStep.names == ["memory"])
      check(Container(profile: .preview).allStep.isEmpty)
      """)
  }

  @Test func anOverrideThatNeedsANewerSystemStopsTheProgram() async throws {
    let app = """
      // @Injectable(as: Timing, into: [Step])
      struct Timer: Step, Timing { let name = "timer" }

      // @Injectable(decorates: Timing)
      @available(macOS 14, iOS 17, *)
      struct Logged: Timing { let inner: any Timing }
      """
    let program = try await Crossing(app: Self.steps + app).program(
      """
      check(Container().allStep.names == ["timer"])
      if #available(macOS 14, iOS 17, *) { _ = Container { $0.timing = Fake() }.allStep }
      """)
    let outcome = try await Subprocess.run(
      [program.build()], in: program.folder, environment: ["SWIFT_BACKTRACE": "enable=no"])
    #expect(outcome.errors.contains("The override of 'timing' needs a newer system"))
  }

  @Test(arguments: ["allStep", "steps"])
  func anInputTakesThePlaceOfACollection(name: String) async throws {
    let app = """
      // @Injectable(lifetime: .transient, into: [[Step], [String: Step]], key: "clock")
      struct Timer: Step { let name = "timer" }

      // @Injectable(lifetime: .transient, into: [Step], in: Job)
      struct Report: Step { let name = "report" }

      // @Injectable(lifetime: .transient)
      struct Plan { let all: [any Step] }

      // @Container
      enum Wiring {}

      // @Container(named: Job, parent: Container)
      enum JobWiring {}

      // @Container(named: Faked, mocks: .test)
      struct Fakes { let \(name): [any Step], stepByKey: [String: any Step] }
      """
    try await Crossing(app: Self.steps + app).run(
      """
      let fakes = Fakes(\(name): [Fake()], stepByKey: [:])
      check(Faked(fakes).makePlan().all.names == ["fake"] && Faked(fakes).stepByKey.isEmpty)
      check(Faked(fakes).makeJob().allStep.names == ["fake", "report"])
      check(Faked(fakes) { $0.allStep = [] }.makeJob().allStep.names == ["report"])
      """)
  }
}
