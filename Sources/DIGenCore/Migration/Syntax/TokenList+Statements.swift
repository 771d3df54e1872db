import DIGenCore

// Statements, and what their braces are.
extension TokenList {
  enum BraceKind {
    case branch, loop
    /// Also the body of a declaration, or of a `defer`.
    case closure
  }

  /// Splits where a new line can't go on with the one before it.
  func statements(in range: Range<Int>) -> [Range<Int>] {
    var statements: [Range<Int>] = []
    var start = range.lowerBound
    while start < range.upperBound {
      let end = min(endOfStatement(from: start), range.upperBound)
      if kind(start) != .semicolon { statements.append(start..<end) }
      start = end
    }
    return statements
  }

  func endOfStatement(from start: Int) -> Int {
    if kind(start) == .semicolon { return start + 1 }
    var end = next(start)
    while ![.end, .semicolon].contains(kind(end)), !kind(end).isCloser, !startsStatement(end) { end = next(end) }
    return end
  }

  /// Whether a token is the first of a statement, or of what is in its brackets.
  func startsStatement(_ index: Int) -> Bool {
    let before = kind(index - 1)
    if index == 0 || before.isOpener || before == .semicolon { return true }
    guard startsLine(index) else { return false }
    let isAfterPostfix = [.exclamation, .question, .greater].contains(before) && touchesPrevious(index - 1)
    if before.isOperator && !isAfterPostfix || before == .comma { return false }
    if ["return", "try", "await"].contains(word(index - 1)), kind(index - 2) != .dot { return false }
    let goesOn = kind(index).isOperator || [.leftBrace, .colon].contains(kind(index))
    return !goesOn && !["else", "catch", "as"].contains(word(index))
  }

  /// The first token of the statement that `index` is directly in.
  func startOfStatement(at index: Int) -> Int {
    var start = index
    while !startsStatement(start) { start = previous(start) }
    return start
  }

  /// The braces around a token, innermost first.
  func braces(around index: Int) -> [Int] {
    sequence(first: index, next: opener).dropFirst().filter { kind($0) == .leftBrace }
  }

  /// The keyword of the statement that a brace opens a block of. Nil for a closure.
  func keyword(ofBlock brace: Int) -> Int? {
    let keywords: Set = ["if", "else", "guard", "switch", "do", "catch", "for", "while", "repeat"]
    var index = brace
    while !startsStatement(index) {
      index = previous(index)
      if kind(index) == .leftBrace { return nil }
      if keywords.contains(word(index)), kind(index - 1) != .dot, kind(index + 1) != .colon { return index }
    }
    return nil
  }

  func braceKind(_ brace: Int) -> BraceKind {
    guard let keyword = keyword(ofBlock: brace) else { return .closure }
    return ["for", "while", "repeat"].contains(word(keyword)) ? .loop : .branch
  }

  /// Each case of a `switch` is a block of its own, although they share their braces.
  func areInOneBlock(_ first: Int, _ second: Int) -> Bool {
    guard opener(around: first) == opener(around: second) else { return false }
    guard let brace = opener(around: first), keyword(ofBlock: brace).map(word) == "switch" else { return true }
    return !outermost(in: min(first, second)..<max(first, second)).contains {
      ["case", "default"].contains(word($0)) && kind($0 - 1) != .dot
    }
  }

  func isAvailabilityCheck(_ index: Int) -> Bool { kind(index) == .poundWord && spelling(index).hasSuffix("available") }

  func opensClosure(_ index: Int) -> Bool { kind(index) == .leftBrace && braceKind(index) == .closure }

  /// `Flow { … }` makes an instance. After a type in a declaration's head, the brace opens that declaration's body.
  func hasTrailingClosure(typeAt index: Int) -> Bool {
    let isNamedInHead = word(index - 1) == "extension" || kind(index - 1) == .arrow
    let isAnnotation = kind(index - 1) == .colon && ["var", "class"].contains(word(index - 3))
    return opensClosure(index + 1) && !isNamedInHead && !isAnnotation
  }

  /// The braces around a token that are inside `range`, innermost first.
  func braces(around index: Int, within range: Range<Int>) -> [Int] {
    Array(braces(around: index).prefix(while: range.contains))
  }

  /// The one expression that some code consists of, without its `return`.
  func onlyExpression(in range: Range<Int>) -> Range<Int>? {
    let statements = statements(in: range)
    guard statements.count == 1, let statement = statements.first else { return nil }
    return word(statement.lowerBound) == "return" ? statement.dropFirst() : statement
  }
}
