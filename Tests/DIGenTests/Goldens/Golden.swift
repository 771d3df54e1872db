import Foundation
import Testing

/// A folder in `Fixtures/`, in the form that the README there describes.
struct Golden: Sendable, CustomTestStringConvertible {
  static let containerFile = "Container.swift"
  static let diagnosticsFile = "diagnostics.txt"

  let folder: URL

  var testDescription: String { folder.lastPathComponent }

  /// `DIGEN_GOLDENS=Scopes,Profiles` narrows them.
  static func all() throws -> [Golden] {
    let wanted = ProcessInfo.processInfo.environment["DIGEN_GOLDENS"]?.split(separator: ",").map(String.init)
    let names =
      try wanted
      ?? entries(of: Repository.fixtures).filter { name in
        let files = (try? entries(of: Repository.fixtures.appendingPathComponent(name))) ?? []
        return files.contains { $0.hasSuffix(".swift") } && !files.contains("Package.swift")
      }
    return names.map { Golden(folder: Repository.fixtures.appendingPathComponent($0)) }
  }

  /// Keeps only the headings of the support code, whose text is the same in every golden.
  static func withoutSupportCode(_ container: String) -> String {
    let lines = container.components(separatedBy: "\n")
    let isHeading = { (line: String) in line.drop { $0 == " " }.hasPrefix("// MARK: - Support: ") }
    guard let first = lines.firstIndex(where: isHeading) else { return container }
    return (lines[..<first] + lines[first...].filter(isHeading)).joined(separator: "\n") + "\n"
  }

  func options() throws -> GoldenOptions { try GoldenOptions(text(of: "options.txt") ?? "") }

  /// The inputs, without the expected container.
  func program(with options: GoldenOptions) throws -> SwiftProgram {
    let known = [Self.diagnosticsFile, "options.txt"] + options.modules.map(\.name)
    for entry in try Self.entries(of: folder) where !entry.hasSuffix(".swift") && !known.contains(entry) {
      Issue.record("\(testDescription)/\(entry) is neither a Swift file nor a module that options.txt names")
    }
    let modules = try options.modules.map { module in
      SwiftProgram.Module(
        name: module.name, files: try swiftFiles(in: module.name + "/"), isInSamePackage: module.kind == .samePackage)
    }
    return try SwiftProgram(files: swiftFiles(in: "").filter { $0.key != Self.containerFile }, modules: modules)
  }

  /// Nil if there is no such file.
  func text(of file: String) -> String? {
    (try? Data(contentsOf: folder.appendingPathComponent(file))).map { String(decoding: $0, as: UTF8.self) }
  }

  /// Nil removes the file.
  func record(_ text: String?, as file: String) throws {
    let url = folder.appendingPathComponent(file)
    if let text { try Data(text.utf8).write(to: url) } else { try FileManager.default.removeItem(at: url) }
  }

  private func swiftFiles(in prefix: String) throws -> [String: String] {
    let names = try Self.entries(of: folder.appendingPathComponent(prefix)).filter { $0.hasSuffix(".swift") }
    return Dictionary(uniqueKeysWithValues: try names.map { ($0, try #require(text(of: prefix + $0))) })
  }

  private static func entries(of folder: URL) throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { !$0.hasPrefix(".") }.sorted()
  }
}
