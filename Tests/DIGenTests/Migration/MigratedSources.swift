import Testing

@testable import DIGenCore
@testable import DIGenMigration

/// One module after `digen migrate --write`. Making it checks what must hold for every input.
struct MigratedSources {
  let files: [String: String]
  let plan: String

  init(_ source: String) { self.init(files: ["App.swift": source]) }

  init(files sources: [String: String]) {
    let migration = Self.migrate(sources)
    var files = sources
    for file in migration.changedFiles { files[file.path] = String(decoding: file.bytes, as: UTF8.self) }
    self.files = files
    plan = migration.plan(isWritten: false)

    #expect(Generator.check(Self.modules(sources)) == [])
    #expect(Generator.check(Self.modules(files)) == [])
    #expect(Self.migrate(files).changedFiles.map(\.path) == [])
    for (path, text) in files { #expect(Self.code(text) == sources[path].map(Self.code)) }
  }

  /// Each annotation without its slashes, then the line below it up to any body or value.
  var annotations: [String] {
    let lines = files.sorted { $0.key < $1.key }.flatMap { $0.value.split(whereSeparator: \.isNewline) }
      .map { $0.drop(while: \.isWhitespace) }
    return zip(lines, lines.dropFirst()).filter { $0.0.hasPrefix("// @") }.map { comment, next in
      ([comment.dropFirst(3)] + next.prefix { !"{=".contains($0) }.split(separator: " ")).joined(separator: " ")
    }
  }

  private static func code(_ text: String) -> [Substring] {
    text.drop { $0 == "\u{FEFF}" }.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .filter { !$0.drop(while: \.isWhitespace).hasPrefix("// @") }
  }

  private static func modules(_ sources: [String: String]) -> [ScannedModule] {
    [ScannedModule(name: nil, role: .main, files: sources.map { SourceScanner.scan($0.value, path: $0.key) })]
  }

  private static func migrate(_ sources: [String: String]) -> Migration {
    Migration(
      modules(sources), files: sources.map { MigrationFile(bytes: Array($0.value.utf8), path: $0.key) },
      extent: .comments)
  }
}
