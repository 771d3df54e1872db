/// What the code that meets a need may do. An accessor that is only asked for its override may need more.
struct Allowance {
  /// What such an accessor needs, and the code can't do.
  enum Shortfall {
    case throwing, awaiting, mainActor

    /// The effects that using the accessor's override still has.
    func remainder(of accessor: Accessor) -> Effects {
      self == .throwing && accessor.form == .method ? accessor.effects.subtracting(.throws) : []
    }
  }

  private var effects: Effects = []
  private var isOnMainActor = false
  private let availability: Availability

  init(of collection: Binding) {
    effects = collection.traits.effects
    isOnMainActor = collection.traits.isolation == .mainActor
    availability = collection.traits.availability
  }

  init(for match: Match, of parameter: Parameter, in user: Binding, graph: DependencyGraph) {
    availability = user.traits.availability
    // Checking has allowed all that the parameter gets in any profile.
    for other in parameter.matches where other.isDeferred == match.isDeferred {
      guard let accessor = other.accessor.map({ graph[$0] }) else { continue }
      effects.formUnion(accessor.effects)
      if accessor.isolation == .mainActor { isOnMainActor = true }
    }
    if !match.isDeferred {
      effects.formUnion(user.traits.effects)
      if user.traits.isolation == .mainActor { isOnMainActor = true }
    } else if let requirement = user.requirement(for: parameter), match.rule != .closure {
      if requirement.thrownType == nil { effects.formUnion(requirement.effects) }
      if requirement.isolation == .mainActor { isOnMainActor = true }
    } else if let function = graph.types.function(graph.types.unwrapped(parameter.type)) {
      if function.thrownType == nil { effects.formUnion(function.effects) }
      if function.isMainActor { isOnMainActor = true }
    }
  }

  /// Nil if the accessor can be asked here.
  func shortfall(for accessor: Accessor) -> Shortfall? {
    let lacking = accessor.effects.subtracting(effects)
    if lacking.contains(.async) { return .awaiting }
    if accessor.isolation == .mainActor, !isOnMainActor { return .mainActor }
    return lacking.isEmpty ? nil : .throwing
  }

  func isAvailable(_ accessor: Accessor) -> Bool {
    var availability = availability
    return !availability.narrow(to: accessor.availability)
  }

  /// The match's preferred ones that are available here, with the arguments that they have.
  func preferredMatches(to match: Match, of parameter: Parameter, in graph: DependencyGraph) -> [Match] {
    parameter.preferredMatches(to: match).filter { earlier in
      guard let accessor = earlier.accessor.map({ graph[$0] }) else { return false }
      return isAvailable(accessor) && graph.signature(of: accessor).count == earlier.arguments.count
    }
  }
}
