// What a name owes to the type around it, which `Container.swift` must spell out.
extension TypeResolver {
  /// The generic type that a bare name is nested in: `Base<Int>`, for `Config` inside a subclass of that.
  func implicitOuter(of symbol: Symbol, in scope: Scope, substitutions: [String: TypeID]) throws(Failure) -> TypeID? {
    guard let parent = symbol.parent, parent.isGeneric else { return nil }
    let arguments = genericParameters(of: parent).compactMap { substitutions[$0] }
    if arguments.count == genericParameters(of: parent).count {
      return table.intern(.nominal(parent, outer: nil, arguments: arguments))
    }
    let heir = lookup.owners(of: scope).first { lookup.ancestors(of: $0).contains(parent) }
    guard let heir else { return nil }
    return try inherited(parent, by: table.nominal(heir))
  }

  /// A generic superclass of `type`, with the arguments that `type` gives it.
  func inherited(_ ancestor: Symbol?, by type: TypeID) throws(Failure) -> TypeID? {
    guard let ancestor, ancestor.isGeneric else { return nil }
    var current = type
    for _ in 0..<Self.maximumDepth {
      guard let symbol = table.symbol(of: current) else { return nil }
      if symbol === ancestor { return table.canonical(current) }
      guard let scope = symbol.declarations.first, let superclass = lookup.index[scope]?.inherited.first else {
        return nil
      }
      current = try resolve(superclass, in: lookup.index.outer(scope), substitutions: genericArguments(of: current))
    }
    return nil
  }

  /// What the generic parameters of a type, and of those around it, stand for.
  package func genericArguments(of type: TypeID) -> [String: TypeID] {
    guard case .nominal(let symbol, let outer, let arguments) = table.canonicalForm(type) else { return [:] }
    var found = outer.map(genericArguments) ?? [:]
    for (parameter, argument) in zip(genericParameters(of: symbol), arguments) { found[parameter] = argument }
    return found
  }

  func genericParameters(of symbol: Symbol) -> [String] {
    symbol.declarations.first.flatMap { lookup.index[$0]?.genericParameters } ?? []
  }

  /// The type around `scope` in whose unscanned part the name may be nested, as `OutputFormatting` is in `JSONEncoder`.
  func possibleOwner(ofUnscanned symbol: Symbol, in scope: Scope) -> Symbol? {
    guard symbol.kind == .external, symbol.parent == nil, symbol.qualifier == nil, !symbol.isKnownToBeTopLevel else {
      return nil
    }
    // A prefix such as `UI` or `NS` is how an SDK names its top-level types.
    let isPrefixed = symbol.name.utf8.prefix(while: \.isCapital).count > 2 && symbol.name.count > 3
    let isKnown = isPrefixed || KnownTypes.isStandard(symbol.name) || KnownTypes.foundation.contains(symbol.name)
    let owner = lookup.owners(of: scope).first { $0.name != symbol.name && mayHaveUnscannedTypes($0) }
    symbol.isKnownToBeTopLevel = isKnown || owner == nil || !symbol.extensions.isEmpty
    return symbol.isKnownToBeTopLevel ? nil : owner
  }

  private func mayHaveUnscannedTypes(_ owner: Symbol) -> Bool {
    if owner.kind == .declared(.protocol) { return false }
    let lineage = [owner] + lookup.ancestors(of: owner)
    return lineage.contains { $0.kind == .external && !KnownTypes.hasNoNestedTypes($0.name) }
  }

  /// The same type for matching, but one that remembers where it was written.
  func contextual(_ symbol: Symbol, in owner: Symbol, arguments: [TypeID], standingFor plain: TypeID) -> TypeID {
    let written = contextualNames[[symbol, owner]] ?? Symbol(name: symbol.name, parent: nil)
    written.context = owner
    contextualNames[[symbol, owner]] = written
    return table.intern(.nominal(written, outer: nil, arguments: arguments), standingFor: plain)
  }
}
