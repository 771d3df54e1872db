import Testing

struct MockTests {
  @Test func randomProtocolsGetMocksThatAnswerAndRecord() async throws {
    let protocols = try RandomProgramTests.seeds().map(RandomProtocol.init)
    let main = protocols.map { $0.scenario + "try await run\($0.name)()\n" }.joined()
    let program = try await SwiftProgram.generating(from: [
      "App.swift": RandomProtocol.support + protocols.map(\.source).joined(), "main.swift": main,
    ])
    let outcome = try await Subprocess.require([program.build()], in: program.folder)
    #expect(outcome.errors.isEmpty)
    try await program.typecheck("Container.swift", in: [.xcode26])
  }

  @Test func manyTasksShareAMockAndAWeakBinding() async throws {
    let source = """
      protocol Counter: AnyObject, Sendable {
        var last: Int { get set }
        func add(_ number: Int) async -> Int
      }
      // @Injectable(lifetime: .weak, runtime: [id], isolation: .nonisolated)
      final class Room: Sendable { init(id: Int, counter: any Counter) { counter.last = -1 } }
      // @Container(named: Mocked, isolation: .nonisolated, mocks: .test, real: [Room])
      enum Wiring {}
      """
    let main = """
      let app = Mocked()
      let rooms = await withTaskGroup(of: Room.self) { group in
        for task in 0..<64 {
          group.addTask {
            for round in 0..<100 {
              app.mocks.counter.stubs.add = { $0 + 1 }
              check(await app.counter.add(round) == round + 1)
              app.counter.last = task
            }
            return app.makeRoom(id: task % 2)
          }
        }
        var rooms: [Room] = []
        for await room in group { rooms.append(room) }
        return rooms
      }
      let calls = app.mocks.counter.calls
      check(calls.add.count == 6400 && calls.last.count == 6402 && Set(rooms.map(ObjectIdentifier.init)).count == 2)
      """
    let program = try await SwiftProgram.generating(from: ["App.swift": source, "main.swift": main])
    let outcome = try await Subprocess.run(
      [program.build(flags: ["-sanitize=thread"])], in: program.folder, environment: ["TSAN_OPTIONS": "halt_on_error=1"]
    )
    #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(outcome)")
  }

  @Test func withNoFrameworkAnUnstubbedCallIsWrittenOutAndMayStop() async throws {
    let source = """
      final class Receipt {}
      // @Mock
      protocol Till { var user: String? { get }; func count() throws -> Int; func total(of item: String, less: Int?) -> Int; func print() -> Receipt }
      // @Container(named: Mocked, mocks: .test)
      enum Wiring {}
      """
    let main = """
      let till = TillMock { $0.user = nil }
      check(till.user == nil && till.total(of: "tea", less: nil) == 0 && (try? till.count()) == nil)
      _ = till.print()
      """
    let program = try await SwiftProgram.generating(from: ["App.swift": source, "main.swift": main])
    let outcome = try await Subprocess.run(
      [program.build()], in: program.folder, environment: ["SWIFT_BACKTRACE": "enable=no"])
    let names = outcome.errors.split(separator: "\n").prefix(3).map { $0.prefix { $0 != " " } }
    #expect(names == ["TillMock.total(of:less:)", "TillMock.count()", "TillMock.print()"])
    let message =
      #"was called with ("tea", nil), but has no stub that gives its result. Set 'stubs.total'. "#
      + "To test an '@Injectable' type itself, call 'makeRealTYPE()' on the container. (App/main.swift:1)"
    #expect(outcome.errors.contains(message))
    #expect(outcome.status != 0 && outcome.errors.contains("give the container an input"))
  }

  @Test func reportsSayWhatIsMockedRealOrOutOfReach() async throws {
    let folder = try TemporaryFolder(files: [
      "App.swift": """
      protocol API {}
      // @Injectable(as: API)
      struct Server: API {}
      // @Injectable
      struct Keychain {}
      // @Injectable
      struct Cart { let api: any API }
      // @Injectable(lifetime: .transient)
      struct SignIn { let keychain: Keychain }
      // @Container
      enum Wiring {}
      // @Container(named: Mocked, mocks: .test, real: [Cart])
      enum TestWiring {}
      """
    ])
    let check = try await folder.digen("check")
    #expect(check.status == 0 && check.output.contains("mocked: api\n  real: cart\n"))
    #expect(
      check.output.contains(
        "makeSignIn. 'SignIn' needs 'Keychain', which is shared, and may be live. To use it, write 'real: [Cart, Keychain]'"
      ))
    #expect(try await folder.digen("why", "Server").output.contains("in Mocked: replaced by APIMock"))
    let drawing = try await folder.digen("graph", "--container", "Mocked", "--format", "mermaid").output
    #expect(
      drawing.contains("Cart --> APIMock") && drawing.contains("SignIn --> Keychain")
        && drawing.contains("out of reach"))
    #expect(!drawing.contains("Server"))
    #expect(try await folder.digen("graph", "--container", "Moked").status == 2)
  }

  @Test func awkwardProtocolsGetMocksThatCompile() async throws {
    let source = """
      typealias Value = any Sendable & Hashable
      typealias Field = Value
      // @Provides
      func token() -> Field { 1 }
      // @Mock
      protocol Record { func value(for field: Field?) -> [Value] }
      protocol Source { func watch<Observer: Sequence>(_ observer: Observer) -> Observer? where Observer.Element == Int }
      // @Mock
      protocol Subject: Source { associatedtype Observer; var observer: Observer { get } }
      // @Mock
      protocol Bag { associatedtype Item: Hashable; var items: Set<Item> { get set }; var _assigned: Int { get } }
      protocol Lock { func lock() }
      // @Mock
      protocol Owner: Lock { var lock: Int { get } }
      // @Mock
      @available(swift, deprecated: 5.6, message: "Use Record.")
      protocol Row { func count() -> Int }
      #if compiler(>=6)
        protocol Marker: Sendable {}
      #else
        protocol Marker {}
      #endif
      // @Mock
      protocol Job: Marker { func run() }
      // @Container
      enum Wiring {}
      // @Container(named: Mocked, mocks: .preview)
      enum TestWiring {}
      """
    let main = """
      check(Container().token as? Int == 1 && RecordMock().value(for: 1).isEmpty)
      JobMock().run()
      check(SubjectMock<String> { $0.watch = { $0 } }.watch([1]) == [1])
      """
    let program = try await SwiftProgram.generating(from: ["App.swift": source, "main.swift": main])
    try await program.run()
    #expect(try await program.folder.digen("check", "App").output.contains("'lock' is both a property and a method"))
  }

  @Test func anotherModuleCanUsePublicMocks() async throws {
    let support = """
      public struct Row: Hashable { public let id: Int }
      public struct Order { public let row: Row; public var note = "none" }
      // @Mock
      public struct Till { public var total: (Row) -> Int }
      // @Mock
      public protocol Table: AnyObject { func select(_ rows: Set<Row>) -> Order; var heights: [Row: Int] { get set } }
      // @Container(named: Mocked, access: .public, mocks: .preview, samples: [Order])
      public enum Wiring {}
      """
    let output = try await TemporaryFolder(files: ["Support.swift": support]).digen("generate").output
    let main = """
      import Support
      let (table, orders) = (TableMock(), Mocked.Replies([Order.sample(note: "first")]))
      table.stubs.select = { [orders] _ in try! orders.take() }
      check(table.select([]).note == "first" && table.spy.log == ["select"] && Mocked().mocks.spy.log.isEmpty)
      check(try await table.spy.next(\\.select).isEmpty && TillMock().value.total(Order.sample().row) == 0)
      """
    let module = SwiftProgram.Module(name: "Support", files: ["Support.swift": support, "Container.swift": output])
    try await SwiftProgram(files: ["main.swift": main], modules: [module]).run()
  }

  @Test func aModuleWithNoMockingContainerGetsNoMocks() async throws {
    let output = try await TemporaryFolder(files: ["App.swift": "// @Mock\nprotocol API {}\n"]).digen("generate")
    #expect(output.status == 0 && output.errors.isEmpty && !output.output.contains("Mock"))
  }
}
