/// A file's lines, cut to fit a terminal.
package struct SourceExcerpts {
  /// The most bytes that are shown on either side of the caret.
  private static let reach = 120

  private let bytes: [UInt8]
  private var lines: [Range<Int>] = []

  package init(_ bytes: [UInt8]) {
    self.bytes = bytes
    var start = 0
    var index = 0
    while index < bytes.count {
      let byte = bytes[index]
      index += 1
      guard byte == 0x0A || byte == 0x0D else { continue }
      lines.append(start..<index - 1)
      if byte == 0x0D, index < bytes.count, bytes[index] == 0x0A { index += 1 }
      start = index
    }
    lines.append(start..<bytes.count)
  }

  /// The line, and how many terminal cells stand before the column. Nil if the file has no such line.
  package func excerpt(line number: Int, column: Int) -> (text: String, caretOffset: Int)? {
    guard lines.indices.contains(number - 1) else { return nil }
    let line = lines[number - 1]
    let caret = min(line.lowerBound + max(column - 1, 0), line.upperBound)
    var start = max(line.lowerBound, caret - Self.reach)
    var end = min(line.upperBound, caret + Self.reach)
    while start < caret, continuesScalar(at: start) { start += 1 }
    while end > caret, continuesScalar(at: end) { end -= 1 }

    let before = (start > line.lowerBound ? "…" : "") + text(start..<caret)
    let after = text(caret..<end) + (end < line.upperBound ? "…" : "")
    return (before + after, before.reduce(0) { $0 + Self.cells(of: $1) })
  }

  private func continuesScalar(at index: Int) -> Bool { index < bytes.count && bytes[index] & 0xC0 == 0x80 }

  private func text(_ range: Range<Int>) -> String {
    String(decoding: bytes[range], as: UTF8.self).printable.filter { $0 != "\u{FEFF}" }
  }

  /// East Asian characters and emoji take two.
  private static func cells(of character: Character) -> Int {
    let isWide = character.unicodeScalars.contains { scalar in
      switch scalar.value {
      case 0x1100...0x115F, 0x2E80...0xA4CF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFE0F, 0xFF01...0xFF60: true
      default: scalar.properties.isEmojiPresentation || scalar.properties.isIdeographic
      }
    }
    return isWide ? 2 : 1
  }
}
