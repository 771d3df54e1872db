/// Puts a mock or an input behind each accessor that gets one, and says of every binding how it is treated.
struct MockingRules {
  /// A mock or an input in the place of an accessor's bindings.
  private struct Takeover {
    /// What gives it: the accessor, or the one that its decorators wrap.
    var source: AccessorID
    var condition: Condition
    var isInput: Bool
  }

  /// An input, and where it takes the place of one accessor's bindings.
  private struct Replacement {
    var input: WiredBinding
    var condition: Condition
  }

  private(set) var wiring: Wiring
  /// The bindings that may be live, with why nothing takes their place.
  private(set) var live: [BindingID: ReachCheck.Cause] = [:]

  private let policy: MockingPolicy
  /// The accessors whose bindings would be built, but need something that is out of reach.
  private let unbuildable: Set<AccessorID>
  /// The members of `mocks` so far.
  private var members: [String: [(type: TypeID, condition: Condition)]] = [:]
  private var takeovers: [AccessorID: [Takeover]] = [:]
  /// For each decorated accessor, those that its decorators wrap.
  private var wrappedAccessors: [AccessorID: [AccessorID]] = [:]

  private var types: TypeTable { wiring.types }
  private var solver: ConditionSolver { wiring.solver }

  static func apply(to wiring: Wiring, by policy: MockingPolicy, unbuildable: Set<AccessorID>) -> MockingRules {
    var rules = MockingRules(wiring: wiring, policy: policy, unbuildable: unbuildable)
    rules.assignTreatments()
    for accessor in wiring.accessors {
      if case .wrapped(let outer) = accessor.role { rules.wrappedAccessors[outer, default: []].append(accessor.id) }
    }
    var inputs: [AccessorName: [WiredBinding]] = [:]
    for binding in wiring.bindings {
      for name in binding.shared.value.replacedAccessors.keys { inputs[name, default: []].append(binding) }
    }
    for accessor in wiring.accessors where accessor.role != .hidden && accessor.reach != .noRule {
      rules.replace(accessor, by: rules.replacements(of: accessor, among: inputs))
      rules.mock(rules.wiring[accessor.id])
    }
    for collection in wiring.bindings where collection.isCollection { rules.displaceMembers(of: collection) }
    rules.closeUnusedHiddenAccessors()
    rules.settlePresence()
    return rules
  }

  private mutating func assignTreatments() {
    let inputs = wiring.bindings.filter { $0.recipe.isInputProperty && $0.shared.value.origin == .declared }
    let givenTypes = Set(inputs.map { types.canonical($0.type) })
    for binding in wiring.bindings {
      var treatment = treatment(of: binding, givenTypes: givenTypes)
      if treatment == nil { live[binding.id] = .live }
      if treatment == .built, let global = policy.forbiddenGlobal(of: binding.definition) {
        treatment = nil
        live[binding.id] = .global(global)
      }
      wiring[binding.id].treatment = treatment
      if case .mock(_, let member) = binding.recipe {
        members[member, default: []].append((binding.type, binding.condition))
      }
    }
  }

  /// Nil if it may be live.
  private func treatment(of binding: WiredBinding, givenTypes: Set<TypeID>) -> Treatment? {
    let origin = binding.shared.value.origin
    if origin == .liveInput || origin == .dependencyInput {
      // The test may have passed the struct that the property is read from.
      guard let owner = binding.links.parameters.first else { return nil }
      if givenTypes.contains(types.canonical(owner.type)) { return .asWritten }
      // Reading a dependency's property builds nothing, so it is within reach wherever its struct is.
      return origin == .dependencyInput ? .built : nil
    }
    switch binding.recipe {
    case .mock: return .mock
    case .factory: return .built
    case .input, .inputProperty, .forwarded, .collection, .childFactory: return .asWritten
    case .container: return binding.container == .root ? .asWritten : nil
    case .initializer, .function, .property:
      if binding.profiles != nil { return .asWritten }
      if origin == .realCopy { return .built }
      if policy.real.contains(binding.definition) { return .real }
      let isScanned = types.symbol(of: types.unwrapped(binding.type))?.module != nil
      return binding.lifetime == .transient && isScanned ? .built : nil
    }
  }

  /// Their conditions exclude each other: where two inputs could replace the accessor, the first does.
  private func replacements(of accessor: WiredAccessor, among inputs: [AccessorName: [WiredBinding]]) -> [Replacement] {
    guard accessor.role == .member else { return [] }
    let name = AccessorName(
      container: accessor.container, name: accessor.name.text, type: types.canonical(accessor.type))
    var found: [Replacement] = []
    for input in inputs[name, default: []] {
      guard let whereReplaced = input.shared.value.replacedAccessors[name] else { continue }
      let condition = input.condition && whereReplaced && !.anyOf(found.map(\.condition))
      guard solver.isPossible(condition, and: accessor.condition) else { continue }
      found.append(Replacement(input: input, condition: solver.simplified(condition, given: accessor.condition)))
    }
    return found
  }

  private mutating func replace(_ accessor: WiredAccessor, by replacements: [Replacement]) {
    if replacements.isEmpty { return }
    let replaced = wiring.primary(of: accessor)
    if replaced.isCollection, accessor.variants.count == 1 {
      replaceMembers(of: replaced, by: replacements)
    } else {
      for replacement in replacements { forward(wiring[accessor.id], to: replacement) }
    }
  }

  /// Like an override, the input stands for the members that the outermost container with the collection has. A child
  /// adds its own after them.
  private mutating func replaceMembers(of collection: WiredBinding, by replacements: [Replacement]) {
    let holders = wiring.bindings.filter {
      $0.isCollection && types.canonical($0.type) == types.canonical(collection.type)
    }
    let outermost = wiring.containers.lineage(of: collection.container).last(where: holders.map(\.container).contains)
    let whereNoInput = !.anyOf(replacements.map(\.condition))
    let remaining = collection.links.parameters.compactMap { element in
      let isAdded = element.matches.compactMap(\.memberAccessor).contains { wiring[$0].container != outermost }
      return isAdded ? element : narrowed(element, to: whereNoInput)
    }
    let given = replacements.map { replacement in
      let input = replacement.input
      let source = Match.Source.accessor(input.links.accessors[0], arguments: [])
      var members = Parameter(role: .givenMembers, name: "input", type: collection.type, location: input.location)
      members.matches = [Match(condition: replacement.condition, source: source, rule: .member)]
      return members
    }
    wiring[collection.id].links.parameters = given + remaining
  }

  /// Nil if the element is nowhere under that condition.
  private func narrowed(_ element: Parameter, to condition: Condition) -> Parameter? {
    var narrowed = element
    for (position, match) in element.matches.enumerated() {
      narrowed.matches[position].condition = match.condition && condition
    }
    narrowed.matches.removeAll { !solver.isPossible($0.condition) }
    return narrowed.matches.isEmpty ? nil : narrowed
  }

  private mutating func forward(_ accessor: WiredAccessor, to replacement: Replacement) {
    let input = replacement.input
    var source = Parameter(role: .receiver, name: "input", type: input.type, location: input.location)
    source.matches = [
      Match(condition: .always, source: .accessor(input.links.accessors[0], arguments: []), rule: .owner)
    ]
    var definition = input.definition
    definition.recipe = .forwarded
    definition.type = accessor.type
    definition.container = accessor.container
    definition.parameters = [source]
    let id = add(definition, behind: accessor, as: .asWritten)
    let forwarded = Variant(binding: id, condition: accessor.condition && replacement.condition)
    let others = accessor.variants.map {
      Variant(binding: $0.binding, condition: $0.condition && !replacement.condition)
    }
    wiring[accessor.id].variants = [forwarded] + others.filter { solver.isPossible($0.condition) }
    noteTakeover(of: accessor, byInput: true)
    closeWrappedAccessors(of: accessor, where: replacement.condition)
  }

  /// What the accessor's decorators wrap goes with them, or an eager binding there would still be started.
  private mutating func closeWrappedAccessors(of outer: WiredAccessor, where condition: Condition) {
    for id in wrappedAccessors[outer.id, default: []] {
      for position in wiring[id].variants.indices {
        wiring[id].variants[position].condition = wiring[id].variants[position].condition && !condition
      }
    }
  }

  private mutating func mock(_ accessor: WiredAccessor) {
    let kept = accessor.variants.filter(isKept)
    let others = accessor.variants.filter { !isKept($0) && solver.isPossible($0.condition) }
    guard let first = others.first, let substitute = substitute(for: first.binding, behind: accessor) else { return }
    // The substitute comes first, and so gives the accessor its signature.
    wiring[accessor.id].variants = [Variant(binding: substitute, condition: .anyOf(others.map(\.condition)))] + kept
    noteTakeover(of: accessor, byInput: false)
  }

  private mutating func noteTakeover(of accessor: WiredAccessor, byInput isInput: Bool) {
    let id = if case .wrapped(let outer) = accessor.role { outer } else { accessor.id }
    let condition = wiring[accessor.id].variants[0].condition
    takeovers[id, default: []].append(Takeover(source: accessor.id, condition: condition, isInput: isInput))
  }

  /// A member that is replaced under another of its types isn't built for its collection either.
  private mutating func displaceMembers(of collection: WiredBinding) {
    for (position, element) in wiring[collection.id].links.parameters.enumerated() {
      let all = element.displacingAccessors.flatMap { id in takeovers[id, default: []].map { (id, $0) } }
      var remaining = element.matches
      var standIns: [Match] = []
      // An input comes first, since a mock seldom has the element's type.
      for (accessor, takeover) in all.filter(\.1.isInput) + all.filter({ !$0.1.isInput }) {
        for (index, match) in remaining.enumerated() where displaces(takeover, behind: accessor, match) {
          remaining[index].condition = match.condition && !takeover.condition
          standIns.append(
            Match(
              condition: match.condition && takeover.condition, source: .standIn(takeover.source, behind: accessor),
              rule: .member, preferred: match.preferred.isEmpty ? element.displacingAccessors : match.preferred))
        }
      }
      let matches = (remaining + standIns).filter { solver.isPossible($0.condition) }
      wiring[collection.id].links.parameters[position].matches = matches
    }
  }

  /// A profile's replacement is used as written, unless an input takes its place.
  private func displaces(_ takeover: Takeover, behind accessor: AccessorID, _ match: Match) -> Bool {
    switch match.source {
    case .standIn(_, let replaced): takeover.isInput && replaced == accessor
    case .vacancy: takeover.isInput && match.preferred.contains(accessor)
    default: true
    }
  }

  private func isKept(_ variant: Variant) -> Bool {
    [.asWritten, .real, .mock].contains(wiring[variant.binding].treatment)
  }

  /// A protocol always gets a mock. A closure or a struct of them only gets one where it wouldn't be built.
  private func verdict(for accessor: WiredAccessor, inPlaceOf original: WiredBinding) -> MockCatalogue.Verdict {
    let catalogue = policy.catalogue
    let verdict = catalogue.verdict(for: accessor.type)
    guard case .notMockable = verdict, original.definition.origin != .realCopy, accessor.role != .hidden else {
      return verdict
    }
    let symbol = types.symbol(of: types.unwrapped(accessor.type))
    let isMarked = symbol.map(wiring.program.sources.headers)?.contains(where: \.isMarkedAsMock) == true
    var mayBeLive = original.treatment == nil
    // A mock would still run the method that uses the global, and would hide the type that a test asks for.
    if case .global? = live[original.id], policy.takesOnlyClosures(original.definition) { mayBeLive = false }
    guard mayBeLive || isMarked || unbuildable.contains(accessor.id) else { return .notMockable }
    if symbol != nil { return catalogue.verdict(forStructOfClosures: accessor.type) }
    return catalogue.verdict(forClosure: accessor.type, named: accessor.name.text, inPlaceOf: original.definition)
  }

  /// Nil unless the accessor gives something that a mock could stand for.
  private mutating func substitute(for original: BindingID, behind accessor: WiredAccessor) -> BindingID? {
    switch verdict(for: accessor, inPlaceOf: wiring[original]) {
    case .notMockable:
      return nil
    case .mocked(let mocked):
      let member = claimMember(for: accessor, of: mocked.type)
      let definition = Definition(mocked, member: member, in: accessor.container, program: wiring.program)
      return add(definition, behind: accessor, as: .mock)
    case .impossible(let reason):
      var definition = wiring[original].definition
      definition.parameters = []
      definition.memberships = []
      definition.decoration = nil
      let id = add(definition, behind: accessor, as: nil)
      live[id] = .unmockable(accessor.type, reason: reason)
      return id
    }
  }

  /// Two children may each have an accessor of one name.
  private mutating func claimMember(for accessor: WiredAccessor, of type: TypeID) -> String {
    let containerName = Identifier.lowerCamelCased(wiring.containers[accessor.container].declaredName)
    var name = accessor.name.text
    while members[name, default: []].contains(where: {
      $0.type != type && solver.isPossible($0.condition, and: accessor.condition)
    }) {
      name = containerName + Identifier.capitalized(name)
    }
    members[name, default: []].append((type, accessor.condition))
    return name
  }

  private mutating func add(_ original: Definition, behind accessor: WiredAccessor, as treatment: Treatment?)
    -> BindingID
  {
    var definition = original
    if definition.lifetime.form != accessor.form {
      definition.lifetime = accessor.form == .property ? .shared : .transient
    }
    definition.condition = accessor.condition
    definition.offers = [Offer(type: accessor.type, name: accessor.name)]
    definition.givenSignature = wiring.signature(of: accessor) ?? []
    let id = wiring.add(definition)
    wiring[id].treatment = treatment
    return id
  }

  /// A hidden accessor that nothing asks any more mustn't keep its binding in use.
  private mutating func closeUnusedHiddenAccessors() {
    let asked = Set(wiring.bindings.flatMap(\.links.parameters).flatMap(\.matches).compactMap(\.accessor))
    for accessor in wiring.accessors where accessor.role == .hidden && !asked.contains(accessor.id) {
      wiring[accessor.id].variants[0].condition = .never
    }
  }

  /// With one profile, and some accessors taken over, many bindings are left with nowhere to be.
  private mutating func settlePresence() {
    for index in wiring.bindings.indices {
      wiring.bindings[index].links.presence = .never
      wiring.bindings[index].links.accessors = []
    }
    for accessor in wiring.accessors {
      let variants = variantsInUse(of: accessor)
      wiring[accessor.id].variants = variants
      wiring[accessor.id].presence = accessor.condition
      for variant in variants { wiring.noteThat(variant, standsBehind: accessor.id) }
    }
    for binding in wiring.bindings where !solver.isPossible(binding.links.presence) {
      wiring[binding.id] = binding.unused(as: .replaced)
      live[binding.id] = nil
    }
  }

  private func variantsInUse(of accessor: WiredAccessor) -> [Variant] {
    let variants = accessor.variants.map {
      Variant(binding: $0.binding, condition: solver.simplified(solver.inAnyProfile($0.condition)))
    }
    let used = variants.filter { solver.isPossible($0.condition) }
    // The first gives the accessor its signature, even where it is replaced, unless the next has the same.
    let takesNothing = wiring.signature(of: accessor)?.isEmpty == true
    if takesNothing, let next = used.first, wiring[next.binding].form == accessor.form { return used }
    return variants.prefix(1) + used.filter { $0.binding != variants[0].binding }
  }
}

extension WiredBinding {
  /// The same binding where the output has no code for it. It needs nothing, and only lends its signature.
  func unused(as treatment: Treatment) -> WiredBinding {
    let links = Links(
      parameters: [], accessors: links.accessors, runtimeParameters: links.runtimeParameters ?? [],
      unmet: links.parameters)
    return WiredBinding(id: id, shared: shared, links: links, treatment: treatment)
  }
}
