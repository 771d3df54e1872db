import Testing

/// Other tests trust `SwiftProgram` to fail, so these see that it can.
struct SwiftProgramTests {
  @Test func runsAProgramWithItsModules() async throws {
    let program = try SwiftProgram(
      files: ["main.swift": "import Numbers\nprint(answer)\ncheck(CommandLine.arguments.count == 1)"],
      modules: [.init(name: "Numbers", files: ["Answer.swift": "package let answer = 42"])])
    let executable = try await program.build()
    #expect(try await Subprocess.require([executable], in: program.folder).output == "42\n")
    let stopped = try await Subprocess.run([executable, "extra"], in: program.folder)
    #expect(stopped.status != 0 && stopped.errors.contains("main.swift:3"))
  }

  @Test(arguments: [
    ("func unused() { let value = 1 }", "never used"),
    ("protocol P {}\nfunc bare(_ value: P) {}", "any P"),
    (
      "final class Box {}\n@MainActor func keep(_ box: Box) {}\nfunc race(_ box: Box) async { await keep(box) }",
      "data races"
    ),
  ])
  func typecheckingFindsWarningsAndRaces(source: String, message: String) async throws {
    try Subprocess.skipIfQuick()
    let program = try SwiftProgram(files: ["Checked.swift": source])
    let failure = await #expect(throws: Subprocess.Failure.self) {
      try await program.typecheck("Checked.swift", in: [.swift6Upcoming])
    }
    #expect(failure?.outcome.errors.contains(message) == true)
  }

  @Test func typecheckingJudgesOnlyTheNamedFile() async throws {
    let model = "import Observation\nprotocol P {}\n@Observable final class Model { var n = 0; init(_ value: P?) {} }"
    let program = try SwiftProgram(files: [
      "Checked.swift": "func make() -> Model { Model(nil) }", "Model.swift": model,
    ])
    try await program.typecheck("Checked.swift")
  }
}
