/// The names that an expression declares for itself: its closures' parameters, captures, constants and functions.
struct LocalNames {
  /// The positions of names that both read an outer value and declare a local, as in `[limit]` and `if let limit`.
  private(set) var shorthands: Set<Int> = []
  private let tokens: ExpressionTokens
  private var declarations: Set<Int> = []
  /// For each name, the runs of tokens in which it means a local.
  private var scopes: [String: [Range<Int>]] = [:]

  init(in tokens: ExpressionTokens) {
    self.tokens = tokens
    var blockEnds: [Int] = []
    // The `{` of the `if`, `while`, `for` or `catch` whose head is being read.
    var body = 0
    for position in 0..<tokens.count {
      let token = tokens[position]
      if token.kind == .leftBrace {
        blockEnds.append(tokens.closer(of: position))
        if position != body || position == 0 { readSignature(ofClosureAt: position) }
      }
      if token.kind == .rightBrace { _ = blockEnds.popLast() }
      guard token.isReserved, !tokens.isMember(at: position) else { continue }

      if ["if", "while", "for", "catch"].contains(token.word) { body = find(from: position) { $0.kind == .leftBrace } }
      let end = position < body ? tokens.closer(of: body) : blockEnds.last ?? tokens.count
      switch token.word {
      case "let", "var", "for": readBindings(from: position + 1, visibleUpTo: end)
      case "func": readFunction(at: position + 1, visibleUpTo: end)
      case "catch" where body == position + 1: declare("error", from: body, upTo: end)
      default: break
      }
    }
  }

  func isLocal(_ name: String, at position: Int) -> Bool {
    // Read backwards, since the nearest declaration is nearly always the one.
    declarations.contains(position) || scopes[name]?.reversed().contains { $0.contains(position) } == true
  }

  private mutating func declare(_ name: String, from start: Int, upTo end: Int) {
    if start < end { scopes[name, default: []].append(start..<end) }
  }

  private mutating func declare(at position: Int, from start: Int, upTo end: Int) {
    if !shorthands.contains(position) { declarations.insert(position) }
    declare(tokens[position].word, from: start, upTo: end)
  }

  /// The first token at this depth that passes the test, or else the bracket that closes this depth.
  private func find(from start: Int, where test: (ExpressionTokens.Element) -> Bool) -> Int {
    var position = start
    while position < tokens.count, !tokens[position].kind.isCloser, !test(tokens[position]) {
      position = tokens.position(after: position)
    }
    return min(position, tokens.count)
  }

  // MARK: - Closures and functions

  private mutating func readSignature(ofClosureAt brace: Int) {
    let keyword = find(from: brace + 1) {
      $0.kind == .leftBrace || $0.kind == .semicolon || $0.isReserved && $0.word != "throws" && $0.word != "Self"
    }
    guard tokens.isKeyword("in", at: keyword) else { return }
    let end = tokens.closer(of: brace)
    var position = brace + 1
    while tokens[position].kind == .at { position += 2 }
    if tokens[position].kind == .leftBracket {
      readCaptures(at: position, visibleUpTo: end)
      position = tokens.position(after: position)
    }
    if tokens[position].kind == .leftParen { return readParameters(at: position, visibleUpTo: end) }
    while tokens.isIdentifier(at: position) {
      declare(at: position, from: keyword, upTo: end)
      guard tokens[position + 1].kind == .comma else { return }
      position += 2
    }
  }

  private mutating func readCaptures(at bracket: Int, visibleUpTo end: Int) {
    let closer = tokens.closer(of: bracket)
    var start = bracket + 1
    while start < closer {
      let comma = find(from: start) { $0.kind == .comma }
      let equals = min(comma, find(from: start) { $0.kind == .equals || $0.kind == .comma })
      if equals == comma { shorthands.insert(equals - 1) }
      declare(at: equals - 1, from: closer, upTo: end)
      start = comma + 1
    }
  }

  /// Reads `(a, b)` or `(label a: A, b: B)`.
  private mutating func readParameters(at paren: Int, visibleUpTo end: Int) {
    let closer = tokens.closer(of: paren)
    var start = paren + 1
    while start < closer {
      let afterName = find(from: start) { $0.kind != .word }
      if afterName > start {
        declarations.insert(start)
        declare(at: afterName - 1, from: closer, upTo: end)
      }
      start = find(from: start) { $0.kind == .comma } + 1
    }
  }

  private mutating func readFunction(at name: Int, visibleUpTo end: Int) {
    declare(at: name, from: name, upTo: end)
    let paren = find(from: name) { $0.kind == .leftParen }
    let body = find(from: paren) { $0.kind == .leftBrace }
    if tokens[paren].kind == .leftParen { readParameters(at: paren, visibleUpTo: tokens.closer(of: body)) }
  }

  // MARK: - Patterns

  /// Reads what follows `let`, `var` or `for`.
  private mutating func readBindings(from first: Int, visibleUpTo end: Int) {
    var start = first
    while true {
      let patternEnd = find(from: start) { $0.kind == .equals || $0.kind == .colon || Self.endsBinding($0) }
      // A value is read before its names exist, as in `let limit = limit + 1`.
      let valueStart = tokens.isKeyword("in", at: patternEnd) ? patternEnd + 1 : patternEnd
      let bindingEnd = find(from: valueStart, where: Self.endsBinding)
      let equals = find(from: patternEnd) { $0.kind == .equals || Self.endsBinding($0) }
      let hasValue = valueStart > patternEnd || tokens.isAssignment(at: equals)
      if patternEnd == start + 1, bindingEnd == patternEnd, isOptionalBinding(at: start - 1) {
        shorthands.insert(start)
      }
      for position in start..<max(start, patternEnd) where isBound(at: position, inPatternEndingAt: patternEnd) {
        declare(at: position, from: hasValue ? bindingEnd : patternEnd, upTo: end)
      }

      start = bindingEnd + 1
      guard tokens[bindingEnd].kind == .comma, tokens.isIdentifier(at: start), tokens.isAssignment(at: start + 1) else {
        return
      }
    }
  }

  private func isOptionalBinding(at keyword: Int) -> Bool {
    let followsCondition = tokens[keyword - 1].kind == .comma && !tokens[keyword + 2].kind.isCloser
    return followsCondition || ["if", "guard", "while"].contains { tokens.isKeyword($0, at: keyword - 1) }
  }

  /// Whether a word of a pattern gets a value, unlike the labels, cases and types in `Shape.circle(radius: size)`.
  private func isBound(at position: Int, inPatternEndingAt end: Int) -> Bool {
    guard tokens.isIdentifier(at: position), !tokens.isMember(at: position) else { return false }
    if tokens.isKeyword("as", at: position - 1) { return false }
    let next = tokens[position + 1].kind
    return position + 1 == end || next != .dot && next != .colon
  }

  private static func endsBinding(_ token: ExpressionTokens.Element) -> Bool {
    if token.kind == .comma || token.kind == .semicolon || token.kind == .leftBrace { return true }
    return token.isReserved && ["in", "where", "else", "let", "var", "case", "return"].contains(token.word)
  }
}
