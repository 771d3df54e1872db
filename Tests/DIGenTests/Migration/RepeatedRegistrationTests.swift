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
