// The members that users call.
extension ContainerPlanner {
  func planAccessor(_ accessor: Accessor) {
    let binding = graph.primary(of: accessor)
    var body = Body(for: binding, in: container.id, layout: layout)
    var member = signature(of: accessor, body: body)
    if case .childFactory(let child) = binding.recipe {
      (member.child, member.note) = (graph[child].name, .factory(of: graph[child].name))
      let scoped = "with" + accessor.name.capitalized
      if !layout.module.realMembers.contains(scoped) { member.scopedName = scoped }
      needs.append((layout.label(of: accessor), nil, accessor.condition))
      noteNeeds(ofChild: child, as: layout.label(of: accessor))
      return add(member)
    }
    member.note = note(for: accessor)
    add(layout.slot(of: accessor), access: member.access ?? .internal)
    addHint(for: accessor, member: member)
    if let place = layout[binding], place.merged === accessor {
      member.body = building(binding, at: place, body: &body)
      if !binding.isStored { member.body = overridable(member.body, as: accessor, body: &body) }
      member.part = layout.locations.part(for: binding)
      return add(member, building: binding)
    }

    var cases = accessor.variants.compactMap { variant -> Branching.Case? in
      let other = graph[variant.binding]
      guard let place = layout[other], graph.solver.isPossible(variant.condition) else { return nil }
      needs.append((layout.label(of: accessor), place.label, variant.condition))
      let values = variant.arguments.map { body.values[$0] }
      let call = body.member(place.name).using(other.form, of: other, passing: values).marked(other.exposedEffects)
      // Only an `as:` can be at fault here.
      let statement = other.type == accessor.type ? .give(call) : layout.locations.locate(.give(call), for: other)
      return (variant.condition, { _ in [statement] })
    }
    if accessor.isOptional {
      planRequired(accessor, body: body, statements: body.branching.choose(cases, in: accessor.presence))
      let call = body.ask(accessor, passing: body.values).marked(accessor.effects)
      cases = [
        (accessor.presence, { _ in [.give(call)] }),
        (!accessor.presence, { _ in [.give(.source(SourceValue("nil")))] }),
      ]
    }
    member.body = overridable(body.branching.choose(cases, in: accessor.condition), as: accessor, body: &body)
    member.part = layout.locations.part(for: binding)
    add(member)
  }

  func planForwarder(to accessor: Accessor) {
    let binding = graph.primary(of: accessor)
    var body = Body(for: binding, in: container.id, layout: layout)
    var member = signature(of: accessor, body: body)
    let forward = { [body] (name: String) in
      let inherited = Expression.member(body.member(self.layout.names[.parent]), name)
      return Statement.give(
        inherited.using(accessor.form, of: binding, passing: body.values).marked(accessor.effects))
    }
    if let required = layout.requiredNames[accessor.id] {
      planRequired(accessor, body: body, statements: [forward(required)])
    }
    let own = binding.isCollection ? reassembly(of: binding, body: &body) : []
    member.note = .inherited(from: graph[accessor.container].name)
    member.body = overridable(own + [forward(member.name)], as: accessor, body: &body)
    if binding.isCollection { member.part = layout.locations.part(for: binding) }
    add(layout.slot(of: accessor), access: member.access ?? .internal)
    add(member)
  }

  /// Where an accessor is out of reach, it is a member that the compiler refuses, with the reason.
  func planUnavailable(_ accessor: Accessor) {
    guard let unavailability = accessor.outOfReach else { return }
    let body = Body(for: graph.primary(of: accessor), in: container.id, layout: layout)
    var member = signature(of: accessor, body: body)
    member.condition = unavailability.condition
    member.unavailability = unavailability.reason
    member.location = nil
    member.isolation = container.isolation
    member.effects = []
    add(member)
    // An override is still accepted, though it doesn't make the accessor available.
    guard !graph.solver.isPossible(accessor.condition), accessor.reach != .noRule else { return }
    var slot = layout.slot(of: accessor)
    slot.condition = unavailability.condition
    if slot.box == nil { add(slot, access: member.access ?? .internal) }
  }

  private func overridable(_ statements: [Statement], as accessor: Accessor, body: inout Body) -> [Statement] {
    let slot = layout.slot(of: accessor)
    if accessor.form == .property, accessor.effects.isEmpty, slot.box == nil,
      graph.types.accepted(by: slot.type).count == 1,
      statements.count == 1, case .give(let value) = statements[0]
    {
      return [.give(.either(.override(slot), value))]
    }
    let local = body.claim(accessor.form == .property ? "override" : "make")
    return [
      .when(
        [.bind(local, .override(slot))], [.give(layout.overrideValue(of: accessor, named: local, passing: body.values))]
      )
    ]
      + statements
  }

  func signature(of accessor: Accessor, body: Body) -> MemberPlan {
    let binding = graph.primary(of: accessor)
    var member = MemberPlan(
      name: accessor.memberName, condition: accessor.condition, availability: accessor.availability,
      access: layout.exposure.access(of: [accessor.type] + body.parameters.map(\.type), within: container.access),
      isolation: accessor.isolation, parameters: accessor.form == .property ? nil : body.parameters,
      effects: accessor.effects, type: layout.type(of: accessor))
    for (index, runtime) in (binding.links.runtimeParameters ?? []).enumerated() {
      guard let value = runtime.defaultValue, !value.globals.contains(where: layout.isOutOfReach) else { continue }
      member.parameters?[index].defaultValue = layout.use(value, for: binding)
    }
    let mayBeUnknown =
      accessor.type != binding.type && graph.program.isUnknownSupertype(accessor.type, of: binding.type)
    if accessor.container == container.id, mayBeUnknown || imports.mayClash(inFile: binding.file) {
      member.location = layout.locations.location(of: binding)
    }
    return member
  }

  /// The member for bindings that exist only where the optional accessor has a value. An override with `nil` leaves
  /// them the real one.
  private func planRequired(_ accessor: Accessor, body: Body, statements: [Statement]) {
    guard let name = layout.requiredNames[accessor.id] else { return }
    var body = body
    var member = signature(of: accessor, body: body)
    let (stored, value) = (body.claim("stored"), body.claim("override"))
    let tests: [Statement.Test] = [
      .bind(stored, .override(layout.slot(of: accessor))),
      .bind(value, layout.overrideValue(of: accessor, named: stored, passing: body.values)),
    ]
    (member.name, member.access, member.type) = (name, nil, accessor.type)
    member.body = [.when(tests, [.give(.name(value))])] + statements
    member.part = layout.locations.part(for: graph.primary(of: accessor))
    add(member)
  }

  private func addHint(for accessor: Accessor, member: MemberPlan) {
    let name = accessor.name.text
    guard accessor.form == .method, accessor.reach != .noRule, let type = member.type,
      layout.hasRoomForHint(named: name)
    else { return }
    plan.hints.append(
      .init(
        name: name, method: member.name, labels: member.parameters?.map(\.label) ?? [], type: type,
        access: member.access ?? .internal, condition: inside(accessor.condition)))
  }

  /// A hint is left out where it would take or hide a name that means something.
  func planTemplateHints() {
    if graph.idleTemplates.isEmpty { return }
    var used = Set(Planner.namesInExpressions(of: graph))
    for template in graph.idleTemplates where template.container == container.id {
      let name = template.memberName
      guard !layout.isMember(name), graph.sources.globals[name] == nil, used.insert(name).inserted else { continue }
      layout.reserve(name)
      let message = "'\(template.title)' is generic, and nothing says for which types: \(template.fix)"
      plan.templateHints.append(.init(name: name, labels: template.labels, message: message))
    }
  }

  private func note(for accessor: Accessor) -> MemberNote {
    let sources = accessor.variants.map { graph[$0.binding] }.filter(\.isInUse).map { binding in
      let kept = binding.links.parameters.filter { parameter in
        parameter.defaultValue != nil
          && parameter.matches.contains { if case .defaultValue = $0.source { true } else { false } }
      }
      return MemberNote.Source(
        recipe: binding.recipe, title: binding.title, lifetime: binding.lifetime, isEager: binding.isEager,
        isDecorator: binding.isDecorator,
        profiles: graph.mockingProfile == nil ? binding.profiles : nil,
        keptDefaults: (binding.definition.callee?.untypedProperties.map(\.name) ?? []) + kept.map(\.title))
    }
    let siblings = graph.primary(of: accessor).links.accessors.map { graph[$0] }.filter {
      $0.type != accessor.type && !$0.isHidden
    }
    return .accessor(sources, isOptional: accessor.isOptional, siblings: siblings.map(\.memberName))
  }
}
