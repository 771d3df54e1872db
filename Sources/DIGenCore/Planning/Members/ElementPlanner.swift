/// Plans the statements that add one member to a collection, or whatever has taken its place.
struct ElementPlanner {
  private let element: Parameter
  private let collection: Binding
  private let body: Body
  /// The local that holds the collection.
  private let members: String
  /// The locals for the member, and for an override as its slot holds it.
  private let local: String
  private let stored: String

  private var layout: Layout { body.layout }
  private var graph: DependencyGraph { body.layout.graph }
  private var context: Condition { collection.links.presence && graph[body.container].condition }

  init(_ element: Parameter, of collection: Binding, addingTo members: String, body: Body) {
    var body = body
    local = body.claim("member")
    stored = body.claim("override")
    self.element = element
    self.collection = collection
    self.members = members
    self.body = body
  }

  var statements: [Statement] { stopsForUnavailableOverrides + element.matches.flatMap(statements) }

  /// Its accessors whose slots the collection can't read, because they need a newer system.
  var unavailable: [Accessor] {
    element.displacingAccessors.map { graph[$0] }.filter { !Allowance(of: collection).isAvailable($0) }
  }

  private var stopsForUnavailableOverrides: [Statement] {
    unavailable.map { other in
      let call = OverrideCall(of: other, by: collection, lacking: nil, layout: layout)
      return .when([.isAnyOverridden([layout.slot(of: other)])], [.run(call.stopForAvailability)])
    }
  }

  private func statements(for match: Match) -> [Statement] {
    switch match.source {
    case .accessor(let id, _):
      return unlessOverridden(match.preferred, statements(forMember: graph[id], match: match))
    case .standIn(let id, let replaced):
      let statements = statements(forStandIn: graph[id], behind: graph[replaced], match: match)
      return body.branching.guarded(by: match.condition, in: context, statements)
    case .vacancy(let replaced):
      let others = readable(match.preferred, where: match.condition)
      return body.branching.guarded(by: match.condition, in: context, overriding([], from: graph[replaced], by: others))
    default:
      return []
    }
  }

  /// A template's binding is no member if an override of a typealias has taken its place.
  private func unlessOverridden(_ aliases: [AccessorID], _ statements: [Statement]) -> [Statement] {
    let available = aliases.map { graph[$0] }.filter(Allowance(of: collection).isAvailable)
    return body.overrideOwners(of: available, by: \.id).reduce(statements) { otherwise, place in
      let needsValue = place.item.form == .property
      let test = Statement.Test.isOverridden(layout.slot(of: place.item), in: place.owner, needsValue: needsValue)
      return [.branch([test], [], otherwise: otherwise)]
    }
  }

  /// An override of the accessor that it stands behind displaces it. Another only does if it has the element's type.
  private func statements(forStandIn accessor: Accessor, behind replaced: Accessor, match: Match) -> [Statement] {
    let preferred = readable(match.preferred, where: match.condition)
    let others = preferred.filter { $0 !== replaced }
    let standIn = add(ifAny: cast(body.ask(accessor)).marked(accessor.effects), levels: 1, from: replaced)
    let kept = firstOverride(among: others, from: replaced, otherwise: [standIn])
    if accessor === replaced { return kept }
    return overriding(kept, from: replaced, by: preferred.filter { $0 === replaced }, orElse: others)
  }

  private func statements(forMember accessor: Accessor, match: Match) -> [Statement] {
    let others = readable(element.displacingAccessors, where: match.condition)
    let takesOverride = isVacancy(of: accessor, outside: match)
    let levels = graph.types.accepted(by: accessor.type).count - graph.types.accepted(by: element.type).count
    let value = body.ask(accessor, isRequired: !takesOverride).marked(accessor.effects)
    let real = [add(ifAny: value, levels: max(levels, 0) + (takesOverride ? 1 : 0), from: accessor)]
    if !takesOverride, !others.isEmpty, others.allSatisfy({ isVacancy(of: $0, outside: match) }) {
      let whereDeclared = graph.solver.inAnyProfile(match.condition)
      let wherePresent = body.branching.guarded(by: match.condition, in: context && whereDeclared, real)
      return body.branching.guarded(
        by: whereDeclared, in: context, overriding(wherePresent, from: accessor, by: others))
    }
    let condition = takesOverride ? accessor.condition : match.condition
    return body.branching.guarded(by: condition, in: context, overriding(real, from: accessor, by: others))
  }

  /// Whether the accessor has no binding in the profiles that lack the member. An override then fills its place.
  private func isVacancy(of accessor: Accessor, outside match: Match) -> Bool {
    accessor.isOptional && element.matches.count == 1 && graph.solver.holds(match.condition, given: accessor.presence)
  }

  /// The nearest override of one of `displacing` displaces the real member, and is added if it has the element's type.
  /// If it hasn't, that of another accessor may be.
  private func overriding(
    _ real: [Statement], from accessor: Accessor, by displacing: [Accessor], orElse spare: [Accessor] = []
  ) -> [Statement] {
    body.overrideOwners(of: displacing, by: \.id).reversed().reduce(real) { otherwise, place in
      let (other, owner) = place
      let slot = layout.slot(of: other)
      let rest = firstOverride(among: displacing.filter { $0 !== other } + spare, from: accessor, otherwise: [])
      let taken = add(.override(slot, in: owner), overriding: other, from: accessor, otherwise: rest)
      return [.choice([.isOverridden(slot, in: owner)], taken, otherwise: otherwise)]
    }
  }

  /// Adds the first override of these accessors that has the element's type.
  private func firstOverride(among others: [Accessor], from accessor: Accessor, otherwise: [Statement]) -> [Statement] {
    others.reversed().reduce(otherwise) { otherwise, other in
      add(body.nearestOverride(of: other), overriding: other, from: accessor, otherwise: otherwise)
    }
  }

  /// Adds the override, if there is one and it has the element's type.
  private func add(_ override: Expression, overriding other: Accessor, from accessor: Accessor, otherwise: [Statement])
    -> [Statement]
  {
    let shortfall = Allowance(of: collection).shortfall(for: other)
    switch OverrideCall(of: other, by: collection, lacking: shortfall, layout: layout).use(stored, passing: []) {
    case .value(let value):
      let tests: [Statement.Test] = [.bind(stored, override), .bind(local, cast(value))]
      return [.choice(tests, [add(.name(local), from: accessor)], otherwise: otherwise)]
    case .stop(let stop):
      return [.choice([.hasValue(override)], [.run(stop)], otherwise: otherwise)]
    }
  }

  /// The accessors whose overrides can be read wherever `condition` holds.
  private func readable(_ accessors: [AccessorID], where condition: Condition) -> [Accessor] {
    accessors.filter(element.displacingAccessors.contains).map { graph[$0] }.filter {
      Allowance(of: collection).isAvailable($0) && graph.solver.holds($0.condition, given: condition)
    }
  }

  private func cast(_ value: Expression) -> Expression {
    .castMember(value, layout.types.use(graph.types.unwrapped(element.type), for: collection))
  }

  /// Adds the value, unless one of its `levels` of optionality is `nil`.
  private func add(ifAny value: Expression, levels: Int, from accessor: Accessor) -> Statement {
    if levels == 0 { return add(value, from: accessor) }
    let unwrapping = (0..<levels).map { Statement.Test.bind(local, $0 == 0 ? value : .name(local)) }
    return .when(unwrapping, [add(.name(local), from: accessor)])
  }

  private func add(_ value: Expression, from accessor: Accessor) -> Statement {
    guard case .element(let key) = element.role else { return .unreachable }
    let statement = Statement.addMember(to: members, key: key, value)
    let source = accessor.variants.map { graph[$0.binding] }.first { $0.location.path == element.location.path }
    return source.map { layout.locations.locate(statement, for: $0, at: element.location) } ?? statement
  }
}

extension Statement {
  /// An `if`, with an `else` only if that has statements.
  fileprivate static func choice(_ tests: [Test], _ body: [Statement], otherwise: [Statement]) -> Statement {
    otherwise.isEmpty ? .when(tests, body) : .branch(tests, body, otherwise: otherwise)
  }
}
