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

  @Test(arguments: ["userStore", "fake"])
  func anInputReplacesATemplatesBinding(name: String) async throws {
    let app = """
      struct User {}
      protocol Flushable {}
      protocol Store<Item> { associatedtype Item }
      struct Fake: Store, Flushable { typealias Item = User }

      // @Injectable(as: Store<Item>, into: [Flushable])
      struct Disk<Item>: Store, Flushable {}

      // @Injectable(decorates: Store<Item>)
      struct Cached<Item>: Store { let inner: any Store<Item> }

      // @Injectable(lifetime: .transient)
      struct Logout { let users: any Store<User>, all: [any Flushable] }

      // @Injectable(lifetime: .transient, using: [store: userStore])
      struct Detail { let store: any Store<User> }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test, real: [Cached])
      struct Fakes { let \(name): any Store<User> }
      """
    try await Crossing(app: app).run(
      """
      let mocked = Mocked(Fakes(\(name): Fake()))
      check(mocked.makeLogout().users is Fake && mocked.makeDetail().store is Fake)
      check(mocked.makeLogout().all.map { $0 is Fake } == [true])
      """)
  }

  @Test func inputsThatParametersTellApartLeaveTheTemplateUnused() async throws {
    let app = """
      // @Injectable
      final class Shelf<Item> {}

      // @Injectable(lifetime: .transient, using: [titles: archive])
      struct Library { let old: Shelf<Int>, new: Shelf<Int>, titles: Shelf<String>, flags: Shelf<Bool>? }

      // @Container(named: Mocked, mocks: .test)
      struct Fakes { let old: Shelf<Int>, new: Shelf<Int>, archive: Shelf<String>, boolShelf: Shelf<Bool>? }
      """
    try await Crossing(app: app).run(
      """
      let fakes = Fakes(old: Shelf(), new: Shelf(), archive: Shelf(), boolShelf: nil)
      let library = Mocked(fakes).makeLibrary()
      check(library.old === fakes.old && library.new === fakes.new)
      check(library.titles === fakes.archive && library.flags == nil)
      """)
  }

  @Test(arguments: [
    "// @Injectable(profile: .test)\ntypealias Numbers = Shelf<Int>",
    "// @Provides(profile: .test)\nfunc makeSample() -> Shelf<Int> { Shelf() }",
  ])
  func anInputComesBeforeAProfilesReplacementOfAnotherName(replacement: String) async throws {
    let app = """
      // @Injectable
      final class Shelf<Item> {}

      \(replacement)

      // @Injectable(lifetime: .transient)
      struct Library { let books: Shelf<Int> }

      // @Container(named: Mocked, mocks: .test)
      struct Fakes { let fake: Shelf<Int> }
      """
    try await Crossing(app: app).run(
      """
      let fakes = Fakes(fake: Shelf())
      check(Mocked(fakes).makeLibrary().books === fakes.fake)
      """)
  }

  @Test(arguments: ["[Database]", "[Database, Logged]"])
  func anInputKeepsADecoratedEagerBindingFromStarting(real: String) async throws {
    let app = """
      protocol Database {}
      struct Fake: Database {}
      @MainActor var connections = 0

      // @Injectable(as: Database, eager: true)
      @MainActor final class Postgres: Database { init() { connections += 1 } }

      // @Injectable(decorates: Database)
      final class Logged: Database { init(inner: any Database) {} }

      // @Container(named: Mocked, mocks: .test, real: \(real))
      struct Fakes { let database: any Database }
      """
    try await Crossing(app: app).run("check(Mocked(Fakes(database: Fake())).database is Fake && connections == 0)")
  }

  private static let session = """
    struct User { let name: String }

    // @Container
    enum Wiring {}

    // @Container(named: SessionContainer, parent: Container)
    struct Session { let user: User }

    // @Injectable(in: SessionContainer, lifetime: .transient)
    struct Profile { let user: User }

    // @Container(named: Mocked, mocks: .test)

    """

  @Test(arguments: ["guest: User", "user: User", "session: Session"])
  func anInputThatDisplacesAChildsGetsAWarning(input: String) async throws {
    let report = try await Crossing(app: Self.session + "struct Fakes { let \(input) }").report()
    #expect(report.contains("so 'MockedSessionContainer' ignores the value that it is made with [near-miss]"))
    #expect(!report.contains("error:"))
  }

  @Test func anInputThatReplacesAnotherBindingLeavesAChildsAlone() async throws {
    let app = """
      struct Fakes { let guest: User }

      // @Provides
      func makeGuest() -> User { User(name: "live") }
      """
    try await Crossing(app: Self.session + app).run(
      """
      let session = Mocked(Fakes(guest: User(name: "guest"))).makeSessionContainer(Session(user: User(name: "bob")))
      check(session.makeProfile().user.name == "bob" && session.guest.name == "guest")
      """)
  }
}
