// Notes on paths that are probably not the module that was meant.
extension SourceSelection {
  /// A project's whole folder is seldom one module. It isn't if it has tests, and errors often show that it isn't.
  func adviseProject(after names: Int, hasErrors: Bool) {
    let folders = paths.count > names ? Array(paths[names...]) : ["."]
    guard project == nil, dependencies.isEmpty, folders.count == 1 else { return }
    let entries = Self.entries(in: folders[0])
    let project = ([folders[0]] + entries.sorted()).first { folder in
      let entries = folder.hasSuffix(".swift") ? [] : Self.entries(in: folder)
      let isProject = entries.contains {
        $0.split(separator: "/").last == "Package.swift" || $0.hasSuffix(".xcodeproj")
      }
      return isProject && (hasErrors || entries.contains { $0.hasSuffix("Tests") })
    }
    guard let project else { return }
    Console.writeErrors(
      "digen: note: this took every Swift file of the project, tests included, for one module; "
        + "to read its targets apart, use '--project \(project)'\n")
  }

  /// Empty if the folder can't be read, which the search for sources reports.
  private static func entries(in folder: String) -> [String] {
    (try? OpenFolder.entries(in: folder))?.map(\.path) ?? []
  }

  /// Two folders in a package's `Sources` are nearly always two modules, whose container would lack an import.
  func warnOfJoinedTargets(after names: Int) {
    let folders = paths.dropFirst(names).flatMap { path in
      let isAllTargets = path.split(separator: "/").last == "Sources" && dependencies.isEmpty
      return isAllTargets ? Self.entries(in: path).sorted() : [path]
    }
    let targets = folders.filter { path in
      path.split(separator: "/").dropLast().last == "Sources" && FileStatus(path: path + "/../../Package.swift") != nil
    }
    guard targets.count > 1, moduleName == nil else { return }
    Console.writeErrors(
      "digen: note: this took '\(targets[0])' and '\(targets[1])' for one module; "
        + "if they are two targets, give '--project' and the package's folder in place of the paths\n")
  }

  /// A package's folder also holds its tests, and its manifest holds nothing.
  func warnOfPackagesAsModules() {
    for module in dependencies where module.paths.count == 1 {
      let path = module.paths[0]
      let isManifest = path.split(separator: "/").last == "Package.swift"
      let isPackage = ["/Package.swift", "/Sources"].allSatisfy { FileStatus(path: path + $0) != nil }
      guard isManifest || isPackage, let name = module.name else { continue }
      Console.writeErrors(
        "digen: note: '\(path)' is a package, and was taken for the sources of '\(name)'; "
          + "give that target's folder, such as 'Sources/\(name)' in the package\n")
    }
  }
}
