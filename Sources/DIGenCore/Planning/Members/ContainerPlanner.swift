/// Plans one container. Its extensions plan the members.
final class ContainerPlanner {
  /// The compiler's time grows faster than a function's length, so a longer one is split.
  static let mostStatements = 32

  let layout: Layout
  let container: ContainerModel
  let imports: ImportPlanner
  var plan: ContainerPlan
  var pieces: Set<SupportPiece> = []
  var providerCalls: [MemberPlan] = []
  var factories: [FactoryPlan] = []
  /// The members that only the generated code uses.
  var helpers: [MemberPlan] = []
  /// The method that builds each eager binding.
  var starters: [BindingID: String] = [:]
  /// What each slot is built from, and where.
  var needs: [(user: String, needed: String?, condition: Condition)] = []

  var graph: DependencyGraph { layout.graph }
  var branching: Branching { Branching(solver: graph.solver) { [layout] in .own(layout.nameForReadingProfile()) } }

  init(_ container: ContainerModel, layout: Layout, imports: ImportPlanner) {
    self.layout = layout
    self.container = container
    self.imports = imports
    let graph = layout.graph
    plan = ContainerPlan(
      name: container.name,
      parent: container.parent.map {
        (graph[$0].name, "make" + BindingNaming.derived(fromPath: [container.declaredName]).capitalized)
      },
      condition: graph.solver.simplified(container.condition, given: layout.module.condition),
      access: container.access, isolation: container.isolation, initEffects: container.initEffects,
      initIsolation: container.initIsolation, shutdownIsolation: container.isolation)
    plan.input = container.input.map { graph[$0] }.map { input in
      let isNonisolated = input.traits.isolation == .nonisolated
      return .init(
        name: input.offers[0].name.text, type: layout.types.use(input.type, for: input), isNonisolated: isNonisolated,
        isUnsafe: graph.types.isUnsafe(input.type),
        access: layout.exposure.access(of: [input.type], within: container.access),
        location: isNonisolated ? layout.locations.location(of: input) : nil)
    }
  }

  func finishedPlan() -> ContainerPlan {
    for id in container.accessors where !graph[id].isHidden && graph.solver.isPossible(graph[id].condition) {
      planAccessor(graph[id])
    }
    if let profile = graph.mockingProfile { planMocking(profile: profile) }
    let visible = visibleAccessors()
    for accessor in visible { planUnavailable(accessor) }
    for binding in container.bindings.map({ graph[$0] }) {
      if let place = layout[binding], place.merged == nil { planHelper(of: binding, at: place) }
      if let place = layout[binding], case .factory(let conformance) = binding.recipe {
        planFactory(binding, meeting: conformance, where: place.condition)
      }
    }
    for accessor in visible where accessor.container != container.id {
      if graph.solver.isPossible(accessor.condition, and: container.condition) { planForwarder(to: accessor) }
    }
    for (route, name) in layout.routes[container.id] ?? [] { planRoute(route, named: name) }
    planTemplateHints()
    planStart()
    planGraph()
    if !plan.handover.isEmpty {
      plan.handover = split(
        plan.handover, as: MemberPlan(name: "handOver", isolation: .nonisolated, parameters: []))
    }
    plan.members += helpers
    return plan
  }

  /// A condition as it must be written inside the container's own `#if`.
  func inside(_ condition: Condition) -> Condition { graph.solver.simplified(condition, given: container.condition) }

  /// `binding` is the one that the member's body builds.
  func add(_ member: MemberPlan, building binding: Binding? = nil) {
    var member = member
    member.isUnsafe = graph.hasUnsafeSignature(member) || binding.map(graph.handlesUnsafeValues) == true
    if member.isUnsafe { pieces.insert(.unsafeValues) }
    member.condition = inside(member.condition)
    if member.access == nil { helpers.append(member) } else { plan.members.append(member) }
  }

  func add(_ slot: Slot, access: AccessLevel = .internal) {
    var slot = slot
    slot.condition = inside(slot.condition)
    slot.access = access
    slot.hasUnsafeType = graph.types.isUnsafe(slot.type)
    if !slot.availability.isEmpty { slot.backingName = layout.claim("untyped" + Identifier.capitalized(slot.label)) }
    if slot.backingName == nil, slot.box == nil, !slot.hasUnsafeType,
      graph.program.mayNeedIsolatedConformance(slot.type)
    {
      slot.typeCarrier = "_Type\(plan.slots.count)"
    }
    plan.slots.append(slot)
  }

  /// The statements, or calls of new methods like `template` that each hold some of them.
  func split(_ statements: [Statement], as template: MemberPlan) -> [Statement] {
    guard statements.count > Self.mostStatements else { return statements }
    let arguments = (template.parameters ?? []).map { Expression.Argument(label: $0.label, value: .borrowed($0.name)) }
    let calls = stride(from: 0, to: statements.count, by: Self.mostStatements).map { start -> Statement in
      var part = template
      part.name = layout.claim(template.name + "Part")
      part.body = Array(statements[start...].prefix(Self.mostStatements))
      add(part)
      return .run(Expression.own(part.name).called(arguments).marked(part.effects))
    }
    return split(calls, as: template)
  }

  /// Its own accessors and then its ancestors', less the collections that it has its own of.
  private func visibleAccessors() -> [Accessor] {
    var collectionTypes: Set<TypeID> = []
    let all = graph.lineage(of: container.id).flatMap { graph[$0].accessors }.map { graph[$0] }
    return all.filter { accessor in
      guard layout.isForwarded(accessor) else { return false }
      return !graph.primary(of: accessor).isCollection
        || collectionTypes.insert(graph.types.canonical(accessor.type)).inserted
    }
  }
}
