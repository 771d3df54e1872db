import DIGenCore

/// Writes the answer to `digen why`. Each binding's needs are listed once, so its length is linear in the graph's.
struct Explanation {
  /// A deeper tree is continued at the margin, since indenting a long chain would take quadratic space.
  private static let depthLimit = 12

  private let view: GraphView
  private let traces: [EffectTrace]
  private let users: Digraph
  /// Those of the module's mocking containers.
  private let mockingViews: [GraphView]
  private var listed: Set<BindingID> = []
  /// Those of `listed` whose turn is yet to come.
  private var postponed: Set<BindingID> = []
  private var printer = Printer()

  init(view: GraphView) {
    self.view = view
    traces = EffectTrace.all(in: view.graph)
    users = view.digraph.reversed
    mockingViews = view.graph.mockingGraphs.map { GraphView($0, profile: nil) }
  }

  mutating func text(for bindings: [Binding]) -> String {
    for binding in bindings {
      printer.blankLine()
      line("\(binding.title), bound at \(binding.location)")
      for accessor in view.accessors(of: binding) { line("  " + view.signature(of: accessor)) }
      line("  " + view.summary(of: binding))
      for mocking in [view] + mockingViews {
        let twin =
          mocking.graph === view.graph
          ? binding : mocking.graph.bindings.first { $0.location == binding.location && $0.type == binding.type }
        if let treatment = twin.flatMap(mocking.treatment) { line("  " + treatment) }
      }
      for reason in traces.compactMap({ $0.reason(for: binding) }) { line("  " + reason) }
      printer.blankLine()
      listNeeds(of: binding)
      printer.blankLine()
      listUsers(of: binding, countsIndirect: bindings.count <= 10)
      listViews(reading: binding)
    }
    return printer.text
  }

  private mutating func line(_ text: String) { printer.line(text.printable) }

  private mutating func listNeeds(of binding: Binding) {
    if view.needs[binding.id.index].isEmpty { return line("Needs nothing.") }
    line("Needs")
    listed.insert(binding.id)
    var continued = listTree(of: binding)[...]
    while let next = continued.popFirst() {
      printer.blankLine()
      line("\(next.title) needs")
      postponed.remove(next.id)
      continued += listTree(of: next)
    }
  }

  /// Returns the bindings that were too deep to go on with.
  private mutating func listTree(of root: Binding) -> [Binding] {
    var continued: [Binding] = []
    var path = [(binding: root, next: 0, margin: "")]
    while let (binding, next, margin) = path.popLast() {
      let needs = view.needs[binding.id.index]
      guard next < needs.count else { continue }
      path.append((binding, next + 1, margin))
      let (need, isLast) = (needs[next], next + 1 == needs.count)
      var text = "\(view.subject(of: need)) ← \(view.outcome(of: need)) (\(view.rule(of: need, in: binding)))"
      if let target = need.target, !view.needs[target.index].isEmpty {
        if !listed.insert(target).inserted {
          text += postponed.contains(target) ? ", see below" : ", see above"
        } else if path.count < Self.depthLimit {
          path.append((view.graph[target], 0, margin + (isLast ? "   " : "│  ")))
        } else {
          continued.append(view.graph[target])
          postponed.insert(target)
          text += ", see below"
        }
      }
      line(margin + (isLast ? "└─ " : "├─ ") + text)
    }
    return continued
  }

  private mutating func listViews(reading binding: Binding) {
    let reads = view.graph.viewReads(of: view.accessors(of: binding))
    if reads.isEmpty { return }
    printer.blankLine()
    line("Read from the environment by")
    for read in reads { line("  \(read.title), at \(read.location)") }
  }

  /// Counting walks the whole graph, which is too much for each of a type's many bindings.
  private mutating func listUsers(of binding: Binding, countsIndirect: Bool) {
    let direct = Set(users.successors[binding.id.index])
    if direct.isEmpty { return line("No binding needs it.") }
    line("Needed by")
    for user in direct.sorted().map({ view.graph.bindings[$0] }) {
      for need in view.needs[user.id.index] where need.target == binding.id {
        let rule = view.rule(of: need, in: user)
        line("  \(user.title), for \(view.subject(of: need)) (\(rule)), at \(need.parameter.location)")
      }
    }
    guard countsIndirect else { return }
    let others = users.reachable(from: Array(direct)).subtracting(direct).subtracting([binding.id.index]).count
    if others > 0 { line("  and, through \(direct.count == 1 ? "that" : "those"), by \(others) more") }
  }
}
