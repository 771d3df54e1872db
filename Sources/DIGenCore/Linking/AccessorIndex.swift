/// Finds the accessors that a container can see, by type and by name. Building it reports clashing names.
struct AccessorIndex {
  private struct Table {
    var byType: [TypeID: [Accessor]] = [:]
    var byName: [String: [Accessor]] = [:]
    /// Only those whose member isn't simply their name.
    var byMember: [String: [Accessor]] = [:]
    var collections: Set<TypeID> = []
    var lastResorts: [Accessor] = []
  }

  /// Members that every container has, or that Swift gives a meaning after a dot.
  private static let reservedNames: Set<String> = ["shutdown", "self", "init", "_"]

  let graph: DependencyGraph
  let subtypes: SubtypeIndex
  private var tables: [Table]
  private let lineages: [[ContainerID]]
  /// Bindings whose `as:` leaves out their own type, by that type.
  private var concealed: [TypeID: [Binding]] = [:]
  /// Where each name is in use under an `#if`, in any container.
  private var conditionalNames: [String: ConditionSolver.Union] = [:]

  init(graph: DependencyGraph) {
    self.graph = graph
    subtypes = SubtypeIndex(graph: graph)
    tables = graph.containers.map { _ in Table() }
    lineages = graph.containers.map { graph.lineage(of: $0.id) }
    for container in graph.containers {
      for accessor in container.accessors.map({ graph[$0] }) {
        if accessor.reach == .lastResort { tables[container.id.index].lastResorts.append(accessor) }
        if !accessor.isHidden { add(accessor) }
      }
    }
    for binding in graph.bindings where !binding.links.accessors.isEmpty && binding.definition.decoration == nil {
      let type = graph.types.canonical(binding.type)
      if !binding.offers.contains(where: { graph.types.canonical($0.type) == type }) {
        concealed[type, default: []].append(binding)
      }
    }
  }

  /// Those that a parameter of `type` could take.
  func accessors(for type: TypeID, from container: ContainerID) -> [Accessor] {
    var found: [Accessor] = []
    for accepted in graph.types.accepted(by: type) {
      var isShadowed = false
      for id in lineages[container.index] {
        guard var own = tables[id.index].byType[accepted] else { continue }
        if isShadowed { own.removeAll(where: isCollection) }
        if found.isEmpty { found = own } else { found += own }
        isShadowed = isShadowed || tables[id.index].collections.contains(accepted)
      }
    }
    return found
  }

  func accessors(named name: String, from container: ContainerID) -> [Accessor] {
    var found: [Accessor] = []
    for id in lineages[container.index] {
      for accessor in tables[id.index].byName[name] ?? [] where !found.contains(where: { shadows($0, accessor) }) {
        found.append(accessor)
      }
    }
    return found
  }

  /// The properties of dependencies' inputs.
  func lastResorts(from container: ContainerID) -> [Accessor] {
    lineages[container.index].flatMap { tables[$0.index].lastResorts }
  }

  func names(from container: ContainerID) -> [String] {
    lineages[container.index].flatMap { tables[$0.index].byName.keys }
  }

  func concealedBindings(of type: TypeID) -> [Binding] { concealed[graph.types.unwrapped(type)] ?? [] }

  /// In any container, seen or not.
  func accessorsAnywhere(for type: TypeID) -> [Accessor] {
    graph.types.accepted(by: type).flatMap { accepted in tables.flatMap { $0.byType[accepted] ?? [] } }
  }

  private func isCollection(_ accessor: Accessor) -> Bool { graph.primary(of: accessor).isCollection }

  private func shadows(_ inner: Accessor, _ outer: Accessor) -> Bool {
    isCollection(inner) && isCollection(outer) && graph.types.canonical(inner.type) == graph.types.canonical(outer.type)
  }

  private mutating func add(_ accessor: Accessor) {
    guard checkName(of: accessor) else { return }
    if accessor.reach == .noRule || accessor.reach == .lastResort { return }
    let (table, type) = (accessor.container.index, graph.types.canonical(accessor.type))
    tables[table].byType[type, default: []].append(accessor)
    tables[table].byName[accessor.name.text, default: []].append(accessor)
    if let name = accessor.name.alternative { tables[table].byName[name, default: []].append(accessor) }
    if accessor.lifetime == .transient { tables[table].byMember[accessor.memberName, default: []].append(accessor) }
    if isCollection(accessor) { tables[table].collections.insert(type) }
  }

  /// False if it repeats another in both name and type, so that it would only make parameters ambiguous.
  private mutating func checkName(of accessor: Accessor) -> Bool {
    let binding = graph.primary(of: accessor)
    let (name, member) = (accessor.name.text, accessor.memberName)
    if Self.reservedNames.contains(member) || member == "mocks" && graph.mockingProfile != nil {
      graph.report(
        .duplicateBinding, "'\(binding.title)' would be named '\(member)', which the container needs for itself",
        at: binding.location, fix: "give it another name with 'named:'")
    }
    let isApart =
      !accessor.condition.isAlways
      && !graph.solver.overlaps(adding: accessor.condition, to: &conditionalNames[name, default: .init()])
    var rivals: [Accessor] = []
    for id in lineages[accessor.container.index] {
      if let namesakes = tables[id.index].byName[name] {
        rivals += namesakes.filter { (!isApart || $0.condition.isAlways) && $0.name.text == name }
      }
      guard member.hasPrefix("make") else { continue }
      rivals += ((tables[id.index].byName[member] ?? []) + (tables[id.index].byMember[member] ?? []))
        .filter { $0.memberName == member && $0.name.text != name }
    }
    for rival in rivals
    where !shadows(accessor, rival) && graph.solver.isPossible(rival.condition, and: accessor.condition) {
      guard graph.reportOverlap(clash(of: accessor, with: rival), of: accessor.condition, and: rival.condition) else {
        continue
      }
      if graph.types.canonical(rival.type) != graph.types.canonical(accessor.type) { return true }
      // Whoever needs it where only the dropped one exists isn't at fault.
      graph.gaps.types.insert(graph.types.unwrapped(accessor.type))
      return false
    }
    return true
  }

  private func clash(of accessor: Accessor, with rival: Accessor) -> Diagnostic {
    let (binding, other) = (graph.primary(of: accessor), graph.primary(of: rival))
    let name = rival.name.text == accessor.name.text ? accessor.name.text : accessor.memberName
    let isSameType = graph.types.canonical(rival.type) == graph.types.canonical(accessor.type)
    var message = "'\(other.title)' and '\(binding.title)' are both named '\(name)'"
    var fix =
      binding.isAnnotated || other.isAnnotated ? "give one of them another name with 'named:'" : "rename one of them"
    if isSameType, binding.isAnnotated {
      message = "'\(other.title)' and '\(binding.title)' both provide '\(graph.describe(accessor.type))' as '\(name)'"
      fix = "remove one; or, to keep both, give one a 'named:'"
      if rival.container == accessor.container { fix += ", or a 'profile:' in which it replaces the other" }
      if let advice = graph.adviceToDecorate(among: [rival, accessor]) { fix = advice + "; otherwise " + fix }
    }
    if rival.container != accessor.container {
      message += ", and '\(graph[accessor.container].name)' has the bindings of '\(graph[rival.container].name)' too"
    }
    return Diagnostic(
      .duplicateBinding, message, at: binding.location,
      notes: [.init("'\(other.title)' is bound here", at: other.location)], fix: fix)
  }
}
