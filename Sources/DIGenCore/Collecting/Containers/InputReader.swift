/// Reads what a container's annotation names: its struct of inputs, and the types in its options.
struct InputReader {
  let program: Program
  private(set) var faults: [Diagnostic] = []
  private(set) var omissions: [Omission] = []
  private(set) var invisibles: [InvisibleBinding] = []

  init(program: Program) { self.program = program }

  /// A property that can't be read is simply not there, since nothing of this module's asked for it to be.
  static func dependencyInput(of request: ContainerRequest, in program: Program) -> Definitions.DependencyInput? {
    guard let owner = program.sources.symbol(of: request.scope) else { return nil }
    var reader = InputReader(program: program)
    let properties = reader.inputs(of: request, in: .root).dropFirst()
    return Definitions.DependencyInput(owner: owner, properties: Array(properties))
  }

  mutating func complete(_ container: inout ContainerSpec, from request: ContainerRequest) {
    container.inputs = inputs(of: request, in: container.id)
    for written in request.offered {
      guard let type = resolve(written.value, in: request.scope, at: written.location) else { continue }
      let name = BindingNaming.derived(from: written.value) ?? BindingNaming.derived(fromPath: [container.declaredName])
      container.offers.append(Offer(type: type, name: name))
    }
  }

  mutating func listedItems(_ items: [Written<TypeSyntax>], in scope: Scope) -> [Definitions.ListedItem] {
    items.compactMap { item in
      guard let type = resolve(item.value, in: scope, at: item.location) else { return nil }
      return Definitions.ListedItem(
        name: item.value.associatedName, type: program.types.unwrapped(type),
        place: SourcePlace(location: item.location, file: scope.file))
    }
  }

  /// The struct, and then its properties.
  private mutating func inputs(of request: ContainerRequest, in container: ContainerID) -> [Definition] {
    let scope = request.scope
    guard program.sources[scope]?.kind == .struct, let symbol = program.sources.symbol(of: scope) else { return [] }
    var input = Definition(
      recipe: .input, type: program.types.nominal(symbol), title: symbol.qualifiedName, location: request.location,
      file: scope.file, container: container)
    input.offers = [Offer(type: input.type, name: BindingNaming.derived(fromPath: symbol.path))]
    let properties = program.sources.files[scope.file].properties.filter { $0.parent == scope.type && isInput($0) }
    return [input] + properties.compactMap { definition(for: $0, of: input, in: scope) }
  }

  /// A property with its own `@Provides` is bound by that, with its options.
  private func isInput(_ property: PropertyDeclaration) -> Bool {
    let header = property.header
    guard property.isStored, header.annotations.isEmpty else { return false }
    return header.modifiers.isDisjoint(with: [.static, .lazy]) && header.access ?? .internal >= .internal
  }

  private mutating func definition(for property: PropertyDeclaration, of input: Definition, in scope: Scope)
    -> Definition?
  {
    let header = property.header
    guard let written = program.knownType(of: property, in: scope) else {
      faults.append(property.unknownTypeFault(at: header.location))
      omissions.append(Omission(file: scope.file, names: [property.name]))
      return nil
    }
    guard let type = resolve(written, in: scope, at: header.location) else { return nil }
    let title = input.title + "." + property.name
    let module = program.sources.module(ofFile: scope.file)
    guard header.access ?? .internal >= module.visibleAccess else {
      invisibles.append(
        InvisibleBinding(
          title: title, names: [property.name], types: [program.types.unwrapped(type)], location: header.location,
          obstacle: .notPublic("'\(title)'", module: module.name ?? "")))
      return nil
    }
    var definition = Definition(
      recipe: .inputProperty(name: property.name), type: type, title: title, location: header.location,
      file: scope.file, container: input.container, condition: header.condition)
    definition.availability = Availability(header.attributes)
    definition.isImplicitlyUnwrapped = written.isImplicitlyUnwrapped
    definition.offers = [Offer(type: type, name: BindingNaming.given(property.name, origin: .declaration))]
    definition.parameters = [
      Parameter(role: .receiver, name: input.offers[0].name.text, type: input.type, location: header.location)
    ]
    return definition
  }

  private mutating func resolve(_ type: TypeSyntax, in scope: Scope, at location: SourceLocation) -> TypeID? {
    do {
      return try program.resolver.resolve(type, in: scope)
    } catch {
      faults.append(error.diagnostic(at: location))
      return nil
    }
  }
}
