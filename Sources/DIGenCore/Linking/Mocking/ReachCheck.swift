/// Finds what a mocking container can't give without building something live, and takes it out of use.
final class ReachCheck {
  enum Cause {
    case live
    case unmockable(TypeID, reason: String)
    case unmatched(Parameter, Diagnostic)
  }

  /// The way from a binding to the one that has the cause. A long way loses its middle.
  private struct Obstacle {
    var condition: Condition
    var path: [String]
    var culprit: Binding
    var cause: Cause
  }

  private let graph: DependencyGraph
  private let catalogue: MockCatalogue
  private let real: BindingList
  private var obstacles: [BindingID: Obstacle] = [:]

  init(graph: DependencyGraph, catalogue: MockCatalogue, real: BindingList, live: [BindingID: Cause]) {
    self.graph = graph
    self.catalogue = catalogue
    self.real = real
    for (id, cause) in live { obstacles[id] = Obstacle(condition: .always, path: [], culprit: graph[id], cause: cause) }
  }

  func run() {
    for binding in graph.bindings where obstacles[binding.id] == nil { noteFaults(of: binding) }
    spread()
    for accessor in graph.accessors { narrow(accessor) }
    for collection in graph.bindings where collection.isCollection { leaveOutMembers(of: collection) }
    for (id, obstacle) in obstacles {
      let presence = graph[id].links.presence && !obstacle.condition
      if graph.solver.isPossible(presence) {
        graph[id].links.presence = presence
      } else {
        graph.retire(graph[id], as: .outOfReach(reason: message(for: obstacle)))
      }
    }
  }

  private func noteFaults(of binding: Binding) {
    for parameter in binding.links.parameters {
      for match in parameter.matches {
        guard let fault = match.fault else { continue }
        let obstacle = Obstacle(condition: .never, path: [], culprit: binding, cause: .unmatched(parameter, fault))
        block(binding, where: match.condition, by: obstacle)
      }
    }
  }

  /// False if that changes nothing.
  @discardableResult private func block(_ binding: Binding, where condition: Condition, by obstacle: Obstacle) -> Bool {
    var known = obstacles[binding.id] ?? obstacle
    let (before, added) = (obstacles[binding.id]?.condition ?? .never, graph.solver.inAnyProfile(condition))
    guard !graph.solver.holds(before, given: added) else { return false }
    known.condition = graph.solver.simplified(before || added)
    obstacles[binding.id] = known
    return true
  }

  /// Breadth first, so that each path is a shortest one. A collection just does without a member.
  private func spread() {
    var users: [BindingID: [(user: Binding, condition: Condition)]] = [:]
    for binding in graph.bindings where !binding.isCollection {
      graph.forEachDependency(of: binding) { users[$2.id, default: []].append((binding, $3)) }
    }
    var queue = graph.bindings.filter { obstacles[$0.id] != nil }[...]
    while let need = queue.popFirst() {
      for (user, condition) in users[need.id] ?? [] {
        guard var obstacle = obstacles[need.id] else { continue }
        obstacle.path.insert("'\(user.title)'", at: 0)
        if obstacle.path.count > 7 { obstacle.path.replaceSubrange(3..<5, with: ["…"]) }
        if block(user, where: condition && obstacle.condition, by: obstacle) { queue.append(user) }
      }
    }
  }

  private func narrow(_ accessor: Accessor) {
    let blocked = accessor.variants.compactMap { variant in obstacles[variant.binding].map { (variant, $0) } }
    guard let (_, first) = blocked.first else { return }
    let gone = graph.solver.simplified(accessor.condition && .anyOf(blocked.map { $0.condition && $1.condition }))
    guard graph.solver.isPossible(gone) else { return }
    accessor.outOfReach = (gone, message(for: first))
    accessor.condition = graph.solver.simplified(accessor.condition && !gone)
    accessor.presence = accessor.condition
    for index in accessor.variants.indices {
      accessor.variants[index].condition = graph.solver.simplified(accessor.variants[index].condition && !gone)
    }
  }

  private func leaveOutMembers(of collection: Binding) {
    collection.links.parameters = collection.links.parameters.compactMap { element in
      var element = element
      element.matches = element.matches.compactMap { match in
        var match = match
        match.condition = match.condition && (match.accessor.map { graph[$0].condition } ?? .always)
        return graph.solver.isPossible(match.condition) ? match : nil
      }
      element.displacingAccessors.removeAll { graph[$0].outOfReach != nil }
      return element.matches.isEmpty ? nil : element
    }
  }

  private func message(for obstacle: Obstacle) -> String {
    let (culprit, root) = (obstacle.culprit, graph[ContainerID.root])
    var (name, type) = (culprit.offers.first?.name.text ?? "", culprit.offers.first?.type ?? culprit.type)
    var ending: String
    var isListable = culprit.isAnnotated
    switch obstacle.cause {
    case .live:
      ending =
        !culprit.isAnnotated
        ? "is an input of '\(root.declaredName)'"
        : culprit.lifetime == .shared || culprit.definition.isWeak
          ? "is shared, and may be live" : "gives an unscanned type, and may be live"
    case .unmockable(let unmockable, let reason):
      (type, ending) = (unmockable, "may be live. '\(graph.describe(unmockable))' has no mock, because \(reason)")
    case .unmatched(let parameter, let fault):
      (name, type, isListable) = (parameter.title, parameter.type, false)
      ending = "needs '\(graph.describe(type))' for '\(name)', which nothing here provides"
      if fault.id != .missingBinding { ending = "can't be wired: " + fault.message }
      if case .impossible(let reason) = catalogue.verdict(for: type) { ending += ". It has no mock, because \(reason)" }
    }
    let isInitializer = if case .initializer = culprit.recipe { true } else { false }
    let listed = (real.titles + [isInitializer ? graph.describe(culprit.type) : name]).joined(separator: ", ")
    let spelling = TypeSpeller(table: graph.types, isForCode: true).text(type)
    let ways =
      (isListable ? ["write 'real: [\(listed)]' on '\(root.name)'"] : []) + [
        "give '\(root.name)' the input 'let \(name): \(spelling)'",
        "bind '\(graph.describe(type))' with 'profile: .\(graph.mockingProfile?.name ?? "")'",
      ]
    let subject =
      obstacle.path.isEmpty
      ? "'\(culprit.title)'" : obstacle.path.joined(separator: " → ") + " needs '\(culprit.title)', which"
    return "\(subject) \(ending). To use it, \(ways.joined(separator: ", or "))."
  }
}
