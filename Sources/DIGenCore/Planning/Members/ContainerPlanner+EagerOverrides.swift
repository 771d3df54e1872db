// When overrides keep the container's `init` from building an eager binding.
extension ContainerPlanner {
  /// An eager binding isn't built if all of its accessors are overridden.
  func leavingIfOverridden(_ binding: Binding, where context: Condition) -> [Statement] {
    let accessors = overridableAccessors(of: binding)
    var statements: [Statement] = []
    // Where it replaces bindings of several `#if` branches, each branch has its own accessors.
    var checked: [Condition] = []
    for condition in accessors.map({ $0.condition && context })
    where !checked.contains(where: { graph.solver.holds($0, given: condition) }) {
      let present = accessors.filter { graph.solver.holds($0.condition, given: condition) }
      guard present.count == binding.offers.count else { continue }
      checked.append(condition)
      let tests = present.map { testOfOverride(of: $0, for: binding) }
      let ways = [
        testsThatNothingNeeds(binding, despite: present), testsThatMembersAreOverridden(of: binding, where: condition),
      ]
      let leavings = ways.compactMap { $0 }.map { Statement.when(tests + $0, [.leave]) }
      if !leavings.isEmpty { statements += branching.guarded(by: condition, in: context, leavings) }
    }
    if !binding.outlastsShutdown {
      statements += binding.links.aliases.map { .when([testOfOverride(of: graph[$0], for: binding)], [.leave]) }
    }
    return statements + leavingWherePartlyReplaced(binding, where: context)
  }

  /// Where a profile replaces some of its accessors, overrides of the others are enough.
  private func leavingWherePartlyReplaced(_ binding: Binding, where context: Condition) -> [Statement] {
    let offered = overridableAccessors(of: binding)
    let isReachedOtherwise = binding.outlastsShutdown && hiddenAccessor(of: binding) != nil
    guard offered.count > 1, offered.contains(where: { $0.variants.count > 1 }), !isReachedOtherwise else { return [] }
    return graph.solver.profiles(where: binding.links.presence).flatMap { profile -> [Statement] in
      let inProfile = Condition.inProfiles([profile])
      let remaining = offered.filter { mayStand(binding, behind: $0, where: inProfile) }
      guard remaining.count < offered.count, !remaining.isEmpty,
        remaining.allSatisfy({ graph.solver.holds($0.condition, given: context) })
      else { return [] }
      let tests = remaining.map { testOfOverride(of: $0, for: binding) }
      return branching.guarded(by: inProfile, in: context && binding.whereEager, [.when(tests, [.leave])])
    }
  }

  /// Directly, or inside decorators.
  private func mayStand(_ binding: Binding, behind accessor: Accessor, where context: Condition) -> Bool {
    accessor.variants.contains { variant in
      let condition = variant.condition && context
      guard graph.solver.isPossible(condition) else { return false }
      let wrapped = graph[variant.binding].links.parameters.filter(\.isWrapped).flatMap(\.matches)
      return variant.binding == binding.id
        || wrapped.contains { match in
          match.accessor.map { mayStand(binding, behind: graph[$0], where: condition && match.condition) } == true
        }
    }
  }

  private func hiddenAccessor(of binding: Binding) -> AccessorID? {
    binding.links.accessors.first { graph[$0].role == .hidden }
  }

  /// Each parameter that gets the accessor, with its binding.
  private func users(of accessor: AccessorID) -> [(binding: Binding, parameter: Parameter)] {
    graph.bindings.flatMap { user in
      user.links.parameters.filter { $0.matches.contains { $0.accessor == accessor } }.map { (user, $0) }
    }
  }

  /// A binding that only its own `@Provides` members reach under its own type isn't needed if they are overridden too.
  /// Nil if anything else reaches it so, or nothing does.
  private func testsThatMembersAreOverridden(of binding: Binding, where context: Condition) -> [Statement.Test]? {
    guard binding.outlastsShutdown, let hidden = hiddenAccessor(of: binding) else { return nil }
    var tests: [Statement.Test] = []
    for (member, parameter) in users(of: hidden) {
      let accessors = member.links.accessors.map { graph[$0] }
      let canBeTested = accessors.allSatisfy { accessor in
        !accessor.isHidden && !accessor.isOptional && accessor.container == container.id
          && graph.solver.holds(accessor.condition, given: context)
      }
      guard canBeTested, parameter.matches.allSatisfy({ $0.rule == .owner }) else { return nil }
      tests += accessors.map { testOfOverride(of: $0, for: binding) }
    }
    return tests.isEmpty ? nil : tests
  }

  private func overridableAccessors(of binding: Binding) -> [Accessor] {
    var seen: Set<AccessorID> = []
    let outermost = binding.links.accessors.map { id in
      if case .wrapped(let outer) = graph[id].role { outer } else { id }
    }
    return outermost.filter { seen.insert($0).inserted }.map { graph[$0] }.filter { !$0.isHidden }
  }

  private func testOfOverride(of accessor: Accessor, for binding: Binding) -> Statement.Test {
    let slot = layout.slot(of: accessor)
    guard accessor.availability == binding.traits.availability else {
      pieces.insert(.inheritedCollections)
      return .isAnyOverridden([slot])
    }
    // An accessor that some profile lacks may be overridden with nil. Dependents then still need the instance, and
    // can't build one that has effects.
    let mayBeNil = accessor.isOptional && accessor.form == .property
    return .isOverridden(slot, needsValue: mayBeNil && binding.outlastsShutdown && isRequired(accessor))
  }

  /// Something gets it that can't do with nil.
  private func isRequired(_ accessor: Accessor) -> Bool {
    users(of: accessor.id).contains { user, parameter in
      // A parameter of the accessor's own type gets the instance, even if that type is optional.
      let type = graph.types.canonical(parameter.type)
      let takesNil = graph.types.unwrapped(type) != type && type != graph.types.canonical(accessor.type)
      return !user.isCollection && !takesNil
    }
  }

  /// What reaches a binding under its own type can't build one that has effects, so that is only left unbuilt if the
  /// overrides stand in for it everywhere. Nil if they never can.
  private func testsThatNothingNeeds(_ binding: Binding, despite accessors: [Accessor]) -> [Statement.Test]? {
    guard binding.outlastsShutdown, let hidden = hiddenAccessor(of: binding) else { return [] }
    guard let part = accessors.first, accessors.allSatisfy({ $0.availability == binding.traits.availability }) else {
      return nil
    }
    var wholes: [TypeID] = []
    for user in graph.bindings {
      for parameter in user.links.parameters {
        for match in parameter.matches where match.accessor == hidden {
          var asked = part
          if case .standIn(_, let replaced) = match.source { asked = graph[replaced] }
          let isReadable = graph.solver.holds(asked.condition, given: match.condition)
          guard parameter.displacingAccessors.contains(asked.id), isReadable else { return nil }
          if user.isCollection { continue }
          let type = graph.types.unwrapped(parameter.type)
          let whole = layout.types.use(graph.types.unwrapped(graph.types.function(type)?.result ?? type), for: user)
          if !wholes.contains(whole) { wholes.append(whole) }
        }
      }
    }
    guard wholes.isEmpty || layout.slot(of: part).box == nil else { return nil }
    if !wholes.isEmpty { pieces.insert(.standIns) }
    return wholes.map { .hasValue(.castMember(.override(layout.slot(of: part)), $0)) }
  }
}
