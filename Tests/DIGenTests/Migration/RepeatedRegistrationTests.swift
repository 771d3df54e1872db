import Testing

/// Swinject drops an instance when its type is registered again, so code that may register twice is left.
struct RepeatedRegistrationTests {
  private static let log = "c.register(Log.self) { _ in Log() }.inObjectScope(.container)"
  private static let assemble = "func assemble(container c: Container) { \(log) }"
  private static let head = "import Swinject\nlet c = Container()\nlet all = Assembler(container: c)\n"

  @Test(arguments: [
    ("enum Core: Assembly { case one; \(assemble) }", "all.apply(assembly: Core.one)"),
    (
      """
      struct Core: Assembly { \(assemble) }
      protocol Flow { var wires: Assembly { get } }
      extension Flow { func start() { all.apply(assembly: wires) } }
      struct Login: Flow { let wires: Assembly = Core() }
      let login = Login()
      """, "login.start()"
    ),
    (
      """
      protocol Module: Assembly { init() }
      extension Module { static func install() { all.apply(assembly: Self()) } }
      struct Core: Module { \(assemble) }
      """, "Core.install()"
    ),
  ])
  func anAssemblyIsLeftIfItIsAppliedTwice(declarations: String, call: String) {
    let code = Self.head + declarations + "\nfunc launch() {\n\(call)\n"
    #expect(ImportedSources(code + "}").has(" 0 left"))
    #expect(ImportedSources(code + call + "\n}").has("left: it may be registered again"))
  }

  @Test(arguments: ["Wires.init", "Wires.init(size:)"])
  func anInitializerAsAValueMayRunAgain(value: String) {
    let code = "final class Wires { init(size: Int) { \(Self.log) } }\nlet make = \(value)"
    #expect(ImportedSources(Self.head + code).has("left: it may be registered again"))
  }

  @Test(arguments: [
    ("let c = Container()\ninit() {", true), ("let c: Container\ninit() { c = Container()", true),
    ("init() { let c = Container()", true), ("let c: Container\ninit(c: Container = Container()) { self.c = c", false),
    ("let c: Container\ninit() { c = given ?? Container()", false),
    ("init() { let c = isNew ? root : Container()", false),
    ("var c = Container()\ninit() { c = root", false),
    ("let c: Container\ninit() { if isNew { c = Container() } else { c = root }", false),
    ("let own = Container()\ninit() {", false),
  ])
  func anObjectThatIsMadeTwiceNeedsAContainerThatIsAlwaysNew(start: String, isCarried: Bool) {
    let code = "final class Flow {\n\(start)\n\(Self.log)\n} }\nfunc launch() { _ = (Flow(), Flow()) }"
    #expect(ImportedSources(Self.head + code).has(isCarried ? " 0 left" : "left: it may be registered again"))
  }

  @Test func theReasonNamesTheCallThatMakesTheDifference() {
    let code = "func wire() { \(Self.log) }\nfunc run() {\nwire()\nwire()\n}\nfunc launch() { run() }"
    #expect(ImportedSources(Self.head + code).has("by the code at Wiring.swift:7"))
  }

  @Test func twoCasesOfASwitchMayFillDifferentContainers() {
    let cart = "c.register(Cart.self) { r in Cart(log: r.resolve(Log.self)!) }"
    let code = """
      import Swinject
      let root = Container(), child = Container(parent: root)
      func wire(_ c: Container, level: Int) {
        switch level {
        case 0: c.register(Log.self) { _ in Log() }
        default: \(cart)
        }
      }
      """
    #expect(ImportedSources(code).has("oldLog"))
    #expect(!ImportedSources(code.replacing("default: ", with: "")).has("oldLog"))
  }
}
