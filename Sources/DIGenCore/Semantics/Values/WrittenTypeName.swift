/// A type's name in a body, such as `Storage.Database` or `Cache<Int>.Pool`, read backwards from its last token.
struct WrittenTypeName {
  /// The names, without generic arguments. The first may be a module's.
  private(set) var path: [String] = []
  /// The position of its first token.
  private(set) var start: Int

  init?(endingAt end: Int, in tokens: [SourceToken], namesType: (String) -> Bool) {
    start = end
    var next: Int? = end
    while let last = next {
      let position = tokens.kind(at: last) == .greater ? Self.owner(ofArgumentsEndingAt: last, in: tokens) : last
      guard let word = tokens.word(at: position), namesType(word) else { break }
      path.insert(word, at: 0)
      start = position
      next = Self.endOfQualifier(before: position, in: tokens)
    }
    if path.isEmpty { return nil }
  }

  /// Where `Outer` ends in `Outer.Name` or `Outer::Name`.
  private static func endOfQualifier(before name: Int, in tokens: [SourceToken]) -> Int? {
    if tokens.kind(at: name - 1) == .dot { return name - 2 }
    return tokens.kind(at: name - 1) == .colon && tokens.kind(at: name - 2) == .colon ? name - 3 : nil
  }

  /// The position in front of the matching `<`. A comparison has none, and gets a position outside the tokens.
  private static func owner(ofArgumentsEndingAt end: Int, in tokens: [SourceToken]) -> Int {
    var depth = 0
    for position in (0...end).reversed() {
      switch tokens[position].kind {
      case .greater: depth += 1
      case .less: depth -= 1
      case .leftBrace, .rightBrace, .equals: return -1
      default: break
      }
      if depth == 0 { return position - 1 }
    }
    return -1
  }
}

extension [SourceToken] {
  func kind(at position: Int) -> TokenKind? { indices.contains(position) ? self[position].kind : nil }

  func word(at position: Int) -> String? { kind(at: position) == .word ? self[position].text : nil }
}
