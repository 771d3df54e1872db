/// Finds the names in an expression, and how each one is used. It follows brackets, and builds no tree.
struct NameFinder {
  /// What holds for a token because of the tokens to its left.
  private struct Context {
    var isInClosure = false
    var coveredEffects: Effects = []
    var mayBeSkipped = false
  }

  /// The inside of a pair of brackets, or the whole expression.
  private struct Group {
    /// A word before a colon is a label here, as in a call or a subscript, and not a dictionary's key.
    var takesLabels = false
    /// The context at the start of each of its comma-separated elements.
    var start = Context()
    var current = Context()
    var openAngleBrackets = 0
  }

  /// Words that are keywords only in front of another word.
  private static let contextualKeywords: Set<String> = [
    "any", "some", "each", "of", "unsafe", "consume", "copy", "weak", "unowned", "async", "sending",
  ]

  private let tokens: ExpressionTokens
  private let locals: LocalNames
  private var syntax: ExpressionSyntax
  private var group = Group()
  private var outerGroups: [Group] = []
  private var lastLabel: Int?

  static func syntax(of tokens: ExpressionTokens) -> ExpressionSyntax {
    var finder = NameFinder(tokens)
    for position in 0..<tokens.count { finder.read(at: position) }
    return finder.syntax
  }

  private init(_ tokens: ExpressionTokens) {
    self.tokens = tokens
    locals = LocalNames(in: tokens)
    syntax = ExpressionSyntax(text: tokens.text)
    syntax.isBranching = tokens.isKeyword("if", at: 0) || tokens.isKeyword("switch", at: 0)
    group.start.mayBeSkipped = syntax.isBranching
    group.current = group.start
  }

  private mutating func read(at position: Int) {
    switch tokens[position].kind {
    case .word: readWord(at: position)
    case .leftParen, .leftBracket, .leftBrace: openGroup(at: position)
    case .rightParen, .rightBracket, .rightBrace: group = outerGroups.popLast() ?? group
    case .comma where group.openAngleBrackets == 0: group.current = group.start
    case .backslash: syntax.hasKeyPath = true
    case .less where opensGenericArguments(at: position): group.openAngleBrackets += 1
    case .greater where group.openAngleBrackets > 0: group.openAngleBrackets -= 1
    case .question where !tokens.isKeyword("try", at: position - 1) && !tokens.isKeyword("as", at: position - 1):
      group.current.mayBeSkipped = true
    case .ampersand where tokens.isDoubled(.ampersand, at: position), .pipe where tokens.isDoubled(.pipe, at: position):
      group.current.mayBeSkipped = true
    default: break
    }
  }

  private mutating func openGroup(at position: Int) {
    let kind = tokens[position].kind
    var context = group.current
    let isBranch = syntax.isBranching && outerGroups.allSatisfy { !$0.takesLabels } && !context.isInClosure
    if kind == .leftBrace, !isBranch { context = Context(isInClosure: true) }
    outerGroups.append(group)
    let takesLabels = kind == .leftParen || kind == .leftBracket && endsOperand(at: position - 1)
    group = Group(takesLabels: takesLabels, start: context, current: context)
  }

  private mutating func readWord(at position: Int) {
    let token = tokens[position]
    if tokens.isMember(at: position) { return syntax.members.append(token.word) }
    if token.word == "self", !locals.isInType(at: position) { noteSelf(at: position) }
    if isLabel(at: position) {
      lastLabel = position
    } else if token.isReserved, token.word != "self", token.word != "Self" {
      readKeyword(at: position)
    } else if isName(at: position) {
      syntax.names.append(
        ExpressionSyntax.Name(
          text: token.word, range: token.range, role: role(at: position), suffix: suffix(after: position),
          argumentLabels: argumentLabels(after: position), isInClosure: group.current.isInClosure,
          isInLocalType: locals.isInType(at: position), coveredEffects: group.current.coveredEffects,
          mayBeSkipped: group.current.mayBeSkipped))
    }
  }

  private mutating func noteSelf(at position: Int) {
    let dot = position + ([.question, .exclamation].contains(tokens[position + 1].kind) ? 2 : 1)
    let member = tokens[dot].kind == .dot ? tokens[dot + 1].word : nil
    let isCaptured = tokens[position - 1].kind == .leftBracket && tokens[position - 2].kind == .leftBrace
    let isRebound =
      ["weak", "unowned", "let"].contains(tokens[position - 1].word) || tokens[position - 2].word == "self"
    if member == nil, isCaptured || isRebound { return }
    let isCertain = !group.current.isInClosure && !group.current.mayBeSkipped
    syntax.usesOfSelf.append(ExpressionSyntax.UseOfSelf(member: member, isCertain: isCertain))
  }

  private mutating func readKeyword(at position: Int) {
    let effect: Effects
    switch tokens[position].word {
    case "try": effect = .throws
    case "await": effect = .async
    default: return
    }
    group.current.coveredEffects.insert(effect)
    let next = tokens[position + 1].kind
    let handlesError =
      effect == .throws && (next == .question || next == .exclamation) && tokens.touchesPrevious(at: position + 1)
    if !group.current.isInClosure, !handlesError { syntax.effects.insert(effect) }
  }

  private func isLabel(at position: Int) -> Bool {
    guard tokens[position + 1].kind == .colon, !tokens.isDoubled(.colon, at: position + 1) else { return false }
    switch tokens[position - 1].kind {
    case .leftParen, .leftBracket, .comma: return group.takesLabels
    // A further trailing closure: `load { … } onFailure: { … }`.
    case .rightBrace: return tokens[position + 2].kind == .leftBrace
    // A function's full name: `make(host:port:)`.
    case .colon: return lastLabel == position - 2
    // A parameter of a function type: `(_ host: String) -> Void`.
    case .word: return tokens[position - 1].word == "_"
    default: return false
    }
  }

  private func isName(at position: Int) -> Bool {
    let word = tokens[position].word
    if word == "_" || tokens[position - 1].kind == .at || locals.isLocal(word, at: position) { return false }
    // A module selector means the same everywhere.
    if tokens.isDoubled(.colon, at: position + 1) { return false }
    guard Self.contextualKeywords.contains(word) else { return true }
    let isBeforeOperand = ["try", "await", "self", "Self"].contains { tokens.isKeyword($0, at: position + 1) }
    return !tokens.isIdentifier(at: position + 1) && !isBeforeOperand
  }

  private func role(at position: Int) -> ExpressionSyntax.Name.Role {
    if locals.shorthands.contains(position) { return .shorthand }
    if group.openAngleBrackets > 0 || tokens[position + 1].word == "of" { return .genericArgument }
    let previous = tokens[position - 1].kind
    let keyword = previous == .question || previous == .exclamation ? position - 2 : position - 1
    let isCastTarget = tokens.isKeyword("as", at: keyword) || tokens.isKeyword("is", at: keyword)
    return previous == .backslash || isCastTarget ? .type : .value
  }

  private func suffix(after position: Int) -> ExpressionSyntax.Name.Suffix {
    switch tokens[position + 1].kind {
    case .leftParen: .call
    case .leftBrace where !syntax.isBranching && !locals.bodies.contains(position + 1): .call
    case .dot where tokens[position + 2].kind == .word: .member
    case .less where opensGenericArguments(at: position + 1): .genericArguments
    default: .nothing
    }
  }

  private func argumentLabels(after position: Int) -> [String?]? {
    guard tokens[position + 1].kind == .leftParen else { return nil }
    let closer = tokens.closer(of: position + 1)
    if tokens[closer + 1].kind == .leftBrace { return nil }
    var labels: [String?] = []
    var next = position + 2
    while next < closer {
      let isLabelled = tokens[next + 1].kind == .colon && !tokens.isDoubled(.colon, at: next + 1)
      // `make(host:port:)` names a function, and doesn't call it.
      if isLabelled, tokens[closer - 1].kind == .colon { return nil }
      labels.append(isLabelled ? tokens[next].word : nil)
      while next < closer, tokens[next].kind != .comma { next = tokens.position(after: next) }
      next += 1
    }
    return labels
  }

  private func opensGenericArguments(at position: Int) -> Bool {
    tokens.touchesPrevious(at: position) && tokens[position - 1].word.first?.isUppercase == true
  }

  /// Whether a `[` after this token would be a subscript.
  private func endsOperand(at position: Int) -> Bool {
    switch tokens[position].kind {
    case .word:
      let word = tokens[position].word
      return !tokens[position].isReserved || tokens.isMember(at: position) || word == "self" || word.hasPrefix("$")
    case .question, .exclamation:
      return tokens.touchesPrevious(at: position) && !tokens[position - 1].isReserved
        && tokens.touchesPrevious(at: position + 1)
    case .rightParen, .rightBracket, .string, .dot: return true
    default: return false
    }
  }
}
