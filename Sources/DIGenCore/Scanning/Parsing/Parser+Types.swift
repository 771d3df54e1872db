// Types are the one thing read by recursion. The functions on that path are kept small, so that 256 levels of their
// frames fit a secondary thread's stack in a debug build; the rest of the work is in Parser+TypeParts.swift.
extension Parser {
  mutating func parseType() throws(ScanFault) -> TypeSyntax { try parseParameterType().type }

  mutating func parseParameterType() throws(ScanFault) -> TypeSyntax.Parameter {
    defer { lexer.nesting -= 1 }
    try descend()
    let prefix = try parseTypePrefix()
    var type = try parseSuffixedType()
    if token.kind == .ampersand { type = try parseComposition(after: type) }
    return apply(prefix, to: type)
  }

  private mutating func parseComposition(after first: TypeSyntax) throws(ScanFault) -> TypeSyntax {
    defer { lexer.nesting -= 1 }
    try descend()
    var members = [first]
    while take(.ampersand) {
      if token.keyword == .any, isFollowedByType() { advance() }
      members.append(try parseSuffixedType())
    }
    return .composition(members)
  }

  mutating func parseSuffixedType() throws(ScanFault) -> TypeSyntax {
    let start = token.start
    let isInverse = take(.tilde)
    let outerDeepest = deepestNesting
    deepestNesting = lexer.nesting
    defer { if outerDeepest > deepestNesting { deepestNesting = outerDeepest } }
    let base: TypeSyntax
    switch token.kind {
    case .word: base = try parseNamedType()
    case .leftParen: base = try parseTupleOrFunction()
    case .leftBracket: base = try parseCollectionType()
    default: base = try parseIntegerArgument()
    }
    let type = try parseTypeSuffixes(of: base, from: start)
    return isInverse ? verbatimType(from: start) : type
  }

  private mutating func parseNamedType() throws(ScanFault) -> TypeSyntax {
    var path: [TypeSyntax.Component] = []
    repeat {
      let name = try takeTypeName()
      let arguments = token.kind == .less && !token.startsLine ? try parseGenericArguments() : []
      path.append(TypeSyntax.Component(name: name, arguments: arguments, isModuleSelector: isAtModuleSelector()))
    } while takeTypeNameSeparator()
    return .named(path)
  }

  mutating func parseGenericArguments() throws(ScanFault) -> [TypeSyntax] {
    var arguments: [TypeSyntax] = []
    advance()
    while !take(.greater) {
      arguments.append(try parseParameterType().type)
      try expectSeparator(before: .greater)
    }
    return arguments
  }

  private mutating func parseCollectionType() throws(ScanFault) -> TypeSyntax {
    advance()
    let first = try parseParameterType().type
    let isInline = token.keyword == .of
    let second = take(.colon) || isInline && take(.word) ? try parseParameterType().type : nil
    try expect(.rightBracket, "']'")
    guard let second else { return .array(first) }
    return isInline ? .inlineArray(count: first, element: second) : .dictionary(key: first, value: second)
  }

  private mutating func parseTupleOrFunction() throws(ScanFault) -> TypeSyntax {
    var list = TypeList(start: token.start)
    advance()
    while !take(.rightParen) {
      takeElementLabel(into: &list)
      list.elements.append(try parseParameterType())
      try expectSeparator(before: .rightParen)
    }
    return isAtFunctionSuffix() ? try parseFunctionType(taking: list) : tupleType(of: list)
  }

  private mutating func parseFunctionType(taking list: TypeList) throws(ScanFault) -> TypeSyntax {
    let effects = try parseEffects()
    try expect(.arrow, "'->'")
    return Self.functionType(list, effects, result: try parseParameterType())
  }
}
