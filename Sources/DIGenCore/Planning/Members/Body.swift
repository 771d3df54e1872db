/// The inside of one generated member: its parameters, its locals, and how it reaches the container.
struct Body {
  let layout: Layout
  /// The container that the code runs for.
  let container: ContainerID
  /// The runtime parameters, with names that are safe here.
  let parameters: [MemberPlan.Parameter]
  /// The parameter that is the container, for a function at file scope.
  var containerName: String?
  /// That name is a property of the class that the code is in.
  var isInFactory = false
  private var locals: Namer

  init(for binding: Binding, in container: ContainerID, layout: Layout) {
    self.layout = layout
    self.container = container
    // A local must not hide what the call starts with.
    var reserved: Set<String> = []
    if binding.links.runtimeParameters?.isEmpty == false { reserved = [layout.names[.storage]] }
    switch binding.recipe {
    case .function(let name, .global), .property(let name, .global): reserved.insert(name)
    case .function(_, .type(let type)), .property(_, .type(let type)):
      reserved.formUnion(layout.graph.types.symbols(in: type).map(\.root.name))
    default: break
    }
    let values = binding.writtenValues
    if !values.isEmpty { reserved.formUnion(values.flatMap(\.globals).map(\.name)) }
    var locals = Namer(taken: reserved)
    parameters = (binding.links.runtimeParameters ?? []).map {
      .init(
        label: $0.label, name: locals.claim($0.localName), type: layout.types.use($0.type, for: binding),
        specifiers: $0.specifiers)
    }
    // An expression may name a runtime parameter, but no later local.
    if !values.isEmpty { locals.reserve(values.flatMap(\.unscopedNames)) }
    self.locals = locals
  }

  var branching: Branching { Branching(solver: layout.graph.solver) { member(layout.nameForReadingProfile()) } }

  var values: [Expression] { parameters.map { .name($0.name) } }

  /// A name that hides no member, so that those need no `self`.
  mutating func claim(_ name: String) -> String {
    var local = locals.claim(name)
    while layout.isMember(local) { local = locals.claim(name) }
    return local
  }

  /// Names for a closure's parameters.
  func names(of parameters: [RuntimeParameter]) -> [String] {
    var locals = locals
    return parameters.map { locals.claim($0.localName) }
  }

  func member(_ name: String, isEscaping: Bool = false) -> Expression {
    containerName.map { .member(isInFactory ? .own($0) : .name($0), name) }
      ?? .own(name, isExplicit: isEscaping || parameters.contains { $0.name == name })
  }

  /// Where the overrides of some accessors may be, nearest first: in this container (nil), then in each ancestor up to
  /// the accessor's own.
  func overrideOwners<Item>(of items: [Item], by accessor: (Item) -> AccessorID) -> [(item: Item, owner: String?)] {
    var found: [(item: Item, owner: String?)] = []
    var open = items
    var owner: String?
    for current in layout.graph.lineage(of: container) {
      found += open.map { ($0, owner) }
      open.removeAll { layout.graph[accessor($0)].container == current }
      owner = (owner ?? "self") + "." + layout.names[.parent]
    }
    return found
  }

  /// What the nearest of those containers that overrides the accessor has in its slot, or `nil`.
  func nearestOverride(of accessor: Accessor, isEscaping: Bool = false) -> Expression {
    let slot = layout.slot(of: accessor)
    var overrides = [Expression.override(slot, in: containerName ?? (isEscaping ? "self" : nil))]
    var owner = containerName ?? "self"
    for _ in layout.graph.lineage(of: container).prefix(while: { $0 != accessor.container }) {
      owner += "." + layout.names[.parent]
      overrides.append(.override(slot, in: owner))
    }
    return overrides.dropFirst().reduce(overrides[0], Expression.either)
  }

  /// Gets what a need is routed to, without `try` or `await`.
  func follow(_ route: Route, passing values: [Expression], isEscaping: Bool = false) -> Expression {
    let target = layout.graph[route.target]
    if route.isDirect { return ask(target, as: route.type, passing: values, isEscaping: isEscaping) }
    let reference = member(layout.name(of: route, in: container), isEscaping: isEscaping)
    return reference.using(target.form, of: layout.graph.primary(of: target), passing: values)
  }

  /// Asks an accessor for a value of `type`, which may be more optional than the accessor's, or less for a `T!`.
  func ask(_ accessor: Accessor, as type: TypeID, passing values: [Expression], isEscaping: Bool = false) -> Expression
  {
    if type == accessor.type { return ask(accessor, passing: values, isEscaping: isEscaping) }
    let types = layout.graph.types
    let value = ask(
      accessor, passing: values, isRequired: !takesAbsence(of: accessor, as: type), isEscaping: isEscaping)
    let isMoreOptional = types.accepted(by: accessor.type).count > types.accepted(by: type).count
    return isMoreOptional && layout.graph.primary(of: accessor).definition.isImplicitlyUnwrapped
      ? .forced(value) : value
  }

  /// Whether `type` has room for the `nil` that the accessor gives where a profile lacks it.
  func takesAbsence(of accessor: Accessor, as type: TypeID) -> Bool {
    layout.graph.types.accepted(by: type).count > layout.graph.types.accepted(by: accessor.type).count
  }

  /// Asks an accessor, without `try` or `await`. `isRequired` leaves out the optional that some profile's lack adds.
  func ask(_ accessor: Accessor, passing values: [Expression] = [], isRequired: Bool = true, isEscaping: Bool = false)
    -> Expression
  {
    let reference = reference(to: accessor, isRequired: isRequired, isEscaping: isEscaping)
    if accessor.form == .property { return reference }
    return reference.using(.method, of: layout.graph.primary(of: accessor), passing: values)
  }

  /// The member that is an accessor, without a method's arguments.
  func reference(to accessor: Accessor, isRequired: Bool, isEscaping: Bool) -> Expression {
    var name = accessor.memberName
    if accessor.isHidden, let place = layout[layout.graph.primary(of: accessor)] {
      name = place.name
    } else if isRequired, accessor.isOptional, let required = layout.requiredNames[accessor.id] {
      name = required
    }
    if accessor.container == container || layout.isForwarded(accessor) { return member(name, isEscaping: isEscaping) }
    let ancestors = layout.graph.lineage(of: container).prefix { $0 != accessor.container }
    let path = ancestors.map { _ in layout.names[.parent] } + [name]
    return path.dropFirst().reduce(member(path[0], isEscaping: isEscaping), Expression.member)
  }
}

extension Expression {
  /// A property as it is, or a method's call with the labels of that binding's runtime parameters.
  func using(_ form: MemberForm, of binding: Binding, passing values: [Expression]) -> Expression {
    form == .property
      ? self : called(zip(binding.links.runtimeParameters ?? [], values).map { .init(label: $0.label, value: $1) })
  }
}

extension RuntimeParameter {
  fileprivate var localName: String { title == "_" || title == "self" ? "argument" : title }
}
