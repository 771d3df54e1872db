import Testing

struct ModuleDrawingTests {
  @Test func countsTheArrowsBetweenModules() async throws {
    let folder = try TemporaryFolder(files: [
      "Core/Core.swift":
        "// @Injectable\npublic struct Log { public init() {} }\n// @Injectable\npublic struct API { public init(log: Log) {} }\n",
      "Shop/Shop.swift": "import Core\n// @Injectable\npublic struct Cart { public init(api: API, log: Log) {} }\n",
      "App/App.swift": "import Shop\n// @Injectable\nstruct Screen { let cart: () -> Cart }\n",
    ])
    let command = ["graph", "App", "--module", "Core=Core", "--module", "Shop=Shop", "--modules", "--format"]
    #expect(
      try await folder.digen(command + ["mermaid"]).output == """
        %% Drawn by digen.
        flowchart TD
          module0["main module<br><small>1 binding</small>"]
          module1["Core<br><small>2 bindings</small>"]
          module2["Shop<br><small>1 binding</small>"]
          module0 -.->|"1"| module2
          module2 -->|"2"| module1

        """)
    #expect(try await folder.digen(command + ["dot"]).output.contains("\"module2\" -> \"module1\" [label=<2>]"))
    #expect(try await folder.digen(command + ["json"]).status == 2)
  }
}
