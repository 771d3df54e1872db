extension PropertyDeclaration {
  /// Its type, where that is written or plain to see from its value.
  package var knownType: TypeSyntax? {
    if let type { return type }
    switch initialValue {
    case .construction(let type, _, _)?: return type
    case .literal(.integer, _)?: return .name("Int")
    case .literal(.float, _)?: return .name("Double")
    case .literal(.string, _)?: return .name("String")
    case .literal(.boolean, _)?: return .name("Bool")
    default: return nil
    }
  }
}

extension Program {
  /// A property's type, unless only the compiler could tell it, as for the generic arguments of `Cache(size: 3)`.
  package func knownType(of property: PropertyDeclaration, in scope: Scope) -> TypeSyntax? {
    guard let type = property.knownType, !type.hasPlaceholder else { return nil }
    guard property.type == nil, case .construction(.named(let path), let argument, _)? = property.initialValue else {
      return type
    }
    let symbol = names.nominal(behind: names.symbol(at: path, from: scope))
    let isGeneric = symbol.kind == .external ? KnownTypes.generics.contains(symbol.name) : symbol.isGeneric
    if isGeneric, path.last?.arguments.isEmpty == true { return nil }
    guard let canFail = canFail(constructing: symbol, from: argument) else { return nil }
    return canFail ? .optional(type) : type
  }

  /// Whether the initializer that a call such as `URL(string: "a")` reaches is failable; nil if that can't be told.
  private func canFail(constructing symbol: Symbol, from argument: InitialValue.FirstArgument) -> Bool? {
    let label = argument.label
    if symbol.kind == .external, symbol.parent == nil {
      let isNumber = KnownTypes.integers.contains(symbol.name) || KnownTypes.fractions.contains(symbol.name)
      if isNumber, label == "exactly" || argument == .unlabelledString { return true }
      if let label, KnownTypes.failableInitializers[symbol.name]?.contains(label) == true { return true }
    }
    let answers = failability(of: symbol)[argument == .unlabelledString ? .unlabelled : argument] ?? []
    if answers.count > 1 { return nil }
    return answers.first ?? (label == "rawValue" && symbol.kind == .declared(.enum))
  }

  /// For each way that a call can start, whether the scanned initializers that take it are failable.
  private func failability(of symbol: Symbol) -> [InitialValue.FirstArgument: Set<Bool>] {
    if let known = symbol.failability { return known }
    var answers: [InitialValue.FirstArgument: Set<Bool>] = [:]
    for initializer in sources.outlines(named: "init", of: symbol).compactMap(\.outline.function) {
      let parameters = initializer.parameters
      let firstRequired = parameters.firstIndex { $0.defaultValue == nil }
      let leading = parameters.prefix(firstRequired.map { $0 + 1 } ?? parameters.count)
      var starts = leading.map { $0.label.map(InitialValue.FirstArgument.labelled) ?? .unlabelled }
      if firstRequired == nil { starts.append(.absent) }
      for start in starts { answers[start, default: []].insert(initializer.kind == .initializer(isFailable: true)) }
    }
    symbol.failability = answers
    return answers
  }
}

extension TypeSyntax {
  /// It leaves a part for the compiler to infer, as `[_ of Int]` and `Set<_>` do.
  fileprivate var hasPlaceholder: Bool {
    if case .named(let path) = self, path[0].name == "_" { return true }
    return parts.contains(where: \.hasPlaceholder)
  }
}
