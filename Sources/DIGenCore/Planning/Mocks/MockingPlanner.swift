/// Plans what a module with mocking containers gets besides them.
enum MockingPlanner {
  static func plan(_ graph: DependencyGraph, names: ModuleNames, imports: inout ImportPlanner) -> MockingPlan? {
    let roots = graph.mockingGraphs.map { $0[ContainerID.root] }
    guard let access = roots.map(\.access).max() else { return nil }
    let condition = graph.solver.simplified(.anyOf(roots.map(\.condition)))
    var plan = MockingPlan(
      condition: graph.solver.simplified(condition, given: names.condition),
      mocks: graph.mocks.map { MockPlanner.plan($0, access: access, graph: graph, names: names) },
      failsTests: graph.mockingGraphs.contains { $0.mockingProfile == .test }, frameworks: [])
    imports.add(module: "Foundation")
    guard plan.failsTests else { return plan }
    // An app can see a test framework without linking it, so `canImport` wouldn't do.
    let written = graph.sources.files.indices.filter { graph.sources.moduleOfFile[$0] == 0 }.flatMap {
      graph.sources.files[$0].imports
    }
    for framework in TestFramework.allCases {
      let imported = Condition.anyOf(written.filter { $0.module == framework.rawValue }.map(\.header.condition))
      guard graph.solver.isPossible(imported, and: condition) else { continue }
      imports.add(framework, where: imported && condition)
      plan.frameworks.append((framework, graph.solver.simplified(imported, given: condition)))
    }
    return plan
  }
}
