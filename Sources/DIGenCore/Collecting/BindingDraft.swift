/// Applies an annotation's options to a new binding.
struct BindingDraft {
  let blueprint: Blueprint
  let options: BindingOptions
  let graph: DependencyGraph
  var binding: Binding.Definition
  var faults: [Diagnostic] = []
  /// It has a fault that follows from one that is reported elsewhere.
  private var isLost = false

  init(_ blueprint: Blueprint, recipe: Binding.Recipe, type: TypeID, options: BindingOptions, graph: DependencyGraph) {
    self.blueprint = blueprint
    self.options = options
    self.graph = graph
    binding = Binding.Definition(
      recipe: recipe, type: type, title: blueprint.title, location: blueprint.annotation.location,
      file: blueprint.scope.file,
      container: .root, callee: blueprint.callee)
  }

  /// False if it has faults.
  mutating func complete() -> Bool {
    binding.lifetime = options.effectiveLifetime
    (binding.isEager, binding.isWeak) = (options.isEager, options.isWeak)
    (binding.genericParameters, binding.isImplicitlyUnwrapped) = (
      blueprint.genericParameters, blueprint.isImplicitlyUnwrapped
    )
    binding.callee?.thrownType = blueprint.callee.declaration?.thrownType.flatMap {
      try? graph.resolver.resolve($0, in: blueprint.callee.scope, substitutions: blueprint.substitutions)
    }
    binding.runtimeNames = options.runtime
    place()
    makeAvailable()
    if let decorated = options.decorated { addDecoration(decorated) } else { addOffers() }
    addMemberships()
    addParameters()
    if let method = options.cleanup { binding.cleanups = hooks(named: method, mayTakeError: true) }
    if let method = options.start { binding.starts = hooks(named: method, mayTakeError: false) }
    isolate()
    for index in binding.starts.indices where binding.starts[index].isMainActor && binding.isolation == .nonisolated {
      binding.starts[index].effects.insert(.async)
    }
    if options.isWeak { checkWeakness() }
    if !binding.genericParameters.isEmpty, faults.isEmpty { checkTemplate() }
    warnOfSecondInstance()
    return faults.isEmpty && !isLost
  }

  mutating func fail(_ id: DiagnosticID = .invalidOption, _ message: String, at location: SourceLocation, fix: String) {
    faults.append(Diagnostic(id, message, at: location, fix: fix))
  }

  mutating func resolve(_ type: TypeSyntax, in scope: Scope, at location: SourceLocation) -> TypeID? {
    let inherited = scope == blueprint.callee.scope ? blueprint.inheritedSubstitutions : nil
    do {
      return try graph.resolver.resolve(type, in: scope, substitutions: inherited ?? blueprint.substitutions)
    } catch {
      faults.append(error.diagnostic(at: location))
      return nil
    }
  }

  private mutating func place() {
    if let word = options.container {
      if let container = graph.containers.first(where: { $0.declaredName == word.text }) {
        binding.container = container.id
      } else if graph.gaps.isOpenEnded {
        isLost = true
      } else {
        let names = graph.containers.map(\.name)
        let declare = "declare it: '// @Container(named: \(word.text), parent: \(names[0]))' on a struct of its inputs"
        let nearest = Spelling.nearest(to: word.text, among: names).first
        fail(
          .invalidOption, "no container is named '\(word.text)'", at: word.location,
          fix: nearest.map { "did you mean '\($0)'?" } ?? declare)
      }
    } else if let receiver = blueprint.receiver,
      let owner = graph.containers.first(where: { $0.inputType == receiver })
    {
      binding.container = owner.id
    }
    binding.condition = graph[binding.container].condition && blueprint.condition
    if !graph.solver.isPossible(binding.condition) {
      fail(
        .invalidOption, "'\(binding.title)' and its container are under '#if' conditions that exclude each other",
        at: binding.location, fix: "remove the annotation, or move the container out of its '#if'")
    }

    binding.profiles = options.profiles?.map { Profile(name: $0.text) }
    let known = graph.solver.profiles
    for word in options.profiles ?? [] where !known.contains(Profile(name: word.text)) {
      isLost = true
      guard !graph.gaps.isOpenEnded else { continue }
      let nearest = Spelling.nearest(to: word.text, among: known.map(\.name)).first
      let declare = "declare it with '// @Container(profiles: [.\(word.text)])'"
      fail(
        .invalidOption, "no profile is named '\(word.text)'", at: word.location,
        fix: nearest.map { "did you mean '.\($0)'? If not, \(declare)" } ?? declare)
    }
  }

  private mutating func isolate() {
    let isOnMainActor = blueprint.globalActor == .main
    let usual = graph[binding.container].isolation
    let seemsIsolated = isOnMainActor || blueprint.adoptedActor == .main
    binding.isolation = options.isolation ?? (seemsIsolated ? .mainActor : usual)
    if options.isolation == nil, seemsIsolated, usual == .nonisolated, !blueprint.callee.isOnMainActor,
      !(binding.cleanups + binding.starts).contains(where: \.isMainActor),
      binding.lifetime == .transient || graph.program.isKnownSendable(binding.type)
    {
      (binding.isolation, binding.mayMoveToMainActor) = (.nonisolated, true)
    }
    // A constant or an async declaration can be used from anywhere, and the compiler checks that it is Sendable.
    if case .property = binding.recipe { return }
    guard binding.isolation == .nonisolated, isOnMainActor, !blueprint.isMarkedNonisolated,
      !blueprint.callee.effects.contains(.async), let location = options.locations[.isolation]
    else { return }
    fail(
      .isolationViolation, "'\(binding.title)' is on the main actor, so its binding can't be nonisolated", at: location,
      fix: "remove 'isolation:', or mark its initializer or provider 'nonisolated'")
  }

  private mutating func makeAvailable() {
    if blueprint.attributes.isEmpty { return }
    binding.availability = Availability(blueprint.attributes)
    if binding.availability.isUnavailable {
      fail(
        .unsupportedDeclaration, "'\(binding.title)' is unavailable everywhere, so the container can't use it",
        at: binding.location, fix: "remove the annotation, or move it to an initializer that is available")
    }
  }

  private mutating func addOffers() {
    let own = options.name.map { BindingNaming.given($0.text, origin: .option) } ?? blueprint.ownName
    var offers: [(type: TypeID, name: BindingName?, longName: BindingName?)] =
      options.offered.isEmpty ? [(blueprint.offeredType ?? binding.type, blueprint.typeName, nil)] : []
    for written in options.offered {
      guard let type = resolve(written.value, in: blueprint.optionScope, at: written.location) else { continue }
      if offers.contains(where: { graph.types.canonical($0.type) == graph.types.canonical(type) }) {
        fail(
          .invalidOption, "'as:' lists '\(graph.describe(type))' twice", at: written.location, fix: "keep one of them")
      }
      offers.append(
        (
          type, BindingNaming.derived(from: written.value) ?? blueprint.typeName,
          BindingNaming.spelledOut(written.value)
        ))
    }
    for (type, typeName, longName) in offers {
      let named = { [count = offers.count] (name: BindingName?) in
        count > 1 ? name.map { BindingNaming.forOneOfSeveral(own: own, type: $0) } ?? own : own ?? name
      }
      guard let name = named(typeName) else {
        fail(
          .invalidOption, "neither '\(binding.title)' nor its type gives the binding a name", at: binding.location,
          fix: "add 'named:'")
        continue
      }
      if let hidden = graph.types.symbols(in: type).first(where: { $0.effectiveAccess < .internal }) {
        fail(
          .inaccessible, "'\(hidden.qualifiedName)' is private, and the container is in another file",
          at: binding.location, fix: "make it internal")
      }
      var fallback = longName.flatMap(named)
      if name.origin != .option, case .nominal(_, _, let arguments) = graph.types[type], !arguments.isEmpty {
        fallback = BindingNaming.prefixed(name, by: arguments, in: graph.types)
      }
      binding.offers.append(.init(type: type, name: name, fallbackName: fallback))
    }
  }

  private mutating func addMemberships() {
    var (hasArray, hasDictionary) = (false, false)
    for written in options.collections {
      guard let type = resolve(written.value, in: blueprint.optionScope, at: written.location) else { continue }
      var key: String?
      switch graph.types.canonicalForm(type) {
      case .array: hasArray = true
      case .dictionary(let keyType, _):
        hasDictionary = true
        key = options.key
        if key == nil {
          fail(
            .invalidOption, "an entry of '\(graph.describe(type))' needs a key", at: written.location,
            fix: "add 'key: \"name\"'")
        } else if let name = key, name.hasPrefix("."), graph.types.symbol(of: keyType)?.name == "String" {
          key = Identifier.stringLiteral(name.dropFirst().filter { $0 != "`" })
        }
      default:
        return fail(
          .invalidOption, "'into:' takes an array or a dictionary", at: written.location,
          fix: "write 'into: [\(graph.describe(type))]', or 'into: [String: \(graph.describe(type))]' with a 'key:'")
      }
      let location = key == nil ? written.location : options.locations[.key] ?? written.location
      binding.memberships.append(.init(collection: type, order: options.order ?? 0, key: key, location: location))
    }
    if !hasArray, options.decorated == nil, let location = options.locations[.order] {
      fail(
        .invalidOption, "'order:' sorts the members of an array, and this binding is in none", at: location,
        fix: "add 'into: [SomeProtocol]', or remove 'order:'")
    }
    if !hasDictionary, let location = options.locations[.key] {
      fail(
        .invalidOption, "'key:' names an entry of a dictionary, and this binding is in none", at: location,
        fix: "add 'into: [String: SomeProtocol]', or remove 'key:'")
    }
  }

  private func warnOfSecondInstance() {
    guard case .initializer = binding.recipe, options.lifetime == nil, !options.isWeak, options.runtime.isEmpty,
      graph.types.symbol(of: binding.type)?.hasSharedInstance == true
    else { return }
    graph.report(
      .secondInstance, "'\(binding.title)' has a 'static let shared', and the container would make a second instance",
      at: binding.location,
      fix:
        "to use the existing one, write '// @Provides' above 'shared' instead; if you want a second, add 'lifetime: .shared'"
    )
  }
}
