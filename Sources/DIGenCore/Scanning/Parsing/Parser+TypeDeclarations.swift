// Types, extensions, aliases and imports, which are recorded in every file.
extension Parser {
  /// Reads up to the opening brace, and makes the type the current scope.
  mutating func parseTypeDeclaration(_ kind: TypeDeclaration.Kind) throws(ScanFault) {
    guard scope.depth < ScanFault.nestingLimit else { throw ScanFault(.tooDeep, at: token.start) }
    var type = TypeDeclaration(kind: kind, name: "", header: makeHeader(), parent: scope.type)
    advance()
    if case .extension = kind {
      type.extendedType = try parseType()
    } else {
      type.name = try takeName("the type's name")
      if token.kind == .less {
        type.generics = try parseGenericParameters()
        // A protocol's are primary associated types, which its members declare.
        if kind != .protocol { type.genericParameters = type.generics.parameters }
      }
    }
    if take(.colon) {
      repeat { type.inherited.append(try parseType()) } while take(.comma) && token.kind != .leftBrace
    }
    if token.keyword == .where {
      type.hasWhereClause = true
      type.generics.constraints += try parseWhereClause()
    }
    guard token.kind == .leftBrace else { throw expected("'{'") }
    if case .protocol = kind { type.protocolBody = ProtocolBody(text: "", location: lines.location(at: token.start)) }
    outerScopes.append(scope)
    scope = Scope(type: file.types.count, brace: token.start, isAnnotated: prefix.isAnnotated, depth: scope.depth + 1)
    scope.outlinesProperties = scope.isAnnotated || kind == .extension
    file.types.append(type)
    advance()
  }

  mutating func parseGenericParameters() throws(ScanFault) -> GenericClause {
    var clause = GenericClause()
    advance()
    repeat {
      while token.kind == .at { _ = skipAttribute() }
      if token.keyword == .each || token.keyword == .let, isFollowedByName() {
        if token.keyword == .each { clause.hasPack = true } else { clause.hasInteger = true }
        advance()
      }
      let name = try takeName("a generic parameter")
      clause.parameters.append(name)
      if take(.colon) { clause.constraints.append(.init(subject: .name(name), other: try parseType())) }
    } while take(.comma) && token.kind != .greater
    try expect(.greater, "'>'")
    return clause
  }

  mutating func parseWhereClause() throws(ScanFault) -> [GenericClause.Constraint] {
    guard token.keyword == .where else { return [] }
    var constraints: [GenericClause.Constraint] = []
    advance()
    repeat {
      let subject = try parseType()
      let isSameType = !take(.colon)
      guard !isSameType || take(.equals) && take(.equals) else { throw expected("':' or '=='") }
      constraints.append(.init(subject: subject, isSameType: isSameType, other: try parseType()))
      // A layout constraint, such as `_Trivial(64)`.
      if token.kind == .leftParen, token.touchesPrevious { skip() }
    } while take(.comma) && token.kind != .leftBrace
    return constraints
  }

  mutating func parseAlias() throws(ScanFault) {
    let hasTarget = token.keyword == .typealias
    if !hasTarget || annotations.contains(where: { $0.annotation.kind != .injectable }) {
      refuseAnnotations(on: hasTarget ? "a type alias" : "an associated type")
    }
    let header = makeHeader()
    advance()
    var alias = AliasDeclaration(name: try takeName("a name"), header: header, parent: scope.type)
    if hasTarget {
      if token.kind == .less { alias.genericParameters = try parseGenericParameters().parameters }
      try expect(.equals, "'='")
      alias.target = try parseType()
      _ = try parseWhereClause()
      try expectEndOfDeclaration()
    } else if readsRequirements {
      let subject = TypeSyntax.name(alias.name)
      if take(.colon) {
        repeat { alias.constraints.append(.init(subject: subject, other: try parseType())) } while take(.comma)
      }
      if take(.equals) { alias.defaultType = try parseType() }
      alias.constraints += try parseWhereClause()
      try expectEndOfDeclaration()
    } else {
      skipRestOfDeclaration()
    }
    file.aliases.append(alias)
  }

  mutating func parseImport() throws(ScanFault) {
    refuseAnnotations(on: "an import")
    var declaration = ImportDeclaration(path: [], header: makeHeader())
    advance()
    if token.keyword.introducesDeclaration, isFollowedByName() { declaration.kindKeyword = try takeName("a kind") }
    repeat { declaration.path.append(try takeName("a module's name")) } while take(.dot) || takeModuleSelector()
    try expectEndOfDeclaration()
    file.imports.append(declaration)
  }
}
