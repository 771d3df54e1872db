import Testing

/// What the inputs of a mocking container replace.
struct MockingInputTests {
  @Test(arguments: ["haptics", "fake"], [[], ["-DPHONE"], ["-DWATCH"]])
  func anInputIsUsedInEveryConfiguration(name: String, flags: [String]) async throws {
    let app = """
      final class Haptics {}

      #if PHONE
        // @Provides
        func makeHaptics() -> Haptics { Haptics() }
      #elseif WATCH
        // @Provides
        func makeCrown() -> Haptics { Haptics() }
      #endif

      // @Injectable(lifetime: .transient)
      struct Button { let feedback: Haptics }

      // @Container(named: Mocked, mocks: .test)
      struct Fakes { let \(name): Haptics }
      """
    let program = try await Crossing(app: app).program(
      """
      let given = Haptics()
      let mocked = Mocked(Fakes(\(name): given))
      check(mocked.makeButton().feedback === given && mocked.\(name) === given)
      """)
    try await program.run(flags: flags)
  }

  @Test(arguments: [[], ["-DFAKES"]])
  func anInputReplacesNothingWhereItIsAbsent(flags: [String]) async throws {
    let app = """
      protocol Feed {}
      protocol Step {}
      struct Fake: Feed, Step {}

      // @Injectable(as: Feed)
      struct Remote: Feed {}

      // @Injectable(lifetime: .transient, into: [Step])
      struct Timer: Step {}

      // @Container(named: Mocked, mocks: .test)
      struct Fakes {
        #if FAKES
          let feed: any Feed = Fake()
          let allStep: [any Step] = [Fake(), Fake()]
        #endif
      }
      """
    let program = try await Crossing(app: app).program(
      """
      let mocked = Mocked(Fakes())
      #if FAKES
        check(mocked.feed is Fake && mocked.allStep.count == 2)
      #else
        check(mocked.feed as AnyObject === mocked.mocks.feed && mocked.allStep.count == 1)
      #endif
      """)
    try await program.run(flags: flags)
  }

  @Test func anInputOfAnotherNameReplacesTheDecoratorsToo() async throws {
    let app = """
      protocol Feed {}
      struct Fake: Feed {}

      // @Injectable(as: Feed)
      struct Remote: Feed {}

      // @Injectable(decorates: Feed)
      struct Cached: Feed { let inner: any Feed }

      // @Container(named: Mocked, mocks: .test, real: [Cached])
      struct Fakes { let fake: any Feed }
      """
    try await Crossing(app: app).run(
      """
      let mocked = Mocked(Fakes(fake: Fake()))
      check(mocked.feed is Fake && mocked.makeRealCached().inner is Fake)
      """)
  }
}
