/// A file's tokens, with its brackets paired. Ranges here are of tokens, unless they say bytes.
final class TokenList {
  struct Argument {
    var label: String?
    var range: Range<Int>
  }

  let bytes: [UInt8]
  let tokens: [SourceToken]
  /// For each bracket, its partner; for any other token, or one that has none, itself.
  private var partners: [Int]
  /// For each token, the bracket that it is inside of.
  private var openers: [Int?]

  init(bytes: [UInt8], path: String) {
    self.bytes = bytes
    tokens = SourceScanner.tokens(in: bytes, path: path)
    partners = Array(tokens.indices)
    openers = []
    var open: [Int] = []
    for (index, token) in tokens.enumerated() {
      if token.kind.isCloser, let opener = open.popLast() { (partners[opener], partners[index]) = (index, opener) }
      openers.append(open.last)
      if token.kind.isOpener { open.append(index) }
    }
  }

  /// Every bracket has a partner of its own kind. The readers rely on that.
  var isBalanced: Bool {
    let pairs: [TokenKind: TokenKind] = [.leftParen: .rightParen, .leftBracket: .rightBracket, .leftBrace: .rightBrace]
    return tokens.indices.allSatisfy { index in
      kind(index).isCloser ? partner(index) < index : pairs[kind(index)].map { $0 == kind(partner(index)) } ?? true
    }
  }

  func kind(_ index: Int) -> TokenKind { tokens.indices.contains(index) ? tokens[index].kind : .end }

  /// Empty for anything but a word.
  func word(_ index: Int) -> String { kind(index) == .word ? tokens[index].text : "" }

  func spelling(_ index: Int) -> String { tokens.indices.contains(index) ? tokens[index].text : "" }

  func partner(_ index: Int) -> Int { tokens.indices.contains(index) ? partners[index] : index }

  func opener(around index: Int) -> Int? { tokens.indices.contains(index) ? openers[index] : nil }

  /// What is between a bracket and its partner.
  func inside(_ opener: Int) -> Range<Int> { opener + 1..<max(opener + 1, partner(opener)) }

  /// The token after this one, or after its group.
  func next(_ index: Int) -> Int { max(index, partner(index)) + 1 }

  /// The tokens that are in none of the range's own brackets, and those brackets' openers.
  func outermost(in range: Range<Int>) -> [Int] {
    Array(sequence(first: range.lowerBound, next: next).prefix { $0 < range.upperBound })
  }

  func startsLine(_ index: Int) -> Bool {
    guard index > 0, index < tokens.count, tokens[index - 1].range.upperBound <= tokens[index].range.lowerBound else {
      return index == 0
    }
    return bytes[tokens[index - 1].range.upperBound..<tokens[index].range.lowerBound].contains(where: \.isLineBreak)
  }

  func byteRange(_ range: Range<Int>) -> Range<Int> {
    let range = range.clamped(to: tokens.indices)
    guard !range.isEmpty else { return 0..<0 }
    // A string's interpolations come after it, and end before it does.
    return tokens[range.lowerBound].range.lowerBound..<(tokens[range].map(\.range.upperBound).max() ?? 0)
  }

  func text(_ range: Range<Int>) -> String { String(decoding: bytes[byteRange(range)], as: UTF8.self) }

  /// The blanks at the start of the token's line.
  func indentation(of index: Int) -> String {
    let offset = byteRange(index..<index + 1).lowerBound
    let start = bytes[..<offset].lastIndex(where: \.isLineBreak).map { $0 + 1 } ?? 0
    return String(decoding: bytes[start...].prefix(while: \.isBlank), as: UTF8.self)
  }

  /// Splits at the outermost commas. Those between a type's angle brackets don't count.
  func items(in range: Range<Int>) -> [Range<Int>] {
    var (items, start, angles) = ([Range<Int>](), range.lowerBound, 0)
    for index in outermost(in: range) {
      if kind(index) == .less, word(index - 1).first?.isUppercase == true { angles += 1 }
      if kind(index) == .greater, angles > 0 { angles -= 1 }
      guard kind(index) == .comma, angles == 0 else { continue }
      items.append(start..<index)
      start = index + 1
    }
    return items + (start < range.upperBound ? [start..<range.upperBound] : [])
  }

  func arguments(of paren: Int) -> [Argument] {
    items(in: inside(paren)).map { item in
      item.count > 2 && kind(item.lowerBound) == .word && kind(item.lowerBound + 1) == .colon
        ? Argument(label: word(item.lowerBound), range: item.dropFirst(2)) : Argument(range: item)
    }
  }

  /// Splits where a new line can't go on with the one before it.
  func statements(in range: Range<Int>) -> [Range<Int>] {
    var (statements, start) = ([Range<Int>](), range.lowerBound)
    for index in outermost(in: range) where index > range.lowerBound {
      let previous = kind(index - 1)
      let isPostfix = [.exclamation, .question, .greater].contains(previous)
      let goesOn = kind(index).isOperator || previous.isOperator && !isPostfix || kind(index) == .leftBrace
      guard previous == .semicolon || startsLine(index) && !goesOn && !["return", "try"].contains(word(index - 1))
      else { continue }
      statements.append(start..<(previous == .semicolon ? max(start, index - 1) : index))
      start = index
    }
    let end = kind(range.upperBound - 1) == .semicolon ? range.upperBound - 1 : range.upperBound
    return statements + (start < end ? [start..<end] : [])
  }

  /// The start of the chain of names, calls and dots that ends at `index`.
  func startOfChain(endingAt index: Int) -> Int {
    var start = index
    while true {
      if kind(start) == .rightParen || kind(start) == .rightBracket {
        start = partner(start)
        guard [.word, .rightParen].contains(kind(start - 1)), !startsLine(start) else { return start }
        start -= 1
      } else if kind(start) == .exclamation || kind(start) == .question {
        start -= 1
      } else if kind(start - 1) == .dot, [.word, .rightParen, .exclamation, .question].contains(kind(start - 2)) {
        start -= 2
      } else {
        return max(start, 0)
      }
    }
  }

  /// A word that stands by itself: neither a member nor a label.
  func isRoot(_ index: Int) -> Bool {
    kind(index) == .word && kind(index - 1) != .dot && kind(index - 1) != .at
      && !(kind(index + 1) == .colon && [.leftParen, .comma].contains(kind(index - 1))
        && opener(around: index).map(kind) == .leftParen)
  }

  /// `T`, for `T.self` or `(T).self`.
  func metatype(in range: Range<Int>) -> String? {
    guard range.count > 2, word(range.upperBound - 1) == "self", kind(range.upperBound - 2) == .dot else { return nil }
    return text(range.dropLast(2))
  }

  /// The text of a plain string literal.
  func string(in range: Range<Int>) -> String? {
    let written = text(range)
    guard range.count == 1, kind(range.lowerBound) == .string, written.first == "\"", !written.contains("\\") else {
      return nil
    }
    return String(written.dropFirst().dropLast())
  }
}
