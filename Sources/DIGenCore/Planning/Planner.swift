/// A graph with no errors in, every decision about the output out.
enum Planner {
  static func plan(_ graph: DependencyGraph, options: OutputOptions) -> ModulePlan {
    var imports = ImportPlanner(graph: graph)
    let names = ModuleNames(graph, imports: imports)
    let locations = Locations(graph: graph, options: options)
    let graphs = graph.generatedGraphs
    var plan = ModulePlan(condition: names.condition, names: names.helpers, types: names.types)
    plan.profiles = graph.isGenerated ? graph.solver.profiles : []
    plan.access = graphs.flatMap(\.containers).map(\.access).max() ?? .internal
    plan.partCount = options.partCount
    plan.faults = graphs[0].conditionalFaults.flatMap { fault in
      let (stop, location) = (Statement.fault(fault.diagnostic), fault.diagnostic.location)
      let binding = graphs[0].bindings.first { $0.location.path == location.path }
      return Statement.only(
        if: graph.solver.simplified(fault.condition),
        [binding.map { locations.locate(stop, for: $0, at: location) } ?? stop])
    }

    var pieces: Set<SupportPiece> = []
    var hasGeneratedClosures = false
    for graph in graphs {
      let layout = Layout(graph: graph, module: names, locations: locations)
      let firstContainer = plan.containers.count
      for container in graph.containers {
        let planner = ContainerPlanner(container, layout: layout, imports: imports)
        plan.containers.append(planner.finishedPlan())
        plan.providerCalls += planner.providerCalls
        plan.factories += planner.factories
        pieces.formUnion(planner.pieces)
      }
      for index in plan.containers.indices[firstContainer...] {
        plan.containers[index].keepsProfile = layout.isProfileRead
      }
      if names.importsSwiftUI { plan.swiftUI += SwiftUIPlanner(layout: layout).plans() }
      plan.boxes += layout.boxes
      if layout.holdsContainer.contains(true) { hasGeneratedClosures = true }
    }
    let supportPlanner = SupportPlanner(graphs: graphs, containers: plan.containers)
    plan.support = supportPlanner.plan(around: pieces, hasGeneratedClosures: hasGeneratedClosures)
    if plan.swiftUI.contains(where: { $0.supply != nil }) { plan.support.options.insert(.environment) }
    plan.mocking = MockingPlanner(graph, names: names)?.plan(imports: &imports, support: &plan.support)
    let crossesTypes = graph.containers.count > 1 || !plan.providerCalls.isEmpty || !plan.factories.isEmpty
    plan.outcomeName = names.types.claim(plan.outcomeName)
    plan.helperAccess = locations.partCount > 0 ? .internal : crossesTypes ? .fileprivate : .private
    plan.aliases = names.types.aliases.map { symbol, alias in
      var alias = alias
      alias.access = names.exposure.access(
        of: [graph.types.nominal(symbol)] + (alias.owner.map { [$0] } ?? []), within: plan.access)
      alias.condition = graph.solver.simplified(alias.condition)
      return alias
    }
    if plan.support.options.contains(.lock) { imports.add(module: "Foundation") }
    let bareNames = plan.swiftUI.isEmpty ? [] : names.types.bareUnscannedNames.union(graphs.flatMap(namesInExpressions))
    for container in plan.swiftUI {
      for module in container.isMocking ? ["SwiftUI"] : ["SwiftUI", "Combine"] {
        names.exposure.require(plan.access, of: module)
      }
      imports.add(container, beside: bareNames)
    }
    plan.imports = imports.plans(exposing: names.exposure.importAccess)
    return plan
  }

  /// Those in `using:` that no scanned file declares.
  static func namesInExpressions(of graph: DependencyGraph) -> [String] {
    graph.bindings.flatMap(\.links.parameters).compactMap(\.writtenValue).flatMap(\.unscopedNames)
  }
}
