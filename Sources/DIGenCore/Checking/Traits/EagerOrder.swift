/// Puts each container's eager bindings in an order in which they can be built.
struct EagerOrder {
  private(set) var steps: [ContainerID: [EagerStep]] = [:]
  private(set) var faults: [Fault] = []

  private let wiring: Wiring
  /// For each eager binding, by its index: the nearest eager bindings that it reaches, in any layer.
  private var prerequisites: [Int: Set<Int>] = [:]
  /// For each eager binding, by its index: its place in each layer's order, the widest layer first.
  private var ranks: [Int: [Int]] = [:]

  /// `needs` has the edges that aren't deferred.
  init(_ wiring: Wiring, needs: Digraph, effects: EffectSpread, availability: AvailabilitySpread, hasCycles: Bool) {
    self.wiring = wiring
    let eager = wiring.bindings.filter { $0.isEager && wiring.solver.isPossible($0.links.presence) }
    if eager.isEmpty { return }
    for layer in layers(above: needs).reversed() { _ = rank(in: layer) }
    for knot in rank(in: needs) where !hasCycles && knot.contains(where: { !effects[$0].isEmpty }) {
      faults.append(Fault(.unorderedEagerBindings(knot.map { wiring[$0] }), of: knot))
    }
    let ordered = eager.sorted {
      ranks[$0.id.index, default: []].lexicographicallyPrecedes(ranks[$1.id.index, default: []])
    }
    for binding in ordered {
      let needed = prerequisites[binding.id.index, default: []].sorted().map(BindingID.init)
      let own = needed.filter { wiring[$0].container == binding.container }
      steps[binding.container, default: []].append(EagerStep(binding: binding.id, prerequisites: own))
      let idle = wiring.solver.profiles(where: binding.links.presence).filter {
        !wiring.solver.isPossible(binding.links.demand, and: .inProfiles([$0]))
      }
      if !idle.isEmpty, !effects[binding.id].isEmpty, wiring.mockingProfile == nil {
        faults.append(Fault(.eagerWhereUnneeded(binding, in: idle), of: [binding.id]))
      }
      if let restriction = availability[binding.id].restrictions.first {
        faults.append(Fault(.restrictedEagerBinding(binding, restriction: restriction), of: [binding.id]))
      }
    }
  }

  /// Adds one layer's prerequisites and ranks. Returns the groups of eager bindings that it can't order.
  private mutating func rank(in layer: Digraph) -> [[BindingID]] {
    let bindings = wiring.bindings
    var knots: [[BindingID]] = []
    // For each node, the nearest eager bindings that it is or reaches.
    var nearest = Array(repeating: Set<Int>(), count: layer.successors.count)
    for (rank, component) in layer.components().enumerated() {
      let eager = component.filter { $0 < bindings.count && bindings[$0].isEager }.sorted()
      var reached: Set<Int> = []
      for target in component.flatMap({ layer.successors[$0] }) { reached.formUnion(nearest[target]) }
      for node in component { nearest[node] = eager.isEmpty ? reached : Set(eager) }
      for node in eager {
        prerequisites[node, default: []].formUnion(reached)
        ranks[node, default: []].append(rank)
      }
      if eager.count > 1 { knots.append(eager.map(BindingID.init)) }
    }
    return knots
  }

  /// Ever more of what a binding only might ask for while it is built. Each layer has the edges of those before it, and
  /// where a cycle leaves the order open in one, the one before it decides.
  private func layers(above needs: Digraph) -> [Digraph] {
    var layer = wiring.needs(includingDeferred: true)
    var layers = layer.successors == needs.successors ? [] : [layer]
    let holders = wiring.bindings.filter(\.reachesContainer)
    if holders.isEmpty { return layers }

    let members = Dictionary(grouping: wiring.bindings, by: \.container)
    // Opening a child builds its eager bindings, and its own others are what is most likely asked of it.
    for isEagerOnly in [true, false] {
      for holder in holders {
        guard let child = holder.recipe.child else { continue }
        let reached = members[child, default: []].filter { $0.isEager || !isEagerOnly }
        layer.successors[holder.id.index] += reached.map(\.id.index)
      }
      layers.append(layer)
    }

    // A further node for each container leads to all that it has.
    let hub = { (container: ContainerID) in wiring.bindings.count + container.index }
    for container in wiring.containers.all {
      let inherited = container.parent.map { [hub($0)] } ?? []
      layer.successors.append(members[container.id, default: []].map(\.id.index) + inherited)
    }
    for holder in holders { layer.successors[holder.id.index].append(hub(holder.recipe.child ?? holder.container)) }
    return layers + [layer]
  }
}
