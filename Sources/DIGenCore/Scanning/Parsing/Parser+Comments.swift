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
    guard lexer.bytes[token.end] == .leftParen else { return annotation }
    lexer.fault = nil
    advance()
    do {
      annotation.options = try parseOptions()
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
    "@Singleton": "write '// @Injectable', which makes one shared instance, or remove the comment",
    "@Component": instead("@Injectable"), "@Service": instead("@Injectable"), "@Instantiable": instead("@Injectable"),
    "@Bean": instead("@Provides"), "@Binds": instead("@Injectable(as: TheProtocol)"),
    "@Transient": instead("@Injectable(lifetime: .transient)"), "@Named": instead("@Injectable(named: theName)"),
    "@Decorator": instead("@Injectable(decorates: TheWrappedType)"),
    "@Decorates": instead("@Injectable(decorates: TheWrappedType)"),
    "@Assisted": instead("@Injectable(runtime: [theParameter])"),
    "@IntoSet": instead("@Injectable(into: [TheProtocol])"),
    "@Scope": instead("@Container(named: SessionContainer, parent: Container)"),
    "@Subcomponent": instead("@Container(named: SessionContainer, parent: Container)"),
  ]

  private static func instead(_ annotation: String) -> String { "write '// \(annotation)', or remove the comment" }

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
    report(
      .nearMiss, "'\(written)' is not an annotation, so DIGen ignores it; did you mean '\(meant)'?", at: offset,
      fix: "write '// \(meant)', or reword the comment")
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
