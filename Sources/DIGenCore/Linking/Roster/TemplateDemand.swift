/// Where each binding that a template has made is needed. Its accessor is in every profile, but it is only eager, and
/// only a member of a collection, where something that exists there needs it.
struct TemplateDemand {
  private let wiring: Wiring
  /// Only for the bindings that exist because something needs them, and their decorators.
  private var demands: [BindingID: Condition] = [:]

  private var solver: ConditionSolver { wiring.solver }

  init(_ wiring: Wiring) {
    self.wiring = wiring
    guard wiring.bindings.contains(where: { $0.shared.value.origin == .template }) else { return }
    for binding in wiring.bindings where binding.isCollection || isMadeOnDemand(binding) {
      demands[binding.id] = .never
    }
    var pending = wiring.bindings.filter { demands[$0.id] == nil && $0.shared.value.origin != .realCopy }.map(\.id)
    while let user = pending.popLast() { pending += passDemand(from: wiring[user]) }
  }

  /// Nil for a binding that is there whether or not anything needs it.
  subscript(binding: WiredBinding) -> Condition? { binding.isCollection ? nil : demands[binding.id] }

  /// The wiring, in which each binding knows where it is needed, and is in its collections only there.
  func applied() -> Wiring {
    if demands.isEmpty { return wiring }
    var result = wiring
    let aliases = wiring.accessors.filter { $0.isOptional && wiring.primary(of: $0).shared.value.origin == .alias }
    let aliasesByType = Dictionary(grouping: aliases) { wiring.types.canonical($0.type) }
    for binding in wiring.bindings {
      guard let demand = self[binding] else { continue }
      result[binding.id].links.demand = demand
      result[binding.id].links.aliases = self.aliases(inPlaceOf: binding, among: aliasesByType)
    }
    for binding in wiring.bindings where binding.isCollection {
      for (position, element) in binding.links.parameters.enumerated() {
        var matches = element.matches.compactMap { narrowed($0, in: binding) }
        for (index, match) in matches.enumerated() {
          guard case .accessor(let id, _) = match.source else { continue }
          matches[index].preferred = result.primary(of: result[id]).links.aliases
        }
        result[binding.id].links.parameters[position].matches = matches
      }
    }
    return result
  }

  /// The typealiases of its types in whose profiles nothing needs the binding.
  private func aliases(inPlaceOf binding: WiredBinding, among aliases: [TypeID: [WiredAccessor]]) -> [AccessorID] {
    guard binding.shared.value.origin == .template, let demand = demands[binding.id] else { return [] }
    let ofSameType = binding.offers.flatMap { aliases[wiring.types.canonical($0.type)] ?? [] }
    return ofSameType.filter { alias in
      alias.container == binding.container && solver.holds(alias.condition, given: binding.condition)
        && !solver.isPossible(alias.presence, and: demand)
    }.map(\.id)
  }

  /// A replacement or a decorator is needed wherever the first binding of its accessor would be.
  private func isMadeOnDemand(_ binding: WiredBinding) -> Bool {
    var accessors = binding.links.accessors.map { wiring[$0] }
    // A replacement's hidden accessor only puts it in the place of what it replaces, unless it has its own `into:`.
    if binding.profiles != nil, binding.shared.value.memberships.isEmpty { accessors.removeAll { $0.role == .hidden } }
    return !accessors.isEmpty && accessors.allSatisfy { wiring.primary(of: $0).shared.value.origin == .template }
  }

  /// Returns the bindings whose demand has grown.
  private mutating func passDemand(from user: WiredBinding) -> [BindingID] {
    let whereNeeded = demands[user.id] ?? user.links.presence
    var grown: [BindingID] = []
    wiring.forEachDependency(of: user) { _, match, target, condition in
      guard let known = demands[target], !user.isCollection || isAskedFor(match, through: user) else { return }
      let needed = whereNeeded && condition
      if solver.holds(known, given: needed) { return }
      demands[target] = solver.simplified(known || needed)
      grown.append(target)
    }
    return grown
  }

  /// Whoever needs `[Handler<Order>]` asks each template that is in `[Handler<Event>]` for a member. A collection whose
  /// type has none of the template's parameters asks for nothing.
  private func isAskedFor(_ member: Match, through collection: WiredBinding) -> Bool {
    guard let accessor = member.memberAccessor else { return false }
    let type = wiring.types.canonical(collection.type)
    return wiring.primary(of: wiring[accessor]).shared.value.memberships.contains {
      $0.isGeneric && wiring.types.canonical($0.collection) == type
    }
  }

  /// Nil if the member is needed nowhere.
  private func narrowed(_ member: Match, in collection: WiredBinding) -> Match? {
    guard let accessor = member.memberAccessor.map({ wiring[$0] }), !isAskedFor(member, through: collection) else {
      return member
    }
    let whereNeeded = Condition.anyOf(accessor.variants.map { demands[$0.binding] ?? .always })
    if solver.holds(whereNeeded, given: member.condition) { return member }
    var narrowed = member
    narrowed.condition = member.condition && whereNeeded
    return solver.isPossible(narrowed.condition) ? narrowed : nil
  }
}
