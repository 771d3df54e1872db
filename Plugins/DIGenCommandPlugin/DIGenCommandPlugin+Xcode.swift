#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  extension DIGenCommandPlugin: XcodeCommandPlugin {
    /// Xcode passes a `--target` for each target that is ticked in its dialog, and by default nothing else.
    func performCommand(context: XcodePluginContext, arguments: [String]) throws {
      let project = context.xcodeProject
      let invocation = try Invocation(arguments, defaultCommand: "check")
      let url = try context.tool(named: "digen").url
      // Xcode may give a prebuilt tool's path with build variables in it, which only a build can fill in.
      if url.path.contains("${") {
        throw PluginFailure(
          "Xcode didn't say where digen is ('\(url.path)'); run the digen command in a terminal instead")
      }
      let tool = Tool(
        url: url, folder: project.directoryURL, worksInFolder: true,
        sandboxAdvice: "Xcode doesn't let this plugin write. Run the digen command in a terminal instead.")
      guard invocation.needsTarget else { return try tool.run(invocation, on: invocation.ownSources()) }
      guard invocation.targetNames.count < 2 || invocation.allowsSeveralTargets else {
        throw PluginFailure("'\(invocation.command)' works on one target; tick only one")
      }
      let name = project.displayName
      let option = "--project=" + name + (name.hasSuffix(".xcodeproj") ? "" : ".xcodeproj")
      let choices = invocation.targetNames.map { Tool.Sources(name: $0, arguments: [option, "--target=" + $0]) }
      try tool.run(invocation, on: choices.isEmpty ? [Tool.Sources(arguments: [option])] : choices)
    }
  }
#endif
