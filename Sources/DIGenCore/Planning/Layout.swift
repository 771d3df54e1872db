/// Decides what each member is called and where each instance is kept, before any body is planned.
///
/// A binding's member builds and keeps its instance. An accessor checks for an override, and picks the binding for
/// the profile. Where one binding stands behind one accessor, which is usual, they are one member.
final class Layout {
  struct Place {
    var name: String
    /// Its name in the container's graph.
    var label: String
    /// The accessor that is the same member.
    var merged: Accessor?
    /// The configurations in which its member exists.
    var condition: Condition
  }

  let graph: DependencyGraph
  let module: ModuleNames
  let locations: Locations
  /// For each binding, whether its instance holds a generated closure or the container, and so keeps that alive.
  let holdsContainer: [Bool]
  private var members: Namer
  private var labels = Namer(taken: ["*"])
  private var accessorLabels: [String: String] = [:]
  /// Nil for a binding that every profile replaces.
  private var places: [Place?] = []
  private var accessorSlots: [AccessorID: Slot] = [:]
  private var bindingSlots: [BindingID: Slot] = [:]
  /// For an accessor that some profile lacks, the member for the bindings that only exist where it does.
  private(set) var requiredNames: [AccessorID: String] = [:]
  private var routeNames: [ContainerID: [Route: String]] = [:]
  /// The routes that need a member in each container, with its name.
  private(set) var routes: [ContainerID: [(route: Route, name: String)]] = [:]
  private(set) var boxes: [Slot] = []
  /// Whether some code may read a container's profile. If none does, no container keeps it.
  private(set) var isProfileRead: Bool
  /// The accessors of the collections, by their canonical type.
  private lazy var collections = Dictionary(grouping: graph.accessors.filter { graph.primary(of: $0).isCollection }) {
    graph.types.canonical($0.type)
  }

  init(graph: DependencyGraph, module: ModuleNames, locations: Locations) {
    self.graph = graph
    self.locations = locations
    self.module = module
    members = module.members
    holdsContainer = graph.containerHolders()
    isProfileRead = graph.bindings.contains { $0.shared.value.hasExpressions }
    places = graph.bindings.map(place)
    for accessor in graph.accessors where accessor.isOptional {
      requiredNames[accessor.id] = claim("required" + accessor.name.capitalized)
    }
  }

  var names: HelperNames { module.helpers }
  var types: TypeNames { module.types }
  var exposure: Exposure { module.exposure }

  subscript(binding: Binding) -> Place? { places[binding.id.index] }

  func nameForReadingProfile() -> String {
    isProfileRead = true
    return names[.profile]
  }

  /// A new name for a member that only the generated code uses.
  func claim(_ name: String) -> String { members.claim(name) }

  func reserve(_ name: String) { members.reserve([name]) }

  /// The member that follows a route.
  func name(of route: Route, in container: ContainerID) -> String {
    if let name = routeNames[container]?[route] { return name }
    let name = claim("overrideOr" + graph[route.target].name.capitalized)
    routeNames[container, default: [:]][route] = name
    routes[container, default: []].append((route, name))
    return name
  }

  /// The collection of that type which the container has members of its own for.
  func collection(_ type: TypeID, in container: ContainerID) -> Accessor? {
    collections[graph.types.canonical(type)]?.first { $0.container == container }
  }

  func isMember(_ name: String) -> Bool { members.taken.contains(name) }

  /// For a local of a method that no binding shapes.
  func claimLocal(_ name: String) -> String {
    isMember(name) ? claimLocal(name + "_") : name
  }

  /// Whether nothing else, in any container, has a transient binding's own name.
  func hasRoomForHint(named name: String) -> Bool { !module.realMembers.contains(name) }

  /// A child has its ancestors' accessors as its own, but for these.
  func isForwarded(_ accessor: Accessor) -> Bool {
    if case .childFactory = graph.primary(of: accessor).recipe { false } else { !accessor.isHidden }
  }

  func label(of accessor: Accessor) -> String {
    let name = accessor.memberName
    if let label = accessorLabels[name] { return label }
    accessorLabels[name] = newLabel(name)
    return accessorLabels[name] ?? name
  }

  /// What its member returns.
  func type(of accessor: Accessor) -> TypeID {
    types.use(
      accessor.isOptional ? graph.types.intern(.optional(accessor.type)) : accessor.type,
      for: graph.primary(of: accessor))
  }

  /// Where its override is kept, and its instance too if it is merged with its binding.
  func slot(of accessor: Accessor) -> Slot {
    if let slot = accessorSlots[accessor.id] { return slot }
    let binding = graph.primary(of: accessor)
    var slot = Slot(
      name: accessor.memberName, label: label(of: accessor), type: type(of: accessor), condition: accessor.condition,
      availability: accessor.availability, isOverridable: true)
    if accessor.form == .method {
      let function = SwiftType.Function(
        attributes: [accessor.isolation == .mainActor ? "MainActor" : "Sendable"], isNonsending: false,
        parameters: (binding.links.runtimeParameters ?? []).map { .init(type: $0.type, specifiers: $0.specifiers) },
        effects: accessor.effects, thrownType: nil, result: slot.type, hasSendingResult: false)
      slot.type = types.use(graph.types.intern(.function(function)), for: binding)
    } else if binding.isStored, accessor.isolation == .nonisolated {
      slot.sendableType = graph.sendableVariant(of: slot.type, for: binding).map { types.use($0, for: binding) }
    }
    if binding.outlastsShutdown, self[binding]?.merged === accessor { slot.lifetime = .lasting }
    accessorSlots[accessor.id] = boxedIfNeeded(slot, in: binding)
    return accessorSlots[accessor.id] ?? slot
  }

  /// The value of an accessor's override for these arguments. What its slot holds must be bound to `local`.
  func overrideValue(of accessor: Accessor, named local: String, passing values: [Expression]) -> Expression {
    let value = slot(of: accessor).unboxed(.name(local))
    return accessor.form == .property ? value : value.called(values.map { .init(value: $0) }).marked(accessor.effects)
  }

  /// Where a shared binding's instance is kept.
  func slot(of binding: Binding, at place: Place) -> Slot {
    if let slot = place.merged.map(slot(of:)) ?? bindingSlots[binding.id] { return slot }
    var slot = Slot(
      name: place.name, label: place.label, type: types.use(binding.type, for: binding), condition: place.condition,
      availability: binding.traits.availability)
    if binding.outlastsShutdown { slot.lifetime = .lasting }
    if binding.lifetime.isWeak { slot.lifetime = .weak }
    bindingSlots[binding.id] = boxedIfNeeded(slot, in: binding)
    return bindingSlots[binding.id] ?? slot
  }

  private func boxedIfNeeded(_ slot: Slot, in binding: Binding) -> Slot {
    guard slot.lifetime != .weak, graph.types.needsRecentRuntime(slot.type) else { return slot }
    var slot = slot
    slot.box = types.claim(Identifier.capitalized(slot.label) + "Box")
    boxes.append(slot)
    boxes[boxes.count - 1].hasUnsafeType = graph.types.isUnsafe(slot.type)
    boxes[boxes.count - 1].condition = slot.condition && graph[binding.container].condition
    return slot
  }

  private func place(_ binding: Binding) -> Place? {
    guard graph.solver.isPossible(binding.links.presence) else { return nil }
    var merged = binding.links.accessors.count == 1 ? graph[binding.links.accessors[0]] : nil
    // A cleanup is called on the binding's own type.
    if let only = merged,
      only.isHidden || binding.lifetime.isWeak || binding.isDecorator || only.variants.count > 1
        || only.isOptional || (!binding.definition.cleanups.isEmpty && only.type != binding.type)
    {
      merged = nil
    }
    let name = merged?.memberName ?? claim(privateName(of: binding))
    let condition = graph.solver.simplified(graph.solver.inAnyProfile(binding.links.presence))
    return Place(name: name, label: merged.map(label) ?? newLabel(name), merged: merged, condition: condition)
  }

  /// A raw identifier may hold what separates the graph's names.
  private func newLabel(_ name: String) -> String {
    labels.claim(Identifier.isOrdinary(name) ? name : "_" + String(name.map { $0.isLetter || $0.isNumber ? $0 : "_" }))
  }

  private func privateName(of binding: Binding) -> String {
    var name = BindingNaming.derived(fromPath: binding.title.split(separator: ".").map(String.init))
    if binding.definition.askedAt != nil { name = BindingNaming.derived(from: binding.type, in: graph.types) }
    if binding.isCollection { name = binding.offers[0].name }
    let wanted = binding.form == .property ? name.text : "make" + name.capitalized
    return members.taken.contains(wanted) ? "bound" + name.capitalized : wanted
  }
}

extension Binding {
  /// Its accessor has none of its effects, and so couldn't build it again.
  var outlastsShutdown: Bool { isEager && !traits.effects.isEmpty }

  /// Where `init` builds it. One that its accessor can't build must be there wherever that is.
  var whereEager: Condition { outlastsShutdown ? links.presence : links.presence && links.demand }

  /// The name of its provider, if that is a global.
  var globalName: String? {
    switch recipe {
    case .function(let name, .global), .property(let name, .global): name
    default: nil
    }
  }
}
