import Testing

/// What the command plugin is told of the targets that use the build plugin. A target that it isn't told of may use it.
struct PluginUserTests {
  private static let plugin = #".plugin(name: "DIGenPlugin", package: "DIGen")"#

  private func answer(targets: String, before: String = "", after: String = "", others: [String: String] = [:])
    async throws -> [String]
  {
    let manifest = "\(before)\nlet package = Package(name: \"Shop\", targets: [\(targets)])\n\(after)\n"
    let folder = try TemporaryFolder(files: others.merging(["Package.swift": manifest]) { $1 })
    return try await folder.digen("_plugin-users", "Package.swift").output.split(separator: "\n").map(String.init)
      .sorted()
  }

  @Test func whatIsWrittenOutIsKnown() async throws {
    let targets =
      #".executableTarget(name: "App", plugins: [digen]), .target(name: "Kit", plugins: ["Lint"]), .target(name: "Core")"#
    #expect(
      try await answer(targets: targets, before: "let digen = " + Self.plugin) == [
        "lacks Core", "lacks Kit", "uses App",
      ])
  }

  @Test(arguments: [
    #"[.plugin(name: chosen, package: "DIGen")]"#, #"plugins(for: "App")"#, #"isCI ? [] : [digen, "Lint"]"#,
  ])
  func computedPluginsAreUnknown(plugins: String) async throws {
    #expect(try await answer(targets: #".executableTarget(name: "App", plugins: \#(plugins))"#) == [])
  }

  @Test func soIsATargetThatOtherCodeMayDeclareOrChange() async throws {
    let helper = "func app(_ name: String) -> Target { .executableTarget(name: name, plugins: [\(Self.plugin)]) }"
    #expect(try await answer(targets: #"app("App"), .target(name: "App")"#, before: helper) == [])
    let app = #".executableTarget(name: "App")"#
    #expect(try await answer(targets: app, after: "for target in package.targets { target.plugins = all }") == [])
    #expect(try await answer(targets: app, others: ["Package@swift-6.swift": ""]) == [])
  }
}
