/// Keeps of other modules' bindings only those that the container's roots, or its own module's bindings, reach.
struct RootSelection {
  let graph: DependencyGraph
  let request: ContainerCollector.Request

  func keep(_ definitions: [Binding.Definition]) -> [Binding.Definition] {
    let roots = BindingList(request.roots, option: "roots", in: request.scope, among: definitions, graph: graph)
    let starts = definitions.indices.filter { index in
      let definition = definitions[index]
      switch definition.recipe {
      case .input, .childFactory: return true
      case .inputProperty where definition.origin == .declared: return true
      default:
        return graph.sources.moduleOfFile[definition.file] == 0 && definition.askedAt == nil
          || roots.contains(definition)
      }
    }
    let trial = graph.trial(of: definitions)
    let reached = edges(in: trial).reachable(from: starts)
    let parameters = reached.flatMap { trial.bindings[$0].links.parameters }
    let (names, types) = (
      Set(parameters.flatMap(\.askedNames) + roots.titles), wantedTypes(of: parameters).union(roots.listedTypes)
    )
    for fault in graph.gaps.withheld
    where fault.types.contains(where: types.contains) || fault.names.contains(where: names.contains) {
      fault.diagnostics.forEach(graph.report)
    }
    graph.gaps.invisible.removeAll { invisible in
      !invisible.types.contains(where: types.contains) && !invisible.names.contains(where: names.contains)
    }
    return definitions.indices.filter(reached.contains).map { definitions[$0] }
  }

  /// A binding brings along what it needs, what replaces or decorates it, and whatever it would clash with.
  private func edges(in trial: DependencyGraph) -> Digraph {
    var digraph = Digraph(trial, includingDeferred: true)
    let byType = Dictionary(grouping: trial.accessors.filter { !$0.isHidden }) { trial.types.unwrapped($0.type) }
    for binding in trial.bindings {
      var related = binding.links.accessors.map { trial[$0] }
      related += related.flatMap { own in
        byType[trial.types.unwrapped(own.type), default: []].filter { $0.name.text == own.name.text }
      }
      for parameter in binding.links.parameters {
        related += parameter.matches.compactMap(\.accessor).map { trial[$0] }
        guard parameter.matches.contains(where: { $0.fault != nil }) else { continue }
        related += wantedTypes(of: [parameter]).flatMap { byType[$0] ?? [] }
      }
      digraph.successors[binding.id.index] += related.flatMap(\.variants).map(\.binding.index)
    }
    return digraph
  }

  private func wantedTypes(of parameters: [Parameter]) -> Set<TypeID> {
    let types = graph.types
    return Set(parameters.map { types.unwrapped(types.function(types.unwrapped($0.type))?.result ?? $0.type) })
  }
}
