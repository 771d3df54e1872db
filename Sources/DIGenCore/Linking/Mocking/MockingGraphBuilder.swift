/// Links a mocking container's graph, and then decides what it does with each binding.
struct MockingGraphBuilder {
  /// An input, and an accessor that it takes over.
  struct Replacement {
    var input: Int
    var container: ContainerID
    var offer: Binding.Offer
  }

  let request: ContainerCollector.Request
  let catalogue: MockCatalogue
  let graph: DependencyGraph
  private let containers: ContainerCollector
  private let profile: Profile

  init(_ request: ContainerCollector.Request, containers real: ContainerCollector, catalogue: MockCatalogue) {
    self.request = request
    self.catalogue = catalogue
    profile = request.mocks ?? .live
    graph = DependencyGraph(beside: real.graph, solver: ConditionSolver())
    (graph.solver.profiles, graph.mockingProfile) = (real.graph.solver.profiles, profile)
    containers = ContainerCollector(mirroring: real, as: request, in: graph)
  }

  func build() -> DependencyGraph {
    let all = BindingCollector(graph: graph).definitions(in: containers)
    let real = BindingList(request.real, option: "real", in: request.scope, among: all, graph: graph)
    if graph.hasErrors { return graph }
    graph.solver.profiles = [profile]
    graph.real = real
    // A decorator that nobody asked for is passed by, so that what it wraps can still be used.
    var definitions = all.filter { $0.profiles?.contains(profile) ?? ($0.decoration == nil || real.contains($0)) }
    let replacements = replacements(among: &definitions)
    definitions += realCopies(of: all)
    definitions += unboundMocks(in: graph.trial(of: definitions))
    graph.link(definitions)
    MockingRules(graph: graph, catalogue: catalogue, real: real).apply(replacements)
    return graph
  }

  /// An input takes the place of the binding that a parameter of its name and type would get.
  private func replacements(among definitions: inout [Binding.Definition]) -> [Replacement] {
    let types = graph.types
    let isOwnInput = { (definition: Binding.Definition) in
      guard case .inputProperty = definition.recipe else { return false }
      return definition.origin == .declared && definition.container == .root
    }
    var found: [Replacement] = []
    for input in definitions.indices where isOwnInput(definitions[input]) {
      let own = definitions[input].offers[0]
      let fitting = definitions.filter { !isOwnInput($0) && $0.decoration == nil }.flatMap { definition in
        definition.offers.filter { types.accepted(by: $0.type).contains(types.canonical(own.type)) }.map {
          Replacement(input: input, container: definition.container, offer: $0)
        }
      }
      let named = fitting.filter { $0.offer.name.text == own.name.text }
      let isOnlyOne = Set(fitting.map(\.offer.name.text)).count == 1 && !types.isPlainValue(own.type)
      let replaced = named.isEmpty && isOnlyOne ? fitting : named
      guard !replaced.isEmpty else { continue }
      found += replaced
      definitions[input].offers[0].reach = .noRule
      definitions[input].offers[0].isHidden = definitions.indices.contains { other in
        other != input && definitions[other].offers.contains { $0.name.text == own.name.text }
      }
    }
    return found
  }

  /// A transient binding of each `@Injectable` type, which only its `makeReal…` gives.
  private func realCopies(of definitions: [Binding.Definition]) -> [Binding.Definition] {
    let originals = definitions.filter { if case .initializer = $0.recipe { true } else { false } }
    let byType = Dictionary(grouping: originals, by: \.type)
    var taken: [String: [Condition]] = [:]
    for definition in definitions {
      for offer in definition.offers { taken[offer.name.text, default: []].append(definition.condition) }
    }
    return originals.compactMap { original in
      let isOneOfSeveral = byType[original.type, default: []].contains {
        $0.location != original.location && graph.solver.isPossible($0.condition, and: original.condition)
      }
      let given = original.offers.first?.name
      let own = isOneOfSeveral && given?.origin == .option ? given : nil
      let base = own ?? BindingNaming.derived(from: original.type, in: graph.types)
      let name = BindingNaming.given("real" + base.capitalized, origin: .option)
      guard taken[name.text, default: []].allSatisfy({ !graph.solver.isPossible($0, and: original.condition) }) else {
        return nil
      }
      taken[name.text, default: []].append(original.condition)
      var copy = original
      (copy.origin, copy.lifetime, copy.profiles, copy.isEager) = (.realCopy, .transient, nil, false)
      (copy.cleanups, copy.memberships, copy.isWeak, copy.decoration) = ([], [], false, nil)
      for index in copy.parameters.indices where copy.parameters[index].isWrapped {
        copy.parameters[index].choice = (.binding(name: original.offers[0].name.text), copy.parameters[index].location)
      }
      copy.offers = [.init(type: original.type, name: name, reach: .noRule)]
      return copy
    }
  }

  /// A mock for each protocol that a parameter needs and nothing binds.
  private func unboundMocks(in trial: DependencyGraph) -> [Binding.Definition] {
    let types = graph.types
    var taken = Dictionary(grouping: trial.accessors.filter { !$0.isHidden }, by: \.name.text).mapValues {
      $0.map { (type: types.unwrapped($0.type), condition: $0.container == .root ? $0.condition : .always) }
    }
    var found: [Binding.Definition] = []
    for binding in trial.bindings {
      for parameter in binding.links.parameters where parameter.matches.contains(where: \.isMissing) {
        let closure = types.function(types.unwrapped(parameter.type))
        let wanted = closure?.result ?? parameter.type
        guard case .mocked(let mock, let type, let conformance) = catalogue.verdict(for: wanted) else { continue }
        let offered = types.unwrapped(wanted)
        var names = [false, true].map { BindingNaming.derived(from: wanted, in: types, spelledOut: $0) }
        if mock.protocols.count == 1, !types.canonicalForm(offered).isSimpleName {
          names.insert(BindingNaming.derived(fromPath: mock.protocols[0].path), at: 0)
        }
        if case .binding(let name)? = parameter.choice?.value { names = [BindingNaming.given(name, origin: .option)] }
        guard let name = names.first(where: { taken[$0.text, default: []].allSatisfy { $0.type == offered } }) else {
          continue
        }
        let covered = Condition.anyOf(taken[name.text, default: []].map(\.condition))
        let condition = graph.solver.simplified(graph[ContainerID.root].condition && conformance.condition && !covered)
        guard graph.solver.isPossible(condition) else { continue }
        taken[name.text, default: []].append((offered, .always))
        var definition = Binding.Definition(
          mock: mock, type: type, member: name.text, conformance, in: .root, graph: graph)
        (definition.condition, definition.offers) = (condition, [.init(type: offered, name: name, reach: .ownType)])
        definition.givenSignature =
          closure?.parameters.map { .init(label: nil, name: "_", type: $0.type, specifiers: $0.specifiers) }
          ?? binding.requirement(for: parameter)?.arguments.map {
            .init(label: $0.label, name: $0.name, type: $0.type, specifiers: $0.specifiers)
          } ?? []
        if !definition.givenSignature.isEmpty { definition.lifetime = .transient }
        found.append(definition)
      }
    }
    return found
  }
}

extension Binding.Definition {
  /// It stands at its protocol's declaration.
  init(
    mock: Mock, type: TypeID, member: String, _ conformance: Conformance, in container: ContainerID,
    graph: DependencyGraph
  ) {
    let scope = mock.protocols.lazy.flatMap(\.declarations).first ?? Scope(file: 0)
    self.init(
      recipe: .mock(mock, member: member), type: type, title: graph.describe(type),
      location: graph.sources[scope]?.header.location ?? SourceLocation(path: "", line: 1, column: 1), file: scope.file,
      container: container, isolation: .nonisolated, availability: conformance.availability)
    mock.isUsed = true
  }
}

extension Match {
  var fault: Diagnostic? { if case .fault(let diagnostic) = source { diagnostic } else { nil } }

  fileprivate var isMissing: Bool { fault.map { $0.id == .missingBinding || $0.id == .inaccessible } ?? false }
}
