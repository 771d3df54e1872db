/// A module's containers, bindings and accessors. The stages of `GraphBuilder` fill it in, errors or not.
final class DependencyGraph {
  /// A fault that only some `#if` configurations have, so that the output stops just those.
  struct ConditionalFault {
    var condition: Condition
    var diagnostic: Diagnostic
  }

  let program: Program
  let sources: SourceIndex
  let names: NameLookup
  let types: TypeTable
  let resolver: TypeResolver
  let solver: ConditionSolver

  /// The root first, and each parent before its children.
  var containers: [ContainerModel] = []
  private(set) var bindings: [Binding] = []
  private(set) var accessors: [Accessor] = []
  /// The bindings of each hard cycle that was reported, in the order in which they need each other.
  var cycles: [[BindingID]] = []
  var conditionalFaults: [ConditionalFault] = []
  /// Some parameter gets a generated closure.
  var hasClosures = false
  var gaps = Gaps()
  /// False where the module only declares mocking containers. Its bindings are then read, but not linked.
  var isGenerated = true
  /// A graph for each of the module's mocking containers, and the mocks that they need.
  var mockingGraphs: [DependencyGraph] = []
  var mocks: [Mock] = []
  /// The one profile of a mocking container's graph.
  var mockingProfile: Profile?
  /// What that container's `real:` lists.
  var real: BindingList?
  /// It only takes from other modules what its roots reach.
  var hasRoots = false
  /// Those of the classes that meet `@Factory` protocols.
  var factoryNames: Set<String> = []
  private var reported: Set<Diagnostic> = []
  private var reportedOnce: [DiagnosticID: Set<SourceLocation>] = [:]

  init(_ modules: [ScannedModule]) {
    program = Program(modules)
    sources = program.sources
    names = program.names
    types = program.types
    resolver = program.resolver
    solver = program.solver
  }

  /// An empty graph over the same sources.
  init(beside other: DependencyGraph, solver: ConditionSolver) {
    (sources, names, types, resolver) = (other.sources, other.names, other.types, other.resolver)
    program = other.program
    self.solver = solver
  }

  /// Those that get a container in the output.
  var generatedGraphs: [DependencyGraph] { (isGenerated ? [self] : []) + mockingGraphs }

  subscript(id: ContainerID) -> ContainerModel { containers[id.index] }
  subscript(id: BindingID) -> Binding { bindings[id.index] }
  subscript(id: AccessorID) -> Accessor { accessors[id.index] }

  /// In the order of their places.
  var diagnostics: [Diagnostic] {
    reported.sorted {
      ($0.location, $0.message, $0.notes.map(\.message).joined())
        < ($1.location, $1.message, $1.notes.map(\.message).joined())
    }
  }

  var hasErrors: Bool { reported.contains(where: \.isError) }

  func report(_ diagnostic: Diagnostic) { reported.insert(diagnostic) }

  func report(
    _ id: DiagnosticID, _ message: String, at location: SourceLocation, notes: [Diagnostic.Note] = [], fix: String
  ) {
    report(Diagnostic(id, message, at: location, notes: notes, fix: fix))
  }

  /// For a parameter's fault, which is found again for each `#if` branch that binds its type.
  func reportOnce(
    _ id: DiagnosticID, _ message: String, at location: SourceLocation, notes: [Diagnostic.Note], fix: String
  ) {
    guard reportedOnce[id, default: []].insert(location).inserted else { return }
    report(id, message, at: location, notes: notes, fix: fix)
  }

  /// Gives back what `body` reports, in place of recording it.
  func withholding<Result>(_ body: () -> Result) -> (result: Result, diagnostics: Set<Diagnostic>) {
    let earlier = reported
    reported = []
    defer { reported = earlier }
    return (body(), reported)
  }

  func keepDiagnostics(where isKept: (Diagnostic) -> Bool) { reported = reported.filter(isKept) }

  @discardableResult func add(_ definition: Binding.Definition) -> Binding {
    let binding = Binding(definition, id: BindingID(index: bindings.count))
    bindings.append(binding)
    self[binding.container].bindings.append(binding.id)
    if case .input = binding.recipe, definition.origin == .declared { self[binding.container].input = binding.id }
    return binding
  }

  /// Leaves a binding that is in use nowhere, and that imposes nothing on its accessors.
  func retire(_ binding: Binding, as treatment: Treatment) {
    var definition = binding.definition
    (definition.callee, definition.isEager, definition.cleanups, definition.parameters) = (nil, false, [], [])
    (definition.isolation, definition.mayMoveToMainActor, definition.starts) = (.nonisolated, false, [])
    definition.markedEffects = []
    let retired = Binding(definition, id: binding.id)
    (retired.treatment, retired.links.presence, retired.links.accessors) = (treatment, .never, binding.links.accessors)
    (retired.links.runtimeParameters, retired.links.unmet) = (
      binding.links.runtimeParameters ?? [], binding.links.parameters
    )
    bindings[binding.id.index] = retired
  }

  func addAccessor(for offer: Binding.Offer, of binding: Binding) -> Accessor {
    let accessor = Accessor(
      id: AccessorID(index: accessors.count), container: binding.container, name: offer.name, type: offer.type,
      lifetime: binding.lifetime)
    (accessor.reach, accessor.isHidden) = (offer.reach, offer.isHidden)
    accessors.append(accessor)
    self[binding.container].accessors.append(accessor.id)
    return accessor
  }

  /// The binding that gives an accessor its signature.
  func primary(of accessor: Accessor) -> Binding { self[accessor.variants[0].binding] }

  /// The container, then its ancestors up to the root.
  func lineage(of container: ContainerID) -> [ContainerID] {
    Array(sequence(first: container) { self[$0].parent })
  }

  func sees(_ target: ContainerID, from container: ContainerID) -> Bool {
    target == container || lineage(of: container).contains(target)
  }

  /// A type as messages write it.
  func describe(_ type: TypeID) -> String { TypeSpeller(table: types).text(type) }

  /// Calls `visit` for each binding that a parameter of `binding` can get, with the condition of that edge.
  func forEachDependency(of binding: Binding, _ visit: (Parameter, Match, Binding, Condition) -> Void) {
    for parameter in binding.links.parameters {
      for match in parameter.matches {
        guard let id = match.accessor else { continue }
        for variant in self[id].variants {
          let condition = match.condition && variant.condition
          if solver.isPossible(condition) { visit(parameter, match, self[variant.binding], condition) }
        }
      }
    }
  }
}
