import Testing

@testable import DIGenCore

struct UnusualRegistrationTests {
  private static let types = """
    final class Log {}
    final class Cart { init(log: Log) {} }
    final class Pool<Item> { init(item: Item) {} }
    final class Pager { init(size: Int = 20, log: Log? = nil) {} }

    """

  private static func swinject(_ body: String) -> String {
    "import Swinject\nfunc wire(_ c: Container, size: Int) {\n\(body)\n}\n"
  }

  private static func factory(_ members: String, _ rest: String = "") -> String {
    "import Factory\nextension Container {\n\(members)\n}\n\(rest)\n"
  }

  private static let log = "c.register(Log.self) { _ in Log() }"
  private static let cart = "c.register(Cart.self) { r in Cart(log: r.resolve(Log.self)!) }"
  private static let logFactory = "var log: Factory<Log> { self { Log() }.cached }"

  /// A wiring, a part of its plan, and the types that get an annotation.
  private static let cases: [(String, String, [String])] = [
    (swinject("if size > 0 { \(log) }"), "left: it is in a branch or a loop", []),
    (swinject(log + "\n" + log), "left: it is registered at", []),
    (
      swinject(log + "\nlet child = Container(parent: c)\nchild" + cart.dropFirst() + ".inObjectScope(.container)"),
      "left: it is in a child container", ["Log"]
    ),
    (
      "import Swinject\nstruct Session: Assembly { func assemble(container c: Container) { \(log) } }\nlet child = Assembler([Session()], parent: root)\n",
      "left: it is in a child container", []
    ),
    (
      swinject(log + ".inObjectScope(.container)\nc.resetObjectScope(.container)"),
      "note: it is reset at Wiring.swift:4", ["Log"]
    ),
    (
      factory(logFactory, "func out() { Container.shared.manager.reset() }"), "note: it is reset at Wiring.swift:5",
      ["Log"]
    ),
    (swinject(log + "]"), "No registrations were read in Wiring.swift", []),
    (swinject(cart), "left: it resolves 'Log', which nothing registers", []),
    (swinject("c.register(Pager.self) { _ in Pager(size: size) }"), "left: it uses 'size' from the code around it", []),
    (swinject("c.register(Log.self, name: key) { _ in Log() }"), "left: its name isn't a string literal", []),
    (swinject("c.register(Pool.self) { _ in Pool(item: 1) }"), "left: its type is generic", []),
    (swinject("c.register(Pool<Int>.self) { _ in Pool(item: 1) }"), "provider: ", []),
    (swinject("c.register(Log.self, factory: makeLog)"), "left: its factory isn't a closure", []),
    (
      swinject("c.register(Pager.self) { _, n in Pager(size: n) }.inObjectScope(.container)"),
      "left: it keeps one instance", []
    ),
    (swinject(log + ".initCompleted { _, _ in }\n" + cart), "meanwhile: the new container asks the old one", ["Cart"]),
    (swinject(log + ".inObjectScope(.user)"), "note: it has the custom scope '.user'", ["Log"]),
    (swinject(log + "\nc.register(Pager.self) { _ in Pager() }"), "using: [log: default]", ["Log", "Pager"]),
    (swinject(log + "\nc.autoregister(Cart.self, initializer: Cart.init)"), "2 to annotate", ["Log", "Cart"]),
    (swinject("#if DEBUG\n\(log)\n#endif"), "provider: because it is under '#if'", []),
    (swinject("// \(log)\ntable.register(Log.self, forCellReuseIdentifier: \"\")"), "no container", []),
    (swinject(log + "\n_ = c.resolve(Log.self)"), "resolved at Wiring.swift:4: write services.makeLog()", ["Log"]),
    (
      swinject(
        log + "\n" + cart + "\nc.register(Int.self) { r in count(r.resolve(Cart.self)!, r.resolve(Log.self)!) }"),
      "note: one resolution of 'Int' shared one instance", ["Log", "Cart"]
    ),
    (
      factory("var log: Factory<Log> { self { Log() }.timeToLive(5) }"), "left: DIGen has nothing like 'timeToLive'", []
    ),
    (
      factory(logFactory, "func out() { Container.shared.log.reset() }"), "note: it is reset at Wiring.swift:5", ["Log"]
    ),
    (
      factory(
        logFactory + "\nvar cart: Factory<Cart> { self { Cart(log: self.log()) } }",
        "func swap() { Container.shared.log.register { Log() } }"),
      "left: 'register' replaces it at Wiring.swift:6, and others need it", ["Cart"]
    ),
    (
      factory(logFactory, "struct Row { @Injected(\\.log) var log }"),
      "injected at Wiring.swift:5: take a 'Log' in 'init'", ["Log"]
    ),
    (
      factory(
        logFactory + "\nprivate var own: Log { log() }\nvar cart: Factory<Cart> { self { .init(log: self.own) } }"),
      "2 to annotate", ["Log", "Cart"]
    ),
    (
      factory(logFactory + "\nvar own: Log { Log() }\nvar cart: Factory<Cart> { self { .init(log: self.own) } }"),
      "left: it uses 'self.own'", ["Log"]
    ),
    (
      "final class AppContainer {\n  lazy var log = Log()\n  lazy var cart = Cart(log: log)\n  func clear() { log = Log() }\n}\n",
      "left: it is assigned at Wiring.swift:4", ["Cart"]
    ),
  ]

  private func migrate(_ wiring: String) -> (plan: String, files: [String: String]) {
    var files = ["Types.swift": Self.types, "Wiring.swift": wiring]
    var modules: [ScannedModule] {
      [ScannedModule(name: nil, role: .main, files: files.map { SourceScanner.scan($0.value, path: $0.key) })]
    }
    let migration = Migration(
      modules, files: files.map { MigrationFile(bytes: Array($0.value.utf8), path: $0.key) }, extent: .code)
    for file in migration.changedFiles { files[file.path] = String(decoding: file.bytes, as: UTF8.self) }
    #expect(migration.changedFiles.isEmpty || Generator.check(modules) == [], "\(files)")
    return (migration.plan(isWritten: false), files)
  }

  @Test(arguments: cases)
  func isCarriedOverOrLeftWithItsReason(wiring: String, part: String, annotated: [String]) throws {
    let (plan, files) = migrate(wiring)
    #expect(plan.contains(part), "\(plan)")
    let types = SourceScanner.scan(try #require(files["Types.swift"]), path: "").types
    #expect(types.filter { !$0.header.annotations.isEmpty }.map(\.name) == annotated, "\(plan)")
  }

  @Test func aWiringWithAnyWordMissingLeavesNoError() {
    for wiring in [
      "class AppContainer {\n  lazy var log = Log()\n  func makeCart() -> Cart { Cart(log: log) }\n}\n",
      Self.swinject(Self.log + ".implements(Any.self)\n" + Self.cart),
      Self.factory(Self.logFactory + "\nvar cart: ParameterFactory<Log, Cart> { self { Cart(log: $0) } }"),
    ] {
      for token in SourceScanner.tokens(in: Array(wiring.utf8), path: "") {
        var bytes = Array(wiring.utf8)
        bytes.removeSubrange(token.range)
        _ = migrate(String(decoding: bytes, as: UTF8.self))
      }
    }
  }
}
