import Foundation
import Testing

/// The README or a page in `docs/`. `CodeBlock` describes how its blocks are marked.
struct ManualPage: Sendable, CustomTestStringConvertible {
  /// Pages whose Swift needs more than one plain program, with the check that reads each.
  static let checkedElsewhere = [
    "docs/swiftui.md": "Tests/DIGenTests/SwiftUI/SwiftUIRecipeTests.swift",
    "docs/tutorial.md": "Scripts/integration/tutorial.sh",
  ]

  struct UnclosedFence: Error {
    var path: String
  }

  /// From the repository's root.
  let path: String
  let text: String
  private(set) var blocks: [CodeBlock] = []
  /// The lines outside the blocks.
  private(set) var prose: [String] = []

  var testDescription: String { path }
  var url: URL { Repository.root.appendingPathComponent(path) }

  static func all() throws -> [ManualPage] {
    let names = try FileManager.default.contentsOfDirectory(atPath: Repository.root.appendingPathComponent("docs").path)
    return try (["README.md"] + names.filter { $0.hasSuffix(".md") }.sorted().map { "docs/" + $0 }).map(
      Self.init(path:))
  }

  init(path: String) throws {
    try self.init(path: path, text: String(contentsOf: Repository.root.appendingPathComponent(path), encoding: .utf8))
  }

  init(path: String, text: String) throws {
    self.path = path
    self.text = text
    let lines = text.components(separatedBy: "\n")
    var opening: (fence: Substring, firstLine: Int)?
    for (number, line) in lines.enumerated() {
      let trimmed = line.drop { $0 == " " }
      if let (fence, firstLine) = opening {
        guard trimmed == "```" else { continue }
        let range = firstLine..<number
        blocks.append(try CodeBlock(fence: fence, lines: range, text: lines[range].map { $0 + "\n" }.joined()))
        opening = nil
      } else if trimmed.hasPrefix("```") {
        opening = (trimmed.dropFirst(3), number + 1)
      } else {
        prose.append(line)
      }
    }
    if opening != nil { throw UnclosedFence(path: path) }
  }

  /// The blocks above a heading, and those below it.
  func blocks(around heading: String) throws -> (above: [CodeBlock], below: [CodeBlock]) {
    let line = try #require(text.components(separatedBy: "\n").firstIndex(of: heading))
    return (blocks.filter { $0.lines.lowerBound < line }, blocks.filter { $0.lines.lowerBound > line })
  }

  var examples: [Example] {
    var examples = [Example(kind: .program)]
    for block in blocks {
      if case .source(_, let kind?) = block.role {
        let kept = kind == .another ? examples[examples.count - 1].blocks.filter(\.isInDependency) : []
        examples.append(Example(kind: kind, blocks: kept))
      }
      examples[examples.count - 1].blocks.append(block)
    }
    return examples
  }

  /// The page with the tool's present output in each block that shows some.
  func recorded() async throws -> String {
    var lines = text.components(separatedBy: "\n")
    for example in examples.reversed() {
      for block in example.blocks.reversed() {
        guard let output = try await example.recordedText(for: block) else { continue }
        let shown = output.components(separatedBy: "\n")
        lines.replaceSubrange(block.lines, with: shown.last == "" ? shown.dropLast() : shown)
      }
    }
    return lines.joined(separator: "\n")
  }

  /// The names that GitHub gives its headings.
  var anchors: [String] {
    prose.filter { $0.hasPrefix("#") }.map { heading in
      heading.drop { $0 == "#" }.dropFirst().lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }
        .replacingOccurrences(of: " ", with: "-")
    }
  }

  /// The targets of its links, other than those on the web.
  var links: [String] {
    prose.flatMap { $0.components(separatedBy: "](").dropFirst() }.map { String($0.prefix { $0 != ")" }) }
      .filter { !$0.contains("://") }
  }
}
