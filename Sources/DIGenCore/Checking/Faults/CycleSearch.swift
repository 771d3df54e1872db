/// Finds cycles that share no node, until what is left has none, in time that is linear in the graph's size.
struct CycleSearch {
  private let successors: [[Int]]
  /// On a cycle that was found, or known to be on no other.
  private var isDone: [Bool]
  private var cycles: [[Int]] = []
  /// How many more edges may be followed in search of shortest cycles, which read best.
  private var budget: Int

  static func cycles(in digraph: Digraph) -> [[Int]] {
    let successors = digraph.successors
    var search = CycleSearch(
      successors: successors, isDone: successors.map { _ in false },
      budget: 8 * successors.reduce(500) { $0 + $1.count })
    for node in successors.indices where !search.isDone[node] {
      if search.budget > 0 { search.takeShortestCycle(through: node) } else { search.takeAnyCycles(from: node) }
    }
    return search.cycles
  }

  private mutating func take(_ cycle: [Int]) {
    cycles.append(cycle)
    for node in cycle { isDone[node] = true }
  }

  private mutating func takeShortestCycle(through start: Int) {
    var cameFrom: [Int: Int] = [:]
    var queue = [start][...]
    while let node = queue.popFirst() {
      budget -= successors[node].count
      for target in successors[node] where !isDone[target] {
        if target == start { return take(sequence(first: node) { cameFrom[$0] }.reversed()) }
        guard cameFrom[target] == nil else { continue }
        cameFrom[target] = node
        queue.append(target)
      }
    }
    isDone[start] = true
  }

  /// Depth first. Each step closes a cycle with the path if it can, at the nearest place.
  private mutating func takeAnyCycles(from start: Int) {
    var path = [(node: start, next: 0)]
    var depths = [start: 0]
    while let (node, next) = path.last {
      if next == 0, let depth = successors[node].compactMap({ isDone[$0] ? nil : depths[$0] }).max() {
        take(path[depth...].map(\.node))
        path.removeSubrange(depth...)
      } else if next == successors[node].count {
        isDone[node] = true
        path.removeLast()
      } else {
        path[path.count - 1].next += 1
        let target = successors[node][next]
        guard !isDone[target] else { continue }
        depths[target] = path.count
        path.append((target, 0))
      }
    }
  }
}
