/// Finds each cycle that some profile and configuration has, unless a generated closure breaks it.
struct CycleCheck {
  /// One binding's need of the next on a cycle.
  struct Step {
    var binding: WiredBinding
    var parameter: Parameter
    var target: WiredBinding
  }

  private struct Edge {
    var source: Int
    var target: Int
    var condition: Condition
  }

  private let wiring: Wiring

  /// `needs` has the edges that aren't deferred. A fault's bindings are in the order in which they need each other.
  static func faults(in wiring: Wiring, needs: Digraph) -> [Fault] { CycleCheck(wiring: wiring).search(needs) }

  private func search(_ needs: Digraph) -> [Fault] {
    var faults: [Fault] = []
    var pending = needs.components().filter(needs.isCyclic).map(edges(within:))
    var reported: Set<Int> = []
    while let next = pending.popLast() {
      // Cycles that share a binding would often go with one fix, so only one of them is reported.
      let edges = next.filter { !reported.contains($0.source) && !reported.contains($0.target) }
      let knots = knots(in: edges)
      guard knots.count == 1, let knot = knots.first else {
        pending += knots
        continue
      }
      let cycles = cycles(in: knot)
      let real = cycles.filter { wiring.solver.isPossible(.allOf($0.map(\.condition))) }
      for cycle in real {
        faults.append(fault(for: cycle.map(\.source)))
        reported.formUnion(cycle.map(\.source))
      }
      // One that no configuration has may hide one that some has.
      if real.count < cycles.count {
        pending += real.isEmpty ? split(knot, on: cycles[0].flatMap(\.condition.atoms)) : [knot]
      }
    }
    return faults
  }

  private func edges(within component: [Int]) -> [Edge] {
    let members = Set(component)
    var edges: [Edge] = []
    for node in component.sorted() {
      wiring.forEachDependency(of: wiring.bindings[node]) { _, match, target, condition in
        guard !match.isDeferred, members.contains(target.index) else { return }
        edges.append(Edge(source: node, target: target.index, condition: condition))
      }
    }
    return edges
  }

  /// The edges as a graph of their own, with its nodes in the bindings' order.
  private func subgraph(_ edges: [Edge]) -> (digraph: Digraph, nodes: [Int]) {
    let nodes = Set(edges.flatMap { [$0.source, $0.target] }).sorted()
    let position = Dictionary(uniqueKeysWithValues: zip(nodes, 0...))
    var successors = Array(repeating: [Int](), count: nodes.count)
    for edge in edges { successors[position[edge.source, default: 0]].append(position[edge.target, default: 0]) }
    return (Digraph(successors: successors), nodes)
  }

  /// The edges of each strongly connected component that has any.
  private func knots(in edges: [Edge]) -> [[Edge]] {
    let (digraph, nodes) = subgraph(edges)
    let components = digraph.components()
    var componentOf: [Int: Int] = [:]
    for (number, component) in components.enumerated() {
      for member in component { componentOf[nodes[member]] = number }
    }
    var knots = Array(repeating: [Edge](), count: components.count)
    for edge in edges where componentOf[edge.source] == componentOf[edge.target] {
      knots[componentOf[edge.source, default: 0]].append(edge)
    }
    return knots.filter { !$0.isEmpty }
  }

  private func cycles(in knot: [Edge]) -> [[Edge]] {
    let (digraph, nodes) = subgraph(knot)
    let outgoing = Dictionary(grouping: knot, by: \.source)
    return CycleSearch.cycles(in: digraph).map { cycle in
      zip(cycle, cycle.dropFirst() + cycle.prefix(1)).compactMap { source, target in
        let parallel = (outgoing[nodes[source]] ?? []).filter { $0.target == nodes[target] }
        var edge = parallel.first
        edge?.condition = .anyOf(parallel.map(\.condition))
        return edge
      }
    }
  }

  /// The cycle that was found is in no configuration, so each side of one of its atoms is searched apart.
  private func split(_ knot: [Edge], on atoms: [Condition.Atom]) -> [[Edge]] {
    var counts: [Condition.Atom: Int] = [:]
    for atom in atoms { counts[atom, default: 0] += 1 }
    guard let atom = atoms.max(by: { counts[$0, default: 0] < counts[$1, default: 0] }) else { return [] }
    var assumptions = [(atom, true), (atom, false)]
    if case .profile = atom { assumptions = wiring.solver.profiles.map { (.profile($0), true) } }
    return assumptions.map { atom, truth in
      knot.compactMap { edge in
        var edge = edge
        edge.condition = edge.condition.assuming(atom, is: truth)
        return wiring.solver.isPossible(edge.condition) ? edge : nil
      }
    }
  }

  private func fault(for nodes: [Int]) -> Fault {
    let bindings = nodes.map { wiring.bindings[$0] }
    var steps: [Step] = []
    var conditions: [Condition] = []
    for (binding, next) in zip(bindings, bindings.dropFirst() + bindings.prefix(1)) {
      var edges: [(parameter: Parameter, condition: Condition)] = []
      wiring.forEachDependency(of: binding) { parameter, match, target, condition in
        if target == next.id, !match.isDeferred { edges.append((parameter, condition)) }
      }
      steps += edges.prefix(1).map { Step(binding: binding, parameter: $0.parameter, target: next) }
      conditions.append(.anyOf(edges.map(\.condition)))
    }
    let condition = wiring.solver.simplified(.allOf(conditions))
    return Fault(.cycle(steps, when: condition, in: wiring), of: bindings.map(\.id))
  }
}
