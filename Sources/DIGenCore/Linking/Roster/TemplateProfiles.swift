/// Takes a template's binding out of the profiles in which nothing needs it, if it couldn't be built there, or if it
/// would be started beside a typealias that has taken its place. Its accessor is then optional, like that of any binding
/// with `profile:`.
struct TemplateProfiles {
  private let wiring: Wiring
  private let demand: TemplateDemand

  private var solver: ConditionSolver { wiring.solver }

  /// Nil if there is no such binding. `wiring` has the roster's bindings first, and in its order.
  static func narrowing(_ roster: Roster, after wiring: Wiring) -> Roster? {
    let unmet = wiring.faults.filter { $0.kind == .unmetNeed }.flatMap(\.bindings).map { wiring[$0] }
    let superseded = eagerBindingsWithAliases(in: wiring)
    guard unmet.contains(where: { $0.shared.value.origin == .template || $0.isDecorator }) || !superseded.isEmpty else {
      return nil
    }
    let profiles = TemplateProfiles(wiring: wiring, demand: TemplateDemand(wiring))
    let narrowed = profiles.withUsers(unmet.filter(profiles.isOnlyFaultyWhereUnneeded) + superseded)
    if narrowed.isEmpty { return nil }
    var roster = roster
    for id in narrowed where id.index < roster.bindings.count {
      roster.bindings[id.index].profiles = profiles.neededProfiles(of: wiring[id])
      roster.bindings[id.index].decoration?.ordinaryTarget = nil
    }
    roster.bindings.removeAll { $0.profiles == [] }
    return roster
  }

  private static func eagerBindingsWithAliases(in wiring: Wiring) -> [WiredBinding] {
    let aliases = wiring.bindings.filter { $0.shared.value.origin == .alias && $0.profiles != nil }
    let types = Set(aliases.map { wiring.types.canonical($0.type) })
    return wiring.bindings.filter {
      $0.shared.value.origin == .template && $0.isEager && types.contains(wiring.types.canonical($0.type))
    }
  }

  private func neededProfiles(of binding: WiredBinding) -> [Profile]? {
    demand[binding].map { solver.profiles(where: $0) }
  }

  private func isOnlyFaultyWhereUnneeded(_ binding: WiredBinding) -> Bool {
    guard let needed = neededProfiles(of: binding), !needed.isEmpty else { return false }
    let faults = binding.links.parameters.flatMap(\.matches).filter { $0.fault != nil }
    return !faults.contains { solver.isPossible($0.condition, and: .inProfiles(needed)) }
  }

  /// Those bindings, the others behind their accessors, and the templates' bindings that need any of them.
  private func withUsers(_ bindings: [WiredBinding]) -> Set<BindingID> {
    let users = wiring.users(includingDeferred: true)
    var found: Set<BindingID> = []
    var pending = bindings.map(\.id)
    while let id = pending.popLast() {
      guard demand[wiring[id]] != nil, found.insert(id).inserted else { continue }
      pending += users.successors[id.index].map(BindingID.init)
      pending += wiring[id].links.accessors.flatMap { wiring[$0].variants.map(\.binding) }
    }
    return found
  }
}
