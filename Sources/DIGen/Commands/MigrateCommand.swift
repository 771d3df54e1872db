import DIGenCommandLine
import DIGenCore
import DIGenMigration

struct MigrateCommand: Command {
  static let name = "migrate"
  static let summary = "Plan the move from another container, or from singletons, to annotations."
  static let usage = "[PATH…] [--write | --patch]"
  static var options: [Option<Self>] {
    [
      .flag("--write", help: "Insert the annotations. No code is changed.", sets: \.writes),
      .flag("--patch", help: "Print a diff that also adds providers and forwards the old container.", sets: \.patches),
    ]
  }

  var sources = SourceSelection()
  private var writes = false
  private var patches = false

  func run() throws(Failure) -> ExitCode {
    if writes, patches { throw Failure("--patch changes no file, so it can't go with --write") }
    let modules = try sources.scan()
    // A file that is too large to scan must not be read here either.
    let diagnostics = Migration.diagnostics(of: modules)
    Console.report(diagnostics)
    if diagnostics.contains(where: \.isError) {
      Console.report(.error, "can't plan a migration until 'digen check' passes")
      return .foundErrors
    }
    let paths = modules.flatMap(\.files).map(\.path)
    let files = try MigrationFile.read(paths)
    let migration = Migration(
      modules, files: files, extent: writes ? .comments : .code, lockedModules: sources.externalModules,
      otherTargets: try OtherTargets(beside: sources, modules: modules).read())
    if patches {
      try printPatch(of: migration)
      return .success
    }
    if writes { try write(migration.changedFiles, over: files) }
    try Console.writeOutput(migration.plan(isWritten: writes))
    return .success
  }

  private func printPatch(of migration: Migration) throws(Failure) {
    let paths = PatchPaths(files: migration.changedFiles.map(\.path))
    try Console.writeOutput(migration.patch(name: paths.name))
    let ending =
      migration.changedFiles.isEmpty ? "There is nothing to change." : "Apply this with 'git apply' in \(paths.root)."
    Console.writeErrors(migration.totals + ending + "\n")
  }

  /// Annotations depend on each other, so every file is checked before any is replaced.
  private func write(_ changed: [MigrationFile], over files: [MigrationFile]) throws(Failure) {
    let paths = Set(changed.map(\.path))
    for file in files where paths.contains(file.path) {
      guard let status = FileStatus(path: file.path), status.permissions & 0o222 != 0 else {
        throw Failure("'\(file.path)' is read-only, so nothing was written; make it writable, or leave it out")
      }
      guard try OpenFile.contents(of: file.path) == file.bytes else {
        throw Failure("'\(file.path)' changed meanwhile, so nothing was written; run the command again")
      }
    }
    do {
      try AtomicWriter.write(changed.map { ($0.path, $0.bytes) })
    } catch {
      let replaced = files.filter { paths.contains($0.path) && (try? OpenFile.contents(of: $0.path)) != $0.bytes }
      try AtomicWriter.write(replaced.map { ($0.path, $0.bytes) })
      throw error
    }
  }
}
