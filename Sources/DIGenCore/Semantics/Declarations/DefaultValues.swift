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
    guard let syntax = parameter.defaultValue?.portableSyntax, !syntax.hasKeyPath else { return nil }
    let bytes = Array(syntax.text.utf8)
    var owners = types.symbols(in: types.canonical(parameter.type))
    var parts: [SourceValue.Part] = []
    var copied = 0
    for name in syntax.names {
      guard name.text.utf8.first?.isCapital == true else { return nil }
      let symbol = names.symbol(at: [name.text], from: scope)
      // A generic parameter means nothing outside its declaration.
      guard !isGeneric(scope) || symbol.kind != .external || KnownTypes.isStandard(symbol.name), isVisible(symbol),
        symbol.effectiveAccess >= access, symbol.parent?.isGeneric != true,
        name.suffix != .call || isVisible(member: "init", of: [symbol], at: access),
        let type = try? resolver.resolve(.name(name.text), in: scope)
      else { return nil }
      owners.append(names.nominal(behind: symbol))
      parts += [.text(String(decoding: bytes[copied..<name.range.lowerBound], as: UTF8.self)), .type(type)]
      copied = name.range.upperBound
    }
    guard syntax.members.allSatisfy({ isVisible(member: $0, of: owners, at: access) }) else { return nil }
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
