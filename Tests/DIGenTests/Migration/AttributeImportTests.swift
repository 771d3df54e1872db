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

  @Test(arguments: [
    ("@Steps", "its body is made by '@Steps'"), ("@inlinable", "it is '@inlinable'"), ("dynamic", "it is 'dynamic'"),
    ("@available(swift 6.0)", "it is unavailable, or"), ("@available(*, unavailable)", "it is unavailable, or"),
  ])
  func aRegisteringFunctionsAttributeCounts(attribute: String, reason: String) {
    let code = "import Swinject\nlet c = Container()\n\(attribute) func wire() { c.register(Log.self) { _ in Log() } }"
    #expect(ImportedSources(code).has("left: " + reason))
  }

  @Test func aRequirementsBuilderCounts() {
    let code = """
      import Factory
      protocol Logging { @Cached var log: Factory<Log> { get } }
      extension Container: Logging { var log: Factory<Log> { self { Log() } } }
      """
    #expect(ImportedSources(code).has("left: its body is made by '@Cached'"))
  }

  @Test(arguments: ["App.Steps", "Steps<Log>", "Unscanned"])
  func aResultBuilderIsLeftHoweverItIsNamed(name: String) {
    let code = Self.container("@\(name) func makeCart() -> Cart { Cart(log: log) }")
    #expect(ImportedSources(code).has("left: its body is made by"))
  }
}
