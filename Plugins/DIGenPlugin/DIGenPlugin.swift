import Foundation
import PackagePlugin

/// Generates a target's `Container.swift` whenever its sources, or its dependencies', change.
@main
struct DIGenPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    return try commands(
      for: SourceList(target: module, in: context.package), named: target.name,
      tool: context.tool(named: "digen").url, workFolder: context.pluginWorkDirectoryURL)
  }

  /// `descriptions` are the files that decide which the sources are.
  func commands(
    for sources: SourceList, describedBy descriptions: [String] = [], named name: String, tool: URL, workFolder: URL
  ) throws -> [Command] {
    guard !sources.paths.isEmpty else {
      Diagnostics.warning("'\(name)' has no Swift files, so DIGenPlugin makes no container for it")
      return []
    }
    // The compiler refuses two files of one name in a module.
    let isNameTaken = sources.paths.contains { $0.lastStep.lowercased() == "container.swift" }
    let output = workFolder.appendingPathComponent(isNameTaken ? "Container.generated.swift" : "Container.swift")
    let list = workFolder.appendingPathComponent("arguments.txt")
    let inputs = sources.paths + sources.modules.flatMap(\.paths) + descriptions
    return [
      .buildCommand(
        displayName: "Generating the container of \(name)",
        executable: tool,
        arguments: ["generate", "--source-locations", "--in-place", "-o", output.path]
          + (try sources.arguments(through: list)),
        inputFiles: inputs.map { URL(fileURLWithPath: $0, isDirectory: false) } + [list],
        outputFiles: [output])
    ]
  }
}
