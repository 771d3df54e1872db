/// Binds the properties of a dependency's root `@Container` struct, where the app binds that struct.
enum DependencyInputs {
  static func bindings(of definitions: Definitions, beside others: [Definition], placement: inout Placement)
    -> [Definition]
  {
    if definitions.dependencyInputs.isEmpty { return [] }
    let types = definitions.program.types
    var waiting = Dictionary(definitions.dependencyInputs.map { ($0.owner, $0.properties) }) { first, _ in first }
    var takenNames = Set(others.flatMap(\.offers).map(\.name.text)).union(["shutdown", "overriding", "mocks"])
    var added: [Definition] = []
    // A property may itself be another dependency's struct.
    var owners = others[...]
    while let owner = owners.popFirst() {
      let symbols = owner.offers.compactMap { types.symbol(of: $0.type) }
      for var property in symbols.flatMap({ waiting.removeValue(forKey: $0) ?? [] }) {
        property.container = owner.container
        property.origin = .dependencyInput
        guard var placed = placement.place(property) else { continue }
        placed.condition = placed.condition && owner.condition
        placed.offers[0].reach = .lastResort
        if !takenNames.insert(placed.offers[0].name.text).inserted { placed.offers[0].role = .hidden }
        added.append(placed)
        owners.append(placed)
      }
    }
    return added
  }

  /// Only the properties that some parameter gets are bindings.
  static func droppingUnneeded(from wiring: Wiring) -> Wiring {
    guard wiring.bindings.contains(where: { $0.shared.value.origin == .dependencyInput }) else { return wiring }
    let others = wiring.bindings.filter { $0.shared.value.origin != .dependencyInput }
    return wiring.keeping(wiring.needs(includingDeferred: true).reachable(from: others.map(\.id.index)))
  }
}
