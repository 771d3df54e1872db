/// Defines a mock for each protocol or struct of closures that a parameter needs and nothing binds.
struct UnboundMocks {
  private let wiring: Wiring
  private let catalogue: MockCatalogue
  /// The accessors so far, by name: the type of each, and where the name is in use.
  private var taken: [String: [(type: TypeID, condition: Condition)]] = [:]

  private lazy var subtypes = SubtypeIndex(wiring)

  private var types: TypeTable { wiring.types }

  static func definitions(forUnmetNeedsOf wiring: Wiring, catalogue: MockCatalogue) -> [Definition] {
    var mocks = UnboundMocks(wiring, catalogue: catalogue)
    var found: [Definition] = []
    for binding in wiring.bindings {
      for parameter in binding.links.parameters where parameter.matches.contains(where: \.isMissing) {
        if let definition = mocks.definition(for: parameter, of: binding) { found.append(definition) }
      }
    }
    return found
  }

  private init(_ wiring: Wiring, catalogue: MockCatalogue) {
    self.wiring = wiring
    self.catalogue = catalogue
    for accessor in wiring.accessors where !accessor.isHidden {
      // The mock is in the root, so it would clash with a child's accessor under any condition.
      let condition = accessor.container == .root ? accessor.condition : .always
      taken[accessor.name.text, default: []].append((types.unwrapped(accessor.type), condition))
    }
  }

  private mutating func definition(for parameter: Parameter, of binding: WiredBinding) -> Definition? {
    let closure = types.function(types.unwrapped(parameter.type))
    let wanted = closure?.result ?? parameter.type
    var verdict = catalogue.verdict(for: wanted)
    if case .notMockable = verdict { verdict = catalogue.verdict(forStructOfClosures: wanted) }
    guard case .mocked(let mocked) = verdict else { return nil }
    let offered = types.unwrapped(wanted)
    let names = possibleNames(of: mocked.mock, as: wanted, for: parameter)
    guard let name = names.first(where: { taken[$0.text, default: []].allSatisfy { $0.type == offered } }) else {
      return nil
    }

    let covered = Condition.anyOf(taken[name.text, default: []].map(\.condition))
    let condition = wiring.solver.simplified(
      wiring.containers.root.condition && mocked.conformance.condition && !covered)
    guard wiring.solver.isPossible(condition) else { return nil }
    taken[name.text, default: []].append((offered, .always))

    var definition = Definition(mocked, member: name.text, in: .root, program: wiring.program)
    definition.condition = condition
    definition.offers = [Offer(type: offered, name: name, reach: .ownType)]
    let real = signature(ofComposition: wanted, from: binding.container)
    definition.givenSignature = signature(for: parameter, of: binding, inPlaceOf: real)
    if !definition.givenSignature.isEmpty { definition.lifetime = .transient }
    return definition
  }

  /// The best first.
  private func possibleNames(of mock: Mock, as type: TypeID, for parameter: Parameter) -> [BindingName] {
    if let chosen = parameter.chosenName { return [BindingNaming.given(chosen, origin: .option)] }
    var names = [false, true].map { BindingNaming.derived(from: type, in: types, spelledOut: $0) }
    if mock.protocols.count == 1, !types.canonicalForm(types.unwrapped(type)).isSimpleName {
      names.insert(BindingNaming.derived(fromPath: mock.protocols[0].path), at: 0)
    }
    // Another type may have each of those, as `Login.Delegate` has the name of `LoginDelegate`.
    let path = mock.protocols.first?.path ?? [parameter.name]
    return names + (2...9).map { BindingNaming.derived(fromPath: path + [String($0)]) }
  }

  /// What the binding takes that the module's own container composes. Empty for any other type.
  private mutating func signature(ofComposition type: TypeID, from container: ContainerID) -> [RuntimeParameter] {
    guard types.members(of: types.unwrapped(type)).count > 1 else { return [] }
    let part = subtypes.candidates(for: type, from: container, in: wiring).joints.first?.parts.first
    return part.flatMap { wiring.signature(of: wiring[$0]) } ?? []
  }

  /// The mock's accessor takes whatever its caller passes, and ignores it. Others pass it on by the names in `real`.
  private func signature(for parameter: Parameter, of binding: WiredBinding, inPlaceOf real: [RuntimeParameter])
    -> [RuntimeParameter]
  {
    if let closure = types.function(types.unwrapped(parameter.type)) {
      let names = real.count == closure.parameters.count ? real.map(\.name) : closure.parameters.map { _ in "_" }
      return zip(names, closure.parameters).map {
        RuntimeParameter(label: nil, name: $0, type: $1.type, specifiers: $1.specifiers)
      }
    }
    if let arguments = binding.requirement(for: parameter)?.arguments {
      return arguments.map {
        RuntimeParameter(label: $0.label, name: $0.name, type: $0.type, specifiers: $0.specifiers)
      }
    }
    // A binding whose signature is still open has a name in `runtime:` that is only there to be passed down.
    return binding.links.runtimeParameters == nil ? real : []
  }
}

extension Definition {
  /// A mock's binding, which stands at its protocol's declaration, or at its first closure's.
  init(_ mocked: MockCatalogue.Mocked, member: String, in container: ContainerID, program: Program) {
    let scope = mocked.mock.protocols.lazy.flatMap(\.declarations).first ?? Scope(file: 0)
    let location = program.sources[scope]?.header.location ?? SourceLocation(path: "", line: 1, column: 1)
    let closure = mocked.mock.value == nil ? nil : mocked.conformance.requirements.first
    self.init(
      recipe: .mock(mocked.mock, member: member), type: mocked.mock.value?.type ?? mocked.type,
      title: program.describe(mocked.type), location: closure?.location ?? location, file: closure?.file ?? scope.file,
      container: container, isolation: .fixed(.nonisolated),
      availability: mocked.conformance.availability)
  }
}

extension Match {
  fileprivate var isMissing: Bool { fault?.id == .missingBinding || fault?.id == .inaccessible }
}
