/// Finds the accessors whose protocols inherit the ones that a parameter asks for. Only a run that needs it builds it.
final class SubtypeIndex {
  struct Candidate {
    var accessor: Accessor
    var condition: Condition
    /// For a binding that is offered as each part of a composition: the accessors of those parts.
    var parts: [Accessor] = []
  }

  private let graph: DependencyGraph
  private lazy var heirs: [TypeID: [Accessor]] = graph.accessors.reduce(into: [:]) { found, accessor in
    guard !accessor.isHidden, accessor.reach == .anyRule else { return }
    for type in supertypes(of: accessor) { found[type, default: []].append(accessor) }
  }

  init(graph: DependencyGraph) { self.graph = graph }

  /// One for each binding. Of its several offers, the first counts.
  func candidates(for type: TypeID, from container: ContainerID) -> [Candidate] {
    let wanted = graph.types.members(of: graph.types.unwrapped(type))
    guard let key = wanted.first(where: isTellingProtocol) else { return [] }
    let optionals = graph.types.accepted(by: type).count
    let found = (heirs[key] ?? []).filter {
      graph.sees($0.container, from: container) && graph.types.accepted(by: $0.type).count <= optionals
    }
    var seen: Set<BindingID> = []
    let whole = found.filter {
      supertypes(of: $0).isSuperset(of: wanted) && seen.insert($0.variants[0].binding).inserted
    }
    let joint = wanted.count == 1 ? [] : found.filter { !seen.contains($0.variants[0].binding) }.flatMap(\.variants)
    return whole.map { Candidate(accessor: $0, condition: $0.presence) }
      + joint.filter { seen.insert($0.binding).inserted }.compactMap {
        candidate(graph[$0.binding], offeredAsEach: wanted)
      }
  }

  /// Its own type is then the only one that has them all.
  private func candidate(_ binding: Binding, offeredAsEach wanted: [TypeID]) -> Candidate? {
    // A mocking container gives a composition a mock of its own.
    if let real = graph.real, binding.profiles == nil, !real.contains(binding.definition) { return nil }
    let offered = binding.links.accessors.map { graph[$0] }
    // A decorator has only one of the types, and mustn't be passed by.
    if binding.definition.decoration != nil || offered.contains(where: \.isWrapped) { return nil }
    var (condition, parts) = (Condition.always, [Accessor]())
    for part in wanted {
      guard let accessor = offered.first(where: { !$0.isHidden && supertypes(of: $0).contains(part) }) else {
        return nil
      }
      condition = condition && .anyOf(accessor.variants.filter { $0.binding == binding.id }.map(\.condition))
      if !parts.contains(where: { $0 === accessor }) { parts.append(accessor) }
    }
    return Candidate(accessor: graph.hiddenAccessor(for: binding), condition: condition, parts: parts)
  }

  /// A protocol that isn't one of those that nearly every type has.
  private func isTellingProtocol(_ type: TypeID) -> Bool {
    guard let symbol = graph.types.symbol(of: type) else { return false }
    return symbol.kind == .declared(.protocol) || symbol.kind == .external && !KnownTypes.isStandard(symbol.name)
  }

  /// The protocols that it is offered as, and those that they inherit. A concrete type has none.
  private func supertypes(of accessor: Accessor) -> Set<TypeID> {
    let parts = graph.types.members(of: graph.types.unwrapped(accessor.type))
    let protocols = parts.compactMap(graph.types.symbol).filter {
      $0.kind == .declared(.protocol) || $0.isWrittenWithAny
    }
    if protocols.isEmpty { return [] }
    return Set(parts + (protocols + protocols.flatMap(graph.names.ancestors)).map(graph.types.nominal))
  }
}
