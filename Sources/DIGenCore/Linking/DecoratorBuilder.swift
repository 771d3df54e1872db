/// Has each decorator take over its accessor, and get what stood behind that until then.
struct DecoratorBuilder {
  let graph: DependencyGraph

  func build() {
    let decorators = graph.bindings.filter { $0.definition.decoration != nil }
    if decorators.isEmpty { return }
    let byName = Dictionary(grouping: decorators, by: \.offers[0].name.text)
    for accessor in graph.accessors where !accessor.isHidden {
      let stack = byName[accessor.name.text, default: []].filter {
        $0.container == accessor.container
          && graph.types.canonical($0.offers[0].type) == graph.types.canonical(accessor.type)
          && graph.solver.isPossible(presence(of: $0), and: accessor.presence)
      }
      if !stack.isEmpty { decorate(accessor, with: stack.sorted { order(of: $0) < order(of: $1) }) }
    }
  }

  private func order(of decorator: Binding) -> Int { decorator.definition.decoration?.order ?? 0 }

  private func presence(of decorator: Binding) -> Condition {
    decorator.condition && (decorator.profiles.map(Condition.inProfiles) ?? .always)
  }

  private func decorate(_ accessor: Accessor, with stack: [Binding]) {
    var layers = accessor.variants
    var inner: [BindingID: AccessorID] = [:]
    for (position, decorator) in stack.enumerated() {
      let condition = presence(of: decorator) && accessor.presence
      if let twin = stack[..<position].last(where: {
        order(of: $0) == order(of: decorator) && graph.solver.isPossible(presence(of: $0), and: condition)
      }) {
        reportTie(of: decorator, with: twin, on: accessor)
      }
      decorator.links.presence = decorator.links.presence || condition
      guard let parameter = decorator.links.parameters.firstIndex(where: \.isWrapped) else { continue }
      let isDeferred =
        graph.types.unwrapped(decorator.links.parameters[parameter].type) != graph.types.unwrapped(accessor.type)
      if isDeferred { graph.hasClosures = true }
      for layer in layers where graph.solver.isPossible(layer.condition, and: condition) {
        let id = inner[layer.binding] ?? graph.hiddenAccessor(for: graph[layer.binding], wrappedIn: accessor).id
        inner[layer.binding] = id
        decorator.links.parameters[parameter].matches.append(
          Match(
            condition: layer.condition && condition, source: isDeferred ? .closure(id) : .accessor(id, arguments: []),
            rule: .wrapped))
      }
      layers = layers.map { .init(binding: $0.binding, condition: $0.condition && !presence(of: decorator)) }
      layers.append(.init(binding: decorator.id, condition: condition))
    }
    // The first gives the accessor its signature, even where it is always wrapped.
    accessor.variants = layers.prefix(1) + layers.dropFirst().filter { graph.solver.isPossible($0.condition) }
    for decorator in stack { decorator.links.accessors.insert(accessor.id, at: 0) }
  }

  private func reportTie(of decorator: Binding, with other: Binding, on accessor: Accessor) {
    graph.report(
      .ambiguousBinding,
      "'\(other.title)' and '\(decorator.title)' both decorate '\(accessor.name.text)', and nothing says which is outside",
      at: decorator.location, notes: [.init("'\(other.title)' is bound here", at: other.location)],
      fix: "give the outer one a higher 'order:', such as 'order: \(order(of: decorator) &+ 1)'")
  }
}

extension Parameter {
  var isWrapped: Bool { if case .wrapped? = choice?.value { true } else { false } }
}

extension DependencyGraph {
  /// What to add to a clash or an ambiguity in which one of the bindings takes the type that it gives.
  func adviceToDecorate(among accessors: [Accessor]) -> String? {
    for accessor in accessors {
      let (binding, type) = (primary(of: accessor), types.unwrapped(accessor.type))
      guard binding.isAnnotated,
        binding.definition.parameters.contains(where: {
          $0.role == .argument && !$0.isRuntime && types.unwrapped($0.type) == type
        })
      else { continue }
      let others = accessors.filter { $0 !== accessor }
      let target = others.count == 1 ? describe(type) : "NAME"
      return
        "if '\(binding.title)' is meant to wrap \(others.count == 1 ? "the other" : "another"), write 'decorates: \(target)' in place of its 'as:' and 'named:'"
    }
    return nil
  }
}
