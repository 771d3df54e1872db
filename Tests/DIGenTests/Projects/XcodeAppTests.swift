import Foundation
import Testing

/// The command and both plugins, on a fixture that is laid out as an Xcode app.
struct XcodeAppTests {
  private static let sources = [
    "App/main.swift", "App/Home.swift", "Kit/Library.swift", "Packages/Storage/Sources/Storage/Store.swift",
    "Packages/Storage/Core/Disk.swift",
  ]

  private let project: ShelfProject

  init() throws { project = try ShelfProject() }

  @Test func theCommandsContainerRuns() async throws {
    let outcome = try await project.folder.digen("generate", "--project", project.path("Shelf.xcodeproj"))
    #expect(outcome.errors == "")
    try await project.check(container: outcome.output)
  }

  @Test(arguments: [["check"], ["graph"], ["why", "disk"], ["migrate"]])
  func everyCommandTakesAProject(words: [String]) async throws {
    let outcome = try await project.folder.digen(words + ["--project", ShelfProject.root])
    #expect(outcome.status == 0 && outcome.errors == "", "\(outcome)")
    #expect(try await project.folder.digen(words + ["--project", ShelfProject.root, "--target", "Widget"]).status != 0)
  }

  @Test func whatSourcesPrintsCanStandInForTheProject() async throws {
    let script =
      "digen sources --project . > Shelf.digen && digen generate @Shelf.digen | cmp - <(digen generate --project .)"
    let outcome = try await project.folder.shell("cd my* && " + script)
    #expect(outcome.status == 0 && outcome.errors == "", "\(outcome)")
    #expect(
      try project.read("Shelf.digen").contains("--external-module=StorageCore=Packages/Storage/Core/Disk.swift\n"))
  }

  @Test func theManualsListGivesTheSameContainer() async throws {
    let searched = try await project.folder.digen("generate", "--project", ShelfProject.root).output
    let sourceList = try ManualPage(path: "docs/command.md").blocks.first { $0.text.hasPrefix("--external-module=") }
    try project.write(#require(sourceList).text, to: "Shelf.digen")
    #expect(try await project.folder.digen("generate", "--project", ShelfProject.root).output == searched)
  }

  @Test func theBuildPluginsContainerRuns() async throws {
    let (command, run, messages) = try await XcodeHost(project).build("Shelf")
    #expect(run.status == 0 && run.errors == "" && messages == "", "\(run)\(messages)")
    let described = ["Shelf.xcodeproj/project.pbxproj", "Packages/Storage/Package.swift"]
    let lists = command.inputs.filter { $0.hasPrefix(project.folder.path("work/arguments-")) }
    #expect(lists.count == 1 && Set(command.inputs) == Set((Self.sources + described).map(project.path) + lists))
    #expect(command.outputs.contains(project.folder.path("work/Container.swift")))
    try await project.check(container: project.folder.read("work/Container.swift"))
  }

  @Test func theContainerIsNotWrittenAtomically() async throws {
    var host = XcodeHost(project)
    _ = try await host.build("Shelf")
    // A hard link keeps the old text if the file is replaced by another.
    try await project.folder.shell("ln work/Container.swift .")
    try project.write("// @Injectable\nstruct Late {}", to: "App/Late.swift")
    host.targets[0].files.append(project.path("App/Late.swift"))
    _ = try await host.build("Shelf")
    #expect(try project.folder.read("Container.swift").contains("var late:"))
  }

  @Test func aTestTargetGetsTheAppThatItImports() async throws {
    let (command, run, _) = try await XcodeHost(project).build("ShelfTests")
    #expect(run.status == 0, "\(run)")
    #expect(Set(command.inputs).isSuperset(of: Self.sources.map(project.path)))
    #expect(try project.folder.read("work/Container.swift").contains("Probe(home:"))
  }

  @Test func aListBesideTheProjectReplacesTheSearch() async throws {
    try project.write("// @Injectable\npublic struct Library { public init() {} }", to: "Elsewhere/Deep/Other.swift")
    try project.write("\u{FEFF}--external-module\r\nShelfKit=Elsewhere\r\n\r\n", to: "Shelf.digen")
    let (command, run, _) = try await XcodeHost(project).build("Shelf")
    #expect(run.status == 0, "\(run)")
    #expect(
      Set(command.inputs).isSuperset(
        of: ["Elsewhere/Deep/Other.swift", "Shelf.digen", "App/Home.swift"].map(project.path)))
    #expect(try !project.folder.read("work/Container.swift").contains("Disk"))

    try project.write("--module-name=Shelf\n--external-module=ShelfKit=Nowhere\n", to: "Shelf.digen")
    let reply = try await XcodeHost(project).ask("DIGenPlugin", ["Shelf"])
    #expect(reply.status != 0 && reply.messages.contains("Shelf.digen:2: "))
  }

  @Test func aProjectThatCantBeReadLeavesXcodesOwnTargets() async throws {
    try project.write("<?xml version=\"1.0\"?>", to: "Shelf.xcodeproj/project.pbxproj")
    let (command, _, messages) = try await XcodeHost(project).build("Shelf")
    #expect(messages.contains("list other modules in 'Shelf.digen'") && messages.contains("warning"))
    #expect(command.inputs.contains(project.path("Kit/Library.swift")))
  }

  @Test func theCommandPluginExplainsAToolPathWithBuildVariables() async throws {
    var host = XcodeHost(project)
    host.tools = [("digen", "/${BUILD_DIR}/${CONFIGURATION}/digen")]
    let reply = try await host.ask("DIGenCommandPlugin", [])
    #expect(reply.status != 0 && reply.messages.contains("run the digen command in a terminal"), "\(reply)")
  }

  @Test func theCommandPluginWorksOnTheTickedTargets() async throws {
    let host = XcodeHost(project)
    #expect(try await host.ask("DIGenCommandPlugin", []).status == 0)
    let checked = try await host.ask("DIGenCommandPlugin", ["--target", "Shelf", "--target", "Widget"])
    #expect(checked.status != 0 && checked.messages.contains("App/WidgetOnly.swift:4:23: error:"), "\(checked)")
    #expect(
      try await host.ask("DIGenCommandPlugin", ["why", "disk", "--target", "Shelf"]).printed.contains("Core/Disk.swift")
    )
    let several = try await host.ask("DIGenCommandPlugin", ["graph", "--target", "Shelf", "--target", "Kit"])
    #expect(several.status != 0 && several.messages.contains("tick only one"))
  }
}
