// Providers whose whole point is to give another value each time.
extension Parser {
  private static let freshValues = ["Date()", "Date.now", "Date.init()", "UUID()", "UUID.init()"]
  /// Enough for `get async throws { return Foundation.Date.init()`, and the token after it.
  private static let mostTokens = 16

  /// `Date()` or the like, if the body at the current brace starts with that.
  mutating func freshValueInBody(giving result: TypeSyntax?) -> String? {
    var words = firstWordsOfBody()[...]
    // Any other braces are a closure's, which runs at each call.
    if words.first == "get" { words = words.drop { $0 != "{" }.dropFirst() }
    words = words.drop { $0 == "return" || $0 == "(" }
    if words.starts(with: ["Foundation", "."]) { words = words.dropFirst(2) }
    var text = ""
    if words.first == ".", case .named(let path)? = result { text = path.last?.name ?? "" }
    for word in words {
      text += word
      if let value = Self.freshValues.first(where: { text == $0 || text == "\"\\(\($0))\"" }) { return value }
    }
    return nil
  }

  private mutating func firstWordsOfBody() -> [String] {
    var words: [String] = []
    var next = peek()
    while words.count < Self.mostTokens, next.kind != .rightBrace, next.kind != .end {
      words.append(lexer.text.string(from: next.start, to: next.end))
      lexer.advance(&next)
    }
    return words
  }
}
