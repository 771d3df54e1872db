/// Follows a default value's type into its parts, to tell an enum's case from another type's member of the same name.
struct CaseExpression {
  private typealias Tokens = ArraySlice<SourceToken>

  let program: Program

  /// Whether every name after a dot is a case of the type that is expected in its place.
  func hasOnlyCases(_ text: String, as type: TypeID) -> Bool {
    hasOnlyCases(SourceScanner.tokens(in: Array(text.utf8), path: "")[...], as: type)
  }

  private func hasOnlyCases(_ tokens: Tokens, as type: TypeID) -> Bool {
    guard tokens.contains(where: { $0.kind == .dot }) else { return true }
    let form = program.types.canonicalForm(type)
    if case .optional(let wrapped) = form {
      if tokens.map(\.text) == [".", "none"] { return true }
      let isSome = tokens.prefix(2).map(\.text) == [".", "some"]
      return isSome ? items(in: tokens.dropFirst(2), are: [wrapped]) : hasOnlyCases(tokens, as: wrapped)
    }
    switch (tokens.first?.kind, form) {
    case (.leftBracket, .array(let element)): return elements(in: tokens, are: element)
    case (.leftBracket, .nominal(let symbol, _, let arguments)) where symbol.kind == .external && arguments.count == 1:
      return elements(in: tokens, are: arguments[0])
    case (.leftBracket, .dictionary(let key, let value)):
      return Self.items(in: tokens)?.allSatisfy { parts(Self.split($0, at: .colon), are: [key, value]) } == true
    case (.leftParen, .tuple(let elements)): return items(in: tokens, are: elements.map(\.type))
    case (.leftParen, _): return items(in: tokens, are: [type])
    case (.dot, _):
      let labels = (Self.items(in: tokens.dropFirst(2)) ?? []).map(Self.label)
      guard let name = tokens.dropFirst().first?.text, let payload = payload(ofCase: name, labels: labels, in: type)
      else { return false }
      return payload.isEmpty ? tokens.count == 2 : items(in: tokens.dropFirst(2), are: payload)
    default: return false
    }
  }

  /// Nil unless the call can only be of a case. It must give every value, since a case's default may be anything.
  private func payload(ofCase name: String, labels: [String?], in type: TypeID) -> [TypeID]? {
    guard case .nominal(let symbol, _, let arguments) = program.types.canonicalForm(type) else { return nil }
    if symbol.kind == .external, symbol.name == "Result", arguments.count == 2 {
      return ["success": [arguments[0]], "failure": [arguments[1]]][name]
    }
    let functions = program.sources.outlines(named: name, of: symbol).compactMap(\.outline.function)
    let mayCallFunction =
      !labels.isEmpty && functions.contains { labels.allSatisfy($0.parameters.map(\.label).contains) }
    guard !mayCallFunction, let owner = ValueType(symbol, in: program),
      let found = owner.constructors.first(where: { $0.caseName == name && $0.parameters.map(\.label) == labels })
    else { return nil }
    return try? found.parameters.map { try owner.resolve($0.type, in: found.scope, as: type) }
  }

  private func elements(in list: Tokens, are type: TypeID) -> Bool {
    Self.items(in: list)?.allSatisfy { hasOnlyCases($0, as: type) } == true
  }

  /// For a list in parentheses, whose items may have labels.
  private func items(in list: Tokens, are types: [TypeID]) -> Bool {
    guard let items = Self.items(in: list) else { return false }
    return parts(items.map { Self.label(of: $0) == nil ? $0 : $0.dropFirst(2) }, are: types)
  }

  private static func label(of item: Tokens) -> String? {
    item.prefix(2).map(\.kind) == [.word, .colon] ? item.first?.text : nil
  }

  private func parts(_ parts: [Tokens], are types: [TypeID]) -> Bool {
    parts.count == types.count && zip(parts, types).allSatisfy(hasOnlyCases)
  }

  /// Nil unless the tokens are one list in brackets.
  private static func items(in list: Tokens) -> [Tokens]? {
    guard list.first?.kind.isOpener == true, outermost(in: list).count == 1 else { return nil }
    return split(list.dropFirst().dropLast(), at: .comma)
  }

  private static func split(_ tokens: Tokens, at separator: TokenKind) -> [Tokens] {
    let cuts = outermost(in: tokens).filter { tokens[$0].kind == separator }
    let starts = [tokens.startIndex] + cuts.map { $0 + 1 }
    return zip(starts, cuts + [tokens.endIndex]).map { tokens[$0..<$1] }.filter { !$0.isEmpty }
  }

  /// The positions that are inside no bracket. A pair of brackets counts as its opener.
  private static func outermost(in tokens: Tokens) -> [Int] {
    var depth = 0
    return tokens.indices.filter { position in
      let isOutside = depth == 0
      if tokens[position].kind.isOpener { depth += 1 }
      if tokens[position].kind.isCloser { depth -= 1 }
      return isOutside
    }
  }
}
