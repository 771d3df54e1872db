/// Spreads what a binding imposes to whatever needs it: effects and availability.
struct Propagation {
  let graph: DependencyGraph

  func spreadEffects() {
    let bindings = graph.bindings
    for binding in bindings { binding.traits.effects = binding.ownEffects }
    let sources = bindings.indices.filter { !bindings[$0].traits.effects.isEmpty }
    if sources.isEmpty { return }
    users(includingDeferred: false).spread(from: sources) { node, user in
      let added = bindings[node].exposedEffects.subtracting(bindings[user].traits.effects)
      bindings[user].traits.effects.formUnion(added)
      return !added.isEmpty
    }
    for binding in bindings where binding.isEager {
      graph[binding.container].initEffects.formUnion(binding.traits.effects)
    }
    for binding in bindings {
      if case .childFactory(let child) = binding.recipe { binding.traits.effects = graph[child].initEffects }
    }
    for accessor in graph.accessors {
      for variant in accessor.variants { accessor.effects.formUnion(graph[variant.binding].exposedEffects) }
    }
  }

  func spreadAvailability() {
    let bindings = graph.bindings
    for binding in bindings where graph.sources.hasLimitedTypes {
      for symbol in ([binding.type] + binding.offers.map(\.type)).flatMap(graph.types.symbols) {
        binding.traits.availability.narrow(
          to: Availability(symbol.declarations.flatMap(graph.sources.enclosingAttributes)))
      }
    }
    let sources = bindings.indices.filter { !bindings[$0].traits.availability.isEmpty }
    if sources.isEmpty { return }
    users(includingDeferred: true).spread(from: sources) {
      bindings[$1].traits.availability.narrow(to: bindings[$0].traits.availability)
    }
    for accessor in graph.accessors {
      for variant in accessor.variants { accessor.availability.narrow(to: graph[variant.binding].traits.availability) }
    }
  }

  /// From each binding to those that call an accessor that it stands behind, in whichever profile: one accessor has
  /// one signature for them all.
  func users(includingDeferred: Bool) -> Digraph {
    var users = Array(repeating: [Int](), count: graph.bindings.count)
    for binding in graph.bindings {
      for match in binding.links.parameters.flatMap(\.matches) where includingDeferred || !match.isDeferred {
        for variant in match.accessor.map({ graph[$0].variants }) ?? [] {
          users[variant.binding.index].append(binding.id.index)
        }
      }
    }
    return Digraph(successors: users)
  }
}
