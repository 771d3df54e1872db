import Testing

private typealias S = ProjectSketch

struct ModuleSearchTests {
  private static let kit = "--external-module=Kit=Kit.swift"

  /// An app and a framework called Kit, in one project.
  private func folder(
    app: String = "import Kit", appFiles: [String] = ["app.swift"], settings: String = "", more: String = "",
    files: [String: String] = [:]
  ) throws -> TemporaryFolder {
    let project = S.project(
      targets: "app, kit", S.group("app.swift, kit.swift, pack"), S.file("app.swift", "App.swift"),
      S.file("kit.swift", "Kit.swift"), S.file("pack", "Pack"), "product = {productName = Tools;};",
      S.target(files: appFiles, settings: settings, more: more),
      S.target("kit", name: "Kit", type: "framework", files: ["kit.swift"], settings: settings))
    let usual = ["App.xcodeproj/project.pbxproj": project, "App.swift": app, "Kit.swift": ""]
    return try TemporaryFolder(files: usual.merging(files) { $1 })
  }

  @Test func aModulesNameMayBeOnTheLineAfterItsImport() async throws {
    #expect(try await folder(app: "import\r\n  Kit").sources().lines == ["App.swift", Self.kit])
  }

  @Test(arguments: [("// @Injectable\nstruct Log {}", true), ("struct Log {}", false)])
  func aFileOfTwoModulesIsListedOnce(source: String, isWarnedOf: Bool) async throws {
    let found = try await folder(appFiles: ["app.swift", "kit.swift"], files: ["Kit.swift": source]).sources()
    #expect(found.lines == ["App.swift", Self.kit])
    #expect(found.errors.contains("'Kit' and 'App' both have this annotated file") == isWarnedOf)
  }

  @Test func aLinkedProductBeatsAFrameworkWhateverItsName() async throws {
    let manifest =
      #"let p = Package(products: [.library(name: "Tools", targets: ["Kit"])], targets: [.target(name: "Kit")])"#
    let files = ["Pack/Package.swift": manifest, "Pack/Sources/Kit/K.swift": ""]
    let found = try await folder(more: "packageProductDependencies = (product);", files: files).sources()
    #expect(found.lines == ["App.swift", "--external-module=Kit=Pack/Sources/Kit/K.swift"])
  }

  @Test(arguments: [
    (#""Kit""#, "Own"), (#"{"kind": "remoteTarget", "project": "Sub.xcodeproj", "target": "Kit"}"#, "Sub"),
    (#"{"kind": "package", "product-name": "Kit"}"#, "Pack/Sources/Kit"),
  ])
  func theDependencyDecidesAmongModulesOfOneName(dependency: String, folder: String) async throws {
    let project = """
      {"files": [{"path": "App.swift", "target-membership": ["App/compile-sources"]}, {"path": "Sub/Sub.xcodeproj"},
        {"kind": "folder", "path": "Own", "target-membership": ["Kit"]}], "packages": [{"path": "Pack"}],
       "targets": [{"name": "App", "product-type": "application", "dependencies": [\(dependency)]},
        {"name": "Kit", "product-type": "framework"}]}
      """
    let found = try await TemporaryFolder(files: [
      "App.xcodeproj/project.xcproj": project, "App.swift": "import Kit", "Own/Kit.swift": "",
      "Sub/Sub.xcodeproj/project.pbxproj": S.single("Kit"), "Sub/Kit.swift": "",
      "Pack/Package.swift": S.manifest(#".target(name: "Kit")"#), "Pack/Sources/Kit/Kit.swift": "",
    ]).sources()
    #expect(found.lines == ["App.swift", "--external-module=Kit=\(folder)/Kit.swift"] && found.errors == "")
  }

  @Test(arguments: [("Far", 1), ("Pack", 2)])
  func aRemoteProductHidesALocalModuleUnlessThatReplacesItsPackage(remote: String, count: Int) async throws {
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(
        ".executableTarget(name: \"App\", dependencies: [.product(name: \"Kit\", package: \"\(remote)\")])",
        dependencies:
          ".package(path: \"Pack\"), .package(url: \"https://example.invalid/\(remote).git\", branch: \"main\")"),
      "Sources/App/main.swift": "import Kit", "Pack/Package.swift": S.manifest(#".target(name: "Kit")"#),
      "Pack/Sources/Kit/Kit.swift": "",
    ]).sources()
    #expect(found.lines.count == count && found.errors == "")
  }

  @Test func aGivenFolderThatTakesTheAppsFileIsWarnedOf() async throws {
    let outcome = try await folder(app: "// @Injectable\nstruct Log {}").digen(
      "check", "--project", ".", "--module", "All=.")
    #expect(outcome.errors.contains("'All' and 'App' both have this annotated file"), "\(outcome)")
  }

  @Test func whatAGivenModuleImportsIsFound() async throws {
    let outcome = try await folder(app: "import Other", files: ["Other/O.swift": "import Kit"])
      .digen("sources", "--project", ".", "--module", "Other=Other")
    #expect(outcome.output.contains(Self.kit), "\(outcome)")
  }

  @Test(arguments: ["shop", "'shop'", #"\"shop\""#])
  func aPackagesNameMayBeAFlag(name: String) async throws {
    let found = try await folder(settings: #"OTHER_SWIFT_FLAGS = "$(inherited) -package-name \#(name)";"#).sources()
    #expect(found.lines == ["App.swift", "--module=Kit=Kit.swift"])
  }

  @Test func aModuleAliasAmongTheFlagsIsWarnedOf() async throws {
    let found = try await folder(settings: #"OTHER_SWIFT_FLAGS = "-module-alias Core=Kit";"#).sources()
    #expect(found.errors.contains("the module alias of 'App' isn't applied"))
  }

  @Test(arguments: [
    (#"library("my-kit"), library("Other", [.target(name: "my-kit")])"#, "--module=my_kit=Libraries/my-kit/K.swift"),
    (#"library("my-kit")"#, "--module=my_kit=Libraries/my-kit/K.swift"),
    (#".target(name: "my-kit", packageAccess: false)"#, "--external-module=my_kit=Sources/my-kit/Old.swift"),
  ])
  func aModuleIsFoundWhereItsDeclarationPutsIt(targets: String, module: String) async throws {
    let helper =
      #"func library(_ name: String, _ needs: [Target.Dependency] = []) -> Target { .target(name: name, path: "Libraries/\(name)") }"#
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App"), "# + targets, before: helper),
      "Sources/App/main.swift": "import my_kit", "Sources/my-kit/Old.swift": "", "Libraries/my-kit/K.swift": "",
    ]).sources()
    #expect(found.lines == ["Sources/App/main.swift", module] && found.errors == "")
  }

  @Test(arguments: [
    #"isTest ? .testTarget(name: name, path: "Tests/\(name)") : .target(name: name)"#,
    #"let name = name.capitalized; return .target(name: name)"#,
  ])
  func aHelperMayChooseItsKindAndChangeItsName(body: String) async throws {
    let call = body.hasPrefix("let") ? #"library("kit")"# : #"library("Kit")"#
    let helper = "func library(_ name: String, isTest: Bool = false) -> Target { \(body) }"
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App"), "# + call, before: helper),
      "Sources/App/main.swift": "import Kit", "Sources/Kit/K.swift": "", "Tests/Kit/T.swift": "",
    ]).sources()
    #expect(found.lines == ["Sources/App/main.swift", "--module=Kit=Sources/Kit/K.swift"])
  }

  @Test(arguments: [
    (["Sources"], "this took 'Sources/App' and 'Sources/Kit' for one module"),
    (["Sources/App", "--module", "Kit=."], "'.' is a package"),
    (["Sources/App", "--module", "Kit=Package.swift"], "'Package.swift' is a package"),
    (["Container.swift"], "holds only DIGen's own output"), (["Package.swift", "Package@swift-5.swift"], ""),
  ])
  func pathsThatAreNoModuleGetAMessage(paths: [String], message: String) async throws {
    let manifest = S.manifest(#".executableTarget(name: "App"), .target(name: "Kit")"#)
    let folder = try TemporaryFolder(files: [
      "Package.swift": manifest, "Package@swift-5.swift": manifest, "Sources/Kit/Kit.swift": "",
      "Sources/App/App.swift": "// @Injectable\nstruct Log {}",
    ])
    _ = try await folder.digen("generate", "Sources/App", "-o", "Container.swift")
    let outcome = try await folder.digen(["generate"] + paths)
    #expect(message.isEmpty ? outcome.output.contains("var log") : outcome.errors.contains(message), "\(outcome)")
  }

  @Test(arguments: [
    ("", "sources: []", "", 2, ""),
    (#"let old = Resource.copy("Old")"#, "resources: [old]", "", 1, ""),
    ("", "resources: [.templates]", "", 2, "'.templates' isn't applied to 'App'"),
    ("", "resources: nil", "package.targets = package.targets.map(moved)", 2, "this change to 'targets' isn't applied"),
    (
      "", "path: nil", #"package.targets[0][keyPath: \.exclude] = ["Old"]"#, 2, "this change to 'exclude' isn't applied"
    ),
    (
      #"extension Target { static func executableTarget(name: String, path: String?) -> Target { other(name) } }"#,
      "path: nil", "", 2, "may call the manifest's own function"
    ),
    ("", "path: nil", "package.targets[0] = other", 2, "this change to 'targets' isn't applied"),
    (#"let own = Target.Dependency.target(name: "App")"#, #"exclude: ["Old"]"#, "", 1, ""),
    ("", #"exclude: ["Old"]"#, #"package.targets[0].dependencies.append(.target(name: "App"))"#, 1, ""),
  ])
  func aManifestIsFollowedOrWarnedOf(before: String, arguments: String, after: String, count: Int, warning: String)
    async throws
  {
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(".executableTarget(name: \"App\", \(arguments))", before: before) + "\n" + after,
      "Sources/App/main.swift": "", "Sources/App/Old/Old.swift": "",
    ]).sources()
    #expect(found.lines.count == count)
    #expect(warning.isEmpty ? found.errors.isEmpty : found.errors.contains(warning), "\(found.errors)")
  }
}
