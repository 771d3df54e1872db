import Foundation
import Testing

/// Consecutive blocks of a page that belong to one set of sources.
struct Example: Sendable {
  enum Kind: String, Sendable {
    /// It is generated without a diagnostic, compiled and run.
    case program = "new"
    /// A program with the dependency modules of the one before it.
    case another
    /// digen reports on it, and the page shows the report.
    case refused
  }

  struct ReportNotShown: Error {}

  var kind: Kind
  var blocks: [CodeBlock] = []

  /// Throws unless it does what its kind promises.
  func check() async throws {
    switch kind {
    case .program, .another:
      if files(in: blocks).isEmpty { return }
      var program = try await generate()
      if files(in: blocks)["App/main.swift"] == nil { try program.add("", as: "main.swift") }
      try await program.run()
    case .refused:
      let showsReport = blocks.contains { block in
        guard case .output(_, inRepository: false) = block.role else { return false }
        return block.text.contains(": error: ") || block.text.contains(": warning: ")
      }
      if !showsReport { throw ReportNotShown() }
    }
  }

  /// What a block should hold, if the tool decides that. A command sees the sources above it.
  func recordedText(for block: CodeBlock) async throws -> String? {
    switch block.role {
    case .generated(let members):
      let container = try await generate().folder.read("App/Container.swift")
      return try members.map { try Self.member($0, of: container) }.joined(separator: "\n")
    case .output(let command, let inRepository):
      let folder = try TemporaryFolder(files: files(in: blocks.filter { $0.lines.upperBound < block.lines.lowerBound }))
      if inRepository {
        try FileManager.default.createSymbolicLink(
          atPath: folder.path("checkout"), withDestinationPath: Repository.root.path)
      }
      let outcome = try await folder.shell("exec 2>&1; " + (inRepository ? "cd checkout && " : "") + command)
      // Errors in the sources are worth showing. Wrong usage and crashes aren't.
      guard outcome.status <= 1 else { throw Subprocess.Failure(command: [command], outcome: outcome) }
      return outcome.output
    case .source, .manifest, .other:
      return nil
    }
  }

  /// Text by path.
  private func files(in blocks: [CodeBlock]) -> [String: String] {
    blocks.reduce(into: [:]) { files, block in
      if case .source(let path, _) = block.role { files[path, default: ""] += block.text }
    }
  }

  /// Modules are built in the order of their first blocks.
  private func generate() async throws -> SwiftProgram {
    var modules: [SwiftProgram.Module] = []
    for block in blocks {
      guard case .source(let path, _) = block.role else { continue }
      let name = String(path.prefix { $0 != "/" })
      let position = modules.firstIndex { $0.name == name } ?? modules.count
      if position == modules.count { modules.append(.init(name: name, files: [:])) }
      modules[position].files[String(path.dropFirst(name.count + 1)), default: ""] += block.text
    }
    return try await SwiftProgram.generating(
      from: modules.first { $0.name == "App" }?.files ?? [:], modules: modules.filter { $0.name != "App" })
  }

  /// The first member of that name, with its comment and attributes, and without its indentation.
  private static func member(_ name: String, of container: String) throws -> String {
    let lines = container.components(separatedBy: "\n")
    let declaration = try #require(
      lines.firstIndex {
        ($0.contains(" var \(name):") || $0.contains(" func \(name)(")) && !$0.contains("unavailable")
      },
      "the container has no member '\(name)'")
    let indentation = String(lines[declaration].prefix { $0 == " " })
    let first = (lines[..<declaration].lastIndex(of: "") ?? -1) + 1
    let end = lines[declaration].hasSuffix("}") ? lines[declaration] : indentation + "}"
    let last = try #require(lines[declaration...].firstIndex(of: end))
    return lines[first...last].map { $0.dropFirst(indentation.count) + "\n" }.joined()
  }
}
