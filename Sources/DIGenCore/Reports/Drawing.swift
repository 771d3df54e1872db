import DIGenCore

/// The boxes and arrows of a view, for the formats that draw it.
struct Drawing {
  enum Shape: String {
    case shared, transient, input, hole
  }

  struct Node {
    var id: String
    var title: String
    /// What it gives, if the title doesn't say.
    var detail: String
    /// Only what departs from the usual.
    var traits: [String] = []
    var shape: Shape
    var isFaulty: Bool
    var isFocused = false
    /// For a hole, the binding that has it.
    var binding: Binding

    var smallPrint: [String] { [detail, traits.joined(separator: ", ")].filter { !$0.isEmpty } }
  }

  /// From a node to one that it needs, by their positions.
  struct Edge: Hashable {
    var source: Int
    var target: Int
    var isDeferred: Bool
    var isOnCycle: Bool
    /// Its circumstances, if its two ends don't imply them.
    var label: String?
  }

  /// A container, or a module's share of one.
  struct Group {
    /// Nil where there is only one of its kind.
    var title: String?
    var nodes: [Int] = []
    var groups: [Group] = []
  }

  /// The view's bindings in their order, then the holes.
  var nodes: [Node] = []
  var edges: [Edge] = []
  var root = Group()
  /// A few short lines, since a faulty declaration has no box.
  let errors: [String]

  init(_ view: GraphView) {
    let faults = view.diagnostics.filter(\.isError)
    errors =
      faults.prefix(10).map { fault in
        let (file, message) = (fault.location.path.split(separator: "/").last ?? "", fault.message)
        return "\(file):\(fault.location.line): \(message.count > 120 ? message.prefix(119) + "…" : message)"
      } + (faults.count > 10 ? ["and \(faults.count - 10) more"] : [])
    let lines = Set(faults.map { SourceLocation(path: $0.location.path, line: $0.location.line, column: 1) })
    let places = Set(faults.map(\.location))
    nodes = view.bindings.map { binding in
      let line = SourceLocation(path: binding.location.path, line: binding.location.line, column: 1)
      let isFaulty = lines.contains(line) || binding.links.parameters.contains { places.contains($0.location) }
      return Self.node(for: binding, in: view, isFaulty: isFaulty)
    }
    connect(view)
    group(view)
  }

  private static func node(for binding: Binding, in view: GraphView, isFaulty: Bool) -> Node {
    let graph = view.graph
    let types = binding.offers.map { graph.describe($0.type) }.joined(separator: ", ")
    var node = Node(
      id: view.ids[binding.id.index], title: binding.title, detail: types,
      shape: binding.form == .property ? .shared : .transient, isFaulty: isFaulty,
      isFocused: view.focus?.bindings.contains(binding.id) ?? false, binding: binding)
    switch binding.recipe {
    case .initializer, .container, .mock: node.detail = types == binding.title ? "" : "as " + types
    case .factory: node.detail = "factory"
    case .function, .property, .forwarded: break
    case .input: (node.shape, node.detail) = (.input, "")
    case .inputProperty: node.shape = .input
    case .collection: node.detail = binding.offers[0].name.text
    case .childFactory: node.detail = "child container"
    }
    if binding.isDecorator { node.detail = "decorates " + types }
    if binding.lifetime.isWeak { node.traits.append("weak") }
    if let start = binding.definition.starts.first { node.traits.append("starts with \(start.method)()") }
    if let name = binding.offers.first?.name, name.origin == .option {
      node.traits.append("named " + (name.alternative ?? name.text))
    }
    node.traits += (binding.links.runtimeParameters ?? []).map { "takes " + $0.name }
    if binding.isEager { node.traits.append("eager") }
    if let treatment = binding.treatment, treatment != .asWritten { node.traits.append(treatment.phrase) }
    guard binding.isInUse, binding.treatment != .mock else { return node }
    if binding.traits.isolation != graph[binding.container].isolation {
      node.traits.append(binding.traits.isolation.phrase)
    }
    node.traits += binding.traits.effects.words
    if let place = view.phrase(for: binding.links.presence) { node.traits.append(place) }
    return node
  }

  private mutating func connect(_ view: GraphView) {
    let positions = Dictionary(uniqueKeysWithValues: zip(view.bindings.map(\.id), 0...))
    for (source, binding) in view.bindings.enumerated() {
      var seen: Set<Edge> = []
      for (number, need) in view.needs[binding.id.index].enumerated() {
        var target = need.target.flatMap { positions[$0] }
        if need.hole != nil {
          target = nodes.count
          nodes.append(
            Node(
              id: "\(nodes[source].id)_\(number + 1)", title: view.graph.describe(need.parameter.type),
              detail: "\(view.outcome(of: need).lowercased()) for \(need.parameter.title)", shape: .hole,
              isFaulty: true, binding: binding))
        }
        guard let target else { continue }
        let targetBinding = need.target.map { view.graph[$0] }
        let premise =
          view.graph.context(of: binding) && (targetBinding.map { $0.isInUse ? $0.links.presence : .always } ?? .always)
        let edge = Edge(
          source: source, target: target, isDeferred: need.match.isDeferred, isOnCycle: need.isOnCycle,
          label: need.isOnCycle ? "cycle" : view.phrase(for: need.condition, given: premise))
        if need.isOnCycle { nodes[source].isFaulty = true }
        if seen.insert(edge).inserted { edges.append(edge) }
      }
    }
  }

  private mutating func group(_ view: GraphView) {
    let sources = view.graph.sources
    let module = { [nodes] (node: Int) in sources.moduleOfFile[nodes[node].binding.file] }
    let hasModules = Set(nodes.indices.map(module)).count > 1
    let containers = Dictionary(grouping: nodes.indices) { nodes[$0].binding.container.index }
    root.groups = containers.sorted { $0.key < $1.key }.map { container, members in
      let modules = Dictionary(grouping: members, by: module).sorted { $0.key < $1.key }.map { module, members in
        let title = sources.modules[module].name.map { "module " + $0 } ?? "main module"
        return Group(title: hasModules ? title : nil, nodes: members)
      }
      return Group(title: containers.count > 1 ? view.graph.containers[container].name : nil, groups: modules)
    }
  }
}
