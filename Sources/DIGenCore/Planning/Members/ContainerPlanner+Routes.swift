// The members that take a need past the overrides that come before its accessor.
extension ContainerPlanner {
  func planRoute(_ route: Route, named name: String) {
    let (user, target) = (graph[route.user], graph[route.target])
    var body = Body(for: graph.primary(of: target), in: container.id, layout: layout)
    let (stored, local) = (body.claim("stored"), body.claim("override"))
    var statements: [Statement] = []
    for stop in route.preferred {
      let call = OverrideCall(of: graph[stop.accessor], by: user, lacking: stop.shortfall, layout: layout)
      let value = call.inVacancy(passing: stop.arguments.map { body.values[$0] }, in: body)
      statements.append(.when([.bind(local, value.expression.marked(value.effects))], [.give(.name(local))]))
    }
    let whole = layout.types.use(graph.types.unwrapped(route.type), for: user)
    for (stop, owner) in body.overrideOwners(of: route.parts, by: \.accessor) {
      pieces.insert(.standIns)
      let part = graph[stop.accessor]
      let override = Expression.override(layout.slot(of: part), in: owner)
      let call = OverrideCall(of: part, by: user, lacking: stop.shortfall, layout: layout)
      let statement: Statement =
        switch call.use(stored, passing: stop.arguments.map { body.values[$0] }) {
        case .value(let value):
          .when([.bind(stored, override), .bind(local, .castMember(value, whole))], [.give(.name(local))])
        case .stop(let stop): .when([.hasValue(override)], [.run(stop)])
        }
      statements += body.branching.guarded(by: part.condition, in: route.condition, [statement])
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
