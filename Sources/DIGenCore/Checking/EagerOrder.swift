/// Puts each container's eager bindings in an order in which they can be built.
struct EagerOrder {
  let graph: DependencyGraph
  /// The edges that aren't deferred.
  let needs: Digraph

  func run() {
    let bindings = graph.bindings
    guard bindings.contains(where: \.isEager) else { return }
    let layers = layers()
    var prerequisites = Array(repeating: Set<Int>(), count: bindings.count)
    var ranks = Array(repeating: [Int](), count: bindings.count)
    for (depth, layer) in layers.enumerated().reversed() {
      var nearest = Array(repeating: Set<Int>(), count: layer.successors.count)
      for (rank, component) in layer.components().enumerated() {
        let eager = component.filter { $0 < bindings.count && bindings[$0].isEager }.sorted()
        var found: Set<Int> = []
        for target in component.flatMap({ layer.successors[$0] }) { found.formUnion(nearest[target]) }
        for node in component { nearest[node] = eager.isEmpty ? found : Set(eager) }
        for node in eager {
          prerequisites[node].formUnion(found)
          ranks[node].append(rank)
        }
        if depth == 0, eager.count > 1, graph.cycles.isEmpty,
          eager.contains(where: { !bindings[$0].traits.effects.isEmpty })
        {
          reportUnordered(eager.map { bindings[$0] })
        }
      }
    }
    let eager = bindings.filter { $0.isEager && graph.solver.isPossible($0.links.presence) }
    for binding in eager.sorted(by: { ranks[$0.id.index].lexicographicallyPrecedes(ranks[$1.id.index]) }) {
      let own = prerequisites[binding.id.index].sorted().map { bindings[$0] }.filter {
        $0.container == binding.container
      }
      graph[binding.container].eagerSteps.append(.init(binding: binding.id, prerequisites: own.map(\.id)))
      checkAvailability(of: binding)
    }
  }

  /// What a binding needs, and then ever more of what it only might ask for while it is built. Each layer has the edges
  /// of those before it, and where a cycle leaves the order open in one, the one before it decides.
  private func layers() -> [Digraph] {
    var layers = [needs]
    var layer = graph.hasClosures ? Digraph(graph, includingDeferred: true) : needs
    if graph.hasClosures { layers.append(layer) }
    let holders = graph.bindings.filter(\.exposesContainer)
    if holders.isEmpty { return layers }
    let reached = { (holder: Binding) in
      if case .childFactory(let child) = holder.recipe { child } else { holder.container }
    }
    // Opening a child builds its eager bindings, and its own others are what is most likely asked of it.
    for isIncluded in [{ graph[$0].isEager }, { _ in true }] as [(BindingID) -> Bool] {
      for holder in holders where reached(holder) != holder.container {
        layer.successors[holder.id.index] += graph[reached(holder)].bindings.filter(isIncluded).map(\.index)
      }
      layers.append(layer)
    }
    // A further node for each container leads to all that it has.
    let hub = { (container: ContainerID) in graph.bindings.count + container.index }
    layer.successors += graph.containers.map { $0.bindings.map(\.index) + ($0.parent.map { [hub($0)] } ?? []) }
    for holder in holders { layer.successors[holder.id.index].append(hub(reached(holder))) }
    return layers + [layer]
  }

  private func reportUnordered(_ eager: [Binding]) {
    graph.report(
      .cycle,
      "the eager bindings \(eager.map { "'\($0.title)'" }.joined(separator: ", ")) need each other in different profiles or configurations, so 'init' has no one order for them",
      at: eager[0].location, notes: eager.dropFirst().map { .init("'\($0.title)' is bound here", at: $0.location) },
      fix: "remove 'eager:' from all but one of them")
  }

  private func checkAvailability(of binding: Binding) {
    guard let restriction = binding.traits.availability.restrictions.first else { return }
    graph.report(
      .invalidOption,
      "'\(binding.title)' is '@available(\(restriction))', so the container's 'init' can't always build it",
      at: binding.location, fix: "remove 'eager:', or put the binding in an '#if'")
  }
}
