import Testing

@testable import DIGenCore
@testable import DIGenReports

struct UnusedBindingTests {
  private static let clock = "// @Provides\nfunc clock() -> Clock { Clock() }\n"

  /// The titles of the bindings that are reported.
  private func unused(_ source: String) -> [String] {
    let module = ScannedModule(name: nil, role: .main, files: [SourceScanner.scan(source, path: "App.swift")])
    return UnusedBindings.check([module]) { _ in [Mentions(in: Array(source.utf8))] }
      .filter { $0.id == .unusedBinding }.map { String($0.message.split(separator: "'")[1]) }
  }

  @Test(arguments: [
    "let a = container.clock", #"let a = \Container.clock"#, #"let a = "\(container.`clock`)""#,
    "extension Container { func f() { if true {} }\nvar now: Int { clock.now } }",
    "protocol Needs { var clock: Clock { get } }",
    "// @Injectable(eager: true)\nstruct User { let later: () -> Clock }",
  ])
  func aMentionOrANeedIsAUse(use: String) { #expect(unused(Self.clock + use) == []) }

  @Test(arguments: [
    "", "// container.clock", #"let a = "container.clock""#, "let a = clock()", "let a = container.clockwork",
    "extension Container {}\nextension Other { var a: Int { clock } }", "protocol P {}\nlet a = clock",
  ])
  func otherWordsAreNot(words: String) { #expect(unused(Self.clock + words) == ["clock"]) }

  @Test func onlyTheTopOfAnUnusedTreeIsReported() {
    #expect(unused(ReportSample.library) == ["List", "Backup"])
    #expect(unused("// @Injectable\nclass Loop { init(next: @escaping () -> Loop) {} }") == ["Loop"])
    #expect(unused("// @Injectable(into: [Step])\nstruct First: Step {}\nprotocol Step {}") == ["[Step]"])
    #expect(unused("// @Container\nstruct Settings { let a: Int; let b: Int }\nlet c = container.a") == ["Settings.b"])
  }

  @Test func aFaultyDeclarationMayBeTheUser() {
    #expect(unused(Self.clock + "// @Injectable(lifetime: .odd)\nstruct User { let clock: Clock }") == [])
  }

  @Test func theCommandReadsFilesWithoutAnnotationsToo() async throws {
    let folder = try TemporaryFolder(files: ["A.swift": Self.clock])
    #expect(try await folder.digen("check").errors == "")
    let outcome = try await folder.digen("check", "--unused")
    #expect(outcome.status == 0 && outcome.errors.contains("[unused-binding]"))
    try folder.write("print(Container().clock)", to: "main.swift")
    #expect(try await folder.digen("check", "--unused").errors == "")
  }
}
