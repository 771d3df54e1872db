import DIGenCore

// The few shapes of expression that the importers look for.
extension TokenList {
  struct Argument {
    var label: String?
    var range: Range<Int>
  }

  /// `.name`, with any arguments and trailing closure.
  struct Modifier {
    var name: String
    /// From its dot.
    var range: Range<Int>
    var arguments: [Argument] = []
    /// The brace of its trailing closure, or of a closure that is its last argument.
    var brace: Int?
  }

  /// Splits at the outermost commas. Those between a type's angle brackets don't count.
  func items(in range: Range<Int>) -> [Range<Int>] {
    var items: [Range<Int>] = []
    var start = range.lowerBound
    var openAngles = 0
    for index in outermost(in: range) {
      if opensGenericArguments(index) { openAngles += 1 }
      if kind(index) == .greater, openAngles > 0 { openAngles -= 1 }
      guard kind(index) == .comma, openAngles == 0 else { continue }
      items.append(start..<index)
      start = index + 1
    }
    if start < range.upperBound { items.append(start..<range.upperBound) }
    return items
  }

  func opensGenericArguments(_ index: Int) -> Bool {
    kind(index) == .less && touchesPrevious(index) && isCapitalized(index - 1)
  }

  /// The name in `Name<Argument>`, whose last token is at `end`. Without generic arguments, that is `end` itself.
  func name(endingAt end: Int) -> Int {
    guard kind(end) == .greater else { return end }
    var position = end
    var depth = 1
    while depth > 0, position > 0, ![.leftBrace, .rightBrace, .equals].contains(kind(position)) {
      position -= 1
      if kind(position) == .greater { depth += 1 }
      if kind(position) == .less { depth -= 1 }
    }
    return position - 1
  }

  /// `Name(…)` or `Name.init`.
  func constructs(typeAt index: Int) -> Bool { opensCall(index + 1) || member(at: index + 1) == "init" }

  /// The `@` of `@Name` or `@Module.Name<Argument>`.
  func startOfAttribute(whoseNameEndsAt end: Int) -> Int? {
    var name = name(endingAt: end)
    while kind(name) == .word, kind(name - 1) == .dot { name -= 2 }
    return kind(name) == .word && kind(name - 1) == .at ? name - 1 : nil
  }

  func isCapitalized(_ index: Int) -> Bool { word(index).first { $0 != "_" }?.isUppercase == true }

  func arguments(of paren: Int) -> [Argument] {
    items(in: inside(paren)).map { item in
      let isLabelled = item.count > 2 && kind(item.lowerBound) == .word && kind(item.lowerBound + 1) == .colon
      return isLabelled ? Argument(label: word(item.lowerBound), range: item.dropFirst(2)) : Argument(range: item)
    }
  }

  /// Whether a call's parenthesis is here, and not that of a new statement.
  func opensCall(_ index: Int) -> Bool { kind(index) == .leftParen && !startsLine(index) }

  /// What follows a name at `index`: its arguments and its trailing closure.
  func call(named index: Int) -> Modifier {
    var call = Modifier(name: word(index), range: index..<index + 1)
    var end = index + 1
    if opensCall(end) {
      call.arguments = arguments(of: end)
      end = next(end)
    }
    if opensClosure(end) {
      call.brace = end
      end = next(end)
    } else if let last = call.arguments.last?.range, opensClosure(last.lowerBound),
      next(last.lowerBound) == last.upperBound
    {
      call.brace = last.lowerBound
    }
    call.range = index..<end
    return call
  }

  /// The chain of `.name(…)` that starts at `index`.
  func modifiers(from index: Int) -> [Modifier] {
    var modifiers: [Modifier] = []
    var dot = index
    while !member(at: dot).isEmpty {
      var modifier = call(named: dot + 1)
      modifier.range = dot..<modifier.range.upperBound
      modifiers.append(modifier)
      dot = modifier.range.upperBound
    }
    return modifiers
  }

  /// Whether the expression that ends before `index` goes on, with a leading dot, in or after an `#if`.
  func continuesUnderIf(at index: Int) -> Bool {
    var next = index
    while kind(next).isDirective { next = (next + 1..<tokens.count).first(where: startsLine) ?? tokens.count }
    return next > index && kind(next) == .dot
  }

  /// The start of the chain of names, calls and dots that ends at `index`.
  func startOfChain(endingAt index: Int) -> Int {
    let endsOperand: Set<TokenKind> = [.word, .rightParen, .rightBracket, .exclamation, .question]
    var start = index
    while true {
      if kind(start) == .rightParen || kind(start) == .rightBracket {
        start = partner(start)
        guard endsOperand.contains(kind(start - 1)), touchesPrevious(start) else { return start }
        start -= 1
      } else if kind(start) == .exclamation || kind(start) == .question {
        start -= 1
      } else if kind(start - 1) == .dot, endsOperand.contains(kind(start - 2)), !isBeforeValue(start - 2) {
        start -= 2
      } else {
        return max(start, 0)
      }
    }
  }

  /// Whether a word is a member of something that is written in front of it, unlike the `shared` of `x = .shared`.
  func hasReceiver(_ index: Int) -> Bool { kind(index - 1) == .dot && startOfChain(endingAt: index) < index }

  /// A keyword such as `return`, or a ternary's `?`.
  private func isBeforeValue(_ index: Int) -> Bool {
    if kind(index) == .question { return !touchesPrevious(index) }
    return kind(index - 1) != .dot && ["return", "in", "case", "try", "await", "throw"].contains(word(index))
  }

  /// A word that stands by itself: neither a member, an attribute nor a label.
  func isRoot(_ index: Int) -> Bool {
    kind(index) == .word && kind(index - 1) != .dot && kind(index - 1) != .at && !isLabel(index)
  }

  func isLabel(_ index: Int) -> Bool {
    guard kind(index + 1) == .colon, opener(around: index).map(kind) == .leftParen else { return false }
    return kind(index - 1) == .leftParen || kind(index - 1) == .comma
  }

  /// A `=`, or an operator such as `+=`, but no comparison.
  func isAssignment(_ index: Int) -> Bool {
    var last = index
    while kind(last).isOperator, kind(last) != .equals, kind(last) != .dot, touchesPrevious(last + 1) { last += 1 }
    guard kind(last) == .equals, kind(last + 1) != .equals else { return false }
    let isComparison = last == index + 1 && [.exclamation, .less, .greater, .tilde].contains(kind(index))
    return !isComparison
  }

  /// The tokens of `T`, for `T.self`.
  func metatype(in range: Range<Int>) -> Range<Int>? {
    guard range.count > 2, member(at: range.upperBound - 2) == "self" else { return nil }
    return range.dropLast(2)
  }

  /// The text of a string literal that has no escape and one line.
  func string(in range: Range<Int>) -> String? {
    guard range.count == 1, kind(range.lowerBound) == .string else { return nil }
    let written = text(range)
    guard written.first == "\"", !written.hasPrefix("\"\"\""), !written.contains("\\") else { return nil }
    return String(written.dropFirst().dropLast())
  }

  /// A number, a plain string, a truth value, `nil` or an empty collection.
  func isLiteral(_ range: Range<Int>) -> Bool {
    let kinds = range.map(kind)
    if kinds == [.number] || kinds == [.minus, .number] || string(in: range) != nil { return true }
    return range.count <= 3 && ["true", "false", "nil", "[]", "[:]"].contains(text(range))
  }
}
