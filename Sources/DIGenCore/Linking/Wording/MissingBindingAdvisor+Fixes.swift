// What to write for a parameter that nothing provides.
extension MissingBindingAdvisor {
  /// For when a property of a `@Container` struct has the parameter's name, and yet isn't a binding.
  func adviceOnInputs(for matcher: ParameterMatcher) -> Advice? {
    let names = matcher.parameter.askedNames
    guard matcher.parameter.role == .argument, names.allSatisfy({ matcher.accessors(named: $0).isEmpty }) else {
      return nil
    }
    for container in wiring.containers.lineage(of: matcher.binding.container) {
      guard let input = wiring.containers[container].inputs.first, let symbol = types.symbol(of: input.type) else {
        continue
      }
      let members = names.flatMap { wiring.program.sources.outlines(named: $0, of: symbol) }.map(\.outline)
      if let property = members.first(where: { $0.kind == .property }) { return advice(onUnbound: property, of: input) }
    }
    guard let input = foreignInputs.first(where: { names.contains($0.name) }) else { return nil }
    let note = Diagnostic.Note(
      "'\(input.name)' is an input of '\(input.owner)', the root container of module '\(input.module)', "
        + "which only that module uses",
      at: input.location)
    let fix =
      "add the property '\(input.name)' to this module's own '// @Container' struct, or one of the type '\(input.owner)'"
    return ([note], fix)
  }

  private func advice(onUnbound property: MemberOutline, of input: Definition) -> Advice {
    var kind = property.isStatic ? "static" : "computed"
    var fix = "write '// @Provides' above '\(property.name)'"
    if property.access ?? .internal < .internal {
      kind = "private"
      fix = "make '\(property.name)' internal"
    }
    let note = Diagnostic.Note(
      "'\(input.title).\(property.name)' is \(kind), and only visible stored properties are bound by themselves",
      at: input.location)
    return ([note], fix)
  }

  func advice(for matcher: ParameterMatcher) -> Advice {
    let parameter = matcher.parameter
    if let symbol = types.symbol(of: types.unwrapped(parameter.type)), symbol.kind == .container {
      return advice(onTakingContainer: symbol, for: matcher)
    }
    let isPlain = types.isPlainValue(parameter.type)
    var partial = parameter.matches.compactMap(\.accessor).map { wiring[$0] }
    if partial.isEmpty, !isPlain { partial = matcher.accessors(for: parameter.type) }
    if !partial.isEmpty { return advice(onPartial: partial, for: matcher) }
    if isPlain { return adviceOnPlainValue(for: matcher) }
    if let function = matcher.closureType { return advice(onClosure: function, for: matcher) }

    let ways = bindingAdvisor.ways(toBind: parameter.type)
    guard parameter.role == .argument else { return ways }
    let fixes = [ways.fix, runtimeFix(for: matcher)]
    let ordered = isLikelyData(parameter.type) ? fixes.reversed() : fixes
    return (ways.notes + namesakes(of: matcher), ordered.joined(separator: "; or "))
  }

  private func runtimeFix(for matcher: ParameterMatcher) -> String {
    let title = matcher.parameter.title
    guard matcher.binding.isDecorator else { return "add 'runtime: [\(title)]' if the caller passes it" }
    return "a decorator can't have 'runtime:', so give '\(title)' a default value"
  }

  private func wayAroundTakingRoot() -> String {
    var fix = "take what you need from it as parameters"
    if let child = wiring.containers.all.first(where: { $0.parent == .root }) {
      fix += "; to make a child, take a closure of type '(\(child.inputs.first?.title ?? "")) -> \(child.name)'"
    }
    let root = wiring.containers.root.name
    return fix + "; or offer it under a protocol with '// @Container(as: P)' and 'extension \(root): P {}'"
  }

  private func advice(onTakingContainer symbol: Symbol, for matcher: ParameterMatcher) -> Advice {
    guard let child = wiring.containers.all.first(where: { $0.name == symbol.name && $0.parent != nil }) else {
      return ([], wayAroundTakingRoot())
    }
    let input = child.inputs.first?.title ?? ""
    let closure = matcher.binding.declaration(of: matcher.parameter, asClosure: "(\(input)) -> \(child.name)")
    return ([], "take a closure that makes one: '\(closure)'")
  }

  /// The type is bound, but not everywhere.
  private func advice(onPartial accessors: [WiredAccessor], for matcher: ParameterMatcher) -> Advice {
    let type = wiring.describe(types.unwrapped(matcher.parameter.type))
    let notes = accessors.prefix(10).map { accessor in
      let place = place(of: accessor)
      let fact = place.isEmpty ? "has that type only where nothing replaces it" : "is bound only \(place)"
      return Diagnostic.Note("'\(accessor.name.text)' \(fact)", at: wiring.primary(of: accessor).location)
    }
    return (notes, "bind '\(type)' there too, or limit '\(matcher.binding.title)' with the same 'profile:' or '#if'")
  }

  private func place(of accessor: WiredAccessor) -> String {
    var phrases: [String] = []
    if accessor.isOptional {
      let profiles = wiring.solver.profiles(where: accessor.presence)
      phrases.append("in " + profiles.map { "'.\($0.name)'" }.joined(separator: ", "))
    }
    if !accessor.condition.isAlways { phrases.append("under '#if \(accessor.condition.text)'") }
    return phrases.joined(separator: " ")
  }

  private func adviceOnPlainValue(for matcher: ParameterMatcher) -> Advice {
    let parameter = matcher.parameter
    let title = parameter.title
    let sameType = matcher.accessors(for: parameter.type)
    let rule = "'\(wiring.describe(types.unwrapped(parameter.type)))' is a plain value, which is matched by name alone"
    if matcher.requirement != nil {
      return (wiring.notes(for: sameType), "\(rule): bind '\(title)', or name a binding with 'using: [\(title): …]'")
    }
    let nearest = Spelling.nearest(to: title, among: sameType.map(\.name.text)).first
    let likely = sameType.filter { sameType.count <= 3 || $0.name.text == nearest }
    let fixes = [
      runtimeFix(for: matcher),
      "'using: [\(title): \(likely.first?.name.text ?? "…")]' for a literal or another binding",
      "bind '\(title)' as a '// @Provides' or a property of the '// @Container' struct",
    ]
    return (wiring.notes(for: likely) + namesakes(of: matcher), "\(rule): " + fixes.joined(separator: "; or "))
  }

  private func advice(onClosure function: SwiftType.Function, for matcher: ParameterMatcher) -> Advice {
    let targets = matcher.accessors(for: function.result)
    guard targets.isEmpty else {
      return (
        targets.prefix(10).map(closureNote), "give the closure those parameters, or change that binding's 'runtime:'"
      )
    }
    let runtime = runtimeFix(for: matcher)
    if types.isPlainValue(function.result) { return (namesakes(of: matcher), runtime) }
    let ways = bindingAdvisor.ways(toBind: function.result)
    return (ways.notes + namesakes(of: matcher), "for a generated closure, \(ways.fix); or \(runtime)")
  }

  func closureNote(_ accessor: WiredAccessor) -> Diagnostic.Note {
    let binding = wiring.primary(of: accessor)
    return .init("the closure for '\(binding.title)' is '\(wiring.closureType(for: accessor))'", at: binding.location)
  }

  /// Structs and enums are more often a caller's data than a service.
  private func isLikelyData(_ type: TypeID) -> Bool {
    let kind = types.symbol(of: types.unwrapped(type))?.kind
    return kind == .declared(.struct) || kind == .declared(.enum)
  }

  /// Notes on the bindings that have the parameter's name, and another type.
  private func namesakes(of matcher: ParameterMatcher) -> [Diagnostic.Note] {
    let accepted = types.accepted(by: matcher.parameter.type)
    let wanted = wiring.describe(matcher.parameter.type)
    return matcher.parameter.askedNames.flatMap(matcher.accessors(named:)).compactMap { accessor in
      let given = wiring.describe(accessor.type)
      guard given != wanted, !accepted.contains(types.canonical(accessor.type)) else { return nil }
      return .init(
        "'\(accessor.name.text)' has that name, but is '\(given)'", at: wiring.primary(of: accessor).location)
    }
  }
}
