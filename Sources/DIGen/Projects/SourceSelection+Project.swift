import DIGenCommandLine

extension SourceSelection {
  /// The same sources, with the files and modules that `--project` finds in its place.
  package static func readingProject(of sources: SourceSelection, at project: String) throws(Failure) -> SourceSelection
  {
    let (_, chosen, search) = try sources.search(project)
    for warning in search.warnings { Console.report(.warning, warning.message, from: warning.origin) }
    guard !search.sources.paths.isEmpty else {
      throw Failure("'\(chosen.name)' has no Swift files; choose another target with --target")
    }
    var resolved = sources
    resolved.paths = search.sources.paths
    if sources.moduleName == nil { resolved.moduleName = try search.sources.moduleName.map(validated) }
    // What the arguments say of a module outranks what was found.
    for module in search.sources.modules where !sources.dependencies.contains(where: { $0.name == module.name }) {
      for path in module.paths {
        try resolved.add(path, toModule: module.name, role: module.isInSamePackage ? .samePackage : .otherPackage)
      }
    }
    return resolved
  }

  func search(_ project: String) throws(Failure) -> (
    catalogue: TargetCatalogue, chosen: LocalTarget, modules: ModuleSearch
  ) {
    do {
      let catalogue = try TargetCatalogue(reading: project, disk: SystemDisk())
      let chosen = try catalogue.target(named: target)
      let given = dependencies.map {
        SourceList.Module(name: $0.name ?? "", isInSamePackage: $0.role == .samePackage, paths: $0.paths)
      }
      return (catalogue, chosen, try ModuleSearch(for: chosen, in: catalogue, given: given, disk: SystemDisk()))
    } catch {
      throw Failure(error.message, from: error.origin)
    }
  }
}
