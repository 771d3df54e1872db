extension Parameter {
  /// Its default value, if that is `nil` or a literal, and so means the same anywhere.
  var literalDefault: SourceValue? {
    switch defaultValue {
    case .nil?: SourceValue("nil")
    case .literal(_, let text)?: SourceValue(text)
    default: nil
    }
  }
}

extension Program {
  /// Its default value as the container can write it: made only of literals, visible types and their visible members.
  /// `access` is that of the signature that it is to stand in.
  func writableDefault(of parameter: Parameter, in scope: Scope, access: AccessLevel = .internal) -> SourceValue? {
    if let literal = parameter.literalDefault { return literal }
    guard let bytes = parameter.defaultText.map({ Array($0.utf8) }), !bytes.contains(.backslash) else { return nil }
    let tokens = SourceScanner.tokens(in: bytes, path: "")
    var owners = types.symbols(in: types.canonical(parameter.type))
    var parts: [SourceValue.Part] = []
    var copied = 0
    for (index, token) in tokens.enumerated() {
      guard token.kind == .word else {
        if [.poundWord, .leftBrace, .at, .regex, .unknown].contains(token.kind) { return nil }
        continue
      }
      let previous = index > 0 ? tokens[index - 1].kind : .end
      let next = tokens.dropFirst(index + 1).first?.kind
      if previous == .dot {
        guard isVisible(member: token.text, of: owners, at: access) else { return nil }
      } else if token.text.utf8.first?.isCapital == true {
        let symbol = names.symbol(at: [token.text], from: scope)
        // A generic parameter means nothing outside its declaration.
        guard !isGeneric(scope) || symbol.kind != .external || KnownTypes.isStandard(symbol.name), isVisible(symbol),
          symbol.effectiveAccess >= access, symbol.parent?.isGeneric != true,
          next != .leftParen || isVisible(member: "init", of: [symbol], at: access),
          let type = try? resolver.resolve(.named([.init(name: token.text)]), in: scope)
        else { return nil }
        owners.append(names.nominal(behind: symbol))
        parts += [.text(String(decoding: bytes[copied..<token.range.lowerBound], as: UTF8.self)), .type(type)]
        copied = token.range.upperBound
      } else if !["nil", "true", "false"].contains(token.text),
        next != .colon || ![.leftParen, .comma].contains(previous)
      {
        return nil
      }
    }
    return SourceValue(parts: parts + [.text(String(decoding: bytes[copied...], as: UTF8.self))])
  }

  private func isVisible(_ symbol: Symbol) -> Bool {
    // An unknown name may be a constant of the type's own, which the container couldn't name so.
    if symbol.kind == .external {
      return KnownTypes.isStandard(symbol.name) || KnownTypes.foundation.contains(symbol.name)
        || symbol.isKnownToBeTopLevel
    }
    return symbol.effectiveAccess >= sources.modules[symbol.module ?? 0].visibleAccess
  }

  private func isVisible(member name: String, of owners: [Symbol], at access: AccessLevel) -> Bool {
    owners.flatMap { sources.outlines(named: name, of: $0) }.allSatisfy { outline, scope in
      sources.access(written: outline.access, in: scope)
        >= max(access, sources.module(ofFile: scope.file).visibleAccess)
    }
  }
}
