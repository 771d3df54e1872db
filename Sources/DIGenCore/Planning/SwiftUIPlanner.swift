/// Plans the SwiftUI code of one graph's containers.
struct SwiftUIPlanner {
  let layout: Layout

  private var graph: DependencyGraph { layout.graph }
  private var solver: ConditionSolver { graph.solver }

  /// A mocking container only gets a modifier, and only once some binding has `environment:`.
  func plans() -> [SwiftUIPlan] {
    let isMocking = graph.mockingProfile != nil
    if isMocking, graph.accessors.allSatisfy(\.environment.isEmpty) { return [] }
    return graph.containers.map { plan(for: $0, isMocking: isMocking) }
  }

  private func plan(for container: ContainerModel, isMocking: Bool) -> SwiftUIPlan {
    SwiftUIPlan(
      typeName: container.name, environmentName: modifierName(of: container, isMocking: isMocking),
      helperPrefix: helperPrefix(of: container), access: container.access,
      condition: solver.simplified(container.condition, given: layout.module.condition), isMocking: isMocking,
      hasDefault: container.parent == nil && container.input == nil && container.initEffects.isEmpty,
      overridingEffects: container.initEffects, supply: supply(of: container),
      obstacle: container.environmentObstacle)
  }

  private func modifierName(of container: ContainerModel, isMocking: Bool) -> String {
    let name = Identifier.lowerCamelCased(container.name)
    let usersOwn = graph.sources.externals["View"].map { graph.sources.outlines(named: name, of: $0) } ?? []
    let takesContainer = usersOwn.contains { $0.outline.function?.parameters.first?.type == .name(container.name) }
    return isMocking && takesContainer ? "generated" + container.name : Identifier.escaped(name)
  }

  private func helperPrefix(of container: ContainerModel) -> String {
    let declared = graph.sources.modules.first.map { Array($0.topLevel.keys) } ?? []
    var prefix = container.name
    while declared.contains(where: { $0.hasPrefix(prefix) }) { prefix += "Generated" }
    return prefix
  }

  /// A child gives its ancestors' bindings too. Its own come first, and so claim their keys first.
  private func supply(of container: ContainerModel) -> SupplyPlan? {
    let accessors = graph.lineage(of: container.id).flatMap { graph[$0].accessors }.map { graph[$0] }
    let items = accessors.flatMap { self.items(of: $0, in: container) }
    if items.isEmpty { return nil }
    let parts = stride(from: 0, to: items.count, by: ContainerPlanner.mostStatements).map { start in
      SupplyPlan.Part(
        name: layout.claim("supply"), items: Array(items[start...].prefix(ContainerPlanner.mostStatements)))
    }
    return SupplyPlan(methodName: layout.claim("supplying"), depth: depth(of: container.id), parts: parts)
  }

  private func depth(of container: ContainerID) -> Int { graph.lineage(of: container).count - 1 }

  private func items(of accessor: Accessor, in container: ContainerModel) -> [SupplyPlan.Item] {
    var items: [SupplyPlan.Item] = []
    for option in accessor.environment {
      guard let key = EnvironmentKey(option, giving: accessor.type, in: graph.types) else { continue }
      guard !items.contains(where: { $0.key == key }) else { continue }
      let agreeing = accessor.environment.filter { $0.supply == option.supply }
      let condition = accessor.condition && .anyOf(agreeing.map(\.condition))
      guard solver.isPossible(condition, and: container.condition) else { continue }
      items.append(
        SupplyPlan.Item(
          key: key, accessor: accessor.memberName, label: layout.label(of: accessor),
          depth: depth(of: accessor.container),
          isOptional: accessor.isOptional,
          condition: solver.simplified(condition, given: container.condition), availability: accessor.availability,
          location: layout.locations.location(of: option.place)))
    }
    return items
  }
}
