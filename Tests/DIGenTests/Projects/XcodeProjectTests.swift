import Testing

private typealias S = ProjectSketch

struct XcodeProjectTests {
  private func folder(_ project: String, files: [String] = [], _ more: [String: String] = [:]) throws -> TemporaryFolder
  {
    try TemporaryFolder(
      files: more.merging(files.map { ($0, "") } + [("App.xcodeproj/project.pbxproj", project)]) { first, _ in first })
  }

  @Test func aDamagedWorkspaceBesideTheProjectIsNamed() async throws {
    let folder = try folder(
      S.single("App", type: "application"), files: ["App.swift"],
      ["All.xcworkspace/contents.xcworkspacedata": "<Workspace>\n<FileRef location=\"group:App"])
    let found = try await folder.sources(of: "App.xcodeproj")
    #expect(found.lines == ["App.swift"] && found.errors.contains("'All.xcworkspace' is left out"), "\(found)")
  }

  @Test func aLinkedProductBeatsALeftoverFramework() async throws {
    let project = S.project(
      S.group("f"), S.file("f", "App.swift"), "kit = {productName = Kit;};",
      S.target(files: ["f"], more: "packageProductDependencies = (kit);"))
    let workspace =
      #"<Workspace><FileRef location="group:App.xcodeproj"/><FileRef location="group:Kit.xcodeproj"/></Workspace>"#
    let folder = try folder(
      project, files: ["Kit.swift"],
      [
        "App.swift": "import Kit", "Kit.xcodeproj/project.pbxproj": S.single("Kit"),
        "All.xcworkspace/contents.xcworkspacedata": workspace,
      ])
    #expect(try await folder.sources().lines == ["App.swift"])
  }

  @Test func aFileOfAnotherExplicitTypeIsNoSource() async throws {
    let project = S.single("App", type: "application")
      .replacing("isa = PBXFileReference;", with: "isa = PBXFileReference; explicitFileType = text;")
    #expect(try await folder(project, files: ["App.swift"]).sources().lines == [])
  }

  @Test func everySourceTreeIsFollowed() async throws {
    let folder = try folder(
      "",
      files: [
        "A/B/One.swift", "Two.swift", "Up/Caf\u{E9} \"3\".swift", "Abs/Four.swift", "Var/Five.swift", "Six.swift",
      ])
    let project = S.project(
      S.group("a, abs"), S.group("a", path: "A", "nameless"), S.group("nameless", "b"),
      S.group("b", path: "B", "one, two, three, five, six"), S.file("one", "One.swift"),
      S.file("two", "Two.swift", tree: "SOURCE_ROOT"), S.file("three", #"../../Up/Caf\U00e9 \"3\".swift"#),
      S.group("abs", path: folder.path("Abs"), tree: "<absolute>", "four"), S.file("four", "Four.swift"),
      S.file("five", "Five.swift", tree: "SHARED"), S.file("six", "$(SRCROOT)/Six.swift"),
      S.target(files: ["one", "two", "three", "four", "five", "six", "gone"], settings: #"SHARED = "${SRCROOT}/Var";"#))
    try folder.write(
      "\u{FEFF}" + project.split(separator: "\n").joined(separator: "\r\n"), to: "App.xcodeproj/project.pbxproj")
    let found = try await folder.sources(of: "App.xcodeproj/")
    #expect(
      found.lines == [
        folder.path("Abs/Four.swift"), "A/B/One.swift", "Six.swift", "Two.swift", "Up/Caf\u{E9} \"3\".swift",
        "Var/Five.swift",
      ])
    #expect(found.errors == "")
  }

  @Test func whatCantBeWorkedOutIsNamed() async throws {
    let project = S.project(
      S.group("a, b, c"), S.file("a", "A.swift"), S.file("b", "Made.swift", tree: "DERIVED_FILE_DIR"),
      S.file("c", "Gone.swift"), S.target(files: ["a", "b", "c"], settings: #"PRODUCT_NAME = "$(BRAND)";"#))
    let found = try await folder(project, files: ["A.swift"]).sources()
    #expect(found.lines == ["A.swift"])
    #expect(
      found.errors.contains(
        "project.pbxproj:4: warning: 'Made.swift' is left out, because its path depends on the build variable 'DERIVED_FILE_DIR'"
      ))
    #expect(found.errors.contains("project.pbxproj:5: warning: 'Gone.swift' is left out"))
    #expect(found.errors.contains("project.pbxproj:6: warning: the module of 'App' is taken to be 'App'"))
  }

  @Test(arguments: [
    ("", "My_App"), (#"PRODUCT_NAME = "2 Go-Kit";"#, "__Go_Kit"), ("PRODUCT_NAME = A; PRODUCT_MODULE_NAME = B;", "B"),
    (#"PRODUCT_NAME = "$(N_$(CONFIGURATION):upper)$(X:default=y)"; N_Debug = dev;"#, "DEVy"),
    (#"PRODUCT_MODULE_NAME = "$(inherited)UI";"#, "My_AppUI"),
    (#"PRODUCT_NAME = "$(A)"; A = "$(B)$(B)"; B = "$(A)";"#, "My_App"),
  ])
  func theModuleIsNamedAsXcodeNamesIt(settings: String, name: String) async throws {
    let folder = try folder(S.single("My App", type: "application", settings: settings), files: ["My App.swift"])
    #expect(try await folder.digen("sources", "--project", ".").output.hasPrefix("--module-name=\(name)\n"))
  }

  @Test func configurationFilesAreReadWithTheirIncludes() async throws {
    let project = S.project(
      root: "buildConfigurationList = list;", S.group("f, config"), S.file("f", "A.swift"),
      S.file("config", "C/App.xcconfig"),
      "list = {buildConfigurations = (debug);}; debug = {name = Debug; baseConfigurationReference = config;};",
      S.target(files: ["f"]))
    let configurations = [
      "C/App.xcconfig":
        "#include? \"Secrets.xcconfig\"\r\n#include \"../Base.xcconfig\"\r\nPRODUCT_NAME = $(inherited)Two; // x\r\nPRODUCT_NAME[sdk=watchos*] = W",
      "Base.xcconfig": "#include \"C/App.xcconfig\"\n  PRODUCT_NAME=One",
    ]
    let outcome = try await folder(project, files: ["A.swift"], configurations).digen("sources", "--project", ".")
    #expect(outcome.output == "--module-name=OneTwo\nA.swift\n")
  }

  @Test func synchronizedFoldersFollowTheirExceptions() async throws {
    let project = S.project(
      S.group("own, other"),
      "own = {isa = PBXFileSystemSynchronizedRootGroup; path = Own; exceptions = (out, foreign); explicitFolders = (Raw); explicitFileTypes = {Text.swift = text;};};",
      "other = {isa = PBXFileSystemSynchronizedRootGroup; path = Other; exceptions = (in, phase);};",
      #"out = {target = app; membershipExceptions = ("Sub/Out.swift", Whole, "/Localized/A.xib");};"#,
      "foreign = {target = widget; membershipExceptions = (A.swift);};",
      "in = {target = app; membershipExceptions = (In.swift);};",
      "phase = {buildPhase = appPhase; membershipExceptions = (Phase.swift);};",
      S.target(
        settings:
          #"EXCLUDED_SOURCE_FILE_NAMES = ("*Mock.swift", "Old/*"); INCLUDED_SOURCE_FILE_NAMES = KeptMock.swift;"#,
        more: "fileSystemSynchronizedGroups = (own);"))
    let kept = [
      "Other/In.swift", "Other/Phase.swift", "Own/A.swift", "Own/KeptMock.swift", "Own/Models/Package.swift",
      "Own/Sub/B.swift",
      "Own/Whole/C.swift",
    ]
    let left = [
      "Own/Sub/Out.swift", "Own/Raw/D.swift", "Own/Text.swift", "Own/Guide.docc/E.swift",
      "Own/AMock.swift", "Own/Old/F.swift", "Other/G.swift",
    ]
    let found = try await folder(project, files: kept + left, ["Own/Pack/Package.swift": S.manifest("")]).sources()
    #expect(found.lines == kept && found.errors == "")
  }

  @Test(arguments: ["All.xcworkspace", "App.xcodeproj", "."])
  func aWorkspacesFrameworksAndPackagesAreFound(path: String) async throws {
    let workspace = """
      <?xml version="1.0" encoding="UTF-8"?>
      <Workspace version = "1.0"><!-- <FileRef location = "group:Old.xcodeproj"> -->
        <Group location = "group:R&amp;D" name = "a > b">
          <FileRef location = "group:Core/Core.xcodeproj"></FileRef><FileRef location = "container:Pack"/>
        </Group>
        <FileRef location = "group:App.xcodeproj"></FileRef><FileRef location = "group:Idle/Idle.xcodeproj"></FileRef>
      </Workspace>
      """
    let folder = try folder(
      S.single("App", type: "application", settings: "SWIFT_PACKAGE_NAME = shared;"),
      [
        "All.xcworkspace/contents.xcworkspacedata": workspace,
        "App.swift": "import SwiftUI\nimport struct Core.Clock\n// import Idle",
        "R&D/Core/Core.xcodeproj/project.pbxproj": S.single("Core", settings: "SWIFT_PACKAGE_NAME = shared;"),
        "R&D/Core/Core.swift": "@_exported import Pack", "Idle/Idle.xcodeproj/project.pbxproj": S.single("Idle"),
        "Idle/Idle.swift": "",
        "Pack/Package.swift": S.manifest(#".target(name: "Pack")"#), "Pack/Sources/Pack/P.swift": "import Core",
      ])
    let found = try await folder.sources(of: path)
    #expect(
      found.lines == [
        "App.swift", "--module=Core=R&D/Core/Core.swift", "--external-module=Pack=Pack/Sources/Pack/P.swift",
      ])
    #expect(found.errors == "")
  }

  @Test func otherAppsStayOutAndTheRightFrameworkIsChosen() async throws {
    let project = S.project(
      targets: "mac, ios, app, other", S.group("a, b, c, d"), S.file("a", "A.swift"), S.file("b", "B.swift"),
      S.file("c", "C.swift"), S.file("d", "D.swift"),
      S.target(
        "mac", name: "Kit macOS", type: "framework", files: ["b"], settings: "PRODUCT_NAME = Kit; SDKROOT = macosx;"),
      S.target(
        "ios", name: "Kit iOS", type: "library.static", files: ["c"],
        settings: "PRODUCT_NAME = Kit; SDKROOT = iphoneos;"),
      S.target(files: ["a"], settings: "SDKROOT = iphoneos;"), S.target("other", name: "Other", files: ["d"]))
    let folder = try folder(project, files: ["B.swift", "C.swift", "D.swift"], ["A.swift": "import Kit; import Other"])
    #expect(
      try await folder.sources().errors.contains("there are several apps; give --target with one of 'App', 'Other'"))
    #expect(
      try await folder.sources(target: "Ap").errors.contains("there is no target 'Ap'; use one of 'App', 'Kit iOS'"))
    #expect(try await folder.sources(target: "App").lines == ["A.swift", "--external-module=Kit=C.swift"])
    try folder.write("@testable import Other", to: "A.swift")
    #expect(try await folder.sources(target: "App").lines == ["A.swift", "--external-module=Other=D.swift"])
  }

  @Test(arguments: [
    (
      S.project(S.group(""), "<<<<<<< HEAD", "a = 1;", "=======", ">>>>>>> other"),
      "3: error: this is the marker of a merge conflict"
    ),
    (
      S.project(S.group("a"), S.group("a", path: "A", "b"), S.group("b", "a")),
      "4: error: the group 'A' contains itself"
    ),
    (S.project(S.group(""), S.group("stray", "stray")), "3: error: the group 'stray' contains itself"),
    ("{\nobjects = {\na = (1,\n", "3: error: the file ends where"),
    ("{\na = \"b;\n}", "2: error: this string never ends"),
    ("{\n/* a\n}", "2: error: this comment never ends"),
    ("{\r\na = b\r\nc = d;}", "3: error: expected ';', but found 'c'"),
    ("", "1: error: the file ends where a value"), ("{}", "1: error: this file's 'rootObject' isn't a project"),
    (String(repeating: "(", count: 10_000), "1: error: this is nested more than 64"),
    ("<?xml ?>", " error: this can't be read as a property list"),
    ("{\"objects\": {\n", " error: this can't be read as JSON"),
    ("{\"objects\": {\n<<<<<<< HEAD\n", "2: error: this is the marker of a merge conflict"),
  ])
  func aBrokenProjectIsAnErrorAtItsLine(project: String, message: String) async throws {
    let outcome = try await folder(project).digen("check", "--project", "App.xcodeproj")
    #expect(outcome.status == 2 && outcome.errors.hasPrefix("App.xcodeproj/project.pbxproj:" + message), "\(outcome)")
  }

  @Test(arguments: [
    (["--target", "App"], "add --project"), (["--project", ".", "A.swift"], "remove the path 'A.swift'"),
    (["--project", "None.xcodeproj"], "there is no such project"),
    (["--project", "A.swift"], "this isn't an .xcodeproj"),
  ])
  func wrongUsageIsExplained(arguments: [String], message: String) async throws {
    let outcome = try await TemporaryFolder(files: ["A.swift": ""]).digen(["check"] + arguments)
    #expect(outcome.status == 2 && outcome.errors.contains(message), "\(outcome)")
  }
}
