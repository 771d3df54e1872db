// Initial and default values: where they end, and the few simple shapes that tell a property's type.
extension Parser {
  mutating func parseInitialValue(inParameters: Bool) throws(ScanFault) -> InitialValue {
    let first = token
    try skipExpression(inParameters: inParameters)
    let after = token
    defer { token = after }

    token = first
    if let literal = takeLiteral(), token.start == after.start { return literal }
    let syntax = portableSyntax(from: first.start, to: after.previousEnd)
    token = first
    do {
      guard let (type, firstArgument) = try parseConstruction(), token.start == after.start else {
        return .other(syntax)
      }
      return .construction(type, firstArgument: firstArgument, syntax)
    } catch {
      if error.isLimit { throw error }
      return .other(syntax)
    }
  }

  private mutating func takeLiteral() -> InitialValue? {
    let start = token.start
    if token.kind == .minus, peek().kind == .number { advance() }
    let literal = token
    switch token.kind {
    case .number:
      advance()
      let digits = name(of: literal).utf8
      let marks = lexer.text.has("0x", at: literal.start) ? ".pP" : ".eE"
      let isFloat = digits.contains { marks.utf8.contains($0) }
      return .literal(isFloat ? .float : .integer, text: (start < literal.start ? "-" : "") + name(of: literal))
    case .string:
      guard isPlainString() else { return nil }
      advance()
      return .literal(.string, text: name(of: literal))
    case .word where token.keyword == .nil:
      advance()
      return .nil
    case .word where token.keyword == .true || token.keyword == .false:
      advance()
      return .literal(.boolean, text: name(of: literal))
    default: return nil
    }
  }

  /// Whether the current string is on one line and has no interpolation.
  mutating func isPlainString() -> Bool {
    lexer.lastInterpolationEnd = 0
    var again = Token(end: token.start)
    lexer.advance(&again)
    return lexer.lastInterpolationEnd == 0 && !lexer.hasLineBreak(from: token.start, to: token.end)
  }

  private mutating func parseConstruction() throws(ScanFault) -> (TypeSyntax, InitialValue.FirstArgument)? {
    guard token.kind == .word || token.kind == .leftBracket else { return nil }
    if token.kind == .leftBracket {
      // Most of these are array literals, which may be long or deep.
      let bracket = token
      skip()
      guard token.kind == .leftParen || token.kind == .dot && peek().keyword == .`init` else { return nil }
      token = bracket
    }
    let type = try parseSuffixedType()
    switch type {
    case .named(let path): guard path.last?.name.first?.isUppercase == true else { return nil }
    case .array, .inlineArray, .dictionary: break
    default: return nil
    }
    if token.kind == .dot, peek().keyword == .`init` {
      advance()
      advance()
    }
    guard token.kind == .leftParen else { return nil }
    let firstArgument = peekFirstArgument()
    skip()
    return (type, firstArgument)
  }

  private mutating func peekFirstArgument() -> InitialValue.FirstArgument {
    let first = peek()
    if first.kind == .rightParen { return .absent }
    if first.kind == .string { return .unlabelledString }
    var second = first
    lexer.advance(&second)
    let isLabel = first.kind == .word && second.kind == .colon && lexer.bytes[second.end] != .colon
    return isLabel ? .labelled(name(of: first)) : .unlabelled
  }

  mutating func skipExpression(inParameters: Bool) throws(ScanFault) {
    let start = token.start
    var needsOperand = true
    // Within the head of an `if` or a `switch`, commas and line breaks end nothing.
    var isInCondition = false
    while true {
      if token.kind == .poundIf, !needsOperand, skipConditionalMembers() { continue }
      if token.kind.isBoundary { break }
      if !isInCondition {
        if token.kind == .comma { break }
        if !inParameters, !needsOperand, endsInitialValue() { break }
      }
      let followsName = token.previousKind == .word || token.previousKind == .poundWord
      if token.kind == .less, followsName, token.touchesPrevious, skipGenericArguments() { continue }
      if token.kind.isOperator {
        // One that touches its operand is postfix, and may be the last thing on its line.
        needsOperand = needsOperand || !token.touchesPrevious || token.kind == .dot
      } else if token.kind == .word, token.previousKind != .dot {
        let keyword = token.keyword
        if keyword == .if || keyword == .switch { isInCondition = true }
        needsOperand = keyword == .try || keyword == .await || keyword == .as || keyword == .is || keyword == .else
      } else {
        if token.kind == .leftBrace { isInCondition = false }
        needsOperand = token.kind == .colon || token.kind == .backslash
      }
      skip()
    }
    if token.start == start { throw expected("a value") }
  }

  private mutating func endsInitialValue() -> Bool {
    if token.kind == .leftBrace { return isAtObservers() }
    guard token.startsLine, !token.kind.isOperator, token.kind != .colon else { return false }
    return token.keyword != .as && token.keyword != .is && token.keyword != .else && !isAtLabelledClosure()
  }

  private mutating func isAtLabelledClosure() -> Bool {
    guard token.kind == .word, token.previousKind == .rightParen else { return false }
    var next = peek()
    guard next.kind == .colon else { return false }
    lexer.advance(&next)
    return next.kind == .leftBrace
  }

  /// Skips an `#if` whose branches go on with the expression before it, as in `#if os(iOS)`, `.padding()`, `#endif`.
  private mutating func skipConditionalMembers() -> Bool {
    let directive = token
    var depth = 0
    while token.kind == .poundIf, depth < ScanFault.nestingLimit {
      depth += 1
      repeat { skip() } while !token.startsLine && token.kind != .end
    }
    if token.kind == .dot {
      while depth > 0, token.kind != .end, !token.kind.isCloser {
        if token.kind == .poundIf { depth += 1 }
        if token.kind == .poundEndif { depth -= 1 }
        skip()
      }
    }
    if depth > 0 { token = directive }
    return depth == 0
  }

  /// At a `<`, skips to its `>` if all that is between them could be types. Otherwise it is an operator, and stays.
  mutating func skipGenericArguments(allowingConstraints: Bool = false) -> Bool {
    let opening = token
    var depth = 0
    scan: while true {
      switch token.kind {
      case .less:
        depth += 1
        guard depth <= ScanFault.nestingLimit else {
          token.end = lexer.fail(.tooDeep, at: token.start)
          advance()
          return true
        }
      case .greater: depth -= 1
      case .word:
        if token.keyword == .var || token.keyword == .func || token.keyword == .let && !allowingConstraints {
          break scan
        }
      case .colon:
        let isSelector = lexer.bytes[token.start + 1] == .colon || lexer.bytes[token.start - 1] == .colon
        if !allowingConstraints, !isSelector { break scan }
      case .dot, .comma, .question, .exclamation, .ampersand, .arrow, .at, .tilde, .minus, .number: break
      case .leftParen, .leftBracket: break
      default: break scan
      }
      skip()
      if depth == 0 { return true }
    }
    token = opening
    return false
  }
}
