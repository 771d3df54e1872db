/// A token, with enough of what came before it that a copy is a place to go back to.
struct Token {
  var kind = TokenKind.end
  /// Set for a word without backticks. Whether it acts as a keyword is for the parser to say.
  var keyword = Keyword.notAKeyword
  var start = 0
  var end = 0
  var startsLine = true
  var previousKind = TokenKind.end
  var previousEnd = 0

  @_transparent var touchesPrevious: Bool { start == previousEnd }
}

/// Operators come one character at a time, but for `->` and `...`, since `>>` may close two generic argument lists.
package enum TokenKind: UInt8 {
  case end
  /// An identifier or a keyword.
  case word
  case number, string, regex
  case leftParen, rightParen, leftBracket, rightBracket, leftBrace, rightBrace
  case comma, colon, semicolon, at, backslash
  case poundIf, poundElseif, poundElse, poundEndif
  /// `#` and any other word.
  case poundWord
  case unknown
  case dot, ellipsis, arrow, less, greater, question, exclamation, ampersand, pipe, equals, tilde, minus, otherOperator

  @_transparent private var code: UInt8 { unsafeBitCast(self, to: UInt8.self) }

  // A debug build calls the synthesized operators, which costs more than the rest of the lexer.
  @_transparent package static func == (left: TokenKind, right: TokenKind) -> Bool { left.code == right.code }
  @_transparent package static func != (left: TokenKind, right: TokenKind) -> Bool { left.code != right.code }

  @_transparent package var isOperator: Bool { code >= TokenKind.dot.code }
  @_transparent package var isOpener: Bool { self == .leftParen || self == .leftBrace || self == .leftBracket }
  @_transparent package var isCloser: Bool { self == .rightParen || self == .rightBrace || self == .rightBracket }
  @_transparent package var isDirective: Bool { code >= TokenKind.poundIf.code && code <= TokenKind.poundEndif.code }

  /// No declaration or expression goes on past it.
  @_transparent var isBoundary: Bool { self == .end || self == .semicolon || isCloser || isDirective }
}
