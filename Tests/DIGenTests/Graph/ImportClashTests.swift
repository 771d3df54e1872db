import Testing

/// Two modules that digen can't see each declare a `Channel`, and two files each mean another.
struct ImportClashTests {
  private func program(qualified: Bool) async throws -> SwiftProgram {
    let widths = ["Pipes": 1, "Sockets": 2]
    var files = ["main.swift": "check(Container().pipes.width == 1 && Container().sockets.width == 2)"]
    for name in widths.keys {
      let type = (qualified ? name + "." : "") + "Channel"
      files["Wire\(name).swift"] = "import \(name)\n// @Provides\nfunc make\(name)() -> \(type) { Channel() }\n"
    }
    let modules = widths.map { name, width in
      SwiftProgram.Module(
        name: name, files: ["\(name).swift": "public struct Channel { public let width = \(width); public init() {} }"])
    }
    var program = try SwiftProgram(files: files, modules: modules)
    try await program.add(program.folder.digen("generate", "App", "--source-locations").output, as: "Container.swift")
    return program
  }

  @Test func theCompilersErrorIsAtTheUsersLine() async throws {
    let errors = try await program(qualified: false).diagnose().errors.split(separator: "\n")
    #expect(errors.contains { $0.hasPrefix("App/WirePipes.swift:2:") && $0.contains("ambiguous") }, "\(errors)")
  }

  @Test func theModulesNameMendsIt() async throws {
    try await program(qualified: true).run()
  }
}
