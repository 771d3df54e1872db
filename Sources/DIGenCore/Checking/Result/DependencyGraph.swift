/// A module's checked containers, bindings and accessors, errors or not.
///
/// Every stored property here and in its nodes is a constant, so nothing after Checking can change the graph.
package final class DependencyGraph {
  /// A fault that only some `#if` configurations have, so that the output stops just those.
  struct ConditionalFault {
    let condition: Condition
    let diagnostic: Diagnostic
  }

  package let program: Program
  package let solver: ConditionSolver
  /// The root first, and each parent before its children.
  package let containers: [ContainerModel]
  package let bindings: [Binding]
  package let accessors: [Accessor]
  /// The bindings of each cycle that was reported, in the order in which they need each other.
  package let cycles: [[BindingID]]
  /// In the order of their places.
  package let diagnostics: [Diagnostic]
  let conditionalFaults: [ConditionalFault]

  /// False where the module only declares mocking containers. This graph is then empty.
  package let isGenerated: Bool
  /// A graph for each of the module's mocking containers, and the mocks that they need.
  package let mockingGraphs: [DependencyGraph]
  package let mocks: [Mock]
  let samples: Samples
  /// The templates that no binding has been made from.
  package let idleTemplates: [IdleTemplate]

  private let wiring: Wiring

  init(
    _ findings: Findings, diagnostics: [Diagnostic], templates: [Definition], isGenerated: Bool = true,
    mockingGraphs: [DependencyGraph] = [],
    mocks: [Mock] = [], samples: Samples = Samples()
  ) {
    wiring = findings.wiring
    program = wiring.program
    solver = wiring.solver
    containers = ContainerModel.all(in: findings)
    bindings = wiring.bindings.map { Binding($0, findings: findings) }
    accessors = wiring.accessors.map { Accessor($0, findings: findings) }
    cycles = findings.cycles
    conditionalFaults = findings.faults.compactMap { fault in
      fault.onlyWhere.map { ConditionalFault(condition: $0, diagnostic: fault.diagnostic) }
    }
    self.diagnostics = diagnostics.inReportOrder
    self.isGenerated = isGenerated
    self.mockingGraphs = mockingGraphs
    self.mocks = mocks
    self.samples = samples
    idleTemplates = IdleTemplate.all(among: templates, in: wiring)
  }

  package var sources: SourceIndex { program.sources }
  package var names: NameLookup { program.names }
  package var types: TypeTable { program.types }
  package var resolver: TypeResolver { program.resolver }

  package var hasErrors: Bool { diagnostics.contains(where: \.isError) }

  /// The one profile of a mocking container's graph.
  package var mockingProfile: Profile? { wiring.mockingProfile }

  /// The graphs that get a container in the output.
  package var generatedGraphs: [DependencyGraph] { isGenerated ? [self] + mockingGraphs : mockingGraphs }

  /// The names of the classes that meet `@Factory` protocols.
  var factoryNames: [String] {
    bindings.compactMap { binding in
      if case .factory = binding.recipe { types.symbol(of: binding.type)?.name } else { nil }
    }
  }

  package subscript(id: ContainerID) -> ContainerModel { containers[id.index] }
  package subscript(id: BindingID) -> Binding { bindings[id.index] }
  package subscript(id: AccessorID) -> Accessor { accessors[id.index] }

  /// The binding that gives an accessor its signature.
  package func primary(of accessor: Accessor) -> Binding { self[accessor.variants[0].binding] }

  /// What a caller passes to it.
  func signature(of accessor: Accessor) -> [RuntimeParameter] { primary(of: accessor).links.runtimeParameters ?? [] }

  /// The container, then its ancestors up to the root.
  func lineage(of container: ContainerID) -> [ContainerID] { wiring.containers.lineage(of: container) }

  /// Where a binding's parameters must be met.
  package func context(of binding: Binding) -> Condition { wiring.context(of: wiring[binding.id]) }

  /// The views' properties that read what these accessors give, by its type or by a key path that `environment:` names.
  package func viewReads(of accessors: [Accessor]) -> [ViewRead] {
    var keys = Set(accessors.map { EnvironmentKey.type(types.unwrapped($0.type)) })
    for accessor in accessors {
      keys.formUnion(accessor.environment.compactMap { EnvironmentKey($0, giving: accessor.type, in: types) })
    }
    return program.viewReads.filter { read in keys.contains(where: read.key.isWithin) }
  }

  /// A type as messages write it.
  package func describe(_ type: TypeID) -> String { program.describe(type) }

  /// Calls `visit` for each binding that a parameter of `binding` can get, with the condition of that edge.
  package func forEachDependency(of binding: Binding, _ visit: (Parameter, Match, Binding, Condition) -> Void) {
    wiring.forEachDependency(of: wiring[binding.id]) { visit($0, $1, self[$2], $3) }
  }

  /// Each binding, by its index, with an edge to each binding that it needs.
  func needs(includingDeferred: Bool) -> Digraph { wiring.needs(includingDeferred: includingDeferred) }
}
