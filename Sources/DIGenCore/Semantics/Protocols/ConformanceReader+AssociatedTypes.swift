extension ConformanceReader {
  /// An associated type that nothing settles becomes a generic parameter.
  mutating func settleAssociatedTypes(ownType: ([TypeID]) -> TypeID) throws(Obstacle) {
    var names: [String] = []
    var constraints: [(GenericClause.Constraint, Scope)] = []
    var defaults: [(name: String, type: TypeSyntax, scope: Scope)] = []
    for source in sources {
      names += source.declaration.generics.parameters
      constraints += source.declaration.generics.constraints.filter { !$0.isOnSelf }.map { ($0, source.scope) }
      for alias in source.members.aliases where alias.target == nil {
        guard alias.header.condition.isAlways else { throw Obstacle(reason: "'\(alias.name)' is inside an '#if'") }
        names.append(alias.name)
        constraints += alias.constraints.map { ($0, source.scope) }
        if let type = alias.defaultType { defaults.append((alias.name, type, source.scope)) }
      }
    }
    let primary = sources.flatMap(\.declaration.generics.parameters)
    if conformance.knownParents.contains(.identifiable), let scope = sources.first?.scope {
      names.append("ID")
      constraints.append((.init(subject: .named([.init(name: "ID")]), other: .named([.init(name: "Hashable")])), scope))
      let declared = sources.flatMap { source in
        source.members.properties.filter { $0.name == "id" }.compactMap { $0.type.map { ("ID", $0, source.scope) } }
      }
      defaults +=
        declared.isEmpty
        ? [("ID", .named([.init(name: "ObjectIdentifier")]), scope)] : declared.filter { $0.1.associatedName != "ID" }
    }
    var seen: Set<String> = []
    names.removeAll { !seen.insert($0).inserted }
    for (constraint, scope) in constraints where constraint.isSameType {
      if let name = constraint.subject.associatedName { settled.append((name, constraint.other, scope)) }
    }
    for source in sources {
      for alias in source.members.aliases { settled += alias.target.map { [(alias.name, $0, source.scope)] } ?? [] }
    }
    // A default only counts where no constraint could ask for something else.
    settled += defaults.filter { fallback in
      !primary.contains(fallback.name)
        && (fallback.type != .named([.init(name: "ObjectIdentifier")])
          || constraints.count { $0.0.subject.associatedName == fallback.name } == 1)
    }
    seen = []
    settled.removeAll {
      !names.contains($0.name) || $0.type.associatedName == $0.name || !seen.insert($0.name).inserted
    }

    conformance.parameters = names.filter { !seen.contains($0) }
    for name in names { substitutions[name] = program.types.parameter(name) }
    substitutions["Self"] = ownType(conformance.parameters.map(program.types.parameter))
    for (name, type, scope) in settled { substitutions[name] = try resolve(type, in: scope) }
    conformance.aliases = settled.compactMap { alias in substitutions[alias.name].map { (alias.name, $0) } }
    for (constraint, scope) in constraints { try add(constraint, in: scope) }
  }

  private mutating func add(_ written: GenericClause.Constraint, in scope: Scope) throws(Obstacle) {
    let constraint = try resolve(written, in: scope)
    let (own, sides) = (substitutions["Self"].flatMap(program.types.symbol), [constraint.subject, constraint.other])
    if constraint.subject == constraint.other || conformance.constraints.contains(constraint) { return }
    if sides.flatMap(program.types.symbols).contains(where: { $0 == own }),
      sides.contains(where: program.resolver.isGeneric)
    {
      throw Obstacle(reason: "a constraint on its associated types mentions 'Self'")
    }
    if program.resolver.isGeneric(constraint.subject)
      || constraint.isSameType && program.resolver.isGeneric(constraint.other)
    {
      conformance.constraints.append(constraint)
    }
  }

  func resolve(_ constraint: GenericClause.Constraint, in scope: Scope, adding generics: [String] = []) throws(Obstacle)
    -> Requirement.Constraint
  {
    Requirement.Constraint(
      subject: try resolve(constraint.subject, in: scope, adding: generics), isSameType: constraint.isSameType,
      other: try resolve(constraint.other, in: scope, adding: generics))
  }
}
