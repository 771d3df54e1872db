// Attributes and modifiers. They are kept as offsets until a declaration turns out to be worth recording.
extension Parser {
  struct Prefix {
    /// The offset of the first attribute or modifier.
    var start: Int?
    /// Where the last attribute or modifier ends.
    var end = -1
    var modifiers = Modifiers(rawValue: 0)
    var access: AccessLevel?
    var isStatic = false
    var hasAttributes = false
    var isAnnotated = false
    /// If it is annotated: where the comments around its first annotation start.
    var commentsStart = 0
  }

  struct AttributeSpan {
    var nameStart: Int
    var nameEnd: Int
    /// Its parentheses and what is between them.
    var arguments: Range<Int>?
  }

  mutating func clearPrefix() {
    if prefix.hasAttributes { attributes.removeAll(keepingCapacity: true) }
    if prefix.isAnnotated { annotations.removeAll() }
    prefix = Prefix()
  }

  private mutating func extendPrefix(from start: Int) {
    if case .none = prefix.start { prefix.start = start }
    prefix.end = token.previousEnd
  }

  mutating func readAttribute() {
    let start = token.start
    let span = skipAttribute()
    guard !isInactive else { return }
    if lexer.bytes[span.nameStart].isCapital, let kind = lexer.text.annotationKind(at: start), !kind.isCommonWord {
      file.bareAnnotations.append(Annotation(kind: kind, location: lines.location(at: start)))
    }
    attributes.append(span)
    prefix.hasAttributes = true
    extendPrefix(from: start)
  }

  mutating func skipAttribute() -> AttributeSpan {
    var span = skipAttributeName()
    if token.kind == .leftParen, !token.startsLine {
      let paren = token.start
      skip()
      span.arguments = paren..<token.previousEnd
    }
    return span
  }

  mutating func skipAttributeName() -> AttributeSpan {
    // Read before `advance()`: Swift 6.3's optimizer merges that call with the loop's last, past any read between.
    var span = AttributeSpan(nameStart: token.end, nameEnd: token.end)
    advance()
    while token.kind == .word {
      span.nameEnd = token.end
      advance()
      if token.kind == .less { _ = skipGenericArguments() }
      guard take(.dot) || takeModuleSelector() else { break }
    }
    return span
  }

  mutating func name(of attribute: AttributeSpan) -> String {
    if lexer.endOfWord(from: attribute.nameStart) == attribute.nameEnd {
      return lexer.text.string(from: attribute.nameStart, to: attribute.nameEnd)
    }
    let resume = token
    defer { token = resume }
    token = Token(end: attribute.nameStart)
    advance()
    var parts: [String] = []
    while token.start < attribute.nameEnd {
      if token.kind == .word { parts.append(name(of: token)) }
      if token.kind != .less || !skipGenericArguments() { advance() }
    }
    return parts.joined(separator: ".")
  }

  mutating func takeModifier() -> Bool {
    let keyword = token.keyword
    guard keyword.isModifier || keyword == .class && isClassModifier() || isUnlistedModifier() else { return false }
    let first = token
    advance()
    let isNonsending =
      keyword == .nonisolated && token.kind == .leftParen && lexer.text.has("nonsending", at: peek().start)
    let hasDetail = token.kind == .leftParen && takeModifierDetail()
    // Most modifiers are also fine names, as in `open(file)` or `package.targets`.
    guard token.kind == .word || token.kind == .at || token.kind == .poundWord else {
      token = first
      return false
    }
    switch keyword {
    case .private where !hasDetail: prefix.access = .private
    case .fileprivate where !hasDetail: prefix.access = .fileprivate
    case .internal where !hasDetail: prefix.access = .internal
    case .package where !hasDetail: prefix.access = .package
    case .public where !hasDetail, .open where !hasDetail: prefix.access = .public
    case .static, .class:
      add(.static)
      prefix.isStatic = true
    case .nonisolated:
      add(.nonisolated)
      if isNonsending { add(.nonsending) }
    case .mutating: add(.mutating)
    case .lazy: add(.lazy)
    case .convenience: add(.convenience)
    case .weak: add(.weak)
    case .unowned: add(.unowned)
    default: break
    }
    extendPrefix(from: first.start)
    return true
  }

  private mutating func takeModifierDetail() -> Bool {
    let paren = token
    advance()
    let isDetail = token.keyword == .set || isSpelt("unsafe") || isSpelt("safe") || isSpelt("nonsending")
    if isDetail, take(.word), take(.rightParen) { return true }
    token = paren
    return false
  }

  private mutating func add(_ modifier: Modifiers) {
    prefix.modifiers = Modifiers(rawValue: prefix.modifiers.rawValue | modifier.rawValue)
  }

  private mutating func isClassModifier() -> Bool {
    var next = peek()
    guard next.keyword.isModifier else {
      return next.keyword == .func || next.keyword == .var || next.keyword == .let || next.keyword == .subscript
    }
    lexer.advance(&next)
    return next.keyword.startsDeclaration || next.kind == .leftParen
  }

  /// Among members, any word before a declaration is a modifier, perhaps one of a newer Swift.
  mutating func isUnlistedModifier() -> Bool {
    guard !token.keyword.startsDeclaration, token.kind == .word, scope.depth > 0 else { return false }
    let next = peek()
    return !next.startsLine && next.keyword.startsDeclaration
  }

  /// The header of the declaration whose keyword is the current token.
  mutating func makeHeader() -> DeclarationHeader {
    let firstLine = lines.line(at: prefix.start ?? token.start)
    var header = DeclarationHeader(
      location: lines.location(at: token.start), firstLine: firstLine, modifiers: prefix.modifiers,
      access: prefix.access, condition: condition)
    if prefix.isAnnotated {
      header.annotations = annotations.map(\.annotation)
      warnOfStrayOptions()
    }
    guard prefix.hasAttributes else { return header }
    for span in attributes {
      var attribute = Attribute(name: name(of: span))
      if let range = span.arguments {
        attribute.arguments = flattenedText(from: range.lowerBound + 1, to: range.upperBound - 1)
      }
      header.attributes.append(attribute)
    }
    return header
  }
}
