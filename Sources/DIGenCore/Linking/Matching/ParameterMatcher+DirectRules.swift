// The rules that don't need to know any binding's runtime parameters.
extension ParameterMatcher {
  /// It asks by name for a binding that has a fault of its own, so any other that fits would be the wrong one.
  var namesOmittedBinding: Bool {
    guard parameter.choice == nil, !resolver.gaps.names.isEmpty else { return false }
    let names = parameter.askedNames
    return names.contains(where: resolver.gaps.names.contains) && names.allSatisfy { accessors(named: $0).isEmpty }
  }

  mutating func matchDirectly() {
    if parameter.role == .receiver { return matchReceiver() }
    if case .requirement = parameter.role { return }
    if parameter.isRuntime { return take(.always, .caller, by: .runtime) }
    switch parameter.choice?.value {
    case .literal(let text): take(.always, .literal(text), by: .using)
    case .expression(let expression, _): take(.always, .literal(expression.syntax.text), by: .using)
    case .defaultValue: take(.always, .defaultValue, by: .using)
    case .binding(let name): matchChoice(of: name)
    case .wrapped, .accessor: finish()
    case nil: if !namesOmittedBinding { matchByNameOrType() }
    }
  }

  private mutating func matchByNameOrType() {
    var ofType = accessors(for: parameter.type)
    if let first = ofType.first, !isInjectable(first) { ofType = [] }
    let isPlain = types.isPlainValue(parameter.type)
    let hasDefault = parameter.defaultValue != nil
    // The usual case: whether or not its name fits, the one binding of its type is the answer.
    if ofType.count == 1, ofType[0].presence.isAlways, !isPlain, !hasDefault {
      let rule: Match.Rule = parameter.isCalled(ofType[0].name.text) ? .name : .onlyBinding
      noteParts(resolver.parts(ofMocked: ofType[0], from: binding.container))
      return take(.always, .accessor(ofType[0].id, arguments: []), by: rule)
    }
    if !ofType.isEmpty { matchByName(among: ofType) }
    if isDone { return }
    if hasDefault { return take(.always, .defaultValue, by: .defaultValue, after: optionalAccessors[...]) }
    if isPlain { return }
    choose(among: ofType.map(Contender.init), by: .onlyBinding)
    if isDone { return }
    // A binding is no supertype's answer to itself.
    let subtypes = resolver.subtypeCandidates(for: parameter.type, from: binding.container)
      .filter { !binding.links.accessors.contains($0.accessor.id) }
      .filter { $0.accessor.variants[0].binding != binding.id }
    chooseSubtype(among: subtypes, by: .subtype) { .accessor($0.id, arguments: []) }
  }

  /// A subtype that is named like the parameter comes before the others.
  mutating func chooseSubtype(
    among candidates: [Contender], by rule: Match.Rule, source: (WiredAccessor) -> Match.Source
  ) {
    choose(among: candidates.filter { parameter.isCalled($0.accessor.name.text) }, by: rule, source: source)
    choose(among: candidates, by: rule, source: source)
  }

  /// `using:` may name any binding, and the compiler checks that it converts.
  private mutating func matchChoice(of name: String) {
    var named = fitting(named: name)
    if parameter.role == .mention {
      // An expression takes the binding as whatever type it has in each `#if` branch.
      named = accessors(named: name).filter { $0.name.text == name && isInjectable($0) }
    } else if named.isEmpty, closureType == nil {
      named = accessors(named: name).filter { isInjectable($0) && mayConvert($0) }
    }
    choose(among: named.map(Contender.init), by: .using)
  }

  /// False only where the compiler is sure to refuse it, since DIGen can say better what to do.
  private func mayConvert(_ accessor: WiredAccessor) -> Bool {
    let wanted = types.unwrapped(parameter.type)
    guard let symbol = types.symbol(of: wanted) else { return true }
    let hasNoSubtypes = [.declared(.struct), .declared(.enum), .declared(.actor)].contains(symbol.kind)
    guard hasNoSubtypes || types.isPlainValue(wanted) else { return true }
    let given = types.symbol(of: types.unwrapped(accessor.type))
    let names = Set([symbol.name, given?.name ?? symbol.name])
    return names == ["Double", "CGFloat"] || names == ["Set"]
  }

  /// A child container only comes from a closure that makes it.
  private func isInjectable(_ accessor: WiredAccessor) -> Bool { primary(of: accessor).recipe.child == nil }

  private func fitting(named name: String) -> [WiredAccessor] {
    let namesakes = accessors(named: name)
    if namesakes.isEmpty { return [] }
    let accepted = types.accepted(by: parameter.type)
    return namesakes.filter { accepted.contains(types.canonical($0.type)) && isInjectable($0) }
  }

  private mutating func matchByName(among ofType: [WiredAccessor]) {
    var named: [(accessor: WiredAccessor, name: String)] = []
    var seen: Set<AccessorID> = []
    for name in parameter.askedNames {
      named += fitting(named: name).filter { seen.insert($0.id).inserted }.map { ($0, name) }
    }
    // Rivals only matter to a name that was derived from the type, and only where they exist beside it.
    let hasDerivedName = named.contains { $0.accessor.name.origin == .type }
    let hasRivals = hasDerivedName && !solver.excludeEachOther(ofType.map(\.presence))
    choose(among: named.map { candidate($0.accessor, askedAs: $0.name, among: hasRivals ? ofType : []) }, by: .name)
  }

  /// A namesake, where its name decides. One that was only derived from its type doesn't, if the type has several
  /// bindings.
  func candidate(_ accessor: WiredAccessor, askedAs name: String, among ofType: [WiredAccessor]) -> Contender {
    var candidate = Contender(accessor)
    guard accessor.name.origin == .type, accessor.name.alternative != name else { return candidate }
    let rivals = ofType.filter { $0.id != accessor.id }
    candidate.condition = accessor.presence && !.anyOf(rivals.map(\.presence))
    candidate.aliases = rivals.filter { isAlias($0, inPlaceOf: accessor) }
    return candidate
  }

  /// A provider's owner may be offered only under protocols, and is then reached directly.
  private mutating func matchReceiver() {
    choose(among: accessors(for: parameter.type).map(Contender.init), by: .owner)
    if isDone { return }
    let owners = resolver.index.concealedBindings(of: parameter.type).filter { id in
      let owner = resolver.wiring[id]
      return resolver.wiring.containers.sees(owner.container, from: binding.container)
        && solver.isPossible(owner.links.presence, and: remaining)
    }
    let candidates = owners.map { id in
      var candidate = resolver.ownTypeCandidate(for: id)
      // An override of one of its protocols counts, if it has the owner's type.
      candidate.parts = resolver.wiring[id].links.accessors.filter { !resolver.wiring[$0].isHidden }
      return candidate
    }
    choose(among: candidates, by: .owner)
  }
}
