// How each binding is built and kept.
extension ContainerPlanner {
  /// For a binding that isn't one member with its accessor.
  func planHelper(of binding: Binding, at place: Layout.Place) {
    var body = Body(for: binding, in: container.id, layout: layout)
    if binding.isStored || binding.lifetime.isWeak { add(layout.slot(of: binding, at: place)) }
    let parameters = binding.form == .property ? nil : body.parameters
    add(
      MemberPlan(
        name: place.name, condition: place.condition, availability: binding.traits.availability,
        isolation: binding.traits.isolation, parameters: parameters, effects: binding.exposedEffects,
        type: layout.types.use(binding.type, for: binding), body: building(binding, at: place, body: &body),
        part: layout.locations.part(for: binding)),
      building: binding)
  }

  /// The statements that give its instance, from its slot if it is shared.
  func building(_ binding: Binding, at place: Layout.Place, body: inout Body) -> [Statement] {
    noteNeeds(of: binding, as: place.label)
    if binding.definition.callee?.executor == .unknown { pieces.insert(.uncertainAwait) }
    if binding.isCollection { return assembly(of: binding, body: &body) }
    if binding.lifetime.isWeak {
      let share = weakShare(of: binding, at: place, body: body)
      // Only a shared instance could keep it, and so this container, alive in the original.
      guard layout.holdsContainer[binding.id.index], hasSharedHolder else { return [share] }
      plan.holdsItself = true
      return [deferral(of: binding, at: place, body: &body), share]
    }
    guard binding.isStored else {
      // An input's own type can't be at fault.
      let isLocated = binding.isAnnotated || binding.exposesContainer
      return construction(of: binding, body: body) { value, _ in
        [isLocated ? layout.locations.locate(.give(value), for: binding) : .give(value)]
      }
    }
    let slot = layout.slot(of: binding, at: place)
    var share = self.share(of: binding, in: slot, as: place.merged?.type ?? binding.type, body: body)
    let holdsContainer = layout.holdsContainer[binding.id.index]
    if holdsContainer { plan.holdsItself = true }
    guard binding.outlastsShutdown else {
      if binding.isEager { planStarter(of: binding, at: place, building: .discard(.own(place.name))) }
      guard holdsContainer else { return [located(share, for: binding)] }
      return [deferral(of: binding, at: place, body: &body), located(share, for: binding)]
    }
    share.isResultUsed = false
    planStarter(of: binding, at: place, building: located(share, for: binding))
    pieces.insert(.eagerInstances)
    if holdsContainer {
      pieces.insert(.handover)
      planHandover(of: binding, in: slot)
    }
    return [.give(slot.unboxed(.started(slot, mayBeHandedOver: holdsContainer)))]
  }

  /// Has the original container build an instance that it keeps, so that the instance's closures are that container's.
  private func deferral(of binding: Binding, at place: Layout.Place, body: inout Body) -> Statement {
    let base = body.claim("original")
    var shared = Expression.member(.name(base), place.name)
    if binding.form == .method {
      shared = shared.called(body.parameters.map { .init(label: $0.label, value: .name($0.name)) })
    }
    return .when(
      [.baseShares(layout.slot(of: binding, at: place), base)], [.give(shared.marked(binding.exposedEffects))])
  }

  private var hasSharedHolder: Bool {
    container.bindings.contains { layout.holdsContainer[$0.index] && graph[$0].isStored }
  }

  private func weakShare(of binding: Binding, at place: Layout.Place, body: Body) -> Statement {
    let effects = binding.traits.effects
    pieces.formUnion(effects.contains(.async) ? [.weakInstances, .asyncWeakInstances, .asyncBuilds] : [.weakInstances])
    let building = construction(of: binding, body: body) { value, body in
      let local = body.claim("instance")
      let checks: [Statement] =
        [.requireClass(local)] + (binding.traits.isolation == .nonisolated ? [.requireSendable(local)] : [])
      let statements =
        [.constant(local, layout.types.use(binding.type, for: binding), value)] + checks + [.give(.name(local))]
      return statements.map { layout.locations.locate($0, for: binding) }
    }
    let share = Statement.Share(
      slot: layout.slot(of: binding, at: place), effects: effects, weakKey: body.values, body: building)
    return layout.locations.locate(.share(share), for: binding)
  }

  private func located(_ share: Statement.Share, for binding: Binding) -> Statement {
    share.checksSendable ? layout.locations.locate(.share(share), for: binding) : .share(share)
  }

  private func share(of binding: Binding, in slot: Slot, as type: TypeID, body: Body) -> Statement.Share {
    let effects = binding.traits.effects
    if effects.contains(.async) { pieces.insert(.asyncBuilds) }
    let needsCheck = binding.traits.isolation == .nonisolated
    // The slot's type may say all that there is to check.
    let checksSlot =
      needsCheck && !effects.contains(.async) && slot.box == nil
      && (type == binding.type || graph.program.isKnownSendable(type))
    let isAskedWhileStarting =
      binding.outlastsShutdown && layout.holdsContainer[binding.id.index] && effects.contains(.async)
    let building = construction(of: binding, body: body, startingIn: isAskedWhileStarting ? slot : nil) { value, body in
      var statements = [Statement.give(slot.boxed(value))]
      if needsCheck, !checksSlot {
        let local = body.claim("instance")
        let isNewKind = graph.types.needsRecentRuntime(binding.type)
        statements = [
          .constant(local, layout.types.use(binding.type, for: binding), value),
          isNewKind ? .requireSendableCapture(local) : .requireSendable(local),
          .give(slot.boxed(.name(local))),
        ]
      }
      return statements.map { layout.locations.locate($0, for: binding) }
    }
    return Statement.Share(
      slot: slot, effects: effects, checksSendable: checksSlot, body: cleanup(of: binding, in: slot) + building)
  }

  private func cleanup(of binding: Binding, in slot: Slot) -> [Statement] {
    let cleanups = binding.definition.cleanups
    if cleanups.isEmpty { return [] }
    var all: Effects = []
    let cases = cleanups.map { cleanup -> Branching.Case in
      var effects = cleanup.effects
      if cleanup.isMainActor, binding.traits.isolation == .nonisolated { effects.insert(.async) }
      all.formUnion(effects)
      let takesFailure = cleanup.errorParameter != nil
      if takesFailure {
        plan.passesFailure = true
        pieces.insert(.outcomes)
      }
      let call = call(cleanup, on: slot.unboxed(.cleaned), of: binding, isAsync: effects.contains(.async)).marked(
        effects)
      let statement = layout.locations.locate(cleanup.returnsValue ? .discard(call) : .run(call), for: binding)
      return (
        cleanup.condition,
        { _ in [.registerCleanup(slot, effects: effects, takesFailure: takesFailure, [statement])] }
      )
    }
    plan.hasCleanups = true
    plan.shutdownEffects.formUnion(all)
    pieces.formUnion(all.contains(.async) ? [.cleanups, .asyncCleanups] : [.cleanups])
    if binding.traits.isolation == .mainActor, cleanups.contains(where: { !$0.effects.contains(.async) }) {
      plan.shutdownIsolation = .mainActor
    }
    return branching.choose(cases, in: slot.condition)
  }

  /// `isAsync` is said of the code around the call.
  private func call(_ hook: Hook, on instance: Expression, of binding: Binding, isAsync: Bool) -> Expression {
    func call(_ instance: Expression, _ failure: Expression) -> Expression {
      let unwrapped = graph.types.accepted(by: binding.type).dropFirst().reduce(instance) { value, _ in .chained(value)
      }
      let arguments = hook.errorParameter.map { [Expression.Argument(label: $0.label, value: failure)] } ?? []
      return Expression.member(unwrapped, hook.method).called(arguments)
    }
    guard hook.needsSynchronousContext, isAsync else { return call(instance, .failure) }
    let count = hook.errorParameter == nil ? 1 : 2
    let closure = Expression.Closure(
      parameters: Array(["instance", "failure"].prefix(count)), isolation: hook.isMainActor ? .mainActor : nil,
      body: call(.name("instance"), .name("failure")).marked(hook.effects))
    return Expression.closure(closure).called([instance, .failure].prefix(count).map { .init(value: $0) })
  }

  private func planHandover(of binding: Binding, in slot: Slot) {
    let member = MemberPlan(
      name: layout.claim("handOver" + binding.offers[0].name.capitalized), isolation: .nonisolated, parameters: [],
      body: Statement.only(if: inside(slot.condition), availabilityGuard(for: binding) + [.handOver(slot)]))
    guard !slot.availability.isEmpty || graph.handlesUnsafeValues(binding) else {
      plan.handover += member.body
      return
    }
    add(member, building: binding)
    plan.handover.append(.run(Expression.own(member.name).called()))
  }

  /// Makes the instance, and calls its `start:` method before `finish` gets it.
  private func construction(of binding: Binding, body: Body, startingIn slot: Slot? = nil, finish: CallPlanner.Finish)
    -> [Statement]
  {
    let starts = binding.definition.starts
    if starts.isEmpty, slot == nil { return call(of: binding, body: body, finish: finish) }
    return call(of: binding, body: body) { value, body in
      let local = body.claim("started")
      let isAsync = binding.traits.effects.contains(.async)
      let cases = starts.map { start -> Branching.Case in
        let call = call(start, on: .name(local), of: binding, isAsync: isAsync).marked(start.effects)
        let statement = layout.locations.locate(start.returnsValue ? .discard(call) : .run(call), for: binding)
        return (start.condition, { _ in [statement] })
      }
      let creation = Statement.constant(local, layout.types.use(binding.type, for: binding), value)
      let offer = slot.map { Statement.willStart($0, $0.boxed(.name(local))) }
      return [creation, offer].compactMap { $0 }.map { layout.locations.locate($0, for: binding) }
        + (cases.isEmpty ? [] : body.branching.choose(cases, in: binding.condition))
        + finish(.name(local), &body)
    }
  }

  private func call(of binding: Binding, body: Body, finish: CallPlanner.Finish) -> [Statement] {
    var body = body
    guard let name = layout.hiddenGlobal(of: binding) else {
      return CallPlanner(binding: binding, body: body).statements(finish: finish)
    }

    // Inside the class a member hides that global, so the call is made from file scope.
    var outside = body
    let parameter = outside.claim("container")
    outside.containerName = parameter
    let function = MemberPlan(
      name: layout.claim(layout.types.claim("call" + Identifier.capitalized(name))),
      condition: graph.solver.simplified(
        layout[binding]?.condition ?? .always, given: layout.module.condition),
      availability: binding.traits.availability, isolation: binding.traits.isolation,
      parameters: body.parameters + [.init(label: "in", name: parameter, type: layout.types.generated(container.name))],
      effects: binding.traits.effects, type: layout.types.use(binding.type, for: binding),
      body: CallPlanner(binding: binding, body: outside).statements { value, _ in
        [layout.locations.locate(.give(value), for: binding)]
      },
      isUnsafe: graph.handlesUnsafeValues(binding), part: layout.locations.part(for: binding))
    providerCalls.append(function)
    let arguments = zip(body.parameters, body.values).map { Expression.Argument(label: $0.label, value: $1) }
    return finish(
      Expression.name(function.name).called(arguments + [.init(label: "in", value: .container)]).marked(
        function.effects), &body)
  }
}
