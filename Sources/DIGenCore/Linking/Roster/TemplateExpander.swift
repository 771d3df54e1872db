/// Makes a binding from a template for each type that is needed, and that no ordinary binding has.
struct TemplateExpander {
  /// A type that something asks for.
  private struct Request {
    var type: TypeID
    var container: ContainerID
    var condition: Condition
    var place: SourcePlace
    var origin = Definition.Origin.template
    /// How many templates led to it.
    var depth: Int
  }

  private struct Instance: Hashable {
    var template: Int
    var arguments: [TypeID]
  }

  static let maximumDepth = 32
  static let maximumCount = 20_000
  /// How many types an argument may spell out. One that doubles at each step gets here long before `maximumDepth`.
  private static let maximumArgumentSize = 1000

  private let program: Program
  private let containers: ContainerTree
  private let catalogue: TemplateCatalogue
  /// The catalogue's templates in their containers. Nil for one that never exists there.
  private let templates: [Definition?]
  private var roster: Roster
  /// Where each type has a binding that is written by hand, and is in every profile.
  private var ordinary: [TypeID: [(container: ContainerID, condition: Condition)]] = [:]
  /// The types of those bindings, by their names.
  private var ordinaryTypes: [String: Set<TypeID>] = [:]
  /// The position of each instance in the roster.
  private var made: [Instance: Int] = [:]
  /// The position of the omission of each template that has hit a limit.
  private var endless: [Int: Int] = [:]
  private var sizes: [TypeID: Int] = [:]
  /// The bindings whose needs are yet to be met, with how many templates led to each.
  private var pending: [(position: Int, depth: Int)]

  private var types: TypeTable { program.types }

  static func expand(
    _ roster: Roster, with templates: [Definition?], of definitions: Definitions, by policy: some LinkingPolicy
  ) -> Roster {
    var expander = TemplateExpander(roster, templates: templates, of: definitions, by: policy)
    expander.meet(definitions.roots)
    // Being listed in `real:` says how a binding is treated, so a parameter that needs it comes first.
    expander.meet(policy.listedItems)
    return expander.roster
  }

  private init(_ roster: Roster, templates: [Definition?], of definitions: Definitions, by policy: some LinkingPolicy) {
    self.roster = roster
    self.templates = templates
    containers = policy.containers
    program = definitions.program
    catalogue = definitions.templates
    pending = roster.bindings.indices.reversed().map { ($0, 0) }
    let replacing = policy.positionsThatReplaceTemplates(in: roster)
    for (position, binding) in roster.bindings.enumerated()
    where binding.profiles == nil && !replacing.contains(position) {
      for offer in binding.offers {
        ordinary[types.unwrapped(offer.type), default: []].append((binding.container, binding.condition))
        ordinaryTypes[offer.name.text, default: []].insert(types.unwrapped(offer.type))
      }
    }
  }

  /// Meets the listed types, and then every need that is still open.
  private mutating func meet(_ items: [Definitions.ListedItem]) {
    for item in items {
      meet(
        Request(
          type: item.type, container: .root, condition: containers.root.condition, place: item.place,
          origin: .listedTemplate, depth: 0))
    }
    while let next = pending.popLast() { visit(next.position, depth: next.depth) }
  }

  private mutating func visit(_ position: Int, depth: Int) {
    let binding = roster.bindings[position]
    for parameter in binding.parameters where mayNeedTemplate(parameter) {
      let type = types.unwrapped(parameter.type)
      var request = Request(
        type: type, container: binding.container, condition: binding.condition && parameter.condition,
        place: binding.askedAt ?? SourcePlace(location: parameter.location, file: binding.file), depth: depth)
      // A function may come from a template itself. Otherwise a closure is generated for its result.
      if let result = types.function(type)?.result, !isGivenByTemplate(type) { request.type = result }
      if !wrapsOrdinaryBinding(binding, of: request.type) { meet(request) }
    }
    let place = binding.askedAt ?? SourcePlace(location: binding.location, file: binding.file)
    for offer in binding.offers {
      let request = Request(
        type: offer.type, container: binding.container, condition: binding.condition, place: place, depth: depth)
      for template in candidates(for: offer.type) where catalogue[template].decoration != nil {
        make(template, for: request)
      }
    }
  }

  /// A decorator only moves to the container of what it wraps later, so it may not see that binding yet.
  private func wrapsOrdinaryBinding(_ binding: Definition, of type: TypeID) -> Bool {
    guard let name = binding.decoration?.name else { return false }
    return ordinaryTypes[name]?.contains(types.unwrapped(type)) == true
  }

  private func mayNeedTemplate(_ parameter: Parameter) -> Bool {
    if parameter.isRuntime { return false }
    if let name = parameter.chosenName { return ordinaryTypes[name] == nil }
    return parameter.choice == nil && parameter.defaultValue == nil
  }

  private func candidates(for type: TypeID) -> [Int] { catalogue.positions(thatMayGive: type, types: types) }

  private func isGivenByTemplate(_ type: TypeID) -> Bool { catalogue.template(giving: type, in: program) != nil }

  private mutating func meet(_ request: Request) {
    let bound = ordinary[types.unwrapped(request.type), default: []]
      .filter { containers.sees($0.container, from: request.container) }
    let whereUnbound = !.anyOf(bound.map(\.condition))
    for template in candidates(for: request.type) where catalogue[template].decoration == nil {
      var request = request
      // A template with a profile replaces the ordinary binding there, as any other would.
      if catalogue[template].profiles == nil { request.condition = request.condition && whereUnbound }
      make(template, for: request)
    }
  }

  private mutating func make(_ position: Int, for request: Request) {
    guard let template = templates[position], let arguments = program.arguments(of: template, giving: request.type)
    else { return }
    let condition = template.condition && request.condition
    guard program.solver.isPossible(condition) else { return }
    let instance = Instance(template: position, arguments: arguments)
    if let known = made[instance] { return widen(known, to: condition, depth: request.depth) }
    guard isWithinLimits(instance, depth: request.depth),
      var binding = try? program.instantiate(template, with: arguments)
    else { return omit(template, at: position, for: request) }

    binding.condition = program.solver.simplified(condition)
    binding.askedAt = request.place
    binding.origin = request.origin
    binding.offers = offers(of: binding, with: arguments, askedAs: request.type)
    made[instance] = roster.bindings.count
    pending.append((roster.bindings.count, request.depth + 1))
    roster.bindings.append(binding)
  }

  /// Has an instance exist under a further condition, and so need its own dependencies there too.
  private mutating func widen(_ position: Int, to condition: Condition, depth: Int) {
    let known = roster.bindings[position].condition
    if program.solver.holds(known, given: condition) { return }
    roster.bindings[position].condition = program.solver.simplified(known || condition)
    pending.append((position, depth + 1))
  }

  /// Its names start with its arguments. It leaves to ordinary bindings the types that it wasn't asked for.
  private func offers(of binding: Definition, with arguments: [TypeID], askedAs asked: TypeID) -> [Offer] {
    let named = binding.offers.map { offer in
      var offer = offer
      let distinct = BindingNaming.distinctInstance(offer.name, with: arguments, in: program)
      offer.name = BindingNaming.instance(offer.name, with: arguments, in: types)
      if distinct != offer.name { offer.fallbackName = distinct }
      return offer
    }
    guard binding.profiles == nil else { return named }
    let kept = named.filter { offer in
      let type = types.unwrapped(offer.type)
      return type == types.unwrapped(asked) || ordinary[type] == nil
    }
    return kept.isEmpty ? named : kept
  }

  private mutating func isWithinLimits(_ instance: Instance, depth: Int) -> Bool {
    guard endless[instance.template] == nil, depth < Self.maximumDepth, made.count < Self.maximumCount else {
      return false
    }
    return instance.arguments.allSatisfy { size(of: $0) <= Self.maximumArgumentSize }
  }

  private mutating func size(of type: TypeID) -> Int {
    if let known = sizes[type] { return known }
    var size = 1
    for part in types.canonicalForm(type).parts { size = min(size + self.size(of: part), Self.maximumArgumentSize + 1) }
    sizes[type] = size
    return size
  }

  private mutating func omit(_ template: Definition, at position: Int, for request: Request) {
    if endless[position] == nil {
      endless[position] = roster.omissions.count
      let fault = Diagnostic.endlessTemplate(template, firstNeededAt: request.place.location)
      roster.omissions.append(Omission(diagnostics: [fault], file: request.place.file, mayGiveAnything: true))
    }
    if let omission = endless[position] { roster.omissions[omission].types.append(types.unwrapped(request.type)) }
  }
}
