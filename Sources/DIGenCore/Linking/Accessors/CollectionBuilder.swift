/// Adds a binding for each array and dictionary that `into:` names.
struct CollectionBuilder {
  private struct Member {
    /// Nil if it is in none of the container's profiles.
    var id: BindingID?
    var binding: Definition
    var membership: Membership
  }

  private var wiring: Wiring

  private var types: TypeTable { wiring.types }

  static func build(_ wiring: Wiring, absentMembers: [Definition]) -> Wiring {
    var collections: [TypeID] = []
    var members: [TypeID: [Member]] = [:]
    for binding in wiring.bindings where !binding.links.accessors.isEmpty {
      for membership in binding.shared.value.memberships {
        let type = wiring.types.canonical(membership.collection)
        if members[type] == nil { collections.append(type) }
        members[type, default: []].append(Member(id: binding.id, binding: binding.definition, membership: membership))
      }
    }
    // An input or a profile's binding may be there to give the type instead.
    let given = absentMembers.isEmpty ? [] : Set(wiring.accessors.map { wiring.types.canonical($0.type) })
    for binding in absentMembers {
      for membership in binding.memberships {
        let type = wiring.types.canonical(membership.collection)
        if given.contains(type) { continue }
        if members[type] == nil { collections.append(type) }
        members[type, default: []].append(Member(binding: binding, membership: membership))
      }
    }
    var builder = CollectionBuilder(wiring: wiring)
    for type in collections {
      let all = members[type] ?? []
      // A child with members of its own has its own collection, which holds its ancestors' too.
      for container in wiring.containers.all {
        guard let first = all.first(where: { $0.binding.container == container.id }) else { continue }
        let seen = all.filter { wiring.containers.sees($0.binding.container, from: container.id) }
        builder.addCollection(of: seen, to: container, declaredBy: first)
      }
    }
    return builder.wiring
  }

  private mutating func addCollection(of members: [Member], to container: ContainerSpec, declaredBy first: Member) {
    let type = first.membership.collection
    guard let elementType = types.canonicalForm(type).parts.last else { return }
    let memberIDs = Set(members.compactMap(\.id))
    var elements: [(order: Int, parameter: Parameter)] = []
    for member in members {
      guard let id = member.id else { continue }
      var route = MemberRoute(to: id, as: elementType, among: memberIDs)
      guard let parameter = route.parameter(for: member.membership, in: &wiring) else { continue }
      elements.append((member.membership.order, parameter))
    }
    elements.sort { ($0.order, $0.parameter.name) < ($1.order, $1.parameter.name) }

    var definition = Definition(
      recipe: .collection, type: type, title: wiring.describe(type), location: first.membership.location,
      file: first.binding.file, container: container.id, isolation: .fixed(.mainActor))
    let whereDeclared = Self.condition(of: type, members: members.map(\.binding), in: wiring.program)
    definition.condition = container.condition && wiring.solver.simplified(whereDeclared)
    definition.offers = [Offer(type: type, name: BindingNaming.collection(type, in: types))]
    definition.parameters = elements.map(\.parameter)
    let id = wiring.add(definition)
    let accessor = wiring.addSoleAccessor(for: definition.offers[0], of: wiring[id], presence: definition.condition)
    wiring.noteThat(wiring[accessor].variants[0], standsBehind: accessor)
    wiring.faults += CollectionKeys.faults(of: wiring[id], in: wiring)
  }

  /// The collection exists, if only empty, wherever its types are known to.
  static func condition(of type: TypeID, members: [Definition], in program: Program) -> Condition {
    let whereTypesExist = program.types.symbols(in: type).map { symbol -> Condition in
      if symbol.kind == .external { return KnownTypes.isStandard(symbol.root.name) ? .always : .never }
      return .anyOf(program.sources.headers(of: symbol).map(\.condition))
    }
    return .allOf(whereTypesExist) || .anyOf(members.map(\.condition))
  }
}

extension BindingNaming {
  /// `allStep`, or `stepByKey`.
  static func collection(_ type: TypeID, in types: TypeTable) -> BindingName {
    // The element is named as it is written, unless a typealias stands for the whole collection.
    var form = types[type]
    if case .nominal = form { form = types.canonicalForm(type) }
    let path = types.symbols(in: form.parts.last ?? type).last?.path ?? ["Values"]
    let element = derived(fromPath: path).capitalized
    if case .array = form { return derived(fromPath: ["All", element]) }
    return derived(fromPath: [element, "ByKey"])
  }
}
