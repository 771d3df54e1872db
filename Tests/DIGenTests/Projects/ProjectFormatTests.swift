import Foundation
import Testing

private typealias S = ProjectSketch

struct ProjectFormatTests {
  private static func sample(_ name: String) throws -> String {
    try String(contentsOf: Repository.fixtures.appendingPathComponent("Xcode/Formats/" + name), encoding: .utf8)
  }

  @Test func aKeyThatIsNotUTF8IsAnError() async throws {
    let folder = try TemporaryFolder(files: ["App.xcodeproj/project.xcproj": ""])
    let bytes = Array("{ ".utf8) + [UInt8](repeating: 0xFF, count: 8) + Array(": 1 }".utf8)
    try Data(bytes).write(to: URL(filePath: folder.path("App.xcodeproj/project.xcproj")))
    let outcome = try await folder.digen("sources", "--project", "App.xcodeproj")
    #expect(outcome.status == 2 && outcome.errors.contains("can't be read as JSON"), "\(outcome)")
  }

  @Test func theJSONFormatGivesWhatItsPropertyListWould() async throws {
    let compiled = [
      "App/Mac.swift", "App/Main.swift", "Own/A.swift", "Shared/Far.swift",
      "Top.swift",
    ]
    let others = [
      "App/Sample.swift", "Own/Out.swift", "Own/Raw/B.swift", "Own/Text.swift", "Own/TooOld.swift",
      "Pack/Sources/Pack/P.swift", "Kit/In.swift", "Kit/Phase.swift",
    ]
    var files = Dictionary(uniqueKeysWithValues: (compiled + others).map { ($0, "") })
    files["App.xcodeproj/project.xcproj"] = try Self.sample("project.xcproj")
    files["App/Main.swift"] = "import Toolkit\nimport Pack"
    files["App/Kit.xcconfig"] = "PRODUCT_NAME = Toolkit"
    files["Settings/Base.xcconfig"] = "PRODUCT_MODULE_NAME = $(PRODUCT_NAME)"
    files["Pack/Package.swift"] = S.manifest(#".target(name: "Pack")"#)
    let outcome = try await TemporaryFolder(files: files).digen("sources", "--project", "App.xcodeproj/project.xcproj")
    let modules = ["Pack=Pack/Sources/Pack/P.swift", "Toolkit=Kit/In.swift", "Toolkit=Kit/Phase.swift"].map {
      "--external-module=" + $0
    }
    #expect(outcome.output.split(separator: "\n").map(String.init) == ["--module-name=App"] + compiled + modules)
    #expect(outcome.errors == "")
  }

  @Test(arguments: [
    (#""required-capabilities": ["teleport"], "files": []"#, "the project needs 'teleport'"),
    (#""files": [{"kind": "portal", "path": "B"}]"#, "'B' is left out, because DIGen doesn't know the kind 'portal'"),
    (
      #""files": [{"path": "B.swift", "target-membership": ["id:GONE"]}]"#,
      "'B.swift' is left out of the build phase 'id:GONE'"
    ),
    (
      #""files": [], "configurations": [{"name": "Debug", "file": "Gone.xcconfig"}]"#,
      "the settings of 'Gone.xcconfig' are left out"
    ),
  ])
  func whatTheJSONFormatLeavesOpenIsNamed(members: String, warning: String) async throws {
    let project = "{\(members), \"targets\": [{\"name\": \"App\", \"product-type\": \"application\"}]}"
    let errors = try await TemporaryFolder(files: ["App.xcodeproj/project.xcproj": project]).sources().errors
    #expect(errors.contains("project.xcproj: warning: " + warning), "\(errors)")
  }

  @Test(arguments: ["json.pbxproj", "xml.pbxproj"], ["", "\u{FEFF}"])
  func aPropertyListMayBeInAnotherFormat(name: String, mark: String) async throws {
    let folder = try TemporaryFolder(files: [
      "App.xcodeproj/project.pbxproj": mark + Self.sample(name), "R&D 📚/A.swift": "",
    ])
    let found = try await folder.sources()
    #expect(found.lines == ["R&D 📚/A.swift"] && found.errors == "")
  }

  @Test func theFirstBraceMayFollowTheEncodingsMark() async throws {
    let project = S.single("App", type: "application").replacing("$!\n", with: "$!")
    #expect(
      try await TemporaryFolder(files: ["App.xcodeproj/project.pbxproj": project, "App.swift": ""]).sources().lines == [
        "App.swift"
      ])
  }

  @Test func aWorkspaceMayHaveSingleQuotesAndSynchronizedFolders() async throws {
    let workspace = """
      <Workspace version='1.0'><FileRef name='a > "b"' location = 'group:App.xcodeproj'/>
      <FileSystemSynchronizedGroup location = "group:Ann's"></FileSystemSynchronizedGroup></Workspace>
      """
    let folder = try TemporaryFolder(files: [
      "All.xcworkspace/contents.xcworkspacedata": workspace,
      "App.xcodeproj/project.pbxproj": S.single("App", type: "application"),
      "App.swift": "import Kit", "Ann's/Deep/Kit/Package.swift": S.manifest(#".target(name: "Kit")"#),
      "Ann's/Deep/Kit/Sources/Kit/K.swift": "",
    ])
    #expect(
      try await folder.sources().lines == ["App.swift", "--external-module=Kit=Ann's/Deep/Kit/Sources/Kit/K.swift"])
  }

  @Test(arguments: [
    (S.group("f, inner"), ""), (S.group("f"), "projectReferences = ({ProjectRef = kit;});"),
  ])
  func aSubprojectNeedsNoGroup(group: String, root: String) async throws {
    let project = S.project(
      root: root, group, S.file("f", "App.swift"), S.target(files: ["f"]), S.file("kit", "Inner/Deep/Kit.xcodeproj"),
      "inner = {isa = PBXFileSystemSynchronizedRootGroup; path = Inner;};")
    let found = try await TemporaryFolder(files: [
      "App.xcodeproj/project.pbxproj": project, "App.swift": "import Kit",
      "Inner/Deep/Kit.xcodeproj/project.pbxproj": S.single("Kit"), "Inner/Deep/Kit.swift": "",
    ]).sources()
    #expect(found.lines == ["App.swift", "--external-module=Kit=Inner/Deep/Kit.swift"] && found.errors == "")
  }

  @Test func aRenamedModuleIsWarnedOf() async throws {
    let product = #".product(name: "Kit", package: "Kit", moduleAliases: ["Kit": "Tools"])"#
    let found = try await TemporaryFolder(files: [
      "Package.swift": S.manifest(
        ".executableTarget(name: \"App\", dependencies: [\(product)])", dependencies: #".package(path: "Kit")"#),
      "Sources/App/main.swift": "import Tools", "Kit/Package.swift": S.manifest(#".target(name: "Kit")"#),
      "Kit/Sources/Kit/K.swift": "",
    ]).sources()
    #expect(found.errors.hasPrefix("Package.swift:3: warning: this module alias isn't applied"), "\(found.errors)")
  }

  @Test(arguments: [("", Int32(0)), ("import Idle", 2)])
  func aBrokenNeighbourOnlyFailsAnAppThatImportsIt(source: String, status: Int32) async throws {
    let workspace =
      #"<Workspace><FileRef location="group:App.xcodeproj"/><FileRef location="group:Idle.xcodeproj"/></Workspace>"#
    let folder = try TemporaryFolder(files: [
      "All.xcworkspace/contents.xcworkspacedata": workspace,
      "App.xcodeproj/project.pbxproj": S.single("App", type: "application"),
      "App.swift": source, "Idle.xcodeproj/project.pbxproj": "{",
    ])
    let outcome = try await folder.digen("sources", "--project", ".")
    #expect(outcome.status == status && outcome.errors.hasPrefix("Idle.xcodeproj/project.pbxproj:1: "), "\(outcome)")
    #expect(try await folder.digen("migrate", "--project", ".").status == 2)
  }

  @Test(arguments: [("Project.swift", "tuist generate"), ("project.yml", "xcodegen generate")])
  func aProjectThatIsStillToBeGeneratedIsExplained(description: String, command: String) async throws {
    let errors = try await TemporaryFolder(files: [description: ""]).sources().errors
    #expect(errors.contains("there is no Xcode project here yet; run '\(command)' first"))
  }
}
