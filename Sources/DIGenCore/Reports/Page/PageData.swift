import DIGenCore

/// What the page's script is given, with every phrase ready. Unlike `GraphJSON`, it is no promise to anyone.
struct PageData {
  private let view: GraphView
  private let drawing: Drawing
  private let traces: [EffectTrace]
  private let positions: [BindingID: Int]
  private let opensOnModules: Bool

  init(view: GraphView, opensOnModules: Bool) {
    self.opensOnModules = opensOnModules
    self.view = view
    drawing = Drawing(view)
    traces = EffectTrace.all(in: view.graph)
    positions = Dictionary(uniqueKeysWithValues: zip(view.bindings.map(\.id), 0...))
  }

  func json(contents: (_ path: String) -> [UInt8]?) -> JSON {
    let excerpts = excerpts(contents: contents)
    let narrowing = [view.profile.map { "profile ." + $0.name }, view.focus.map { "around " + $0.name }]
    let groups = drawing.root.groups.flatMap { container in
      container.groups.map { module -> JSON in
        let name = view.graph[drawing.nodes[module.nodes[0]].binding.container].name
        let title = name + (module.title.map { " · " + $0 } ?? "")
        return .object([("title", .string(title)), ("nodes", .array(module.nodes.map(JSON.number)))])
      }
    }
    return .object([
      ("title", .string(view.graph.containers.first?.name ?? "")),
      ("narrowing", .array(narrowing.compactMap { $0.map(JSON.string) })),
      ("groups", .array(groups)),
      ("nodes", .array(drawing.nodes.map { json($0, source: excerpts[$0.binding.id] ?? []) })),
      ("edges", edges(of: drawing)),
      ("order", order(of: drawing)),
      ("modules", modules),
      ("diagnostics", .array(view.diagnostics.map(JSON.init))),
    ])
  }

  private func edges(of drawing: Drawing) -> JSON {
    .array(
      drawing.edges.map { .array([.number($0.source), .number($0.target), .bool($0.isDeferred), .bool($0.isOnCycle)]) })
  }

  private var modules: JSON {
    let (boxes, members) = drawing.byModule(in: view.graph.sources)
    let nodes = zip(boxes.nodes, members).map { node, members in
      JSON.object([
        ("title", .string(node.title)), ("detail", .string(node.detail)), ("faulty", .bool(node.isFaulty)),
        ("focused", .bool(node.isFocused)), ("members", .array(members.map(JSON.number))),
      ])
    }
    return .object([
      ("first", .bool(opensOnModules)), ("nodes", .array(nodes)), ("edges", edges(of: boxes)),
      ("counts", .array(boxes.edges.map { .string($0.label ?? "") })),
    ])
  }

  private func json(_ node: Drawing.Node, source: [JSON]) -> JSON {
    let binding = node.binding
    let members: [(key: String, value: JSON)] = [
      ("id", .string(node.id)), ("title", .string(node.title)), ("detail", .string(node.detail)),
      ("shape", .string(node.shape.rawValue)), ("faulty", .bool(node.isFaulty)), ("focused", .bool(node.isFocused)),
    ]
    if node.shape == .hole { return .object(members + [("owner", .number(positions[binding.id] ?? 0))]) }
    let isolation = binding.traits.isolation.phrase
    let needs = view.needs[binding.id.index].map { need -> JSON in
      .object([
        ("subject", .string(view.subject(of: need))), ("outcome", .string(view.outcome(of: need))),
        ("rule", .string(view.rule(of: need, in: binding))), ("faulty", .bool(need.hole != nil || need.isOnCycle)),
        ("target", need.target.flatMap { positions[$0] }.map(JSON.number) ?? .null),
        ("line", .number(need.parameter.location.line)),
      ])
    }
    let facts =
      [view.summary(of: binding), view.treatment(of: binding)].compactMap { $0 }
      + traces.compactMap { $0.reason(for: binding, steps: 4) }
    let rest: [(key: String, value: JSON)] = [
      ("traits", .array((node.traits.filter { $0 != isolation } + [isolation]).map(JSON.string))),
      ("accessors", .array(view.accessors(of: binding).map { .string(view.signature(of: $0)) })),
      ("facts", .array(facts.map(JSON.string))), ("location", JSON(binding.location)), ("source", .array(source)),
      ("needs", .array(needs)),
    ]
    return .object(members + rest)
  }

  /// Each node before those that it needs. On a loop, it is the generated closure that points back.
  private func order(of drawing: Drawing) -> JSON {
    var all = Digraph(successors: drawing.nodes.map { _ in [] })
    var direct = all
    for edge in drawing.edges {
      all.successors[edge.source].append(edge.target)
      if !edge.isDeferred { direct.successors[edge.source].append(edge.target) }
    }
    var ranks = Array(repeating: 0, count: drawing.nodes.count)
    for (rank, node) in direct.components().reversed().joined().enumerated() { ranks[node] = rank }
    return .array(all.components().reversed().flatMap { $0.sorted { ranks[$0] < ranks[$1] } }.map(JSON.number))
  }

  /// The numbered lines from each annotation to its declaration. Each file is read once.
  private func excerpts(contents: (_ path: String) -> [UInt8]?) -> [BindingID: [JSON]] {
    var excerpts: [BindingID: [JSON]] = [:]
    for (index, bindings) in Dictionary(grouping: view.bindings, by: \.file) {
      let file = view.graph.sources.files[index]
      guard let lines = contents(file.path).map(SourceExcerpts.init) else { continue }
      var declarationLines: [SourceLocation: Int] = [:]
      for header in file.types.map(\.header) + file.functions.map(\.header) + file.properties.map(\.header) {
        for annotation in header.annotations { declarationLines[annotation.location] = header.location.line }
      }
      for binding in bindings {
        let first = binding.location.line
        let last = max(first, declarationLines[binding.location] ?? first)
        excerpts[binding.id] = (Array((first..<last).prefix(4)) + [last]).compactMap { number in
          lines.excerpt(line: number, column: 1).map { .array([.number(number), .string($0.text)]) }
        }
      }
    }
    return excerpts
  }
}
