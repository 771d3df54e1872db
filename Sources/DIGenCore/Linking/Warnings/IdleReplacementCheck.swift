/// Warns of a binding with `profile:` that replaces nothing and that nothing needs, if it was probably meant to.
struct IdleReplacementCheck {
  let graph: DependencyGraph

  func run() {
    var idle = graph.bindings.filter { binding in
      binding.profiles != nil && binding.definition.decoration == nil && binding.definition.memberships.isEmpty
        && !binding.links.accessors.isEmpty
        && binding.links.accessors.allSatisfy { graph.primary(of: graph[$0]).profiles != nil }
    }
    // After an error, what it replaces may be the binding that is missing.
    if idle.isEmpty || graph.hasErrors { return }
    let needed = Set(graph.bindings.flatMap(\.links.parameters).flatMap(\.matches).compactMap(\.accessor))
    idle.removeAll { $0.links.accessors.contains(where: needed.contains) }
    let ordinary = Dictionary(
      grouping: graph.accessors.filter { !$0.isHidden && graph.primary(of: $0).profiles == nil }
    ) {
      graph.types.unwrapped($0.type)
    }
    for binding in idle {
      guard let (meant, fix) = target(of: binding, among: ordinary) else { continue }
      let other = graph.primary(of: meant)
      graph.report(
        .replacesNothing,
        "'\(binding.title)' replaces nothing, so '\(meant.name.text)' ('\(graph.describe(meant.type))') stays '\(other.title)' in its profile",
        at: binding.location, notes: [.init("'\(other.title)' is bound here", at: other.location)],
        fix:
          "to replace that, \(fix); if it is a binding of its own, give it \(binding.offers[0].name.origin == .option ? "a name that differs more" : "a 'named:'")"
      )
    }
  }

  private func target(of binding: Binding, among ordinary: [TypeID: [Accessor]]) -> (Accessor, fix: String)? {
    let name = binding.offers[0].name
    let supertypes = graph.types.symbol(of: graph.types.unwrapped(binding.type)).map(graph.names.ancestors) ?? []
    let types =
      (binding.offers.map(\.type) + [binding.type]).map(graph.types.unwrapped) + supertypes.map(graph.types.nominal)
    let candidates = types.flatMap { ordinary[$0] ?? [] }.filter { accessor in
      guard graph.solver.isPossible(accessor.condition, and: binding.condition) else { return false }
      let (own, other) = (name.text.lowercased(), accessor.name.text.lowercased())
      if name.origin == .option { return Spelling.distance(Array(own.utf8), Array(other.utf8)) <= 1 }
      return !graph.types.isPlainValue(accessor.type) || own.hasSuffix(other) || own.hasPrefix(other)
    }
    guard let meant = candidates.first else { return nil }
    var options: [String] = []
    if !binding.offers.contains(where: { graph.types.canonical($0.type) == graph.types.canonical(meant.type) }) {
      options.append("'as: \(graph.describe(meant.type))'")
    }
    let rivals = ordinary[graph.types.unwrapped(meant.type), default: []].filter { $0.container == meant.container }
    if name.text != meant.name.text, rivals.count > 1 || name.origin == .option || graph.types.isPlainValue(meant.type)
    {
      options.append("'named: \(meant.name.text)'")
    }
    if meant.container != binding.container { options.append("'in: \(graph[meant.container].name)'") }
    return options.isEmpty ? nil : (meant, "write " + options.joined(separator: " and "))
  }
}
