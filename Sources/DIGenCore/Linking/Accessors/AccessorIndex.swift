/// Finds the accessors that a container can see, by type and by name.
struct AccessorIndex {
  private struct Table {
    var byType: [TypeID: [WiredAccessor]] = [:]
    var byName: [String: [WiredAccessor]] = [:]
    /// The types of the container's own collections.
    var collectionTypes: Set<TypeID> = []
    var lastResorts: [WiredAccessor] = []
  }

  private let types: TypeTable
  private let containers: ContainerTree
  private var tables: [Table]
  private var collections: Set<AccessorID> = []
  /// The bindings whose `as:` leaves out their own type, by that type.
  private var concealed: [TypeID: [BindingID]] = [:]

  init(_ wiring: Wiring, leavingOut duplicates: Set<AccessorID>) {
    types = wiring.types
    containers = wiring.containers
    tables = containers.all.map { _ in Table() }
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

  private mutating func add(_ accessor: WiredAccessor, isCollection: Bool) {
    let table = accessor.container.index
    if accessor.reach == .lastResort { return tables[table].lastResorts.append(accessor) }
    if accessor.isHidden || accessor.reach == .noRule { return }
    let type = types.canonical(accessor.type)
    tables[table].byType[type, default: []].append(accessor)
    tables[table].byName[accessor.name.text, default: []].append(accessor)
    if let name = accessor.name.alternative { tables[table].byName[name, default: []].append(accessor) }
    if isCollection {
      tables[table].collectionTypes.insert(type)
      collections.insert(accessor.id)
    }
  }

  /// Those that a parameter of `type` could take.
  func accessors(for type: TypeID, from container: ContainerID) -> [WiredAccessor] {
    var found: [WiredAccessor] = []
    for accepted in types.accepted(by: type) {
      var hasCollection = false
      for id in containers.lineage(of: container) {
        guard var own = tables[id.index].byType[accepted] else { continue }
        // A child's collection hides its ancestors'.
        if hasCollection { own.removeAll { collections.contains($0.id) } }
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
      for accessor in tables[id.index].byName[name] ?? [] {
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
    containers.lineage(of: container).flatMap { tables[$0.index].byName.keys }
  }

  func concealedBindings(of type: TypeID) -> [BindingID] { concealed[types.unwrapped(type)] ?? [] }

  /// In any container, seen or not.
  func accessorsAnywhere(for type: TypeID) -> [WiredAccessor] {
    types.accepted(by: type).flatMap { accepted in tables.flatMap { $0.byType[accepted] ?? [] } }
  }
}
