// The members that take a need past the overrides that come before its accessor.
extension ContainerPlanner {
  func planRoute(_ route: Route, named name: String) {
    let (user, target) = (graph[route.user], graph[route.target])
    var body = Body(for: graph.primary(of: target), in: container.id, layout: layout)
    let (stored, local) = (body.claim("stored"), body.claim("override"))
    var statements: [Statement] = []
    for stop in route.preferred {
      let accessor = graph[stop.accessor]
      let value = body.ask(accessor, passing: stop.arguments.map { body.values[$0] }, isRequired: false)
      statements.append(.when([.bind(local, value.marked(accessor.effects))], [.give(.name(local))]))
    }
    let whole = layout.types.use(graph.types.unwrapped(route.type), for: user)
    for (stop, owner) in body.overrideOwners(of: route.parts, by: \.accessor) {
      pieces.insert(.standIns)
      let part = graph[stop.accessor]
      let value = layout.overrideValue(of: part, named: stored, passing: stop.arguments.map { body.values[$0] })
      let tests: [Statement.Test] = [
        .bind(stored, .override(layout.slot(of: part), in: owner)), .bind(local, .castMember(value, whole)),
      ]
      statements += body.branching.guarded(
        by: part.condition, in: route.condition, [.when(tests, [.give(.name(local))])])
    }
    let real = body.ask(target, as: route.type, passing: body.values).marked(target.effects)
    statements.append(layout.locations.locate(.give(real), for: user))
    add(
      MemberPlan(
        name: name, condition: route.condition, availability: user.traits.availability, isolation: route.isolation,
        parameters: target.form == .property ? nil : body.parameters, effects: route.effects,
        type: layout.types.use(route.type, for: user), body: statements, part: layout.locations.part(for: user)))
  }
}
