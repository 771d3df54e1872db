/// Looks through the tokens of one declaration.
struct LiveGlobalFinder {
  let tokens: [SourceToken]
  /// The tokens of all of the binding's declarations.
  let allTokens: [[SourceToken]]
  /// The types in the binding's own type and in those of its parameters, with aliases seen through.
  let signature: [Symbol]
  let scope: Scope
  let program: Program

  func mentions() -> [LiveGlobal] {
    tokens.indices.compactMap { position in
      name(at: position).map { LiveGlobal(name: $0, location: tokens[position].location) }
    }
  }

  private func name(at position: Int) -> String? {
    guard let word = tokens.word(at: position) else { return nil }
    if word == "AppStorage", let name = typeName(endingAt: position), kind(at: name.start - 1) == .at {
      return "@AppStorage"
    }
    if kind(at: position - 1) == .at { return nil }
    if kind(at: position + 1) == .leftParen, let name = typeName(endingAt: position) { return liveCall(of: name.path) }
    guard word == "init" || SingletonOwner.mayBeSingleton(word) else { return nil }
    guard kind(at: position - 1) == .dot else { return ownSingleton(word, at: position) }
    if tokens.word(at: position - 2) == "self", kind(at: position - 3) != .dot {
      return ownSingleton(word, at: position)
    }
    if isInKeyPath(position) { return nil }
    if startsExpression(dotAt: position - 1) { return implicitGlobal(word, at: position) }
    guard let path = pathOfOwner(ofMemberAt: position) else {
      return mayEndValue(position - 2) ? nil : implicitGlobal(word, at: position)
    }
    if word == "init" { return liveCall(of: path) }
    return owners(at: path).first { $0.mayHaveSingleton(word) }.map { "\($0.name).\(word)" }
  }

  private func liveCall(of path: [String]) -> String? {
    owners(at: path).first(where: \.isLiveWhenCalled).map { $0.name + "(…)" }
  }

  /// A bare `shared` or `self.shared`, inside the type that has it. Its declaration and a label of that name are no uses.
  private func ownSingleton(_ member: String, at position: Int) -> String? {
    let isDeclared = ["let", "var", "func", "case"].contains(tokens.word(at: position - 1))
    let isLabel = kind(at: position + 1) == .colon && kind(at: position - 1) != .question
    guard !isDeclared, !isLabel, scope.type != nil else { return nil }
    return owners(at: ["Self"]).first { $0.declaresSingleton(member) }.map { "\($0.name).\(member)" }
  }

  /// `\.shared` and `\Post.shared` name a property of an instance.
  private func isInKeyPath(_ position: Int) -> Bool {
    let start = typeName(endingAt: position - 2)?.start ?? position - 1
    return kind(at: start - 1) == .backslash
  }

  private func owners(at path: [String]) -> [SingletonOwner] {
    SingletonOwner.all(at: path, in: scope, program: program)
  }

  /// The type in `URLSession.shared` or `Cache<Int>.shared`, or in `session: URLSession = .shared`.
  private func pathOfOwner(ofMemberAt position: Int) -> [String]? {
    let before = position - (tokens.word(at: position - 2) == "self" && kind(at: position - 3) == .dot ? 4 : 2)
    if kind(at: before) == .rightParen, tokens.word(at: before - 5) == "type", tokens.word(at: before - 3) == "of" {
      return tokens.word(at: before - 1).map { [$0 == "self" ? "Self" : "type(of: \($0))"] }
    }
    guard kind(at: before) == .equals else { return typeName(endingAt: before)?.path }
    guard let name = typeName(endingAt: endOfType(before: before)) else { return nil }
    return kind(at: name.start - 1) == .colon ? name.path : nil
  }

  /// What stands before this dot looks like a value, but is a keyword or the condition of an `#if`.
  private func startsExpression(dotAt dot: Int) -> Bool {
    guard dot > 0 else { return true }
    let isMarked = kind(at: dot - 1) == .exclamation || kind(at: dot - 1) == .question
    let keyword = isMarked ? dot - 2 : dot - 1
    let keywords = ["return", "in", "try", "await", "throw", "yield", "unsafe"]
    if keywords.contains(tokens.word(at: keyword) ?? ""), kind(at: keyword - 1) != .dot { return true }
    let line = tokens[dot - 1].location.line
    guard line < tokens[dot].location.line else { return false }
    return tokens[..<dot].reversed().prefix { $0.location.line == line }.contains {
      $0.kind == .poundIf || $0.kind == .poundElseif
    }
  }

  private func mayEndValue(_ position: Int) -> Bool {
    if kind(at: position) == .question { return kind(at: position - 1) == .word && touchesPrevious(position) }
    return [.word, .rightParen, .rightBracket, .rightBrace, .string, .exclamation].contains(kind(at: position))
  }

  /// As in `Client(session: .shared)`, where only the compiler knows the type. Any type that the binding names may be it.
  private func implicitGlobal(_ member: String, at position: Int) -> String? {
    let before = position - 2
    if member == "init" { return implicitConstruction(at: position) }
    let named = allTokens.lazy.flatMap { tokens in tokens.indices.compactMap { typeName(endingAt: $0, in: tokens) } }
      .flatMap { owners(at: $0.path) }
    let resolved = signature.map { SingletonOwner($0, in: program) }
    let isOwner = { (owner: SingletonOwner) in owner.declaresSingleton(member) }
    if let owner = named.first(where: isOwner) ?? resolved.first(where: isOwner) { return "\(owner.name).\(member)" }
    let label = kind(at: before) == .colon ? tokens.word(at: before - 1)?.lowercased() ?? "" : ""
    let isLikely =
      switch member {
      case "standard": label.hasSuffix("defaults") || label == "store"
      case "default": label.hasSuffix("filemanager") || label.hasSuffix("center")
      default: SingletonOwner.singletonNames.contains(member) && !program.namesInEnums.contains(member)
      }
    return isLikely ? "." + member : nil
  }

  /// An `.init(…)` whose type shows in its first label, in the result type in front of it, or in the variable that it sets.
  private func implicitConstruction(at position: Int) -> String? {
    let label = kind(at: position + 3) == .colon ? tokens.word(at: position + 2) : nil
    if label == "suiteName" { return "UserDefaults(…)" }
    let before = position - (tokens.word(at: position - 2) == "return" ? 3 : 2)
    if kind(at: before) == .leftBrace {
      return typeName(endingAt: endOfType(before: before)).flatMap { liveCall(of: $0.path) }
    }
    guard kind(at: before) == .equals || kind(at: before) == .colon, let variable = tokens.word(at: before - 1) else {
      return nil
    }
    for tokens in allTokens {
      for end in tokens.indices {
        guard let name = typeName(endingAt: end, in: tokens), tokens.word(at: name.start - 2) == variable else {
          continue
        }
        if let call = liveCall(of: name.path) { return call }
      }
    }
    return nil
  }

  /// The last token of a type's name, without the `?` or `!` after it.
  private func endOfType(before position: Int) -> Int {
    [.question, .exclamation].contains(kind(at: position - 1)) ? position - 2 : position - 1
  }

  /// `others` are another declaration's tokens.
  private func typeName(endingAt end: Int, in others: [SourceToken]? = nil) -> WrittenTypeName? {
    WrittenTypeName(endingAt: end, in: others ?? tokens, namesType: namesType)
  }

  /// An unscanned type is only told by its spelling, which may be that of `iCloudStore`.
  private func namesType(_ word: String) -> Bool {
    let letters = word.drop { $0 == "_" }
    let first = letters.first == "i" ? letters.dropFirst().first : letters.first
    return first?.isUppercase == true || program.names.scanned(word, from: scope) != nil
  }

  private func touchesPrevious(_ position: Int) -> Bool {
    tokens[position - 1].range.upperBound == tokens[position].range.lowerBound
  }

  private func kind(at position: Int) -> TokenKind? { tokens.kind(at: position) }
}
