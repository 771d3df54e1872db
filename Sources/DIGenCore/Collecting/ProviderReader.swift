/// Reads `@Provides` on a function or a property.
struct ProviderReader {
  let graph: DependencyGraph

  func blueprint(_ annotation: Annotation, on function: FunctionDeclaration, named name: String, in scope: Scope)
    -> Blueprint
  {
    var (blueprint, owner) = start(annotation, name: name, header: function.header, scope: scope)
    blueprint.recipe = .function(name: name, owner: owner)
    if function.isGeneric, !function.generics.hasPack {
      blueprint.genericParameters += function.generics.parameters
      for name in function.generics.parameters { blueprint.substitutions[name] = graph.types.parameter(name) }
    }
    blueprint.adoptSignature(of: function)
    if needsAwaitOnActor(blueprint) {
      blueprint.callee.effects.insert(.async)
      blueprint.callee.isOnOtherActor = true
    }
    guard let result = function.result else {
      blueprint.refuse("'\(blueprint.title)' returns nothing, so it provides nothing", fix: "give it a return type")
      return blueprint
    }
    if !function.generics.hasPack { give(result, to: &blueprint) }
    return blueprint
  }

  func blueprint(_ annotation: Annotation, on property: PropertyDeclaration, in scope: Scope) -> Blueprint {
    var (blueprint, owner) = start(annotation, name: property.name, header: property.header, scope: scope)
    blueprint.recipe = .property(name: property.name, owner: owner)
    blueprint.callee.effects.formUnion(property.effects)
    // Within its module, an actor's constant is read without `await`.
    let isReadDirectly = property.isConstant && blueprint.receiver != nil && graph.sources.moduleOfFile[scope.file] == 0
    if isReadDirectly {
      blueprint.callee.effects.remove(.async)
    } else if needsAwaitOnActor(blueprint) {
      blueprint.callee.effects.insert(.async)
    }
    warnIfInTopLevelCode(property, annotation: annotation)
    if let type = graph.program.knownType(of: property, in: scope) {
      give(type, to: &blueprint)
    } else {
      blueprint.faults.append(property.unknownTypeFault(at: annotation.location))
    }
    return blueprint
  }

  /// Unlike other globals, one in `main.swift` isn't made on first use.
  private func warnIfInTopLevelCode(_ property: PropertyDeclaration, annotation: Annotation) {
    let path = annotation.location.path
    guard property.parent == nil, property.isStored, path == "main.swift" || path.hasSuffix("/main.swift") else {
      return
    }
    graph.report(
      .topLevelVariable,
      "'\(property.name)' is stored in main.swift, so the program crashes if the container reads it before its line has run",
      at: annotation.location, fix: "make it a function or a computed property, or move it to another file")
  }

  private func needsAwaitOnActor(_ blueprint: Blueprint) -> Bool {
    blueprint.receiver.flatMap(graph.types.symbol)?.kind == .declared(.actor) && !blueprint.isMarkedNonisolated
      && blueprint.globalActor == nil
  }

  private func give(_ type: TypeSyntax, to blueprint: inout Blueprint) {
    do {
      let id = try graph.resolver.resolve(type, in: blueprint.scope, substitutions: blueprint.substitutions)
      (blueprint.type, blueprint.isImplicitlyUnwrapped) = (id, type.isImplicitlyUnwrapped)
      blueprint.typeName =
        BindingNaming.derived(from: type) ?? graph.types.symbol(of: id).map { BindingNaming.derived(fromPath: $0.path) }
    } catch {
      blueprint.faults.append(error.diagnostic(at: blueprint.annotation.location))
      // Whoever asks for `any P` was meant to get this `some P`.
      if case .opaque(let inner) = type { blueprint.type = try? graph.resolver.resolve(inner, in: blueprint.scope) }
    }
  }

  private func start(_ annotation: Annotation, name: String, header: DeclarationHeader, scope: Scope) -> (
    Blueprint, Binding.Owner
  ) {
    let symbol = graph.sources.symbol(of: scope)
    let title = symbol.map { $0.qualifiedName + "." + name } ?? name
    var blueprint = Blueprint(annotation, header: header, title: title, scope: scope)
    blueprint.ownName = BindingNaming.provider(name)
    blueprint.adopt(header, subject: "'\(title)'", graph: graph)
    guard scope.type != nil else { return (blueprint, .global) }

    let isStatic = header.modifiers.contains(.static)
    guard let symbol, let context = graph.program.genericContext(of: scope),
      !(isStatic && symbol.kind == .declared(.protocol))
    else {
      blueprint.refuse(
        "'\(title)' is a member of a protocol, or of a generic type that isn't scanned, so DIGen can't tell which type to ask",
        fix: "move it to a type with no generic parameters, or make it a global function")
      return (blueprint, .global)
    }
    let type = context.type
    (blueprint.substitutions, blueprint.genericParameters) = (context.substitutions, context.openParameters)
    if isStatic { return (blueprint, .type(type)) }
    if header.modifiers.contains(.mutating) || (header.modifiers.contains(.lazy) && symbol.kind == .declared(.struct)) {
      blueprint.refuse(
        "'\(title)' changes its struct, and the container's copy is constant",
        fix:
          "remove '\(header.modifiers.contains(.lazy) ? "lazy" : "mutating")'; the container keeps a shared instance itself"
      )
    }
    blueprint.receiver = type
    return (blueprint, .instance)
  }
}
