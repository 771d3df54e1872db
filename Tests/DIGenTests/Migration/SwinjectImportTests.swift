import Testing

@testable import DIGenCore

/// `Scripts/check-migrations` runs such programs against the library itself.
struct SwinjectImportTests {
  private static func wiring(_ body: String, settings: String = "", rest: String = "") -> String {
    "import Swinject\nfunc wire(size: Int) -> Container {\nlet c = Container(\(settings))\n\(body)\nreturn c\n}\n\(rest)\n"
  }

  private static let log = "c.register(Log.self) { _ in Log() }"
  private static let sharedLog = log + ".inObjectScope(.container)"
  private static let cart = "\nc.register(Cart.self) { r in Cart(log: r.resolve(Log.self)!) }"
  private static let shop =
    "\nc.register(Shop.self) { r in Shop(cart: r.resolve(Cart.self)!, log: r.resolve(Log.self)) }"
  private static let assembly =
    "import Swinject\nstruct Core: Assembly { func assemble(container c: Container) { \(sharedLog) } }\n"

  @Test(arguments: [
    ImportCase(
      wiring(log + cart, settings: "defaultObjectScope: .container"), "// @Injectable\nfinal class Cart",
      ["Log", "Cart"]),
    ImportCase(wiring(log + "\nc.register(Pager.self) { _ in Pager() }"), "using: [log: default]", ["Log", "Pager"]),
    ImportCase(wiring(log + "\nc.autoregister(Cart.self, initializer: Cart.init)"), "2 to annotate", ["Log", "Cart"]),
    ImportCase(
      wiring(
        "c.register(Sub.self) { _ in Sub() }",
        rest: "class Base {}\nfinal class Sub: Base { convenience init(loud: Bool = true) { self.init() } }"),
      "provider: "),
    ImportCase(
      "import Swinject\nnonisolated struct Core: Assembly {\nfunc assemble(container c: Container) {\n"
        + "c.register(Log.self) { _ in print(1); return Log() }\n}\n}\nlet all = Assembler([Core()])\n",
      "nonisolated static func provideLog"),
    ImportCase(wiring("#if DEBUG\n\(log)\n#endif"), "provider: because it is under '#if'"),
    ImportCase(wiring("if #available(iOS 17, *) { \(log) }"), "@available(iOS 17, *)\nfunc provideLog()"),
    ImportCase(wiring("c.register(Pool<Int>.self) { _ in Pool(item: 1) }"), "provider: "),
    ImportCase(
      wiring(log + "\n_ = c.resolve(Log.self)"), "resolved at Wiring.swift:5: write services.makeLog()", ["Log"]),
    ImportCase(
      wiring(
        sharedLog
          + "\nc.register(Screen.self) { _ in Screen() }.initCompleted { r, made in made.log = r.resolve(Log.self) }"),
      "made.log = Optional(makeLog())", ["Log"]),
    ImportCase(
      wiring("c.register(Sink.self) { _ in Log() }.inObjectScope(.weak)"), "@Injectable(as: Sink, lifetime: .weak)",
      ["Log"]),
    ImportCase(
      wiring(
        sharedLog + "\nc.register(Cart.self) { r in Cart(log: r.get()) }",
        rest: "extension Resolver { func get<T>() -> T { resolve(T.self)! } }"), "2 to annotate", ["Log", "Cart"]),
    ImportCase(
      wiring(sharedLog + "\nc.register(Cart.self) { r in print(1); return Cart(log: r.resolve(Log.self)!) }"),
      "makeLog: () -> Log", ["Log"]),
    ImportCase(
      wiring("c.register(Int.self) { r in count(r) }", rest: "func count(_ r: Resolver) -> Int { 1 }"),
      "sees none of their needs: 1."),
    ImportCase(assembly + "let one = Assembler([Core()])\nlet other = Assembler([Core()])\n", "0 left", ["Log"]),
    ImportCase(wiring("// \(log)\ntable.register(Log.self, forCellReuseIdentifier: \"\")"), "no container"),
  ])
  func carriesOver(_ importCase: ImportCase) { importCase.check() }

  @Test(arguments: [
    ImportCase(wiring(log + cart + shop), "because one resolution may ask for it twice", ["Log", "Cart", "Shop"]),
    ImportCase(
      wiring("if size > 0 { \(sharedLog) }" + cart + shop), "-> Log? {\n    resolver.resolve(Log.self)\n}",
      ["Log", "Cart", "Shop"]),
    ImportCase(wiring(log + ".inObjectScope(.user)" + cart), "using: [log: oldLog]", ["Cart"]),
    ImportCase(
      wiring(log + cart + "\nc.autoregister(Pager.self, initializer: makePager)"),
      "because one resolution may ask for it twice", ["Log", "Cart"]),
    ImportCase(
      wiring(
        log + cart + "\nc.register(Pager.self) { _ in Pager(size: 1) }.initCompleted(complete)",
        rest: "func complete(_ r: Resolver, _ pager: Pager) { _ = r.resolve(Log.self) }"),
      "because one resolution may ask for it twice", ["Log", "Cart"]),
    ImportCase(wiring(log), "import func Foundation.pthread_self", ["Log"]),
    // Two threads may each be resolving through a child container of their own.
    ImportCase(wiring(log + ".inObjectScope(.user)" + cart), "AnyHashable(pthread_self())", ["Cart"]),
    ImportCase(
      wiring(log + cart + shop + "\n_ = c.resolve(Shop.self)"),
      "keep it for now, or those that need 'Log' may no longer share one", ["Log", "Cart", "Shop"]),
    ImportCase(
      wiring(
        "c.register(Log.self) { (_, level: Double) in Log() }\n"
          + "c.register(Pager.self) { r in Pager(log: r.resolve(Log.self, argument: 3)) }"),
      "resolve(Log.self, argument: 3)"),
    ImportCase(
      wiring(log + cart, rest: "final class Router { weak var log: Log? }"), "only its resolution may keep it alive",
      ["Log", "Cart"]),
    ImportCase(
      wiring(
        log + "\nc.register(Editor.self) { r in Editor(log: r.resolve(Log.self)!) }",
        rest: """
          @propertyWrapper struct Inject<T> { let wrappedValue: T = wire(size: 1).resolve(T.self)! }
          final class Editor { @Inject var other: Log; init(log: Log) {} }
          """), "because one resolution may ask for it twice", ["Log"]),
    ImportCase(
      wiring(
        sharedLog + "\nc.register(Cart.self) { r in Cart(log: r.get(Log.self)) }",
        rest:
          "extension Resolver {\nfunc get<T>(_ t: T.Type) -> T { resolve(t)! }\nfunc get(_: Log.Type) -> Log { Log() }\n}"
      ),
      "1 to become providers", ["Log"]),
    ImportCase(wiring(cart), "from the old container: oldLog", ["Cart"]),
    ImportCase(
      wiring(sharedLog + cart), "because it is registered again at AppTests/Mocks.swift:2", ["Log", "Cart"],
      others: ["AppTests/Mocks.swift": "import Swinject\nfunc mock(_ c: Container) { \(log) }"]),
    ImportCase(
      wiring(log, settings: "defaultObjectScope: .container"), "bridge.forwardOnce(resolver, \"log\")", ["Log"],
      others: ["AppTests/Setup.swift": "import Swinject\nlet plain = Container()"]),
  ])
  func keepsAskingTheOldContainer(_ importCase: ImportCase) { importCase.check() }

  @Test(arguments: [
    ImportCase(wiring(log + "\n" + log), "left: it is registered again at Wiring.swift:5"),
    ImportCase(wiring(sharedLog + "\nc.resetObjectScope(.container)"), "left: it is reset at Wiring.swift:5"),
    ImportCase(
      wiring(sharedLog + cart + ".inObjectScope(.container)\nc.resetObjectScope(.container, serviceType: Log.self)"),
      "1 left", ["Cart"]),
    ImportCase(wiring("for _ in 1...2 { \(sharedLog) }"), "left: it may be registered again"),
    ImportCase(
      assembly + "let all = Assembler([Core()])\nfunc signIn() { all.apply(assembly: Core()) }\n",
      "left: it may be registered again"),
    ImportCase(
      "import Swinject\nfunc wire(_ c: Container) { \(log) }", "left: DIGen can't tell its container's default scope"),
    ImportCase(
      wiring(log + "\nc.addBehavior(Sharing())"),
      "left: a 'Behavior', which may change any registration, is added at Wiring.swift:5"),
    ImportCase(
      wiring(log + "\nPlugins.install(into: c)"),
      "left: the container is given to 'install', which DIGen can't read, at Wiring.swift:5"),
    ImportCase(
      wiring(log + "\nc.applyProperties()"), "left: DIGen doesn't know what the container's 'applyProperties' does"),
    ImportCase(
      wiring(log, rest: "extension Container { func one<T>(_ t: T.Type, _ v: T) { register(t) { _ in v } } }"),
      "left: a type that DIGen can't tell is registered at Wiring.swift:7"),
    ImportCase(
      wiring(log + "\n#if DEBUG\n#else\n.inObjectScope(.container)\n#endif"),
      "left: some of its modifiers are under '#if'"),
    ImportCase(
      wiring("c.register(Pager.self) { _ in Pager(size: count()) }\nfunc count() -> Int { 1 }"),
      "left: it uses 'count' from the code around it"),
    ImportCase(
      wiring(sharedLog + "\nc = Container(parent: c)" + cart), "left: its container is 'c', which may not be the same"),
    ImportCase(
      wiring(
        "c.autoregister(Label.self, argument: DateFormatter.self, initializer: Label.init)",
        rest: "final class Label { init(formatter: Formatter) {} }"), "left: DIGen can't tell what its parameter"),
    ImportCase(
      wiring(
        "c.autoregister(Page.self, argument: User.self, initializer: Page.init)",
        rest: """
          protocol Named {}
          class User {}
          final class Admin: User, Named {}
          final class Page { init(user: User, owner: Named) {} }
          """), "left: DIGen can't tell what its parameter 'owner' gets"),
    ImportCase(
      wiring(
        "c.autoregister(Page.self, arguments: Admin.self, User.self, initializer: Page.init)",
        rest: """
          class User {}
          final class Admin: User {}
          final class Page { init(admin: Admin, user: User) {} }
          """), "left: DIGen can't tell what its parameter 'user' gets"),
    ImportCase(
      wiring(
        "c.register(Auth.self) { _ in Auth() }.initCompleted { r, a in a.api = r.resolve(API.self) }\n"
          + "c.register(API.self) { _ in API() }",
        rest: """
          enum DI { static func resolve<T>() -> T { all.resolve(T.self)! } }
          final class Auth { var api: API? }
          final class API { init(auth: Auth = DI.resolve()) {} }
          """), "left: it may be on a cycle"),
    ImportCase(
      wiring(
        "c.register(Log?.self) { _ in Log() }.inObjectScope(.user)\nc.autoregister(Page.self, initializer: Page.init)",
        rest: "final class Page { init(log: Log?) {} }"), "left: it needs an optional that is registered as one"),
    ImportCase(wiring("let entry = " + log), "left: its entry is kept"),
    ImportCase(wiring(log + "]"), "No registrations were read in Wiring.swift"),
    ImportCase(
      wiring(log), "left: anything may be done to it in Broken.swift",
      others: ["Broken.swift": "func f() { c.register("]),
    ImportCase(
      wiring("c.register(Pager.self) { _ in Pager(size: size) }"), "left: it uses 'size' from the code around it"),
    ImportCase(wiring("c.register(Log.self, name: key) { _ in Log() }"), "left: its name isn't a string literal"),
    ImportCase(wiring("c.register(Pool.self) { _ in Pool(item: 1) }"), "left: its type is generic"),
    ImportCase(wiring("c.register(Log.self, factory: makeLog)"), "left: its factory isn't a closure"),
    ImportCase(
      wiring("c.register(Pager.self) { _, n in Pager(size: n) }.inObjectScope(.container)"),
      "left: it keeps one instance"),
    ImportCase(
      wiring(log + ".initCompleted { _, made in print(made) }"),
      "left: its 'initCompleted' does more than set properties"),
    ImportCase(
      wiring("c.register(Screen.self) { _ in Screen() }.initCompleted { r, s in s.log = r.resolve(Screen.self)?.log }"),
      "left: it may be on a cycle"),
  ])
  func leavesWithTheLine(_ importCase: ImportCase) { importCase.check() }

  @Test func aSecondRunTakesWhatTheFirstHadToLeave() {
    let reset = "c.resetObjectScope(.container)"
    let first = ImportedSources(Self.wiring(Self.sharedLog + Self.cart + "\n" + reset))
    let mended = first.files.mapValues { $0.replacing(reset, with: "") }
    let second = ImportedSources("", others: mended)
    #expect(second.plan.hasPrefix("Swinject: 2 registrations, 1 forwarded already, 1 to annotate"), "\(second.plan)")
    #expect(second.files["Wiring.swift"]?.ranges(of: "final class ServicesBridge").count == 1)
  }

  @Test func aWiringWithAnyTokenMissingLeavesNoError() {
    for wiring in [
      "class AppContainer {\n  lazy var log = Log()\n  func makeCart() -> Cart { Cart(log: log) }\n}\n",
      Self.wiring(
        Self.sharedLog + ".implements(Sink.self)" + Self.cart + ".initCompleted { $1.a = $0.resolve(Log.self) }"),
      "import Factory\nextension Container {\nvar log: Factory<Log> { self { Log() }.cached }\n"
        + "var cart: ParameterFactory<Log, Cart> { self { Cart(log: $0) } }\nfunc autoRegister() { log.register { Log() } }\n}\n",
    ] {
      for token in SourceScanner.tokens(in: Array(wiring.utf8), path: "") {
        var bytes = Array(wiring.utf8)
        bytes.removeSubrange(token.range)
        _ = ImportedSources(String(decoding: bytes, as: UTF8.self))
      }
    }
  }

  @Test(arguments: [
    "protocol Flow { func fill() }\nextension Flow { func start() { fill() } }\nstruct Shopping: Flow { func fill() { BODY } }\n"
      + "func signIn() { Shopping().start() }\nfunc run() { signIn(); signIn() }",
    "class Flow { func start() { setup() }; func setup() {} }\nclass Shopping: Flow { override func setup() { BODY } }\n"
      + "func run() { Shopping().start(); Shopping().start() }",
    "class Flow { init() { BODY } }\nclass Gift: Flow {}\nfunc run() { _ = Flow(); _ = Gift() }",
    "class Flow { init() { BODY } }\nfunc other() -> Flow { .init() }\nfunc run() { _ = Flow(); _ = other() }",
    "struct Start { func callAsFunction() { BODY } }",
    "class Flow { init(done: () -> Void) { BODY } }\nfunc run() { _ = Flow {} }",
    "class Flow { init(user: Int) { BODY } }\nfunc run() { enter(.init(user: 1)) }",
    "class Flow { init() { BODY } }\ntypealias Other = Flow", "class Flow { init() { BODY } }\nlet all = [Flow.self]",
    "class Delegate { func application(_ app: Int, open url: Int) { BODY } }",
    "struct User: Assembly { func assemble(container c: Container) { BODY } }\n"
      + "struct Session { let all: [Assembly] }\nlet session = Session(all: [User()])",
  ])
  func codeMayRunTwiceWithoutItsNameBeingWrittenTwice(code: String) {
    let wiring = "import Swinject\nlet c = Container()\n" + code.replacing("BODY", with: Self.sharedLog)
    ImportCase(wiring, "left: it may be registered again").check()
  }

  @Test(arguments: [
    "extension Flow {}", "var current: Flow { flow }", "func current() -> Flow { flow }", "class Gift: Flow {}",
  ])
  func aTypeBeforeADeclarationsBodyMakesNoInstance(declaration: String) {
    let flow = "class Flow { init() { \(Self.sharedLog) } }\nlet flow = Flow()\n"
    #expect(!ImportedSources("import Swinject\nlet c = Container()\n" + flow + declaration).has("registered again"))
  }

  @Test(arguments: ["all~>", "DI[Log.self]", "DI()()"])
  func aRequestMayHideBehindAnOperatorOrASubscript(request: String) {
    let helper = """
      import SwinjectAutoregistration
      let all = wire(size: 1)
      struct DI {
        \(request.hasSuffix("]") ? "static subscript<T>(type: T.Type) -> T { all.resolve(type)! }" : "")
        \(request.hasSuffix(")") ? "func callAsFunction<T>() -> T { all.resolve(T.self)! }" : "")
      }
      final class Editor {
        let other: Log = \(request)
        init(log: Log) {}
      }
      """
    let editor = "\nc.register(Editor.self) { r in Editor(log: r.resolve(Log.self)!) }"
    ImportCase(Self.wiring(Self.log + editor, rest: helper), "one resolution may ask for it twice", ["Log"]).check()
  }

  @Test(arguments: [
    "func wire() { var c = Container()\nif isCached { c = Container(defaultObjectScope: .container) }\n\(log) }",
    """
    struct Core: Assembly { func assemble(container: Container) { let c = find()\n\(log) } }
    func find() -> Container { Container(defaultObjectScope: .container) }
    let assembler = Assembler([Core()])
    """,
    """
    struct Core: Assembly { func assemble(container c: Container) { \(log) } }
    let root = Assembler([], container: Container(defaultObjectScope: .container))
    func open(_ all: [Assembly]) -> Assembler { .init(all, parent: root) }
    let feature = open([Core()])
    """,
  ])
  func aContainerThatMayBeAnotherHasNoKnownDefaultScope(code: String) {
    ImportCase("import Swinject\n" + code, "left: DIGen can't tell its container's default scope").check()
  }

  @Test func aClosureThatIsAnArgumentMayAskWithinTheResolution() {
    let page =
      "\nc.register(Page.self) { (r, load: @escaping () -> Log) in Page(log: r.resolve(Log.self)!, load: load) }"
    let rest = """
      final class Page { init(log: Log, load: () -> Log) { _ = load() } }
      func show(c: Container) {
        let fetch = { c.resolve(Log.self)! }
        _ = c.resolve(Page.self, argument: fetch)
      }
      """
    #expect(ImportedSources(Self.wiring(Self.log + page, rest: rest)).has("one resolution may ask for it twice"))
  }

  @Test func aCapturedContainerIsHeldAsBefore() {
    let cart = "\nc.register(Cart.self) { [c] _ in Cart(log: c.resolve(Log.self)!) }"
    #expect(ImportedSources(Self.wiring(Self.log + cart)).has("[bridge = c.servicesBridge, c]"))
    let later = "\nc.register(Screen.self) { [unowned c] _ in Screen(log: { c.resolve(Log.self)! }) }"
    #expect(ImportedSources(Self.wiring(Self.log + later)).has("left: code inside it may keep the unowned 'c'"))
    let late = "\nc.register(Late.self) { [unowned c] _ in Late(log: c.resolve(Log.self)!) }"
    let type = "final class Late { init(log: @autoclosure @escaping () -> Log) {} }"
    #expect(ImportedSources(Self.wiring(Self.log + late, rest: type)).has("may keep the unowned 'c'"))
  }

  @Test(arguments: [
    ("unowned let d = c\n%", "isn't held strongly"), ("weak var d: Container! = c\n%", "isn't held strongly"),
    ("let d = c\nlet fill = { [unowned d] in\n%\n}", "isn't held strongly"), ("let d = c\n%", " 0 left"),
  ])
  func aContainerThatIsntHeldStronglyIsntGivenToAProvider(code: String, plan: String) {
    let screen = "d.register(Screen.self) { _ in Screen(log: { d.resolve(Log.self) }) }"
    let sources = ImportedSources(Self.wiring(code.replacing("%", with: screen)))
    #expect(sources.has(plan), "\(sources.plan)")
  }

  @Test func aBareResolveInTheContainersExtensionIsLeft() {
    let cart = "register(Cart.self) { [unowned self] _ in Cart(log: resolve(Log.self)!) }"
    let code = "import Swinject\nlet c = Container()\nextension Container { func wire() { \(cart) } }"
    #expect(ImportedSources(code).has("left: it calls the container's 'resolve' without 'self'"))
  }

  @Test func anInitWithOtherLabelsMakesNoAssembler() {
    let rest = "var all: [Assembler] = []\nlet rows: [Row] = [.init(title: 1)]"
    let wiring = Self.wiring(
      "return fill(c) }\nfunc fill(_ c: Container) -> Container {\n" + Self.log,
      settings: "defaultObjectScope: .container", rest: rest)
    #expect(!ImportedSources(wiring).has("can't tell its container's default scope"))
    #expect(ImportedSources(wiring.replacing("title: 1", with: "")).has("can't tell its container's default scope"))
  }

  @Test func aChildThatIsMadeWithoutItsTypesNameHasItsOwnDefaultScope() {
    let code = """
      import Swinject
      let app = Container(defaultObjectScope: .container)
      func fill(_ c: Container) { \(Self.log) }
      func open() { fill(.init(parent: app)) }
      """
    ImportCase(code, "left: DIGen can't tell its container's default scope").check()
  }

  @Test(arguments: [
    (
      "class Base { init(log: @autoclosure () -> Log) {} }\nfinal class User: Base {}",
      "User(log: r.resolve(Log.self)!)"
    ),
    ("final class User { init(pool: Pool<Int>) {} }", "User(pool: r.resolve(Pool.self)!)"),
  ])
  func aRequestStaysWhereDIGenCantTellWhenOrForWhatItIsMade(types: String, call: String) {
    let wiring = Self.wiring(Self.sharedLog + "\nc.register(User.self) { r in \(call) }", rest: types)
    ImportCase(wiring, "func provideUser(r: any Swinject.Resolver) -> User {\n    \(call)", ["Log"]).check()
  }

  @Test(arguments: [
    (
      "init(log: Log) { _ = Log.resolved }",
      "protocol Found {}\nextension Found { static var resolved: Self { all.resolve(Self.self)! } }"
    ),
    (
      "let helper: Helper\ninit(log: Log) { self.helper = .init() }",
      "struct Helper { let other = all.resolve(Log.self) }"
    ),
    ("init(log: Log) { _ = Aid() }", "typealias Aid = Helper\nstruct Helper { let other = all.resolve(Log.self) }"),
    (
      "init(log: Log) { center.post(ready) }",
      "func watch() { center.addObserver(ready) { _ in all.resolve(Log.self) } }"
    ),
    (
      "init(log: Log) { _ = env.find() }",
      "struct Env { var find: () -> Log? }\nfunc a() { use(Env(find: { all.resolve(Log.self) })) }"
    ),
    ("init(log: Log) { hooks[0]() }", "func setUp() { hooks.append { _ = all.resolve(Log.self) } }"),
    (
      "init(log: Log) { fire() }",
      "func on(_ body: @escaping () -> Void) {}\nfunc setUp() { on { _ = all.resolve(Log.self) } }"
    ),
    ("init(log: Log) { _ = Hooks.find() }", "func setUp() { Hooks.find = { all.resolve(Log.self) } }"),
    ("init(log: Log) { let _: Log = DI[] }", "enum DI { static subscript<T>() -> T { all.resolve(T.self)! } }"),
  ])
  func aRequestMayBeReachedIndirectly(members: String, helper: String) {
    let rest = "let all: Container = wire(size: 1)\nfinal class Editor {\n\(members)\n}\n\(helper)"
    let editor = "\nc.register(Editor.self) { r in Editor(log: r.resolve(Log.self)!) }"
    #expect(ImportedSources(Self.wiring(Self.log + editor, rest: rest)).has("one resolution may ask for it twice"))
  }

  @Test func anInheritedInitializerIsntTakenForOneWithoutParameters() {
    let types = "class Base { init(log: Log) {} }\nfinal class Model: Base {}"
    let wiring = Self.wiring("c.autoregister(Model.self, initializer: Model.init)", rest: types)
    ImportCase(wiring, "left: DIGen can't tell which initializer it calls").check()
  }

  @Test(arguments: [
    "var log: Log? { didSet { post() } }", "var log: Log? = nil { willSet { post() } }", "@Published var log: Log?",
  ])
  func aCompletionThatRunsAPropertysCodeIsLeft(property: String) {
    let editor = "c.register(Editor.self) { _ in Editor() }.initCompleted { $1.log = $0.resolve(Log.self) }"
    ImportCase(
      Self.wiring(editor, rest: "final class Editor { \(property) }"), "left: its 'initCompleted' runs the code"
    ).check()
  }

  @Test func aFactoryThatIsPassedByNameMayAskAgain() {
    let maker = "func makeShop(_ r: Resolver) -> Shop { Shop(cart: r.resolve(Cart.self)!, log: r.resolve(Log.self)) }"
    let wiring = Self.wiring(Self.log + Self.cart + "\nc.register(Shop.self, factory: makeShop)", rest: maker)
    #expect(ImportedSources(wiring).has("one resolution may ask for it twice"))
  }

  @Test func soMayWhatATestRegisters() {
    let others = ["AppTests/Mocks.swift": "import Swinject\nfunc mock(_ c: Container) {\(Self.shop)\n}"]
    #expect(
      ImportedSources(Self.wiring(Self.log + Self.cart), others: others).has("one resolution may ask for it twice"))
  }

  @Test(arguments: [
    (log + cart, "func watch(log: Log) { later { [weak log] in } }", "for the weak capture at"),
    (log + cart, "func watch(log: Log) { later { [self, unowned held = log] in } }", "for the weak capture at"),
    (log + ".inObjectScope(.weak)" + cart + shop, "", "all that keeps a weakly held instance"),
  ])
  func whatOnlyItsResolutionKeepsAliveIsStillAskedFor(body: String, rest: String, reason: String) {
    #expect(ImportedSources(Self.wiring(body, rest: rest)).has(reason))
  }

  private static let startingLog = "c.register(Log.self) { _ in Task { }; return Log() }"

  @Test(arguments: [
    "MainActor.assumeIsolated", "DispatchQueue.main.async", "DispatchQueue.main.asyncAfter(deadline: .now())",
  ])
  func aProviderKeepsTheActorOfTheClosureAroundIt(call: String) {
    #expect(ImportedSources(Self.wiring("\(call) { \(Self.startingLog) }")).has("@MainActor func provideLog"))
  }

  @Test(arguments: [
    "queue.async { BODY }", "DispatchQueue.main.async { queue.async { BODY } }", "Task.detached { BODY }",
    "background { BODY }", "background(job: { BODY })", "let job: @MainActor () -> Void = { BODY }\njob()",
    "let job: Job = { BODY }\njob()", "nonisolated func job() { BODY }\njob()",
  ])
  func aClosureWhoseTypeMayHaveAnActorLeavesIt(code: String) {
    let rest = "typealias Job = @Sendable () -> Void\nfunc background(job: Job) { job() }"
    let sources = ImportedSources(Self.wiring(code.replacing("BODY", with: Self.log), rest: rest))
    #expect(sources.has("left: only the compiler knows which actor the closure around it"), "\(sources.plan)")
  }

  @Test(arguments: ["lock.withLock { BODY }", "now { BODY }", "let job = { BODY }\njob()", "_ = { BODY }()"])
  func aPlainClosurePassesItsActorOn(code: String) {
    let wiring = Self.wiring(
      code.replacing("BODY", with: Self.startingLog), rest: "func now(job: () -> Void) { job() }")
    let sources = ImportedSources(wiring.replacing("func wire", with: "@MainActor func wire"))
    #expect(sources.has("@MainActor func provideLog"), "\(sources.plan)")
  }

  @Test(arguments: [
    ("#if os(iOS)\n@MainActor\n#endif\nfunc wire() { BODY }", "left: an attribute of the code around it"),
    ("#if os(iOS)\n@MainActor\n#endif\nstruct Root { func wire() { BODY } }", "left: an attribute of the code"),
    ("class Base { @MainActor func wire() {} }\nclass Root: Base { override func wire() { BODY } }", "it overrides"),
    (
      "@MainActor class Base { nonisolated func wire() {} }\nclass Root: Base { override func wire() { BODY } }",
      "it overrides"
    ),
    ("class Base { func wire() {} }\nclass Root: Base { override func wire() { BODY } }", "\nfunc provideLog"),
    (
      "@MainActor protocol Part { func wire() }\nclass Root { func wire() { BODY } }\nextension Root: Part {}",
      "a protocol"
    ),
    ("@MainActor protocol Part { nonisolated func wire() }\nclass Root: Part { func wire() { BODY } }", "a protocol"),
    (
      "protocol Part { @MainActor func wire() }\nclass Root: Part { func wire() {}\nfunc wire(all: Bool) { BODY } }",
      "a protocol"
    ),
    (
      "protocol Part { @MainActor func wire() }\nclass Root: Part { func wire() { BODY } }",
      "@MainActor func provideLog"
    ),
    ("struct Root { @Observed var count = 0\nfunc wire() { BODY } }", "static func provideLog"),
    ("private struct Root { @Observed var count = 0\nfunc wire() { BODY } }", "from its property wrappers"),
  ])
  func anActorThatIsntPlainIsKeptOrLeft(code: String, text: String) {
    let wiring = code.replacing("BODY", with: "let c = Container()\n" + Self.startingLog)
    let sources = ImportedSources("import Swinject\n" + wiring)
    #expect(sources.has(text), "\(sources.plan)")
  }

  @Test(arguments: [("async ", "left: only the compiler knows which actor its closure"), ("", "0 left")])
  func anAsyncClosureInAnInitialValueIsLeft(effect: String, text: String) {
    let wiring = """
      import Swinject
      final class Loader { init(work: @escaping () \(effect)-> Void) {} }
      @MainActor enum Root {
        static let all: Container = {
          let c = Container()
          c.register(Loader.self) { _ in Loader { print() } }
          return c
        }()
      }
      """
    #expect(ImportedSources(wiring).has(text))
  }

  @Test(arguments: [
    ("Self.size", "class Demo: Core {}", "its 'Self' may mean something else in the subclass at"),
    ("size", "class Demo: Core {}", "its 'size' may mean something else"),
    ("size", "func demo() { class Demo: Core {} }", "its 'size' may mean something else"),
    ("limit", "class Demo: Core {}", "0 left"),
    ("Self.size", "", "0 left"),
  ])
  func aSubclassMayGiveAStaticMemberAnotherValue(size: String, rest: String, text: String) {
    let wiring = """
      import Swinject
      let app = Container()
      class Core {
        class var size: Int { 1 }
        static let limit = 2
        class func wire(_ c: Container) { c.register(Pager.self) { _ in Pager(size: \(size)) } }
      }
      \(rest)
      """
    let sources = ImportedSources(wiring)
    #expect(sources.has(text), "\(sources.plan)")
  }

  @Test func theMainAttributeIsNoCallOfMain() {
    let app = "@main\nstruct App {\nstatic func main() { start() }\n}"
    let wiring = "import Swinject\nlet c = Container()\nfunc start() { \(Self.sharedLog) }\n" + app
    ImportCase(wiring, "0 left", ["Log"]).check()
  }

  @Test func aProviderKeepsTheActorOfTheEntryPoint() {
    let app = "import Swinject\n@main struct App { static func main() {\nlet c = Container()\n\(Self.startingLog)\n} }"
    #expect(ImportedSources(app).has("@MainActor func provideLog"))
  }

  @Test func aSendableClosureStaysOffTheActorAroundIt() {
    let body = "MainActor.assumeIsolated { c.register(Log.self) { @Sendable _ in print(); return Log() } }"
    let sources = ImportedSources(Self.wiring(body))
    #expect(sources.has("{ @Sendable [bridge = c.servicesBridge] resolver in"))
    #expect(sources.has("nonisolated func provideLog"))
  }

  @Test func anOptionalThatIsPassedAsAnyStaysOne() {
    let body = Self.sharedLog + "\nc.register(Tracker.self) { r in Tracker(sink: r.resolve(Log.self)) }"
    let sources = ImportedSources(Self.wiring(body, rest: "final class Tracker { init(sink: Any) {} }"))
    #expect(sources.has("Tracker(sink: Optional(log))"), "\(sources.files)")
  }

  @Test func aContainersDefaultScopeIsFoundBehindATypealias() {
    let wiring = """
      import Swinject
      typealias Box = Container
      let plain = Container()
      func wire() {
        let c = Box(defaultObjectScope: .container)
        \(Self.log)
      }
      """
    #expect(ImportedSources(wiring).has("// @Injectable\nfinal class Log"))
  }

  @Test func aTaskWhoseActorIsntWrittenIsLeft() {
    let reason = "left: only the compiler knows which actor"
    #expect(ImportedSources(Self.wiring("onMain { \(Self.startingLog) }")).has(reason))
    #expect(ImportedSources("final class AppContainer { lazy var log: Log = { Task {}; return Log() }() }").has(reason))
    #expect(
      ImportedSources("", others: ["main.swift": "import Swinject\nlet c = Container()\n" + Self.startingLog]).has(
        reason))
  }

  @Test(arguments: [
    ("func child(of root: Container) -> Container { root.synchronize() as! Container }", "a synchronized resolver"),
    (
      #"extension Resolver { func resolve(_ type: Log.Type) -> Log? { resolve(type, name: "main") } }"#,
      "'resolve' may mean"
    ),
  ])
  func whatOnlyLooksLikeSwinjectsOwnLeavesEverything(code: String, reason: String) {
    ImportCase(Self.wiring(Self.sharedLog + Self.cart, rest: code), "left: " + reason).check()
  }
}
