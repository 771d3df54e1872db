/// Puts a mock or an input behind each accessor that gets one, and says of every binding how it is treated.
final class MockingRules {
  private let graph: DependencyGraph
  private let catalogue: MockCatalogue
  private let real: BindingList
  /// Why each binding that may be live isn't built.
  private var live: [BindingID: ReachCheck.Cause] = [:]
  /// The members of `mocks` so far.
  private var members: [String: [(type: TypeID, condition: Condition)]] = [:]

  init(graph: DependencyGraph, catalogue: MockCatalogue, real: BindingList) {
    self.graph = graph
    self.catalogue = catalogue
    self.real = real
  }

  func apply(_ replacements: [MockingGraphBuilder.Replacement]) {
    let inputs = graph.bindings.filter { binding in
      if case .inputProperty = binding.recipe { binding.definition.origin == .declared } else { false }
    }
    let given = Set(inputs.map { graph.types.canonical($0.type) })
    for binding in graph.bindings {
      binding.treatment = treatment(of: binding, givenTypes: given)
      if binding.treatment == nil { live[binding.id] = .live }
      if case .mock(_, let member) = binding.recipe {
        members[member, default: []].append((binding.type, binding.condition))
      }
    }
    for accessor in graph.accessors where (!accessor.isHidden || accessor.isWrapped) && accessor.reach != .noRule {
      let replacement = replacements.first {
        $0.container == accessor.container && $0.offer.name.text == accessor.name.text && $0.offer.type == accessor.type
      }
      if let replacement, !accessor.isWrapped {
        forward(accessor, to: graph.bindings[replacement.input])
      } else {
        mock(accessor)
      }
    }
    settlePresence()
    ReachCheck(graph: graph, catalogue: catalogue, real: real, live: live).run()

    // What isn't built can't be at fault, but a name that is taken twice is.
    let built = graph.bindings.filter { graph.solver.isPossible($0.links.presence) }
    let places = Set(built.flatMap { [$0.location] + $0.links.parameters.map(\.location) })
    graph.keepDiagnostics {
      $0.id == .duplicateBinding
        || places.contains($0.location) && ![.ambiguousBinding, .scopeViolation, .inaccessible].contains($0.id)
          && ($0.id != .missingBinding || !graph.isFault($0))
    }
  }

  /// Nil if it may be live.
  private func treatment(of binding: Binding, givenTypes: Set<TypeID>) -> Treatment? {
    if binding.definition.origin == .liveInput {
      // The test has passed the struct that the property is read from.
      let owner = binding.links.parameters.first.map { graph.types.canonical($0.type) }
      return owner.map(givenTypes.contains) == true ? .asWritten : nil
    }
    switch binding.recipe {
    case .mock: return .mock
    case .factory: return .built
    case .input, .inputProperty, .forwarded, .collection, .childFactory: return .asWritten
    case .container: return binding.container == .root ? .asWritten : nil
    case .initializer, .function, .property:
      if binding.profiles != nil { return .asWritten }
      if binding.definition.origin == .realCopy { return .built }
      if real.contains(binding.definition) { return .real }
      let isScanned = graph.types.symbol(of: graph.types.unwrapped(binding.type))?.module != nil
      return binding.lifetime == .transient && isScanned && !binding.definition.isWeak ? .built : nil
    }
  }

  private func forward(_ accessor: Accessor, to input: Binding) {
    var definition = input.definition
    (definition.recipe, definition.type, definition.container) = (.forwarded, accessor.type, accessor.container)
    definition.parameters = [Parameter(role: .receiver, name: "input", type: input.type, location: input.location)]
    definition.parameters[0].matches = [
      Match(condition: .always, source: .accessor(input.links.accessors[0], arguments: []), rule: .owner)
    ]
    let binding = add(definition, behind: accessor, as: .asWritten)
    accessor.variants = [.init(binding: binding.id, condition: accessor.condition)]
  }

  private func mock(_ accessor: Accessor) {
    let isKept = { (variant: Accessor.Variant) in
      [.asWritten, .real, .mock].contains(self.graph[variant.binding].treatment)
    }
    let others = accessor.variants.filter { !isKept($0) && graph.solver.isPossible($0.condition) }
    guard let first = others.first else { return }
    let substitute: Binding
    switch catalogue.verdict(for: accessor.type) {
    case .noProtocol: return
    case .mocked(let mock, let type, let conformance):
      let definition = Binding.Definition(
        mock: mock, type: type, member: member(for: accessor, of: type), conformance, in: accessor.container,
        graph: graph)
      substitute = add(definition, behind: accessor, as: .mock)
    case .impossible(let reason):
      var definition = graph[first.binding].definition
      (definition.parameters, definition.memberships, definition.decoration) = ([], [], nil)
      substitute = add(definition, behind: accessor, as: nil)
      live[substitute.id] = .unmockable(accessor.type, reason: reason)
    }
    // It comes first, and so gives the accessor its signature.
    accessor.variants =
      [.init(binding: substitute.id, condition: .anyOf(others.map(\.condition)))] + accessor.variants.filter(isKept)
  }

  /// Two children may each have an accessor of one name.
  private func member(for accessor: Accessor, of type: TypeID) -> String {
    var name = accessor.name.text
    while members[name, default: []].contains(where: {
      $0.type != type && graph.solver.isPossible($0.condition, and: accessor.condition)
    }) {
      name = Identifier.lowerCamelCased(graph[accessor.container].declaredName) + Identifier.capitalized(name)
    }
    members[name, default: []].append((type, accessor.condition))
    return name
  }

  private func add(_ definition: Binding.Definition, behind accessor: Accessor, as treatment: Treatment?) -> Binding {
    var definition = definition
    (definition.lifetime, definition.condition) = (accessor.lifetime, accessor.condition)
    definition.offers = [.init(type: accessor.type, name: accessor.name)]
    definition.givenSignature = graph.primary(of: accessor).links.runtimeParameters ?? []
    let binding = graph.add(definition)
    binding.treatment = treatment
    return binding
  }

  /// With one profile, and some accessors taken over, many bindings are left with nowhere to be.
  private func settlePresence() {
    let solver = graph.solver
    for binding in graph.bindings { (binding.links.presence, binding.links.accessors) = (.never, []) }
    for accessor in graph.accessors {
      let variants = accessor.variants.map {
        Accessor.Variant(binding: $0.binding, condition: solver.simplified(solver.inAnyProfile($0.condition)))
      }
      let used = variants.filter { solver.isPossible($0.condition) }
      // The first gives the accessor its signature, even where it is replaced.
      let hasOwnSignature =
        graph.primary(of: accessor).links.runtimeParameters?.isEmpty != true
        || used.first.map { graph[$0.binding].lifetime } != accessor.lifetime
      accessor.variants =
        hasOwnSignature ? variants.prefix(1) + used.filter { $0.binding != variants[0].binding } : used
      accessor.presence = accessor.condition
      for variant in accessor.variants {
        graph[variant.binding].links.accessors.append(accessor.id)
        graph[variant.binding].links.presence = graph[variant.binding].links.presence || variant.condition
      }
    }
    for binding in graph.bindings where !solver.isPossible(binding.links.presence) {
      graph.retire(binding, as: .replaced)
      live[binding.id] = nil
    }
  }
}

extension DependencyGraph {
  /// Whether it is why a parameter gets nothing.
  fileprivate func isFault(_ diagnostic: Diagnostic) -> Bool {
    bindings.contains { binding in
      (binding.links.parameters + binding.links.unmet).contains { $0.matches.contains { $0.fault == diagnostic } }
    }
  }
}
