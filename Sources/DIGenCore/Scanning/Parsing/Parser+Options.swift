// An annotation's options, read while the lexer is inside the comment.
extension Parser {
  mutating func parseOptions() throws(ScanFault) -> [Annotation.Option] {
    var options: [Annotation.Option] = []
    advance()
    while token.kind != .rightParen {
      if token.kind == .end { throw expected("')'") }
      guard token.kind == .word, peek().kind == .colon else { throw expected("an option's label and a colon") }
      let location = lines.location(at: token.start)
      let label = try takeName("a label")
      advance()
      let isKeyPath = label == "environment" && token.kind == .backslash
      let value = isKeyPath ? try parseKeyPathOption() : try parseOptionValue(takesExpressions: label == "using")
      options.append(Annotation.Option(label: label, location: location, value: value))
      try expectSeparator(before: .rightParen)
    }
    return options
  }

  private mutating func parseKeyPathOption() throws(ScanFault) -> OptionValue {
    let location = lines.location(at: token.start)
    return OptionValue(form: .keyPath(try parseEnvironmentKeyPath()), location: location)
  }

  private mutating func parseOptionValue(takesExpressions: Bool = false) throws(ScanFault) -> OptionValue {
    let first = token
    let location = lines.location(at: token.start)
    var form = token.kind == .leftBracket ? try parseOptionCollection(takesExpressions) : try parseSingleOption()
    if !takeDotSelf(), first.kind == .leftBracket, token.kind.isOperator {
      // It was the start of a longer type, such as `[Book]?`.
      token = first
      form = .type(try parseType())
      _ = takeDotSelf()
    }
    return OptionValue(form: form, location: location)
  }

  /// A value in `using:`: one of the usual forms if it is that and no more, and otherwise any expression.
  private mutating func parseArgument() throws(ScanFault) -> OptionValue {
    let first = token
    var value = OptionValue(form: .expression, location: lines.location(at: first.start))
    var isSimple = false
    do {
      value = try parseOptionValue()
      isSimple = token.kind == .comma || token.kind == .rightBracket
    } catch {
      if error.isLimit || lexer.fault != nil { throw error }
    }
    if !isSimple {
      token = first
      try skipExpression(inParameters: true)
      if let fault = lexer.fault { throw fault }
    }
    value.syntax = expressionSyntax(from: first.start, to: token.previousEnd)
    if !isSimple { value.form = .expression }
    return value
  }

  mutating func takeDotSelf() -> Bool {
    token.kind == .dot && peek().keyword == .selfValue && take(.dot) && take(.word)
  }

  private mutating func parseSingleOption() throws(ScanFault) -> OptionValue.Form {
    let first = token
    switch token.kind {
    case .dot:
      advance()
      return .member(try takeName("a name after the dot"))
    case .string:
      guard lexer.bytes[token.start] == .quote, isPlainString(), lexer.fault == nil else {
        throw expected("a plain string, without '#' or interpolation")
      }
      advance()
      return .string(lexer.text.string(from: first.start + 1, to: first.end - 1))
    case .minus, .number:
      let sign = take(.minus) ? "-" : ""
      let digits = name(of: token)
      try expect(.number, "a number")
      return .number(sign + digits)
    case .word, .leftParen, .at, .tilde: return .type(try parseType())
    default: throw expected("a value")
    }
  }

  private mutating func parseOptionCollection(_ takesExpressions: Bool) throws(ScanFault) -> OptionValue.Form {
    defer { lexer.nesting -= 1 }
    try descend()
    advance()
    var values: [OptionValue] = []
    var hasKeys = take(.colon)
    if hasKeys, token.kind != .rightBracket { throw expected("']'") }
    while !take(.rightBracket) {
      values.append(
        takesExpressions && hasKeys && !values.count.isMultiple(of: 2) ? try parseArgument() : try parseOptionValue())
      if values.count == 1 { hasKeys = token.kind == .colon }
      if hasKeys, !values.count.isMultiple(of: 2) {
        try expect(.colon, "':' and a value")
        if token.kind == .rightBracket { throw expected("a value") }
      } else {
        try expectSeparator(before: .rightBracket)
      }
    }
    return hasKeys ? Self.pairs(alternating: values) : .list(values)
  }

  private static func pairs(alternating values: [OptionValue]) -> OptionValue.Form {
    .pairs(stride(from: 0, to: values.count, by: 2).map { OptionValue.Pair(key: values[$0], value: values[$0 + 1]) })
  }
}
