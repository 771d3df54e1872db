extension InjectableReader {
  /// For a class with no initializer of its own: that of the nearest superclass that has one.
  func inheriting(_ base: Blueprint, from superclass: Symbol) -> Blueprint {
    var (blueprint, ancestor) = (base, Optional(superclass))
    var seen: Set<Symbol> = []
    while let current = ancestor, current.kind == .declared(.class), let scope = current.declarations.first,
      seen.insert(current).inserted
    {
      let declared = graph.sources.outlines(named: "init", in: scope).compactMap(\.outline.function)
        .filter { !$0.header.modifiers.contains(.convenience) }
      if !declared.isEmpty { return inheriting(declared, of: current, at: scope, into: base) }
      ancestor = graph.program.possibleSuperclass(writtenIn: scope)
    }
    blueprint.adopt(nil, subject: "the implicit initializer of '\(base.title)'", graph: graph)
    if let ancestor { blueprint.refuseUnseenInitializer(of: ancestor) }
    return blueprint
  }

  private func inheriting(_ declared: [FunctionDeclaration], of owner: Symbol, at scope: Scope, into base: Blueprint)
    -> Blueprint
  {
    var blueprint = base
    var usable = candidates(among: declared, in: scope).filter {
      graph.solver.isPossible($0.header.condition, and: base.condition)
    }
    if usable.count > 1, let annotated = annotatedInitializers[owner], annotated.count == 1 {
      usable = [annotated[0].declaration]
    }
    let isInherited = { (initializer: FunctionDeclaration) in
      graph.sources.moduleOfFile[scope.file] == graph.sources.moduleOfFile[base.scope.file]
        || graph.sources.access(written: initializer.header.access, in: scope)
          >= graph.sources.module(ofFile: scope.file).visibleAccess
    }
    guard usable.count == 1, var initializer = usable.first, isInherited(initializer),
      graph.solver.holds(initializer.header.condition, given: base.condition)
    else {
      blueprint.adopt(
        DeclarationHeader(location: base.annotation.location, firstLine: 0, access: .public), subject: "", graph: graph)
      blueprint.refuse(
        "'\(base.title)' inherits its initializers from '\(owner.qualifiedName)', and DIGen can't tell which to call",
        fix: "write an 'init' in '\(base.title)'")
      return blueprint
    }
    // The subclass's annotation is where the user can change what each parameter gets.
    initializer.header.location = base.annotation.location
    for index in initializer.parameters.indices {
      initializer.parameters[index].location = base.annotation.location
      initializer.parameters[index].location.column += index
    }
    blueprint.callee.scope = scope
    if let own = base.type, let inherited = try? graph.resolver.inherited(owner, by: own) {
      blueprint.inheritedSubstitutions = graph.resolver.genericArguments(of: inherited)
    }
    return finish(blueprint, with: initializer)
  }
}

extension Blueprint {
  mutating func refuseUnseenInitializer(of superclass: Symbol) {
    let verb = superclass.kind == .external ? "may inherit" : "inherits"
    refuse(
      "'\(title)' \(verb) its initializer from '\(superclass.qualifiedName)', where DIGen doesn't look",
      fix: "write an 'init' in '\(title)'")
  }
}
