extension Parser {
  struct EffectSpecifiers {
    var effects = Effects(rawValue: 0)
    var isRethrowing = false
    var thrownType: TypeSyntax?
  }

  mutating func parseInitializer() throws(ScanFault) {
    let keyword = token
    advance()
    outline(.initializer, named: "init", keyword: keyword)
    guard recordsEverything || prefix.isAnnotated || scope.isAnnotated else { return skipRestOfDeclaration() }
    token = keyword
    let header = makeHeader()
    advance()
    let isFailable = take(.question) || take(.exclamation)
    try parseSignature(of: .initializer(isFailable: isFailable), header: header)
  }

  mutating func parseFunction() throws(ScanFault) {
    let keyword = token
    advance()
    let isOperator = token.kind.isOperator
    if isOperator { refuseAnnotations(on: "an operator") }
    if token.kind == .word { outline(.function, named: try takeName("a name"), keyword: keyword) }
    guard recordsEverything || prefix.isAnnotated else { return skipRestOfDeclaration() }
    token = keyword
    let header = makeHeader()
    advance()
    let name = isOperator ? takeOperatorName() : try takeName("the function's name")
    try parseSignature(of: .function(name: name), header: header)
  }

  mutating func parseSubscript() throws(ScanFault) {
    let header = makeHeader()
    advance()
    try parseSignature(of: .function(name: "subscript"), header: header, isSubscript: true)
  }

  private mutating func takeOperatorName() -> String {
    let start = token.start
    // In `==<T>`, the last `<` opens the generic parameters.
    repeat {
      advance()
    } while token.kind.isOperator && token.touchesPrevious && !(token.kind == .less && peek().kind == .word)
    return lexer.text.string(from: start, to: token.previousEnd)
  }

  private mutating func parseSignature(
    of kind: FunctionDeclaration.Kind, header: DeclarationHeader, isSubscript: Bool = false
  ) throws(ScanFault) {
    var function = FunctionDeclaration(kind: kind, header: header, parent: scope.type)
    if token.kind == .less {
      function.generics = try parseGenericParameters()
      function.isGeneric = true
    }
    try expect(.leftParen, "'('")
    while !take(.rightParen) {
      function.parameters.append(try parseParameter(isLabelledByName: !isSubscript))
      if token.kind != .rightParen { try expect(.comma, "',' or ')'") }
    }
    let specifiers = try parseEffects()
    function.effects = specifiers.effects
    function.isRethrowing = specifiers.isRethrowing
    function.thrownType = specifiers.thrownType
    if take(.arrow) {
      let result = try parseParameterType()
      function.result = result.type
      function.hasSendingResult = result.specifiers.contains(.sending)
    }
    if token.keyword == .where { function.generics.constraints += try parseWhereClause() }
    if token.kind == .leftBrace, isSubscript {
      let accessors = try parseAccessors()
      function.effects = accessors.getterEffects
      function.subscriptAccess = accessors.required
    } else if token.kind == .leftBrace {
      if prefix.isAnnotated { function.freshValue = freshValueInBody(giving: function.result) }
      skip()
    }
    try expectEndOfDeclaration()
    file.functions.append(function)
  }

  private mutating func parseParameter(isLabelledByName: Bool) throws(ScanFault) -> ParameterDeclaration {
    while token.kind == .at { _ = skipAttribute() }
    let location = lines.location(at: token.start)
    let hasLabel = !isSpelt("_") && (isLabelledByName || peek().kind == .word)
    let first = try takeName("a parameter")
    let name = token.kind == .word ? try takeName("a name") : first
    try expect(.colon, "':' and the parameter's type")
    let written = try parseParameterType()
    var parameter = ParameterDeclaration(
      label: hasLabel ? first : nil, name: name, location: location, type: written.type, specifiers: written.specifiers)
    if take(.equals) { parameter.defaultValue = try parseInitialValue(inParameters: true) }
    return parameter
  }

  mutating func parseEffects() throws(ScanFault) -> EffectSpecifiers {
    var result = EffectSpecifiers()
    // On a new line, `async let` starts a statement.
    if token.keyword == .async || token.keyword == .reasync, !token.startsLine || peek().keyword != .let {
      result.effects = .async
      advance()
    }
    guard token.keyword == .throws || token.keyword == .rethrows else { return result }
    result.isRethrowing = token.keyword == .rethrows
    advance()
    if token.kind == .leftParen, !token.startsLine {
      defer { lexer.nesting -= 1 }
      try descend()
      advance()
      let thrown = try parseType()
      try expect(.rightParen, "')'")
      if Self.isNever(thrown) { return result }
      result.thrownType = thrown
    }
    result.effects = Effects(rawValue: result.effects.rawValue | Effects.throws.rawValue)
    return result
  }

  private static func isNever(_ type: TypeSyntax) -> Bool {
    guard case .named(let path) = type, path.last?.name == "Never" else { return false }
    return path.count == 1 || path.count == 2 && path[0].name == "Swift"
  }

  /// Starts after the name, and stops at the body.
  private mutating func outline(_ kind: MemberOutline.Kind, named name: String, keyword: Token) {
    if token.kind == .less { _ = skipGenericArguments(allowingConstraints: true) }
    while token.kind != .leftBrace, !isAtEndOfDeclaration() { skip() }
    outline(kind, named: name, text: lexer.text.string(from: prefix.start ?? keyword.start, to: token.previousEnd))
  }
}
