/// Gives an offer its longer name where another type has its usual one.
struct NameSettling {
  private typealias Owner = (type: TypeID, container: ContainerID, condition: Condition)

  let containers: ContainerTree
  let program: Program

  func settle(_ bindings: [Definition]) -> [Definition] {
    let contested = Set(bindings.lazy.flatMap(\.offers).filter { $0.fallbackName != nil }.map(\.name.text))
    if contested.isEmpty { return bindings }
    var owners: [String: [Owner]] = [:]
    // A replacement goes by the name of what it replaces.
    for binding in bindings where binding.profiles == nil {
      for offer in binding.offers where contested.contains(offer.name.text) {
        owners[offer.name.text, default: []].append(owner(of: offer, in: binding))
      }
    }
    var settled = bindings
    for (index, binding) in bindings.enumerated() {
      for (position, offer) in binding.offers.enumerated() {
        guard let longer = offer.fallbackName else { continue }
        let own = owner(of: offer, in: binding)
        if owners[offer.name.text, default: []].contains(where: { clash(own, $0) }) {
          settled[index].offers[position].name = longer
        }
      }
    }
    return settled
  }

  private func owner(of offer: Offer, in binding: Definition) -> Owner {
    (program.types.canonical(offer.type), binding.container, binding.condition)
  }

  private func clash(_ one: Owner, _ other: Owner) -> Bool {
    guard one.type != other.type else { return false }
    let shareContainer =
      containers.sees(one.container, from: other.container) || containers.sees(other.container, from: one.container)
    guard shareContainer else { return false }
    let solver = program.solver
    return solver.holds(one.condition, given: other.condition) || solver.holds(other.condition, given: one.condition)
  }
}
