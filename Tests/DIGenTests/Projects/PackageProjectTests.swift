import Foundation
import Testing

private typealias S = ProjectSketch

struct PackageProjectTests {
  @Test func aCommittedContainerKeepsNoModuleThatTheAppHasDropped() async throws {
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App", dependencies: ["Promo"]), .target(name: "Promo")"#),
      "Sources/App/main.swift": "import Promo",
      "Sources/Promo/Offer.swift": "// @Injectable\npublic struct Offer { public init() {} }",
    ])
    let output = "Sources/App/Container.swift"
    let generate = ["generate", "--project", ".", "-o", output]
    #expect(try await folder.digen(generate).status == 0 && folder.read(output).contains("import Promo"))
    try folder.write("", to: "Sources/App/main.swift")
    #expect(try await folder.digen(generate + ["--check"]).status == 1)
    #expect(try await folder.digen(generate).status == 0 && !folder.read(output).contains("Promo"))
  }

  @Test func pathsExclusionsAndLocalDependenciesAreFollowed() async throws {
    let targets = """
      .executableTarget(name: "my-app", dependencies: [.target(name: "Core"), .target(name: "B", condition: nil)],
        exclude: ["Old"] + drafts, resources: [.copy("Templates")]),
      // .target(name: "Core", path: "Wrong"),
      .target(name: core, path: "\\(root)/" + core, sources: ["In", "One.swift"]),
      .testTarget(name: "Tests"),
      """
    let before = "let core = \"Core\"\nlet root: String = #\"Modules\"#; let drafts = [\"Draft.swift\"]"
    var files = [
      "App/Package.swift": S.manifest(targets, dependencies: #".package(name: "F", path: "../Far")"#, before: before),
      "App/Sources/my-app/main.swift": "import Core\nimport Tests", "App/Modules/Core/One.swift": "internal import Far",
      "Far/Package.swift": S.manifest(#".target(name: "Far")"#),
    ]
    for path in ["Old/A", "Draft", "Templates/B"] { files["App/Sources/my-app/\(path).swift"] = "" }
    for path in ["App/Modules/Core/In/Two", "App/Modules/Core/Out", "App/Tests/Tests/T", "Far/Sources/F"] {
      files[path + ".swift"] = ""
    }
    let outcome = try await TemporaryFolder(files: files).shell("cd App && digen sources --project .")
    #expect(outcome.errors == "")
    #expect(
      outcome.output == """
        --module-name=my_app
        Sources/my-app/main.swift
        --module=Core=Modules/Core/In/Two.swift
        --module=Core=Modules/Core/One.swift
        --external-module=Far=../Far/Sources/F.swift

        """)
  }

  @Test func targetsFromAHelperFunctionAreFound() async throws {
    let helper = #"""
      let name = "Decoy"
      func feature(_ name: String) -> [Target] {
        [.target(name: name, path: "Features/\(name)/Sources"), .target(name: "\(name)API", path: "Features/\(name)/API")]
      }
      func odd(_ name: String, folder: String) -> Target { .target(name: name, path: folder) }
      """#
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(
        #".executableTarget(name: "App")"#, dependencies: ".package(path: home())", before: helper),
      "Sources/App/main.swift": "import Search\nimport Foundation",
      "Features/Search/Sources/A.swift": "import SearchAPI",
      "Features/Search/API/B.swift": "",
    ])
    let found = try await folder.sources()
    #expect(
      found.lines.dropFirst() == [
        "--module=Search=Features/Search/Sources/A.swift", "--module=SearchAPI=Features/Search/API/B.swift",
      ])
    #expect(found.errors.contains(#"Package.swift:6: warning: the targets that this line declares may be left out"#))
    #expect(found.errors.contains(#"Package.swift:7: warning: the package at 'home()' is left out"#))
  }

  @Test(arguments: [
    (#"whole("Cart"), trimmed(2, named: "Home")"#, ["New"], false),
    (#"trimmed(1, named: "Cart"), whole("Home")"#, ["New", "Old/Old"], false),
    (#"trimmed(1, named: "Cart"), whole("Net")"#, [], false),
    (#"whole(first()), trimmed(1, named: second())"#, ["New", "Old/Old"], true),
  ])
  func theHelperThatIsCalledWithANameDeclaresIt(calls: String, files: [String], isInDoubt: Bool) async throws {
    let helpers = """
      func whole(_ name: String) -> Target { .target(name: name) }
      func trimmed(_ tier: Int, named name: String) -> Target { .target(name: name, exclude: ["Old"]) }
      """
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App"), "# + calls, before: helpers),
      "Sources/App/main.swift": "import Home", "Sources/Home/New.swift": "", "Sources/Home/Old/Old.swift": "",
    ])
    let found = try await folder.sources()
    #expect(Array(found.lines.dropFirst()) == files.map { "--module=Home=Sources/Home/\($0).swift" })
    #expect(found.errors.contains("this declaration of 'Home' isn't applied") == isInDoubt, "\(found.errors)")
  }

  @Test(arguments: [
    (
      #".target(name: "Kit").without("Old")"#,
      "extension Target { func without(_ folder: String) -> Target { exclude.append(folder); return self } }",
      "this change to 'exclude' isn't applied"
    ),
    (
      #".target(name: "Kit")"#, "func prune() { package.targets.removeLast() }",
      "this change to 'targets' isn't applied"
    ),
    (#".target(name: "Kit", isFeature: true)"#, "", "'isFeature:' isn't applied to 'Kit'"),
    (
      #".target(name: "Kit", exclude: ["Old"])"#,
      #"extension Target.Dependency { static var kit: Self { .target(name: "Kit") } }"#, nil
    ),
  ])
  func aManifestsOwnExtensionsAreAccountedFor(target: String, extension: String, warning: String?) async throws {
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(target, before: `extension`), "Sources/Kit/A.swift": "",
    ])
    let errors = try await folder.sources(target: "Kit").errors
    #expect(warning.map { errors.contains($0) } ?? errors.isEmpty, "\(errors)")
  }

  @Test(arguments: [
    (#".target(name: Names.kit, path: "Lib")"#, "", false),
    (
      #"moved("Kit")"#,
      #"func moved(_ name: String) -> Target { let t = Target.target(name: name); t.path = "Lib"; return t }"#, false
    ),
    (
      #".library("Kit")"#,
      #"extension Target { static func library(_ name: String) -> Target { target(name: name, path: "Lib") } }"#, true
    ),
    (#".target(name: "Kit", path: "Lib")"#, #"let kit: Target.Dependency = .target(name: "Kit")"#, true),
  ])
  func aTargetIsFoundOrNamedInAWarning(target: String, helper: String, isFound: Bool) async throws {
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App"), "# + target, before: helper),
      "Sources/App/main.swift": "import Foundation\nimport Kit", "Lib/A.swift": "",
    ])
    let found = try await folder.sources()
    #expect(Array(found.lines.dropFirst()) == (isFound ? ["--module=Kit=Lib/A.swift"] : []))
    #expect(isFound ? found.errors.isEmpty : found.errors.contains("may be left out"), "\(found.errors)")
  }

  @Test func aConstantOfDependenciesDeclaresNothing() async throws {
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(
        #".executableTarget(name: "App", dependencies: needed), .target(name: "Home", path: "Home")"#,
        before: #"let needed: [Target.Dependency] = [.target(name: "Home")]"#),
      "Sources/App/main.swift": "import Home", "Home/A.swift": "",
    ])
    let found = try await folder.sources()
    #expect(found.lines.last == "--module=Home=Home/A.swift" && found.errors == "", "\(found.errors)")
  }

  @Test(arguments: [
    ("@preconcurrency public import Lib", true), ("import Foundation; import class Lib.A", true),
    ("import `Lib`", true),
    ("\u{FEFF}import\tLib\r\n", true), ("struct A { let b = \"}\" }\n#if DEBUG\nimport Lib\n#endif", true),
    ("#if false\nimport Foundation\n#else\nimport Lib\n#endif", true), ("let a = #/\"/#\nimport Lib", true),
    ("/* /* */\nimport Lib\n*/", false), ("let a = \"\"\"\n\\(\"x\")\nimport Lib\n\"\"\"", false),
    ("import Library", false),
    ("#if false\n#if A\nimport Lib\n#endif\n#endif", false), ("let a = #\"\"\"\n\"\"\"\nimport Lib\n\"\"\"#", false),
  ])
  func onlyARealImportCounts(source: String, counts: Bool) async throws {
    let folder = try TemporaryFolder(files: [
      "Package.swift": S.manifest(#".executableTarget(name: "App"), .target(name: "Lib")"#),
      "Sources/App/main.swift": source, "Sources/Lib/A.swift": "",
    ])
    #expect(try await folder.sources().lines.contains("--module=Lib=Sources/Lib/A.swift") == counts)
  }
}
