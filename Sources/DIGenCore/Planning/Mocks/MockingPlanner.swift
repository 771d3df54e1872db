/// Plans what a module with mocking containers gets besides them.
struct MockingPlanner {
  private let graph: DependencyGraph
  private let names: ModuleNames
  /// Where some mocking container exists.
  private let condition: Condition
  private let access: AccessLevel

  /// Nil for a module that has no mocking container.
  init?(_ graph: DependencyGraph, names: ModuleNames) {
    let roots = graph.mockingGraphs.map { $0[ContainerID.root] }
    guard let access = roots.map(\.access).max() else { return nil }
    self.graph = graph
    self.names = names
    self.access = access
    condition = graph.solver.simplified(.anyOf(roots.map(\.condition)))
  }

  func plan(imports: inout ImportPlanner, support: inout SupportPlan) -> MockingPlan {
    var plan = MockingPlan(
      condition: graph.solver.simplified(condition, given: names.condition),
      mocks: graph.mocks.map { MockPlanner.plan($0, access: access, graph: graph, names: names) },
      failsTests: graph.mockingGraphs.contains { $0.mockingProfile == .test })
    plan.makers = graph.samples.makers.map { samplePlan(for: $0, where: .always) }
    plan.listedSamples = graph.samples.listed.map(samplePlan)
    imports.add(module: "Foundation")
    addPieces(to: &plan, support: &support)
    addObservers(to: &plan, imports: &imports, support: &support)
    if plan.failsTests { addFrameworks(to: &plan, imports: &imports) }
    return plan
  }

  private func samplePlan(for maker: SampleMaker, where listed: Condition) -> SamplePlan {
    let target = maker.target
    let written = maker.writtenTypes(in: graph.types)
    for type in written { names.types.use(type, where: target.condition, availability: target.availability) }
    return SamplePlan(
      maker: maker, condition: graph.solver.simplified(target.condition && listed, given: condition),
      isUnsafe: written.contains(where: graph.types.isUnsafe))
  }

  private func samplePlan(for listed: Samples.Listed) -> SamplePlan {
    var plan = samplePlan(for: listed.maker, where: listed.condition)
    let maker = listed.maker
    let exposed =
      [graph.types.nominal(maker.target.symbol)] + maker.target.constraints.map(\.other) + maker.arguments.map(\.type)
    plan.listing = (names.exposure.access(of: exposed, within: access), listed.location)
    return plan
  }

  private func addPieces(to plan: inout MockingPlan, support: inout SupportPlan) {
    let members = plan.mocks.flatMap(\.members)
    let records = members.flatMap { [$0.call?.record, $0.setter?.record] }.compactMap { $0 }
    var pieces: [SupportPiece] = []
    if records.contains(where: { !$0.objects.isEmpty }) { pieces.append(.freedArguments) }
    if plan.mocks.contains(where: \.hasHeldFields) { pieces.append(.isolatedFields) }
    let samples = members.compactMap(\.sample) + plan.listedSamples.flatMap(\.maker.arguments).map(\.sample)
    let extendsTypes =
      !plan.makers.isEmpty || plan.listedSamples.contains { $0.maker.target.call == .byReference }
      || plan.mocks.contains { $0.value?.initializer != nil }
    if extendsTypes || samples.contains(where: { $0.contains(.anyView) }) { pieces.append(.isolatedCalls) }
    if members.contains(where: \.hasOpenResult) { pieces.append(.openResults) }
    if members.contains(where: \.keepsSample) {
      pieces.append(.sampleIdentities)
      support.options.insert(.keptSamples)
    }
    let isUnsafe = members.contains(where: \.isUnsafe) || (plan.makers + plan.listedSamples).contains(where: \.isUnsafe)
    if isUnsafe, !support.pieces.contains(.unsafeValues) { pieces.append(.unsafeValues) }
    plan.pieces += pieces.map { ($0, .always) }
  }

  private func addObservers(to plan: inout MockingPlan, imports: inout ImportPlanner, support: inout SupportPlan) {
    let observable = plan.mocks.filter(\.isObservable).map(\.conformance.condition)
    let publishing = plan.mocks.filter(\.publishesChanges).map(\.conformance.condition)
    if observable.isEmpty, publishing.isEmpty { return }
    support.options.insert(.observedMocks)
    plan.pieces.append((.mockObservers, .always))
    if !observable.isEmpty {
      imports.addObservation(where: .anyOf(observable) && condition)
      plan.pieces.append((.observation, graph.solver.simplified(.anyOf(observable), given: condition)))
    }
    if !publishing.isEmpty {
      imports.addChangePublisher(where: .anyOf(publishing) && condition)
      plan.pieces.append((.changePublisher, graph.solver.simplified(.anyOf(publishing), given: condition)))
    }
  }

  private func addFrameworks(to plan: inout MockingPlan, imports: inout ImportPlanner) {
    // An app can see a test framework without linking it, so `canImport` wouldn't do.
    let written = graph.sources.files.indices.filter { graph.sources.moduleOfFile[$0] == 0 }.flatMap {
      graph.sources.files[$0].imports
    }
    for framework in TestFramework.allCases {
      let imported = Condition.anyOf(written.filter { $0.module == framework.rawValue }.map(\.header.condition))
      guard graph.solver.isPossible(imported, and: condition) else { continue }
      imports.add(framework, where: imported && condition)
      let whereImported = graph.solver.simplified(imported, given: condition)
      plan.frameworks.append((framework, whereImported))
      plan.pieces.append((framework == .testing ? .swiftTestingReports : .xcTestReports, whereImported))
    }
  }
}
