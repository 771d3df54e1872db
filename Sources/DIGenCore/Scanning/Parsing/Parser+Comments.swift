// Which comments are annotations, and which only look like one.
extension Parser {
  /// Reads the comment whose text starts with the `@` at `offset`. Near misses get their warning here.
  mutating func parseComment(at offset: Int) throws(ScanFault) -> Annotation? {
    guard !isInactive else { return nil }
    let resume = token
    let fault = lexer.fault
    lexer.readsComment = true
    defer {
      token = resume
      lexer.fault = fault
      lexer.readsComment = false
    }
    let nameEnd = lexer.endOfWord(from: offset + 1)
    guard let kind = lexer.text.annotationKind(at: offset) else {
      warnOfMisspelling(from: offset, to: nameEnd)
      return nil
    }
    if hasStrayText(after: nameEnd) {
      report(
        .nearMiss, "this comment is not an annotation, because other text follows '\(kind.rawValue)'", at: offset,
        fix:
          "to make it one, put options in parentheses, and move other text to another line or behind a second '//'; if it is prose, reword its start"
      )
      return nil
    }
    file.hasAnnotations = true
    var annotation = Annotation(kind: kind, location: lines.location(at: offset), condition: condition)
    token = Token(end: lexer.skipBlanks(from: nameEnd))
    guard lexer.bytes[token.end] == .leftParen else {
      warnOfOptions(onLineAfter: nameEnd, of: kind)
      return annotation
    }
    lexer.fault = nil
    advance()
    do {
      annotation.options = try parseOptions()
      warnOfOptions(onLineAfter: token.end, of: kind)
    } catch {
      let fault = lexer.fault ?? error
      if fault.isLimit { throw fault }
      annotation.isMalformed = true
      report(
        .invalidOption, "can't read the options of '\(kind.rawValue)': \(explain(fault).cause)", at: fault.offset,
        fix: "write options like Swift arguments, as in '// \(kind.example)'; they may run on over more comment lines")
    }
    return annotation
  }

  /// A comment line such as `// lifetime: .transient` or `// (as: Store)` would otherwise pass for prose.
  private mutating func warnOfOptions(onLineAfter offset: Int, of kind: Annotation.Kind) {
    let lineEnd = lexer.endOfLine(from: offset)
    guard lexer.bytes[lineEnd].isLineBreak else { return }
    let slashes = lexer.skipBlanks(from: lineEnd + (lexer.text.has("\r\n", at: lineEnd) ? 2 : 1))
    guard lexer.text.has("//", at: slashes) else { return }
    var start = lexer.skipBlanks(from: slashes + 2)
    if lexer.bytes[start] == .leftParen { start = lexer.skipBlanks(from: start + 1) }
    let end = lexer.endOfWord(from: start)
    guard lexer.bytes[end] == .colon else { return }
    let label = lexer.text.string(from: start, to: end)
    guard kind == .container ? ContainerLabel(rawValue: label) != nil : BindingLabel(rawValue: label) != nil else {
      return
    }
    report(
      .nearMiss, "this '\(label):' is not among the options of the '\(kind.rawValue)' above, so DIGen ignores it",
      at: start,
      fix: "put it inside parentheses that open right after '\(kind.rawValue)'; if it is prose, reword its start")
  }

  /// Whether anything but options and a further comment follows an annotation's name.
  private mutating func hasStrayText(after nameEnd: Int) -> Bool {
    var offset = lexer.skipBlanks(from: nameEnd)
    if lexer.bytes[offset] == .leftParen {
      token = Token(end: offset)
      var depth = 0
      repeat {
        advance()
        // A line that starts with `@` gets a search of its own, so going on past it would take quadratic time.
        if token.kind == .end || token.kind == .at && token.startsLine { return false }
        if token.kind == .leftParen { depth += 1 }
        if token.kind == .rightParen { depth -= 1 }
      } while depth > 0
      offset = lexer.skipBlanks(from: token.end)
    }
    return !lexer.bytes[offset].endsLine && !lexer.text.has("//", at: offset)
  }

  private static let injectedProperty =
    "DIGen sets no properties: take this one as a parameter of 'init', and remove the comment"

  /// What other tools call their annotations, with what to do instead.
  private static let borrowedNames = [
    "@Inject": injectedProperty, "@Autowired": injectedProperty,
    "@Singleton":
      "write '// @Injectable', which makes one shared instance, or remove the comment; a function or a property takes '// @Provides'",
    "@Component": instead("@Injectable"), "@Service": instead("@Injectable"), "@Instantiable": instead("@Injectable"),
    "@Bean": instead("@Provides"), "@Binds": instead("@Injectable(as: TheProtocol)"),
    "@Transient": option("lifetime: .transient"), "@Named": option("named: theName"),
    "@Decorator": option("decorates: TheWrappedType"), "@Decorates": option("decorates: TheWrappedType"),
    "@Assisted": option("runtime: [theParameter]"), "@IntoSet": option("into: [TheProtocol]"),
    "@Scope": instead("@Container(named: SessionContainer, parent: Container)"),
    "@Subcomponent": instead("@Container(named: SessionContainer, parent: Container)"),
  ]

  private static func instead(_ annotation: String) -> String { "write '// \(annotation)', or remove the comment" }

  private static func option(_ option: String) -> String {
    "write '// @Injectable(\(option))'; if the declaration is annotated already, add '\(option)' there, and remove this comment"
  }

  private mutating func warnOfMisspelling(from offset: Int, to nameEnd: Int) {
    // Commented-out code, such as `@Provider var store`, is no slip.
    guard nameEnd - offset < 16, nameEnd - offset > 4, !hasStrayText(after: nameEnd) else { return }
    let written = lexer.text.string(from: offset, to: nameEnd)
    if let fix = Self.borrowedNames[written] {
      return report(.nearMiss, "'\(written)' is not an annotation, so DIGen ignores it", at: offset, fix: fix)
    }
    let names = Annotation.Kind.allCases.filter { !$0.isCommonWord }.map(\.rawValue)
    guard written.count > 6, let meant = Spelling.nearest(to: written, among: names).first,
      Spelling.distance(Array(written.lowercased().utf8), Array(meant.lowercased().utf8)) <= 2
    else { return }
    let other =
      switch Annotation.Kind(rawValue: meant) {
      case .injectable: "; a function or a property takes '// @Provides'"
      case .provides: "; a type takes '// @Injectable'"
      default: ""
      }
    report(
      .nearMiss, "'\(written)' is not an annotation, so DIGen ignores it; did you mean '\(meant)'?", at: offset,
      fix: "write '// \(meant)', or reword the comment" + other)
  }
}

extension Annotation.Kind {
  fileprivate var example: String {
    switch self {
    case .injectable, .provides: "\(rawValue)(as: Store, lifetime: .transient)"
    case .container: "\(rawValue)(named: Services)"
    case .factory: "\(rawValue)(in: SessionContainer)"
    case .mock: rawValue
    }
  }
}
