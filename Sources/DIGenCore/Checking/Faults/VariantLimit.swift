/// Swift can't leave out one argument under `#if`, so the whole call is written both ways. This bounds how often.
struct VariantLimit {
  static let maximumSplits = 8

  let wiring: Wiring

  var faults: [Fault] {
    wiring.bindings.compactMap { binding in
      guard binding.isAnnotated, binding.links.parameters.count > Self.maximumSplits else { return nil }
      let count = splits(of: binding).count
      return count > Self.maximumSplits ? Fault(.tooManyCalls(of: binding, conditions: count), of: [binding.id]) : nil
    }
  }

  /// The `#if` conditions that decide whether the call has some argument.
  private func splits(of binding: WiredBinding) -> Set<Condition> {
    var splits: Set<Condition> = []
    for parameter in binding.links.parameters {
      let condition = wiring.solver.simplified(parameter.whereGiven, given: binding.links.presence)
      let dependsOnConfiguration = !wiring.solver.inAnyProfile(condition).atoms.isEmpty
      if dependsOnConfiguration, !splits.contains(!condition) { splits.insert(condition) }
    }
    return splits
  }
}
