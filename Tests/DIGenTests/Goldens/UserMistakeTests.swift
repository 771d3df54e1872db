import Testing

/// Mistakes in the code that uses a container, which only the compiler sees.
struct UserMistakeTests {
  private let source = "// @Injectable(runtime: [title])\nstruct Note { let title: String }\n"

  @Test func askingForATransientAsAPropertyNamesItsMethod() async throws {
    let program = try await SwiftProgram.generating(from: ["App.swift": source, "main.swift": "_ = Container().note"])
    #expect(try await program.diagnose().errors.contains("call makeNote(title:)"))
  }

  @Test func anExtensionMayUseTheHelpersNames() async throws {
    let main = """
      extension Container {
        var storage: Int { 1 }
        func start() -> Int { 2 }
      }
      check(Container().storage + Container().start() == 3 && Container().makeNote(title: "a").title == "a")
      """
    try await SwiftProgram.generating(from: ["App.swift": source, "main.swift": main]).run()
  }
}
