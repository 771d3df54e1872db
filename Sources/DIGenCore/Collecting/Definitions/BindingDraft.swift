/// Applies an annotation's options to a new definition.
struct BindingDraft {
  let blueprint: Blueprint
  let options: BindingOptions
  let maker: DefinitionMaker
  var binding: Definition
  var faults: [Diagnostic] = []
  /// It has a fault that follows from one that is reported elsewhere.
  private var isLost = false

  var program: Program { maker.program }

  init(_ blueprint: Blueprint, recipe: Recipe, type: TypeID, options: BindingOptions, maker: DefinitionMaker) {
    self.blueprint = blueprint
    self.options = options
    self.maker = maker
    let whereInSight = Visibility(of: blueprint, in: maker.program).whereInSight
    binding = Definition(
      recipe: recipe, type: type, title: blueprint.title, location: blueprint.annotation.location,
      file: blueprint.scope.file, container: .root, condition: blueprint.condition && whereInSight,
      callee: blueprint.callee)
  }

  /// Where the binding and its container both exist.
  var context: Condition { maker.containers[binding.container].condition && binding.condition }

  /// False if it has faults.
  mutating func complete() -> Bool {
    binding.lifetime = options.lifetime
    binding.isEager = options.isEager
    binding.runtimeNames = options.runtime
    binding.genericParameters = blueprint.genericParameters
    binding.isImplicitlyUnwrapped = blueprint.isImplicitlyUnwrapped
    binding.warnings = blueprint.warnings + Visibility(of: blueprint, in: program).doubts
    let thrownType = blueprint.callee.writtenThrownType.flatMap {
      try? program.resolver.resolve($0, in: blueprint.callee.scope, substitutions: blueprint.substitutions)
    }
    binding.callee?.thrownType = thrownType
    binding.callee?.substitutions = blueprint.inheritedSubstitutions ?? blueprint.substitutions
    addContainer()
    addProfiles()
    addAvailability()
    if let decorated = options.decorated { addDecoration(decorated) } else { addOffers() }
    if let environment = options.environment { addEnvironment(environment) }
    addMemberships()
    addParameters()
    if let method = options.cleanup { binding.cleanups = hooks(named: method, mayTakeError: true) }
    if let method = options.start { binding.starts = hooks(named: method, mayTakeError: false) }
    binding.isolation = isolationRule
    checkStatedIsolation()
    if binding.lifetime.isWeak { checkWeakness() }
    if binding.isTemplate, faults.isEmpty { checkTemplate() }
    warnOfSecondInstance()
    return faults.isEmpty && !isLost
  }

  mutating func resolve(_ type: TypeSyntax, in scope: Scope, at location: SourceLocation) -> TypeID? {
    var substitutions = blueprint.substitutions
    if scope == blueprint.callee.scope, let inherited = blueprint.inheritedSubstitutions { substitutions = inherited }
    do {
      return try program.resolver.resolve(type, in: scope, substitutions: substitutions)
    } catch {
      faults.append(error.diagnostic(at: location))
      return nil
    }
  }

  private mutating func addContainer() {
    let containers = maker.containers.all
    if let word = options.container {
      if let container = containers.first(where: { $0.name == word.text }) {
        binding.container = container.id
      } else if let meant = containers.first(where: { $0.declaringType == word.text }) {
        faults.append(.inputsForContainer(word, of: meant.name, after: "in"))
      } else if !mayBeDeclaredByApp(word, known: containers.map(\.name)) {
        refuseUnknown(.unknownContainer(word, among: containers.map(\.name)))
      }
    } else if let receiver = blueprint.receiver {
      // A provider that is a member of a child's struct of inputs lives in that child.
      binding.container = containers.first { $0.inputs.first?.type == receiver }?.id ?? .root
    }
    if !program.solver.isPossible(context) { faults.append(.neverBesideContainer(binding)) }
  }

  private mutating func addProfiles() {
    guard let words = options.profiles else { return }
    binding.profiles = words.map { Profile(name: $0.text) }.filter(maker.profiles.contains)
    for word in words where !maker.profiles.contains(Profile(name: word.text)) {
      if mayBeDeclaredByApp(word, known: maker.profiles.map(\.name)) { continue }
      refuseUnknown(.unknownProfile(word, among: maker.profiles))
    }
  }

  /// A feature module is tested and previewed without the app that declares its child containers and profiles. Such a
  /// binding goes into the mocking container itself, and the app's own build checks the name. No app checks a binding
  /// that it can't see, and a word that is nearly a known one is more likely a slip.
  private func mayBeDeclaredByApp(_ word: Word, known: [String]) -> Bool {
    guard maker.isWithoutApp else { return false }
    guard program.isInMainModule(file: binding.file) else { return true }
    return blueprint.access.level > .internal && Spelling.nearest(to: word.text, among: known).isEmpty
  }

  /// For a container or a profile that nothing declares.
  private mutating func refuseUnknown(_ fault: Diagnostic) {
    if maker.isOpenEnded { isLost = true } else { faults.append(fault) }
  }

  private mutating func addAvailability() {
    if blueprint.attributes.isEmpty { return }
    binding.availability = Availability(blueprint.attributes)
    if binding.availability.isUnavailable { faults.append(.unavailableEverywhere(binding)) }
  }

  private var isolationRule: IsolationRule {
    if let stated = options.isolation { return .fixed(stated) }
    guard blueprint.globalActor == .main || blueprint.adoptedActor == .main else { return .containersDefault }
    let hooks = binding.cleanups + binding.starts
    if blueprint.callee.executor == .mainActor || hooks.contains(where: \.isMainActor) { return .fixed(.mainActor) }
    let mayCrossThreads = binding.lifetime.form == .method || program.isKnownSendable(binding.type)
    return mayCrossThreads ? .mainActorIfNeeded : .fixed(.mainActor)
  }

  private mutating func checkStatedIsolation() {
    guard options.isolation == .nonisolated, let location = options.locations[.isolation] else { return }
    guard blueprint.globalActor == .main, !blueprint.isMarkedNonisolated else { return }
    // A constant or an async declaration can be used from anywhere, and the compiler checks that it is Sendable.
    if case .property = binding.recipe { return }
    if blueprint.callee.effects.contains(.async) { return }
    faults.append(.nonisolatedOnMainActor(binding, at: location))
  }

  private mutating func warnOfSecondInstance() {
    guard binding.recipe.isInitializer, options.locations[.lifetime] == nil, options.runtime.isEmpty else { return }
    guard program.types.symbol(of: binding.type)?.hasSharedInstance == true else { return }
    binding.warnings.append(.secondInstance(of: binding))
  }
}
