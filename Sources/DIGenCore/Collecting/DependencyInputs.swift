/// Binds the properties of a dependency's root `@Container` struct, where the app binds that struct.
struct DependencyInputs {
  let graph: DependencyGraph
  let requests: [ContainerCollector.Request]

  /// Only those that some parameter would otherwise lack.
  func definitions(beside definitions: [Binding.Definition]) -> [Binding.Definition] {
    if requests.isEmpty { return [] }
    var (waiting, all) = (requests, definitions)
    var taken = Set(definitions.flatMap(\.offers).map(\.name.text)).union(["shutdown", "overriding", "mocks"])
    var position = 0
    while position < all.count {
      defer { position += 1 }
      let owner = all[position]
      guard
        let found = waiting.firstIndex(where: { request in
          owner.offers.contains { graph.types.symbol(of: $0.type) == graph.sources.symbol(of: request.scope) }
        })
      else { continue }
      for var property in properties(of: waiting.remove(at: found), in: graph[owner.container]) {
        property.condition = property.condition && owner.condition
        property.offers[0].reach = .lastResort
        property.offers[0].isHidden = !taken.insert(property.offers[0].name.text).inserted
        all.append(property)
      }
    }
    guard all.count > definitions.count else { return [] }
    let trial = graph.trial(of: all)
    let reached = Digraph(trial, includingDeferred: true).reachable(from: Array(definitions.indices))
    return all.indices.dropFirst(definitions.count).filter(reached.contains).map { all[$0] }
  }

  /// One that can't be read is simply not there, since nothing of this module's asked for it to be.
  private func properties(of request: ContainerCollector.Request, in container: ContainerModel) -> [Binding.Definition]
  {
    let gaps = graph.gaps
    defer { graph.gaps = gaps }
    let bindings = ContainerBindings(graph: graph, container: container, request: request, origin: .liveInput)
    return Array(graph.withholding(bindings.inputs).result.dropFirst())
  }
}
