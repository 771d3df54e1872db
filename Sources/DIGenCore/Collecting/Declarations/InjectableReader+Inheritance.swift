extension InjectableReader {
  /// For a class with no initializer of its own: that of the nearest superclass that has one.
  func inheriting(_ base: Blueprint, from superclass: Symbol) -> Blueprint {
    var blueprint = base
    var ancestor: Symbol? = superclass
    var seen: Set<Symbol> = []
    while let current = ancestor, current.kind == .declared(.class), let scope = current.declarations.first,
      seen.insert(current).inserted
    {
      let declared = program.sources.outlines(named: "init", in: scope).compactMap(\.outline.function)
        .filter { !$0.header.modifiers.contains(.convenience) }
      if !declared.isEmpty { return inheriting(declared, of: current, at: scope, into: base) }
      ancestor = program.possibleSuperclass(writtenIn: scope)
    }
    blueprint.adopt(nil, subject: "the implicit initializer of '\(base.title)'", program: program)
    if let ancestor { blueprint.refuse(.unseenInitializer(from: ancestor)) }
    return blueprint
  }

  private func inheriting(_ declared: [FunctionDeclaration], of owner: Symbol, at scope: Scope, into base: Blueprint)
    -> Blueprint
  {
    var blueprint = base
    var usable = candidates(among: declared, in: scope).filter {
      program.solver.isPossible($0.header.condition, and: base.condition)
    }
    if usable.count > 1, let annotated = annotatedInitializers[owner], annotated.count == 1 {
      usable = [annotated[0].declaration]
    }
    let isInherited = { (initializer: FunctionDeclaration) in
      program.sources.moduleOfFile[scope.file] == program.sources.moduleOfFile[base.scope.file]
        || program.sources.access(written: initializer.header.access, in: scope)
          >= program.sources.module(ofFile: scope.file).visibleAccess
    }
    guard usable.count == 1, var initializer = usable.first, isInherited(initializer),
      program.solver.holds(initializer.header.condition, given: base.condition)
    else {
      blueprint.adoptSurroundings(program: program)
      blueprint.refuse(.severalInheritedInitializers(from: owner))
      return blueprint
    }
    // The subclass's annotation is where the user can change what each parameter gets.
    initializer.header.location = base.annotation.location
    for index in initializer.parameters.indices {
      initializer.parameters[index].location = base.annotation.location
      initializer.parameters[index].location.column += index
    }
    blueprint.callee.scope = scope
    if let own = base.type, let inherited = try? program.resolver.inherited(owner, by: own) {
      blueprint.inheritedSubstitutions = program.resolver.genericArguments(of: inherited)
    }
    return finish(blueprint, with: initializer)
  }
}
