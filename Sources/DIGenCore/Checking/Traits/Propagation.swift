/// Which bindings are `async` or `throws`: those whose own code is, and whatever needs them.
struct EffectSpread {
  private let wiring: Wiring
  private var ofBindings: [Effects]
  /// Those of each container's `init`, by the container's index.
  private(set) var ofInit: [Effects]

  init(_ wiring: Wiring) {
    self.wiring = wiring
    ofBindings = wiring.bindings.map(\.ownEffects)
    ofInit = wiring.containers.all.map { _ in [] }
    let sources = ofBindings.indices.filter { !ofBindings[$0].isEmpty }
    if sources.isEmpty { return }
    wiring.users(includingDeferred: false).spread(from: sources) { need, user in
      let added = exposed(by: BindingID(index: need)).subtracting(ofBindings[user])
      ofBindings[user].formUnion(added)
      return !added.isEmpty
    }
    for binding in wiring.bindings where binding.isEager { ofInit[binding.container.index].formUnion(self[binding.id]) }
    for binding in wiring.bindings {
      if let child = binding.recipe.child { ofBindings[binding.id.index] = ofInit[child.index] }
    }
  }

  /// Those of building it and all that it needs.
  subscript(binding: BindingID) -> Effects { ofBindings[binding.index] }

  /// An eager binding's effects belong to the container's `init`.
  func exposed(by binding: BindingID) -> Effects {
    let effects = self[binding]
    return effects.isEmpty || wiring[binding].isEager ? [] : effects
  }

  /// An accessor has one signature for every profile.
  func of(_ accessor: WiredAccessor) -> Effects {
    accessor.variants.reduce(into: []) { $0.formUnion(exposed(by: $1.binding)) }
  }
}

/// Where each binding is available: where its declaration and its types are, and all that it needs.
struct AvailabilitySpread {
  private var ofBindings: [Availability]

  init(_ wiring: Wiring) {
    ofBindings = wiring.bindings.map { Self.ownAvailability(of: $0, in: wiring.program) }
    let sources = ofBindings.indices.filter { !ofBindings[$0].isEmpty }
    if sources.isEmpty { return }
    wiring.users(includingDeferred: true).spread(from: sources) { need, user in
      let needed = ofBindings[need]
      return ofBindings[user].narrow(to: needed)
    }
  }

  private static func ownAvailability(of binding: WiredBinding, in program: Program) -> Availability {
    var availability = binding.shared.value.availability
    guard program.sources.hasLimitedTypes else { return availability }
    for symbol in ([binding.type] + binding.offers.map(\.type)).flatMap(program.types.symbols) {
      availability.narrow(to: Availability(symbol.declarations.flatMap(program.sources.enclosingAttributes)))
    }
    return availability
  }

  subscript(binding: BindingID) -> Availability { ofBindings[binding.index] }

  func of(_ accessor: WiredAccessor) -> Availability {
    accessor.variants.reduce(into: Availability()) { $0.narrow(to: self[$1.binding]) }
  }
}
