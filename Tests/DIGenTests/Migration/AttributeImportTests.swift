import Testing

/// An attribute that changes what a registration does can't be carried over.
struct AttributeImportTests {
  private static func container(_ member: String) -> String {
    "final class AppContainer {\nlazy var log = Log()\n\(member)\n}\n"
  }

  @Test(arguments: [
    container("func makePager(@Clamped size: Int) -> Pager { Pager(size: size) }"),
    "import Factory\nextension Container { var pager: ParameterFactory<Int, Pager> { self { (@Clamped size: Int) in Pager(size: size) } } }",
    "import Swinject\nlet c = Container()\nfunc wire() { c.register(Pager.self) { (r: Resolver, @Clamped size: Int) in Pager(size: size) } }",
  ])
  func aWrappedParameterIsLeft(code: String) {
    #expect(ImportedSources(code).has("left: one of its parameters has a property wrapper"))
  }

  @Test(arguments: ["App.Steps", "Steps<Log>", "Unscanned"])
  func aResultBuilderIsLeftHoweverItIsNamed(name: String) {
    let code = Self.container("@\(name) func makeCart() -> Cart { Cart(log: log) }")
    #expect(ImportedSources(code).has("left: its body is made by"))
  }
}
