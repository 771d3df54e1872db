// Phrases that several messages have.
extension Diagnostic.Note {
  static func boundHere(_ binding: WiredBinding) -> Self {
    Self("'\(binding.title)' is bound here", at: binding.location)
  }
}

extension LinkedBinding {
  /// A parameter of this binding's as it is declared with a closure's type. A stored property can't say `@escaping`.
  func declaration(of parameter: Parameter, asClosure type: String) -> String {
    let isProperty = recipe.isInitializer && definition.callee?.declaration == nil
    return isProperty ? "let \(parameter.title): \(type)" : "\(parameter.title): @escaping \(type)"
  }
}

extension ParameterMatcher {
  /// "parameter 'store' of 'Library'"
  var subject: String {
    switch parameter.role {
    case .receiver: "the provider '\(binding.title)'"
    case .requirement: "'\(requirement?.title ?? "")' of the factory '\(binding.title)'"
    case .mention: "an expression in the 'using:' of '\(binding.title)'"
    case .argument, .element, .givenMembers: "parameter '\(parameter.title)' of '\(binding.title)'"
    }
  }
}

extension Wiring {
  /// Where the first few of these accessors are bound.
  func notes(for accessors: [WiredAccessor]) -> [Diagnostic.Note] {
    accessors.prefix(10).map { accessor in
      let binding = primary(of: accessor)
      let author = binding.title == accessor.name.text ? "" : ", by '\(binding.title)'"
      return Diagnostic.Note("'\(accessor.name.text)' is bound here\(author)", at: binding.location)
    }
  }

  /// The type of a closure that asks the accessor: `(String) -> Detail`.
  func closureType(for accessor: WiredAccessor) -> String {
    let parameters = (signature(of: accessor) ?? []).map { describe($0.type) }.joined(separator: ", ")
    return "(\(parameters)) -> \(describe(accessor.type))"
  }

  /// How to add a type to a binding's `as:`, without taking away one that it is offered or needed as.
  func advice(toOffer binding: WiredBinding, as name: String, isNeeded: Bool) -> String {
    let isOnlyItself = binding.offers.map { types.canonical($0.type) } == [types.canonical(binding.type)]
    if isOnlyItself, !isNeeded { return "add 'as: \(name)' to its annotation" }
    let unknown = binding.offers.map(\.type).filter { program.isUnknownSupertype($0, of: binding.type) }
    let kept = binding.offers.map(\.type).filter { !unknown.contains($0) }
    let list = (kept.map(describe) + [name]).joined(separator: ", ")
    if let stale = unknown.first {
      return "'\(describe(stale))' in its 'as:' isn't declared, so write 'as: \(kept.isEmpty ? name : "[\(list)]")'"
    }
    return isOnlyItself ? "add 'as: [\(list)]' to its annotation" : "change its 'as:' to 'as: [\(list)]'"
  }

  /// What to add to a clash or an ambiguity in which one of the bindings takes the type that it gives.
  func adviceToDecorate(among accessors: [WiredAccessor]) -> String? {
    guard let wrapper = accessors.first(where: takesOwnType) else { return nil }
    let hasOneOther = accessors.count == 2
    let other = hasOneOther ? "the other" : "another"
    let target = hasOneOther ? describe(types.unwrapped(wrapper.type)) : "NAME"
    return "if '\(primary(of: wrapper).title)' is meant to wrap \(other), "
      + "write 'decorates: \(target)' in place of its 'as:' and 'named:'"
  }

  private func takesOwnType(_ accessor: WiredAccessor) -> Bool {
    takes(types.unwrapped(accessor.type), primary(of: accessor))
  }

  func takes(_ type: TypeID, _ binding: WiredBinding) -> Bool {
    binding.isAnnotated
      && binding.links.parameters.contains { $0.role == .argument && !$0.isRuntime && types.unwrapped($0.type) == type }
  }
}
