/// The tokens of one expression, those in its string interpolations included.
struct ExpressionTokens {
  struct Element {
    var kind = TokenKind.end
    /// A word's text, without backticks.
    var word = ""
    /// It is one of Swift's reserved words, written without backticks.
    var isReserved = false
    var startsLine = false
    /// It is a word at the start of a line, and the line before is complete.
    var startsStatement = false
    /// Its bytes in the expression's text.
    var range = 0..<0
  }

  let text: String
  private let elements: [Element]
  /// For the position of each opening bracket, that of the bracket that closes it.
  private var closers: [Int: Int] = [:]

  init(_ elements: [Element], text: String) {
    self.elements = elements
    self.text = text
    var openers: [Int] = []
    for position in elements.indices {
      if elements[position].kind.isOpener { openers.append(position) }
      if elements[position].kind.isCloser, let opener = openers.popLast() { closers[opener] = position }
    }
  }

  var count: Int { elements.count }

  /// Outside the expression there are only `.end` tokens, so that looking around needs no bounds check.
  subscript(position: Int) -> Element { position >= 0 && position < count ? elements[position] : Element() }

  func closer(of opener: Int) -> Int { closers[opener] ?? count }

  /// The next position at the same depth of brackets.
  func position(after position: Int) -> Int {
    self[position].kind.isOpener ? closer(of: position) + 1 : position + 1
  }

  func isKeyword(_ word: String, at position: Int) -> Bool { self[position].isReserved && self[position].word == word }

  /// Whether it is a word that a declaration could have as its name.
  func isIdentifier(at position: Int) -> Bool { self[position].kind == .word && !self[position].isReserved }

  func touchesPrevious(at position: Int) -> Bool {
    position > 0 && self[position - 1].range.upperBound == self[position].range.lowerBound
  }

  /// Whether an operator of two equal characters starts here, such as `&&` or `::`.
  func isDoubled(_ kind: TokenKind, at position: Int) -> Bool {
    self[position].kind == kind && self[position + 1].kind == kind && touchesPrevious(at: position + 1)
  }

  /// Whether it is a `=` that is no part of a longer operator.
  func isAssignment(at position: Int) -> Bool { self[position].kind == .equals && !isDoubled(.equals, at: position) }

  /// Whether the word here is a member of what precedes it, or of the type that the context expects.
  func isMember(at position: Int) -> Bool {
    // The lexer reads the `..<` of a range as three tokens, so a dot before a word is always a member's.
    self[position - 1].kind == .dot || isDoubled(.colon, at: position - 2)
  }
}
