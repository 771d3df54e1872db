import Testing

/// `--project` reads a manifest without running it, and so may only trust a constant whose whole value it can see.
struct ManifestConstantTests {
  private func sources(given constants: String) async throws -> String {
    let target = #".executableTarget(name: "App", path: folder)"#
    let manifest = "\(constants)\nlet package = Package(name: \"Shop\", targets: [\(target)])\n"
    let folder = try TemporaryFolder(files: ["Package.swift": manifest, "A/Wrong.swift": "", "App/Right.swift": ""])
    return try await folder.digen("sources", "--project", ".").output
  }

  @Test(arguments: [
    "let folder =\n\"A\"\n+ \"pp\"", "let folder = \"A\" +\r\n\"pp\"", #"let folder = "App", other = "A""#,
  ])
  func aValueEndsWithItsStatement(constants: String) async throws {
    #expect(try await sources(given: constants).contains("Right.swift"))
  }

  @Test(arguments: [
    "let folder: String\nlet other = \"A\"\nfolder = chosen()", "let folder = \"A\"\nlists.map { folder in folder }",
    "let folder = \"A\"\nfor (folder, needs) in features {}", "let folder = \"A\"\nfunc app() { let folder = other }",
    "let folder = \"A\"\nlet make = { (folder: String) -> Target in made }",
  ])
  func aNameThatMayHaveAnotherValueIsUnknown(constants: String) async throws {
    #expect(try await !sources(given: constants).contains("Wrong.swift"))
  }
}
