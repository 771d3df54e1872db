import DIGenCore

/// Finds the bindings that nothing needs and no source asks for.
package enum UnusedBindings {
  /// Every diagnostic of the graph. With errors it adds none, since a faulty declaration may be the missing user.
  package static func check<Failure>(
    _ modules: [ScannedModule], mentions: (_ paths: [String]) throws(Failure) -> [Mentions]
  ) throws(Failure) -> [Diagnostic] {
    let graph = GraphBuilder.build(modules)
    if graph.hasErrors { return graph.diagnostics }
    var mentioned: Set<String> = []
    for file in try mentions(graph.sources.files.map(\.path)) {
      mentioned.formUnion(file.members)
      for container in graph.containers { mentioned.formUnion(file.inExtensions[container.name] ?? []) }
    }
    var needed: Set<AccessorID> = []
    for binding in graph.bindings {
      let accessors = binding.links.parameters.flatMap(\.matches).compactMap(\.accessor)
      needed.formUnion(accessors.filter { graph[$0].variants.contains { $0.binding != binding.id } })
    }
    // A child container's collection holds its parent's members, so the two are used together.
    for id in needed {
      if case .collection = graph.primary(of: graph[id]).recipe { mentioned.insert(graph[id].memberName) }
    }
    var diagnostics = graph.diagnostics
    for binding in graph.bindings
    where binding.isInUse && !binding.isEager && needed.isDisjoint(with: binding.links.accessors) {
      var members = binding.links.accessors.map { graph[$0].memberName }
      if case .childFactory = binding.recipe { members.append("with" + binding.offers[0].name.capitalized) }
      guard mentioned.isDisjoint(with: members), !isUsedByViews(binding, in: graph), let fix = fix(for: binding) else {
        continue
      }
      let names = Set(members).sorted().map { "'.\($0)'" }.joined(separator: " or ")
      diagnostics.append(
        Diagnostic(
          .unusedBinding, "no binding needs '\(binding.title)', and no scanned source mentions \(names)",
          at: binding.location, fix: fix + ", unless code that isn't scanned uses it"))
    }
    for template in graph.idleTemplates where template.isInMainModule && graph.isGenerated {
      let message = "nothing asks for the generic '\(template.title)', so it has no accessor"
      diagnostics.append(Diagnostic(.unusedBinding, message, at: template.location, fix: template.fix))
    }
    return diagnostics.inReportOrder
  }

  /// SwiftUI itself may read a key path, such as `\.locale`.
  private static func isUsedByViews(_ binding: Binding, in graph: DependencyGraph) -> Bool {
    let supplied = binding.links.accessors.map { graph[$0] }.filter { $0.environment.contains { $0.supply != .byHand } }
    if supplied.flatMap(\.environment).contains(where: { $0.supply != .byType }) { return true }
    return !supplied.isEmpty && !graph.viewReads(of: supplied).isEmpty
  }

  /// Nil for a container's input, which is there for its properties.
  private static func fix(for binding: Binding) -> String? {
    switch binding.recipe {
    case .initializer, .function, .property, .factory: "remove the annotation"
    case .inputProperty: "remove the property, or make it private"
    case .collection: "remove 'into:' from its members"
    case .container: "remove 'as:'"
    case .childFactory: "remove the child container"
    case .input, .mock, .forwarded: nil
    }
  }
}
