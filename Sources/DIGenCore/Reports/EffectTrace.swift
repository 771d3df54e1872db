import DIGenCore

/// Why each binding is `async`, or why it `throws`.
struct EffectTrace {
  private let graph: DependencyGraph
  private let effect: Effects
  /// The next binding on a shortest way to one whose own code has the effect.
  private var next: [BindingID: BindingID] = [:]

  static func all(in graph: DependencyGraph) -> [EffectTrace] {
    [EffectTrace(of: .async, in: graph), EffectTrace(of: .throws, in: graph)]
  }

  private init(of effect: Effects, in graph: DependencyGraph) {
    self.graph = graph
    self.effect = effect
    var users: [BindingID: [Binding]] = [:]
    for binding in graph.bindings where binding.traits.effects.contains(effect) && !binding.ownEffects.contains(effect)
    {
      for cause in causes(of: binding) { users[cause, default: []].append(binding) }
    }
    var queue = graph.bindings.filter { $0.ownEffects.contains(effect) }[...]
    while let cause = queue.popFirst() {
      for user in users[cause.id] ?? [] where next[user.id] == nil {
        next[user.id] = cause.id
        queue.append(user)
      }
    }
  }

  /// Nil if neither it nor its accessors have the effect. It names at most `steps` bindings on the way.
  func reason(for binding: Binding, steps: Int = .max) -> String? {
    let word = effect.specifiers.dropFirst()
    guard binding.traits.effects.contains(effect) else {
      let siblings = binding.links.accessors.flatMap { graph[$0].variants }.map { graph[$0.binding] }
      return siblings.first { $0.exposedEffects.contains(effect) }.map {
        "\(word), because it shares its accessor with \($0.title), which is '\(word)'"
      }
    }
    let opening =
      binding.isEager ? "eager, so the container's init is '\(word)' in its place, because" : "\(word), because"
    let way = Array(sequence(first: binding.id) { next[$0] }.dropFirst().prefix(steps))
    guard let last = way.last.map({ graph[$0] }) else { return "\(opening) its \(code(of: binding)) is '\(word)'" }
    var titles = way.map { graph[$0].title }
    if titles.count > 9 { titles[4..<titles.count - 4] = ["(\(titles.count - 8) more)"] }
    let verb = binding.exposesContainer ? "builds the eager" : "needs"
    let ending = next[last.id] == nil ? "whose \(code(of: last)) is" : "which is"
    return "\(opening) it \(verb) \(titles.joined(separator: " → ")), \(ending) '\(word)'"
  }

  private func code(of binding: Binding) -> String {
    if let start = binding.definition.starts.first(where: { $0.effects.contains(effect) }) {
      return "\(start.method)()"
    }
    return if case .initializer = binding.recipe { "initializer" } else { "provider" }
  }

  /// An accessor has one signature, so every binding behind it counts, in whichever profile.
  private func causes(of binding: Binding) -> [BindingID] {
    if case .childFactory(let child) = binding.recipe { return graph[child].bindings.filter { graph[$0].isEager } }
    let accessors = binding.links.parameters.flatMap(\.matches).filter { !$0.isDeferred }.compactMap(\.accessor)
    return accessors.flatMap { graph[$0].variants.map(\.binding) }.filter { !graph[$0].isEager }
  }
}
