/// The names that an expression declares for itself: its closures' parameters, captures, constants and functions.
struct LocalNames {
  /// The inside of a pair of braces, or the whole expression.
  private struct Block {
    /// Where its functions come into scope.
    var start: Int
    /// Where its declarations go out of scope. In a `switch`, that is the end of the current case.
    var end: Int
    /// That of the latest statement.
    var head: Head?
    /// Where the `while` of the latest `repeat` is, which has no body.
    var repeatEnd: Int?
  }

  /// The conditions or patterns of an `if`, `guard`, `while`, `for`, `catch`, `switch` or `case`.
  private struct Head {
    var keyword: Int
    /// The `{`, `else` or `:` that follows it.
    var end: Int
    /// The code that it binds its names for.
    var scope: Range<Int>
  }

  /// The positions of names that both read an outer value and declare a local, as in `[limit]` and `if let limit`.
  private(set) var shorthands: Set<Int> = []
  /// The positions of the braces that follow a statement's head, and so open no closure.
  private(set) var bodies: Set<Int> = []
  /// The bodies of the types that it declares.
  private var types: [Range<Int>] = []
  private let tokens: ExpressionTokens
  private var declarations: Set<Int> = []
  /// For each name, the runs of tokens in which it means a local.
  private var scopes: [String: [Range<Int>]] = [:]

  init(in tokens: ExpressionTokens) {
    self.tokens = tokens
    var block = Block(start: 0, end: tokens.count)
    var outerBlocks: [Block] = []
    for position in 0..<tokens.count {
      switch tokens[position].kind {
      case .leftBrace:
        if position == block.head?.end {
          bodies.insert(position)
        } else {
          readSignature(ofClosureAt: position)
        }
        outerBlocks.append(block)
        block = Block(start: position, end: tokens.closer(of: position))
      case .rightBrace: block = outerBlocks.popLast() ?? block
      case .word where isStatementLabel(at: position): declarations.insert(position)
      case .word where startsType(at: position): readType(at: position)
      default: if isStatementKeyword(at: position) { readKeyword(at: position, in: &block) }
      }
    }
  }

  func isLocal(_ name: String, at position: Int) -> Bool {
    // Read backwards, since the nearest declaration is nearly always the one.
    declarations.contains(position) || scopes[name]?.reversed().contains { $0.contains(position) } == true
  }

  func isInType(at position: Int) -> Bool { types.contains { $0.contains(position) } }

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

  // MARK: - Statements

  /// False for a member or a label that is spelt like a keyword, as in `date(for: day)`.
  private func isStatementKeyword(at position: Int) -> Bool {
    guard tokens[position].isReserved, !tokens.isMember(at: position) else { return false }
    let startsArgument = [.leftParen, .leftBracket, .comma].contains(tokens[position - 1].kind)
    return !startsArgument || tokens[position + 1].kind != .colon
  }

  /// `search` in `search: for …` and in `break search`.
  private func isStatementLabel(at position: Int) -> Bool {
    guard tokens.isIdentifier(at: position) else { return false }
    if ["break", "continue"].contains(where: { tokens.isKeyword($0, at: position - 1) }) {
      return !tokens[position].startsLine && !tokens.isMember(at: position - 1)
    }
    let startsStatement =
      tokens[position].startsStatement || [.leftBrace, .semicolon].contains(tokens[position - 1].kind)
    return (startsStatement || tokens.isKeyword("in", at: position - 1)) && tokens[position + 1].kind == .colon
  }

  private func startsType(at position: Int) -> Bool {
    ["struct", "class", "enum", "actor"].contains(tokens[position].word) && !tokens.isMember(at: position)
      && tokens.isIdentifier(at: position + 1) && !tokens[position + 1].startsLine
  }

  private mutating func readType(at keyword: Int) {
    let brace = find(from: keyword) { $0.kind == .leftBrace }
    if tokens[brace].kind == .leftBrace { types.append(brace..<tokens.closer(of: brace)) }
  }

  private mutating func readKeyword(at position: Int, in block: inout Block) {
    if let head = block.head, position < head.end {
      if ["let", "var"].contains(tokens[position].word) { readPattern(after: position, in: head) }
      return
    }
    switch tokens[position].word {
    case "let", "var": readDeclarations(after: position, visibleUpTo: block.end)
    case "func":
      declare(at: position + 1, from: block.start, upTo: block.end)
      readParameters(ofFunctionAt: position + 1)
    case "init": readParameters(ofFunctionAt: position)
    case "repeat": block.repeatEnd = tokens.position(after: position + 1)
    case "while" where position == block.repeatEnd: break
    case "if", "while", "switch": block.head = head(ofBodyAt: position)
    case "for":
      let head = head(ofBodyAt: position)
      block.head = head
      readPattern(after: position, in: head)
    case "catch":
      let head = head(ofBodyAt: position)
      block.head = head
      if head.end == position + 1 { declare("error", from: head.end, upTo: head.scope.upperBound) }
    case "guard":
      let end = find(from: position) { $0.isReserved && $0.word == "else" }
      let afterElse = min(tokens.position(after: end + 1), block.end)
      block.head = Head(keyword: position, end: end, scope: afterElse..<block.end)
    case "case", "default":
      let colon = find(from: position) { $0.kind == .colon || $0.kind == .semicolon }
      guard tokens[colon].kind == .colon else { return }
      block.start = colon
      block.end = endOfCase(from: colon)
      block.head = Head(keyword: position, end: colon, scope: colon..<block.end)
    default: break
    }
  }

  private func head(ofBodyAt keyword: Int) -> Head {
    var end = keyword
    repeat {
      end = find(from: tokens.position(after: end)) { $0.kind == .leftBrace || $0.kind == .semicolon }
    } while opensClosureInHead(at: end)
    let bodyEnd = tokens[end].kind == .leftBrace ? tokens.closer(of: end) : end
    return Head(keyword: keyword, end: end, scope: end..<bodyEnd)
  }

  /// Only a closure, and never a statement's body, has more of an expression after it on its last line.
  private func opensClosureInHead(at brace: Int) -> Bool {
    guard tokens[brace].kind == .leftBrace else { return false }
    let next = tokens[tokens.closer(of: brace) + 1]
    return !next.startsLine && ([.leftBrace, .leftParen, .dot, .comma].contains(next.kind) || next.word == "where")
  }

  /// The next label of a `switch`, or its closing brace.
  private func endOfCase(from colon: Int) -> Int {
    var position = colon
    repeat {
      position = find(from: position + 1) { $0.isReserved && ($0.word == "case" || $0.word == "default") }
    } while tokens[position].kind == .word && !isCaseLabel(at: position)
    return position
  }

  private func isCaseLabel(at position: Int) -> Bool {
    let startsCondition = ["if", "guard", "while", "for", "await"].contains { tokens.isKeyword($0, at: position - 1) }
    return !startsCondition && tokens[position - 1].kind != .comma && !tokens.isMember(at: position)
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

  private mutating func readParameters(ofFunctionAt name: Int) {
    let paren = find(from: name) { $0.kind == .leftParen }
    let body = find(from: paren) { $0.kind == .leftBrace }
    if tokens[paren].kind == .leftParen { readParameters(at: paren, visibleUpTo: tokens.closer(of: body)) }
  }

  // MARK: - Patterns

  /// Reads what follows `let`, `var` or `for` in a statement's head.
  private mutating func readPattern(after keyword: Int, in head: Head) {
    let start = keyword + 1
    let patternEnd = endOfPattern(from: start)
    // A value is read before its names exist, as in `if case .some(let limit) = limit`.
    let clauseEnd = endOfClause(around: keyword, in: head)
    if patternEnd == start + 1, patternEnd == clauseEnd, isOptionalBinding(at: keyword, in: head) {
      shorthands.insert(start)
    }
    for position in start..<max(start, patternEnd) where isBound(at: position, inPatternEndingAt: patternEnd) {
      declare(at: position, from: clauseEnd, upTo: head.end)
      declare(at: position, from: head.scope.lowerBound, upTo: head.scope.upperBound)
    }
  }

  /// Reads what follows a `let` or `var` that is a statement of its own.
  private mutating func readDeclarations(after keyword: Int, visibleUpTo end: Int) {
    var start = keyword + 1
    while true {
      let patternEnd = endOfPattern(from: start)
      // A value is read before its names exist, as in `let limit = limit + 1`.
      let valueEnd = endOfValue(from: patternEnd)
      for position in start..<max(start, patternEnd) where isBound(at: position, inPatternEndingAt: patternEnd) {
        declare(at: position, from: valueEnd, upTo: end)
      }

      guard tokens[valueEnd].kind == .comma else { return }
      start = valueEnd + 1
    }
  }

  /// The end of the statement, or the comma before its next variable. Other commas are between generic arguments.
  private func endOfValue(from start: Int) -> Int {
    var end = start - 1
    repeat {
      end = find(from: end + 1) { $0.kind == .comma || $0.kind == .semicolon || $0.startsStatement }
    } while tokens[end].kind == .comma && !startsVariable(at: end + 1)
    return end
  }

  private func startsVariable(at position: Int) -> Bool {
    tokens.isIdentifier(at: position) && (tokens[position + 1].kind == .colon || tokens.isAssignment(at: position + 1))
  }

  private func endOfPattern(from start: Int) -> Int {
    find(from: start) { $0.kind == .equals || $0.kind == .colon || Self.endsBinding($0) }
  }

  /// The comma or `where` after the condition or pattern that holds this position, or else the head's end.
  private func endOfClause(around inner: Int, in head: Head) -> Int {
    var position = head.keyword
    while position < head.end {
      let isSeparator = tokens[position].kind == .comma || tokens.isKeyword("where", at: position)
      if isSeparator, position > inner { return position }
      position = tokens.position(after: position)
    }
    return head.end
  }

  private func isOptionalBinding(at keyword: Int, in head: Head) -> Bool {
    let hasConditions = ["if", "guard", "while"].contains(tokens[head.keyword].word)
    return hasConditions && (keyword == head.keyword + 1 || tokens[keyword - 1].kind == .comma)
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
