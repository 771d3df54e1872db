/// A source file, as it is or as the migration would leave it.
package struct MigrationFile: Sendable {
  package let bytes: [UInt8]
  let scanned: ScannedFile
  let mentions: [String: [Mention]]
  /// The comments that the migration has put in, by their line.
  let added: [Int: String]
  /// Where an importer's edits moved the lines: from each `line` on, they are `distance` further down.
  private let shifts: [Shift]

  struct Shift {
    var line: Int
    var distance: Int
  }

  package var path: String { scanned.path }
  package var isChanged: Bool { !added.isEmpty || !shifts.isEmpty }

  package init(bytes: [UInt8], path: String) { self.init(bytes: bytes, path: path, findsMentions: true) }

  init(bytes: [UInt8], path: String, added: [Int: String] = [:], shifts: [Shift] = [], findsMentions: Bool) {
    self.bytes = bytes
    self.added = added
    self.shifts = shifts
    scanned = SourceScanner.scan(bytes, path: path, depth: .everything)
    mentions = findsMentions ? Mention.all(in: SourceScanner.tokens(in: bytes, path: path), of: scanned) : [:]
  }

  func withMentions() -> MigrationFile {
    MigrationFile(bytes: bytes, path: path, added: added, shifts: shifts, findsMentions: true)
  }

  func appending(_ text: String) -> MigrationFile {
    let addition = ((bytes.last?.isLineBreak == false ? "\n\n" : "\n") + text).utf8.flatMap {
      $0 == .lineFeed ? lineEnding : [$0]
    }
    return MigrationFile(
      bytes: bytes + addition, path: path, shifts: [Shift(line: 1, distance: 0)], findsMentions: true)
  }

  func originalLine(_ line: Int) -> Int {
    let imported = line - added.keys.count { $0 < line }
    return imported - (shifts.last { $0.line <= imported }?.distance ?? 0)
  }

  /// Where a line of the file on disk has gone.
  func currentLine(_ original: Int) -> Int {
    let imported = original + (shifts.last { $0.line - $0.distance <= original }?.distance ?? 0)
    return added.keys.sorted().reduce(imported) { $1 <= $0 ? $0 + 1 : $0 }
  }

  /// That of its first line.
  var lineEnding: [UInt8] {
    let ending = Self.lines(of: bytes[...])[0].suffix(2).filter(\.isLineBreak)
    return ending.isEmpty ? [.lineFeed] : ending
  }

  /// The offset of the line that a declaration's annotation goes above, and the declaration's indentation.
  func placeForComment(above line: Int) -> (offset: Int, margin: String) {
    let lines = Self.lines(of: bytes[(bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0)...])
    let declaration = min(max(line, 1), lines.count) - 1
    let margin = String(decoding: lines[declaration].prefix(while: \.isBlank), as: UTF8.self)
    return (lines[Self.top(of: declaration, in: lines)].startIndex, margin)
  }

  /// Puts each comment on a new line above the declaration that starts at its line, and says where each ended up.
  func inserting(_ comments: [(line: Int, text: String)], findsMentions: Bool) -> (file: MigrationFile, lines: [Int]) {
    let mark = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
    let lines = Self.lines(of: bytes[mark...])
    let tops = comments.map { Self.top(of: $0.line - 1, in: lines) }
    let commentsAbove = Dictionary(grouping: comments.indices) { tops[$0] }
    var ending = [UInt8.lineFeed]
    var (result, count) = (Array(bytes[..<mark]), 0)
    var (placed, moved) = (tops, [Int: String]())
    for (position, line) in lines.enumerated() {
      if line.last?.isLineBreak == true { ending = line.suffix(2).filter(\.isLineBreak) }
      for comment in commentsAbove[position] ?? [] {
        result += lines[comments[comment].line - 1].prefix(while: \.isBlank)
        result += comments[comment].text.utf8
        result += ending
        count += 1
        (placed[comment], moved[count]) = (count, comments[comment].text)
      }
      result += line
      count += 1
      if let text = added[position + 1] { moved[count] = text }
    }
    return (
      MigrationFile(bytes: result, path: path, added: moved, shifts: shifts, findsMentions: findsMentions), placed
    )
  }

  /// Each with its ending.
  private static func lines(of bytes: ArraySlice<UInt8>) -> [ArraySlice<UInt8>] {
    var lines: [ArraySlice<UInt8>] = []
    var rest = bytes
    while let end = rest.firstIndex(where: \.isLineBreak) {
      let next = end + (rest[end...].starts(with: [.carriageReturn, .lineFeed]) ? 2 : 1)
      lines.append(rest[..<next])
      rest = rest[next...]
    }
    return lines + [rest]
  }

  /// A doc comment, and a linter's comment about the next line, must go on touching their declaration.
  private static func top(of declaration: Int, in lines: [ArraySlice<UInt8>]) -> Int {
    func words(_ line: Int) -> [Substring] {
      String(decoding: lines[line], as: UTF8.self).split(whereSeparator: \.isWhitespace)
    }
    var top = declaration
    while top > 0, case let above = words(top - 1), let first = above.first {
      let isDirective = above.contains { $0.hasSuffix(":next") || $0.hasPrefix("swift-format-ignore") }
      if first.hasPrefix("///") || first.hasPrefix("//") && isDirective {
        top -= 1
      } else if above.last?.hasSuffix("*/") == true,
        let start = (0..<top).reversed().first(where: { words($0).contains { $0.hasPrefix("/*") } }),
        words(start)[0].hasPrefix("/**")
      {
        top = start
      } else {
        break
      }
    }
    return top
  }
}
