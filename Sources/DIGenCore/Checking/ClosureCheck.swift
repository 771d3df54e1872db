/// Reports generated closures whose type doesn't allow what getting their result takes.
struct ClosureCheck {
  let graph: DependencyGraph

  func run() {
    for binding in graph.bindings {
      for parameter in binding.links.parameters {
        for match in parameter.matches {
          if case .closure(let id) = match.source, match.rule != .closure,
            let requirement = binding.requirement(for: parameter)
          {
            check(requirement, of: binding, reaching: graph[id])
            continue
          }
          guard case .closure(let id) = match.source,
            let function = graph.types.function(graph.types.unwrapped(parameter.type))
          else { continue }
          check(function, for: parameter, of: binding, reaching: graph[id])
        }
      }
    }
  }

  private func check(_ requirement: Requirement, of factory: Binding, reaching accessor: Accessor) {
    let target = graph.primary(of: accessor)
    let subject = "'\(requirement.title)' of the factory '\(factory.title)'"
    let notes = [Diagnostic.Note("'\(target.title)' is bound here", at: target.location)]
    let allowed = requirement.thrownType == nil ? requirement.effects : requirement.effects.subtracting(.throws)
    if !allowed.isSuperset(of: accessor.effects) {
      let needed = requirement.effects.union(accessor.effects).specifiers
      graph.reportOnce(
        .missingBinding,
        "\(subject) doesn't allow that getting '\(target.title)' is '\(accessor.effects.specifiers.dropFirst())'",
        at: requirement.location, notes: notes,
        fix: requirement.kind == .property ? "make it '{ get\(needed) }'" : "make it '\(needed.dropFirst())'")
    }
    if accessor.isolation == .mainActor, factory.isolation(of: requirement) != .mainActor,
      !requirement.effects.contains(.async)
    {
      graph.reportOnce(
        .isolationViolation, "\(subject) can be called on any thread, but '\(target.title)' is on the main actor",
        at: requirement.location, notes: notes,
        fix: "mark it '@MainActor' or 'async', or give '\(target.title)' 'isolation: .nonisolated'")
    }
  }

  /// Whether every initializer and provider that may throw on the way has `throws(thrown)`.
  private func throwsOnly(_ thrown: TypeID, from accessor: Accessor) -> Bool {
    var pending = accessor.variants.map { graph[$0.binding] }
    var seen: Set<BindingID> = []
    while let binding = pending.popLast() {
      guard binding.exposedEffects.contains(.throws), seen.insert(binding.id).inserted else { continue }
      let own = binding.definition.callee?.thrownType.map(graph.types.canonical)
      if binding.definition.starts.contains(where: { $0.effects.contains(.throws) }) { return false }
      if binding.exposesContainer || binding.ownEffects.contains(.throws) && own != thrown { return false }
      graph.forEachDependency(of: binding) { _, match, target, _ in if !match.isDeferred { pending.append(target) } }
    }
    return true
  }

  private func check(
    _ function: SwiftType.Function, for parameter: Parameter, of binding: Binding, reaching accessor: Accessor
  ) {
    let target = graph.primary(of: accessor)
    let subject = "the closure for parameter '\(parameter.title)' of '\(binding.title)'"
    let notes = [Diagnostic.Note("'\(target.title)' is bound here", at: target.location)]
    func rewrite(_ change: (inout SwiftType.Function) -> Void) -> String {
      var changed = function
      change(&changed)
      return "make its type '\(graph.describe(graph.types.intern(.function(changed))))'"
    }

    let allowed =
      function.thrownType.map { throwsOnly($0, from: accessor) } ?? true
      ? function.effects : function.effects.subtracting(.throws)
    if !allowed.isSuperset(of: accessor.effects) {
      graph.reportOnce(
        .missingBinding,
        "\(subject) doesn't allow that getting '\(target.title)' is '\(accessor.effects.specifiers.dropFirst())'",
        at: parameter.location, notes: notes,
        fix: rewrite {
          $0.effects.formUnion(accessor.effects)
          if accessor.effects.contains(.throws) { $0.thrownType = nil }
        })
    }
    let runtime = target.links.runtimeParameters ?? []
    let escapes = { (given: SwiftType.Parameter, needed: RuntimeParameter) in
      given.specifiers.isDisjoint(with: [.variadic, .autoclosure])
        && given.specifiers.isSuperset(of: needed.specifiers.intersection(.escaping))
    }
    if !zip(function.parameters, runtime).allSatisfy(escapes) {
      graph.reportOnce(
        .missingBinding, "\(subject) takes an argument that '\(target.title)' couldn't keep", at: parameter.location,
        notes: notes,
        fix: rewrite { $0.parameters = runtime.map { .init(type: $0.type, specifiers: $0.specifiers) } })
    }
    let staysOnMainActor =
      binding.traits.isolation == .mainActor && function.attributes.isEmpty
      && binding.definition.callee?.isOnOtherActor != true
    if accessor.isolation == .mainActor, !function.isMainActor, !function.effects.contains(.async), !staysOnMainActor {
      graph.reportOnce(
        .isolationViolation, "\(subject) can be called on any thread, but '\(target.title)' is on the main actor",
        at: parameter.location, notes: notes,
        fix: rewrite { $0.attributes = ["MainActor"] }
          + " or 'async', or give '\(target.title)' 'isolation: .nonisolated'")
    }
  }
}
