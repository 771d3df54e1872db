// The parts of a type that hold no other type.
extension Parser {
  /// What stands in front of a type.
  struct TypePrefix {
    var specifiers: UInt8 = 0
    var attributes: [String]?
    var isNonsending = false
    /// `any`, `some`, `each` or `repeat`.
    var keyword = Keyword.notAKeyword
    var keywordStart = 0
  }

  /// What stands between a pair of parentheses.
  struct TypeList {
    var start: Int
    var labels: [String?] = []
    var elements: [TypeSyntax.Parameter] = []
  }

  mutating func parseTypePrefix() throws(ScanFault) -> TypePrefix {
    var prefix = TypePrefix()
    while true {
      if token.kind == .at {
        try parseTypeAttribute(into: &prefix)
        continue
      }
      guard token.keyword != .notAKeyword, isFollowedByType() else { return prefix }
      switch token.keyword {
      case .inout: prefix.specifiers |= ParameterSpecifiers.inout.rawValue
      case .sending: prefix.specifiers |= ParameterSpecifiers.sending.rawValue
      case .isolated: prefix.specifiers |= ParameterSpecifiers.isolated.rawValue
      case .borrowing, .legacyShared: prefix.specifiers |= ParameterSpecifiers.borrowing.rawValue
      case .consuming, .owned: prefix.specifiers |= ParameterSpecifiers.consuming.rawValue
      case .const: break
      case .nonisolated:
        if lexer.text.has("(nonsending)", at: peek().start) {
          prefix.isNonsending = true
          advance()
        }
      case .any, .some, .each, .repeat:
        guard prefix.keyword == .notAKeyword else { break }
        prefix.keyword = token.keyword
        prefix.keywordStart = token.start
      default: return prefix
      }
      skip()
    }
  }

  mutating func isFollowedByType() -> Bool {
    let next = peek()
    return next.kind == .word || next.kind == .leftParen || next.kind == .leftBracket || next.kind == .at
      || next.kind == .tilde
  }

  private mutating func parseTypeAttribute(into prefix: inout TypePrefix) throws(ScanFault) {
    let span = skipAttributeName()
    guard span.nameEnd > span.nameStart else { throw expected("an attribute's name") }
    var name = name(of: span)
    switch name {
    case "escaping":
      prefix.specifiers |= ParameterSpecifiers.escaping.rawValue
      return
    case "autoclosure":
      prefix.specifiers |= ParameterSpecifiers.autoclosure.rawValue
      return
    // After any other attribute, parentheses are the function's: `@Sendable(Int) -> Void`.
    case "convention", "isolated", "differentiable", "_opaqueReturnTypeOf", "_lifetime", "lifetime":
      guard token.kind == .leftParen, token.touchesPrevious || name != "differentiable" else { break }
      let start = token.start
      skip()
      name += "(" + flattenedText(from: start + 1, to: token.previousEnd - 1) + ")"
    default: break
    }
    if prefix.attributes?.append(name) == nil { prefix.attributes = [name] }
  }

  mutating func apply(_ prefix: TypePrefix, to written: TypeSyntax) -> TypeSyntax.Parameter {
    var type = written
    switch prefix.keyword {
    case .any: type = Self.wrapping(type, in: TypeSyntax.existential)
    case .some: type = Self.wrapping(type, in: TypeSyntax.opaque)
    case .each, .repeat: type = verbatimType(from: prefix.keywordStart)
    default: break
    }
    if case .function(var function) = type {
      function.attributes = (prefix.attributes ?? []) + function.attributes
      if prefix.isNonsending { function.isNonsending = true }
      type = .function(function)
    }
    let variadic = take(.ellipsis) ? ParameterSpecifiers.variadic.rawValue : 0
    return TypeSyntax.Parameter(type: type, specifiers: ParameterSpecifiers(rawValue: prefix.specifiers | variadic))
  }

  /// `any P?` means `(any P)?`.
  private static func wrapping(_ type: TypeSyntax, in wrap: (TypeSyntax) -> TypeSyntax) -> TypeSyntax {
    switch type {
    case .optional(let wrapped): .optional(wrapping(wrapped, in: wrap))
    case .implicitlyUnwrapped(let wrapped): .implicitlyUnwrapped(wrapping(wrapped, in: wrap))
    default: wrap(type)
    }
  }

  mutating func takeTypeName() throws(ScanFault) -> String {
    // A declaration that is cut short must not take the start of the next one for its type.
    let isReserved = token.keyword.introducesDeclaration && token.keyword != .actor && token.keyword != .macro
    if isReserved, token.startsLine, !lexer.readsComment { throw expected("a type") }
    return try takeName("a type")
  }

  mutating func isAtModuleSelector() -> Bool { token.kind == .colon && lexer.bytes[token.end] == .colon }

  mutating func takeModuleSelector() -> Bool {
    guard isAtModuleSelector() else { return false }
    advance()
    advance()
    return true
  }

  mutating func takeTypeNameSeparator() -> Bool {
    guard token.kind == .dot else { return takeModuleSelector() }
    let dot = token
    advance()
    // In `A.M::B`, the module only says whose `B` it is.
    if token.kind == .word, lexer.text.has("::", at: token.end) { _ = take(.word) && takeModuleSelector() }
    if isAtMemberTypeName(), !isSpelt("Type"), !isSpelt("Protocol") { return true }
    token = dot
    return false
  }

  private mutating func isAtMemberTypeName() -> Bool {
    token.kind == .word && token.keyword != .selfValue && token.keyword != .`init`
  }

  mutating func parseTypeSuffixes(of base: TypeSyntax, from start: Int) throws(ScanFault) -> TypeSyntax {
    var type = base
    var isVerbatim = false
    while true {
      let suffix = token
      if token.touchesPrevious, take(.question) {
        type = .optional(type)
      } else if token.touchesPrevious, take(.exclamation) {
        type = .implicitlyUnwrapped(type)
      } else if take(.dot), isAtMemberTypeName() {
        if !isSpelt("Type"), !isSpelt("Protocol") { isVerbatim = true }
        type = .metatype(type, ofProtocol: isSpelt("Protocol"))
        advance()
        if token.kind == .less, isVerbatim { _ = skipGenericArguments() }
      } else {
        token = suffix
        return isVerbatim ? verbatimType(from: start) : type
      }
      deepestNesting += 1
      if deepestNesting > ScanFault.nestingLimit { throw ScanFault(.tooDeep, at: suffix.start) }
    }
  }

  mutating func parseIntegerArgument() throws(ScanFault) -> TypeSyntax {
    let start = token.start
    let isNegative = take(.minus)
    let digits = name(of: token)
    try expect(.number, "a type")
    return TypeSyntax(integerText: digits, isNegative: isNegative) ?? verbatimType(from: start)
  }

  mutating func verbatimType(from start: Int) -> TypeSyntax {
    .verbatim(flattenedText(from: start, to: token.previousEnd))
  }

  mutating func expectSeparator(before closer: TokenKind) throws(ScanFault) {
    guard token.kind != closer else { return }
    try expect(.comma, closer == .greater ? "',' or '>'" : closer == .rightParen ? "',' or ')'" : "',' or ']'")
  }

  /// Takes `label:` or `_ name:`.
  mutating func takeElementLabel(into list: inout TypeList) {
    let first = token
    if take(.word) {
      let second = token
      let hasTwoNames = take(.word)
      if token.kind == .colon, lexer.bytes[token.end] != .colon {
        advance()
        let label = name(of: first)
        if label == "_", hasTwoNames { return list.labels.append(name(of: second)) }
        return list.labels.append(label == "_" ? nil : label)
      }
    }
    token = first
    list.labels.append(nil)
  }

  mutating func isAtFunctionSuffix() -> Bool {
    if token.keyword == .async { return peek().keyword != .let }
    return token.kind == .arrow || token.keyword == .throws || token.keyword == .rethrows
  }

  mutating func tupleType(of list: TypeList) -> TypeSyntax {
    guard list.elements.count == 1 else {
      return .tuple(zip(list.labels, list.elements).map { TypeSyntax.TupleElement(label: $0, type: $1.type) })
    }
    // The parentheses of `(repeat each T)` make a tuple, and those of `(~Copyable)?` or `(each T)?` can't be spared.
    if case .verbatim = list.elements[0].type { return verbatimType(from: list.start) }
    return list.elements[0].type
  }

  static func functionType(
    _ list: TypeList, _ specifiers: EffectSpecifiers, result: TypeSyntax.Parameter
  ) -> TypeSyntax {
    let names = list.labels.contains { $0 != nil } ? list.labels : []
    return .function(
      TypeSyntax.Function(
        parameters: list.elements, parameterNames: names, effects: specifiers.effects,
        thrownType: specifiers.thrownType, result: result.type,
        hasSendingResult: result.specifiers.contains(.sending)))
  }
}
