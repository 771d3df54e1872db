// Which comments are annotations.
extension Parser {
  /// Reads the comment whose text starts with the `@` at `offset`. Near misses get their warning here.
  mutating func parseComment(at offset: Int) throws(ScanFault) -> PendingAnnotation? {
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
      warnOfMisspelling(at: offset)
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
      return PendingAnnotation(annotation: annotation, range: offset..<nameEnd)
    }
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
    let end = annotation.isMalformed ? lexer.text.count : token.end
    return PendingAnnotation(annotation: annotation, range: offset..<end)
  }

  /// Whether anything but options and a further comment follows an annotation's name.
  mutating func hasStrayText(after nameEnd: Int) -> Bool {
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
