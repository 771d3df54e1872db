/// Settles each accessor's isolation, and reports nonisolated bindings that need the main actor.
struct IsolationCheck {
  let graph: DependencyGraph

  func settle() {
    moveToMainActorWhereNeeded()
    for binding in graph.bindings where binding.traits.isolation == .nonisolated && !binding.isCollection {
      freeInputs(neededBy: binding)
    }
    for binding in graph.bindings where binding.isEager && binding.traits.isolation == .mainActor {
      graph[binding.container].hasMainActorEagerBinding = true
    }
    for binding in graph.bindings {
      if case .childFactory(let child) = binding.recipe { binding.traits.isolation = graph[child].initIsolation }
    }
    let collections = graph.bindings.filter(\.isCollection)
    settleAccessors()
    guard !collections.isEmpty else { return }
    for collection in collections {
      let members = collection.links.parameters.flatMap(\.matches).compactMap(\.accessor)
      collection.traits.isolation = members.contains { graph[$0].isolation == .mainActor } ? .mainActor : .nonisolated
    }
    settleAccessors()
  }

  func run() {
    for binding in graph.bindings where binding.traits.isolation == .nonisolated {
      for parameter in binding.links.parameters {
        for match in parameter.matches where !match.isDeferred {
          guard let accessor = match.accessor.map({ graph[$0] }), accessor.isolation == .mainActor else { continue }
          report(parameter, of: binding, needing: accessor)
        }
      }
    }
  }

  /// A binding that could be on either side goes to the main actor if something that it needs is there.
  private func moveToMainActorWhereNeeded() {
    let bindings = graph.bindings
    guard bindings.contains(where: \.definition.mayMoveToMainActor) else { return }
    var isOnMainActor = bindings.map { $0.traits.isolation == .mainActor && !$0.isCollection }
    Propagation(graph: graph).users(includingDeferred: true).spread(from: bindings.indices.filter { isOnMainActor[$0] })
    { _, user in
      guard !isOnMainActor[user], bindings[user].definition.mayMoveToMainActor || bindings[user].isCollection else {
        return false
      }
      (isOnMainActor[user], bindings[user].traits.isolation) = (true, .mainActor)
      return true
    }
  }

  private func settleAccessors() {
    for accessor in graph.accessors {
      accessor.isolation =
        accessor.variants.contains { graph[$0.binding].traits.isolation == .mainActor } ? .mainActor : .nonisolated
    }
  }

  /// An input is a constant with no annotation to say `isolation:`, so it follows those that need it.
  private func freeInputs(neededBy binding: Binding) {
    graph.forEachDependency(of: binding) { _, _, target, _ in
      switch target.recipe {
      case .input, .inputProperty, .forwarded:
        guard target.traits.isolation == .mainActor else { return }
        target.traits.isolation = .nonisolated
        freeInputs(neededBy: target)
      default: break
      }
    }
  }

  /// The binding behind it that holds it to the main actor.
  private func culprit(behind accessor: Accessor) -> Binding {
    let binding =
      accessor.variants.map { graph[$0.binding] }.first { $0.traits.isolation == .mainActor }
      ?? graph.primary(of: accessor)
    guard case .collection = binding.recipe else { return binding }
    let members = binding.links.parameters.flatMap(\.matches).compactMap(\.accessor).map { graph[$0] }
    return members.first { $0.isolation == .mainActor }.map(culprit(behind:)) ?? binding
  }

  private func report(_ parameter: Parameter, of binding: Binding, needing accessor: Accessor) {
    let target = culprit(behind: accessor)
    let closure = "\(parameter.title): @escaping @MainActor () -> \(graph.describe(accessor.type))"
    graph.reportOnce(
      .isolationViolation, "'\(binding.title)' is nonisolated, but needs '\(target.title)', which is on the main actor",
      at: parameter.location, notes: [.init("'\(target.title)' is bound here", at: target.location)],
      fix: "give '\(binding.title)' 'isolation: .mainActor', or '\(target.title)' 'isolation: .nonisolated'"
        + (parameter.role == .argument ? "; or take a closure: '\(closure)'" : ""))
  }
}
