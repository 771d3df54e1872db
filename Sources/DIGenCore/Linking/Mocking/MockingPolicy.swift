/// Links a mocking container. Its parameters are matched as in any container, and it then puts a mock or an input behind
/// each accessor that gets one.
struct MockingPolicy: LinkingPolicy {
  let definitions: Definitions
  let request: Definitions.Mocking
  let catalogue: MockCatalogue
  let real: BindingList
  let solver: ConditionSolver
  /// The bindings whose fault only puts them out of reach.
  private(set) var excused: [DefinitionKey: Diagnostic] = [:]
  /// If the root container has `roots:`, the eager bindings that it keeps. No others start unless `real:` lists them.
  var startedByRoots: Set<DefinitionKey>?
  var optionalInReplaced: [WiredAccessor] = []

  var containers: ContainerTree { request.containers }
  var listedItems: [Definitions.ListedItem] { request.real }
  var replacedRoot: ContainerSpec? { definitions.containers.root }
  var wantsWarnings: Bool { false }

  private var program: Program { definitions.program }

  init(_ request: Definitions.Mocking, of definitions: Definitions, catalogue: MockCatalogue) {
    self.definitions = definitions
    self.request = request
    self.catalogue = catalogue
    real = BindingList(request.real, program: definitions.program)
    solver = ConditionSolver(profiles: [request.profile])
  }

  /// A clash of names outranks other faults, since an unavailable accessor would still have the name.
  mutating func excuse(_ binding: Definition, for fault: Diagnostic) {
    let key = DefinitionKey(binding)
    if excused[key] == nil || fault.id == .duplicateBinding { excused[key] = fault }
  }

  /// The inputs, but for those that parameters could no longer get if the template's binding stood beside them.
  func positionsThatReplaceTemplates(in roster: Roster) -> Set<Int> {
    let types = program.types
    let inputs = roster.bindings.enumerated().filter(\.element.isRootInput)
    let inputsByType = Dictionary(grouping: inputs.map(\.element)) { types.unwrapped($0.type) }
    // Without a root container, `using:` may name a binding that only the app has, and an input that stands for it.
    let chosenNames = definitions.wantsRoot ? [] : Set(roster.bindings.flatMap(\.parameters).compactMap(\.chosenName))
    let replacing = inputs.filter { _, input in
      let name = input.offers[0].name
      let type = types.unwrapped(input.type)
      let isOptional = type != types.canonical(input.type)
      let isOneOfSeveral = inputsByType[type, default: []].contains { $0.offers[0].name != name }
      return !isOptional && !isOneOfSeveral && !chosenNames.contains(name.text)
    }
    return Set(replacing.map(\.offset))
  }

  func choose(from all: Roster) -> Roster {
    var roster = all
    roster.faults += real.faults(ofOption: "real", in: all, of: definitions)
    let replacements = InputReplacements(among: all.bindings.filter(isChosen), in: containers, program: program)
    let marked = replacements.mark(all.bindings)
    roster.faults += DisplacedInputCheck.warnings(among: marked, in: containers, types: program.types)
    roster.bindings = marked.filter(isChosen)
    takeEnvironments(from: marked.filter { $0.profiles != nil && !isChosen($0) }, into: &roster.bindings)
    for (position, binding) in roster.bindings.enumerated() where binding.isEager && !mayStart(binding) {
      roster.bindings[position].isEager = false
    }
    roster.absentMembers = all.bindings.filter { !$0.memberships.isEmpty && !isChosen($0) }
    roster.bindings += RealCopies.copies(of: marked, program: program)
    if !excused.isEmpty { roster.bindings.removeAll { excused[DefinitionKey($0)]?.id == .duplicateBinding } }
    return roster
  }

  /// `environment:` belongs to an accessor, even if it is written on another profile's binding.
  private func takeEnvironments(from others: [Definition], into bindings: inout [Definition]) {
    let types = program.types
    for other in others {
      for offer in other.offers where offer.environment != nil {
        let places = bindings.indices.filter { bindings[$0].container == other.container }.flatMap { binding in
          bindings[binding].offers.indices.map { (binding: binding, offer: $0) }
        }
        let alike = places.filter {
          types.canonical(bindings[$0.binding].offers[$0.offer].type) == types.canonical(offer.type)
        }
        let namesakes = alike.filter { bindings[$0.binding].offers[$0.offer].name.text == offer.name.text }
        let isOnlyOne =
          alike.count == 1 && bindings[alike[0].binding].profiles == nil && offer.name.origin != .option
          && !types.isPlainValue(offer.type)
        for place in isOnlyOne ? alike : namesakes where bindings[place.binding].offers[place.offer].environment == nil
        {
          bindings[place.binding].offers[place.offer].environment = offer.environment
        }
      }
    }
  }

  private func mayStart(_ binding: Definition) -> Bool {
    startedByRoots?.contains(DefinitionKey(binding)) != false || real.contains(binding)
  }

  /// A decorator that nobody asked for is passed by, so that what it wraps can still be used.
  private func isChosen(_ binding: Definition) -> Bool {
    if let profiles = binding.profiles { return profiles.contains(request.profile) }
    return binding.decoration == nil || real.contains(binding)
  }

  /// Otherwise the composition gets a mock of its own.
  func canBeComposed(_ definition: Definition) -> Bool { definition.profiles != nil || real.contains(definition) }

  func amend(_ roster: Roster, after wiring: Wiring) -> Roster? {
    let mocks = UnboundMocks.definitions(forUnmetNeedsOf: wiring, catalogue: catalogue)
    if mocks.isEmpty { return nil }
    var amended = roster
    amended.bindings += mocks
    return amended
  }

  func finish(_ linked: Wiring, of roster: Roster) -> Wiring {
    var wiring = linked
    wiring.mockingProfile = request.profile
    let first = withinReach(wiring, unbuildable: [])
    let unbuildable = Set(wiring.accessors.filter { mayGetMockOfClosures(first[$0.id], in: wiring) }.map(\.id))
    wiring = unbuildable.isEmpty ? first : withinReach(wiring, unbuildable: unbuildable)
    wiring.faults = wiring.faults.filter { counts($0, in: wiring) }
    wiring.omissions.removeAll { !real.contains($0) }
    wiring.invisibles = []
    return wiring
  }

  /// With `strict:`, the first live global that the binding uses, unless `real:` lists it.
  func forbiddenGlobal(of binding: Definition) -> LiveGlobal? {
    guard request.isStrict, !real.contains(binding) else { return nil }
    return program.liveGlobals(usedBy: binding).first
  }

  private func withinReach(_ wiring: Wiring, unbuildable: Set<AccessorID>) -> Wiring {
    let substitution = MockingRules.apply(to: wiring, by: self, unbuildable: unbuildable)
    var causes = substitution.live
    for binding in substitution.wiring.bindings where binding.isInUse && causes[binding.id] == nil && !excused.isEmpty {
      causes[binding.id] = excused[DefinitionKey(binding.definition)].map(ReachCheck.Cause.faulty)
    }
    return ReachCheck.limit(substitution.wiring, avoiding: causes, by: self)
  }

  private func mayGetMockOfClosures(_ accessor: WiredAccessor, in wiring: Wiring) -> Bool {
    accessor.outOfReach != nil
      && ClosureReader(program: program).isStructOfClosures(program.types.unwrapped(accessor.type))
      && !wiring[accessor.id].variants.contains { takesOnlyClosures(wiring[$0.binding].definition) }
  }

  /// Such a binding's closures are its needs. It is what a test asks for, so a mock of it would leave nothing tested.
  func takesOnlyClosures(_ binding: Definition) -> Bool {
    let types = program.types
    return !binding.parameters.isEmpty
      && binding.parameters.allSatisfy { types.function(types.unwrapped($0.type)) != nil }
  }

  /// What isn't built can't be at fault, but a name that is taken twice is.
  private func counts(_ fault: Fault, in wiring: Wiring) -> Bool {
    // The root container has reported the warnings about bindings.
    guard fault.diagnostic.isError || fault.bindings.isEmpty else { return false }
    if fault.diagnostic.id == .duplicateBinding { return true }
    if fault.kind == .unmetNeed || fault.kind == .consequence { return false }
    return fault.bindings.allSatisfy { wiring[$0].isInUse }
  }
}
