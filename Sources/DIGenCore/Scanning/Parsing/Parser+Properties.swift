extension Parser {
  struct Accessors {
    var isStored = true
    var hasInit = false
    var getterEffects = Effects(rawValue: 0)
    var required = RequiredAccess()
  }

  /// A name in a pattern, with the tuple indices that lead to it.
  private struct PatternName {
    var name: String
    var location: SourceLocation
    var path: [Int]
  }

  mutating func parseProperties() throws(ScanFault) {
    let recordsAll = recordsEverything || prefix.isAnnotated
    let recordsStored = scope.isAnnotated && !prefix.isStatic
    let mayBeShared = prefix.isStatic && mayBeNamedShared(peek())
    let isOutlined = prefix.isStatic || scope.outlinesProperties
    guard recordsAll || recordsStored || mayBeShared else {
      return isOutlined ? outlineAndSkipNames() : skipDeclaration()
    }
    let first = file.properties.count
    do {
      try parseBindings()
    } catch {
      file.properties.removeSubrange(first...)
      throw error
    }
    var kept = first
    for position in first..<file.properties.count {
      let name = file.properties[position].name
      let isStored = file.properties[position].isStored
      if isOutlined { outline(.property, named: name) }
      // One with no value is set later, perhaps to the container's own instance.
      let hasValue = mayBeShared && file.properties[position].initialValue != nil
      if hasValue, isStored, name == "shared", let type = scope.type { file.types[type].hasSharedInstance = true }
      if recordsAll || recordsStored && (isStored || file.properties[position].hasInitAccessor) {
        file.properties.swapAt(kept, position)
        kept += 1
      }
    }
    file.properties.removeLast(file.properties.count - kept)
  }

  private mutating func mayBeNamedShared(_ name: Token) -> Bool {
    name.keyword == .shared || lexer.bytes[name.start] == .backtick
  }

  /// Adds each of the declaration's variables to the file's properties.
  private mutating func parseBindings() throws(ScanFault) {
    if file.properties.isEmpty { file.properties.reserveCapacity(ScannedFile.usualMemberCount) }
    var header = makeHeader()
    let isConstant = token.keyword == .let
    // Those from here on have neither a type nor a value, and take the next type that is written.
    var firstUntyped = file.properties.count
    advance()
    repeat {
      var names: [PatternName] = []
      let isTuple = token.kind == .leftParen
      try parsePattern(path: [], into: &names)
      let type = take(.colon) ? try parseType() : nil
      var value = take(.equals) ? try parseInitialValue(inParameters: false) : nil
      if isTuple, value != nil { value = .other(nil) }
      let freshValue = prefix.isAnnotated && token.kind == .leftBrace ? freshValueInBody(giving: type) : nil
      let accessors = token.kind == .leftBrace ? try parseAccessors() : Accessors()
      while type != nil, firstUntyped < file.properties.count {
        file.properties[firstUntyped].type = type
        firstUntyped += 1
      }
      for name in names {
        header.location = name.location
        file.properties.append(
          PropertyDeclaration(
            name: name.name, header: header, parent: scope.type, isConstant: isConstant, isStored: accessors.isStored,
            hasInitAccessor: accessors.hasInit, type: Self.element(of: type, at: name.path), initialValue: value,
            effects: accessors.getterEffects, freshValue: freshValue, access: accessors.required))
      }
      if type != nil || value != nil { firstUntyped = file.properties.count }
    } while take(.comma)
    try expectEndOfDeclaration()
  }

  private mutating func parsePattern(path: [Int], into names: inout [PatternName]) throws(ScanFault) {
    guard token.kind == .leftParen else {
      if isSpelt("_") { return advance() }
      let location = lines.location(at: token.start)
      return names.append(PatternName(name: try takeName("the property's name"), location: location, path: path))
    }
    defer { lexer.nesting -= 1 }
    try descend()
    advance()
    let first = names.count
    var count = 0
    while !take(.rightParen) {
      if token.kind == .word, peek().kind == .colon {
        advance()
        advance()
      }
      try parsePattern(path: path + [count], into: &names)
      count += 1
      if token.kind != .rightParen { try expect(.comma, "',' or ')'") }
    }
    // Parentheses around one pattern only group.
    if count == 1 { for index in first..<names.count { names[index].path.remove(at: path.count) } }
  }

  private static func element(of type: TypeSyntax?, at path: [Int]) -> TypeSyntax? {
    var type = type
    for index in path {
      guard case .tuple(let elements) = type, index < elements.count else { return nil }
      type = elements[index].type
    }
    return type
  }

  /// Whether the brace after an initial value opens accessors, rather than a trailing closure.
  mutating func isAtObservers() -> Bool {
    let brace = token
    defer { token = brace }
    advance()
    skipAccessorPrefix()
    return token.keyword == .willSet || token.keyword == .didSet || token.keyword == .`init`
  }

  private mutating func skipAccessorPrefix() {
    while token.kind == .at { _ = skipAttribute() }
    while token.keyword.isModifier { advance() }
  }

  mutating func parseAccessors() throws(ScanFault) -> Accessors {
    let brace = token
    var accessors = Accessors(isStored: false)
    var hasObserver = false
    var hasOther = false
    advance()
    while true {
      skipAccessorPrefix()
      let keyword = token.keyword
      let isObserver = keyword == .willSet || keyword == .didSet
      guard isObserver || keyword == .get || keyword == .set || keyword == .`init` || isAtRareAccessor() else { break }
      advance()
      if keyword != .get, token.kind == .leftParen { skip() }
      let specifiers = try parseEffects()
      if keyword == .get { accessors.getterEffects = specifiers.effects }
      if readsRequirements, keyword == .get { accessors.required.thrownType = specifiers.thrownType }
      if readsRequirements, keyword == .set { accessors.required.isSettable = true }
      if keyword == .`init`, token.kind == .leftBrace { accessors.hasInit = true }
      if isObserver, token.kind == .leftBrace { hasObserver = true } else { hasOther = true }
      if token.kind == .leftBrace { skip() }
      _ = take(.semicolon)
    }
    accessors.isStored = hasObserver && !hasOther
    token = brace
    skip()
    return accessors
  }

  private mutating func isAtRareAccessor() -> Bool {
    isSpelt("_read") || isSpelt("_modify") || isSpelt("unsafeAddress") || isSpelt("unsafeMutableAddress")
  }
}
