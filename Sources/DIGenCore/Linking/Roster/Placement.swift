/// Gives a definition what it owes to its container: the `#if` around that, and its default isolation.
struct Placement {
  let containers: ContainerTree
  let program: Program
  /// The names of the classes that meet `@Factory` protocols.
  private var factoryNames: Set<String> = []

  init(containers: ContainerTree, program: Program) {
    self.containers = containers
    self.program = program
  }

  /// Nil if the binding and its container never exist together.
  mutating func place(_ definition: Definition) -> Definition? {
    var placed = settled(definition)
    guard program.solver.isPossible(placed.condition) else { return nil }
    if case .factory = placed.recipe { placed.type = factoryClass(for: definition) }
    return placed
  }

  /// The bindings that a container brings with it: its inputs, itself, and the method that makes it.
  func bindings(of container: ContainerSpec) -> [Definition] {
    var bindings = inputsAndItself(of: container, as: container)
    guard let parent = container.parent, var factory = ownDefinition(.childFactory(container.id), of: container) else {
      return bindings
    }
    factory = settled(factory)
    factory.container = parent
    factory.lifetime = .transient
    factory.offers = [Offer(type: factory.type, name: BindingNaming.derived(fromPath: [container.declaredName]))]
    if let input = container.inputs.first {
      factory.givenSignature = [
        RuntimeParameter(label: nil, name: input.offers[0].name.text, type: input.type, specifiers: [])
      ]
    }
    bindings.append(factory)
    return bindings
  }

  /// What the root container that a mocking one stands in for would have brought with it.
  func liveInputs(of root: ContainerSpec) -> [Definition] {
    inputsAndItself(of: root, as: containers.root).map { definition in
      var definition = definition
      definition.origin = .liveInput
      return definition
    }
  }

  private func inputsAndItself(of declared: ContainerSpec, as generated: ContainerSpec) -> [Definition] {
    var bindings = declared.inputs
    var container = generated
    container.place = declared.place
    if !declared.offers.isEmpty, var itself = ownDefinition(.container, of: container) {
      itself.offers = declared.offers
      bindings.append(itself)
    }
    return bindings.map(settled)
  }

  private func ownDefinition(_ recipe: Recipe, of container: ContainerSpec) -> Definition? {
    guard let place = container.place else { return nil }
    let type = program.types.nominal(program.sources.external(named: container.name))
    return Definition(
      recipe: recipe, type: type, title: container.name, location: place.location, file: place.file,
      container: container.id)
  }

  private func settled(_ definition: Definition) -> Definition {
    let container = containers[definition.container]
    var placed = definition
    placed.condition = container.condition && definition.condition
    switch definition.isolation {
    case .containersDefault: placed.isolation = .fixed(container.isolation)
    case .mainActorIfNeeded where container.isolation == .mainActor: placed.isolation = .fixed(.mainActor)
    default: break
    }
    // A decorator's isolation may still change, when it is known what it wraps.
    if placed.decoration == nil { placed.awaitStartsOnMainActor() }
    return placed
  }

  private mutating func factoryClass(for factory: Definition) -> TypeID {
    let sources = program.sources
    let path = factory.callee.flatMap { sources.symbol(of: $0.scope) }?.path ?? []
    var name = containers.root.name + path.map(Identifier.capitalized).joined()
    while isDeclared(name) || !factoryNames.insert(name).inserted { name += "Factory" }
    let symbol = Symbol(name: name, parent: nil)
    symbol.kind = .container
    symbol.access = .internal
    return program.types.nominal(symbol)
  }

  private func isDeclared(_ name: String) -> Bool {
    program.sources.externals[name] != nil || program.sources.modules.contains { $0.topLevel[name] != nil }
  }
}

extension Definition {
  /// A nonisolated binding can only reach a `start:` method on the main actor with `await`.
  mutating func awaitStartsOnMainActor() {
    guard isolation.initial == .nonisolated else { return }
    for index in starts.indices where starts[index].isMainActor { starts[index].effects.insert(.async) }
  }
}
