/// Scanned declarations in, a checked graph out.
enum GraphBuilder {
  static func build(_ modules: [ScannedModule]) -> DependencyGraph {
    let graph = DependencyGraph(modules)
    let collector = BindingCollector(graph: graph)
    collector.reportScanning()
    let containers = ContainerCollector(graph: graph)
    graph.isGenerated = containers.wantsRoot
    let root = containers.requests[.root]
    graph.hasRoots = root?.roots.isEmpty == false
    var definitions = collector.definitions(in: containers)
    if graph.isGenerated {
      if let root, graph.hasRoots { definitions = RootSelection(graph: graph, request: root).keep(definitions) }
      graph.link(definitions)
      check(graph)
    }
    // Each would only repeat the errors.
    guard !containers.mockingRequests.isEmpty, !graph.hasErrors else { return graph }

    let catalogue = MockCatalogue(graph: graph)
    for request in containers.mockingRequests {
      let mocking = MockingGraphBuilder(request, containers: containers, catalogue: catalogue).build()
      if !mocking.hasErrors { check(mocking) }
      mocking.diagnostics.filter(\.isError).forEach(graph.report)
      graph.mockingGraphs.append(mocking)
    }
    graph.mocks = catalogue.usedMocks()
    return graph
  }

  private static func check(_ graph: DependencyGraph) {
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
  }
}
