extension ParameterMatcher {
  /// The rules that need every binding's runtime signature, and those that only apply after them.
  mutating func matchLast() {
    if let requirement { matchRequirement(requirement) }
    if !isDone { matchClosure() }
    guard !isDone, !namesDroppedBinding, requirement == nil else { return }
    let types = graph.types
    var converting = index.accessors(for: types.intern(.optional(parameter.type)), from: binding.container).filter {
      let given = graph.primary(of: $0)
      return given.definition.isImplicitlyUnwrapped && given.type == $0.type
    }
    if var function = types.function(types.unwrapped(parameter.type)), !function.attributes.contains("Sendable") {
      function.attributes.append("Sendable")
      converting += index.accessors(for: types.intern(.function(function)), from: binding.container)
    }
    choose(byNameOrType: converting, by: .subtype)
    let accepted = types.accepted(by: parameter.type)
    choose(
      byNameOrType: index.lastResorts(from: binding.container).filter { accepted.contains(types.canonical($0.type)) },
      by: .lastResort)
  }

  /// Takes a binding whose protocols inherit those of `type`.
  mutating func matchSubtype(
    of type: TypeID, by rule: Match.Rule = .subtype, where isUsable: (Accessor) -> Bool = { _ in true },
    source: (AccessorID) -> Match.Source
  ) {
    let candidates = index.subtypes.candidates(for: type, from: binding.container).filter { candidate in
      // A binding is no supertype's answer to itself.
      isUsable(candidate.accessor)
        && (rule == .closure || !candidate.accessor.variants.contains { $0.binding == binding.id })
    }
    let named = candidates.filter { parameter.isCalled($0.accessor.name.text) }
    for group in [named, candidates] {
      choose(among: group.map { ($0.accessor, $0.condition) }, by: rule, source: source)
    }
    let taken = parameter.matches.compactMap(\.accessor)
    for part in candidates.filter({ taken.contains($0.accessor.id) }).flatMap(\.parts)
    where !parameter.displacingAccessors.contains(part.id) { parameter.displacingAccessors.append(part.id) }
  }

  private mutating func choose(byNameOrType all: [Accessor], by rule: Match.Rule) {
    let candidates = all.filter { $0.takesNothing(in: graph) }
    var names = parameter.askedNames
    if case .binding(let name)? = parameter.choice?.value { names = [name] }
    choose(among: candidates.filter { names.contains($0.name.text) }.map { ($0, $0.presence) }, by: rule)
    guard parameter.choice == nil, !graph.types.isPlainValue(parameter.type) else { return }
    choose(among: candidates.map { ($0, $0.presence) }, by: rule)
  }
}

extension Accessor {
  func takesNothing(in graph: DependencyGraph) -> Bool {
    graph.primary(of: self).links.runtimeParameters?.isEmpty != false
  }
}
