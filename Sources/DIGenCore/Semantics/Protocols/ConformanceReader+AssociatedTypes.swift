extension ConformanceReader {
  /// What the protocols say of their associated types.
  private struct AssociatedTypes {
    /// Each once, the primary ones of each protocol first.
    var names: [String] = []
    var constraints: [(constraint: GenericClause.Constraint, scope: Scope)] = []
    var defaults: [Settlement] = []
  }

  /// Gives each associated type the type that the protocols fix it to. Any other becomes a generic parameter.
  mutating func settleAssociatedTypes(ownType: ([TypeID]) -> TypeID) throws(Obstacle) {
    let associated = try associatedTypes()
    let settlements = settlements(of: associated)
    let settledNames = Set(settlements.map(\.name))
    conformance.parameters = associated.names.filter { !settledNames.contains($0) }

    for name in associated.names { substitutions[name] = program.types.parameter(name) }
    substitutions["Self"] = ownType(conformance.parameters.map(program.types.parameter))
    for settlement in Self.inOrderOfNeed(settlements) {
      substitutions[settlement.name] = try resolve(settlement.type, in: settlement.scope)
    }
    conformance.aliases = settlements.compactMap { alias in substitutions[alias.name].map { (alias.name, $0) } }
    for (constraint, scope) in associated.constraints { try add(constraint, in: scope) }
  }

  func resolve(_ constraint: GenericClause.Constraint, in scope: Scope, adding generics: [String] = []) throws(Obstacle)
    -> Requirement.Constraint
  {
    Requirement.Constraint(
      subject: try resolve(constraint.subject, in: scope, adding: generics), isSameType: constraint.isSameType,
      other: try resolve(constraint.other, in: scope, adding: generics))
  }

  private func associatedTypes() throws(Obstacle) -> AssociatedTypes {
    var found = AssociatedTypes()
    for source in family.sources {
      found.names += source.declaration.generics.parameters
      found.constraints += source.declaration.generics.constraints.filter { !$0.isOnSelf }.map { ($0, source.scope) }
      for alias in source.members.aliases where alias.target == nil {
        guard alias.header.condition.isAlways else { throw .conditionalAssociatedType(alias.name) }
        found.names.append(alias.name)
        found.constraints += alias.constraints.map { ($0, source.scope) }
        guard let type = alias.defaultType else { continue }
        found.defaults.append(Settlement(name: alias.name, type: type, scope: source.scope))
      }
    }
    if conformance.knownParents.contains(.identifiable) { addIdentifier(to: &found) }
    var seen: Set<String> = []
    found.names.removeAll { !seen.insert($0).inserted }
    return found
  }

  /// The `ID` of `Identifiable` is the type of a declared `id`, or else that of a class's identity.
  private func addIdentifier(to associated: inout AssociatedTypes) {
    guard let scope = family.sources.first?.scope else { return }
    associated.names.append("ID")
    associated.constraints.append((.init(subject: .name("ID"), other: .name("Hashable")), scope))
    var declared: [Settlement] = []
    for source in family.sources {
      let types = source.members.properties.filter { $0.name == "id" }.compactMap(\.type)
      declared += types.map { Settlement(name: "ID", type: $0, scope: source.scope) }
    }
    if declared.isEmpty { declared = [Settlement(name: "ID", type: .name("ObjectIdentifier"), scope: scope)] }
    associated.defaults += declared
  }

  /// For each fixed associated type, the first of: a parent's argument, a `where` clause, a typealias, a default.
  private func settlements(of associated: AssociatedTypes) -> [Settlement] {
    let names = Set(associated.names)
    var candidates = family.settlements
    for (constraint, scope) in associated.constraints where constraint.isSameType {
      if let name = constraint.subject.associatedName, names.contains(name) {
        candidates.append(Settlement(name: name, type: constraint.other, scope: scope))
      } else if let name = constraint.other.associatedName, constraint.subject.mentioned(among: names).isEmpty {
        candidates.append(Settlement(name: name, type: constraint.subject, scope: scope))
      }
    }
    for source in family.sources {
      for alias in source.members.aliases {
        if let target = alias.target {
          candidates.append(Settlement(name: alias.name, type: target, scope: source.scope))
        }
      }
    }
    candidates += usableDefaults(of: associated)

    var seen: Set<String> = []
    return candidates.filter { candidate in
      let isCircular = candidate.type.associatedName == candidate.name
      return names.contains(candidate.name) && !isCircular && seen.insert(candidate.name).inserted
    }
  }

  /// A default only counts where no argument or constraint could ask for something else.
  private func usableDefaults(of associated: AssociatedTypes) -> [Settlement] {
    let primary = Set(family.sources.flatMap(\.declaration.generics.parameters))
    return associated.defaults.filter { fallback in
      if primary.contains(fallback.name) { return false }
      guard fallback.type == .name("ObjectIdentifier") else { return true }
      return associated.constraints.count { $0.constraint.subject.associatedName == fallback.name } == 1
    }
  }

  /// Each after those that its type mentions, since a protocol may pass its own associated types on to its parent.
  private static func inOrderOfNeed(_ settlements: [Settlement]) -> [Settlement] {
    guard settlements.count > 1 else { return settlements }
    let positions = Dictionary(uniqueKeysWithValues: zip(settlements.map(\.name), settlements.indices))
    let names = Set(positions.keys)
    let needs = settlements.map { $0.type.mentioned(among: names).compactMap { positions[$0] } }
    return Digraph(successors: needs).components().joined().map { settlements[$0] }
  }

  private mutating func add(_ written: GenericClause.Constraint, in scope: Scope) throws(Obstacle) {
    let constraint = try resolve(written, in: scope)
    if constraint.subject == constraint.other || conformance.constraints.contains(constraint) { return }
    let ownSymbol = substitutions["Self"].flatMap(program.types.symbol)
    let mentionsSelf = [constraint.subject, constraint.other].flatMap(program.types.symbols).contains {
      $0 == ownSymbol
    }
    let isSubjectOpen = program.resolver.isGeneric(constraint.subject)
    let isOtherOpen = program.resolver.isGeneric(constraint.other)
    if mentionsSelf, isSubjectOpen || isOtherOpen { throw .constraintOnSelf }
    if isSubjectOpen || constraint.isSameType && isOtherOpen { return conformance.constraints.append(constraint) }
    if constraint.isSameType { return }
    for bound in program.types.members(of: constraint.other).compactMap(program.types.symbol)
    where fails(constraint.subject, toMeet: bound) {
      throw .unmetConstraint(type: program.describe(constraint.subject), bound: bound)
    }
  }

  /// The compiler doesn't check a default of `Self`, nor a parent's default against a child's constraints.
  private func fails(_ type: TypeID, toMeet bound: Symbol) -> Bool {
    if bound.kind == .external,
      ["Any", "AnyObject", "Sendable", "SendableMetatype", "Copyable", "Escapable"].contains(bound.name)
    {
      return false
    }
    if type == substitutions["Self"] { return !isOwnParent(bound) }
    switch program.types.canonicalForm(type) {
    case .tuple, .function: return true
    case .nominal(let symbol, _, _):
      return bound.kind == .declared(.protocol) && symbol != bound
        && !program.names.ancestors(of: symbol).contains(bound)
    default: return false
    }
  }

  private func isOwnParent(_ bound: Symbol) -> Bool {
    if family.sources.contains(where: { $0.symbol == bound || program.names.ancestors(of: $0.symbol).contains(bound) })
    {
      return true
    }
    guard bound.kind == .external else { return false }
    return bound.name == "Equatable" && conformance.isEquatable
      || ["Encodable", "Decodable"].contains(bound.name) && conformance.knownParents.contains(.codable)
  }
}

extension TypeSyntax {
  /// Those of the associated types `names` that it is written in terms of.
  fileprivate func mentioned(among names: Set<String>) -> [String] {
    var found = parts.flatMap { $0.mentioned(among: names) }
    if case .named(let path) = self, let first = path.first(where: { $0.name != "Self" }), names.contains(first.name) {
      found.append(first.name)
    }
    return found
  }
}
