#if canImport(XcodeProjectPlugin)
  import Foundation
  import PackagePlugin
  import XcodeProjectPlugin

  extension DIGenPlugin: XcodeBuildToolPlugin {
    func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
      let search = try context.xcodeProject.search(for: target)
      for warning in search.warnings { Diagnostics.warning(warning.message, file: warning.path, line: warning.line) }
      return try commands(
        for: search.sources.listingFiles(on: PluginDisk()), describedBy: search.descriptions,
        named: target.displayName, tool: context.tool(named: "DIGenPluginTool").url,
        workFolder: context.pluginWorkDirectoryURL)
    }
  }

  extension XcodeProject {
    /// Xcode tells a plugin each target's files, but not its module's name, its dependencies, or any package.
    fileprivate func search(for target: XcodeTarget) throws(ProjectFault) -> ModuleSearch {
      let disk = PluginDisk()
      let path = directoryURL.path.appending(
        step: displayName + (displayName.hasSuffix(".xcodeproj") ? "" : ".xcodeproj"))
      var catalogue = TargetCatalogue(path: path, disk: disk)
      do {
        catalogue = try TargetCatalogue(reading: path, disk: disk)
      } catch {
        // Xcode could read it, so the build goes on with what Xcode says.
        catalogue.warnings.append(
          ProjectFault(
            "\(error.message). DIGen only sees this project's own targets; list other modules in '\(target.displayName).digen'",
            in: error.path, line: error.line))
      }
      // Xcode could read those too, and their warnings stay.
      catalogue.unreadable = []
      for other in targets { catalogue.replace(other.described(in: path, among: catalogue.targets)) }
      return try ModuleSearch(for: target.described(in: path, among: catalogue.targets), in: catalogue, disk: disk)
    }
  }

  extension XcodeTarget {
    /// What the project's file says of it, but with the files that Xcode will compile.
    fileprivate func described(in project: String, among known: [LocalTarget]) -> LocalTarget {
      let listing = LocalTarget.Listing(files: inputFiles.swiftPaths)
      let kind: LocalTarget.Kind =
        switch product?.kind {
        case .framework, .library: .library
        default: .other
        }
      var target =
        known.first { $0.home == project && $0.name == displayName }
        ?? LocalTarget(
          name: displayName, moduleName: (product?.name ?? displayName).asModuleName, kind: kind, home: project
        ) {
          listing
        }
      target.list = { listing }
      return target
    }
  }

  extension TargetCatalogue {
    fileprivate mutating func replace(_ target: LocalTarget) {
      targets.removeAll { $0.home == target.home && $0.name == target.name }
      targets.insert(target, at: 0)
    }
  }

  extension SourceList {
    /// With each folder's files in its place, since a build only watches files.
    fileprivate func listingFiles(on disk: PluginDisk) throws -> SourceList {
      let roots = paths + modules.flatMap(\.paths)
      func files(_ path: String) throws -> [String] {
        disk.kind(of: path) == .folder ? try disk.swiftFiles(below: path) { !roots.contains($0) } : [path]
      }
      var list = self
      list.paths = try paths.flatMap(files)
      for index in modules.indices { list.modules[index].paths = try modules[index].paths.flatMap(files) }
      return list
    }
  }
#endif
