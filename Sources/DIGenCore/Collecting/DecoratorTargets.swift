/// Finds the binding that each decorator wraps, and gives the decorator that one's place and lifetime.
struct DecoratorTargets {
  private typealias Target = (definition: Binding.Definition, offer: Binding.Offer)

  let graph: DependencyGraph

  func settle(_ definitions: [Binding.Definition]) -> [Binding.Definition] {
    guard definitions.contains(where: { $0.decoration != nil }) else { return definitions }
    let all: [Target] = definitions.flatMap { definition in definition.offers.map { (definition, $0) } }
    let byName = Dictionary(grouping: all, by: \.offer.name.text)
    let byType = Dictionary(grouping: all) { graph.types.canonical($0.offer.type) }
    return definitions.flatMap { definition -> [Binding.Definition] in
      guard let decoration = definition.decoration else { return [definition] }
      let found = decoration.name.flatMap { byName[$0] } ?? byType[graph.types.canonical(decoration.type)] ?? []
      let targets = accessors(
        among: found.filter { graph.solver.isPossible($0.definition.condition, and: definition.condition) })
      if found.isEmpty { reportMissing(decoration, of: definition, among: all) }
      guard definition.askedAt != nil || isClear(targets, for: definition, at: decoration.location) else { return [] }
      return targets.compactMap { wrap($0, in: definition) }
    }
  }

  /// One for each accessor. A binding with a profile stands behind an ordinary one's, if there is one.
  private func accessors(among targets: [Target]) -> [Target] {
    let ordinary = targets.filter { $0.definition.profiles == nil }
    var seen: Set<String> = []
    return ordinary.isEmpty ? targets.filter { seen.insert($0.offer.name.text).inserted } : ordinary
  }

  private func isClear(_ targets: [Target], for decorator: Binding.Definition, at location: SourceLocation) -> Bool {
    if Set(targets.map(\.offer.name.text)).count < 2
      || graph.solver.excludeEachOther(targets.map(\.definition.condition))
    {
      return true
    }
    graph.report(
      .ambiguousBinding,
      "\(targets.count) bindings of '\(graph.describe(targets[0].offer.type))' could be what '\(decorator.title)' decorates",
      at: location,
      notes: targets.prefix(10).map { .init("'\($0.offer.name.text)' is bound here", at: $0.definition.location) },
      fix: "write " + targets.prefix(10).map { "'decorates: \($0.offer.name.text)'" }.joined(separator: " or "))
    return false
  }

  private func reportMissing(_ decoration: Binding.Decoration, of decorator: Binding.Definition, among all: [Target]) {
    let title = graph.describe(decoration.type)
    let asked = Parameter(name: decoration.name ?? "", type: decoration.type, location: decoration.location)
    guard !graph.gaps.covers(asked, in: graph), graph.isGenerated, graph.mockingProfile == nil,
      !graph.hasRoots || graph.sources.moduleOfFile[decorator.file] == 0
    else { return }
    let known = Set(all.flatMap { [$0.offer.name.text, graph.describe($0.offer.type)] })
    graph.report(
      .missingBinding, "'\(decorator.title)' decorates '\(title)', but no binding has that type or name",
      at: decoration.location,
      fix: Spelling.nearest(to: title, among: known).first.map { "did you mean '\($0)'?" }
        ?? "bind what it wraps, with 'as: \(title)'")
  }

  private func wrap(_ target: Target, in original: Binding.Definition) -> Binding.Definition? {
    var decorator = original
    let (types, wrapped) = (graph.types, graph.types.unwrapped(target.offer.type))
    let free = decorator.parameters.indices.filter {
      decorator.parameters[$0].role == .argument && decorator.parameters[$0].choice == nil
    }
    let direct = free.filter { types.unwrapped(decorator.parameters[$0].type) == wrapped }
    let deferred = free.filter {
      types.function(decorator.parameters[$0].type).map { types.unwrapped($0.result) } == wrapped
    }
    let positions = direct.isEmpty ? deferred : direct
    let title = graph.describe(target.offer.type)
    guard positions.count == 1, let position = positions.first else {
      graph.report(
        .invalidOption,
        "'\(decorator.title)' decorates '\(title)', so it needs one parameter of that type, and has \(positions.count)",
        at: decorator.decoration?.location ?? decorator.location,
        fix: positions.isEmpty
          ? "add a parameter for the '\(title)' that it wraps" : "give each of the others a binding with 'using:'")
      return nil
    }
    if decorator.isEager || !decorator.cleanups.isEmpty,
      target.definition.lifetime == .transient || target.definition.isWeak
    {
      graph.report(
        .invalidOption,
        "'\(decorator.title)' has the lifetime of '\(target.definition.title)', whose instances the container doesn't keep",
        at: decorator.location, fix: "remove '\(decorator.isEager ? "eager" : "cleanup"):'")
      return nil
    }
    decorator.parameters[position].choice = (.wrapped, decorator.parameters[position].location)
    (decorator.container, decorator.lifetime) = (target.definition.container, target.definition.lifetime)
    decorator.offers = [.init(type: target.offer.type, name: target.offer.name)]
    if target.definition.profiles == nil { decorator.condition = decorator.condition && target.definition.condition }
    // A struct around a weak instance is as good as any other around the same one.
    if target.definition.isWeak {
      let kind = types.symbol(of: decorator.type)?.kind
      decorator.isWeak = kind != .declared(.struct) && kind != .declared(.enum)
      if !decorator.isWeak { decorator.lifetime = .transient }
    }
    if !direct.isEmpty { decorator.runtimeNames = target.definition.runtimeNames }
    if decorator.decoration?.followsIsolation == true { decorator.isolation = target.definition.isolation }
    return decorator
  }
}
