extension Program {
  /// The expression with each name spelt so that it keeps its meaning in the container's file. Where `replacement`
  /// gives a part, that takes the name's place.
  func sourceValue(
    of expression: ScopedExpression,
    replacement: (ExpressionSyntax.Name, NameMeaning) -> SourceValue.Part? = { _, _ in nil }
  ) -> SourceValue {
    let bytes = Array(expression.syntax.text.utf8)
    func text(_ range: Range<Int>) -> SourceValue.Part { .text(String(decoding: bytes[range], as: UTF8.self)) }

    var parts: [SourceValue.Part] = []
    var copied = 0
    for (name, meaning) in zip(expression.syntax.names, expression.meanings) {
      parts.append(text(copied..<name.range.lowerBound))
      copied = name.range.upperBound
      let spelling = replacement(name, meaning).map { [$0] } ?? self.parts(for: name, meaning: meaning)
      // `[limit]` becomes `[limit = Settings.limit]`.
      if name.role == .shorthand, spelling != [.unscoped(name)] { parts += [text(name.range), .text(" = ")] }
      parts += spelling
      if meaning == .hiddenModule, let dot = bytes[copied...].firstIndex(of: .dot) { copied = dot + 1 }
    }
    return SourceValue(parts: parts + [text(copied..<bytes.count)])
  }

  private func parts(for name: ExpressionSyntax.Name, meaning: NameMeaning) -> [SourceValue.Part] {
    switch meaning {
    case .type(let type): return [.type(type)]
    case .genericArgument(let type):
      guard case .integer(let value) = types[type] else { return [.genericArgument(type)] }
      // The space keeps a minus sign from forming an operator with the `<` before it.
      if name.role == .genericArgument { return [.text(value < 0 ? " \(value)" : "\(value)")] }
      // A bare literal could become another kind of number.
      let int = types.nominal(sources.external(named: "Int"))
      return [.text("(\(value) as "), .type(int), .text(")")]
    case .staticMember(let owner): return [.type(owner), .text("." + Identifier.escaped(name.text))]
    case .global(let global): return [.global(global)]
    case .hiddenModule: return [.text(Identifier.escaped(name.text) + "::")]
    case .unknown: return [.unscoped(name)]
    }
  }
}
