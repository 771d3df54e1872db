/// Defines the bindings that a container brings with it: its input, the input's properties, its factory and itself.
struct ContainerBindings {
  let graph: DependencyGraph
  let container: ContainerModel
  let request: ContainerCollector.Request
  var origin = Binding.Origin.declared

  func definitions() -> [Binding.Definition] {
    var definitions = inputs()
    let input = definitions.first
    let ownType = graph.types.nominal(graph.sources.external(named: container.name))
    if !request.offered.isEmpty {
      var binding = make(.container, type: ownType, title: container.name)
      for written in request.offered {
        guard let type = graph.resolve(written.value, in: request.scope, at: written.location) else { continue }
        binding.offers.append(
          .init(
            type: type,
            name: BindingNaming.derived(from: written.value)
              ?? BindingNaming.derived(fromPath: [container.declaredName])))
      }
      definitions.append(binding)
    }
    if let parent = container.parent {
      var factory = make(.childFactory(container.id), type: ownType, title: container.name)
      factory.container = parent
      factory.lifetime = .transient
      factory.offers = [.init(type: ownType, name: BindingNaming.derived(fromPath: [container.declaredName]))]
      factory.givenSignature =
        input.map {
          [RuntimeParameter(label: nil, name: $0.offers[0].name.text, type: $0.type, specifiers: [])]
        } ?? []
      definitions.append(factory)
    }
    return definitions
  }

  private func make(_ recipe: Binding.Recipe, type: TypeID, title: String, at location: SourceLocation? = nil)
    -> Binding.Definition
  {
    Binding.Definition(
      recipe: recipe, type: type, title: title, location: location ?? request.location, file: request.scope.file,
      container: container.id, condition: container.condition, isolation: container.isolation, origin: origin)
  }

  /// The struct, and then its properties.
  func inputs() -> [Binding.Definition] {
    guard graph.sources[request.scope]?.kind == .struct, let symbol = graph.sources.symbol(of: request.scope) else {
      return []
    }
    var definition = make(.input, type: graph.types.nominal(symbol), title: symbol.qualifiedName)
    definition.offers = [.init(type: definition.type, name: BindingNaming.derived(fromPath: symbol.path))]
    if origin == .declared { container.inputType = definition.type }
    let properties = graph.sources.files[request.scope.file].properties.filter { $0.parent == request.scope.type }
    return [definition] + properties.compactMap { self.definition(for: $0, of: definition) }
  }

  private func definition(for property: PropertyDeclaration, of input: Binding.Definition) -> Binding.Definition? {
    let header = property.header
    let access = header.access ?? .internal
    // One with its own `@Provides` is bound by that, with its options.
    guard property.isStored, header.annotations.isEmpty, header.modifiers.isDisjoint(with: [.static, .lazy]),
      access >= .internal
    else { return nil }
    guard let written = graph.program.knownType(of: property, in: request.scope) else {
      graph.gaps.names.insert(property.name)
      graph.report(property.unknownTypeFault(at: header.location))
      return nil
    }
    guard let type = graph.resolve(written, in: request.scope, at: header.location) else { return nil }
    let title = input.title + "." + property.name
    let module = graph.sources.module(ofFile: request.scope.file)
    guard access >= module.visibleAccess else {
      let obstacle = Gaps.Obstacle(
        cause: "'\(title)' isn't public in module '\(module.name ?? "")'", advice: "make '\(title)' public")
      graph.gaps.invisible.append(
        .init(
          title: title, names: [property.name], types: [graph.types.unwrapped(type)], location: header.location,
          obstacle: obstacle))
      return nil
    }
    var binding = make(.inputProperty(name: property.name), type: type, title: title, at: header.location)
    binding.condition = container.condition && header.condition
    (binding.availability, binding.isImplicitlyUnwrapped) = (
      Availability(header.attributes), written.isImplicitlyUnwrapped
    )
    binding.offers = [.init(type: type, name: BindingNaming.given(property.name, origin: .declaration))]
    binding.parameters = [
      Parameter(role: .receiver, name: input.offers[0].name.text, type: input.type, location: header.location)
    ]
    return binding
  }
}
