#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Every target that a project, a workspace or a package can reach.
  struct TargetCatalogue {
    /// The `.xcodeproj`, the `.xcworkspace` or the package's folder.
    let path: String
    /// Nearest first.
    var targets: [LocalTarget] = []
    var warnings: [ProjectFault] = []
    /// The project files and manifests that were read.
    private(set) var descriptions: [String] = []
    /// The projects and packages that `path` is, or lists.
    private var ownHomes: [String] = []
    private var packages: [LocalPackage] = []
    /// The projects and packages that can't be read. That is only an error if one turns out to be needed.
    var unreadable: [(home: String, fault: ProjectFault)] = []
    private var visited: Set<String> = []
    private let disk: any ProjectDisk

    /// One with no targets yet.
    init(path: String, disk: any ProjectDisk) {
      self.path = path
      self.disk = disk
    }

    init(reading given: String, disk: any ProjectDisk) throws(ProjectFault) {
      self.init(path: try Self.root(at: given, disk: disk), disk: disk)
      ownHomes = path.hasSuffix(".xcworkspace") ? try members(ofWorkspace: path) : [path]
      try add(ownHomes)
      // A project's frameworks may be in its workspace's other projects, of which it says nothing.
      if path.hasSuffix(".xcodeproj"), let workspace = workspace() { try add(members(ofWorkspace: workspace)) }
    }

    /// Without a name, the only app, or else the only executable.
    func target(named name: String?) throws(ProjectFault) -> LocalTarget {
      let own = targets.filter { ownHomes.contains($0.home) }
      let list = { (targets: [LocalTarget]) in Set(targets.map { "'\($0.name)'" }).sorted().joined(separator: ", ") }
      if let name {
        let found = targets.first { $0.name == name } ?? targets.first { $0.moduleName == name }
        if let target = found ?? computedTarget(named: name) { return target }
        if let fault = unreadable.first?.fault { throw fault }
        let doubt = warnings.first.map { " (\($0.message))" } ?? ""
        let choices = own.isEmpty ? "" : "; use one of \(list(own))"
        throw ProjectFault("there is no target '\(name)'" + choices + doubt, in: path)
      }
      let programs = [.app, .executable].map { kind in own.filter { $0.kind == kind } }.first { !$0.isEmpty } ?? []
      if programs.count == 1 { return programs[0] }
      if programs.isEmpty, let fault = unreadable.first?.fault { throw fault }
      guard !own.isEmpty else { throw ProjectFault("no target is named here; give --target NAME", in: path) }
      let (state, choices) = programs.isEmpty ? ("is no app or executable", own) : ("are several apps", programs)
      throw ProjectFault("there \(state); give --target with one of \(list(choices))", in: path)
    }

    func computedTarget(named name: String) -> LocalTarget? {
      packages.lazy.compactMap { $0.computedTarget(named: name) }.first
    }

    /// Reads these projects and packages, and those that they refer to.
    mutating func add(_ paths: [String]) throws(ProjectFault) {
      var pending = paths[...]
      while let next = pending.popFirst() {
        guard visited.insert(disk.identity(of: next)).inserted else { continue }
        do {
          pending += try read(next)
        } catch {
          if next == path { throw error }
          unreadable.append((next, error))
          warn(ofLeavingOut: next, because: error)
        }
      }
    }

    private mutating func warn(ofLeavingOut neighbour: String, because fault: ProjectFault) {
      warnings.append(ProjectFault("'\(neighbour)' is left out: \(fault.message)", in: fault.path, line: fault.line))
    }

    /// The fault of a project or a package that can't be read, if that seems to be where the module comes from.
    func fault(hiding module: String) -> ProjectFault? {
      unreadable.first { home, _ in
        [module, module + ".xcodeproj"].contains(home.lastStep)
          || disk.kind(of: home.appending(step: "Sources/" + module)) != nil
      }?.fault
    }

    /// Returns the projects and packages that it refers to.
    private mutating func read(_ home: String) throws(ProjectFault) -> [String] {
      if home.hasSuffix(".xcodeproj") {
        guard home == path || disk.kind(of: home) != nil else {
          warnings.append(ProjectFault("'\(home)' is left out, because it doesn't exist", in: path))
          return []
        }
        let reader = try ProjectReader(path: home, disk: disk)
        targets += reader.targets
        descriptions.append(reader.project.text.path)
        return try reader.references(warnings: &warnings)
      }
      guard disk.isPackage(home) else { return [] }
      let package = try LocalPackage(folder: home, disk: disk)
      packages.append(package)
      targets += package.targets
      descriptions.append(package.manifestPath)
      return package.references(warnings: &warnings)
    }

    private mutating func members(ofWorkspace workspace: String) throws(ProjectFault) -> [String] {
      let file = try WorkspaceFile(path: workspace, disk: disk)
      warnings += file.warnings
      descriptions.append(workspace.appending(step: "contents.xcworkspacedata"))
      return file.members
    }

    /// Of the workspaces that list the project, the one with most members, up to three folders above it.
    private mutating func workspace() -> String? {
      let identity = disk.identity(of: path)
      let entries = sequence(first: path.parentFolder, next: \.parentFolder).prefix(4).flatMap {
        (try? disk.entries(in: $0)) ?? []
      }
      let listing = entries.map(\.path).filter { $0.hasSuffix(".xcworkspace") }.sorted().compactMap { workspace in
        let members = members(ofNeighbour: workspace)
        return members.contains { disk.identity(of: $0) == identity } ? (path: workspace, size: members.count) : nil
      }
      return listing.max { $0.size < $1.size }?.path
    }

    /// A workspace that can't be read may be the project's, but mustn't fail the run.
    private mutating func members(ofNeighbour workspace: String) -> [String] {
      guard disk.kind(of: workspace.appending(step: "contents.xcworkspacedata")) != nil else { return [] }
      do {
        return try WorkspaceFile(path: workspace, disk: disk).members
      } catch {
        warn(ofLeavingOut: workspace, because: error)
        return []
      }
    }

    /// A file inside a project stands for it, and so does a folder that holds just one.
    private static func root(at given: String, disk: any ProjectDisk) throws(ProjectFault) -> String {
      var path = ".".appending(step: given)
      guard disk.kind(of: path) != nil else { throw ProjectFault("there is no such project or package", in: given) }
      let descriptions = ["Package.swift", "project.pbxproj", "project.xcproj", "contents.xcworkspacedata"]
      if descriptions.contains(path.lastStep) || path.lastStep.hasPrefix("Package@swift-") { path = path.parentFolder }
      if path.hasSuffix(".xcodeproj") || path.hasSuffix(".xcworkspace") || disk.isPackage(path) { return path }
      let entries = disk.kind(of: path) == .folder ? try disk.entries(in: path).map(\.path).sorted() : []
      let found = [".xcworkspace", ".xcodeproj"].map { kind in entries.filter { $0.hasSuffix(kind) } }.first {
        !$0.isEmpty
      }
      guard let found else {
        if let command = generator(in: path, disk: disk) {
          throw ProjectFault("there is no Xcode project here yet; run '\(command)' first", in: given)
        }
        throw ProjectFault("this isn't an .xcodeproj, an .xcworkspace, or a folder with a Package.swift", in: given)
      }
      guard found.count == 1 else {
        throw ProjectFault("there are several projects here; give one of \(found.joined(separator: ", "))", in: given)
      }
      return found[0]
    }

    /// The command that makes a project of the folder's description.
    private static func generator(in folder: String, disk: any ProjectDisk) -> String? {
      let has = { (name: String) in folder.lastStep == name || disk.kind(of: folder.appending(step: name)) == .file }
      if ["Project.swift", "Workspace.swift", "Tuist.swift"].contains(where: has) { return "tuist generate" }
      return ["project.yml", "project.yaml"].contains(where: has) ? "xcodegen generate" : nil
    }
  }
#endif
