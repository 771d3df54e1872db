/// Gives each offered type its accessor, and puts each binding with a profile behind the one that it replaces.
struct AccessorBuilder {
  private struct Key: Hashable {
    var container: ContainerID
    var type: TypeID
  }

  private var wiring: Wiring
  /// The accessors whose first binding is in every profile.
  private var ordinary: [Key: [AccessorID]] = [:]
  private var profileOnly: [Key: [AccessorID]] = [:]
  /// Where each accessor already has a binding with a profile.
  private var taken: [AccessorID: ConditionSolver.Union] = [:]

  private var solver: ConditionSolver { wiring.solver }

  static func build(_ wiring: consuming Wiring) -> Wiring {
    var builder = AccessorBuilder(wiring: wiring)
    builder.wiring.accessors.reserveCapacity(builder.wiring.bindings.count)
    // A decorator takes over an accessor once all the others stand behind theirs.
    let limited = builder.wiring.bindings.filter { !$0.isDecorator && $0.profiles != nil }
    for binding in builder.wiring.bindings where !binding.isDecorator && binding.profiles == nil {
      builder.addOrdinary(binding, mayBeReplaced: !limited.isEmpty)
    }
    for binding in limited {
      for offer in binding.offers { builder.add(offer, of: binding, in: .inProfiles(binding.profiles ?? [])) }
    }
    builder.notePresence()
    return builder.wiring
  }

  private func key(_ offer: Offer, _ binding: WiredBinding) -> Key {
    Key(container: binding.container, type: wiring.types.canonical(offer.type))
  }

  private mutating func addOrdinary(_ binding: WiredBinding, mayBeReplaced: Bool) {
    for offer in binding.offers {
      let id = wiring.addSoleAccessor(for: offer, of: binding, presence: binding.condition)
      if let option = offer.environment { wiring[id].environment.append(option) }
      if mayBeReplaced, offer.reach == .anyRule { ordinary[key(offer, binding), default: []].append(id) }
    }
  }

  private mutating func add(_ offer: Offer, of binding: WiredBinding, in profiles: Condition) {
    // The configurations in which it replaces nothing.
    var uncovered = binding.condition
    for accessor in replaced(by: offer, of: binding) {
      uncovered = uncovered && !accessor.condition
      let condition = accessor.condition && binding.condition && profiles
      guard claim(accessor, from: accessor.variants.dropFirst(), for: binding, in: condition) else { continue }
      wiring[accessor.id].variants[0].condition = accessor.variants[0].condition && !(binding.condition && profiles)
      wiring[accessor.id].variants.append(Variant(binding: binding.id, condition: condition))
      if let option = offer.environment { wiring[accessor.id].environment.append(option) }
    }
    guard solver.isPossible(uncovered) else { return }
    let id = profileOnlyAccessor(for: offer, of: binding)
    let accessor = wiring[id]
    let condition = uncovered && profiles
    guard claim(accessor, from: accessor.variants[...], for: binding, in: condition) else { return }
    wiring[id].variants.append(Variant(binding: binding.id, condition: condition))
    if let option = offer.environment { wiring[id].environment.append(option) }
    wiring[id].condition = accessor.condition || uncovered
    wiring[id].presence = accessor.presence || condition
  }

  /// Bindings of one name and type in different profiles share it.
  private mutating func profileOnlyAccessor(for offer: Offer, of binding: WiredBinding) -> AccessorID {
    let key = key(offer, binding)
    if let known = profileOnly[key]?.first(where: { wiring[$0].name.text == offer.name.text }) { return known }
    let id = wiring.addAccessor(for: offer, of: binding)
    profileOnly[key, default: []].append(id)
    return id
  }

  private func replaced(by offer: Offer, of binding: WiredBinding) -> [WiredAccessor] {
    let ofSameType = ordinary[key(offer, binding), default: []].map { wiring[$0] }
    let candidates = ofSameType.filter { solver.isPossible($0.condition, and: binding.condition) }
    let needsSameName = offer.name.origin == .option || wiring.types.isPlainValue(offer.type)
    return candidates.filter { candidate in
      if candidate.name.text == offer.name.text { return true }
      if needsSameName { return false }
      // Of a type with several bindings in one configuration, it replaces only its namesake.
      return !candidates.contains { $0.id != candidate.id && solver.isPossible($0.condition, and: candidate.condition) }
    }
  }

  /// False if one of `rivals` is sure to stand behind the accessor under that condition already.
  private mutating func claim(
    _ accessor: WiredAccessor, from rivals: ArraySlice<Variant>, for binding: WiredBinding, in condition: Condition
  ) -> Bool {
    let solver = solver
    guard solver.overlaps(adding: condition, to: &taken[accessor.id, default: .init()]) else { return true }
    for variant in rivals where solver.isPossible(variant.condition, and: condition) {
      let other = wiring[variant.binding]
      let profile = solver.profiles(where: variant.condition && condition).first
      let diagnostic = Diagnostic.sameProfile(binding, and: other, provide: accessor.name.text, in: profile)
      let fault = Fault(diagnostic, of: [binding.id, other.id], kind: .rivalry)
        .whereBothHold(binding.condition, other.condition, solver: solver)
      wiring.faults.append(fault)
      if fault.isCertain { return false }
    }
    return true
  }

  private mutating func notePresence() {
    for index in wiring.accessors.indices {
      let accessor = wiring.accessors[index]
      wiring.accessors[index].isOptional = !solver.holds(accessor.presence, given: accessor.condition)
      for variant in accessor.variants { wiring.noteThat(variant, standsBehind: accessor.id) }
    }
  }
}

extension Wiring {
  /// Adds the accessor to the binding's own, and the variant's condition to where the binding is in use.
  mutating func noteThat(_ variant: Variant, standsBehind accessor: AccessorID) {
    let presence = bindings[variant.binding.index].links.presence
    bindings[variant.binding.index].links.presence = presence || variant.condition
    bindings[variant.binding.index].links.accessors.append(accessor)
  }
}
