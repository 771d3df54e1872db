/// Has each input of a mocking container take the place of the binding that a parameter of its name and type would get.
struct InputReplacements {
  private typealias Offered = (container: ContainerID, offer: Offer)

  private let types: TypeTable
  /// What the other bindings offer, under each type that they accept in their place.
  private var offersByType: [TypeID: [Offered]] = [:]
  private var offersByName: [String: [Offered]] = [:]
  private var namesByType: [TypeID: Set<String>] = [:]

  static func mark(in bindings: [Definition], program: Program) -> [Definition] {
    let inputs = bindings.indices.filter { isOwnInput(bindings[$0]) }
    if inputs.isEmpty { return bindings }
    let replacements = InputReplacements(among: bindings, types: program.types)
    var marked = bindings
    for position in inputs {
      let own = bindings[position].offers[0]
      let replaced = replacements.offers(replacedBy: own)
      if replaced.isEmpty { continue }
      marked[position].replacedAccessors = replaced.map {
        AccessorName(container: $0.container, name: $0.offer.name.text, type: program.types.canonical($0.offer.type))
      }
      // Parameters get it through the accessors that it takes over.
      marked[position].offers[0].reach = .noRule
      if replacements.offersByName[own.name.text] != nil { marked[position].offers[0].role = .hidden }
    }
    return marked
  }

  private static func isOwnInput(_ binding: Definition) -> Bool {
    binding.recipe.isInputProperty && binding.origin == .declared && binding.container == .root
  }

  private init(among bindings: [Definition], types: TypeTable) {
    self.types = types
    // A dependency's input only goes to a parameter that nothing else satisfies, so an input comes first as it is.
    for binding in bindings
    where !Self.isOwnInput(binding) && binding.decoration == nil && binding.origin != .dependencyInput {
      for offer in binding.offers { add(offer, in: binding.container) }
    }
    // The collections have no bindings yet.
    for binding in bindings {
      for type in binding.memberships.map(\.collection) {
        add(Offer(type: type, name: BindingNaming.collection(type, in: types)), in: binding.container)
      }
    }
  }

  private mutating func add(_ offer: Offer, in container: ContainerID) {
    offersByName[offer.name.text, default: []].append((container, offer))
    for type in types.accepted(by: offer.type) {
      offersByType[type, default: []].append((container, offer))
      namesByType[type, default: []].insert(offer.name.text)
    }
  }

  private func offers(replacedBy input: Offer) -> [Offered] {
    let type = types.canonical(input.type)
    let namesakes = offersByName[input.name.text, default: []].filter {
      types.accepted(by: $0.offer.type).contains(type)
    }
    guard namesakes.isEmpty, namesByType[type]?.count == 1, !types.isPlainValue(type) else { return namesakes }
    return offersByType[type] ?? []
  }
}
