// Arrays and dictionaries, which are put together on each use.
extension ContainerPlanner {
  private static let mostInLiteral = 8

  func assembly(of collection: Binding, body: inout Body) -> [Statement] {
    let members = body.claim("members")
    if collection.links.parameters.contains(where: \.mayHaveStandIn) { pieces.insert(.standIns) }
    let elements = collection.links.parameters.map { ElementPlanner($0, of: collection, addingTo: members, body: body) }
    if elements.contains(where: { !$0.unavailable.isEmpty }) { pieces.insert(.inheritedCollections) }
    let additions = elements.map(\.statements)
    let inherited = extendingOverrides(of: collection, with: additions, in: members, body: &body)
    if collection.links.parameters.first?.role == .givenMembers {
      return inherited + extendingInputs(of: collection, with: additions, in: members, body: &body)
    }
    let plain = additions.compactMap { statements -> Expression? in
      if statements.count == 1, case .addMember(_, nil, let value) = statements[0], collection.traits.effects.isEmpty {
        value
      } else {
        nil
      }
    }
    if plain.count == additions.count, plain.count <= Self.mostInLiteral, !plain.isEmpty {
      return inherited + [.give(.array(plain))]
    }
    return inherited + gathering(additions, in: members, of: collection)
  }

  /// A mocking container's input gives the first members, in the `#if` configurations that have it.
  private func extendingInputs(
    of collection: Binding, with additions: [[Statement]], in members: String, body: inout Body
  ) -> [Statement] {
    let inputs = collection.links.parameters.prefix { $0.role == .givenMembers }
    let added = Array(additions.dropFirst(inputs.count))
    var cases: [Branching.Case] = []
    for match in inputs.flatMap(\.matches) {
      guard let input = match.accessor else { continue }
      let value = body.ask(graph[input])
      let statements = added.isEmpty ? [.give(value)] : gathering(added, in: members, of: collection, after: value)
      cases.append((match.condition, { _ in statements }))
    }
    let whereNoInput = !.anyOf(cases.map(\.condition))
    cases.append((whereNoInput, { _ in self.gathering(added, in: members, of: collection) }))
    return body.branching.choose(cases, in: collection.links.presence && container.condition)
  }

  private func gathering(
    _ additions: [[Statement]], in members: String, of collection: Binding, after initial: Expression? = nil
  ) -> [Statement] {
    let type = layout.types.use(collection.type, for: collection)
    let template = MemberPlan(
      name: "add" + collection.offers[0].name.capitalized, condition: collection.condition,
      availability: collection.traits.availability,
      isolation: collection.traits.isolation,
      parameters: [.init(label: "to", name: members, type: type, specifiers: .inout)],
      effects: collection.traits.effects, part: layout.locations.part(for: collection))
    return [.startCollection(members, type, initial, capacity: additions.count)]
      + split(additions.flatMap { $0 }, as: template)
      + [.give(.name(members))]
  }

  /// An ancestor's override of the whole collection stands for all the members that this ancestor has. The members of
  /// the containers below it follow.
  private func extendingOverrides(
    of collection: Binding, with additions: [[Statement]], in members: String, body: inout Body
  ) -> [Statement] {
    let lineage = graph.lineage(of: container.id)
    guard lineage.count > 1 else { return [] }
    let local = body.claim("inherited")
    var statements: [Statement] = []
    var owner = "self"
    for depth in lineage.indices.dropFirst() {
      owner += "." + layout.names[.parent]
      guard let whole = lineage[depth...].lazy.compactMap({ self.layout.collection(collection.type, in: $0) }).first
      else { break }
      let later = zip(collection.links.parameters, additions).filter { element, _ in
        element.matches.compactMap(\.memberAccessor).contains { lineage[..<depth].contains(graph[$0].container) }
      }
      let value = layout.overrideValue(of: whole, named: local, passing: [])
      let extended =
        later.isEmpty ? [.give(value)] : gathering(later.map(\.1), in: members, of: collection, after: value)
      let test = Statement.Test.bind(local, .override(layout.slot(of: whole), in: owner))
      statements += body.branching.guarded(
        by: whole.condition, in: collection.links.presence && container.condition, [.when([test], extended)])
    }
    return statements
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
}

extension Parameter {
  /// Something of another type may take the place of this member of a collection.
  fileprivate var mayHaveStandIn: Bool { !displacingAccessors.isEmpty }
}
