import DIGenCommandLine
import DIGenCore
import DIGenMigration
import DIGenProjects

/// Finds the targets of `--project` that a migration doesn't change, but that compile or import something that it does.
struct OtherTargets {
  private let sources: SourceSelection
  private let moduleNames: Set<String>
  /// The scanned files' paths, by their identity on disk.
  private let ownPaths: [FileStatus.Identity?: String]
  /// The identities of each scanned module's files, by its name.
  private let filesByModule: [String: Set<FileStatus.Identity?>]

  init(beside sources: SourceSelection, modules: [ScannedModule]) {
    self.sources = sources
    moduleNames = Set(modules.compactMap(\.name))
    ownPaths = Dictionary(modules.flatMap(\.files).map { (Self.identity(of: $0.path), $0.path) }) { first, _ in first }
    let identities = modules.map { ($0.name ?? "", Set($0.files.map { Self.identity(of: $0.path) })) }
    filesByModule = Dictionary(identities) { first, _ in first }
  }

  func read() throws(Failure) -> [OtherTarget] {
    try NeighbouringTarget.all(beside: sources).map(read).compactMap { $0 }
  }

  private static func identity(of path: String) -> FileStatus.Identity? { FileStatus(path: path)?.identity }

  private func read(_ target: NeighbouringTarget) throws(Failure) -> OtherTarget? {
    let own = target.paths.filter { ownPaths[Self.identity(of: $0)] == nil }
    let shared = Set(target.paths.compactMap { ownPaths[Self.identity(of: $0)] })
    // It is one of the scanned modules, or makes the same one from the same files for another system.
    if target.isLibrary, filesByModule[target.moduleName] == Set(target.paths.map(Self.identity)) { return nil }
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
