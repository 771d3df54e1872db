/// Decides what one parameter gets, by the first rule that applies in each profile and configuration. Its extensions
/// have the rules.
struct ParameterMatcher {
  let resolver: NeedResolver
  let binding: WiredBinding
  var parameter: Parameter
  /// Where no rule has applied yet.
  private(set) var remaining: Condition
  private(set) var faults: [Fault] = []

  init(_ parameter: Parameter, of binding: WiredBinding, where condition: Condition, resolver: NeedResolver) {
    self.resolver = resolver
    self.binding = binding
    self.parameter = parameter
    remaining = resolver.solver.isPossible(condition) ? condition : .never
  }

  var types: TypeTable { resolver.types }
  var solver: ConditionSolver { resolver.solver }
  var isDone: Bool { if case .never = remaining { true } else { false } }

  /// The requirement of a factory that the parameter stands for.
  var requirement: Requirement? { binding.requirement(for: parameter) }

  func accessors(for type: TypeID) -> [WiredAccessor] { resolver.index.accessors(for: type, from: binding.container) }

  func accessors(named name: String) -> [WiredAccessor] {
    resolver.index.accessors(named: name, from: binding.container)
  }

  func primary(of accessor: WiredAccessor) -> WiredBinding { resolver.wiring.primary(of: accessor) }

  /// For a parameter that has its matches already.
  mutating func finish() { remaining = .never }

  /// Applies `source` wherever `condition` holds and no earlier rule did.
  mutating func take(
    _ condition: Condition, _ source: Match.Source, by rule: Match.Rule, preferring preferred: [AccessorID] = []
  ) {
    let applied = remaining && condition
    guard solver.isPossible(applied) else { return }
    parameter.matches.append(Match(condition: applied, source: source, rule: rule, preferred: preferred))
    if solver.holds(condition, given: remaining) {
      remaining = .never
    } else {
      remaining = remaining && !solver.simplified(condition, given: remaining)
    }
  }

  /// The accessors that the rules so far have found, and that some profile lacks.
  var optionalAccessors: [AccessorID] {
    var seen: Set<AccessorID> = []
    let found = (parameter.matches + parameter.passedOver).compactMap(\.accessor)
    return found.filter { resolver.wiring[$0].isOptional && seen.insert($0).inserted }
  }

  /// Applies `source`, but lets an override of an `earlier` accessor come first wherever that has no binding.
  mutating func take(
    _ condition: Condition, _ source: Match.Source, by rule: Match.Rule, after earlier: ArraySlice<AccessorID>,
    preferring preferred: [AccessorID] = []
  ) {
    guard let id = earlier.first else {
      return take(condition, source, by: rule, preferring: preferred)
    }
    let accessor = resolver.wiring[id]
    let vacancy = solver.simplified(accessor.condition && !accessor.presence, given: remaining && condition)
    if solver.isPossible(vacancy && condition, and: remaining) {
      take(condition && vacancy, source, by: rule, after: earlier.dropFirst(), preferring: preferred + [id])
    }
    if solver.isPossible(condition, and: remaining) {
      take(condition, source, by: rule, after: earlier.dropFirst(), preferring: preferred)
    }
  }

  /// Takes each candidate where it is the only one. Where two meet, that is ambiguous.
  mutating func choose(
    among all: [Contender], by rule: Match.Rule,
    source: (WiredAccessor) -> Match.Source = { .accessor($0.id, arguments: []) }
  ) {
    if all.isEmpty || isDone { return }
    let earlier = optionalAccessors
    for candidate in all where isOnlyInOtherProfiles(candidate) {
      parameter.passedOver.append(Match(condition: .never, source: source(candidate.accessor), rule: rule))
    }
    var candidates = all
    if candidates.count > 1 {
      candidates = preferringAliases(candidates)
      candidates.removeAll { !solver.isPossible($0.condition, and: remaining) }
      refuseOverlaps(among: candidates)
    }
    for candidate in candidates where !isDone {
      let count = parameter.matches.count
      let aliases = candidate.aliases.filter { !earlier.contains($0.id) }
      parameter.passedOver += aliases.map { Match(condition: .never, source: source($0), rule: rule) }
      let before = aliases.isEmpty ? earlier : earlier + aliases.map(\.id)
      take(candidate.condition, ordered(source(candidate.accessor), for: candidate), by: rule, after: before[...])
      guard parameter.matches.count > count else { continue }
      noteParts(candidate.parts + resolver.parts(ofMocked: candidate.accessor, from: binding.container))
    }
  }

  /// A closure for a composition has the arguments of its parts, whose order may differ between `#if` branches.
  private func ordered(_ source: Match.Source, for candidate: Contender) -> Match.Source {
    guard case .closure(let id, _) = source, let part = candidate.parts.first, closureType != nil else { return source }
    let wiring = resolver.wiring
    return .closure(id, arguments: wiring.arguments(from: wiring[part], for: candidate.accessor.variants[0].binding))
  }

  private func isOnlyInOtherProfiles(_ candidate: Contender) -> Bool {
    candidate.accessor.isOptional && solver.holds(candidate.condition, given: candidate.accessor.presence)
      && !solver.isPossible(candidate.condition, and: remaining)
  }

  mutating func noteParts(_ parts: [AccessorID]) {
    for part in parts where !parameter.displacingAccessors.contains(part) { parameter.displacingAccessors.append(part) }
  }

  /// A template only stands in for a type that has no binding, and an annotated typealias with a profile is one there.
  private func preferringAliases(_ candidates: [Contender]) -> [Contender] {
    let aliases = candidates.filter { primary(of: $0.accessor).shared.value.origin == .alias }
    return candidates.map { candidate in
      let rivals = aliases.filter { isAlias($0.accessor, inPlaceOf: candidate.accessor) }
      var candidate = candidate
      candidate.condition = candidate.condition && !.anyOf(rivals.map(\.condition))
      if candidate.aliases.isEmpty { candidate.aliases = rivals.map(\.accessor) }
      return candidate
    }
  }

  func isAlias(_ alias: WiredAccessor, inPlaceOf instance: WiredAccessor) -> Bool {
    primary(of: alias).shared.value.origin == .alias && primary(of: instance).shared.value.origin == .template
      && types.canonical(alias.type) == types.canonical(instance.type)
  }

  private mutating func refuseOverlaps(among candidates: [Contender]) {
    var earlier = ConditionSolver.Union()
    for (position, candidate) in candidates.enumerated()
    where solver.overlaps(adding: candidate.condition, to: &earlier) {
      for other in candidates[..<position] where solver.isPossible(candidate.condition, and: other.condition) {
        let overlap = remaining && candidate.condition && other.condition
        guard solver.isPossible(overlap) else { continue }
        let rivals = candidates.filter { solver.isPossible($0.condition, and: overlap) }.map(\.accessor)
        let diagnostic = Diagnostic.ambiguity(among: rivals, for: self)
        // The ambiguity is certain if one of the three never exists without the other two.
        let isCertain = [remaining, candidate.condition, other.condition].contains {
          solver.holds(solver.inAnyProfile(overlap), given: solver.inAnyProfile($0))
        }
        if isCertain { faults.append(Fault(diagnostic, of: [binding.id], kind: .unmetNeed)) }
        take(isCertain ? .always : overlap, .fault(diagnostic), by: .none)
        if isDone { return }
      }
    }
  }

  /// Nothing fits. That is an error now if some profile lacks it in every configuration. Otherwise `#error` stops the
  /// configurations that do. `metElsewhere` is where another binding of the same declaration has the parameter met.
  mutating func giveUp(advisedBy advisor: MissingBindingAdvisor, kind: Fault.Kind, metElsewhere: Condition) {
    let ownContext = resolver.wiring.context(of: binding) && parameter.condition
    let context = ownContext || metElsewhere
    let present = solver.profiles(where: ownContext)
    let lacking = present.filter { solver.holds(remaining.restricted(to: $0), given: context.restricted(to: $0)) }
    var lack = Lack.everywhere
    if lacking.isEmpty {
      lack = .inConfigurations(solver.simplified(solver.inAnyProfile(remaining), given: solver.inAnyProfile(context)))
    } else if lacking.count < present.count || binding.profiles != nil {
      lack = .inProfiles(lacking)
    }
    let diagnostic = advisor.diagnostic(for: self, lack: lack)
    if !lacking.isEmpty { faults.append(Fault(diagnostic, of: [binding.id], kind: kind)) }
    take(.always, .fault(diagnostic), by: .none)
  }
}

/// Where nothing fits a parameter.
enum Lack {
  case everywhere
  case inProfiles([Profile])
  case inConfigurations(Condition)
}
