import DIGenCore

/// What one parameter gets in some circumstances, with accessors seen through.
struct Need {
  var parameter: Parameter
  var match: Match
  /// Nil unless it gets a binding, directly or through a generated closure.
  var target: BindingID?
  var condition: Condition
  var isOnCycle = false

  /// Why nothing fits.
  var hole: Diagnostic? { if case .fault(let diagnostic) = match.source { diagnostic } else { nil } }
}

/// The part of a graph that a report shows. Its arrays are indexed like the graph's bindings.
struct GraphView {
  let graph: DependencyGraph
  let profile: Profile?
  let diagnostics: [Diagnostic]
  /// Unique, and the same for any profile or focus. Each is ASCII and starts with a capital, so no format reserves it.
  let ids: [String]
  private(set) var bindings: [Binding] = []
  private(set) var needs: [[Need]]
  private(set) var cycles: [[BindingID]] = []
  private(set) var focus: (name: String, bindings: Set<BindingID>)?

  init(_ graph: DependencyGraph, profile: Profile?) {
    self.graph = graph
    self.profile = profile
    diagnostics = graph.diagnostics
    var namer = Namer(taken: ["Type", "Protocol", "Self"])
    ids = graph.bindings.map { namer.claim(Self.identifier(for: $0)) }
    needs = graph.bindings.map { _ in [] }
    bindings = graph.bindings.filter {
      (profile == nil || includes($0.links.presence)) && $0.treatment != .replaced && $0.definition.origin != .realCopy
    }
    for binding in bindings { needs[binding.id.index] = collectNeeds(of: binding) }
    for cycle in graph.cycles { mark(cycle) }
  }

  var profiles: [Profile] { profile.map { [$0] } ?? graph.solver.profiles }

  /// From each binding to those that it needs, at once or through a closure.
  var digraph: Digraph { Digraph(successors: needs.map { $0.compactMap { $0.target?.index } }) }

  func includes(_ condition: Condition) -> Bool {
    graph.solver.isPossible(profile.map(condition.restricted) ?? condition)
  }

  /// Those that users can call.
  func accessors(of binding: Binding) -> [Accessor] {
    binding.links.accessors.map { graph[$0] }.filter { !$0.isHidden }
  }

  func module(of binding: Binding) -> String? { graph.sources.module(ofFile: binding.file).name }

  /// Keeps the bindings of that name, all that they need, and all that need them.
  mutating func focus(on name: String) throws(GraphReport.Unknown) {
    let chosen = try bindings(called: name).map(\.id)
    let (starts, digraph) = (chosen.map(\.index), digraph)
    let kept = digraph.reachable(from: starts).union(digraph.reversed.reachable(from: starts))
    focus = (name, Set(chosen))
    bindings.removeAll { !kept.contains($0.id.index) }
    cycles.removeAll { !kept.contains($0[0].index) }
    for index in needs.indices {
      needs[index].removeAll { !kept.contains(index) || !kept.contains($0.target?.index ?? index) }
    }
  }

  private func collectNeeds(of binding: Binding) -> [Need] {
    var found: [Need] = []
    for parameter in binding.links.parameters + binding.links.unmet {
      for match in parameter.matches where !match.isVacancy {
        guard let accessor = match.accessor else {
          found.append(Need(parameter: parameter, match: match, condition: match.condition))
          continue
        }
        found += graph[accessor].variants.filter { graph[$0.binding].treatment != .replaced }.map {
          let isOutOfReach = !graph[$0.binding].isInUse
          return Need(
            parameter: parameter, match: match, target: $0.binding,
            condition: match.condition && (isOutOfReach ? .always : $0.condition))
        }
      }
    }
    return found.filter { includes($0.condition) }
  }

  private mutating func mark(_ cycle: [BindingID]) {
    let steps = zip(cycle, cycle.dropFirst() + cycle.prefix(1)).map { source, target in
      let all = needs[source.index]
      return (source.index, all.indices.filter { all[$0].target == target && !all[$0].match.isDeferred })
    }
    if steps.contains(where: { $0.1.isEmpty }) { return }
    cycles.append(cycle)
    for (source, positions) in steps {
      for position in positions { needs[source][position].isOnCycle = true }
    }
  }

  private static func identifier(for binding: Binding) -> String {
    var source = binding.title
    if case .collection = binding.recipe { source = binding.offers[0].name.text }
    let words = source.utf8.split { !$0.isDigit && !($0 & ~0x20).isCapital }
    let joined = words.map { Identifier.capitalized(String(Substring($0))) }.joined()
    return joined.utf8.first?.isCapital == true ? joined : "Binding" + joined
  }
}
