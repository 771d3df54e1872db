/// A graph with no errors in, every decision about the output out.
enum Planner {
  static func plan(_ graph: DependencyGraph, options: OutputOptions) -> ModulePlan {
    let layout = Layout(graph: graph, locations: Locations(graph: graph, options: options))
    var imports = ImportPlanner(graph: graph)
    var plan = ModulePlan(condition: graph[ContainerID.root].condition, names: layout.names, types: layout.types)
    plan.profiles = graph.solver.profiles
    plan.access = graph.containers.map(\.access).max() ?? .internal
    plan.partCount = options.partCount
    plan.faults = graph.conditionalFaults.flatMap { fault in
      let (stop, location) = (Statement.fault(fault.diagnostic), fault.diagnostic.location)
      let binding = graph.bindings.first { $0.location.path == location.path }
      return Statement.only(
        if: graph.solver.simplified(fault.condition),
        [binding.map { layout.locations.locate(stop, for: $0, at: location) } ?? stop])
    }

    var pieces: Set<SupportPiece> = [.slots]
    for container in graph.containers {
      let planner = ContainerPlanner(container, layout: layout, imports: imports)
      plan.containers.append(planner.finishedPlan())
      plan.providerCalls += planner.providerCalls
      pieces.formUnion(planner.pieces)
    }
    plan.pieces = completing(pieces, for: graph)
    plan.boxes = layout.boxes
    let crossesTypes = graph.containers.count > 1 || !plan.providerCalls.isEmpty
    plan.helperAccess = layout.locations.partCount > 0 ? .internal : crossesTypes ? .fileprivate : .private
    plan.aliases = layout.types.aliases.map { symbol, alias in
      var alias = alias
      alias.access = layout.exposure.access(
        of: [graph.types.nominal(symbol)] + (alias.owner.map { [$0] } ?? []), within: plan.access)
      alias.condition = graph.solver.simplified(alias.condition)
      return alias
    }
    if layout.usesSwiftUI {
      plan.swiftUI = swiftUIPlans(for: plan.containers, graph: graph)
      for module in ["SwiftUI", "Combine"] { layout.exposure.require(plan.access, of: module) }
      imports.addSwiftUI()
    }
    if plan.pieces.contains(.threadSafeStorage) { imports.add(module: "Foundation") }
    plan.imports = imports.plans(exposing: layout.exposure.importAccess)
    return plan
  }

  /// Adds the storage that they stand on, which has a lock only if something is built off the main actor.
  private static func completing(_ used: Set<SupportPiece>, for graph: DependencyGraph) -> [SupportPiece] {
    var pieces = used
    if graph.containers.contains(where: { $0.isolation == .nonisolated })
      || graph.bindings.contains(where: { $0.isStored && $0.traits.isolation == .nonisolated })
    {
      pieces.insert(.threadSafeStorage)
    } else {
      pieces.insert(.mainActorStorage)
      if !used.isDisjoint(with: [.asyncBuilds, .cleanups, .handover]) { pieces.insert(.mainActorAccess) }
    }
    return SupportPiece.allCases.filter(pieces.contains)
  }

  private static func swiftUIPlans(for containers: [ContainerPlan], graph: DependencyGraph) -> [(
    condition: Condition, plans: [SwiftUIPlan]
  )] {
    var groups: [(condition: Condition, plans: [SwiftUIPlan])] = []
    let declared = graph.sources.modules.first.map { Array($0.topLevel.keys) } ?? []
    for container in containers {
      var prefix = container.name
      while declared.contains(where: { $0.hasPrefix(prefix) }) { prefix += "Generated" }
      let plan = SwiftUIPlan(
        typeName: container.name, environmentName: Identifier.escaped(Identifier.lowerCamelCased(container.name)),
        helperPrefix: prefix, access: container.access,
        hasDefault: container.parent == nil && container.input == nil && container.initEffects.isEmpty,
        overridingEffects: container.initEffects)
      if let known = groups.firstIndex(where: { $0.condition == container.condition }) {
        groups[known].plans.append(plan)
      } else {
        groups.append((container.condition, [plan]))
      }
    }
    return groups
  }
}
