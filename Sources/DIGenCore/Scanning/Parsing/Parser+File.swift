// The loop over a file's declarations, and what it does with those that it can't read.
extension Parser {
  mutating func parseFile() {
    token = lexer.firstToken()
    do {
      try parseItems()
    } catch {
      let fault = error.isLimit ? error : lexer.fault ?? error
      // The compiler explains broken Swift better, so only a file that matters to the graph is reported.
      if lexer.text.seemsAnnotated { file.hasAnnotations = true }
      if fault.isLimit || file.hasAnnotations { report(fault) }
    }
    if file.diagnostics.count > 1 { file.diagnostics.sort { $0.location < $1.location } }
  }

  private mutating func parseItems() throws(ScanFault) {
    var itemStart = 0
    while true {
      if let fault = lexer.fault { throw fault }
      if nextMark < lexer.markCount { try readMarks(after: itemStart) }
      itemStart = token.start
      switch token.kind {
      case .at: readAttribute()
      case .poundIf, .poundElseif, .poundElse, .poundEndif: try parseDirective()
      case .semicolon: advance()
      case .rightParen, .rightBracket: throw ScanFault(.unopenedBracket, at: token.start)
      case .rightBrace:
        guard let outer = outerScopes.popLast() else { throw ScanFault(.unopenedBracket, at: token.start) }
        try finishScope()
        if let type = scope.type, case .protocol = file.types[type].kind {
          file.types[type].protocolBody?.text = lexer.text.string(from: scope.brace, to: token.end)
        }
        scope = outer
        advance()
      case .end:
        if scope.depth > 0 { throw ScanFault(.unclosedBracket, at: scope.brace) }
        return try finishScope()
      default:
        if !takeModifier() { try parseOrSkipDeclaration() }
      }
    }
  }

  private mutating func finishScope() throws(ScanFault) {
    if let branch = branches.last, branch.scopeDepth == scope.depth { throw ScanFault(.unclosedIf, at: branch.opening) }
    refuseAnnotations(on: nil)
    clearPrefix()
  }

  private mutating func parseOrSkipDeclaration() throws(ScanFault) {
    let first = token
    if prefix.isAnnotated { dropAnnotationsOutsideBranch() }
    do {
      if isInactive { skipDeclaration() } else { try parseDeclaration() }
    } catch {
      if error.isLimit { throw error }
      token = first
      skipDeclaration()
      if let fault = lexer.fault { throw fault }
      if let type = scope.type { file.types[type].hasUnreadMembers = true }
      let hidesAnnotations = discardMarks()
      if hidesAnnotations || readsRequirements || prefix.isAnnotated || scope.isAnnotated && mayShapeInitializer(first)
      {
        report(error)
      }
    }
    clearPrefix()
  }

  private mutating func mayShapeInitializer(_ first: Token) -> Bool {
    switch first.keyword {
    case .`init`: true
    case .var, .let: !prefix.isStatic
    // A chain of calls may go on inside an `#if`.
    default: !first.keyword.introducesDeclaration && first.kind != .dot
    }
  }

  private mutating func parseDeclaration() throws(ScanFault) {
    switch token.keyword {
    case .func: try parseFunction()
    case .var, .let:
      if prefix.hasAttributes { recordEnvironmentRead() }
      try parseProperties()
    case .`init`: try parseInitializer()
    case .class: try parseTypeDeclaration(.class)
    case .struct: try parseTypeDeclaration(.struct)
    case .enum: try parseTypeDeclaration(.enum)
    case .protocol: try parseTypeDeclaration(.protocol)
    case .extension: try parseTypeDeclaration(.extension)
    case .actor where isFollowedByName(): try parseTypeDeclaration(.actor)
    case .import: try parseImport()
    case .typealias, .associatedtype: try parseAlias()
    case .case:
      if let type = scope.type { file.types[type].hasEnumCases = true }
      refuseAnnotations(on: "an enum case")
      if recordsEverything { recordEnumCases() }
      if scope.depth > 0 { outlineAndSkipNames() } else { skipDeclaration() }
    case .subscript where readsRequirements: try parseSubscript()
    case .subscript: skipUnannotatable("a subscript")
    case .deinit: skipUnannotatable("a deinitializer")
    case .precedencegroup: skipUnannotatable("a precedence group")
    case .macro where isFollowedByName():
      outline(.macro, named: name(of: peek()))
      skipUnannotatable("a macro")
    case .operator:
      refuseAnnotations(on: "an operator")
      repeat { advance() } while !token.startsLine && !token.kind.isBoundary
    default:
      if token.kind == .poundWord {
        let isMacro = !isSpelt("#warning") && !isSpelt("#error") && !isSpelt("#sourceLocation")
        if isMacro, let type = scope.type { file.types[type].hasMacroMembers = true }
        skipUnannotatable(isMacro ? "a macro expansion" : "a compiler directive")
      } else if scope.depth > 0 {
        throw expected("a declaration")
      } else {
        skipUnannotatable("a statement")
      }
    }
  }

  mutating func isFollowedByName() -> Bool {
    let next = peek()
    return next.kind == .word && !next.startsLine && next.keyword != .as && next.keyword != .is
  }

  private mutating func skipUnannotatable(_ what: StaticString) {
    refuseAnnotations(on: what)
    skipDeclaration()
  }

  /// Steps over at least one token, and on to whatever may start the next declaration.
  mutating func skipDeclaration() {
    var previous: Keyword
    repeat {
      previous = token.previousKind == .dot ? .notAKeyword : token.keyword
      skip()
    } while !token.kind.isBoundary && !(token.startsLine && startsDeclaration(after: previous))
  }

  /// Skips what is left of a declaration, which may be nothing.
  mutating func skipRestOfDeclaration() {
    if !isAtEndOfDeclaration() { skipDeclaration() }
  }

  mutating func isAtEndOfDeclaration() -> Bool {
    token.kind.isBoundary || token.startsLine && startsDeclaration(after: .notAKeyword)
  }

  mutating func startsDeclaration(after previous: Keyword) -> Bool {
    guard token.keyword.startsDeclaration || token.kind == .at || token.kind == .poundWord || isUnlistedModifier()
    else {
      return false
    }
    switch token.previousKind {
    case .comma, .colon, .equals, .arrow, .dot, .less: return false
    default: return previous != .if && previous != .guard && previous != .while && previous != .case && previous != .for
    }
  }

  /// A declaration that was read in full must stop where Swift would, or it was misread.
  mutating func expectEndOfDeclaration() throws(ScanFault) {
    guard token.startsLine || token.kind.isBoundary else { throw expected("the end of the declaration") }
  }
}
