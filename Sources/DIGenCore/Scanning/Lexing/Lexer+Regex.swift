extension Lexer {
  /// Skips `#/…/#`, whose first slash is at `slash`.
  mutating func skipExtendedRegex(at slash: Int, pounds: Int) -> Int {
    let isMultiline = !readsComment && bytes[skipBlanks(from: slash + 1)].isLineBreak
    var offset = slash + 1
    while true {
      offset = text.find(anyOf: isMultiline ? "/\\" : "/\\\n\r", from: offset)
      let byte = bytes[offset]
      if byte.endsLine { return fail(.unterminated("regex literal", closer: "/#"), at: slash - pounds) }
      offset += 1
      if byte == .slash, hasPounds(pounds, at: offset) { return offset + pounds }
      if byte == .backslash, !bytes[offset].endsLine { offset += 1 }
    }
  }

  /// The end of the `/…/` literal at `slash`, or nil if that slash is part of an operator.
  mutating func endOfBareRegex(at slash: Int) -> Int? {
    guard !bytes[slash + 1].isBlank, isWhereOperandStarts(slash) else { return nil }
    var offset = slash + 1
    var groups = 0
    var classes = 0
    var endsWithBlank = false
    while bytes[offset] != .slash {
      let byte = bytes[offset]
      if byte.endsLine { return nil }
      endsWithBlank = byte.isBlank
      if byte == .backslash, !bytes[offset + 1].endsLine { offset += 1 }
      if byte == .leftBracket { classes += 1 }
      if byte == .rightBracket, classes > 0 { classes -= 1 }
      if byte == .leftParen, classes == 0 { groups += 1 }
      if byte == .rightParen, classes == 0 { groups -= 1 }
      // As in `reduce(1, /) / 2`.
      if groups < 0 { return nil }
      offset += 1
    }
    let opensComment = bytes[offset + 1] == .slash || bytes[offset + 1] == .star
    return endsWithBlank || opensComment ? nil : offset + 1
  }

  /// Swift tells a prefix operator from an infix one by the spaces around it, and a regex literal stands like a prefix.
  private mutating func isWhereOperandStarts(_ slash: Int) -> Bool {
    var before = slash - 1
    while isOperator(at: before), bytes[before] != .slash { before -= 1 }
    if bytes[before] == .slash { return text.has("*/", at: before - 1) }
    let touching = before
    while bytes[before].isBlank { before -= 1 }
    if bytes[before].endsLine { return true }
    switch tables.kinds[bytes[before].tableIndex] {
    case .leftParen, .leftBracket, .leftBrace, .comma, .semicolon, .colon: return true
    case .word:
      if endsWord("func", at: before) || endsWord("operator", at: before) { return false }
      if endsWord("return", at: before) || endsWord("try", at: before) || endsWord("case", at: before) { return true }
    default:
      guard isOperator(at: before) else { break }
      var start = before
      while isOperator(at: start - 1) { start -= 1 }
      // An operand follows an infix operator, but not a postfix one, as in `a! /= b/c`.
      if bytes[start - 1].isBlank || bytes[start - 1].endsLine || endsWord("try", at: start - 1) { return true }
    }
    guard before < touching else { return false }
    var after = slash
    while isOperator(at: after) { after += 1 }
    return !bytes[after].isBlank
  }

  private mutating func isOperator(at offset: Int) -> Bool { tables.kinds[bytes[offset].tableIndex].isOperator }

  private mutating func endsWord(_ word: StaticString, at last: Int) -> Bool {
    let start = last + 1 - word.utf8CodeUnitCount
    return text.has(word, at: start) && !tables.continuesWord[bytes[start - 1].tableIndex]
  }
}
