import Testing

/// `--part`, with which the build plugin keeps an edit from recompiling the whole container.
struct PartTests {
  private let parts = (1...3).map { "Part\($0).swift" }
  private var arguments: [String] {
    ["generate", "App", "--source-locations", "-o", "Main.swift"] + parts.flatMap { ["--part", $0] }
  }

  private func chain(of count: Int) -> [String: String] {
    var files = ["S0.swift": "// @Provides\nfunc s0() -> S0 { S0() }\nstruct S0 { let depth = 0 }\n"]
    for number in 1..<count {
      files["S\(number).swift"] = """
        // @Injectable(lifetime: .\(number.isMultiple(of: 4) ? "transient" : "shared"))
        struct S\(number) { let depth: Int; init(below: S\(number - 1)) { depth = below.depth + 1 } }

        """
    }
    return files.merging(["main.swift": "check(Container().s\(count - 1).depth == \(count - 1))\n"]) { $1 }
  }

  @Test(arguments: [4, 40])
  func theFilesMakeOneProgram(count: Int) async throws {
    var program = try SwiftProgram(files: chain(of: count))
    #expect(try await program.folder.digen(arguments).status == 0)
    for file in ["Main.swift"] + parts { try program.add(program.folder.read(file), as: file) }
    try await program.run()
  }

  @Test func movingAnAnnotationChangesOnePart() async throws {
    let folder = try SwiftProgram(files: chain(of: 40)).folder
    try await folder.digen(arguments)
    let before = try (["Main.swift"] + parts).map(folder.read)
    try folder.write("\n" + folder.read("App/S7.swift"), to: "App/S7.swift")
    try await folder.digen(arguments)
    let after = try (["Main.swift"] + parts).map(folder.read)
    #expect(before[0] == after[0] && zip(before, after).count { $0 != $1 } == 1)
  }

  @Test func anErrorInAPartIsAtTheUsersLine() async throws {
    let wrong = ["Wrong.swift": "protocol Missing {}\n// @Injectable(as: Missing)\nstruct Wrong {}\n"]
    var program = try SwiftProgram(files: chain(of: 40).merging(wrong) { $1 })
    try await program.folder.digen(arguments)
    for file in ["Main.swift"] + parts { try program.add(program.folder.read(file), as: file) }
    #expect(try await program.diagnose().errors.hasPrefix("App/Wrong.swift:2:"))
  }

  @Test(arguments: [["--part", "A.swift"], ["-o", "A.swift", "--part", "A.swift"]])
  func eachFileIsItsOwn(flags: [String]) async throws {
    #expect(try await TemporaryFolder(files: chain(of: 2)).digen(["generate"] + flags).status == 2)
  }
}
