import Testing

/// An override is never passed over because its accessor needs more than the code that asks for it has.
struct OverrideEffectTests {
  /// A collection, a composition, a subtype and a default value, each of which an override can come before.
  private static func app(effects: String, isolation: String = "") -> String {
    """
    protocol Step { var name: String { get } }
    protocol Timing {}
    protocol Clock: Step {}
    protocol AlarmClock: Clock {}
    protocol Sized {}
    struct Fake: Timing, Sized, Clock { let name = "fake" }
    struct Jam: Error {}

    // @Injectable(as: [Timing, Sized], lifetime: .transient, into: [Step])
    struct Timer: Step, Timing, Sized { let name = "timer" }

    // @Injectable(as: Timing, lifetime: .transient, profile: .preview)
    \(isolation) struct Frozen: Timing { init() \(effects) {} }

    // @Injectable(as: Clock, lifetime: .transient, profile: .preview)
    \(isolation) struct Noon: Clock {
      let name = "noon"
      init() \(effects) {}
    }

    // @Injectable(as: AlarmClock, lifetime: .transient)
    struct Bedside: AlarmClock { let name = "bedside" }

    // @Injectable(lifetime: .transient, profile: .live)
    struct Ruler { let both: any Timing & Sized }

    // @Injectable(lifetime: .transient, profile: .live)
    struct Face { let clock: any Clock }

    // @Injectable(lifetime: .transient, profile: .live)
    struct Probe { var clock: (any Clock)? = nil }

    // @Container(isolation: .nonisolated)
    enum Wiring {}

    @MainActor func ask(_ path: String, of container: Container) -> Any? {
      switch path {
      case "collection": container.allStep.first
      case "composition": container.makeRuler()?.both
      case "subtype": container.makeFace()?.clock
      default: container.makeProbe()?.clock
      }
    }
    """
  }

  private static let paths = [
    (name: "collection", accessor: "makeTiming"), (name: "composition", accessor: "makeTiming"),
    (name: "subtype", accessor: "makeClock"), (name: "default", accessor: "makeClock"),
  ]

  private func expectEachPathToStop(_ program: SwiftProgram, saying reason: String) async throws {
    let executable = try await program.build()
    for path in Self.paths {
      let outcome = try await Subprocess.run(
        [executable, path.name], in: program.folder, environment: ["SWIFT_BACKTRACE": "enable=no"])
      #expect(outcome.status != 0 && outcome.errors.contains("The override of '\(path.accessor)' \(reason)"))
    }
  }

  @Test func aThrowingOverrideIsCalledAndStopsTheProgramIfItThrows() async throws {
    let program = try await Crossing(app: Self.app(effects: "throws")).program(
      """
      let path = CommandLine.arguments.last ?? ""
      check(ask(path, of: Container { $0.makeTiming = { Fake() }; $0.makeClock = { Fake() } }) is Fake)
      _ = ask(path, of: Container { $0.makeTiming = { throw Jam() }; $0.makeClock = { throw Jam() } })
      """)
    try await expectEachPathToStop(program, saying: "threw Jam()")
  }

  @Test(arguments: [("async", "", "is async"), ("", "@MainActor", "is on the main actor")])
  func anOverrideThatCannotBeCalledStopsTheProgram(effects: String, isolation: String, reason: String) async throws {
    let program = try await Crossing(app: Self.app(effects: effects, isolation: isolation)).program(
      """
      let path = CommandLine.arguments.last ?? ""
      check(!(ask(path, of: Container()) is Fake))
      _ = ask(path, of: Container { $0.makeTiming = { Fake() }; $0.makeClock = { Fake() } })
      """)
    try await expectEachPathToStop(program, saying: reason)
  }

  @Test func aPropertysOverrideNeedsNoneOfItsEffects() async throws {
    let app = """
      protocol Clock {}
      protocol AlarmClock: Clock {}
      struct Fake: Clock {}

      // @Injectable(as: Clock, profile: .preview)
      struct Noon: Clock { init() async throws {} }

      // @Injectable(as: AlarmClock)
      struct Bedside: AlarmClock {}

      // @Injectable(profile: .live, in: Room)
      struct Face { let clock: any Clock, later: () -> any Clock }

      // @Provides(profile: .live, in: Room)
      func probe(clock: (any Clock)? = nil) -> Bool { clock is Fake }

      // @Container(named: Room, parent: Container)
      enum RoomWiring {}
      """
    try await Crossing(app: app).run(
      """
      let room = Container { $0.clock = Fake() }.makeRoom()
      check(room.face?.clock is Fake && room.face?.later() is Fake && room.probe == true)
      let real = Container { $0.clock = Fake() }.makeRoom { $0.clock = nil }
      check(real.face?.clock is Bedside && real.probe == false)
      """)
  }

  @Test func anAsyncPathAwaitsAnOverrideThatAlsoThrows() async throws {
    let app = """
      protocol Step {}
      protocol Timing {}
      protocol Sized {}
      struct Fake: Step, Timing, Sized {}

      // @Injectable(as: [Timing, Sized], lifetime: .transient, into: [Step])
      struct Timer: Step, Timing, Sized { init() async {} }

      // @Injectable(as: Timing, lifetime: .transient, profile: .preview)
      struct Frozen: Timing { init() async throws {} }

      // @Injectable(profile: .live)
      struct Ruler { let both: any Timing & Sized }
      """
    try await Crossing(app: app).run(
      """
      let container = Container { $0.makeTiming = { Fake() } }
      check(await container.allStep.first is Fake)
      check(await container.ruler?.both is Fake)
      """)
  }
}
