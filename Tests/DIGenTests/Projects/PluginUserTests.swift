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
    #"isCI ? [] : lint + ["DIGenPlugin"]"#,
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

  @Test(arguments: [
    "let chosen: [Target.PluginUsage]\nlet none: [Target.PluginUsage] = []\nchosen = [digen]",
    "let chosen: [Target.PluginUsage] = []\n  + extra()", "let chosen: [Target.PluginUsage] = [] +\n  extra()",
    "let chosen = isCI\n  ? []\n  : [digen]", "let chosen = []\nlet made = lists.map { chosen in chosen }",
    "let chosen = []\nfunc app() { let chosen = [digen] }",
  ])
  func aConstantIsOnlyReadIfAllOfItsValueIs(declaration: String) async throws {
    #expect(try await answer(targets: #".executableTarget(name: "App", plugins: chosen)"#, before: declaration) == [])
  }

  @Test(arguments: ["\n", "\r\n"])
  func aConstantMayGoOnInTheNextLine(lineBreak: String) async throws {
    let constants = ["let name =", #""A""#, #"+ "pp", other = "Kit""#, #"let chosen = ["Lint"]"#, "+ [\(Self.plugin)]"]
    let app = ".executableTarget(name: name, plugins: chosen)"
    #expect(try await answer(targets: app, before: constants.joined(separator: lineBreak)) == ["uses App"])
  }

  @Test(arguments: [
    (#".executableTarget(name: "App").injected()"#, ""),
    (#"injected(.executableTarget(name: "App"))"#, "extension Target { func inject() { plugins = [digen] } }"),
    (#".target(name: "App", kind: .app)"#, "extension Target { static func target() { .init(plugins: [digen]) } }"),
    (#"copy(.executableTarget(name: "App"))"#, "func copy(_ old: Target) { .target(name: old.name, plugins: all) }"),
  ])
  func aHelperMayAddThePlugin(target: String, helper: String) async throws {
    #expect(try await answer(targets: target, before: helper) == [])
  }

  @Test func aComputedEntryHidesNoneThatIsWrittenOut() async throws {
    let app = ".executableTarget(name: \"App\", plugins: lint + [\(Self.plugin)])"
    #expect(try await answer(targets: app, before: #"let lint = isCI ? [] : ["Lint"]"#) == ["uses App"])
  }

  @Test func whatAVersionedManifestSaysTooIsKnown() async throws {
    let app = ".executableTarget(name: \"App\", plugins: [\(Self.plugin)])"
    let others = ["Package@swift-6.swift": "let targets = [\(app)]"]
    #expect(try await answer(targets: app + #", .target(name: "Kit")"#, others: others) == ["uses App"])
  }
}
