/// Decides what one parameter gets, by the first rule that applies in each profile and configuration.
struct ParameterMatcher {
  let graph: DependencyGraph
  let index: AccessorIndex
  let binding: Binding
  var parameter: Parameter
  /// Where no rule has applied yet.
  var remaining: Condition

  init(_ parameter: Parameter, of binding: Binding, index: AccessorIndex) {
    graph = index.graph
    self.index = index
    self.binding = binding
    self.parameter = parameter
    remaining = binding.context(in: graph) && parameter.condition
    if !graph.solver.isPossible(remaining) { remaining = .never }
  }

  var isDone: Bool { if case .never = remaining { true } else { false } }

  /// It asks by name for a binding that has a fault of its own, so any other that fits would be the wrong one.
  var namesDroppedBinding: Bool {
    parameter.choice == nil && parameter.askedNames.contains(where: graph.gaps.names.contains)
      && parameter.askedNames.allSatisfy { index.accessors(named: $0, from: binding.container).isEmpty }
  }

  /// "parameter 'store' of 'Library'"
  var subject: String {
    switch parameter.role {
    case .receiver: "the provider '\(binding.title)'"
    case .requirement: "'\(requirement?.title ?? "")' of the factory '\(binding.title)'"
    case .mention: "an expression in the 'using:' of '\(binding.title)'"
    case .argument, .element: "parameter '\(parameter.title)' of '\(binding.title)'"
    }
  }

  /// The rules that don't need the runtime signatures, which follow from these.
  mutating func matchDirectly() {
    if parameter.role == .receiver { return matchReceiver() }
    if case .requirement = parameter.role { return }
    if parameter.isRuntime { return take(.always, .caller, by: .runtime) }
    switch parameter.choice?.value {
    case .literal(let text): return take(.always, .literal(text), by: .using)
    case .defaultValue: return take(.always, .defaultValue, by: .using)
    case .expression(let text, _): return take(.always, .literal(text), by: .using)
    case .wrapped:
      remaining = .never
      return
    case .binding(let name): return matchChoice(of: name)
    case nil: if namesDroppedBinding { return }
    }
    var candidates = index.accessors(for: parameter.type, from: binding.container)
    if let first = candidates.first, !isInjectable(first) { candidates = [] }
    let isPlain = graph.types.isPlainValue(parameter.type)
    // The usual case: whether or not its name fits, the one binding of its type is the answer.
    if candidates.count == 1, candidates[0].presence.isAlways, !isPlain, parameter.defaultValue == nil,
      graph.gaps.names.isEmpty
    {
      let rule: Match.Rule = parameter.isCalled(candidates[0].name.text) ? .name : .onlyBinding
      return take(.always, .accessor(candidates[0].id, arguments: []), by: rule)
    }
    if !candidates.isEmpty { matchByName(among: candidates) }
    if isDone { return }
    if parameter.defaultValue != nil {
      if !isPlain { warnIfBound(among: candidates) }
      if let absent = parameter.matches.compactMap(\.accessor).first(where: { graph[$0].isOptional }) {
        take(graph[absent].condition, .defaultValue, by: .defaultValue, overridable: absent)
      }
      take(.always, .defaultValue, by: .defaultValue)
    } else if !isPlain {
      choose(among: candidates.map { ($0, $0.presence) }, by: .onlyBinding)
      if !isDone { matchSubtype(of: parameter.type) { .accessor($0, arguments: []) } }
    }
  }

  /// `using:` may name any binding, and the compiler checks that it converts.
  private mutating func matchChoice(of name: String) {
    var named = fitting(named: name)
    if named.isEmpty, closureType == nil {
      named = index.accessors(named: name, from: binding.container).filter { isInjectable($0) && mayConvert($0) }
    }
    choose(among: named.map { ($0, $0.presence) }, by: .using)
  }

  /// False only where the compiler is sure to refuse it, since DIGen can say better what to do.
  private func mayConvert(_ accessor: Accessor) -> Bool {
    let wanted = graph.types.unwrapped(parameter.type)
    let kind = graph.types.symbol(of: wanted)?.kind
    let isExact =
      [.declared(.struct), .declared(.enum), .declared(.actor)].contains(kind)
      || kind != nil && graph.types.isPlainValue(wanted)
    let names = Set([wanted, graph.types.unwrapped(accessor.type)].compactMap { graph.types.symbol(of: $0)?.name })
    return !isExact || names == ["Double", "CGFloat"] || names == ["Set"]
  }

  /// Applies `source` wherever `condition` holds and no earlier rule did.
  mutating func take(
    _ condition: Condition, _ source: Match.Source, by rule: Match.Rule, overridable: AccessorID? = nil
  ) {
    let applied = remaining && condition
    guard graph.solver.isPossible(applied) else { return }
    parameter.matches.append(Match(condition: applied, source: source, rule: rule, overridable: overridable))
    remaining =
      graph.solver.holds(condition, given: remaining)
      ? .never : remaining && !graph.solver.simplified(condition, given: remaining)
  }

  /// Takes each candidate where it is the only one; where two meet, that is ambiguous.
  mutating func choose(
    among all: [(Accessor, Condition)], by rule: Match.Rule,
    source: (AccessorID) -> Match.Source = { .accessor($0, arguments: []) }
  ) {
    let candidates = all.count > 1 ? all.filter { graph.solver.isPossible($0.1 && remaining) } : all
    var earlier = ConditionSolver.Union()
    for (position, (_, condition)) in candidates.enumerated()
    where candidates.count > 1 && graph.solver.overlaps(adding: condition, to: &earlier) {
      for (_, other) in candidates[..<position]
      where graph.solver.isPossible(condition, and: other)
        && graph.solver.isPossible(remaining && condition, and: other)
      {
        let overlap = remaining && condition && other
        let rivals = candidates.filter { graph.solver.isPossible($0.1 && overlap) }.map(\.0)
        let diagnostic = ambiguity(among: rivals)
        // It is certain if one of the three never exists without the other two.
        let isCertain = [remaining, condition, other].contains {
          graph.solver.holds(graph.solver.inAnyProfile(overlap), given: graph.solver.inAnyProfile($0))
        }
        if isCertain { graph.report(diagnostic) }
        take(isCertain ? .always : overlap, .fault(diagnostic), by: .none)
        if isDone { return }
      }
    }
    for (accessor, condition) in candidates { take(condition, source(accessor.id), by: rule) }
  }

  /// A child container only comes from its factory closure.
  private func isInjectable(_ accessor: Accessor) -> Bool {
    if case .childFactory = graph.primary(of: accessor).recipe { false } else { true }
  }

  private func fitting(named name: String) -> [Accessor] {
    let namesakes = index.accessors(named: name, from: binding.container)
    if namesakes.isEmpty { return [] }
    let accepted = graph.types.accepted(by: parameter.type)
    return namesakes.filter { accepted.contains(graph.types.canonical($0.type)) && isInjectable($0) }
  }

  private mutating func matchByName(among candidates: [Accessor]) {
    var named: [(Accessor, Condition)] = []
    let rivals = candidates.count > 1 && graph.solver.excludeEachOther(candidates.map(\.presence)) ? [] : candidates
    for name in parameter.askedNames {
      for accessor in fitting(named: name) where !named.contains(where: { $0.0 === accessor }) {
        named.append((accessor, decisiveness(of: accessor, askedAs: name, among: rivals)))
      }
    }
    choose(among: named, by: .name)
  }

  /// Where its name decides: one that was only derived from its type doesn't, if the type has several bindings.
  func decisiveness(of accessor: Accessor, askedAs name: String, among candidates: [Accessor]) -> Condition {
    guard accessor.name.origin == .type, accessor.name.alternative != name, candidates.count > 1 else {
      return accessor.presence
    }
    return accessor.presence && !.anyOf(candidates.filter { $0 !== accessor }.map(\.presence))
  }

  /// A provider's owner may be offered only under protocols, and is then reached directly.
  private mutating func matchReceiver() {
    choose(among: index.accessors(for: parameter.type, from: binding.container).map { ($0, $0.presence) }, by: .owner)
    if isDone { return }
    let owners = index.concealedBindings(of: parameter.type).filter {
      graph.sees($0.container, from: binding.container) && graph.solver.isPossible($0.links.presence && remaining)
    }
    choose(among: owners.map { (graph.hiddenAccessor(for: $0), $0.links.presence) }, by: .owner)
  }

  private func warnIfBound(among candidates: [Accessor]) {
    let bound = candidates.filter { $0.name.origin != .option && graph.solver.isPossible($0.presence && remaining) }
    guard let first = bound.first else { return }
    let title = parameter.title
    let choices = bound.prefix(10).map { "'using: [\(title): \($0.name.text)]'" }.joined(separator: " or ")
    graph.reportOnce(
      .defaultKept, "\(subject) keeps its default value, although '\(graph.describe(first.type))' is bound",
      at: parameter.location, notes: notes(for: bound),
      fix:
        "to inject it, add \(choices); to keep the default, add 'using: [\(title): default]'"
    )
  }

  func notes(for accessors: [Accessor]) -> [Diagnostic.Note] {
    accessors.prefix(10).map {
      let binding = graph.primary(of: $0)
      return .init(
        "'\($0.name.text)' is bound here" + (binding.title == $0.name.text ? "" : ", by '\(binding.title)'"),
        at: binding.location)
    }
  }

  private func ambiguity(among rivals: [Accessor]) -> Diagnostic {
    let names = rivals.prefix(10).map { "'\($0.name.text)'" }.joined(separator: ", ") + (rivals.count > 10 ? ", …" : "")
    let choices = rivals.prefix(10).map { rival in
      let (name, title) = (rival.name.text, graph.primary(of: rival).title)
      return (parameter.role == .receiver ? "'\(name)'" : "'using: [\(parameter.title): \(name)]'")
        + (name == title ? "" : " for '\(title)'")
    }.joined(separator: " or ")
    let fix =
      (parameter.role == .receiver
        ? "make the provider static, and take the instance as a parameter named " : "choose with ")
      + choices + "; if one is only for tests or previews, give it a 'profile:' and no 'named:'"
      + (graph.adviceToDecorate(among: rivals).map { "; " + $0 } ?? "")
    return Diagnostic(
      .ambiguousBinding,
      "\(rivals.count) bindings of '\(graph.describe(rivals.allSatisfy { $0.type == rivals[0].type } ? rivals[0].type : graph.types.unwrapped(closureType?.result ?? parameter.type)))' fit \(subject): \(names)",
      at: parameter.location, notes: notes(for: rivals), fix: fix)
  }
}

extension Parameter {
  var askedNames: [String] { label.map { $0 == name ? [name] : [$0, name] } ?? [name] }
}

extension Binding {
  /// Where its parameters must be met. One that every profile replaces is checked all the same.
  func context(in graph: DependencyGraph) -> Condition {
    graph.solver.isPossible(links.presence) ? links.presence : condition
  }
}
