extension Lexer {
  mutating func endOfLine(from start: Int) -> Int { text.find(anyOf: "\n\r", from: start) }

  mutating func hasLineBreak(from start: Int, to end: Int) -> Bool {
    text.find(.lineFeed, from: start, to: end) < end || text.find(.carriageReturn, from: start, to: end) < end
  }

  mutating func skipBlanks(from start: Int) -> Int {
    var offset = start
    while true {
      if bytes[offset].isBlank {
        offset &+= 1
      } else if bytes[offset] == 0xC2, bytes[offset &+ 1] == 0xA0 {
        offset &+= 2
      } else {
        return offset
      }
    }
  }

  /// Where the text of the `//` or `///` comment at `start` begins.
  mutating func startOfCommentText(at start: Int) -> Int {
    skipBlanks(from: start &+ (bytes[start &+ 2] == .slash ? 3 : 2))
  }

  mutating func skipLineComment(at start: Int) -> Int {
    let offset = startOfCommentText(at: start)
    let isMarked = bytes[offset] == .at || bytes[offset].isCapital && lacksOnlyItsAt(offset)
    // The parser may come this way twice.
    if isMarked, !readsComment, markCount == 0 || offset > marks[markCount - 1] {
      marks.append(offset)
      markCount += 1
    }
    return endOfLine(from: offset)
  }

  /// `Injectable` or `Provides`, alone on its line or before a parenthesis.
  private mutating func lacksOnlyItsAt(_ offset: Int) -> Bool {
    guard text.has("Injectable", at: offset) || text.has("Provides", at: offset) else { return false }
    let end = endOfWord(from: offset)
    return bytes[end] == .leftParen || bytes[skipBlanks(from: end)].endsLine
  }

  /// Where the text starts on the line after `lineBreak`, if that line is only a comment.
  mutating func nextCommentLine(after lineBreak: Int) -> Int? {
    let start = skipBlanks(from: lineBreak + (text.has("\r\n", at: lineBreak) ? 2 : 1))
    return text.has("//", at: start) ? startOfCommentText(at: start) : nil
  }

  /// A part of a run of line comments, without the slashes that start each further line. A line of blanks is empty.
  mutating func uncommented(from start: Int, to end: Int) -> [UInt8] {
    var code: [UInt8] = []
    var offset = start
    while true {
      let lineEnd = min(endOfLine(from: offset), end)
      code += UnsafeBufferPointer(start: bytes + offset, count: lineEnd - offset)
      guard lineEnd < end, let textStart = nextCommentLine(after: lineEnd) else { return code }
      code.append(.lineFeed)
      let slashes = text.find(anyOf: "/", from: lineEnd)
      offset = bytes[textStart].endsLine ? textStart : slashes + (bytes[slashes + 2] == .slash ? 3 : 2)
    }
  }

  mutating func skipBlockComment(at start: Int) -> Int {
    var offset = start + 2
    var depth = 1
    while depth > 0 {
      offset = text.find(anyOf: readsComment ? "*/\n\r" : "*/", from: offset)
      let byte = bytes[offset]
      let next = bytes[offset &+ 1]
      if byte.endsLine { return fail(.unterminated("comment", closer: "*/"), at: start) }
      if byte == .star, next == .slash {
        depth -= 1
        offset += 2
      } else if byte == .slash, next == .star {
        depth += 1
        offset += 2
      } else {
        offset += 1
      }
    }
    return offset
  }
}
