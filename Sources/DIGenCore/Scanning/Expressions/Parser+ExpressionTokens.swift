// Gathers an expression's tokens, once the parser has found where the expression ends.
extension Parser {
  /// A part of the source that is still to be split into tokens.
  private struct Stretch {
    var range: Range<Int>
    /// What to add to an offset in the source, to get the offset in the expression's text.
    var shift: Int
  }

  package mutating func expressionSyntax(from start: Int, to end: Int) -> ExpressionSyntax {
    guard lexer.readsComment, hasMultilineString(from: start, to: end) else {
      return NameFinder.syntax(of: expressionTokens(from: start, to: end))
    }
    // The slashes that start each comment line are no part of the string.
    return lexer.uncommented(from: start, to: end).withUnsafeBufferPointer { code in
      SourceText.with(code) { text in
        var parser = Parser(text, path: file.path, depth: .annotated)
        return parser.expressionSyntax(from: 0, to: text.count)
      }
    }
  }

  private mutating func hasMultilineString(from start: Int, to end: Int) -> Bool {
    var next = Token(end: start)
    repeat {
      lexer.advance(&next)
      if next.kind == .string, lexer.hasLineBreak(from: next.start, to: next.end) { return true }
    } while next.end < end && next.kind != .end
    return false
  }

  /// Nil if the value has a closure, a macro or a regex literal, which are never written out in another place.
  mutating func portableSyntax(from start: Int, to end: Int) -> ExpressionSyntax? {
    var next = Token(end: start)
    var hasOnlyBrackets = true
    repeat {
      lexer.advance(&next)
      // Closures can be long, so most are turned away before any of their tokens is kept.
      if next.kind == .leftBrace, next.start < end { return nil }
      if !next.kind.isOpener, !next.kind.isCloser, next.kind != .colon { hasOnlyBrackets = false }
    } while next.end < end && next.kind != .end
    // `[]` and `[:]` are the most common values after literals.
    if hasOnlyBrackets { return ExpressionSyntax(text: flattenedText(from: start, to: end)) }

    let tokens = expressionTokens(from: start, to: end)
    for position in 0..<tokens.count {
      let kind = tokens[position].kind
      if kind == .leftBrace || kind == .poundWord || kind == .at || kind == .regex { return nil }
      if kind == .unknown || kind.isDirective { return nil }
    }
    return NameFinder.syntax(of: tokens)
  }

  private mutating func expressionTokens(from start: Int, to end: Int) -> ExpressionTokens {
    // The lexer reports only the interpolations that it meets at its outermost level.
    let outerNesting = lexer.nesting
    lexer.nesting = 0
    defer {
      lexer.nesting = outerNesting
      lexer.interpolations = nil
    }

    var text = ""
    var elements: [ExpressionTokens.Element] = []
    var interpolations: [Stretch] = []
    var openBraces = 0
    var followsPostfixOperator = false
    var next = Token(end: start)
    while next.end < end {
      lexer.interpolations = []
      lexer.advance(&next)
      if next.kind == .end { break }
      // In a closure, a line break may be all that ends a statement.
      if !text.isEmpty, !next.touchesPrevious { text += openBraces > 0 && next.startsLine ? "\n" : " " }
      if next.kind == .leftBrace { openBraces += 1 }
      if next.kind == .rightBrace { openBraces -= 1 }
      var element = element(for: next, shift: text.utf8.count - next.start, interpolations: &interpolations)
      if next.startsLine, next.kind == .word, let previous = elements.last?.kind {
        element.startsStatement =
          previous.isCloser || [.word, .string, .number, .regex].contains(previous) || followsPostfixOperator
      }
      followsPostfixOperator = next.touchesPrevious && [.question, .exclamation, .greater].contains(next.kind)
      elements.append(element)
      text += lexer.text.string(from: next.start, to: next.end)
    }
    if interpolations.isEmpty { return ExpressionTokens(elements, text: text) }

    while let stretch = interpolations.popLast() {
      next = Token(end: stretch.range.lowerBound)
      while next.end < stretch.range.upperBound {
        lexer.interpolations = []
        lexer.advance(&next)
        if next.kind == .end { break }
        elements.append(element(for: next, shift: stretch.shift, interpolations: &interpolations))
      }
    }
    elements.sort { $0.range.lowerBound < $1.range.lowerBound }
    return ExpressionTokens(elements, text: text)
  }

  /// Adds the token's own interpolations to `interpolations`.
  private mutating func element(for token: Token, shift: Int, interpolations: inout [Stretch])
    -> ExpressionTokens.Element
  {
    var element = ExpressionTokens.Element(kind: token.kind, range: token.start + shift..<token.end + shift)
    element.startsLine = token.startsLine
    if token.kind == .word {
      element.word = name(of: token)
      element.isReserved = lexer.bytes[token.start] != .backtick && Identifier.escaped(element.word) != element.word
    } else if token.kind == .string {
      for range in lexer.interpolations ?? [] { interpolations.append(Stretch(range: range, shift: shift)) }
    }
    return element
  }
}
