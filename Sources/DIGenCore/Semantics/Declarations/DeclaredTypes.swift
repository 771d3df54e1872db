extension PropertyDeclaration {
  /// Its type, where that is written or plain to see from its value.
  var knownType: TypeSyntax? {
    if let type { return type }
    let name: String
    switch initialValue {
    case .construction(let type)?: return type
    case .literal(.integer, _)?: name = "Int"
    case .literal(.float, _)?: name = "Double"
    case .literal(.string, _)?: name = "String"
    case .literal(.boolean, _)?: name = "Bool"
    default: return nil
    }
    return .named([.init(name: name)])
  }

  func unknownTypeFault(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration, "DIGen can't tell the type of '\(name)' from its value", at: location,
      fix: "write the type: '\(isConstant ? "let" : "var") \(name): SomeType = …'")
  }
}

extension TypeResolver.Failure {
  func diagnostic(at location: SourceLocation) -> Diagnostic {
    switch self {
    case .opaque:
      Diagnostic(
        .unsupportedDeclaration, "the container can't name a 'some' type", at: location,
        fix: "write 'any' in place of 'some', or a concrete type")
    case .tooDeep:
      Diagnostic(
        .limit, "this type is nested more than \(TypeResolver.maximumDepth) levels deep, typealiases included",
        at: location, fix: "wrap a part of it in a struct")
    }
  }
}

extension Program {
  /// A property's type, unless only the compiler could tell it, as for the generic arguments of `Cache(size: 3)`.
  func knownType(of property: PropertyDeclaration, in scope: Scope) -> TypeSyntax? {
    guard property.type == nil, case .construction(.named(let components))? = property.initialValue else {
      return property.knownType
    }
    let symbol = names.nominal(behind: names.symbol(at: components.map(\.name), from: scope))
    let isGeneric = symbol.kind == .external ? KnownTypes.generics.contains(symbol.name) : symbol.isGeneric
    if isGeneric, components.last?.arguments.isEmpty == true { return nil }
    return canFail(constructing: symbol, as: property.valueText ?? "").map {
      $0 ? .optional(.named(components)) : .named(components)
    }
  }

  /// Whether the initializer that a call such as `URL(string: "a")` reaches is failable; nil if that can't be told.
  private func canFail(constructing symbol: Symbol, as text: String) -> Bool? {
    let tokens = SourceScanner.tokens(in: Array(text.utf8), path: "").drop { $0.kind != .leftParen }.dropFirst()
    let label = tokens.dropFirst().first?.kind == .colon ? tokens.first?.text : nil
    if symbol.kind == .external, symbol.parent == nil {
      let isNumber = KnownTypes.integers.contains(symbol.name) || KnownTypes.fractions.contains(symbol.name)
      if isNumber, label == "exactly" || tokens.first?.kind == .string { return true }
      if let label, KnownTypes.failableInitializers[symbol.name]?.contains(label) == true { return true }
    }
    let isEmptyCall = tokens.first?.kind == .rightParen
    let fitting = sources.outlines(named: "init", of: symbol).compactMap(\.outline.function).filter { initializer in
      let required = initializer.parameters.firstIndex { $0.defaultValue == nil }
      return isEmptyCall
        ? required == nil : initializer.parameters.prefix((required ?? .max - 1) + 1).contains { $0.label == label }
    }
    let answers = Set(fitting.map { $0.kind == .initializer(isFailable: true) })
    return answers.count > 1 ? nil : answers.first ?? (label == "rawValue" && symbol.kind == .declared(.enum))
  }
}
