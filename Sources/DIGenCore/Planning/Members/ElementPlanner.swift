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

  var statements: [Statement] { element.matches.flatMap(statements) }

  private func statements(for match: Match) -> [Statement] {
    guard let accessor = match.accessor.map({ graph[$0] }) else { return [] }
    if case .standIn = match.source {
      let standIn = add(ifAny: cast(body.ask(accessor)).marked(accessor.effects), levels: 1, from: accessor)
      return body.branching.guarded(by: match.condition, in: context, [standIn])
    }
    let others = element.displacingAccessors.map { graph[$0] }.filter { canRead($0, where: match.condition) }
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

  /// The nearest override of one of `others` displaces the real member, and is added if it has the element's type.
  private func overriding(_ real: [Statement], from accessor: Accessor, by others: [Accessor]) -> [Statement] {
    body.overrideOwners(of: others, by: \.id).reversed().reduce(real) { otherwise, place in
      let (other, owner) = place
      let slot = layout.slot(of: other)
      var taken: [Statement] = []
      if canUseOverride(of: other) {
        let standIn = cast(layout.overrideValue(of: other, named: stored, passing: []))
        taken = [add(ifAny: standIn, levels: 1, from: accessor, where: [.bind(stored, .override(slot, in: owner))])]
      }
      return [.branch([.isOverridden(slot, in: owner)], taken, otherwise: otherwise)]
    }
  }

  /// A property's override is a value, but a method's is a function like the method.
  private func canUseOverride(of accessor: Accessor) -> Bool {
    if accessor.form == .property { return true }
    return collection.traits.effects.isSuperset(of: accessor.effects)
      && (accessor.isolation == .nonisolated || collection.traits.isolation == .mainActor)
  }

  private func canRead(_ accessor: Accessor, where condition: Condition) -> Bool {
    var availability = collection.traits.availability
    return !availability.narrow(to: accessor.availability) && graph.solver.holds(accessor.condition, given: condition)
  }

  private func cast(_ value: Expression) -> Expression {
    .castMember(value, layout.types.use(graph.types.unwrapped(element.type), for: collection))
  }

  /// Adds the value, unless one of its `levels` of optionality is `nil`.
  private func add(ifAny value: Expression, levels: Int, from accessor: Accessor, where tests: [Statement.Test] = [])
    -> Statement
  {
    if levels == 0 { return add(value, from: accessor) }
    let unwrapping = (0..<levels).map { Statement.Test.bind(local, $0 == 0 ? value : .name(local)) }
    return .when(tests + unwrapping, [add(.name(local), from: accessor)])
  }

  private func add(_ value: Expression, from accessor: Accessor) -> Statement {
    guard case .element(let key) = element.role else { return .unreachable }
    let statement = Statement.addMember(to: members, key: key, value)
    let source = accessor.variants.map { graph[$0.binding] }.first { $0.location.path == element.location.path }
    return source.map { layout.locations.locate(statement, for: $0, at: element.location) } ?? statement
  }
}
