import Testing

@testable import DIGenCore
@testable import DIGenMigration

/// One module after `digen migrate --patch`. Making it checks what must hold for every input.
struct ImportedSources {
  static let types = """
    protocol Sink {}
    final class Log: Sink {}
    final class Cart { init(log: Log) {} }
    final class Shop { init(cart: Cart, log: Log?) {} }
    final class Pool<Item> { init(item: Item) {} }
    final class Pager { init(size: Int = 20, log: Log? = nil) {} }
    final class Screen { var log: Log? }

    """

  private(set) var files: [String: String]
  let plan: String

  /// `others` are further files, by their paths.
  init(_ wiring: String, others: [String: String] = [:]) {
    files = others.merging(["Types.swift": Self.types, "Wiring.swift": wiring]) { other, _ in other }
    let migration = Self.migrate(files)
    plan = migration.plan(isWritten: false)
    if migration.changedFiles.isEmpty { return }
    for file in migration.changedFiles { files[file.path] = String(decoding: file.bytes, as: UTF8.self) }
    #expect(Generator.check(Self.modules(files)) == [], "\(files)")
    #expect(Self.migrate(files).changedFiles.map(\.path) == [], "\(files)")
  }

  /// Whether the plan or a file has the text.
  func has(_ text: String) -> Bool { plan.contains(text) || files.values.contains { $0.contains(text) } }

  /// The types that have got an annotation.
  var annotated: [String] {
    let types = SourceScanner.scan(files["Types.swift"] ?? "", path: "").types
    return types.filter { !$0.header.annotations.isEmpty }.map(\.name)
  }

  private static func modules(_ files: [String: String]) -> [ScannedModule] {
    [ScannedModule(name: nil, role: .main, files: files.map { SourceScanner.scan($0.value, path: $0.key) })]
  }

  private static func migrate(_ files: [String: String]) -> Migration {
    Migration(
      modules(files), files: files.map { MigrationFile(bytes: Array($0.value.utf8), path: $0.key) }, extent: .code)
  }
}

/// A wiring, a text that its plan or its patched files must have, and the types that get an annotation.
struct ImportCase: CustomTestStringConvertible {
  var wiring: String
  var text: String
  var annotated: [String]
  var others: [String: String]

  init(_ wiring: String, _ text: String, _ annotated: [String] = [], others: [String: String] = [:]) {
    self.wiring = wiring
    self.text = text
    self.annotated = annotated
    self.others = others
  }

  var testDescription: String { text }

  func check() {
    let sources = ImportedSources(wiring, others: others)
    #expect(sources.has(text), "\(sources.plan)\(sources.files["Wiring.swift"] ?? "")")
    #expect(sources.annotated == annotated, "\(sources.plan)")
  }
}
