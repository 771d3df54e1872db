import DIGenCore

struct MigrateCommand: Command {
  static let name = "migrate"
  static let summary = "Plan the move from singletons and hand-built services to annotations."
  static let usage = "[PATH…] [--write]"
  static var options: [Option<Self>] {
    [
      .flag("--write", help: "Insert the annotations. No code is changed.", sets: \.writes)
    ]
  }

  var sources = SourceSelection()
  private var writes = false

  func run() throws(Failure) -> ExitCode {
    let modules = try sources.scan()
    // A file that is too large to scan must not be read here either.
    let diagnostics = Generator.check(modules)
    Console.report(diagnostics)
    if diagnostics.contains(where: \.isError) {
      Console.report(.error, "can't plan a migration until 'digen check' passes")
      return .foundErrors
    }
    let files = try modules.flatMap(\.files).map(\.path).parallelMap { path in
      Result { () throws(Failure) in MigrationFile(bytes: try OpenFile.contents(of: path), path: path) }
    }.map { result throws(Failure) in try result.get() }

    let migration = Migration(modules, files: files)
    if writes { try write(migration.changedFiles, over: files) }
    try Console.writeOutput(migration.plan(isWritten: writes))
    return .success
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
