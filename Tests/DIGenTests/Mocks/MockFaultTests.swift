import Testing

/// A mock compiles, or isn't written.
struct MockFaultTests {
  @Test func namesAndRestatedRequirementsDontClash() async throws {
    let library = "public protocol Job { var name: String { get } }"
    let source = """
      struct Backup: Job { let name = "backup" }
      // @Mock
      protocol Scheduler { associatedtype Job: Lib.Job; func next() -> Job? }
      protocol Step {}
      // @Mock
      protocol Runner { func run<Step: App.Step>(_ step: Step) -> Int }
      // @Mock
      protocol Wrapper { associatedtype Value; init(_ value: Value) }
      protocol Reader { func read<T: Hashable & Sendable>(_ kind: T.Type) -> T?; func put(_ number: Int) }
      protocol Cache { func read<Value>(_ kind: Value.Type) -> Value? where Value: Sendable, Value: Hashable; func put(_ number: inout Int) }
      // @Mock
      protocol Store: Reader, Cache {}
      // @Mock
      protocol Draft: NSObjectProtocol { func copy() -> Any; func isEqual(_ object: Any?) -> Bool; func perform(_ step: any Step) }
      // @Mock
      protocol Watcher { func spy(on name: String); var reporter: Wiring? { get }; func next(reporter: Int) -> any Step }
      """
    try await MockedApp(source: source, library: library).run(
      """
      check(SchedulerMock<Backup> { $0.next = { Backup() } }.next()?.name == "backup")
      _ = WrapperMock<Int>(1)
      check(StoreMock { $0.read = { _ in 1 } }.read(Int.self) == 1)
      check((DraftMock { $0.copy = { "twin" } } as any Draft).copy() as? String == "twin")
      let watcher = WatcherMock()
      watcher.spy(on: "a")
      check(watcher.spy.log == ["spy"])
      """)
  }

  @Test func aNonsendingRequirementTakesWhatIsNotSendable() async throws {
    let source = """
      nonisolated final class Draft {}
      // @Mock
      protocol Editor: Sendable { nonisolated(nonsending) func edit(_ draft: Draft) async -> Draft }
      """
    try await MockedApp(source: source).run(
      """
      let (editor, draft): (any Editor, Draft) = (EditorMock { $0.edit = { $0 } }, Draft())
      check(await editor.edit(draft) === draft)
      """)
  }

  @Test func aConformanceMayBeOnTheMainActor() async throws {
    let source = """
      struct Row: Hashable { let id: Int }
      struct Ranked<Item: Hashable> { var items: [Item] }
      // @Mock
      protocol Table: AnyObject {
        func select(_ rows: Set<Row>) async -> [Row: Int]
        func rank(_ rows: Ranked<Row>, limit: Int)
        var heights: [Row: Int] { get set }
        var chosen: Set<Row>? { get }
        var marked: Set<Row>? { get set }
        var all: Set<Row> { get }
        var ranking: Ranked<Row> { get }
      }
      """
    let main = """
      let table = TableMock { $0.all = [Row(id: 3)] }
      table.heights[Row(id: 1)] = 2
      table.stubs.select = { [$0.first!: 7] }
      check(await table.select([Row(id: 1)]) == [Row(id: 1): 7] && table.calls.select == [[Row(id: 1)]])
      check(table.heights == [Row(id: 1): 2] && table.chosen == nil && table.marked == nil && table.all.count == 1)
      check(try await table.spy.next(\\.select) == [Row(id: 1)])
      func edit(_ stubs: inout TableMock.Stubs) {
        stubs.chosen = []
        table.stubs.all = []
      }
      edit(&table.stubs)
      check(table.chosen == [] && table.all == [])
      """
    let program = try await MockedApp(source: source).program(main)
    try await program.run(flags: CompilerMode.swift6MainActor.flags)
    try await program.typecheck("Container.swift")
  }

  /// An app of Xcode 26 has the main actor as its default, and its test target doesn't. A package's module is the reverse.
  @Test(arguments: [true, false])
  func twoModulesMayDifferInTheirDefaultIsolation(isLibraryOnMainActor: Bool) async throws {
    let isolationCheck = isLibraryOnMainActor ? "MainActor.preconditionIsolated()" : ""
    let library = """
      public struct Row: Hashable { public let id: Int; public init(id: Int) { self.id = id } }
      public struct Note { public init(_ text: String, count: Int = 2, edit: @escaping () -> Void) { \(isolationCheck) } }
      public struct Blank { public init() { \(isolationCheck) } }
      public struct Choice { public init(rows: Set<Row>) {} }
      public struct Clock { public var now: () -> Int; public init(now: @escaping () -> Int) { self.now = now } }
      public struct Loader { public var load: (Int) async -> Int; public init(load: @escaping (Int) async -> Int) { self.load = load } }
      public nonisolated protocol Feed: Sendable { func latest() -> (Note, Blank, Choice) }
      public protocol Table: AnyObject { var picked: Set<Row> { get set }; func count(_ rows: Set<Row>) -> [Row: Int] }
      """
    let source =
      "// @Injectable(lifetime: .transient)\nstruct Screen { let feed: any Feed, table: any Table, clock: Clock, loader: Loader }"
    var program = try await MockedApp(source: source, options: "mocks: .preview, samples: [Note]", library: library)
      .program(
        """
        let screen = Mocked().makeScreen()
        await Task.detached { [feed = screen.feed] in _ = feed.latest() }.value
        screen.table.picked = [Row(id: 1)]
        check(screen.table.count(screen.table.picked).isEmpty && screen.clock.now() == 0)
        check(await LoaderMock { $0.load = { $0 + 1 } }.value.load(1) == 2 && TableMock().spy.log.isEmpty)
        _ = Note.sample(count: 3)
        """)
    let mainActor = ["-default-isolation", "MainActor"]
    program.flagsOfModules = isLibraryOnMainActor ? mainActor : []
    try await program.run(flags: isLibraryOnMainActor ? [] : mainActor)
  }

  @Test func genericHandlersAndMainActorIdentitiesCompileWithXcodesSettings() async throws {
    let source = """
      // @Mock
      protocol Bus: Any { func on<T: Sendable>(_ kind: T.Type, _ handle: @escaping @Sendable (T) async throws -> Void); func put(_mock: Int) }
      // @Mock
      @MainActor protocol Row: Hashable { var title: String { get } }
      """
    try await MockedApp(source: source).run("check(Set([RowMock(), RowMock()]).count == 2)")
  }

  @Test func anotherModulesAvailabilityMacroIsNotRepeated() async throws {
    let library = """
      @available(Kit 1.0, *) public struct Field { public init() {} }
      @available(Kit 1.0, *) public protocol Header {}
      public protocol Request { func field() -> Field; func header() -> any Header }
      """
    let source = "// @Injectable(lifetime: .transient)\nstruct Client { let request: any Request }"
    let output = try await MockedApp(source: source, library: library).program().folder.read("App/Container.swift")
    #expect(output.contains("class RequestMock") && !output.contains("Kit 1.0"))
  }

  @Test func pointersAreMarkedForStrictMemorySafety() async throws {
    let source = """
      struct Handle { var bytes: Int; init(start: UnsafeRawPointer?) { bytes = 0 } }
      // @Mock
      protocol Socket: AnyObject {
        func write(_ bytes: UnsafeRawBufferPointer, times: Int) async throws -> Int
        func close(_ handle: OpaquePointer)
        func open() -> OpaquePointer
        func read<Value>(_ body: (UnsafeRawBufferPointer) throws -> Value) rethrows -> Value
        var start: UnsafeRawPointer? { get }
        var end: UnsafeRawPointer? { get set }
        var handle: Handle { get }
        subscript(offset: Int) -> UnsafeRawPointer? { get set }
      }
      """
    let program = try await MockedApp(source: source).program()
    try await program.typecheck("Container.swift", in: [.swift6Upcoming], flags: ["-strict-memory-safety"])
    try await program.typecheck("Container.swift", in: [.xcode26])
  }

  @Test func whatCannotBeCalledHasNoBody() async throws {
    let source = """
      enum Nothing {}
      enum Flag {
        #if os(Windows)
          case hidden
        #endif
      }
      enum Mode {
        #if !os(Windows)
          case plain
        #endif
      }
      // @Mock
      protocol Files {
        associatedtype Failure = Never
        var nothing: Nothing { get set }
        var flag: Flag { get set }
        subscript(flag: Flag) -> Int { get set }
        func has(_ flag: Flag, at path: String) -> Bool
        func allows(_ mode: Mode) -> Bool
        func fail(_ failure: Failure, _ rest: (Nothing, Int)) async throws -> Int
        func all(_ flags: Flag..., first: Flag?)
        func crash() -> Never
        static func make(_ nothing: Nothing) -> Int
      }
      // @Mock
      struct Sink { var fail: (Never) -> Int; var flag: (Flag) -> Int }
      """
    try await MockedApp(source: source).run("check(FilesMock { $0.allows = { _ in true } }.allows(.plain))")
  }

  @Test func anOperatorMayComeFromAnotherModule() async throws {
    let source = "// @Mock\nprotocol Arrow { static func *** (left: Self, right: Self) -> Bool }"
    try await MockedApp(source: source, library: "infix operator ***").run("_ = ArrowMock()")
  }

  @Test func aDefaultOfSelfMayMeetItsConstraints() async throws {
    let source =
      "// @Mock\nprotocol Node: Hashable { associatedtype Next: Node & Equatable = Self; var next: Next? { get } }"
    try await MockedApp(source: source).run("check(NodeMock().next == nil)")
  }

  @Test func unusualParametersAreSpeltAsTheCompilerWants() async throws {
    let source = """
      struct Job { var work: nonisolated(nonsending) () async -> Void; var name = "" }
      protocol Sink { associatedtype Item; func put(_ item: Item) }
      // @Mock
      protocol Runner: Sink where Item == Void {
        func run(_ work: nonisolated(nonsending) @escaping @Sendable () async -> Void) -> Job
        associatedtype Failure: Error = Never
        var state: Item { get set }
        func all() throws(Failure) -> [Int]
        func move(to _: Int, _ to: Int, to _: String)
        func send(_ value: Void)
        @available(*, noasync) func write(_ count: Int)
      }
      // @Injectable(runtime: [work])
      struct Worker { init(work: nonisolated(nonsending) @escaping () async -> Void) {} }
      """
    try await MockedApp(source: source).run(
      """
      let runner = RunnerMock()
      func write() { runner.write(1) }
      func test() async throws {
        runner.stubs.write = { _ in }
        write()
        check(try await runner.spy.next(\\.write) == 1)
      }
      try await test()
      """)
  }

  @Test func anOptionalThatIsBeingFreedIsOnlyLogged() async throws {
    let source = """
      // @Mock
      nonisolated protocol Center: AnyObject { func remove<Observer>(_ observer: Observer) }
      nonisolated final class Watcher {
        let center: any Center
        init(center: any Center) { self.center = center }
        deinit { center.remove(Optional(self)) }
      }
      """
    try await MockedApp(source: source).run(
      """
      let center = CenterMock()
      _ = Watcher(center: center)
      center.remove(Optional(3))
      check(center.spy.log == ["remove", "remove"] && center.calls.remove.count == 1)
      """)
  }

  @Test func stubsThatWereCopiedInAnEditReplaceAllOthers() async throws {
    let source = "import Observation\n// @Mock\nprotocol Model: AnyObject, Observable { var count: Int { get set } }"
    try await MockedApp(source: source).run(
      """
      import Observation
      nonisolated(unsafe) var changes = 0
      var saved: ModelMock.Stubs?
      let model = ModelMock { saved = $0 }
      model.count = 5
      withObservationTracking { _ = model.count } onChange: { changes += 1 }
      if let saved { model.stubs = saved }
      check(model.count == 0 && changes == 1)
      """)
  }

  @Test func aContainerWithALockKeepsWhatRestsOnAnIsolatedConformance() async throws {
    let source = """
      struct Row: Hashable { let name: String }
      // @Provides
      func rows() -> Set<Row> { [Row(name: "first")] }
      // @Provides(lifetime: .transient)
      func counts(rows: Set<Row>) -> [Row: Int] { [:] }
      // @Provides
      func filter() -> (Set<Row>) -> Set<Row> { { $0 } }
      // @Injectable(isolation: .nonisolated)
      nonisolated struct Log: Sendable {}
      // @Container
      enum Live {}
      """
    try await MockedApp(source: source).run("check(Container().rows.count == 1)", alsoIn: [.swift6MainActor])
  }

  @Test func aCancelledWaitTakesNoCall() async throws {
    try await MockedApp(source: "// @Mock\nprotocol Feed: Sendable { func ping(_ count: Int) }").run(
      """
      let feed = FeedMock()
      let waiting = Task { try await feed.spy.next(\\.ping) }
      waiting.cancel()
      feed.ping(1)
      check(await (try? waiting.value) == nil)
      check(try await feed.spy.next(\\.ping) == 1)
      """)
  }

  @Test func aHiddenImportOfATestFrameworkStaysHidden() async throws {
    let source = "@_implementationOnly import Testing\n// @Mock\nprotocol Feed { func count() -> Int }"
    let program = try await MockedApp(source: source, options: "mocks: .test").program()
    let errors = try await program.diagnose().errors
    #expect(errors.contains("@_implementationOnly") && !errors.contains("inconsistently"), "\(errors)")
  }

  @Test(arguments: [
    ("protocol Odd { func read(_ count: borrowing Mutex<Int>) }", "it uses 'Mutex<Int>', which can't be stored"),
    (
      "protocol Odd { func close(_ file: consuming Descriptor) }",
      "'Descriptor', which isn't in the scanned sources and may be noncopyable"
    ),
    (
      "protocol Odd: NSObjectProtocol { func value(forKey key: String) -> Any? }",
      "whose own 'value(forKey:)' may be in the way"
    ),
    ("protocol Odd { associatedtype Copy: Door = Self }\nprotocol Door {}", "which doesn't conform to 'Door'"),
    (
      "protocol Odd: Box where Item: Hashable {}\nprotocol Box { associatedtype Item = Void }",
      "which doesn't conform to 'Hashable'"
    ),
    ("protocol Odd { var _mock: Int { get } }", "a mock needs the name '_mock'"),
    ("struct Odd { var count: Int }", "a struct needs stored properties that are all closures"),
    ("struct Odd { private var run: () -> Void }", "no visible initializer that takes all of its closures"),
  ])
  func whatCannotBeMockedGetsAReason(declaration: String, reason: String) async throws {
    let outcome = try await MockedApp(source: "// @Mock\n" + declaration).check()
    #expect(
      outcome.status == 0 && outcome.output.contains("Odd has no mock") && outcome.output.contains(reason), "\(outcome)"
    )
  }
}
