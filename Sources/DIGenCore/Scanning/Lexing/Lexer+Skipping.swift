// Each function takes the offset where something starts, and returns the offset just after it.
extension Lexer {
  /// Skips to the bracket that closes the one at `start`. Only brackets of that shape are counted.
  mutating func skipGroup(at start: Int) -> Int {
    let bytes = self.bytes
    let opener = bytes[start]
    let closer = opener == .leftParen ? UInt8.rightParen : opener &+ 2
    var stops: StaticString = readsComment ? "{}\"/#`\n\r" : "{}\"/#`"
    if opener == .leftParen { stops = readsComment ? "()\"/#`\n\r" : "()\"/#`" }
    if opener == .leftBracket { stops = readsComment ? "[]\"/#`\n\r" : "[]\"/#`" }
    var offset = start &+ 1
    var depth = 1
    while true {
      offset = text.find(anyOf: stops, from: offset)
      let byte = bytes[offset]
      if byte == opener {
        depth &+= 1
        offset &+= 1
      } else if byte == closer {
        depth &-= 1
        offset &+= 1
        if depth == 0 { return offset }
      } else if byte == .quote {
        offset = skipString(at: offset, pounds: 0)
      } else if byte == .slash {
        offset = skipSlash(at: offset)
      } else if byte == .pound {
        offset = skipPounds(at: offset)
      } else if byte == .backtick {
        offset = endOfBacktickedName(at: offset) ?? offset + 1
      } else if readsComment, byte.isLineBreak, let next = nextCommentLine(after: offset), bytes[next] != .at {
        // An annotation may run on over comment lines, up to the next annotation.
        offset = next
      } else {
        return fail(.unclosedBracket, at: start)
      }
    }
  }

  private mutating func skipSlash(at start: Int) -> Int {
    let next = bytes[start &+ 1]
    if next == .slash { return skipLineComment(at: start) }
    if next == .star { return skipBlockComment(at: start) }
    return endOfBareRegex(at: start) ?? start &+ 1
  }

  /// Skips a run of `#`, with the raw string or the regex literal that it may open.
  mutating func skipPounds(at start: Int) -> Int {
    var offset = start
    while bytes[offset] == .pound { offset &+= 1 }
    if bytes[offset] == .quote { return skipString(at: offset, pounds: offset - start) }
    if bytes[offset] == .slash { return skipExtendedRegex(at: offset, pounds: offset - start) }
    return offset
  }

  mutating func hasPounds(_ count: Int, at start: Int) -> Bool {
    var found = 0
    while found < count, bytes[start &+ found] == .pound { found &+= 1 }
    return found == count
  }

  /// `quote` is the offset of the first quotation mark, which follows `pounds` of `#`.
  mutating func skipString(at quote: Int, pounds: Int) -> Int {
    let isMultiline = opensMultilineString(at: quote, pounds: pounds)
    let quotes = isMultiline ? 3 : 1
    var offset = quote &+ quotes
    // Elsewhere the compiler says so, at the right line.
    if isMultiline, readsComment, !bytes[skipBlanks(from: offset)].endsLine {
      return fail(.expected("a line break after '\"\"\"'"), at: offset)
    }
    while true {
      offset = text.find(anyOf: isMultiline && !readsComment ? "\"\\" : "\"\\\n\r", from: offset)
      let byte = bytes[offset]
      if byte == .quote {
        let closes = !isMultiline || bytes[offset &+ 1] == .quote && bytes[offset &+ 2] == .quote
        if closes, pounds == 0 || hasPounds(pounds, at: offset &+ quotes) { return offset &+ quotes &+ pounds }
        offset &+= 1
      } else if byte == .backslash {
        offset &+= 1
        guard pounds == 0 || hasPounds(pounds, at: offset) else { continue }
        offset &+= pounds
        if bytes[offset] == .leftParen {
          offset = skipInterpolation(at: offset)
        } else if !bytes[offset].endsLine {
          offset &+= 1
        }
      } else if isMultiline, byte.isLineBreak, let next = nextCommentLine(after: offset), bytes[next] != .at {
        // In an annotation it runs on over comment lines, as a bracket does.
        offset = next
      } else {
        return fail(.unterminated("string", closer: isMultiline ? "\"\"\"" : "\""), at: quote - pounds)
      }
    }
  }

  private mutating func opensMultilineString(at quote: Int, pounds: Int) -> Bool {
    guard bytes[quote &+ 1] == .quote, bytes[quote &+ 2] == .quote else { return false }
    // `#"""#` is a raw string that holds one quotation mark.
    var offset = quote + 2
    while pounds > 0, !bytes[offset].endsLine {
      if bytes[offset] == .quote, hasPounds(pounds, at: offset + 1) { return false }
      offset += 1
    }
    return true
  }

  private mutating func skipInterpolation(at paren: Int) -> Int {
    guard nesting < ScanFault.nestingLimit else { return fail(.tooDeep, at: paren) }
    nesting &+= 1
    let end = skipGroup(at: paren)
    nesting &-= 1
    lastInterpolationEnd = end
    if nesting == 0 { interpolations?.append(paren..<end) }
    return end
  }
}
