/// A token of a whole file, for tools that look into bodies.
package struct SourceToken: Hashable, Sendable {
  package var kind: TokenKind
  /// A word has no backticks. An operator is one character, but for `->` and `...`. Empty for a string or a regex.
  package var text: String
  package var location: SourceLocation
  /// Where it is in the file's bytes.
  package var range: Range<Int>
}

extension SourceScanner {
  /// Every token in source order, up to any broken literal. After a string come its interpolations, in their parentheses.
  package static func tokens(in bytes: [UInt8], path: String) -> [SourceToken] {
    bytes.withUnsafeBufferPointer { file in
      SourceText.with(file) { text in
        var parser = Parser(text, path: path, depth: .annotated)
        let shift = file.count - text.count
        return parser.allTokens().map { token in
          SourceToken(
            kind: token.kind, text: token.kind == .string || token.kind == .regex ? "" : parser.name(of: token),
            location: parser.lines.location(at: token.start), range: token.start + shift..<token.end + shift)
        }
      }
    }
  }
}

extension Parser {
  fileprivate mutating func allTokens() -> [Token] {
    var tokens: [Token] = []
    var stretches = [0..<lexer.text.count]
    while let stretch = stretches.popLast() {
      lexer.interpolations = []
      token = Token(end: stretch.lowerBound)
      if stretch.lowerBound == 0 { token = lexer.firstToken() } else { advance() }
      while token.kind != .end {
        tokens.append(token)
        if token.end >= stretch.upperBound { break }
        advance()
      }
      stretches += lexer.interpolations ?? []
    }
    return tokens.sorted { $0.start < $1.start }
  }
}
