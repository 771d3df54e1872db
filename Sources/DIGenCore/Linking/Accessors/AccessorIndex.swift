/// Finds the accessors that a container can see, by type and by name.
final class AccessorIndex {
  private struct Table {
    var byType: [TypeID: [AccessorID]] = [:]
    /// The types of the container's own collections.
    var collectionTypes: Set<TypeID> = []
    var lastResorts: [WiredAccessor] = []
  }

  private let types: TypeTable
  private let containers: ContainerTree
  private let all: [WiredAccessor]
  private var tables: [Table]
  /// Those that a rule may find by type or by name.
  private var indexed: [AccessorID] = []
  /// For each container. Most parameters are settled by their type alone.
  private lazy var byName: [[String: [AccessorID]]] = {
    var found = containers.all.map { _ in [String: [AccessorID]]() }
    for accessor in indexed.map({ all[$0.index] }) {
      found[accessor.container.index][accessor.name.text, default: []].append(accessor.id)
      if let name = accessor.name.alternative { found[accessor.container.index][name, default: []].append(accessor.id) }
    }
    return found
  }()
  private var collections: Set<AccessorID> = []
  /// The bindings whose `as:` leaves out their own type, by that type.
  private var concealed: [TypeID: [BindingID]] = [:]

  init(_ wiring: Wiring, leavingOut duplicates: Set<AccessorID>) {
    types = wiring.types
    containers = wiring.containers
    all = wiring.accessors
    tables = containers.all.map { _ in Table() }
    tables[0].byType.reserveCapacity(all.count)
    for accessor in wiring.accessors where !duplicates.contains(accessor.id) {
      add(accessor, isCollection: wiring.primary(of: accessor).isCollection)
    }
    for binding in wiring.bindings where !binding.links.accessors.isEmpty && !binding.isDecorator {
      let type = types.canonical(binding.type)
      if !binding.offers.contains(where: { types.canonical($0.type) == type }) {
        concealed[type, default: []].append(binding.id)
      }
    }
  }

  private func add(_ accessor: WiredAccessor, isCollection: Bool) {
    let table = accessor.container.index
    if accessor.reach == .lastResort { return tables[table].lastResorts.append(accessor) }
    if accessor.isHidden || accessor.reach == .noRule { return }
    let type = types.canonical(accessor.type)
    tables[table].byType[type, default: []].append(accessor.id)
    indexed.append(accessor.id)
    if isCollection {
      tables[table].collectionTypes.insert(type)
      collections.insert(accessor.id)
    }
  }

  /// Those that a parameter of `type` could take.
  func accessors(for type: TypeID, from container: ContainerID) -> [WiredAccessor] {
    accessorIDs(for: type, from: container).map { all[$0.index] }
  }

  func accessorIDs(for type: TypeID, from container: ContainerID) -> [AccessorID] {
    var found: [AccessorID] = []
    for accepted in types.accepted(by: type) {
      var hasCollection = false
      for id in containers.lineage(of: container) {
        guard var own = tables[id.index].byType[accepted] else { continue }
        // A child's collection hides its ancestors'.
        if hasCollection { own.removeAll { collections.contains($0) } }
        if found.isEmpty { found = own } else { found += own }
        hasCollection = hasCollection || tables[id.index].collectionTypes.contains(accepted)
      }
    }
    return found
  }

  func accessors(named name: String, from container: ContainerID) -> [WiredAccessor] {
    var found: [WiredAccessor] = []
    var collectionTypes: Set<TypeID> = []
    for id in containers.lineage(of: container) {
      for accessor in byName[id.index][name, default: []].map({ all[$0.index] }) {
        if collections.contains(accessor.id), !collectionTypes.insert(types.canonical(accessor.type)).inserted {
          continue
        }
        found.append(accessor)
      }
    }
    return found
  }

  /// The properties of dependencies' inputs.
  func lastResorts(from container: ContainerID) -> [WiredAccessor] {
    containers.lineage(of: container).flatMap { tables[$0.index].lastResorts }
  }

  func names(from container: ContainerID) -> [String] {
    containers.lineage(of: container).flatMap { byName[$0.index].keys }
  }

  func concealedBindings(of type: TypeID) -> [BindingID] { concealed[types.unwrapped(type)] ?? [] }

  /// In any container, seen or not.
  func accessorsAnywhere(for type: TypeID) -> [WiredAccessor] {
    types.accepted(by: type).flatMap { accepted in tables.flatMap { $0.byType[accepted] ?? [] } }.map { all[$0.index] }
  }
}
