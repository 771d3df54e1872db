import Testing

/// `Scripts/check-migrations` runs such programs against the library itself.
struct FactoryImportTests {
  private static func wiring(_ members: String, _ rest: String = "") -> String {
    "import Factory\nextension Container: AutoRegistering {\n\(members)\n}\n\(rest)\n"
  }

  private static let log = "var log: Factory<Log> { self { Log() }.cached }"
  private static let cart = "\nvar cart: Factory<Cart> { self { Cart(log: self.log()) } }"
  private static let singleton = "\nvar pager: Factory<Pager> { self { Pager(log: nil) }.singleton }"

  @Test(arguments: [
    ImportCase(
      wiring(log + cart + "\nfunc autoRegister() { manager.defaultScope = .singleton }"),
      "// @Injectable\nfinal class Cart", ["Log", "Cart"]),
    ImportCase(
      wiring("var sink: Factory<Sink?> { self { nil } }\nfunc autoRegister() { sink.register { Log() } }"),
      "func provideSink() -> (any Sink)? {\n"),
    ImportCase(
      wiring(log + "\nprivate var own: Log { log() }\nvar cart: Factory<Cart> { self { .init(log: self.own) } }"),
      "2 to annotate", ["Log", "Cart"]),
    ImportCase(
      wiring("var own: Log { Log() }\nvar cart: Factory<Cart> { self { Cart(log: self.own) } }"),
      "func provideOldContainer() -> Container"),
    ImportCase(
      "import Factory\nfinal class Pay: SharedContainer {\nstatic var shared: Pay { session ?? Pay() }\n"
        + "let manager = ContainerManager()\n\(log)\n}",
      "self { ServicesBridge(self) }.cached", ["Log"]),
    ImportCase(wiring(log, "func out() { Container.shared.reset() }"), "self { ServicesBridge(self) }.cached", ["Log"]),
    ImportCase(
      wiring(log, "struct Row { @Injected(\\.log) var log }"), "resolved at Wiring.swift:5: take a 'Log' in 'init'",
      ["Log"]),
    ImportCase(wiring("var log: Factory<Log> { self { Log() }.onTest { Log() } }"), "profile: .test", ["Log"]),
    ImportCase(
      wiring(log, "final class Form { let log = Pager(); func clear() { log.reset(); self.log.reset() } }"), "0 left",
      ["Log"]),
  ])
  func carriesOver(_ importCase: ImportCase) { importCase.check() }

  @Test(
    arguments: [
      ("()", "", "extension Container: @retroactive AutoRegistering {}", true), ("()", "", "", false),
      ("()", "", "#if DEBUG\nextension Container: AutoRegistering {}\n#endif", false),
      ("(all: Bool)", "", "extension Container: AutoRegistering {}", false),
      ("()", "", "protocol AutoRegistering {}\nextension Container: AutoRegistering {}", false),
      ("()", "_ = log()", "extension Container: AutoRegistering {}", false),
      ("()", "", "extension Container: AutoRegistering { func out() { autoRegister() } }", false),
    ], ["log.register { Log() }", "manager.defaultScope = .cached"])
  func autoRegisterOnlyCountsIfItRunsOnceAndFirst(
    shape: (parameters: String, earlier: String, rest: String, counts: Bool), statement: String
  ) {
    let wiring = """
      import Factory
      extension Container {
        var log: Factory<Log> { self { Log() } }
        func autoRegister\(shape.parameters) {
          \(shape.earlier)
          \(statement)
        }
      }
      \(shape.rest)
      """
    #expect(ImportedSources(wiring).has(shape.counts ? " 0 left" : " 1 left"))
  }

  @Test(arguments: [
    ImportCase(
      wiring(log + cart, "#Preview { Container.shared.log.register { Log() } }"), "using: [log: oldLog]",
      ["Log", "Cart"]),
    ImportCase(
      wiring(log + cart), "forwardOnce(\"log\")", ["Log", "Cart"],
      others: ["Test.swift": "import Testing\nfunc setUp() { Container.shared.log.reset() }"]),
    ImportCase(
      wiring(log + cart, "func swap() { Container.shared.log.register { Log() } }"), "from the old container: oldLog",
      ["Cart"]),
  ])
  func keepsAskingTheOldContainer(_ importCase: ImportCase) { importCase.check() }

  @Test(arguments: [
    ImportCase(
      wiring("var log: Factory<Log> { self { Log() }.timeToLive(5) }"), "left: DIGen has nothing like 'timeToLive'"),
    ImportCase(wiring(log + "\nfunc signOut() { log.reset() }"), "left: it is reset at Wiring.swift:4"),
    ImportCase(
      wiring(log, "func out(_ c: Container) { c.manager.reset(scope: .cached) }"),
      "left: it may be reset at Wiring.swift:5"),
    ImportCase(
      wiring(log, "func keep() { let factory = Container.shared.log }"),
      "left: DIGen can't follow what is done with it at Wiring.swift:5"),
    ImportCase(
      wiring(log, "func trace() { Container.shared.manager.trace = true }"), "its container's manager at Wiring.swift:5"
    ),
    ImportCase(wiring(singleton, "func out() { Scope.singleton.reset() }"), "left: the singletons may be reset at"),
    ImportCase(
      wiring(log + cart + singleton, "let other = Container()"), "left: it outlasts the others", ["Log", "Cart"]),
    ImportCase(wiring("var log: Factory<Log?> { self { current }.cached }"), "left: Factory doesn't keep a nil"),
    ImportCase(
      wiring(
        "var log: Factory<Log> { self { Log() } }", "func f() { Container.shared.manager.defaultScope = .cached }"),
      "left: its container's default scope is changed at"),
  ])
  func leavesWithTheLine(_ importCase: ImportCase) { importCase.check() }

  @Test(arguments: [
    "final class Model { @InjectedContainer var all; func out() { all.reset() } }",
    "protocol Resetting { func reset() }\nextension Container: Resetting {}\nfunc out(_ any: any Resetting) { any.reset() }",
    "func out() { for each in all { each.reset(options: .all) } }",
    "final class Model { init(all: Container) {} }\nlet model = Model(all: .init())",
    "final class Model { init(_ all: Container) {} }\nlet model = Model(.init())",
    "func fresh() -> Container { .init() }", "let all: [Container] = [.init()]",
    "final class Model { var all: Container?; func out() { all = .init() } }",
    "extension Container { static func fresh() -> Self { Self() } }",
    "final class Model { let all: Container; init(given: Container?) { all = given ?? .init() } }",
    "typealias All = Container\ntypealias Every = All\nlet all = Every()",
    "typealias All = Container\nfunc run() { All.$shared.withValue(other) {} }",
    "var scenes: [String: Container] = [:]\nfunc open() { scenes[name] = .init() }",
    "var scenes = [Container.shared]\nfunc open() { scenes.append(.init()) }",
    "func scope(isNew: Bool) -> Container { isNew ? .init() : .shared }",
    "func scope() -> Container {\n#if os(Linux)\n.init()\n#else\n.shared\n#endif\n}",
    "protocol Fresh { init() }\nextension Container: Fresh {}\nfunc make<Made: Fresh>() -> Made { Made() }",
    "enum Route { case detail(Container) }\nfunc run() { open(.detail(.init())) }",
    "extension ManagedContainer where Self == Container { static var new: Self { .init() } }",
    "extension SharedContainer where Self == Container { static func new() -> Self { Self() } }",
    "extension SharedContainer { static func make(_ new: () -> Self) {} }\nfunc run() { Container.make { .init() } }",
    "func pick<Any1>(_ one: Any1, or other: Any1) {}\nfunc run() { pick(Container.shared, or: .init()) }",
    "let make: () -> Container = { .init() }", "let kind = Container.self\nlet all = kind.init()",
  ])
  func aResetOrAnotherContainerIsFoundWithoutTheTypesName(code: String) {
    #expect(ImportedSources(Self.wiring(Self.log, code)).has("self { ServicesBridge(self) }.cached"))
  }

  @Test(arguments: [
    "func show(all: Container, log: Log) -> Log { show(all: all, log: .init()); return .init() }",
    "func show(all: Container) {}\nlet pool: Pool<Log>? = .init()\nlet logs: [String: Log] = .init()",
    "struct Row { @Injected(\\Container.log) var log }\nfunc show() { print(view ?? .init()) }",
  ])
  func anotherTypesUnnamedInitializerMakesNoContainer(code: String) {
    #expect(ImportedSources(Self.wiring(Self.log, code)).has("static let shared = ServicesBridge()"))
  }

  @Test(arguments: [
    "model.$log.factory.reset()", "model.$log.resolve(reset: .all)", "model._log.resolve(reset: .scope)",
  ])
  func aWrapperMayResetItsFactory(statement: String) {
    let code = "final class Model { @Injected(\\.log) var log }\nfunc out(model: Model) { \(statement) }"
    ImportCase(Self.wiring(Self.log, code), "left: DIGen can't follow what is done with it at Wiring.swift:6").check()
  }

  @Test func theSingletonsScopeMayBeHeldUnderItsType() {
    let code = "func out(_ scope: Scope.Singleton = .singleton) { scope.reset() }"
    ImportCase(Self.wiring(Self.singleton, code), "left: the singletons may be reset at").check()
  }

  @Test func aTestsOwnContainerReachesItsOwnFactories() {
    let test = "import Testing\nimport Factory\nfunc test() { Container().log.register { Log() } }"
    let unique = "var log: Factory<Log> { self { Log() } }" + Self.cart
    #expect(ImportedSources(Self.wiring(unique), others: ["Test.swift": test]).has("ServicesBridge(self)"))
  }

  @Test func nothingIsCachedAnewIfADeinitMayAskDuringAReset() {
    let code = """
      final class Session {
        deinit { end() }
        func end() { _ = Container.shared.cart() }
      }
      func out() { Container.shared.reset() }
      """
    let sources = ImportedSources(Self.wiring(Self.log + Self.cart, code))
    #expect(sources.has("left: it is reset, or made anew, at") && !sources.has("ServicesBridge(self)"))
  }

  @Test func anAddedImportHasAnAccessLevelIfAnotherOfThatModuleHas() {
    let sources = ImportedSources(Self.wiring(Self.log), others: ["Clock.swift": "private import Foundation"])
    #expect(sources.has("internal import class Foundation.NSLock"))
  }

  @Test func noOldContainerAndNoTypeOfAnUnreadLibraryIsGuessed() {
    let sources = ImportedSources(
      """
      import Factory
      final class Tools: SharedContainer {
        static let shared = Tools()
        var log: Factory<Log> { self { Log() } }
      }
      final class Vault {
        static let shared = Vault()
      }
      """, others: ["More.swift": "import Resolver\nfunc setUp() { Resolver.register { Vault.shared } }"])
    #expect(sources.plan.contains("Resolver is imported in More.swift, but DIGen can't read it"))
    #expect(!sources.plan.contains(".shared"), "\(sources.plan)")
  }

  @Test(arguments: [
    "Container.shared.with { $0.journal { Log() } }", "Container.preview { all in all.journal { Log() } }",
    "both.forEach { $0.journal.stub(Log()) }", "both.forEach { one in drop(one.journal) }",
  ])
  func aClosuresParameterMayBeAContainer(statement: String) {
    let journal = "var journal: Factory<Log> { self { Log() } }"
    ImportCase(Self.wiring(journal, "func swap() { \(statement) }"), "at Wiring.swift:5").check()
  }

  @Test func anExtensionOfAWrapperMayResetItsFactory() {
    let code = "final class Model { @Injected(\\.log) var log; func out() { _log.renew() } }"
    ImportCase(Self.wiring(Self.log, code), "left: DIGen can't follow what is done with it at Wiring.swift:5").check()
  }

  private static func twoContainers(own: String, other: String) -> String {
    """
    import FactoryKit
    extension Container {
      \(own)
    }
    final class Other: SharedContainer {
      static let shared = Other()
      let manager = ContainerManager()
      \(other)
    }
    """
  }

  @Test func singletonsOfOneNameAndTypeAreLeft() {
    let log = "var log: Factory<Log> { self { Log() }.singleton }"
    ImportCase(Self.twoContainers(own: log, other: log), "0 to become providers, 2 left").check()
  }

  @Test(arguments: [
    ("func autoRegister() { setUp() }", true), ("init() { setUp() }", true), ("let reporter = Reporter()", true),
    ("func autoRegister() { manager.defaultScope = .cached }", false),
    ("var size: Factory<Int> { self { 1 } }\nfunc autoRegister() { size.register { pick() } }", false),
    ("var size: Factory<Int> { self { 1 } }\nfunc autoRegister() { size.register(factory: pick()) }", true),
  ])
  func aContainerWithCodeOfItsOwnIsStillAsked(setup: String, isAsked: Bool) {
    let cart = "var cart: Factory<Cart> { self { Cart(log: Other.shared.log()) } }"
    let log = "var log: Factory<Log> { self { Log() }.cached }"
    let sources = ImportedSources(Self.twoContainers(own: cart, other: setup + "\n" + log))
    #expect(sources.has("Other.shared.log()") == isAsked, "\(sources.files)")
  }

  @Test func noFactoryGoesThroughAnotherContainersComputedShared() {
    let code = Self.twoContainers(own: "var pager: Factory<Pager> { self { Pager() } }", other: Self.log)
      .replacing("static let shared = Other()", with: "static var shared: Other { current ?? Other() }")
    #expect(ImportedSources(code).has("it would reach DIGen's container through 'Other'"))
  }

  @Test(arguments: [
    (".graph", "var log: Factory<Log> { self { Log() }.graph }"),
    (".singleton", "var log: Factory<Log> { self { Log() } }"),
    (".singleton", "func make() -> Factory<Log> { self(key: \"log\") { Log() }.singleton }"),
  ])
  func aFactoryThatMayShareItsCacheEntryIsLeft(scope: String, other: String) {
    let code = Self.twoContainers(own: "var log: Factory<Log> { self { Log() }\(scope) }", other: other)
    #expect(ImportedSources(code).has("left: it may share its instance with its namesake"))
  }

  @Test(arguments: [
    "extension Container { var old: Factory<Log> { self(key: \"log\") { Log() }.cached } }",
    "enum Old { static var log: Factory<Log> { Factory(Container.shared) { Log() }.cached } }",
    "class Old { var log: Log { Factory<Log>(Container.shared) { Log() }.cached() } }",
    "class Old { var log: Pool<Log> { Factory<Pool<Log>>(Container.shared) { Pool(item: Log()) }() } }",
    "struct Old { let c: Container; var log: Log { c { Log() }.cached() } }",
    "typealias Wire = Factory<Log>\nenum Old { static var log: Wire { .init(Container.shared) { Log() }.cached } }",
  ])
  func aFactoryWhoseKeyIsUsedElsewhereIsLeft(other: String) {
    #expect(ImportedSources(Self.wiring(Self.log, other)).has("left: it may share its instance with its namesake"))
  }

  @Test func aKeyThatIsntALiteralMayBeAnyFactorys() {
    let code = Self.wiring(Self.log + "\nvar old: Factory<Log> { self(key: name) { Log() } }")
    #expect(ImportedSources(code).has("left: it may have the key that DIGen can't read"))
    #expect(ImportedSources(Self.wiring(Self.log, "func f() { lookUp(key: name) { 1 } }")).has(" 0 left"))
  }

  @Test(arguments: [
    ("Cart(log: self.log())", false), ("[unowned self] in Cart(log: log())", true), ("Cart(log: Log())", true),
  ])
  func aStoredClosureHoldsItsContainerAsBefore(body: String, isUnowned: Bool) {
    let cart = "\nvar cart: Factory<Cart> { self { Cart(log: self.log()) }.onPreview { \(body) } }"
    let sources = ImportedSources(Self.wiring(Self.log + cart, "let other = Container()"))
    #expect(sources.has(" 0 left") && sources.has("[unowned self]") == isUnowned, "\(sources)")
  }

  @Test func aLocalFunctionMayKeepAnUnownedSelf() {
    let cart =
      "\nvar cart: Factory<Cart> { self { [unowned self] in\nfunc load() -> Log { log() }\nreturn Cart(log: load()) } }"
    #expect(ImportedSources(Self.wiring(Self.log + cart)).has("left: code inside it may keep the unowned 'self'"))
  }

  @Test func anInnerClosureThatOmitsSelfIsLeft() {
    let screen = "\nvar screen: Factory<Screen> { self { [self] in Screen(log: { log() }) } }"
    #expect(ImportedSources(Self.wiring(Self.log + screen)).has("left: a closure inside it uses 'log' without 'self'"))
  }

  @Test func oneFactorysDecoratorLeavesOnlyThatFactory() {
    let pager = "\nvar pager: Factory<Pager> { self { Pager() }.decorator { _ in } }"
    #expect(ImportedSources(Self.wiring(Self.log + pager)).has("1 to annotate, 0 to become providers, 1 left"))
  }

  @Test func aContainerUnderIfIsLeft() {
    let code = Self.twoContainers(own: "", other: Self.log).replacing("final class", with: "#if DEBUG\nfinal class")
    #expect(ImportedSources(code + "\n#endif\n").has("left: its container is under '#if'"))
  }

  @Test func aSharedThatRunsCodeIsStillAsked() {
    let cart = "var cart: Factory<Cart> { self { Cart(log: Other.shared.log()) } }"
    let code = Self.twoContainers(own: cart, other: Self.log)
      .replacing("shared = Other()", with: "shared: Other = { setUp(); return Other() }()")
    #expect(ImportedSources(code).has("Other.shared.log()"))
  }

  @Test(arguments: [
    ("final class Other", "class Live: Other {}\nclass Other", "its container has a subclass"),
    ("final class Other:", "class Base {}\nfinal class Other: Base,", "its container has a superclass"),
    ("final class Other:", "final class Other<Mode>:", "its container is generic"),
    ("= ContainerManager()", "= makeManager()", "its container's manager may be shared or set up"),
    ("let manager = ContainerManager()", "var manager: ContainerManager { common }", "manager may be shared or set up"),
    ("SharedContainer {\n  static let shared = Other()", "ManagedContainer {", "its container has no 'shared'"),
    (
      "final class Other:",
      "protocol Feature {}\nextension Feature { func autoRegister() {} }\nfinal class Other: Feature,",
      "may get 'autoRegister()' from the protocol's extension"
    ),
    (
      "final class Other", "extension AutoRegistering { func autoRegister() {} }\nfinal class Other",
      "may get 'autoRegister()' from the protocol's extension"
    ),
    (
      "final class Other:",
      "protocol Feature {}\nextension Feature where Self: SharedContainer { func save() { manager.push() } }\nfinal class Other: Feature,",
      "its container's state is saved or restored"
    ),
    ("manager = ContainerManager()", "manager: ContainerManager = .init()", " 0 left"),
  ])
  func onlyAContainerOfTheUsualShapeIsCarriedOver(usual: String, written: String, plan: String) {
    let sources = ImportedSources(Self.twoContainers(own: "", other: Self.log).replacing(usual, with: written))
    #expect(sources.plan.contains(plan), "\(sources.plan)")
  }

  @Test func aResetWhileSomethingIsBuiltLeavesTheCachedOnes() {
    let factories = "var log: Factory<Log> { self { Log() }.cached }\nvar login: Factory<Login> { self { Login() } }"
    let login = "\nfinal class Login { init() { expire() } }\nfunc expire() { Container.shared.reset() }"
    #expect(ImportedSources(Self.twoContainers(own: factories, other: "") + login).has("left: it may be reset while"))
    let later = login.replacing("Container.shared.reset()", with: "Task { Container.shared.reset() }")
    #expect(ImportedSources(Self.twoContainers(own: factories, other: "") + later).has(", 0 left"))
  }

  @Test func aClosureThatIsRegisteredLaterMayAskAgain() {
    let factories = """
      var log: Factory<Log> { self { Log() }.graph }
      var cart: Factory<Cart> { self { Cart(log: self.log()) } }
      var shop: Factory<Shop?> { self { nil } }
      """
    let later = "\nfunc open(c: Container) { c.shop.register { Shop(cart: c.cart(), log: c.log()) } }"
    #expect(ImportedSources(Self.twoContainers(own: factories, other: "") + later).has("may ask for it twice"))
  }
}
