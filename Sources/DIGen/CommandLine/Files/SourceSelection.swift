import DIGenCore

/// The files and modules that the arguments name.
package struct SourceSelection {
  package struct Module {
    package var name: String?
    package var role: ScannedModule.Role
    package var paths: [String]
  }

  /// Gives the same selection with the files and modules that `--project` finds at a path.
  package typealias ProjectReading = (SourceSelection, _ project: String) throws(Failure) -> SourceSelection

  /// Those of the main module.
  package var paths: [String] = []
  package var moduleName: String?
  package private(set) var dependencies: [Module] = []
  package private(set) var project: String?
  package private(set) var target: String?
  /// Nil in the build plugin's tool, which is built without the readers of projects.
  var readProject: ProjectReading?

  package init() {}

  static func options<Owner: Command>() -> [Option<Owner>] {
    func dependency(_ name: String, role: ScannedModule.Role, help: String) -> Option<Owner> {
      Option(names: [name], placeholder: "NAME=PATH", help: help, isRepeatable: true) { owner, value throws(Failure) in
        guard case (let module, let path?) = value.splitAtEquals, !path.isEmpty else {
          throw Failure(
            "'\(name)' takes NAME=PATH, not '\(value)', and adds a dependency; "
              + "to choose the target to read, use '--project PATH --target NAME'")
        }
        try owner.sources.add(path, toModule: module, role: role)
      }
    }
    let mainName = Option<Owner>(names: ["--module-name"], placeholder: "NAME", help: "Name the module that PATH… is.")
    {
      owner, name throws(Failure) in owner.sources.moduleName = try validated(name)
    }
    return [
      .value(
        "--project", placeholder: "PATH", help: "Find the sources in an .xcodeproj, an .xcworkspace or a package.",
        sets: \.sources.project),
      .value(
        "--target", placeholder: "NAME", help: "Take this target of it, not the only app.", sets: \.sources.target),
      dependency("--module", role: .samePackage, help: "Add a dependency module of the same package. Repeatable."),
      dependency("--external-module", role: .otherPackage, help: "Add one of another package. Repeatable."),
      mainName,
    ]
  }

  /// A project has no Swift files inside it, so its path can only mean `--project`. So can paths that are all manifests.
  mutating func takeProjectFromPaths(after names: Int) {
    guard project == nil else { return }
    let lastSteps = paths.dropFirst(names).map { $0.split(separator: "/").last ?? "" }
    let areManifests = lastSteps.allSatisfy { $0 == "Package.swift" || $0.hasPrefix("Package@swift-") }
    if areManifests, !lastSteps.isEmpty, moduleName == nil {
      project = paths[names]
      return paths.removeLast(lastSteps.count)
    }
    let position = lastSteps.firstIndex { $0.hasSuffix(".xcodeproj") || $0.hasSuffix(".xcworkspace") }
    if let position { project = paths.remove(at: names + position) }
  }

  /// Finds, reads and scans the files, on all cores. The main module is last.
  package func scan(depth: SourceScanner.Depth = .annotated) throws(Failure) -> [ScannedModule] {
    try SourceReader.read(modules(), depth: depth)
  }

  /// The main module is last.
  package func modules() throws(Failure) -> [Module] {
    let all = try resolvingProject()
    if let name = all.moduleName, all.dependencies.contains(where: { $0.name == name }) {
      throw Failure("'\(name)' is both the main module and a dependency; give its files as plain paths")
    }
    return all.dependencies + [Module(name: all.moduleName, role: .main, paths: all.paths.isEmpty ? ["."] : all.paths)]
  }

  private func resolvingProject() throws(Failure) -> SourceSelection {
    guard let project else {
      guard target == nil else { throw Failure("'--target' chooses among a project's targets: add --project PATH") }
      return self
    }
    guard let readProject else { throw Failure("only the 'digen' command reads projects") }
    if let path = paths.first {
      throw Failure("'--project' finds the sources itself; remove it, or remove the path '\(path)'")
    }
    return try readProject(self, project)
  }

  package mutating func add(_ path: String, toModule name: String, role: ScannedModule.Role) throws(Failure) {
    guard let index = dependencies.lastIndex(where: { $0.name == name }) else {
      dependencies.append(Module(name: try Self.validated(name), role: role, paths: [path]))
      return
    }
    guard dependencies[index].role == role else {
      throw Failure("'\(name)' is given with both --module and --external-module; keep one")
    }
    dependencies[index].paths.append(path)
  }

  /// Those that `--external-module` names. A project's own frameworks and local packages aren't among them.
  package var externalModules: Set<String> { Set(dependencies.filter { $0.role == .otherPackage }.compactMap(\.name)) }

  /// The name ends up in an `import`.
  package static func validated(_ name: String) throws(Failure) -> String {
    let scalars = name.unicodeScalars
    guard let first = scalars.first, first == "_" || first.properties.isXIDStart,
      scalars.allSatisfy({ $0.properties.isXIDContinue })
    else { throw Failure("'\(name)' isn't a module name; write it as 'import' does") }
    return name
  }
}
