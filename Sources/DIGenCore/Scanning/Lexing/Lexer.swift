/// Reads one token at a time. It keeps no position, so the parser goes back by handing it an earlier token.
///
/// Methods here and in the parser are `mutating` even where they change nothing: a debug build would copy `self` for
/// any other call.
struct Lexer {
  let text: SourceText
  let bytes: UnsafePointer<UInt8>
  let tables = LexerTables.shared
  /// The offset of each `@` that starts the text of a line comment, or seems to be missing there, in order.
  var marks: [Int] = []
  var markCount = 0
  /// Why the text can't be read to its end. Whatever sets this also returns the end's offset.
  var fault: ScanFault?
  /// Reads the inside of a run of line comments, and ends where they do.
  var readsComment = false
  /// Unless nil, gathers where the code of each outermost interpolation starts and ends.
  var interpolations: [Range<Int>]?
  /// How deep the recursion is: the lexer's in interpolations, and the parser's in types, options and conditions.
  var nesting = 0
  /// Where the last interpolation that was skipped ends.
  var lastInterpolationEnd = 0

  init(_ text: SourceText) {
    self.text = text
    bytes = text.bytes
  }

  mutating func firstToken() -> Token {
    var token = Token()
    if text.has("#!", at: 0) { token.end = endOfLine(from: 0) }
    advance(&token)
    token.startsLine = true
    return token
  }

  mutating func advance(_ token: inout Token) {
    let bytes = self.bytes
    var offset = token.end
    token.previousKind = token.kind
    token.previousEnd = offset
    token.startsLine = false
    token.keyword = .notAKeyword
    while true {
      while bytes[offset] == .space { offset &+= 1 }
      let byte = bytes[offset]
      if byte > .slash, byte != 0xC2 { break }
      if byte.isLineBreak {
        token.startsLine = true
        if readsComment {
          guard let next = nextCommentLine(after: offset) else { break }
          offset = next
        } else {
          offset &+= 1
        }
      } else if byte == .slash, bytes[offset &+ 1] == .slash {
        offset = skipLineComment(at: offset)
      } else if byte == .slash, bytes[offset &+ 1] == .star {
        let end = skipBlockComment(at: offset)
        if hasLineBreak(from: offset, to: end) { token.startsLine = true }
        offset = end
      } else if byte == .tab || byte == 0x0B || byte == 0x0C {
        offset &+= 1
      } else if byte == 0xC2, bytes[offset &+ 1] == 0xA0 {
        offset &+= 2
      } else {
        break
      }
    }
    token.start = offset
    let first = bytes[offset]
    token.kind = tables.kinds[first.tableIndex]
    token.end = offset &+ 1
    switch token.kind {
    case .word:
      if first >= 0x80, let length = lengthOfUnicodeOperator(at: offset) {
        token.kind = .otherOperator
        token.end = offset + length
        return
      }
      token.end = endOfWord(from: offset)
      token.keyword = tables.keyword(bytes + offset, length: token.end &- offset)
    case .end: token.end = offset
    case .number: token.end = endOfNumber(at: offset)
    case .string: token.end = skipString(at: offset, pounds: 0)
    case .poundWord: lexPound(&token)
    case .minus where bytes[offset &+ 1] == .greater:
      token.kind = .arrow
      token.end = offset &+ 2
    case .dot where bytes[offset &+ 1] == .dot && bytes[offset &+ 2] == .dot:
      token.kind = .ellipsis
      token.end = offset &+ 3
    case .otherOperator where first == .slash:
      guard let end = endOfBareRegex(at: offset) else { break }
      token.kind = .regex
      token.end = end
    case .unknown:
      if first.isLineBreak {
        token.kind = .end
        token.end = offset
      } else if first == .backtick, let end = endOfBacktickedName(at: offset) {
        token.kind = .word
        token.end = end
      }
    default: break
    }
  }

  private mutating func lexPound(_ token: inout Token) {
    let start = token.start
    token.end = skipPounds(at: start)
    guard token.end == start + 1 else {
      var delimiter = start
      while bytes[delimiter] == .pound { delimiter += 1 }
      token.kind = bytes[delimiter] == .quote ? .string : bytes[delimiter] == .slash ? .regex : .unknown
      return
    }
    token.end = endOfWord(from: start + 1)
    let length = token.end - start
    if length == 3, text.has("#if", at: start) { token.kind = .poundIf }
    if length == 5, text.has("#else", at: start) { token.kind = .poundElse }
    if length == 6, text.has("#endif", at: start) { token.kind = .poundEndif }
    if length == 7, text.has("#elseif", at: start) { token.kind = .poundElseif }
  }

  mutating func endOfWord(from start: Int) -> Int {
    let bytes = self.bytes
    let continuesWord = tables.continuesWord
    var offset = start
    while continuesWord[bytes[offset].tableIndex] {
      // A no-break space separates words.
      if bytes[offset] == 0xC2, bytes[offset &+ 1] == 0xA0 { break }
      offset &+= 1
    }
    return offset
  }

  private mutating func endOfNumber(at start: Int) -> Int {
    let isHex = text.has("0x", at: start)
    var offset = endOfWord(from: start)
    if bytes[offset] == .dot, bytes[offset + 1].isDigit || isHex && hasHexExponent(after: offset) {
      offset = endOfWord(from: offset + 1)
    }
    let hasExponent = bytes[offset - 1] | 0x20 == (isHex ? 0x70 : 0x65)
    if hasExponent, bytes[offset] == .minus || bytes[offset] == .plus, bytes[offset + 1].isDigit {
      offset = endOfWord(from: offset + 1)
    }
    return offset
  }

  /// Tells `0x1.ap2` from `0x1.description`.
  private mutating func hasHexExponent(after dot: Int) -> Bool {
    var offset = dot + 1
    while bytes[offset].isDigit || (bytes[offset] | 0x20) &- 0x61 < 6 { offset += 1 }
    return bytes[offset] | 0x20 == 0x70 && !(bytes[offset + 1] & 0xDF).isCapital
  }

  mutating func endOfBacktickedName(at start: Int) -> Int? {
    let end = text.find(anyOf: "`\n\r", from: start + 1)
    return bytes[end] == .backtick && end > start + 1 ? end + 1 : nil
  }

  private mutating func lengthOfUnicodeOperator(at offset: Int) -> Int? {
    guard let (value, length) = text.scalar(at: offset) else { return nil }
    return Self.operatorScalars.contains { $0.contains(value) } ? length : nil
  }

  /// Swift's operator characters, and the typographic quotes and dashes, which must not pass for part of a name.
  private static let operatorScalars: [ClosedRange<Int>] = [
    0xA1...0xA7, 0xA9...0xA9, 0xAB...0xAC, 0xAE...0xAE, 0xB0...0xB1, 0xB6...0xB6, 0xBB...0xBB, 0xBF...0xBF, 0xD7...0xD7,
    0xF7...0xF7, 0x2010...0x2027, 0x2030...0x203E, 0x2041...0x2053, 0x2055...0x205E, 0x2190...0x23FF,
    0x2500...0x2775, 0x2794...0x2BFF, 0x2E00...0x2E7F, 0x3001...0x3003, 0x3008...0x3020, 0x3030...0x3030, 0x300...0x36F,
    0x20D0...0x20FF, 0xFE00...0xFE0F,
  ]

  mutating func fail(_ reason: ScanFault.Reason, at offset: Int) -> Int {
    if fault == nil { fault = ScanFault(reason, at: offset) }
    // A fault within a comment must not send the reader through the rest of the file.
    return readsComment ? endOfLine(from: offset) : text.count
  }
}
