// Types that are written in terms of generic parameters or associated types.
extension TypeResolver {
  /// Nil unless the path starts with a name that `substitutions` has, or with a typealias of the protocol around it.
  func substituted(_ path: [TypeSyntax.Component], in scope: Scope, substitutions: [String: TypeID]) throws(Failure)
    -> TypeID?
  {
    let isInProtocol = substitutions["Self"] != nil
    if isInProtocol, path.count > 1, path[0].name == "Self",
      let inner = try substituted(Array(path.dropFirst()), in: scope, substitutions: substitutions)
    {
      return inner
    }
    var head = substitutions[path[0].name]
    if head == nil, isInProtocol { head = try expanded(path[0], in: scope, substitutions) }
    guard var type = head else { return nil }
    for component in path.dropFirst() { type = try member(component.name, of: type) }
    return type
  }

  /// The type with each generic parameter replaced.
  func substituting(_ arguments: [String: TypeID], in type: TypeID) throws(Failure) -> TypeID {
    guard isGeneric(type) else { return type }
    var failure: Failure?
    let form = table.canonicalForm(type).mapParts { part in
      do throws(Failure) { return try substituting(arguments, in: part) } catch { failure = error }
      return part
    }
    if let failure { throw failure }
    switch form {
    case .parameter(let name): return arguments[name] ?? type
    case .member(let base, let name): return try member(name, of: base)
    case .nominal(let symbol, let outer, let arguments): return try nominal(symbol, outer: outer, arguments: arguments)
    default: return table.intern(form)
    }
  }

  /// Whether it mentions a generic parameter.
  package func isGeneric(_ type: TypeID) -> Bool {
    table.contains(type) { if case .parameter = $0 { true } else { false } }
  }

  private func member(_ name: String, of base: TypeID) throws(Failure) -> TypeID {
    guard let symbol = table.symbol(of: base), symbol.kind != .container else {
      return table.intern(.member(base, name))
    }
    let outer = table.canonicalForm(base).isSimpleName ? nil : table.canonical(base)
    return try nominal(lookup.member(name, of: symbol), outer: outer, arguments: [])
  }

  /// A protocol's typealias may depend on the type that conforms, so it is written out.
  private func expanded(_ name: TypeSyntax.Component, in scope: Scope, _ substitutions: [String: TypeID])
    throws(Failure)
    -> TypeID?
  {
    let symbol = lookup.head(of: [name], from: scope).symbol
    guard symbol.parent?.kind == .declared(.protocol), let (target, parameters, home) = lookup.definition(of: symbol),
      expanding.insert(symbol).inserted
    else { return nil }
    defer { expanding.remove(symbol) }
    var inner = substitutions
    for (parameter, argument) in zip(parameters, name.arguments) {
      inner[parameter] = try resolve(argument, in: scope, substitutions: substitutions)
    }
    return try resolve(target, in: home, substitutions: inner)
  }
}
