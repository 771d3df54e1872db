/// Scanned declarations in, a checked graph out.
enum GraphBuilder {
  static func build(_ modules: [ScannedModule]) -> DependencyGraph {
    let graph = DependencyGraph(modules)
    BindingCollector(graph: graph).collect()
    Linker(graph: graph).link()

    let needs = Digraph(graph, includingDeferred: false)
    CycleCheck(graph: graph, needs: needs).run()
    let propagation = Propagation(graph: graph)
    propagation.spreadEffects()
    propagation.spreadAvailability()
    EagerOrder(graph: graph, needs: needs).run()

    let isolation = IsolationCheck(graph: graph)
    isolation.settle()
    isolation.run()
    if graph.hasClosures { ClosureCheck(graph: graph).run() }
    OverloadCheck(graph: graph).run()
    VariantLimit(graph: graph).run()
    RuntimeSignatures(graph: graph).reportUnsettled()
    return graph
  }
}
