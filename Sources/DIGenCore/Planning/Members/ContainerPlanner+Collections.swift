// Arrays and dictionaries, which are put together on each use.
extension ContainerPlanner {
  private static let mostInLiteral = 8

  func assembly(of collection: Binding, body: inout Body) -> [Statement] {
    let members = body.claim("members")
    let additions = collection.links.parameters.map { element in
      ElementPlanner(element, of: collection, addingTo: members, body: body).statements
    }
    if collection.links.parameters.contains(where: \.mayHaveStandIn) { pieces.insert(.standIns) }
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
}

extension Parameter {
  /// Something of another type may take the place of this member of a collection.
  fileprivate var mayHaveStandIn: Bool { !displacingAccessors.isEmpty }
}
