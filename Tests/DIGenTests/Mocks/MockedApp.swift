/// A small module with a mocking container called `Mocked`.
struct MockedApp {
  var source: String
  /// Those of the `@Container`, after its name.
  var options = "mocks: .preview"
  var library: String?

  private var crossing: Crossing {
    Crossing(
      app: "import Foundation\n\(source)\n// @Container(named: Mocked, \(options))\nenum Wiring {}\n", library: library)
  }

  func program(_ main: String = "") async throws -> SwiftProgram {
    try await crossing.program("import Foundation\n" + main)
  }

  /// Runs `main`, and compiles the output with Xcode 26's settings and in the other modes given.
  func run(_ main: String, alsoIn modes: [CompilerMode] = []) async throws {
    let program = try await program(main)
    try await program.run()
    try await program.typecheck("Container.swift", in: [.xcode26] + modes)
  }

  /// What `digen check` prints, and what it reports.
  func check() async throws -> Subprocess.Outcome {
    let folder = try TemporaryFolder(files: ["App/App.swift": crossing.app])
    return try await folder.digen("check", "App")
  }
}
