/// Numbered nodes and their edges. Nothing here recurses, so a chain may be of any length.
package struct Digraph {
  package var successors: [[Int]]

  package init(successors: [[Int]]) { self.successors = successors }

  package var reversed: Digraph {
    var predecessors = Array(repeating: [Int](), count: successors.count)
    for (node, targets) in successors.enumerated() {
      for target in targets { predecessors[target].append(node) }
    }
    return Digraph(successors: predecessors)
  }

  package func isCyclic(_ component: [Int]) -> Bool {
    component.count > 1 || successors[component[0]].contains(component[0])
  }

  /// The strongly connected components, each after all that it can reach (Tarjan's algorithm).
  package func components() -> [[Int]] {
    let (unvisited, finished) = (-1, Int.max)
    var order = Array(repeating: unvisited, count: successors.count)
    var lowest = order
    var open: [Int] = []
    var path: [(node: Int, next: Int)] = []
    var components: [[Int]] = []
    var count = 0
    for root in successors.indices where order[root] == unvisited {
      path.append((root, 0))
      while let (node, next) = path.last {
        if order[node] == unvisited {
          (order[node], lowest[node]) = (count, count)
          count += 1
          open.append(node)
        }
        if next < successors[node].count {
          path[path.count - 1].next += 1
          let target = successors[node][next]
          if order[target] == unvisited {
            path.append((target, 0))
          } else {
            lowest[node] = min(lowest[node], order[target])
          }
          continue
        }
        path.removeLast()
        if let parent = path.last?.node { lowest[parent] = min(lowest[parent], lowest[node]) }
        guard lowest[node] == order[node], let start = open.lastIndex(of: node) else { continue }
        components.append(Array(open[start...]))
        for member in open[start...] { order[member] = finished }
        open.removeSubrange(start...)
      }
    }
    return components
  }

  /// The starts too.
  package func reachable(from starts: [Int]) -> Set<Int> {
    var reached = Set(starts)
    spread(from: starts) { reached.insert($1).inserted }
    return reached
  }

  /// Calls `update` along edges, from each of `starts` and then from each node that it changed, until none changes.
  package func spread(from starts: [Int], _ update: (_ node: Int, _ successor: Int) -> Bool) {
    var pending = starts
    while let node = pending.popLast() {
      for target in successors[node] where update(node, target) { pending.append(target) }
    }
  }
}
