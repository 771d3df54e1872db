/// Finds the accessors that each decorator wraps, and makes a binding of the decorator for each of them.
struct DecoratorTargets {
  /// An accessor to wrap, and where.
  private struct Target {
    var accessor: WiredAccessor
    var binding: WiredBinding
    var condition: Condition
  }

  private let definitions: Definitions
  /// The roster's accessors, as they are without decorators.
  private let wiring: Wiring
  private let byName: [String: [WiredAccessor]]
  private let byType: [TypeID: [WiredAccessor]]
  private let gaps: Gaps
  private let isMocking: Bool
  private var omissions: [Omission] = []

  private var types: TypeTable { wiring.types }

  static func attach(_ roster: Roster, of definitions: Definitions, by policy: some LinkingPolicy) -> Roster {
    guard roster.bindings.contains(where: { $0.decoration != nil }) else { return roster }
    var targets = DecoratorTargets(roster, of: definitions, by: policy)
    var attached = roster
    attached.bindings = roster.bindings.flatMap { targets.bindings(for: $0) }
    attached.omissions += targets.omissions
    return attached
  }

  private init(_ roster: Roster, of definitions: Definitions, by policy: some LinkingPolicy) {
    self.definitions = definitions
    isMocking = policy.replacedRoot != nil
    let unconnected = Wiring(
      roster.bindings, in: policy.containers, program: definitions.program, solver: definitions.solver)
    wiring = AccessorBuilder.build(unconnected)
    let types = definitions.program.types
    byName = Dictionary(grouping: wiring.accessors, by: \.name.text)
    byType = Dictionary(grouping: wiring.accessors) { types.canonical($0.type) }
    gaps = Gaps(roster.omissions, of: definitions)
  }

  private mutating func bindings(for definition: Definition) -> [Definition] {
    guard let decoration = definition.decoration else { return [definition] }
    let named = decoration.name.flatMap { byName[$0] }
    guard let accessors = named ?? byType[types.canonical(decoration.type)] else {
      noteMissingTarget(of: definition, decoration)
      return []
    }
    var targets = targets(among: accessors, where: definition.condition)
    // A template wraps every binding of its type.
    let wrapsOnlyOne = definition.origin != .template
    if wrapsOnlyOne, isMocking, isAmbiguous(targets) { targets = preferringBindingsToInputs(targets) }
    if wrapsOnlyOne, isAmbiguous(targets) {
      let rivals = targets.map { (name: $0.accessor.name.text, location: $0.binding.location) }
      let type = wiring.describe(targets[0].accessor.type)
      omit(definition, for: .ambiguousTarget(of: definition, type: type, among: rivals))
      return []
    }
    return targets.compactMap { wrap($0, in: definition) }
  }

  /// An accessor that only some profiles have is a target where there is no ordinary one.
  private func targets(among accessors: [WiredAccessor], where condition: Condition) -> [Target] {
    let all = accessors.map { Target(accessor: $0, binding: wiring.primary(of: $0), condition: $0.condition) }
    let ordinary = all.filter { $0.binding.profiles == nil }
    let whereNoOrdinary = !.anyOf(ordinary.map(\.condition))
    let limited = all.filter { $0.binding.profiles != nil }.map { target in
      var target = target
      target.condition = target.condition && whereNoOrdinary
      return target
    }
    return (ordinary + limited).filter { wiring.solver.isPossible($0.condition, and: condition) }
  }

  /// A mocking container's input is no rival of the binding that it replaces.
  private func preferringBindingsToInputs(_ targets: [Target]) -> [Target] {
    let bindings = targets.filter { !$0.binding.definition.isRootInput }
    return bindings.isEmpty ? targets : bindings
  }

  private func isAmbiguous(_ targets: [Target]) -> Bool {
    Set(targets.map(\.accessor.name.text)).count > 1 && !wiring.solver.excludeEachOther(targets.map(\.condition))
  }

  /// Where there are only mocking containers, the app may be the one that binds what it wraps.
  private mutating func noteMissingTarget(of decorator: Definition, _ decoration: Decoration) {
    let asked = Parameter(name: decoration.name ?? "", type: decoration.type, location: decoration.location)
    guard definitions.wantsRoot, !gaps.covers(asked) else { return }
    if let collection = collection(namedBy: decoration) {
      return omit(decorator, for: .decoratedCollection(wiring.describe(collection), by: decorator))
    }
    let concealed = wiring.bindings.first {
      !$0.isDecorator && types.canonical($0.type) == types.canonical(decoration.type)
    }
    if let concealed { return omit(decorator, for: .concealedTarget(of: decorator, concealed, in: wiring)) }
    let known = Set(wiring.accessors.flatMap { [$0.name.text, wiring.describe($0.type)] })
    omit(decorator, for: .missingTarget(of: decorator, type: wiring.describe(decoration.type), among: known))
  }

  /// The collections have no accessors yet, so only their members tell of them.
  private func collection(namedBy decoration: Decoration) -> TypeID? {
    wiring.bindings.flatMap(\.definition.memberships).map(\.collection).first { type in
      types.canonical(type) == types.canonical(decoration.type)
        || BindingNaming.collection(type, in: types).text == decoration.name
    }
  }

  private mutating func omit(_ decorator: Definition, for fault: Diagnostic) {
    var omission = Omission(diagnostics: [fault], file: decorator.file)
    omission.changedTypes = decorator.decoration.map { [types.unwrapped($0.type)] } ?? []
    omission.changedName = decorator.decoration?.name
    omissions.append(omission)
  }

  /// The decorator with the accessor, the container and the lifetime of what it wraps.
  private mutating func wrap(_ target: Target, in original: Definition) -> Definition? {
    let wrapped = target.binding
    let slots = wrappingParameters(of: original, for: target.accessor.type)
    guard slots.positions.count == 1 else {
      let type = wiring.describe(target.accessor.type)
      omit(original, for: .wrappingParameters(of: original, type: type, count: slots.positions.count))
      return nil
    }
    if original.isEager || !original.cleanups.isEmpty, wrapped.lifetime != .shared {
      omit(original, for: .unkeptDecorator(original, around: wrapped.title))
      return nil
    }
    var decorator = original
    let position = slots.positions[0]
    decorator.parameters[position].choice = (.wrapped, decorator.parameters[position].location)
    decorator.container = wrapped.container
    decorator.lifetime = lifetime(of: original, around: wrapped.lifetime)
    decorator.offers = [Offer(type: target.accessor.type, name: target.accessor.name)]
    decorator.condition = decorator.condition && target.condition
    decorator.decoration?.ordinaryTarget = wrapped.profiles == nil ? wrapped.location : nil
    if !slots.isDeferred { decorator.runtimeNames = wrapped.definition.runtimeNames }
    if original.decoration?.followsIsolation == true {
      decorator.isolation = wrapped.definition.isolation.initial == .mainActor ? .fixed(.mainActor) : .likeWrapped
    }
    decorator.awaitStartsOnMainActor()
    return decorator
  }

  /// The free parameters of that type; failing those, the closures that give it.
  private func wrappingParameters(of decorator: Definition, for type: TypeID) -> (positions: [Int], isDeferred: Bool) {
    let wanted = types.unwrapped(type)
    let free = decorator.parameters.enumerated().filter { $0.element.role == .argument && $0.element.choice == nil }
    let direct = free.filter { types.unwrapped($0.element.type) == wanted }
    if !direct.isEmpty { return (direct.map(\.offset), false) }
    let deferred = free.filter { types.function($0.element.type).map { types.unwrapped($0.result) } == wanted }
    return (deferred.map(\.offset), true)
  }

  /// A value can't be held weakly, but one around a weak instance is as good as any other around the same instance.
  private func lifetime(of decorator: Definition, around wrapped: Lifetime) -> Lifetime {
    guard wrapped.isWeak else { return wrapped }
    return wiring.program.mayBeObject(decorator.type) ? wrapped : .transient
  }
}
