/// The one answer to "what does this need get, in this container and under this condition?". A parameter, a provider's
/// owner, a generated closure, a factory's requirement and a name in `using:` are all needs.
final class NeedResolver {
  /// A parameter that no rule has met yet where `remaining` holds.
  private struct OpenNeed {
    var binding: BindingID
    var position: Int
    var remaining: Condition
  }

  private(set) var wiring: Wiring
  let definitions: Definitions
  let index: AccessorIndex
  let gaps: Gaps
  let program: Program
  let types: TypeTable
  let solver: ConditionSolver
  let policy: any LinkingPolicy
  private lazy var subtypes = SubtypeIndex(wiring)

  static func resolve(_ wiring: Wiring, of definitions: Definitions, by policy: some LinkingPolicy) -> Wiring {
    let resolver = NeedResolver(wiring, of: definitions, by: policy)
    var open = resolver.matchDirectly()
    // What a binding passes down follows from the direct rules, and the last rules need it.
    let signatures = RuntimeSignatures.settle(resolver.wiring, gaps: resolver.gaps)
    resolver.wiring = signatures.wiring
    open = resolver.matchLast(open)
    resolver.explain(open, excusing: signatures.misspeltParameters)
    if policy.wantsWarnings {
      let warnings =
        SilentChoiceCheck.faults(in: resolver) + IdleReplacementCheck.faults(in: resolver.wiring)
        + SelfCallingDecoratorCheck.faults(in: resolver.wiring)
      resolver.wiring.faults += warnings
    }
    return resolver.wiring
  }

  private init(_ wiring: Wiring, of definitions: Definitions, by policy: some LinkingPolicy) {
    self.wiring = wiring
    self.definitions = definitions
    self.policy = policy
    program = wiring.program
    types = wiring.types
    solver = wiring.solver
    let names = NameCheck(wiring, hasMocks: policy.replacedRoot != nil)
    self.wiring.faults += names.faults
    index = AccessorIndex(wiring, leavingOut: names.duplicates)
    var gaps = Gaps(wiring.omissions, of: definitions)
    // Whoever needs a duplicate's type where only the duplicate exists isn't at fault.
    gaps.types.formUnion(names.duplicates.map { wiring.types.unwrapped(wiring[$0].type) })
    self.gaps = gaps
  }

  /// The accessors that fit a type as its subtypes, each with where it does.
  func subtypeCandidates(for type: TypeID, from container: ContainerID) -> [Contender] {
    let found = subtypes.candidates(for: type, from: container, in: wiring)
    var candidates = found.accessors.map(Contender.init)
    for joint in found.joints where policy.canBeComposed(wiring[joint.binding].definition) {
      var candidate = ownTypeCandidate(for: joint.binding)
      candidate.condition = joint.condition
      candidate.parts = joint.parts
      candidates.append(candidate)
    }
    return candidates
  }

  /// For the mock of a composition: the accessors of its parts, whose overrides count as they would without the mock.
  func parts(ofMocked accessor: WiredAccessor, from container: ContainerID) -> [AccessorID] {
    guard wiring.primary(of: accessor).recipe.mock != nil else { return [] }
    return subtypes.candidates(for: accessor.type, from: container, in: wiring).joints.flatMap(\.parts)
  }

  /// Reaches a binding under its own type, which `as:` leaves out.
  func ownTypeCandidate(for binding: BindingID) -> Contender {
    let id = wiring.hiddenAccessor(for: binding)
    return Contender(wiring[id])
  }

  private func matchDirectly() -> [OpenNeed] {
    var open: [OpenNeed] = []
    for id in wiring.bindings.map(\.id) where !wiring[id].isCollection {
      if wiring[id].shared.value.hasExpressions {
        let parameters = ExpressionLinker.parameters(of: wiring[id], resolver: self)
        wiring[id].links.parameters = parameters
      }
      let binding = wiring[id]
      let context = wiring.context(of: binding)
      for position in binding.links.parameters.indices {
        if let match = usualMatch(for: binding.links.parameters[position], in: binding.container, where: context) {
          wiring[id].links.parameters[position].matches = [match]
          continue
        }
        let parameter = binding.links.parameters[position]
        var matcher = ParameterMatcher(parameter, of: binding, where: context && parameter.condition, resolver: self)
        matcher.matchDirectly()
        if let need = record(matcher, at: position) { open.append(need) }
      }
      checkUntypedProperties(of: binding)
    }
    return open
  }

  /// The short way for nearly every parameter: whether or not its name fits, the one binding of its type is the answer.
  /// Nil leaves the parameter to `ParameterMatcher`.
  private func usualMatch(for parameter: Parameter, in container: ContainerID, where context: Condition) -> Match? {
    guard parameter.role == .argument, !parameter.isRuntime, parameter.choice == nil, parameter.defaultValue == nil,
      context.isAlways, parameter.condition.isAlways, parameter.matches.isEmpty, gaps.names.isEmpty
    else { return nil }
    let ofType = index.accessorIDs(for: parameter.type, from: container)
    guard ofType.count == 1, let id = ofType.first, wiring.accessors[id.index].presence.isAlways else { return nil }
    let given = wiring.accessors[id.index].variants[0].binding
    guard wiring.bindings[given.index].isAnnotated, !types.isPlainValue(parameter.type) else { return nil }
    let rule: Match.Rule = parameter.isCalled(wiring.accessors[id.index].name.text) ? .name : .onlyBinding
    return Match(condition: .always, source: .accessor(id, arguments: []), rule: rule)
  }

  private func matchLast(_ needs: [OpenNeed]) -> [OpenNeed] {
    needs.compactMap { need in
      var matcher = matcher(for: need)
      matcher.matchLast()
      return record(matcher, at: need.position)
    }
  }

  /// Gives each need that is still open a fault in the place of a match.
  private func explain(_ needs: [OpenNeed], excusing misspelt: Set<SourceLocation>) {
    if needs.isEmpty { return }
    let advisor = MissingBindingAdvisor(resolver: self)
    let matchers = needs.map(matcher(for:))
    let unmatched = Set(matchers.filter(\.parameter.matches.isEmpty).map(\.parameter.location))
    for (need, var matcher) in zip(needs, matchers) {
      // A closure that passes what its target lacks is right, and the target's missing `runtime:` is the one fault.
      let targetLacksRuntime = matcher.parametersThatClosureWouldPass().contains { passed in
        passed.binding != need.binding && unmatched.contains(passed.parameter.location)
      }
      let isMeantForRuntime = misspelt.contains(matcher.parameter.location)
      let hasOtherCause = targetLacksRuntime || isMeantForRuntime || gaps.covers(matcher.parameter)
      let kind: Fault.Kind = hasOtherCause ? .consequence : .unmetNeed
      matcher.giveUp(advisedBy: advisor, kind: kind, metElsewhere: whereMetInOtherBranches(need))
      _ = record(matcher, at: need.position)
    }
  }

  /// A decorator has a binding for each `#if` branch of what it wraps, but its parameter is judged across all of them.
  private func whereMetInOtherBranches(_ need: OpenNeed) -> Condition {
    let decorator = wiring[need.binding]
    guard decorator.isDecorator else { return .never }
    let branches = wiring.bindings.filter { other in
      other.isDecorator && other.location == decorator.location && other.type == decorator.type
        && !solver.isPossible(other.condition, and: decorator.condition)
    }
    let own = decorator.links.parameters[need.position]
    let parameters = branches.flatMap(\.links.parameters).filter { $0.location == own.location && $0.name == own.name }
    return .anyOf(parameters.flatMap(\.matches).filter { $0.fault == nil }.map(\.condition))
  }

  private func matcher(for need: OpenNeed) -> ParameterMatcher {
    let binding = wiring[need.binding]
    return ParameterMatcher(binding.links.parameters[need.position], of: binding, where: need.remaining, resolver: self)
  }

  /// Keeps what a matcher has found. Returns what is left of its need, if anything is.
  private func record(_ matcher: ParameterMatcher, at position: Int) -> OpenNeed? {
    let id = matcher.binding.id
    wiring[id].links.parameters[position] = matcher.parameter
    wiring.faults += matcher.faults
    return matcher.isDone ? nil : OpenNeed(binding: id, position: position, remaining: matcher.remaining)
  }

  /// A property whose type can't be told keeps its value, which is a guess if a binding has its name.
  private func checkUntypedProperties(of binding: WiredBinding) {
    for property in binding.shared.value.callee?.untypedProperties ?? [] {
      if index.accessors(named: property.name, from: binding.container).isEmpty { continue }
      wiring.faults.append(Fault(property.unknownTypeFault(at: property.header.location), of: [binding.id]))
    }
  }
}

/// An accessor that a rule could give to a parameter, and where.
struct Contender {
  var accessor: WiredAccessor
  var condition: Condition
  /// For a binding that is offered as each part of a composition: the accessors of those parts.
  var parts: [AccessorID] = []
  /// For a template's binding: the typealiases that take its place in their profiles, and if they are overridden.
  var aliases: [WiredAccessor] = []

  init(_ accessor: WiredAccessor) {
    self.accessor = accessor
    condition = accessor.presence
  }
}
