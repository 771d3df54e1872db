/// Has each decorator take over its accessor, and get what stood behind that until then.
struct DecoratorBuilder {
  private var wiring: Wiring

  private var solver: ConditionSolver { wiring.solver }

  static func build(_ wiring: Wiring) -> Wiring {
    let decorators = wiring.bindings.filter(\.isDecorator)
    if decorators.isEmpty { return wiring }
    let byName = Dictionary(grouping: decorators, by: \.offers[0].name.text)
    var builder = DecoratorBuilder(wiring: wiring)
    for accessor in wiring.accessors where !accessor.isHidden {
      let stack = byName[accessor.name.text, default: []].filter { builder.wraps($0, accessor) }
      if !stack.isEmpty { builder.decorate(accessor, with: stack.sorted { $0.order < $1.order }) }
    }
    return builder.wiring
  }

  /// Several accessors can have one name, in other containers or under other conditions.
  private func wraps(_ decorator: WiredBinding, _ accessor: WiredAccessor) -> Bool {
    let primary = wiring.primary(of: accessor)
    let ordinary = primary.profiles == nil ? primary.location : nil
    return decorator.definition.decoration?.ordinaryTarget == ordinary
      && decorator.container == accessor.container
      && wiring.types.canonical(decorator.offers[0].type) == wiring.types.canonical(accessor.type)
      && solver.isPossible(decorator.whereDeclared, and: accessor.presence)
  }

  /// `stack` has the innermost decorator first.
  private mutating func decorate(_ accessor: WiredAccessor, with stack: [WiredBinding]) {
    // What stands behind the accessor, with the decorators so far.
    var layers = accessor.variants
    for (position, decorator) in stack.enumerated() {
      let condition = decorator.whereDeclared && accessor.presence
      checkOrder(of: decorator, around: stack[..<position], on: accessor, where: condition)
      wiring.noteThat(Variant(binding: decorator.id, condition: condition), standsBehind: accessor.id)
      wrap(layers, of: accessor, in: decorator, where: condition)
      for index in layers.indices { layers[index].condition = layers[index].condition && !decorator.whereDeclared }
      layers.append(Variant(binding: decorator.id, condition: condition))
    }
    // The first gives the accessor its signature, even where it is always wrapped.
    wiring[accessor.id].variants = layers.prefix(1) + layers.dropFirst().filter { solver.isPossible($0.condition) }
  }

  private mutating func wrap(
    _ layers: [Variant], of accessor: WiredAccessor, in decorator: WiredBinding, where condition: Condition
  ) {
    guard let position = decorator.links.parameters.firstIndex(where: \.isWrapped) else { return }
    let wantedType = wiring.types.unwrapped(decorator.links.parameters[position].type)
    let isDeferred = wantedType != wiring.types.unwrapped(accessor.type)
    for layer in layers where solver.isPossible(layer.condition, and: condition) {
      let inner = innerAccessor(for: layer.binding, behind: accessor)
      let source: Match.Source = isDeferred ? .closure(inner, arguments: []) : .accessor(inner, arguments: [])
      let match = Match(condition: layer.condition && condition, source: source, rule: .wrapped)
      wiring[decorator.id].links.parameters[position].matches.append(match)
    }
  }

  /// The accessor through which the decorators of `outer` get this binding. It is added on first use.
  private mutating func innerAccessor(for id: BindingID, behind outer: WiredAccessor) -> AccessorID {
    let binding = wiring[id]
    let role = AccessorRole.wrapped(outer: outer.id)
    if let known = binding.links.accessors.first(where: { wiring[$0].role == role }) { return known }
    let offer = Offer(type: outer.type, name: outer.name, role: role)
    let inner = wiring.addSoleAccessor(for: offer, of: binding, presence: binding.links.presence)
    wiring[id].links.accessors.append(inner)
    return inner
  }

  private mutating func checkOrder(
    of decorator: WiredBinding, around inner: ArraySlice<WiredBinding>, on accessor: WiredAccessor,
    where condition: Condition
  ) {
    let twin = inner.last { $0.order == decorator.order && solver.isPossible($0.whereDeclared, and: condition) }
    guard let twin else { return }
    let diagnostic = Diagnostic.tiedDecorators(decorator, and: twin, on: accessor.name.text, order: decorator.order)
    wiring.faults.append(Fault(diagnostic, of: [decorator.id, twin.id]))
  }
}

extension WiredBinding {
  fileprivate var order: Int { shared.value.decoration?.order ?? 0 }

  /// Its `#if` and its profiles.
  fileprivate var whereDeclared: Condition { condition && (profiles.map(Condition.inProfiles) ?? .always) }
}
