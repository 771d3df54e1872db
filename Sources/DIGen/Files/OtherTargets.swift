import DIGenCore

/// Finds the targets of `--project` that a migration doesn't change, but that compile or import something that it does.
struct OtherTargets {
  private let sources: SourceSelection
  private let moduleNames: Set<String>
  /// The scanned files' paths, by their identity on disk.
  private let ownPaths: [String: String]
  /// The identities of each scanned module's files, by its name.
  private let filesByModule: [String: Set<String>]
  private let disk = SystemDisk()

  init(beside sources: SourceSelection, modules: [ScannedModule]) {
    let disk = SystemDisk()
    self.sources = sources
    moduleNames = Set(modules.compactMap(\.name))
    ownPaths = Dictionary(modules.flatMap(\.files).map { (disk.identity(of: $0.path), $0.path) }) { first, _ in first }
    let identities = modules.map { ($0.name ?? "", Set($0.files.map { disk.identity(of: $0.path) })) }
    filesByModule = Dictionary(identities) { first, _ in first }
  }

  func read() throws(Failure) -> [OtherTarget] {
    guard let project = sources.project else { return [] }
    let (catalogue, chosen, _) = try sources.search(project)
    var found: [OtherTarget] = []
    for target in catalogue.targets where target.name != chosen.name || target.home != chosen.home {
      if let other = try read(target) { found.append(other) }
    }
    return found
  }

  private func read(_ target: LocalTarget) throws(Failure) -> OtherTarget? {
    let listing: LocalTarget.Listing
    do {
      listing = try target.list()
    } catch {
      throw Failure("can't tell whether a patch would affect '\(target.name)': \(error.message)", from: error.origin)
    }
    let paths = listing.files.filter { disk.kind(of: $0) == .file }
    let own = paths.filter { ownPaths[disk.identity(of: $0)] == nil }
    let shared = Set(paths.compactMap { ownPaths[disk.identity(of: $0)] })
    // It is one of the scanned modules, or makes the same one from the same files for another system.
    if target.kind == .library, filesByModule[target.moduleName] == Set(paths.map(disk.identity)) { return nil }
    let files = try MigrationFile.read(own).filter { !GeneratedFile.isOutput($0.bytes) }
    if shared.isEmpty, !files.contains(where: { !moduleNames.isDisjoint(with: $0.imports) }) { return nil }
    return OtherTarget(name: target.name, files: files, sharedPaths: shared)
  }
}

extension MigrationFile {
  /// Reads and scans them, on all cores.
  static func read(_ paths: [String]) throws(Failure) -> [MigrationFile] {
    let results = paths.parallelMap { path in
      Result { () throws(Failure) in MigrationFile(bytes: try OpenFile.contents(of: path), path: path) }
    }
    return try results.map { result throws(Failure) in try result.get() }
  }
}
