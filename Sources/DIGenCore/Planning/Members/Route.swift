/// The way from a need to its accessor, past the overrides of other accessors that come first. An argument, a generated
/// closure and a factory's requirement all take one, so that an override reaches them alike.
struct Route: Hashable {
  /// Another accessor on the way.
  struct Stop: Hashable {
    var accessor: AccessorID
    /// For each of its parameters, the position of the target's that it gets.
    var arguments: [Int]
    var shortfall: Allowance.Shortfall?
  }

  let user: BindingID
  let target: AccessorID
  /// The type that the need takes it as.
  let type: TypeID
  /// The configurations in which it is taken.
  private(set) var condition = Condition.always
  private(set) var effects: Effects
  private(set) var isolation: Isolation
  /// Those that the need would rather have, but that this profile lacks. Only an override fills one.
  private(set) var preferred: [Stop] = []
  /// For a composition: the accessors of its parts. An override of one counts if it has all the parts.
  private(set) var parts: [Stop] = []

  /// Nil for a match that asks no accessor.
  init?(_ match: Match, of parameter: Parameter, in user: Binding, as type: TypeID, graph: DependencyGraph) {
    guard let accessor = match.accessor.map({ graph[$0] }) else { return nil }
    self.user = user.id
    self.type = type
    target = accessor.id
    effects = accessor.effects
    isolation = accessor.isolation
    if match.preferred.isEmpty, parameter.displacingAccessors.isEmpty { return }
    condition = graph.solver.inAnyProfile(match.condition)
    // An argument that can't be copied can only be tried on one accessor.
    if graph.signature(of: accessor).contains(where: { $0.specifiers.contains(.consuming) }) { return }
    let allowance = Allowance(for: match, of: parameter, in: user, graph: graph)
    for earlier in allowance.preferredMatches(to: match, of: parameter, in: graph)
    where earlier.isDeferred == match.isDeferred {
      addPreferred(earlier, to: match, within: allowance, graph: graph)
    }
    let isMock = graph.primary(of: accessor).recipe.mock != nil
    guard !parameter.displacingAccessors.isEmpty, accessor.isHidden || isMock else { return }
    // A mock has an accessor of its own, whose override comes first.
    for part in (isMock ? [accessor] : []) + parameter.displacingAccessors.map({ graph[$0] })
    where graph.solver.isPossible(part.condition, and: match.condition)
      && (part.form == .property || allowance.isAvailable(part))
    {
      addPart(part, of: graph.primary(of: accessor), within: allowance, graph: graph)
    }
  }

  /// Nothing comes before its target.
  var isDirect: Bool { preferred.isEmpty && parts.isEmpty }

  private mutating func addPreferred(
    _ earlier: Match, to match: Match, within allowance: Allowance, graph: DependencyGraph
  ) {
    guard let accessor = earlier.accessor.map({ graph[$0] }) else { return }
    let arguments = earlier.arguments.compactMap { $0.flatMap(match.arguments.firstIndex) }
    guard arguments.count == earlier.arguments.count else { return }
    let shortfall = allowance.shortfall(for: accessor)
    preferred.append(Stop(accessor: accessor.id, arguments: arguments, shortfall: shortfall))
    takeTraits(of: accessor, lacking: shortfall)
  }

  private mutating func addPart(
    _ part: Accessor, of whole: Binding, within allowance: Allowance, graph: DependencyGraph
  ) {
    let needed = graph.signature(of: part).map { graph.types.canonical($0.type) }
    let given = (whole.links.runtimeParameters ?? []).map { graph.types.canonical($0.type) }
    guard whole.recipe.mock != nil || part.variants.contains(where: { $0.binding == whole.id }) else { return }
    // A mock stands behind no part, and takes its arguments in the same order.
    let taken = part.variants.first { $0.binding == whole.id }?.arguments ?? Array(given.indices)
    let arguments = needed.indices.compactMap(taken.firstIndex)
    guard arguments.map({ given[$0] }) == needed else { return }
    // A property's override is a value, but a method's is a function like the method.
    let shortfall = part.form == .method ? allowance.shortfall(for: part) : nil
    parts.append(Stop(accessor: part.id, arguments: arguments, shortfall: shortfall))
    if part.form == .method { takeTraits(of: part, lacking: shortfall) }
  }

  private mutating func takeTraits(of accessor: Accessor, lacking shortfall: Allowance.Shortfall?) {
    effects.formUnion(shortfall?.remainder(of: accessor) ?? accessor.effects)
    let isCalled = shortfall == nil || shortfall == .throwing
    if isCalled, accessor.isolation == .mainActor { isolation = .mainActor }
  }
}
