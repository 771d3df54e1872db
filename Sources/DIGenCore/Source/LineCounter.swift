/// Turns offsets into lines and columns on demand. It is quick when each offset is near or after the one before.
struct LineCounter {
  private let text: SourceText
  private let path: String
  private let hasCarriageReturns: Bool
  private let firstLine: Int
  private let firstColumn: Int
  private var line: Int
  private var lineStart = 0
  /// No line starts between `lineStart` and here.
  private var reached = 0

  /// `origin` is where the text's first byte is.
  init(_ text: SourceText, origin: SourceLocation) {
    self.text = text
    path = origin.path
    firstLine = origin.line
    firstColumn = origin.column
    line = origin.line
    hasCarriageReturns = text.find(.carriageReturn, from: 0, to: text.count) < text.count
  }

  mutating func location(at offset: Int) -> SourceLocation {
    move(to: offset)
    let margin = line == firstLine ? firstColumn : 1
    return SourceLocation(path: path, line: line, column: margin + offset - lineStart)
  }

  mutating func line(at offset: Int) -> Int {
    move(to: offset)
    return line
  }

  private mutating func move(to offset: Int) {
    while offset < lineStart {
      line -= 1
      lineStart -= 1
      reached = lineStart
      while lineStart > 0, !endsLine(lineStart - 1) { lineStart -= 1 }
    }
    while reached < offset {
      reached =
        hasCarriageReturns ? text.find(anyOf: "\n\r", from: reached) : text.find(.lineFeed, from: reached, to: offset)
      if reached >= offset { return }
      reached += 1
      if endsLine(reached - 1) {
        line += 1
        lineStart = reached
      }
    }
  }

  private mutating func endsLine(_ offset: Int) -> Bool {
    let byte = text.bytes[offset]
    return byte == .lineFeed || byte == .carriageReturn && text.bytes[offset + 1] != .lineFeed
  }
}
