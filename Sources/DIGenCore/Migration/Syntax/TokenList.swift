import DIGenCore

/// A file's tokens, with its brackets paired. Ranges here are of tokens, unless they say bytes.
final class TokenList {
  let bytes: [UInt8]
  let tokens: [SourceToken]
  /// Every word in the file.
  private(set) lazy var words = Set(tokens.lazy.filter { $0.kind == .word }.map(\.text))
  /// For each bracket, its partner; for any other token, or one that has none, itself.
  private var partners: [Int]
  /// For each token, the bracket that it is inside of.
  private var openers: [Int?] = []

  init(bytes: [UInt8], path: String) {
    self.bytes = bytes
    tokens = SourceScanner.tokens(in: bytes, path: path)
    partners = Array(tokens.indices)
    var open: [Int] = []
    for (index, token) in tokens.enumerated() {
      if token.kind.isCloser, let opener = open.popLast() {
        partners[opener] = index
        partners[index] = opener
      }
      openers.append(open.last)
      if token.kind.isOpener { open.append(index) }
    }
  }

  /// Every bracket has a partner of its own kind. The readers rely on that.
  var isBalanced: Bool {
    let closers: [TokenKind: TokenKind] = [
      .leftParen: .rightParen, .leftBracket: .rightBracket, .leftBrace: .rightBrace,
    ]
    return tokens.indices.allSatisfy { index in
      if kind(index).isCloser { return partner(index) < index }
      return !kind(index).isOpener || closers[kind(index)] == kind(partner(index))
    }
  }

  func kind(_ index: Int) -> TokenKind { contains(index) ? tokens[index].kind : .end }

  /// Empty for anything but a word.
  func word(_ index: Int) -> String { kind(index) == .word ? tokens[index].text : "" }

  /// The word after a dot at `index`. Empty if there is none.
  func member(at index: Int) -> String { kind(index) == .dot ? word(index + 1) : "" }

  func spelling(_ index: Int) -> String { contains(index) ? tokens[index].text : "" }

  func partner(_ index: Int) -> Int { contains(index) ? partners[index] : index }

  func opener(around index: Int) -> Int? { contains(index) ? openers[index] : nil }

  /// What is between a bracket and its partner.
  func inside(_ opener: Int) -> Range<Int> { opener + 1..<max(opener + 1, partner(opener)) }

  /// The token after this one, or after its group.
  func next(_ index: Int) -> Int { max(index, partner(index)) + 1 }

  /// The token before this one, or the opener of the group that ends there.
  func previous(_ index: Int) -> Int { min(index - 1, partner(index - 1)) }

  /// The tokens that are in none of the range's own brackets, and those brackets' openers.
  func outermost(in range: Range<Int>) -> [Int] {
    Array(sequence(first: range.lowerBound, next: next).prefix { $0 < range.upperBound })
  }

  func startsLine(_ index: Int) -> Bool {
    guard index > 0, index < tokens.count else { return index == 0 }
    let gapStart = tokens[index - 1].range.upperBound
    let gapEnd = tokens[index].range.lowerBound
    return gapStart < gapEnd && bytes[gapStart..<gapEnd].contains(where: \.isLineBreak)
  }

  func touchesPrevious(_ index: Int) -> Bool {
    index > 0 && index < tokens.count && tokens[index - 1].range.upperBound == tokens[index].range.lowerBound
  }

  func byteRange(_ range: Range<Int>) -> Range<Int> {
    let range = range.clamped(to: tokens.indices)
    guard !range.isEmpty else { return 0..<0 }
    // A string's interpolations come after it, and end before it does.
    let end = tokens[range].lazy.map(\.range.upperBound).max() ?? 0
    return tokens[range.lowerBound].range.lowerBound..<end
  }

  func text(_ range: Range<Int>) -> String { String(decoding: bytes[byteRange(range)], as: UTF8.self) }

  /// The blanks at the start of the token's line.
  func indentation(of index: Int) -> String {
    let offset = byteRange(index..<index + 1).lowerBound
    let start = bytes[..<offset].lastIndex(where: \.isLineBreak).map { $0 + 1 } ?? 0
    return String(decoding: bytes[start...].prefix(while: \.isBlank), as: UTF8.self)
  }

  /// The file's first indentation.
  private(set) lazy var indentationUnit: String = {
    tokens.indices.lazy.filter(startsLine).map(indentation).first { !$0.isEmpty } ?? "    "
  }()

  private func contains(_ index: Int) -> Bool { index >= 0 && index < tokens.count }
}
