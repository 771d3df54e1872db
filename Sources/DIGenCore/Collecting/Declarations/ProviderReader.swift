/// Reads `@Provides` on a function or a property.
struct ProviderReader {
  let program: Program

  func blueprint(_ annotation: Annotation, on function: FunctionDeclaration, named name: String, in scope: Scope)
    -> Blueprint
  {
    var (blueprint, owner) = start(annotation, name: name, header: function.header, scope: scope)
    blueprint.recipe = .function(name: name, owner: owner)
    if function.isGeneric, !function.generics.hasPack {
      blueprint.genericParameters += function.generics.parameters
      for name in function.generics.parameters { blueprint.substitutions[name] = program.types.parameter(name) }
    }
    blueprint.adoptSignature(of: function)
    warnIfFrozen(function.freshValue, in: &blueprint)
    if needsAwaitOnActor(blueprint) {
      blueprint.callee.effects.insert(.async)
      blueprint.callee.executor = .otherActor
    }
    guard let result = function.result else {
      blueprint.refuse(.noResult)
      return blueprint
    }
    if !function.generics.hasPack { give(result, to: &blueprint) }
    return blueprint
  }

  func blueprint(_ annotation: Annotation, on property: PropertyDeclaration, in scope: Scope) -> Blueprint {
    var (blueprint, owner) = start(annotation, name: property.name, header: property.header, scope: scope)
    blueprint.recipe = .property(name: property.name, owner: owner)
    blueprint.callee.effects.formUnion(property.effects)
    warnIfFrozen(property.freshValue, in: &blueprint)
    // Within its module, an actor's constant is read without `await`.
    let isReadDirectly =
      property.isConstant && blueprint.receiver != nil && program.sources.moduleOfFile[scope.file] == 0
    if isReadDirectly {
      blueprint.callee.effects.remove(.async)
    } else if needsAwaitOnActor(blueprint) {
      blueprint.callee.effects.insert(.async)
    }
    if isInTopLevelCode(property) {
      blueprint.warnings.append(.topLevelVariable(property.name, at: annotation.location))
    }
    if let type = program.knownType(of: property, in: scope) {
      give(type, to: &blueprint)
    } else {
      blueprint.faults.append(property.unknownTypeFault(at: annotation.location))
    }
    return blueprint
  }

  /// A binding is shared unless it says otherwise, so the first date would be the only one.
  private func warnIfFrozen(_ freshValue: String?, in blueprint: inout Blueprint) {
    let choices: [BindingLabel] = [.lifetime, .runtime, .eager, .decorates, .environment]
    guard let freshValue, choices.allSatisfy({ blueprint.annotation.option($0) == nil }) else { return }
    let isReplacement = blueprint.annotation.option(BindingLabel.profile) != nil
    blueprint.warnings.append(
      .frozenValue(freshValue, of: blueprint.title, isReplacement: isReplacement, at: blueprint.annotation.location))
  }

  /// Unlike other globals, one in `main.swift` isn't made on first use.
  private func isInTopLevelCode(_ property: PropertyDeclaration) -> Bool {
    let path = property.header.location.path
    return property.parent == nil && property.isStored && (path == "main.swift" || path.hasSuffix("/main.swift"))
  }

  private func needsAwaitOnActor(_ blueprint: Blueprint) -> Bool {
    blueprint.receiver.flatMap(program.types.symbol)?.kind == .declared(.actor) && !blueprint.isMarkedNonisolated
      && blueprint.globalActor == nil
  }

  private func give(_ type: TypeSyntax, to blueprint: inout Blueprint) {
    do {
      let id = try program.resolver.resolve(type, in: blueprint.scope, substitutions: blueprint.substitutions)
      blueprint.type = id
      blueprint.isImplicitlyUnwrapped = type.isImplicitlyUnwrapped
      blueprint.typeName =
        BindingNaming.derived(from: type)
        ?? program.types.symbol(of: id).map { BindingNaming.derived(fromPath: $0.path) }
    } catch {
      blueprint.faults.append(error.diagnostic(at: blueprint.annotation.location))
      // Whoever asks for `any P` was meant to get this `some P`.
      if case .opaque(let inner) = type { blueprint.type = try? program.resolver.resolve(inner, in: blueprint.scope) }
    }
  }

  private func start(_ annotation: Annotation, name: String, header: DeclarationHeader, scope: Scope) -> (
    Blueprint, Recipe.Owner
  ) {
    let symbol = program.sources.symbol(of: scope)
    let title = symbol.map { $0.qualifiedName + "." + name } ?? name
    var blueprint = Blueprint(annotation, header: header, title: title, scope: scope)
    blueprint.ownName = BindingNaming.provider(name)
    blueprint.adopt(header, subject: "'\(title)'", program: program)
    guard scope.type != nil else { return (blueprint, .global) }

    let isStatic = header.modifiers.contains(.static)
    guard let symbol, let context = program.genericContext(of: scope),
      !(isStatic && symbol.kind == .declared(.protocol))
    else {
      blueprint.refuse(.unknownOwner)
      return (blueprint, .global)
    }
    let type = context.type
    blueprint.substitutions = context.substitutions
    blueprint.genericParameters = context.openParameters
    if isStatic { return (blueprint, .type(type)) }
    let isLazy = header.modifiers.contains(.lazy) && symbol.kind == .declared(.struct)
    if isLazy || header.modifiers.contains(.mutating) { blueprint.refuse(.changesStruct(isLazy: isLazy)) }
    blueprint.receiver = type
    return (blueprint, .instance)
  }
}
