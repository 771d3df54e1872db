/// What Linking gives: a tree of containers, their bindings and accessors, and the faults that it found.
struct Wiring {
  let program: Program
  let solver: ConditionSolver
  let containers: ContainerTree
  var bindings: [WiredBinding] = []
  var accessors: [WiredAccessor] = []
  var faults: [Fault] = []
  /// The bindings that are missing because of a fault, which is reported.
  var omissions: [Omission] = []
  var invisibles: [InvisibleBinding] = []
  /// The one profile of a mocking container.
  var mockingProfile: Profile?
  /// For each mocking container whose view modifier can't supply all that it should.
  var environmentObstacles: [ContainerID: Unavailability] = [:]

  var types: TypeTable { program.types }

  /// A wiring in which nothing is connected yet. Its bindings are the definitions, in their order.
  init(_ definitions: [Definition], in containers: ContainerTree, program: Program, solver: ConditionSolver) {
    self.program = program
    self.solver = solver
    self.containers = containers
    bindings.reserveCapacity(definitions.count)
    for position in definitions.indices {
      let id = add(definitions[position])
      for warning in definitions[position].warnings { faults.append(Fault(warning, of: [id])) }
    }
  }

  subscript(id: BindingID) -> WiredBinding {
    get { bindings[id.index] }
    _modify { yield &bindings[id.index] }
  }

  subscript(id: AccessorID) -> WiredAccessor {
    get { accessors[id.index] }
    _modify { yield &accessors[id.index] }
  }

  /// The binding that gives an accessor its signature.
  func primary(of accessor: WiredAccessor) -> WiredBinding { bindings[accessor.variants[0].binding.index] }

  /// The accessor's own parameters; nil if a fault leaves them unknown.
  func signature(of accessor: WiredAccessor) -> [RuntimeParameter]? { primary(of: accessor).links.runtimeParameters }

  /// Where a binding's parameters must be met. One that every profile replaces is checked all the same.
  func context(of binding: WiredBinding) -> Condition {
    solver.isPossible(binding.links.presence) ? binding.links.presence : binding.condition
  }

  /// A type as messages write it.
  func describe(_ type: TypeID) -> String { program.describe(type) }

  /// Calls `visit` for each binding that a parameter of `binding` can get, with the condition of that edge.
  func forEachDependency(of binding: WiredBinding, _ visit: (Parameter, Match, BindingID, Condition) -> Void) {
    for parameter in binding.links.parameters {
      for match in parameter.matches {
        guard let id = match.accessor else { continue }
        for variant in accessors[id.index].variants {
          let condition = match.condition && variant.condition
          if solver.isPossible(condition) { visit(parameter, match, variant.binding, condition) }
        }
      }
    }
  }

  /// From each binding to those that call an accessor that it stands behind, in whichever profile: one accessor has
  /// one signature for them all. A closure in `using:` doesn't count, since it has its own isolation and availability.
  func users(includingDeferred: Bool) -> Digraph {
    var users = Array(repeating: [Int](), count: bindings.count)
    for binding in bindings {
      let parameters = binding.links.parameters.filter { !$0.isClosureMention }
      for match in parameters.flatMap(\.matches) where includingDeferred || !match.isDeferred {
        guard let accessor = match.accessor else { continue }
        for variant in self[accessor].variants { users[variant.binding.index].append(binding.id.index) }
      }
    }
    return Digraph(successors: users)
  }

  /// Each binding, by its index, with an edge to each binding that it needs.
  func needs(includingDeferred: Bool) -> Digraph {
    let successors = bindings.map { binding in
      var targets: [Int] = []
      for position in binding.links.parameters.indices {
        for match in binding.links.parameters[position].matches where includingDeferred || !match.isDeferred {
          guard let id = match.accessor else { continue }
          for variant in accessors[id.index].variants where solver.isPossible(match.condition && variant.condition) {
            targets.append(variant.binding.index)
          }
        }
      }
      return targets
    }
    return Digraph(successors: successors)
  }
}

// For the steps that build a wiring.
extension Wiring {
  mutating func add(_ definition: consuming Definition) -> BindingID {
    let id = BindingID(index: bindings.count)
    let links = Links(parameters: definition.parameters, runtimeParameters: definition.givenSignature)
    bindings.append(WiredBinding(id: id, shared: SharedDefinition(definition), links: links))
    return id
  }

  /// Adds an accessor that nothing stands behind yet.
  mutating func addAccessor(for offer: Offer, of binding: WiredBinding) -> AccessorID {
    let id = AccessorID(index: accessors.count)
    accessors.append(
      WiredAccessor(
        id: id, container: binding.container, name: offer.name, type: offer.type, form: binding.form,
        role: offer.role, reach: offer.reach))
    return id
  }

  /// Adds an accessor that only this binding stands behind, where `presence` holds.
  mutating func addSoleAccessor(for offer: Offer, of binding: WiredBinding, presence: Condition) -> AccessorID {
    let id = addAccessor(for: offer, of: binding)
    self[id].variants = [Variant(binding: binding.id, condition: presence)]
    self[id].condition = binding.condition
    self[id].presence = presence
    return id
  }

  /// The accessor for the binding's own type, which users don't see. It is added on first use.
  mutating func hiddenAccessor(for id: BindingID) -> AccessorID {
    let binding = self[id]
    if let known = binding.links.accessors.first(where: { self[$0].role == .hidden }) { return known }
    let offer = Offer(type: binding.type, name: binding.offers[0].name, role: .hidden)
    let accessor = addSoleAccessor(for: offer, of: binding, presence: binding.links.presence)
    self[id].links.accessors.append(accessor)
    return accessor
  }
}
