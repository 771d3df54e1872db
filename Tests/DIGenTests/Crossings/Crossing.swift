/// A small app in which several features meet, with a library called `Lib` if it has one.
struct Crossing {
  var app: String
  var library: String?

  private var modules: [SwiftProgram.Module] {
    library.map { [SwiftProgram.Module(name: "Lib", files: ["Lib.swift": $0])] } ?? []
  }

  private var imports: String { library == nil ? "" : "import Lib\n" }

  /// Generates its container with no diagnostic, and runs `main` against it.
  func run(_ main: String) async throws {
    try await program(main).run()
  }

  func program(_ main: String) async throws -> SwiftProgram {
    try await SwiftProgram.generating(
      from: ["App.swift": imports + app, "main.swift": imports + main], modules: modules)
  }

  /// What `digen check` reports.
  func report() async throws -> String {
    let folder = try SwiftProgram(files: ["App.swift": imports + app], modules: modules).folder
    return try await folder.digen(["check", "App"] + modules.map { "--module=\($0.name)=\($0.name)" }).errors
  }
}
