extension [Binding.Definition] {
  /// Gives an offer its longer name where another type has its usual one.
  mutating func settleNames(in graph: DependencyGraph) {
    let wanted = Set(lazy.flatMap(\.offers).filter { $0.fallbackName != nil }.map(\.name.text))
    if wanted.isEmpty { return }
    var owners: [String: [(type: TypeID, container: ContainerID, condition: Condition)]] = [:]
    for definition in self {
      // A replacement goes by the name of what it replaces.
      for offer in definition.offers where wanted.contains(offer.name.text) && definition.profiles == nil {
        owners[offer.name.text, default: []].append(
          (graph.types.canonical(offer.type), definition.container, definition.condition))
      }
    }
    for index in indices {
      let (container, condition) = (self[index].container, self[index].condition)
      for (position, offer) in self[index].offers.enumerated() {
        guard let longer = offer.fallbackName else { continue }
        let isTaken = owners[offer.name.text, default: []].contains { other in
          other.type != graph.types.canonical(offer.type)
            && (graph.sees(other.container, from: container) || graph.sees(container, from: other.container))
            && (graph.solver.holds(condition, given: other.condition)
              || graph.solver.holds(other.condition, given: condition))
        }
        if isTaken { self[index].offers[position].name = longer }
      }
    }
  }
}
