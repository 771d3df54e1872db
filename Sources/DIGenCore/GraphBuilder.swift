/// Scanned declarations in, a checked graph out. Each stage takes a value and returns a new one, with its faults.
package enum GraphBuilder {
  package static func build(_ modules: [ScannedModule]) -> DependencyGraph {
    let program = Program(modules)
    let definitions = Collector.collect(program)
    let templates = definitions.templates.all
    let live = checkLiveContainer(of: definitions)
    var diagnostics = live.diagnostics(after: definitions.faults)
    if !diagnostics.contains(where: \.isError) {
      diagnostics += ViewReadCheck.warnings(in: live.wiring, of: definitions)
    }

    // Skip the mocking containers when the root has errors, since each of them would report the same ones.
    guard !definitions.mocking.isEmpty, !diagnostics.contains(where: \.isError) else {
      return DependencyGraph(live, diagnostics: diagnostics, templates: templates, isGenerated: definitions.wantsRoot)
    }
    let catalogue = MockCatalogue(program: program)
    let mockingGraphs = definitions.mocking.map { request in
      let policy = MockingPolicy(request, of: definitions, catalogue: catalogue)
      let findings = MockingSelection.check(policy, beside: live.wiring)
      return DependencyGraph(findings, diagnostics: findings.diagnostics(after: []), templates: templates)
    }
    diagnostics += mockingGraphs.flatMap(\.diagnostics)
    let mocks = catalogue.mocks(including: mockingGraphs.flatMap(\.bindings).compactMap(\.recipe.mock))
    let reached = SampleCollector.collect(for: mocks, of: definitions, catalogue: catalogue)
    return DependencyGraph(
      live, diagnostics: diagnostics + reached.faults, templates: templates, isGenerated: definitions.wantsRoot,
      mockingGraphs: mockingGraphs,
      mocks: reached.mocks, samples: reached.samples)
  }

  private static func checkLiveContainer(of definitions: Definitions) -> Findings {
    let wiring = Linker.link(definitions, by: LivePolicy(definitions: definitions))
    if definitions.roots.isEmpty { return Checker.check(wiring) }
    return Checker.check(RootSelection.select(from: wiring, of: definitions))
  }
}
