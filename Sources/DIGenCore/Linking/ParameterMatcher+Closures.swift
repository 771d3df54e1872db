extension ParameterMatcher {
  /// The function type of a parameter that could get a generated closure.
  var closureType: SwiftType.Function? {
    parameter.role == .argument || requirement?.kind == .property
      ? graph.types.function(graph.types.unwrapped(parameter.type)) : nil
  }

  /// A closure that asks the container when it is called.
  mutating func matchClosure() {
    guard let function = closureType, !namesDroppedBinding else { return }
    let targets = index.accessors(for: function.result, from: binding.container).filter { takes(function, $0) }
    defer { if parameter.matches.contains(where: \.isDeferred) { graph.hasClosures = true } }
    let source = { (id: AccessorID) in Match.Source.closure(id) }
    if case .binding(let name)? = parameter.choice?.value {
      var named = targets.filter { $0.name.text == name || $0.name.alternative == name }
      if named.isEmpty {
        let namesakes = index.accessors(named: name, from: binding.container)
        let functions = namesakes.filter {
          graph.types.function(graph.types.unwrapped($0.type)) != nil && $0.takesNothing(in: graph)
        }
        choose(among: functions.map { ($0, $0.presence) }, by: .using)
        let results = index.subtypes.candidates(for: function.result, from: binding.container).map(\.accessor)
        named = namesakes.filter { accessor in results.contains { $0 === accessor } && takes(function, accessor) }
      }
      return choose(among: named.map { ($0, $0.presence) }, by: .using, source: source)
    }
    let named = targets.compactMap { target -> (Accessor, Condition)? in
      let names = [target.name.text, target.name.alternative, target.memberName]
      return parameter.askedNames.first(where: names.contains).map {
        (target, decisiveness(of: target, askedAs: $0, among: targets))
      }
    }
    choose(among: named, by: .closure, source: source)
    if !graph.types.isPlainValue(parameter.type) {
      choose(among: targets.map { ($0, $0.presence) }, by: .closure, source: source)
      if !isDone {
        matchSubtype(of: function.result, by: .closure, where: { [self] in takes(function, $0) }, source: source)
      }
    }
  }

  /// Parameters of the closure's possible targets that have the types of its own, but aren't in their `runtime:`.
  func parametersThatClosureWouldPass() -> [(binding: Binding, parameter: Parameter)] {
    guard let function = closureType else { return [] }
    let types = function.parameters.map(\.type)
    return index.accessors(for: function.result, from: binding.container).map(graph.primary).flatMap { target in
      target.links.parameters.filter { !$0.isRuntime && types.contains(graph.types.canonical($0.type)) }.map {
        (target, $0)
      }
    }
  }

  /// Whether the closure's parameters are the accessor's. If a fault hides those, it is given the benefit of the doubt.
  private func takes(_ function: SwiftType.Function, _ accessor: Accessor) -> Bool {
    guard let runtime = graph.primary(of: accessor).links.runtimeParameters else { return true }
    return runtime.map { graph.types.canonical($0.type) } == function.parameters.map(\.type)
  }
}
