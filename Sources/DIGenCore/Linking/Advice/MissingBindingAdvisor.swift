/// Works out why nothing fits a parameter, and what the user most likely has to write.
final class MissingBindingAdvisor {
  private let index: AccessorIndex
  private var graph: DependencyGraph { index.graph }

  private lazy var bindingAdvisor = NewBindingAdvisor(index: index)

  private lazy var invisibles: [TypeID: [Gaps.Invisible]] = graph.gaps.invisible.reduce(into: [:]) { found, invisible in
    for type in invisible.types { found[type, default: []].append(invisible) }
  }

  /// The invisible bindings that an error has named.
  private(set) var explainedInvisibles: Set<SourceLocation> = []

  init(index: AccessorIndex) { self.index = index }

  func diagnostic(for matcher: ParameterMatcher, circumstance: String) -> Diagnostic {
    let parameter = matcher.parameter
    if case (.binding(let name), let location)? = parameter.choice, parameter.matches.isEmpty,
      let diagnostic = unusableChoice(name, at: location, matcher: matcher)
    {
      return diagnostic
    }
    if let diagnostic = uncallableTarget(of: matcher) { return diagnostic }
    let wanted = [parameter.type] + (matcher.closureType.map { [$0.result] } ?? [])
    if parameter.matches.isEmpty, let diagnostic = outOfReach(wanted, matcher: matcher) { return diagnostic }

    let typeName = graph.describe(parameter.type)
    var (notes, fix) = adviceOnInputs(for: matcher) ?? advice(for: matcher)
    if case .optional = graph.types.canonicalForm(parameter.type) {
      fix += "; if it may be absent, give it the default '= nil'"
    }
    var message = "nothing provides '\(typeName)' for \(matcher.subject)\(circumstance)"
    if parameter.role == .receiver {
      message = "'\(matcher.binding.title)' is an instance member, and nothing provides '\(typeName)'\(circumstance)"
      fix += "; or make the provider 'static'"
    }
    return Diagnostic(.missingBinding, message, at: parameter.location, notes: notes, fix: fix)
  }

  /// A factory's method gives a type that is bound, but doesn't have that binding's runtime parameters.
  private func uncallableTarget(of matcher: ParameterMatcher) -> Diagnostic? {
    guard let requirement = matcher.requirement, !graph.types.isPlainValue(matcher.parameter.type),
      let accessor = index.accessors(for: matcher.parameter.type, from: matcher.binding.container)
        .first(where: { graph.arguments(from: requirement, for: $0) == nil })
    else { return nil }
    let target = graph.primary(of: accessor)
    let taken = (target.links.runtimeParameters ?? []).map { "\($0.title): \(graph.describe($0.type))" }.joined(
      separator: ", ")
    let given = requirement.arguments.map(\.name).joined(separator: ", ")
    return Diagnostic(
      .missingBinding,
      "\(matcher.subject) passes \(given.isEmpty ? "nothing" : "(\(given))"), but '\(target.title)' takes \(taken.isEmpty ? "nothing" : "(\(taken))") from its caller",
      at: matcher.parameter.location, notes: [.init("'\(target.title)' is bound here", at: target.location)],
      fix: "make it 'func \(requirement.name)(\(taken))'"
        + (given.isEmpty ? "" : ", or write 'runtime: [\(given)]' on '\(target.title)'"))
  }

  /// Nil if the named binding fits, and is only absent in some profile or configuration.
  private func unusableChoice(_ name: String, at location: SourceLocation, matcher: ParameterMatcher) -> Diagnostic? {
    let (parameter, container) = (matcher.parameter, matcher.binding.container)
    let fitting = index.accessors(for: parameter.type, from: container)
    if index.accessorsAnywhere(for: parameter.type).contains(where: { $0.name.text == name }) { return nil }
    if let other = index.accessors(named: name, from: container).first {
      return Diagnostic(
        .missingBinding,
        "'\(name)' is '\(graph.describe(other.type))', but \(matcher.subject) needs '\(graph.describe(parameter.type))'",
        at: location, notes: matcher.notes(for: [other]),
        fix: "name a binding of that type, or offer this one under it with 'as:'")
    }
    let names = fitting.map(\.name.text)
    let nearest = Spelling.nearest(to: name, among: names.isEmpty ? index.names(from: container) : names).first
    let known = names.isEmpty ? nil : OptionReader.suggestion(for: name, among: Array(names.prefix(10)))
    return Diagnostic(
      .missingBinding, "no binding is named '\(name)', which 'using:' asks for \(matcher.subject)", at: location,
      fix: nearest.map { "did you mean '\($0)'?" } ?? known ?? "add 'named: \(name)' to the binding that you mean")
  }

  /// It is bound, but in a shorter-lived container, or out of sight in another module.
  private func outOfReach(_ wanted: [TypeID], matcher: ParameterMatcher) -> Diagnostic? {
    let (parameter, binding) = (matcher.parameter, matcher.binding)
    var asked = parameter.askedNames
    if case .binding(let name)? = parameter.choice?.value { asked = [name] }
    for type in wanted {
      let needsName = graph.types.isPlainValue(type) || parameter.choice != nil
      let elsewhere = index.accessorsAnywhere(for: type).filter { !needsName || asked.contains($0.name.text) }
      let owners = parameter.role == .receiver ? index.concealedBindings(of: type) : []
      if let other = (elsewhere.map(graph.primary) + owners).first(where: {
        !graph.sees($0.container, from: binding.container)
      }) {
        let (inner, outer) = (graph[other.container].name, graph[binding.container].name)
        let isDescendant = graph.sees(binding.container, from: other.container)
        return Diagnostic(
          .scopeViolation,
          "'\(binding.title)' lives in '\(outer)', but needs '\(graph.describe(type))' from \(isDescendant ? "the shorter-lived" : "the unrelated") '\(inner)'",
          at: parameter.location, notes: [.init("'\(other.title)' is bound here", at: other.location)],
          fix: "add 'in: \(inner)' to '\(binding.title)', or bind '\(graph.describe(type))' in '\(outer)' or above")
      }
      let sought = declaredOutOfSight(type) ?? graph.types.unwrapped(type)
      if let invisible = invisibles[sought]?.last(where: { !needsName || $0.names.contains(where: asked.contains) }) {
        explainedInvisibles.insert(invisible.location)
        return Diagnostic(
          .inaccessible,
          "\(matcher.subject) needs '\(graph.describe(type))', and '\(invisible.title)' provides it, but \(invisible.obstacle.cause)",
          at: parameter.location, notes: [.init(invisible.obstacle.advice, at: invisible.location)])
      }
    }
    return nil
  }

  /// A property of a `@Container` struct has the parameter's name, and yet isn't a binding.
  private func adviceOnInputs(for matcher: ParameterMatcher) -> (notes: [Diagnostic.Note], fix: String)? {
    let (names, container) = (matcher.parameter.askedNames, matcher.binding.container)
    guard matcher.parameter.role == .argument, names.allSatisfy({ index.accessors(named: $0, from: container).isEmpty })
    else { return nil }
    for input in graph.lineage(of: container).compactMap({ graph[$0].input }).map({ graph[$0] }) {
      guard let symbol = graph.types.symbol(of: input.type),
        let (property, _) = names.flatMap({ graph.sources.outlines(named: $0, of: symbol) }).first(where: {
          $0.outline.kind == .property
        })
      else { continue }
      let isPrivate = property.access ?? .internal < .internal
      let kind = isPrivate ? "private" : property.isStatic ? "static" : "computed"
      return (
        [
          .init(
            "'\(input.title).\(property.name)' is \(kind), and only visible stored properties are bound by themselves",
            at: input.location)
        ],
        isPrivate ? "make '\(property.name)' internal" : "write '// @Provides' above '\(property.name)'"
      )
    }
    guard let input = graph.gaps.foreignInputs.first(where: { names.contains($0.name) }) else { return nil }
    return (
      [
        .init(
          "'\(input.name)' is an input of '\(input.owner)', the root container of module '\(input.module)', which only that module uses",
          at: input.location)
      ],
      "add the property '\(input.name)' to this module's own '// @Container' struct, or one of the type '\(input.owner)'"
    )
  }

  private func advice(for matcher: ParameterMatcher) -> (notes: [Diagnostic.Note], fix: String) {
    let (parameter, container) = (matcher.parameter, matcher.binding.container)
    let (title, typeName) = (parameter.title, graph.describe(graph.types.unwrapped(parameter.type)))
    let sameType = index.accessors(for: parameter.type, from: container)
    let matched = parameter.matches.compactMap(\.accessor).map { graph[$0] }
    if let symbol = graph.types.symbol(of: graph.types.unwrapped(parameter.type)), symbol.kind == .container {
      let input = graph.containers.first { $0.name == symbol.name && $0.parent != nil }.map {
        $0.input.map { graph[$0].title } ?? ""
      }
      return (
        [],
        input.map { "take its factory: '\(title): @escaping (\($0)) -> \(typeName)'" }
          ?? "take what you need from it as parameters, or offer it under a protocol with '// @Container(as:)'"
      )
    }
    let isPlain = graph.types.isPlainValue(parameter.type)
    if case let partial = matched.isEmpty && !isPlain ? sameType : matched, !partial.isEmpty {
      let notes = partial.prefix(10).map { accessor in
        Diagnostic.Note(
          "'\(accessor.name.text)' is bound only \(place(of: accessor))", at: graph.primary(of: accessor).location)
      }
      return (
        notes, "bind '\(typeName)' there too, or limit '\(matcher.binding.title)' with the same 'profile:' or '#if'"
      )
    }
    let runtime = "add 'runtime: [\(title)]' if the caller passes it"
    if isPlain, matcher.requirement != nil {
      return (
        matcher.notes(for: sameType),
        "'\(typeName)' is a plain value, which is matched by name alone: bind '\(title)', or name a binding with 'using: [\(title): …]'"
      )
    }
    if isPlain {
      let nearest = Spelling.nearest(to: title, among: sameType.map(\.name.text)).first
      let named = sameType.filter { sameType.count <= 3 || $0.name.text == nearest }
      let value = named.first?.name.text ?? "…"
      return (
        matcher.notes(for: named) + namesakes(of: matcher),
        "'\(typeName)' is a plain value, which is matched by name alone: \(runtime); or 'using: [\(title): \(value)]' for a literal or another binding; or bind '\(title)' as a '// @Provides' or a property of the '// @Container' struct"
      )
    }
    if let function = matcher.closureType {
      let targets = index.accessors(for: function.result, from: container)
      guard targets.isEmpty else {
        return (
          targets.prefix(10).map(signatureNote),
          "give the closure those parameters, or change that binding's 'runtime:'"
        )
      }
      if graph.types.isPlainValue(function.result) { return (namesakes(of: matcher), runtime) }
      let (notes, fix) = bindingAdvisor.ways(toBind: function.result)
      return (notes + namesakes(of: matcher), "for a generated closure, \(fix); or \(runtime)")
    }
    let (notes, fix) = bindingAdvisor.ways(toBind: parameter.type)
    guard parameter.role == .argument else { return (notes, fix) }
    return (
      notes + namesakes(of: matcher), isLikelyData(parameter.type) ? "\(runtime); or \(fix)" : "\(fix); or \(runtime)"
    )
  }

  /// Structs and enums are more often a caller's data than a service.
  private func isLikelyData(_ type: TypeID) -> Bool {
    let kind = graph.types.symbol(of: graph.types.unwrapped(type))?.kind
    return kind == .declared(.struct) || kind == .declared(.enum)
  }

  private func place(of accessor: Accessor) -> String {
    let profiles = graph.solver.profiles(where: accessor.presence)
    let inProfiles = accessor.isOptional ? ["in " + profiles.map { "'.\($0.name)'" }.joined(separator: ", ")] : []
    return (inProfiles + (accessor.condition.isAlways ? [] : ["under '#if \(accessor.condition.text)'"])).joined(
      separator: " ")
  }

  private func namesakes(of matcher: ParameterMatcher) -> [Diagnostic.Note] {
    let accepted = graph.types.accepted(by: matcher.parameter.type)
    return matcher.parameter.askedNames.flatMap { index.accessors(named: $0, from: matcher.binding.container) }
      .filter {
        !accepted.contains(graph.types.canonical($0.type))
          && graph.describe($0.type) != graph.describe(matcher.parameter.type)
      }
      .map {
        .init(
          "'\($0.name.text)' has that name, but is '\(graph.describe($0.type))'", at: graph.primary(of: $0).location)
      }
  }

  private func signatureNote(_ accessor: Accessor) -> Diagnostic.Note {
    let binding = graph.primary(of: accessor)
    let parameters = (binding.links.runtimeParameters ?? []).map { graph.describe($0.type) }.joined(separator: ", ")
    return .init(
      "the closure for '\(binding.title)' is '(\(parameters)) -> \(graph.describe(accessor.type))'",
      at: binding.location)
  }

  /// The dependency's type that an unknown name would mean, if it were public.
  private func declaredOutOfSight(_ type: TypeID) -> TypeID? {
    guard let unknown = graph.types.symbol(of: graph.types.unwrapped(type)), unknown.kind == .external,
      unknown.parent == nil, unknown.qualifier == nil
    else { return nil }
    let hidden = graph.sources.modules.dropFirst().lazy.compactMap { module in
      module.topLevel[unknown.name].flatMap { $0.access < module.visibleAccess ? $0 : nil }
    }
    return hidden.first.map(graph.types.nominal)
  }
}
