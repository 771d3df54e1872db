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
