import Testing

/// What the plan says to write in the place of a request to the old container.
struct CallSiteAdviceTests {
  @Test(arguments: [
    ("_ = c.resolve(Log.self)!", "write services.log\n"),
    ("if let log = c.resolve(Log.self) { print(log) }", "write services.log, but only if this never gives nil"),
    ("_ = current().resolve(Log.self)!", "but hold its container in a constant first"),
    ("_ = c.resolve(Lazy<Log>.self)!", "keep it for now, since it isn't a plain request"),
    ("let child = Container(parent: c)\n_ = child.resolve(Log.self)!", "keep it for now, since it may ask a child"),
    ("let child = Container(parent: c)\n_ = c.resolve(Log.self)!", "write services.log\n"),
    ("#Preview { c.register(Log.self) { _ in Log() } }\n_ = c.resolve(Log.self)!", "keep it for now, as the note says"),
  ])
  func forSwinject(code: String, advice: String) {
    let wiring = "import Swinject\nlet c = Container()\nc.register(Log.self) { _ in Log() }.inObjectScope(.container)\n"
    let plan = ImportedSources("", others: ["main.swift": wiring + code]).plan
    #expect(plan.contains(advice), "\(plan)")
  }

  @Test(arguments: [
    ("func show() { print(Container.shared.log()) }", "write services().log\n"),
    (#"@Injected(\.log) var log"#, "take a 'Log' in 'init' from the binding 'log'\n"),
    (#"@FactoryKit.DynamicInjected(\.log) var log"#, "call it on each use"),
    (#"@DynamicInjected<Log>(\.log) var log"#, "call it on each use"),
    (#"typealias Fresh = DynamicInjected; @Fresh(\.log) var log"#, "call it on each use"),
    (#"struct Injected {}; @Injected(\.log) var log"#, "keep it for now"),
    (#"@Injected(\.log) var log; func renew() { $log.resolve() }"#, "keep it for now"),
    (#"@Injected(\.log) static var log"#, "keep it for now"),
    (#"func show() { @Injected(\.log) var log }"#, "keep it for now"),
    (#"struct Cell { @LazyInjected(\.log) var log }"#, "keep it for now"),
    (
      #"@LazyInjected(\.log) var log"#,
      "take a '() -> Log' in 'init' from the binding 'log', and call it in a 'lazy var'"
    ),
    (#"@WeakLazyInjected(\.log) var log"#, "keep the result weakly"),
    (#"@DynamicInjected(\.log) var log"#, "call it on each use"),
    (#"@InjectedObject(\.log) var log"#, "only once for the view"),
    (#"@OwnInjected(\.log) var log"#, "keep it for now, since it isn't a plain request"),
  ])
  func forFactory(member: String, advice: String) {
    let wiring = "import Factory\nextension Container {\nvar log: Factory<Log> { self { Log() }.cached }\n}\n"
    let plan = ImportedSources(wiring + "class Row { \(member) }\n").plan
    #expect(plan.contains(advice), "\(plan)")
  }

  @Test(arguments: [
    ("Config.load()", "keep it for now, since its container runs code"),
    ("log().start()", "keep it for now, since its container runs code"),
    ("manager.defaultScope = .cached", "Wiring.swift:6: write services().log"),
  ])
  func aFirstRequestMayRunAutoRegister(statement: String, advice: String) {
    let members = "var log: Factory<Log> { self { Log() }.cached }\nfunc autoRegister() { \(statement) }"
    let wiring =
      "import Factory\nextension Container: AutoRegistering {\n\(members)\n}\nfunc show() { print(Container.shared.log()) }"
    let plan = ImportedSources(wiring).plan
    #expect(plan.contains(advice), "\(plan)")
  }

  @Test(arguments: [
    (
      "import Factory\nextension Container { var log: Factory<Log> { self { Log() } } }\n_ = Container.shared.log()",
      true
    ),
    (
      "import Swinject\nlet c = Container()\nc.register(Log.self) { _ in Log() }\n_ = c.synchronize().resolve(Log.self)",
      true
    ),
    ("import Swinject\nlet c = Container()\nc.register(Log.self) { _ in Log() }\n_ = c.resolve(Log.self)", false),
  ])
  func aContainerThatLocksGetsAWarning(wiring: String, mayHang: Bool) {
    #expect(ImportedSources("", others: ["main.swift": wiring]).plan.contains("or they may hang") == mayHang)
  }

  @Test(arguments: ["func signOut() { Container.shared.reset() }", "let window = Container()"])
  func aWrapperIsKeptWhereItsContainerMayChange(change: String) {
    let wiring = """
      import Factory
      extension Container { var log: Factory<Log> { self { Log() }.cached } }
      class Row { @LazyInjected(\\.log) var log }
      func show() { print(Container.shared.log()) }
      \(change)
      """
    let plan = ImportedSources(wiring).plan
    #expect(
      plan.contains(":3: keep it for now, since its container is reset") && plan.contains(":4: write "), "\(plan)")
  }

  @Test func theAdviceNamesTheContainerThatHasDIGens() {
    let wiring = """
      import Factory
      final class Pay: SharedContainer {
        static let shared = Pay()
        let manager = ContainerManager()
        var log: Factory<Log> { self { Log() } }
      }
      extension Container { var log: Factory<Screen> { self { Screen() } } }
      func show() { print(Container.shared.log()) }
      struct Row { @Injected(\\.log) var log }
      """
    let plan = ImportedSources(wiring).plan
    #expect(plan.contains("Wiring.swift:8: write Pay.shared.services().makeLogScreen()"), "\(plan)")
    #expect(plan.contains("take a 'Screen'") && !plan.contains("take a 'Log'"), "\(plan)")
    let withSetup = ImportedSources(wiring.replacing("= Pay()", with: "= Pay(); init() { start() }")).plan
    #expect(withSetup.contains("write ServicesBridge.shared.services().makeLogScreen()"), "\(withSetup)")
  }

  @Test func afterWriteNoCallSiteCanMove() async throws {
    let folder = try TemporaryFolder()
    let wiring = "import Swinject\nfinal class Log {}\nlet c = Container()\nc.register(Log.self) { _ in Log() }\n"
    try folder.write(wiring + "_ = c.resolve(Log.self)!\n", to: "main.swift")
    let plan = try await folder.digen("migrate", ".", "--write").output
    #expect(plan.contains("keep it for now, since only --patch connects the two containers"), "\(plan)")
  }
}
