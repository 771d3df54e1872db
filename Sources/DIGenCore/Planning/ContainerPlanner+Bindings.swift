extension ContainerPlanner {
  func signature(of binding: Binding) -> Signature {
    // A local must not hide what the call starts with.
    var reserved: Set<String> = []
    switch binding.recipe {
    case .function(let name, .global), .property(let name, .global): reserved = [name]
    case .function(_, .type(let type)), .property(_, .type(let type)):
      reserved = Set(graph.types.symbols(in: type).map(\.root.name))
    default: break
    }
    return Signature(binding.runtimeParameters ?? [], reserving: reserved)
  }

  mutating func planPrivateMember(of binding: Binding, at place: Layout.Place) {
    let signature = signature(of: binding)
    var member = MemberPlan(
      condition: place.condition, attributes: binding.availability.attributes, access: .fileprivate, name: place.name)
    member.parameters = binding.lifetime == .shared ? nil : signature.declarations(speller: speller)
    member.effects = binding.exposedEffects
    member.type = speller.text(binding.type)
    addField(
      .binding(binding.id), named: place.name, type: binding.isStored ? speller.operand(binding.type) : "Swift.Void",
      isFunction: binding.isStored && graph.types.function(binding.type) != nil, access: .fileprivate,
      condition: place.condition,
      availability: binding.isStored ? binding.availability : Availability())
    planBuilding(of: binding, at: place, as: binding.type, member: &member, signature: signature)
    add(member, isolation: binding.isolation)
  }

  /// Gives `member` the body that builds the binding and keeps it, as an instance of `type`.
  mutating func planBuilding(
    of binding: Binding, at place: Layout.Place, as type: TypeID, member: inout MemberPlan, signature: Signature
  ) {
    var signature = signature
    if binding.exposesContainer { support.exposesContainers = true }
    switch place.storage {
    case .none:
      member.body = place.merged.map { [overrideCheck(for: $0, signature: &signature)] } ?? []
      member.body += construction(of: binding, signature: signature) { [layout] in
        [layout.line("return " + $0, for: binding)]
      }
    case .inline:
      // Overrides are in the field from the start, so they need no check.
      plan.hasInlineStorage = true
      let (local, field) = (signature.locals.claim("instance"), "self.\(names.built).\(place.name)")
      let declaration = "let \(local)\(type == binding.type ? "" : ": " + speller.text(type)) = "
      member.body = [.line("if let \(local) = \(field) { return \(local) }"), sharing(of: binding, at: place)]
      member.body += construction(of: binding, signature: signature) { [layout] in
        [layout.line(declaration + $0, for: binding), .line("\(field) = \(local)"), .line("return \(local)")]
      }
      if binding.isEager { planStarter(of: binding, at: place, body: [.line("_ = self.\(place.name)")]) }
    case .slot(let slot):
      planSlot(slot, of: binding, at: place, as: type, member: &member, signature: signature)
    }
  }

  /// In a container from `overriding`, what the overrides don't reach is the first container's.
  private func sharing(of binding: Binding, at place: Layout.Place) -> Statement {
    let field = storedField(of: binding) ?? place.name
    return .line(
      "if let base = self.\(names.base), self.\(names.shares)(\\Slots.\(field)) { return \(binding.exposedEffects.markers)base.\(place.name) }"
    )
  }

  private mutating func planSlot(
    _ slot: String, of binding: Binding, at place: Layout.Place, as type: TypeID, member: inout MemberPlan,
    signature: Signature
  ) {
    var signature = signature
    let (local, build) = (signature.locals.claim("instance"), signature.locals.claim("build"))
    let box = boxes[place.merged.map { .accessor($0.id) } ?? .binding(binding.id)]
    let unbox = box == nil ? "" : ".value"
    let stays = binding.isEager && !binding.effects.isEmpty
    let title = Identifier.stringLiteral("'\(binding.offers[0].name.text)' (\(binding.title))")
    member.storage =
      "private let \(slot) = \(names.slotType)<\(box?.base ?? speller.text(type))>(\(title)\(stays ? ", stays: true" : ""))"
    noteSlot(of: binding, stays: stays)

    let kept = (box.map { "\($0.holder)(\(local))" } ?? local) + cleanup(of: binding, local: local)
    let body = construction(of: binding, signature: signature) { [layout] expression in
      let check = binding.isolation == .nonisolated ? ["let _: any Swift.Sendable = \(local)"] : []
      return (["let \(local) = \(expression)"] + check + ["return \(build).keep(\(kept))"]).map {
        layout.line($0, for: binding)
      }
    }
    let isAsync = binding.effects.contains(.async)
    let method = isAsync ? (binding.effects.contains(.throws) ? "buildAsyncOrThrow" : "buildAsync") : "build"
    let attribute = isAsync && binding.isolation == .mainActor ? "@\(names.mainActor) " : ""
    // `build` rethrows, and a closure that throws only in some profile or configuration must count as throwing in all.
    let head = binding.effects == .throws ? "(\(build)) throws" : build
    let opening = "\(binding.effects.markers)self.\(slot).\(method)(in: self.\(names.ledger)) { \(attribute)\(head) in"

    member.body = [.line("if let \(local) = self.\(slot).instance { return \(local)\(unbox) }")]
    member.body += place.merged.map { [overrideCheck(for: $0, signature: &signature)] } ?? []
    member.body.append(sharing(of: binding, at: place))
    if stays {
      member.body.append(.line("self.\(slot).stopUnbuilt()"))
      let isShared =
        "if self.\(names.base) != nil, self.\(names.shares)(\\Slots.\(storedField(of: binding) ?? place.name)) { return }"
      planStarter(of: binding, at: place, body: [.line(isShared), .block("_ = " + opening, body)])
    } else {
      member.body.append(.block("return " + opening, body, closing: "}.instance" + unbox))
      if binding.isEager { planStarter(of: binding, at: place, body: [.line("_ = self.\(place.name)")]) }
    }
  }

  private mutating func noteSlot(of binding: Binding, stays: Bool) {
    plan.hasLedger = true
    support.usesSlots = true
    if binding.isolation == .nonisolated || container.isolation == .nonisolated { support.usesLocks = true }
    if stays { support.hasEagerEffects = true }
    guard binding.effects.contains(.async) else {
      support.buildsSync = true
      return
    }
    support.buildsAsync = true
    if !binding.effects.contains(.throws) { support.buildsAsyncWithoutThrowing = true }
    if binding.isOnDeferredCycle { support.detectsAsyncReentry = true }
  }

  /// The argument that registers the binding's cleanup, if it has one.
  private mutating func cleanup(of binding: Binding, local: String) -> String {
    guard let cleanup = binding.cleanup else { return "" }
    var effects = cleanup.effects
    if cleanup.isMainActor, binding.isolation == .nonisolated { effects.insert(.async) }
    plan.shutdownEffects.formUnion(effects)
    let chain = String(repeating: "?", count: graph.types.accepted(by: binding.type).count - 1)
    let call =
      "\(cleanup.returnsValue ? "_ = " : "")\(effects.markers)\(local)\(chain).\(Identifier.escaped(cleanup.method))()"
    guard effects.contains(.async) else {
      if binding.isolation == .mainActor { plan.shutdownIsolation = .mainActor }
      return ", cleanup: .now { \(call) }"
    }
    support.hasAsyncCleanups = true
    return ", cleanup: .later { \(binding.isolation == .mainActor ? "@\(names.mainActor) in " : "")\(call) }"
  }

  private mutating func construction(of binding: Binding, signature: Signature, finish: (String) -> [Statement])
    -> [Statement]
  {
    switch binding.recipe {
    case .function(let name, .global), .property(let name, .global):
      return finish(providerCall(of: binding, named: name, signature: signature))
    default:
      return CallPlanner(
        layout: layout, binding: binding, container: "self", runtimeNames: signature.names, locals: signature.locals
      )
      .statements(finish: finish)
    }
  }

  /// Inside the class an accessor would hide a global of its name, so the call is made from file scope.
  private mutating func providerCall(of binding: Binding, named provider: String, signature: Signature) -> String {
    var locals = signature.locals
    let parameter = locals.claim("container")
    var function = MemberPlan(name: layout.claim("call" + Identifier.capitalized(provider)))
    function.condition = graph.solver.simplified(
      layout[binding]?.condition ?? .always, given: graph[ContainerID.root].condition)
    function.attributes = binding.availability.attributes
    function.access = .private
    function.isolation = binding.isolation
    function.parameters = signature.declarations(speller: speller) + ["in \(parameter): \(container.name)"]
    function.effects = binding.effects
    function.type = speller.text(binding.type)
    function.body = CallPlanner(
      layout: layout, binding: binding, container: parameter, runtimeNames: signature.names, locals: locals
    )
    .statements { [layout] in [layout.line("return " + $0, for: binding)] }
    providerCalls.append(function)
    let arguments = signature.call.dropLast() + (signature.names.isEmpty ? "" : ", ") + "in: self)"
    return binding.effects.markers + function.name + arguments
  }
}
