/// Finds the generated closures, and the factories' requirements, whose type doesn't allow what getting their result
/// takes.
struct ClosureCheck {
  let wiring: Wiring
  let effects: EffectSpread
  let isolation: IsolationSpread

  var faults: [Fault] {
    var faults: [Fault] = []
    for binding in wiring.bindings {
      for position in binding.links.parameters.indices {
        for match in binding.links.parameters[position].matches {
          guard case .closure(let id, _) = match.source else { continue }
          let parameter = binding.links.parameters[position]
          if parameter.isClosureMention { continue }
          let found = diagnostics(for: parameter, of: binding, reaching: wiring[id], by: match.rule)
          faults += found.map { Fault($0, of: [binding.id], kind: .repeated) }
        }
      }
    }
    return faults
  }

  private func diagnostics(
    for parameter: Parameter, of binding: WiredBinding, reaching accessor: WiredAccessor, by rule: Match.Rule
  ) -> [Diagnostic] {
    let wording = ClosureWording(
      wiring: wiring, binding: binding, parameter: parameter, target: wiring.primary(of: accessor),
      neededEffects: effects.of(accessor))
    // A factory's property may itself be a closure.
    if rule != .closure, let requirement = binding.requirement(for: parameter) {
      return diagnostics(for: requirement, of: binding, reaching: accessor, wording: wording)
    }
    guard let function = wiring.types.function(wiring.types.unwrapped(parameter.type)) else { return [] }
    return diagnostics(for: function, of: binding, reaching: accessor, wording: wording)
  }

  private func diagnostics(
    for requirement: Requirement, of factory: WiredBinding, reaching accessor: WiredAccessor, wording: ClosureWording
  ) -> [Diagnostic] {
    guard case .factory(let conformance) = factory.recipe else { return [] }
    var found: [Diagnostic] = []
    var allowed = requirement.effects
    if requirement.thrownType != nil { allowed.remove(.throws) }
    if !allowed.isSuperset(of: effects.of(accessor)) { found.append(wording.lacksEffects(requirement)) }

    let home = conformance.isolation(of: requirement, forBindingOn: isolation[factory.id])
    let canReachMainActor = home == .mainActor || requirement.effects.contains(.async)
    if isolation.of(accessor) == .mainActor, !canReachMainActor { found.append(wording.leavesMainActor(requirement)) }
    return found
  }

  private func diagnostics(
    for function: SwiftType.Function, of binding: WiredBinding, reaching accessor: WiredAccessor,
    wording: ClosureWording
  ) -> [Diagnostic] {
    var found: [Diagnostic] = []
    var allowed = function.effects
    if let thrown = function.thrownType, !throwsOnly(thrown, from: accessor) { allowed.remove(.throws) }
    if !allowed.isSuperset(of: effects.of(accessor)) { found.append(wording.lacksEffects(function)) }

    let runtime = wiring.signature(of: accessor) ?? []
    if !zip(function.parameters, runtime).allSatisfy(canBeKept) { found.append(wording.cannotKeepArgument(function)) }

    // A closure that isn't Sendable has the isolation of the code that holds it.
    let isHeldOnMainActor = isolation[binding.id] == .mainActor && binding.shared.value.callee?.executor != .otherActor
    let staysOnMainActor = function.isMainActor || isHeldOnMainActor && function.attributes.isEmpty
    if isolation.of(accessor) == .mainActor, !staysOnMainActor, !function.effects.contains(.async) {
      found.append(wording.leavesMainActor(function))
    }
    return found
  }

  private func canBeKept(_ given: SwiftType.Parameter, as needed: RuntimeParameter) -> Bool {
    given.specifiers.isDisjoint(with: [.variadic, .autoclosure])
      && given.specifiers.isSuperset(of: needed.specifiers.intersection(.escaping))
  }

  /// Whether every initializer and provider that may throw on the way has `throws(thrown)`.
  private func throwsOnly(_ thrown: TypeID, from accessor: WiredAccessor) -> Bool {
    var pending = accessor.variants.map(\.binding)
    var seen: Set<BindingID> = []
    while let id = pending.popLast() {
      guard effects.exposed(by: id).contains(.throws), seen.insert(id).inserted else { continue }
      let binding = wiring[id]
      if binding.exposesContainer || binding.definition.starts.contains(where: { $0.effects.contains(.throws) }) {
        return false
      }
      let ownError = binding.definition.callee?.thrownType.map(wiring.types.canonical)
      if binding.ownEffects.contains(.throws), ownError != thrown { return false }
      wiring.forEachDependency(of: binding) { _, match, target, _ in
        if !match.isDeferred { pending.append(target) }
      }
    }
    return true
  }
}
