import Foundation
import PackagePlugin

/// Generates a target's `Container.swift` whenever its sources, or its dependencies', change.
@main
struct DIGenPlugin: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    guard let module = target.sourceModule else { return [] }
    return try commands(
      for: SourceList(target: module, in: context.package), named: target.name,
      tool: context.tool(named: "DIGenPluginTool").url, workFolder: context.pluginWorkDirectoryURL)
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
    let isNameTaken = sources.paths.contains { $0.lowercased().hasSuffix("/container.swift") }
    let output = workFolder.appendingPathComponent(isNameTaken ? "Container.generated.swift" : "Container.swift")
    let list = workFolder.appendingPathComponent(listName(for: sources))
    let inputs = sources.paths + sources.modules.flatMap(\.paths) + descriptions
    let parts = (0..<partCount(forFiles: inputs.count)).map {
      workFolder.appendingPathComponent("Container.part\($0 + 1).swift")
    }
    return [
      .buildCommand(
        displayName: "Generating the container of \(name)",
        executable: tool,
        arguments: ["generate", "--source-locations", "--in-place", "-o", output.path]
          + parts.flatMap { ["--part", $0.path] } + (try sources.arguments(through: list)),
        inputFiles: inputs.map { URL(fileURLWithPath: $0, isDirectory: false) } + [list],
        outputFiles: [output] + parts)
    ]
  }

  /// Debug and release builds share the work folder, but each keeps its own plan, and their modules may differ. So a
  /// list is named after what it holds, and planning one build never changes the list of another.
  private func listName(for sources: SourceList) -> String {
    let text = sources.arguments.joined(separator: "\n")
    // `Hasher` differs from one process to the next. This is FNV-1a.
    let hash = text.utf8.reduce(UInt64(14_695_981_039_346_656_037)) { ($0 ^ UInt64($1)) &* 1_099_511_628_211 }
    return "arguments-\(String(hash, radix: 16)).txt"
  }

  /// The lines that point back at the user's are spread over further files, so that an edit that moves them recompiles
  /// one small file. A plugin has to name its outputs before the tool has seen the graph.
  private func partCount(forFiles count: Int) -> Int { count < 8 ? 0 : count < 200 ? 8 : 24 }
}
