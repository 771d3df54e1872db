// Generated closures and a factory's requirements. Both ask the container when they are called, by the same rules.
extension ParameterMatcher {
  /// What will be called, and so what its target must take and give.
  private struct Call {
    var result: TypeID
    /// Only a name can tell what it is meant to give.
    var isPlain: Bool
    /// For each of an accessor's parameters, where the call has it. Nil if the call can't be passed on to it.
    var arguments: (WiredAccessor) -> [Int?]?
    /// Reports name a closure's rule as one, and a requirement's as they name a parameter's.
    var rule: Match.Rule?

    func canReach(_ accessor: WiredAccessor) -> Bool { arguments(accessor) != nil }

    func source(_ accessor: WiredAccessor) -> Match.Source {
      .closure(accessor.id, arguments: arguments(accessor) ?? [])
    }
  }

  /// The function type of a parameter that could get a generated closure.
  var closureType: SwiftType.Function? {
    guard parameter.role == .argument || requirement?.kind == .property else { return nil }
    return types.function(types.unwrapped(parameter.type))
  }

  private func call(of requirement: Requirement) -> Call {
    let isPlain = ([parameter.type] + requirement.arguments.map(\.type)).allSatisfy(types.isPlainValue)
    return Call(
      result: parameter.type, isPlain: isPlain,
      arguments: { [resolver] in resolver.wiring.arguments(from: requirement, for: $0) })
  }

  private func call(of function: SwiftType.Function) -> Call {
    Call(
      result: function.result, isPlain: types.isPlainValue(parameter.type),
      arguments: { [resolver] in resolver.wiring.arguments(from: function, for: $0) }, rule: .closure)
  }

  mutating func matchRequirement(_ requirement: Requirement) {
    let call = call(of: requirement)
    guard let name = parameter.chosenName else { return match(call) }
    choose(among: accessors(named: name).filter(call.canReach).map(Contender.init), by: .using, source: call.source)
  }

  mutating func matchClosure() {
    guard let function = closureType, !namesOmittedBinding else { return }
    let call = call(of: function)
    guard let name = parameter.chosenName else { return match(call) }
    var named = accessors(for: call.result).filter { $0.name.answers(to: name) && call.canReach($0) }
    if named.isEmpty {
      // `using:` may name a binding that is a function itself, or one that gives a subtype of the result.
      let namesakes = accessors(named: name)
      let functions = namesakes.filter { types.function(types.unwrapped($0.type)) != nil && takesNothing($0) }
      choose(among: functions.map(Contender.init), by: .using)
      let subtypes = Set(resolver.subtypeCandidates(for: call.result, from: binding.container).map(\.accessor.id))
      named = namesakes.filter { subtypes.contains($0.id) && call.canReach($0) }
    }
    choose(among: named.map(Contender.init), by: .using, source: call.source)
  }

  /// Has a factory's requirement or a generated closure give a property of a dependency's `@Container` struct.
  mutating func matchCallToLastResort() {
    if let requirement { matchLastResort(call(of: requirement)) }
    if let closureType { matchLastResort(call(of: closureType)) }
  }

  private mutating func matchLastResort(_ call: Call) {
    let targets = lastResorts(for: call.result).filter(call.canReach).map(Contender.init)
    if isDone || targets.isEmpty { return }
    let rule = call.rule ?? .lastResort
    if let name = parameter.chosenName {
      return choose(among: targets.filter { $0.accessor.name.text == name }, by: rule, source: call.source)
    }
    let subtypes = resolver.subtypeCandidates(for: call.result, from: binding.container).map(\.accessor)
    let candidates = others(targets, than: accessors(for: call.result) + subtypes, for: call)
    choose(among: candidates.filter { askedName(of: $0.accessor) != nil }, by: rule, source: call.source)
    if !call.isPlain { choose(among: candidates, by: rule, source: call.source) }
  }

  private mutating func match(_ call: Call) {
    let ofType = accessors(for: call.result)
    let targets = ofType.filter(call.canReach)
    let named = targets.compactMap { target in
      askedName(of: target).map { candidate(target, askedAs: $0, among: targets) }
    }
    choose(among: named, by: call.rule ?? .name, source: call.source)
    if call.isPlain || isDone { return }
    choose(
      among: others(targets.map(Contender.init), than: ofType, for: call), by: call.rule ?? .onlyBinding,
      source: call.source)
    if isDone { return }
    let subtypes = resolver.subtypeCandidates(for: call.result, from: binding.container)
    let reachable = subtypes.filter { call.canReach($0.accessor) }
    chooseSubtype(
      among: others(reachable, than: ofType + subtypes.map(\.accessor), for: call), by: call.rule ?? .subtype,
      source: call.source)
  }

  /// The candidates, less wherever the call is named like one of `rivals` but lacks its arguments. Another binding
  /// would be the wrong one there.
  private func others(_ candidates: [Contender], than rivals: [WiredAccessor], for call: Call) -> [Contender] {
    let meant = rivals.filter { isCalledByChosenName($0) && !call.canReach($0) }
    let elsewhere = !.anyOf(meant.map(\.presence))
    return candidates.map { candidate in
      var candidate = candidate
      candidate.condition = candidate.condition && elsewhere
      return candidate
    }
  }

  /// A name that was only derived from the type doesn't single out one binding of it.
  func isCalledByChosenName(_ accessor: WiredAccessor) -> Bool {
    guard let name = askedName(of: accessor) else { return false }
    return accessor.name.origin != .type || accessor.name.alternative == name
  }

  /// The parameter's name that is also the accessor's, or its method's.
  func askedName(of accessor: WiredAccessor) -> String? {
    parameter.askedNames.first { accessor.name.answers(to: $0) || accessor.memberName == $0 }
  }

  /// The parameters of the closure's possible targets that have the types of its own, but aren't in their `runtime:`.
  func parametersThatClosureWouldPass() -> [(binding: BindingID, parameter: Parameter)] {
    guard let function = closureType else { return [] }
    let passedTypes = function.parameters.map(\.type)
    return accessors(for: function.result).map(primary).flatMap { target in
      let unlisted = target.links.parameters.filter { !$0.isRuntime && passedTypes.contains(types.canonical($0.type)) }
      return unlisted.map { (target.id, $0) }
    }
  }
}
