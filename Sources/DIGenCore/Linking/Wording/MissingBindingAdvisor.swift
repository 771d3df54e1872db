/// Works out why nothing fits a parameter, and says so with what the user most likely has to write.
final class MissingBindingAdvisor {
  typealias Advice = (notes: [Diagnostic.Note], fix: String)

  /// The wiring as it was when every rule had been tried.
  let wiring: Wiring
  let index: AccessorIndex
  let foreignInputs: [ForeignInput]
  private(set) lazy var bindingAdvisor = NewBindingAdvisor(wiring: wiring, index: index)

  private lazy var dependents = Dependents(in: wiring)

  private lazy var invisibles: [TypeID: [InvisibleBinding]] = {
    var found: [TypeID: [InvisibleBinding]] = [:]
    for invisible in wiring.invisibles {
      for type in invisible.types { found[type, default: []].append(invisible) }
    }
    return found
  }()

  var types: TypeTable { wiring.types }

  init(resolver: NeedResolver) {
    wiring = resolver.wiring
    index = resolver.index
    foreignInputs = resolver.definitions.foreignInputs
  }

  func diagnostic(for matcher: ParameterMatcher, lack: Lack) -> Diagnostic {
    let isNeverMet = matcher.parameter.matches.isEmpty
    if isNeverMet, let diagnostic = unusableChoice(of: matcher) { return diagnostic }
    if let diagnostic = uncallableTarget(of: matcher) ?? uncallableNamesake(of: matcher) { return diagnostic }
    if isNeverMet, let diagnostic = outOfReach(for: matcher) { return diagnostic }
    return nothingProvides(matcher, lack: lack)
  }

  private func nothingProvides(_ matcher: ParameterMatcher, lack: Lack) -> Diagnostic {
    let parameter = matcher.parameter
    let type = wiring.describe(parameter.type)
    var advice = adviceOnInputs(for: matcher) ?? advice(for: matcher)
    if case .optional = types.canonicalForm(parameter.type) {
      let isNamed = parameter.chosenName != nil
      advice.fix += "; if it may be absent, \(isNamed ? "take it out of 'using:' and " : "")give it the default '= nil'"
    }
    var message = "nothing provides '\(type)' for \(matcher.subject)"
    if parameter.role == .receiver {
      message = "'\(matcher.binding.title)' is an instance member, and nothing provides '\(type)'"
      advice.fix += "; or make the provider 'static'"
    }
    return Diagnostic(
      .missingBinding, message + lack.phrase, at: parameter.location, notes: advice.notes, fix: advice.fix)
  }

  /// A factory's method gives a type that is bound, but doesn't have that binding's runtime parameters.
  private func uncallableTarget(of matcher: ParameterMatcher) -> Diagnostic? {
    guard let requirement = matcher.requirement else { return nil }
    let isUncallable = { [wiring] (accessor: WiredAccessor) in wiring.arguments(from: requirement, for: accessor) == nil
    }
    var uncallable = namesakes(of: matcher, giving: matcher.parameter.type).filter(isUncallable)
    if !types.isPlainValue(matcher.parameter.type) {
      uncallable += matcher.accessors(for: matcher.parameter.type).filter(isUncallable)
    }
    guard let accessor = uncallable.first else { return nil }
    let target = wiring.primary(of: accessor)
    let signature = wiring.signature(of: accessor) ?? []
    let taken = signature.map { "\($0.title): \(wiring.describe($0.type))" }.joined(separator: ", ")
    let given = requirement.arguments.map(\.name).joined(separator: ", ")
    var fix = "make it 'func \(requirement.name)(\(taken))'"
    if !given.isEmpty { fix += ", or write 'runtime: [\(given)]' on '\(target.title)'" }
    return Diagnostic(
      .missingBinding,
      "\(matcher.subject) passes \(Self.list(given)), but '\(target.title)' takes \(Self.list(taken)) from its caller",
      at: matcher.parameter.location, notes: [.boundHere(target)], fix: fix)
  }

  /// A closure is named like one of several bindings of its result, but doesn't have that one's runtime parameters.
  private func uncallableNamesake(of matcher: ParameterMatcher) -> Diagnostic? {
    guard let function = matcher.closureType, matcher.parameter.choice == nil else { return nil }
    let meant = namesakes(of: matcher, giving: function.result).first {
      wiring.arguments(from: function, for: $0) == nil
    }
    guard let meant, matcher.accessors(for: function.result).contains(where: { $0.id != meant.id }) else { return nil }
    let target = wiring.primary(of: meant)
    return Diagnostic(
      .missingBinding,
      "\(matcher.subject) is named like '\(meant.name.text)', but doesn't pass what '\(target.title)' takes from its caller",
      at: matcher.parameter.location, notes: [closureNote(meant)],
      fix: "give the closure those parameters, or name another binding with 'using: [\(matcher.parameter.title): …]'")
  }

  /// The accessors of that type, or of a subtype, that the parameter is named like.
  private func namesakes(of matcher: ParameterMatcher, giving type: TypeID) -> [WiredAccessor] {
    let subtypes = matcher.resolver.subtypeCandidates(for: type, from: matcher.binding.container).map(\.accessor)
    return (matcher.accessors(for: type) + subtypes).filter(matcher.isCalledByChosenName)
  }

  private static func list(_ parameters: String) -> String { parameters.isEmpty ? "nothing" : "(\(parameters))" }

  /// Nil unless `using:` names a binding that doesn't exist, or that has another type.
  private func unusableChoice(of matcher: ParameterMatcher) -> Diagnostic? {
    let parameter = matcher.parameter
    guard let name = parameter.chosenName, let location = parameter.choice?.location else { return nil }
    if index.accessorsAnywhere(for: parameter.type).contains(where: { $0.name.text == name }) { return nil }
    if let other = matcher.accessors(named: name).first {
      let given = wiring.describe(other.type)
      return Diagnostic(
        .missingBinding, "'\(name)' is '\(given)', but \(matcher.subject) needs '\(wiring.describe(parameter.type))'",
        at: location, notes: wiring.notes(for: [other]),
        fix: "name a binding of that type, or offer this one under it with 'as:'")
    }
    let fitting = matcher.accessors(for: parameter.type).map(\.name.text)
    var fix = "add 'named: \(name)' to the binding that you mean"
    if !fitting.isEmpty { fix = Spelling.suggestion(for: name, among: Array(fitting.prefix(10))) }
    if name == "self" { fix = "to pass the container, write 'self as \(wiring.describe(parameter.type))'" }
    let known = fitting.isEmpty ? index.names(from: matcher.binding.container) : fitting
    return Diagnostic(
      .missingBinding, "no binding is named '\(name)', which 'using:' asks for \(matcher.subject)", at: location,
      fix: Spelling.question(about: name, among: known) ?? fix)
  }

  /// It is bound, but in a shorter-lived container, or out of sight in another module.
  private func outOfReach(for matcher: ParameterMatcher) -> Diagnostic? {
    let parameter = matcher.parameter
    let asked = parameter.chosenName.map { [$0] } ?? parameter.askedNames
    for type in [parameter.type, matcher.closureType?.result].compactMap({ $0 }) {
      let needsName = types.isPlainValue(type) || parameter.choice != nil
      let accessors = index.accessorsAnywhere(for: type).filter { !needsName || asked.contains($0.name.text) }
      var elsewhere = accessors.map(wiring.primary)
      if parameter.role == .receiver { elsewhere += index.concealedBindings(of: type).map { wiring[$0] } }
      if let other = elsewhere.first(where: { !wiring.containers.sees($0.container, from: matcher.binding.container) })
      {
        return scopeViolation(of: matcher, needing: type, from: other)
      }
      let sought = declaredOutOfSight(type) ?? types.unwrapped(type)
      if let invisible = invisibles[sought]?.last(where: { !needsName || $0.names.contains(where: asked.contains) }) {
        return Diagnostic(
          .inaccessible,
          "\(matcher.subject) needs '\(wiring.describe(type))', and '\(invisible.title)' provides it, "
            + "but \(invisible.obstacle.cause)",
          at: parameter.location, notes: [.init(invisible.obstacle.advice, at: invisible.location)])
      }
    }
    return nil
  }

  private func scopeViolation(of matcher: ParameterMatcher, needing type: TypeID, from other: WiredBinding)
    -> Diagnostic
  {
    let binding = matcher.binding
    let name = wiring.describe(type)
    let inner = wiring.containers[other.container].name
    let outer = wiring.containers[binding.container].name
    let isDescendant = wiring.containers.sees(binding.container, from: other.container)
    let relation = isDescendant ? "the shorter-lived" : "the unrelated"
    let users = dependents.phrase(after: binding) { !wiring.containers.sees(other.container, from: $0.container) }
    var move = "add 'in: \(inner)' to '\(binding.title)'\(users)"
    if binding.isDecorator {
      move = "a decorator lives with what it wraps, so add 'in: \(inner)' to that binding; "
      move += "or add it here and \(Diagnostic.wayToWrapInChild)"
    }
    return Diagnostic(
      .scopeViolation, "'\(binding.title)' lives in '\(outer)', but needs '\(name)' from \(relation) '\(inner)'",
      at: matcher.parameter.location, notes: [.boundHere(other)],
      fix: "\(move), or bind '\(name)' in '\(outer)' or above")
  }

  /// The dependency's type that an unknown name would mean, if it were public.
  private func declaredOutOfSight(_ type: TypeID) -> TypeID? {
    guard let unknown = types.symbol(of: types.unwrapped(type)), unknown.kind == .external else { return nil }
    guard unknown.parent == nil, unknown.qualifier == nil else { return nil }
    for module in wiring.program.sources.modules.dropFirst() {
      if let symbol = module.topLevel[unknown.name], symbol.access < module.visibleAccess {
        return types.nominal(symbol)
      }
    }
    return nil
  }
}

extension Lack {
  /// As it ends a sentence, with its leading space.
  fileprivate var phrase: String {
    switch self {
    case .everywhere: return ""
    case .inConfigurations(let condition): return " when \(condition.text)"
    case .inProfiles(let profiles):
      let noun = profiles.count > 1 ? "profiles" : "profile"
      return " in \(noun) " + profiles.map { "'.\($0.name)'" }.joined(separator: ", ")
    }
  }
}
