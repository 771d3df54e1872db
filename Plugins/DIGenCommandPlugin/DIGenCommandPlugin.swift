import Foundation
import PackagePlugin

/// `swift package digen …`: runs the tool on a target and its dependency modules.
@main
struct DIGenCommandPlugin: CommandPlugin {
  func performCommand(context: PluginContext, arguments: [String]) throws {
    let invocation = try Invocation(arguments)
    let tool = Tool(
      url: try context.tool(named: "digen").url, folder: context.package.directoryURL,
      sandboxAdvice: "To let it write, run: swift package --allow-writing-to-package-directory digen …")
    guard invocation.needsTarget else { return try tool.run(invocation, on: invocation.ownSources()) }

    let here = FileManager.default.currentDirectoryPath + "/"
    lazy var users = PluginUsers(in: context)
    let targets = try context.package.targets(for: invocation, users: users)
    if invocation.command == "check" {
      for target in targets { context.package.warnIfNothingGenerates(for: target, users: users) }
    }
    let choices = try targets.map { target in
      var sources = SourceList(target: target, in: context.package) { path in
        path.hasPrefix(here) ? String(path.dropFirst(here.count)) : path
      }
      if invocation.namesModule { sources.moduleName = nil }
      let list = context.pluginWorkDirectoryURL.appendingPathComponent("\(target.moduleName).txt")
      return Tool.Sources(name: target.name, arguments: try sources.arguments(through: list))
    }
    try tool.run(invocation, on: choices)
  }
}

struct PluginFailure: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }
}
