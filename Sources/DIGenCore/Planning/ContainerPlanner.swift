/// Plans one container. Its extensions plan the members, in `plan`.
struct ContainerPlanner {
  let layout: Layout
  let container: ContainerModel
  let exposure: Exposure
  var plan: ContainerPlan
  var support: SupportNeeds
  var providerCalls: [MemberPlan] = []
  /// The box of each field that has one, by the field's name and condition.
  var boxes: [FieldKey: BoxPlan] = [:]
  /// The method that builds each eager binding.
  var starters: [BindingID: String] = [:]

  enum FieldKey: Hashable {
    case accessor(AccessorID)
    case binding(BindingID)
  }

  var graph: DependencyGraph { layout.graph }
  var names: HelperNames { layout.names }
  var speller: CodeSpeller { layout.speller }
  var branching: Branching { Branching(solver: graph.solver, profile: "self." + names.profile) }

  init(_ container: ContainerModel, layout: Layout, exposure: Exposure, support: SupportNeeds) {
    self.layout = layout
    self.container = container
    self.exposure = exposure
    self.support = support
    plan = ContainerPlan(name: container.name)
    plan.condition = graph.solver.simplified(container.condition, given: graph[ContainerID.root].condition)
    plan.access = container.access
    plan.isolation = container.isolation
    plan.parentName = container.parent.map { graph[$0].name }
    plan.initEffects = container.initEffects
    plan.initIsolation = container.initIsolation
    plan.shutdownIsolation = container.isolation
    plan.isReadOffMainActor = container.isolation == .nonisolated
    plan.input = container.input.map { graph[$0] }.map { input in
      .init(
        name: Identifier.escaped(input.offers[0].name.text), type: speller.text(input.type),
        isNonisolated: input.isolation == .nonisolated,
        access: exposure.access(of: [input.type], within: container.access),
        location: layout.location(of: input))
    }
  }

  mutating func planMembers() {
    for id in container.accessors { planAccessor(graph[id]) }
    for binding in container.bindings.map({ graph[$0] }) {
      if let place = layout[binding], place.merged == nil { planPrivateMember(of: binding, at: place) }
    }
    for accessor in inheritedAccessors() { planForwarder(to: accessor) }
    planStart()
    plan.needs = needs()
  }

  /// Its ancestors' accessors, less the collections that it has its own of.
  private func inheritedAccessors() -> [Accessor] {
    var shadowed: Set<TypeID> = []
    var inherited: [Accessor] = []
    for id in graph.lineage(of: container.id) {
      for accessor in graph[id].accessors.map({ graph[$0] }) where layout.isForwarded(accessor) {
        if case .collection = graph.primary(of: accessor).recipe,
          !shadowed.insert(graph.types.canonical(accessor.type)).inserted
        {
          continue
        }
        if id != container.id, graph.solver.isPossible(accessor.condition && container.condition) {
          inherited.append(accessor)
        }
      }
    }
    return inherited
  }

  /// A condition as it must be written inside the container's own `#if`.
  func inside(_ condition: Condition) -> Condition { graph.solver.simplified(condition, given: container.condition) }

  mutating func add(_ member: MemberPlan, isolation: Isolation) {
    var member = member
    member.isolation = isolation == container.isolation ? nil : isolation
    member.condition = inside(member.condition)
    if isolation == .nonisolated { plan.isReadOffMainActor = true }
    plan.members.append(member)
  }

  mutating func addField(
    _ key: FieldKey, named name: String, type: String, isFunction: Bool, access: AccessLevel, condition: Condition,
    availability: Availability
  ) {
    var field = FieldPlan(name: name, type: type, access: access, condition: inside(condition))
    if !availability.isEmpty {
      let stem = name.filter { $0 != "`" }
      field.box = BoxPlan(
        field: layout.claim(stem + "Box"), base: speller.claim(Identifier.capitalized(stem) + "Box"),
        holder: speller.claim(Identifier.capitalized(stem) + "Holder"), type: type, holdsFunction: isFunction,
        attributes: availability.attributes,
        condition: condition && container.condition)
      boxes[key] = field.box
      support.hasBoxes = true
    }
    plan.fields.append(field)
  }

  /// The stored field that stands for an accessor in `Slots`; nil for one that this container can't override.
  func storedField(of accessor: Accessor) -> String? {
    if accessor.isHidden {
      return accessor.container == container.id ? storedField(of: graph.primary(of: accessor)) : nil
    }
    guard accessor.container == container.id || layout.isForwarded(accessor) else { return nil }
    return boxes[.accessor(accessor.id)]?.field ?? layout.memberName(of: accessor)
  }

  func storedField(of binding: Binding) -> String? {
    guard let place = layout[binding] else { return nil }
    return boxes[place.merged.map { .accessor($0.id) } ?? .binding(binding.id)]?.field ?? place.name
  }
}
