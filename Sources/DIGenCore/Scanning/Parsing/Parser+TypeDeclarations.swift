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
        let names = try parseGenericParameters()
        // A protocol's are primary associated types, which its members declare.
        if kind != .protocol { type.genericParameters = names }
      }
    }
    if take(.colon) {
      repeat { type.inherited.append(try parseType()) } while take(.comma) && token.kind != .leftBrace
    }
    type.hasWhereClause = try skipWhereClause()
    guard token.kind == .leftBrace else { throw expected("'{'") }
    outerScopes.append(scope)
    scope = Scope(type: file.types.count, brace: token.start, isAnnotated: prefix.isAnnotated, depth: scope.depth + 1)
    scope.outlinesProperties = scope.isAnnotated || kind == .extension
    file.types.append(type)
    advance()
  }

  mutating func parseGenericParameters() throws(ScanFault) -> [String] {
    var names: [String] = []
    advance()
    repeat {
      while token.kind == .at { _ = skipAttribute() }
      if token.keyword == .each || token.keyword == .let, isFollowedByName() { advance() }
      names.append(try takeName("a generic parameter"))
      if take(.colon) { _ = try parseType() }
    } while take(.comma) && token.kind != .greater
    try expect(.greater, "'>'")
    return names
  }

  mutating func skipWhereClause() throws(ScanFault) -> Bool {
    guard token.keyword == .where else { return false }
    advance()
    repeat {
      _ = try parseType()
      guard take(.colon) || take(.equals) && take(.equals) else { throw expected("':' or '=='") }
      _ = try parseType()
      // A layout constraint, such as `_Trivial(64)`.
      if token.kind == .leftParen, token.touchesPrevious { skip() }
    } while take(.comma) && token.kind != .leftBrace
    return true
  }

  mutating func parseAlias() throws(ScanFault) {
    refuseAnnotations(on: token.keyword == .typealias ? "a type alias" : "an associated type")
    let hasTarget = token.keyword == .typealias
    let header = makeHeader()
    advance()
    var alias = AliasDeclaration(name: try takeName("a name"), header: header, parent: scope.type)
    if hasTarget {
      if token.kind == .less { alias.genericParameters = try parseGenericParameters() }
      try expect(.equals, "'='")
      alias.target = try parseType()
      _ = try skipWhereClause()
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
