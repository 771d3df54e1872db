import DIGenCore

extension Drawing {
  /// A box for each module, and an arrow that counts the arrows between two modules' bindings. `members` are each
  /// box's nodes in this drawing.
  func byModule(in sources: SourceIndex) -> (drawing: Drawing, members: [[Int]]) {
    let modules = Dictionary(grouping: nodes.indices) { sources.moduleOfFile[nodes[$0].binding.file] }.sorted {
      $0.key < $1.key
    }
    let positions = Dictionary(
      uniqueKeysWithValues: modules.enumerated().flatMap { box, module in module.value.map { ($0, box) } })
    var drawing = self
    drawing.root = Group(nodes: Array(modules.indices))
    drawing.nodes = modules.map { module, members in
      let count = members.count { nodes[$0].shape != .hole }
      return Node(
        id: "module\(module)", title: sources.modules[module].name ?? "main module",
        detail: "\(count) binding\(count == 1 ? "" : "s")",
        shape: .shared, isFaulty: members.contains { nodes[$0].isFaulty },
        isFocused: members.contains { nodes[$0].isFocused },
        binding: nodes[members[0]].binding)
    }
    let crossings = Dictionary(grouping: edges) { [positions[$0.source] ?? 0, positions[$0.target] ?? 0] }
    drawing.edges = crossings.filter { $0.key[0] != $0.key[1] }.sorted { $0.key.lexicographicallyPrecedes($1.key) }.map
    { ends, edges in
      Edge(
        source: ends[0], target: ends[1], isDeferred: edges.allSatisfy(\.isDeferred),
        isOnCycle: edges.contains(where: \.isOnCycle),
        label: String(edges.count))
    }
    return (drawing, modules.map(\.value))
  }
}
