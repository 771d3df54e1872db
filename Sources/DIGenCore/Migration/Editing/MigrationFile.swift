import DIGenCore

/// A source file's bytes, and all that the scanner finds in them.
package struct MigrationFile: Sendable {
  package let bytes: [UInt8]
  let scanned: ScannedFile

  package var path: String { scanned.path }

  package init(bytes: [UInt8], path: String) {
    self.bytes = bytes
    scanned = SourceScanner.scan(bytes, path: path, depth: .everything)
  }

  package var imports: [String] { scanned.imports.map(\.module) }

  /// It imports a testing library, or a module with `@testable`.
  var hasTestImports: Bool {
    scanned.imports.contains { ["XCTest", "Testing"].contains($0.module) || $0.header.hasAttribute("testable") }
  }
}

/// A target of the project that isn't migrated, but that compiles or imports some of what is.
package struct OtherTarget: Sendable {
  let name: String
  /// The files that it compiles and the migrated modules don't.
  let files: [MigrationFile]
  /// The migrated modules' files that it compiles too.
  let sharedPaths: Set<String>

  package init(name: String, files: [MigrationFile], sharedPaths: Set<String>) {
    self.name = name
    self.files = files
    self.sharedPaths = sharedPaths
  }
}
