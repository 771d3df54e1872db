// The names of properties and enum cases, which tell what a name in a value means.
extension Parser {
  /// Outlines each name of the `let`, `var` or `case` at the current token, and steps over the declaration.
  mutating func outlineAndSkipNames() {
    let isCase = token.keyword == .case
    // A case is a static member that is as visible as its enum.
    if isCase {
      prefix.isStatic = true
      prefix.access = .public
    }
    advance()
    outlinePattern()
    var previous = Keyword.notAKeyword
    repeat {
      if token.kind.isBoundary { return }
      let isSeparator = token.kind == .comma
      previous = token.previousKind == .dot ? .notAKeyword : token.keyword
      if token.kind != .less || token.previousKind != .word || !token.touchesPrevious || !skipGenericArguments() {
        skip()
      }
      if isSeparator, isCase || isAtFurtherBinding() { outlinePattern() }
    } while !(token.startsLine && startsDeclaration(after: previous))
  }

  /// Tells the comma of `let a = 1, b = 2` from one in the head of an `if` that gives the value.
  private mutating func isAtFurtherBinding() -> Bool {
    guard token.kind == .word else { return token.kind == .leftParen }
    let next = peek()
    return next.kind == .colon || next.kind == .comma || next.kind == .equals && lexer.bytes[next.end] != .equals
  }

  /// Outlines the name at the current token, or each name of the tuple pattern there.
  private mutating func outlinePattern() {
    var next = token
    var depth = 0
    repeat {
      if next.kind == .leftParen { depth += 1 }
      if next.kind == .rightParen { depth -= 1 }
      if next.kind == .word { outline(.property, named: name(of: next)) }
      guard depth > 0 else { return }
      lexer.advance(&next)
    } while next.kind == .word || next.kind == .comma || next.kind == .leftParen || next.kind == .rightParen
  }

  mutating func outline(_ kind: MemberOutline.Kind, named name: consuming String, text: consuming String = "") {
    let isSPI =
      prefix.hasAttributes && attributes.contains { [text = lexer.text] in text.has("_spi(", at: $0.nameStart) }
    if scope.depth == 0 { file.hasGlobals = true }
    if file.outlines.isEmpty { file.outlines.reserveCapacity(ScannedFile.usualMemberCount) }
    file.outlines.append(
      MemberOutline(
        name: name, text: text, condition: condition, parent: scope.type, kind: kind, isStatic: prefix.isStatic,
        access: prefix.access, isSPI: isSPI))
  }
}
