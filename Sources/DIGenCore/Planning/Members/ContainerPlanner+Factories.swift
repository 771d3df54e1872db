extension ContainerPlanner {
  /// The class that meets a `@Factory` protocol, by asking this container.
  func planFactory(_ binding: Binding, meeting conformance: Conformance, where condition: Condition) {
    var names = Namer(taken: Set(conformance.requirements.flatMap { [$0.name] + $0.arguments.map(\.name) }))
    var body = Body(for: binding, in: container.id, layout: layout)
    let property = names.claim("container")
    (body.containerName, body.isInFactory) = (property, true)
    for type in conformance.writtenTypes { layout.types.use(type, for: binding) }
    let members = binding.links.parameters.compactMap { parameter -> (Requirement, [Statement])? in
      guard var requirement = binding.requirement(for: parameter), !parameter.matches.isEmpty else { return nil }
      requirement.isolation = conformance.isolation(of: requirement, forBindingOn: binding.traits.isolation)
      requirement.condition = graph.solver.simplified(requirement.condition, given: condition)
      for index in requirement.arguments.indices where ["_", "self"].contains(requirement.arguments[index].name) {
        requirement.arguments[index].name = names.claim("argument")
      }
      let cases = parameter.matches.map { match -> Branching.Case in
        let statement = statement(for: match, of: parameter, meeting: requirement, in: binding, body: body)
        let place = requirement.file == binding.file ? requirement.location : nil
        let located = layout.locations.locate(statement, for: binding, at: place)
        return (match.condition, { _ in [located] })
      }
      return (requirement, body.branching.choose(cases, in: binding.links.presence && parameter.condition))
    }
    let declared = graph.sources.symbol(of: binding.definition.callee?.scope ?? Scope(file: binding.file))
    let isolation = conformance.classIsolation(forBindingOn: binding.traits.isolation)
    let isUnsafe =
      conformance.requirements.flatMap(\.arguments).map(\.type).contains(where: graph.types.isUnsafe)
      || graph.handlesUnsafeValues(binding)
    if isUnsafe { pieces.insert(.unsafeValues) }
    factories.append(
      FactoryPlan(
        type: binding.type, protocols: declared.map { [layout.types.use(graph.types.nominal($0), for: binding)] } ?? [],
        isolation: isolation, isConformanceIsolated: isolation != conformance.isolation,
        container: (property, container.name),
        condition: graph.solver.simplified(condition, given: layout.module.condition),
        availability: binding.traits.availability, members: members, isUnsafe: isUnsafe,
        part: layout.locations.part(for: binding)))
  }

  private func statement(
    for match: Match, of parameter: Parameter, meeting requirement: Requirement, in binding: Binding, body: Body
  )
    -> Statement
  {
    guard let route = Route(match, of: parameter, in: binding, as: parameter.type, graph: graph) else {
      return match.fault.map(Statement.fault) ?? .unreachable
    }
    if match.rule == .closure {
      return CallPlanner(binding: binding, body: body).closure(for: match, of: parameter).map(Statement.give)
        ?? .unreachable
    }
    let target = graph.primary(of: graph[route.target])
    let values = zip(match.arguments, target.links.runtimeParameters ?? []).map { position, runtime -> Expression in
      position.map { .name(requirement.arguments[$0].name) }
        ?? .source(layout.use(runtime.defaultValue ?? SourceValue("nil"), for: target))
    }
    var effects = route.effects
    if route.isolation == .mainActor, requirement.isolation != .mainActor { effects.insert(.async) }
    return .give(body.follow(route, passing: values).marked(effects))
  }
}
