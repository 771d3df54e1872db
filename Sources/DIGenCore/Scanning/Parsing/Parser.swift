/// Reads the declarations of one file. Types nest on a stack of its own, and bodies are skipped by their brackets.
package struct Parser {
  /// The inside of a type or an extension.
  struct Scope {
    /// An index into the file's `types`; nil at file scope.
    var type: Int?
    var brace = 0
    var isAnnotated = false
    var depth = 0
    /// Instance properties are outlined here, and not only static ones.
    var outlinesProperties = true
  }

  var lexer: Lexer
  var token = Token()
  var lines: LineCounter
  var file: ScannedFile
  let recordsEverything: Bool
  let readsRequirements: Bool

  var scope = Scope()
  var outerScopes: [Scope] = []
  var branches: [Branch] = []
  var condition = Condition.always
  /// The `#if`s around the current token can never hold, so nothing here is recorded or reported.
  var isInactive = false
  /// The deepest level that the type being read has reached. A suffix such as `?` pushes all of it down by one.
  var deepestNesting = 0

  /// What has been read of the next declaration.
  var prefix = Prefix()
  var attributes: [AttributeSpan] = []
  var annotations: [PendingAnnotation] = []
  /// The first of the lexer's marks that has not been looked at.
  var nextMark = 0

  package init(_ text: SourceText, path: String, depth: SourceScanner.Depth) {
    self.init(text, origin: SourceLocation(path: path, line: 1, column: 1), depth: depth)
  }

  /// `origin` is where the text's first byte is.
  init(_ text: SourceText, origin: SourceLocation, depth: SourceScanner.Depth) {
    lexer = Lexer(text)
    lines = LineCounter(text, origin: origin)
    file = ScannedFile(path: origin.path)
    recordsEverything = depth != .annotated
    readsRequirements = depth == .requirements
  }

  @_transparent mutating func advance() { lexer.advance(&token) }

  mutating func peek() -> Token {
    var next = token
    lexer.advance(&next)
    return next
  }

  mutating func take(_ kind: TokenKind) -> Bool {
    guard token.kind == kind else { return false }
    advance()
    return true
  }

  mutating func expect(_ kind: TokenKind, _ what: StaticString) throws(ScanFault) {
    guard take(kind) else { throw expected(what) }
  }

  mutating func expected(_ what: StaticString) -> ScanFault { ScanFault(.expected(what), at: token.start) }

  mutating func takeName(_ what: StaticString) throws(ScanFault) -> String {
    guard token.kind == .word else { throw expected(what) }
    defer { advance() }
    return name(of: token)
  }

  /// Its text, without backticks.
  mutating func name(of token: Token) -> String {
    let trimmed = token.kind == .word && lexer.bytes[token.start] == .backtick ? 1 : 0
    return lexer.text.string(from: token.start + trimmed, to: token.end - trimmed)
  }

  mutating func isSpelt(_ word: StaticString) -> Bool {
    token.end &- token.start == word.utf8CodeUnitCount && lexer.text.has(word, at: token.start)
  }

  /// The tokens between two offsets, with one space wherever the source has spaces, line breaks or comments.
  mutating func flattenedText(from start: Int, to end: Int) -> String {
    var text = ""
    var next = Token(end: start)
    lexer.advance(&next)
    while next.start < end, next.kind != .end {
      if !text.isEmpty, !next.touchesPrevious { text += " " }
      text += lexer.text.string(from: next.start, to: next.end)
      lexer.advance(&next)
    }
    return text
  }

  /// Steps over one token, or over all that an opening bracket encloses, which then counts as a `)`.
  mutating func skip() {
    if token.kind.isOpener {
      token.end = lexer.skipGroup(at: token.start)
      token.kind = .rightParen
    }
    advance()
  }

  /// Callers put `lexer.nesting` back when they are done, whether or not this throws.
  mutating func descend() throws(ScanFault) {
    lexer.nesting += 1
    if lexer.nesting > deepestNesting { deepestNesting = lexer.nesting }
    if lexer.nesting > ScanFault.nestingLimit { throw ScanFault(.tooDeep, at: token.start) }
  }

  mutating func report(_ id: DiagnosticID, _ message: String, at offset: Int, fix: String) {
    file.diagnostics.append(Diagnostic(id, message, at: lines.location(at: offset), fix: fix))
  }

  mutating func explain(_ fault: ScanFault) -> (cause: String, fix: String) {
    var found = Token(end: fault.offset)
    lexer.advance(&found)
    let text = lexer.text.string(from: found.start, to: found.end)
    return fault.explanation(found: String(text.prefix(40).prefix { !$0.isNewline }))
  }

  mutating func report(_ fault: ScanFault) {
    let (cause, fix) = explain(fault)
    if fault.isLimit {
      report(.limit, cause, at: fault.offset, fix: fix)
    } else {
      report(.syntax, "DIGen can't read this Swift: \(cause)", at: fault.offset, fix: fix)
    }
    file.isIncomplete = true
  }
}
