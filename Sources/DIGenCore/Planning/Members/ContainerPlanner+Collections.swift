// Arrays and dictionaries, which are put together on each use.
extension ContainerPlanner {
  private static let mostInLiteral = 8

  func assembly(of collection: Binding, body: inout Body) -> [Statement] {
    let members = body.claim("members")
    let additions = collection.links.parameters.map { self.additions(of: $0, to: members, in: collection, body: body) }
    let plain = additions.compactMap { statements -> Expression? in
      if statements.count == 1, case .addMember(_, nil, let value) = statements[0], collection.traits.effects.isEmpty {
        value
      } else {
        nil
      }
    }
    if plain.count == additions.count, plain.count <= Self.mostInLiteral, !plain.isEmpty {
      return [.give(.array(plain))]
    }
    let type = layout.types.use(collection.type, for: collection)
    let template = MemberPlan(
      name: "add" + collection.offers[0].name.capitalized, condition: collection.condition,
      availability: collection.traits.availability,
      isolation: collection.traits.isolation,
      parameters: [.init(label: "to", name: members, type: type, specifiers: .inout)],
      effects: collection.traits.effects, part: layout.locations.part(for: collection))
    return [.startCollection(members, type, capacity: additions.count)] + split(additions.flatMap { $0 }, as: template)
      + [.give(.name(members))]
  }

  /// A child puts an inherited collection together itself if it overrides one of the members.
  func reassembly(of collection: Binding, body: inout Body) -> [Statement] {
    let parameters = collection.links.parameters
    let accessors = (parameters.flatMap(\.matches).compactMap(\.accessor) + parameters.flatMap(\.displacingAccessors))
      .map { graph[$0] }
    let slots = accessors.filter(layout.isForwarded).map(layout.slot(of:))
    if slots.isEmpty { return [] }
    pieces.insert(.inheritedCollections)
    noteNeeds(of: collection, as: layout.label(of: graph[collection.links.accessors[0]]))
    return [.when([.isAnyOverridden(slots)], assembly(of: collection, body: &body))]
  }

  private func additions(of parameter: Parameter, to members: String, in collection: Binding, body: Body) -> [Statement]
  {
    guard case .element(let key) = parameter.role else { return [] }
    let context = collection.links.presence && container.condition
    var body = body
    let local = body.claim("member")
    return parameter.matches.flatMap { match -> [Statement] in
      guard let accessor = match.accessor.map({ graph[$0] }) else { return [] }
      let source = accessor.variants.map { graph[$0.binding] }.first { $0.location.path == parameter.location.path }
      func add(_ value: Expression) -> Statement {
        let statement = Statement.addMember(to: members, key: key, value)
        return source.map { layout.locations.locate(statement, for: $0, at: parameter.location) } ?? statement
      }
      func add(ifAny value: Expression, levels: Int, where tests: [Statement.Test] = []) -> Statement {
        let unwrapping = (0..<levels).map { Statement.Test.bind(local, $0 == 0 ? value : .name(local)) }
        return levels == 0 ? add(value) : .when(tests + unwrapping, [add(.name(local))])
      }
      func cast(_ value: Expression, _ effects: Effects) -> Expression {
        pieces.insert(.standIns)
        return Expression.castMember(value, layout.types.use(graph.types.unwrapped(parameter.type), for: collection))
          .marked(effects)
      }
      if case .standIn = match.source {
        return body.branching.guarded(
          by: match.condition, in: context, [add(ifAny: cast(body.ask(accessor), accessor.effects), levels: 1)])
      }
      // An override fills the place of a member that this profile lacks.
      let takesOverride =
        accessor.isOptional && parameter.matches.count == 1
        && graph.solver.holds(match.condition, given: accessor.presence)
      let levels = graph.types.accepted(by: accessor.type).count - graph.types.accepted(by: parameter.type).count
      var statement = add(
        ifAny: body.ask(accessor, isRequired: !takesOverride).marked(accessor.effects),
        levels: max(levels, 0) + (takesOverride ? 1 : 0))
      let readable = parameter.displacingAccessors.filter { canRead(graph[$0], in: collection, where: match.condition) }
      for (id, owner) in body.overrideOwners(of: readable, by: { $0 }).reversed() {
        let (other, slot) = (graph[id], layout.slot(of: graph[id]))
        let stored = body.claim("override")
        let isUsable =
          other.canCallOverride(with: collection.traits.effects, on: collection.traits.isolation)
          && (other.isolation == .nonisolated || collection.traits.isolation == .mainActor)
        let standIn = cast(overrideValue(of: other, named: stored, passing: []), [])
        let taken = isUsable ? [add(ifAny: standIn, levels: 1, where: [.bind(stored, .override(slot, in: owner))])] : []
        statement = .branch([.isOverridden(slot, in: owner)], taken, otherwise: [statement])
      }
      return body.branching.guarded(by: takesOverride ? accessor.condition : match.condition, in: context, [statement])
    }
  }

  private func canRead(_ accessor: Accessor, in collection: Binding, where condition: Condition) -> Bool {
    var availability = collection.traits.availability
    return !availability.narrow(to: accessor.availability) && graph.solver.holds(accessor.condition, given: condition)
  }
}
