extension ContainerPlanner {
  mutating func planAccessor(_ accessor: Accessor) {
    if accessor.isHidden { return }
    let binding = graph.primary(of: accessor)
    if case .childFactory(let child) = binding.recipe { return planFactory(of: graph[child], accessor: accessor) }
    var (member, signature) = start(accessor)
    if let place = layout[binding], place.merged === accessor {
      planBuilding(of: binding, at: place, as: accessor.type, member: &member, signature: signature)
      return add(member, isolation: accessor.isolation)
    }

    var cases = accessor.variants.compactMap { variant -> Branching.Case? in
      let binding = graph[variant.binding]
      guard let place = layout[binding] else { return nil }
      let call =
        binding.lifetime == .shared ? "" : Signature.call(binding.runtimeParameters ?? [], passing: signature.names)
      let line = layout.line("return \(binding.exposedEffects.markers)self.\(place.name)\(call)", for: binding)
      return (variant.condition, { _ in [line] })
    }
    if let required = layout.requiredNames[accessor.id] {
      planRequired(required, for: accessor, signature: signature, body: branching.choose(cases, in: accessor.presence))
      let line = Statement.line("return \(accessor.effects.markers)self.\(required)\(call(accessor, signature))")
      cases = [(accessor.presence, { _ in [line] }), (!accessor.presence, { _ in [.line("return nil")] })]
    }
    member.body =
      [overrideCheck(for: accessor, signature: &signature)] + branching.choose(cases, in: accessor.condition)
    add(member, isolation: accessor.isolation)
  }

  mutating func planForwarder(to accessor: Accessor) {
    var (member, signature) = start(accessor)
    let arguments = call(accessor, signature)
    let forward = { [names] (name: String) in
      Statement.line("return \(accessor.effects.markers)self.\(names.parent).\(name)\(arguments)")
    }
    if let required = layout.requiredNames[accessor.id] {
      planRequired(required, for: accessor, signature: signature, body: [forward(required)])
    }
    member.documentation = ["The one from `\(graph[accessor.container].name)`."]
    member.body = [overrideCheck(for: accessor, signature: &signature), forward(member.name)]
    add(member, isolation: accessor.isolation)
  }

  func overrideCheck(for accessor: Accessor, signature: inout Signature) -> Statement {
    let field = "self.\(names.overridden)?.\(layout.memberName(of: accessor))"
    if accessor.lifetime == .shared {
      let local = signature.locals.claim("override")
      return .line("if let \(local) = \(field) { return \(local) }")
    }
    let make = signature.locals.claim("make")
    return .line(
      "if let \(make) = \(field) { return \(accessor.effects.markers)\(make)(\(signature.names.joined(separator: ", "))) }"
    )
  }

  private func call(_ accessor: Accessor, _ signature: Signature) -> String {
    accessor.lifetime == .shared ? "" : signature.call
  }

  /// Adds the accessor's field, and gives its member without a body.
  private mutating func start(_ accessor: Accessor) -> (MemberPlan, Signature) {
    let binding = graph.primary(of: accessor)
    let signature = signature(of: binding)
    var member = MemberPlan(name: layout.memberName(of: accessor))
    member.documentation = Documentation(graph: graph).lines(for: accessor)
    member.condition = accessor.condition
    member.attributes = accessor.availability.attributes
    member.access = exposure.access(of: [accessor.type] + signature.parameters.map(\.type), within: container.access)
    member.effects = accessor.effects
    let result = accessor.isOptional ? speller.operand(accessor.type) + "?" : speller.text(accessor.type)
    member.type = result
    var fieldType = accessor.isOptional ? result : speller.operand(accessor.type)
    if accessor.lifetime == .transient {
      member.parameters = signature.declarations(speller: speller)
      let attribute = accessor.isolation == .mainActor ? names.mainActor : "Sendable"
      let parameters = signature.parameters.map(speller.parameter).joined(separator: ", ")
      fieldType = "(@\(attribute) (\(parameters))\(accessor.effects.specifiers) -> \(result))"
    }
    addField(
      .accessor(accessor.id), named: member.name, type: fieldType,
      isFunction: accessor.lifetime == .transient
        || (!accessor.isOptional && graph.types.function(accessor.type) != nil), access: member.access,
      condition: accessor.condition,
      availability: accessor.availability)
    return (member, signature)
  }

  /// The member for bindings that exist only where the optional accessor has a value. An override with `nil` leaves
  /// them the real one.
  private mutating func planRequired(_ name: String, for accessor: Accessor, signature: Signature, body: [Statement]) {
    var signature = signature
    var member = MemberPlan(
      condition: accessor.condition, attributes: accessor.availability.attributes, access: .fileprivate, name: name)
    member.effects = accessor.effects
    member.type = speller.text(accessor.type)
    let (field, local) = (
      "self.\(names.overridden)?.\(layout.memberName(of: accessor))", signature.locals.claim("override")
    )
    var check = "if case let \(local)?? = \(field) { return \(local) }"
    if accessor.lifetime == .transient {
      member.parameters = signature.declarations(speller: speller)
      let (make, arguments) = (signature.locals.claim("make"), signature.names.joined(separator: ", "))
      check =
        "if let \(make) = \(field), let \(local) = \(accessor.effects.markers)\(make)(\(arguments)) { return \(local) }"
    }
    member.body = [.line(check)] + body
    add(member, isolation: accessor.isolation)
  }

  private mutating func planFactory(of child: ContainerModel, accessor: Accessor) {
    support.exposesContainers = true
    var signature = signature(of: graph.primary(of: accessor))
    let (change, local) = (signature.locals.claim("overrides"), signature.locals.claim("child"))
    var member = MemberPlan(
      documentation: ["A new `\(child.name)`, which sees this container's bindings and has its own instances."],
      name: layout.memberName(of: accessor))
    member.condition = accessor.condition
    member.access = exposure.access(of: [accessor.type] + signature.parameters.map(\.type), within: container.access)
    member.effects = accessor.effects
    member.type = child.name
    let isolation =
      child.initEffects.contains(.async) && accessor.isolation == .nonisolated ? [ContainerPlan.isolationParameter] : []
    member.parameters =
      signature.declarations(speller: speller) + isolation
      + [
        "\(change == "overrides" ? change : "overrides " + change): (inout \(child.name).Overrides) -> Swift.Void = { _ in }"
      ]
    let arguments =
      signature.names + ["parent: self", "profile: self.\(names.profile)", "overrides: .init(\(change))", "base: nil"]
    let creation = "\(child.name)(\(arguments.joined(separator: ", ")))"
    member.body =
      child.eagerSteps.isEmpty
      ? [.line(creation)]
      : [
        .line("let \(local) = \(creation)"), .line("\(child.initEffects.markers)\(local).\(names.start)()"),
        .line("return \(local)"),
      ]
    addField(
      .accessor(accessor.id), named: member.name, type: "Swift.Void", isFunction: false, access: .fileprivate,
      condition: accessor.condition, availability: Availability())
    add(member, isolation: accessor.isolation)
    // An isolated parameter is its isolation.
    if !isolation.isEmpty { plan.members[plan.members.count - 1].isolation = nil }
  }
}

extension ContainerPlan {
  /// Keeps a nonisolated async call on its caller's actor, so that the closure of overrides needn't be Sendable.
  static let isolationParameter = "isolation: isolated (any _Concurrency.Actor)? = #isolation"
}
