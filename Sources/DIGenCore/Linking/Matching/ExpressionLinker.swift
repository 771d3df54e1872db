/// Makes each binding that an expression in `using:` names a need, as a provider of that expression would have a
/// parameter for it. Like a parameter, a binding hides whatever else has its name where the annotation is.
struct ExpressionLinker {
  private struct ClosureMention: Hashable {
    var name: String
    var addsOptional: Bool
    var isAskedAtOnce: Bool
  }

  private let binding: WiredBinding
  private let resolver: NeedResolver
  private var parameters: [Parameter]
  /// The position of the parameter whose expression is being linked.
  private var current = 0
  /// For the expression being linked: the position of the parameter for each binding that it names.
  private var mentions: [String: Int] = [:]
  /// The same for the names inside closures, which all of the binding's expressions share.
  private var closureMentions: [ClosureMention: Int] = [:]

  private var index: AccessorIndex { resolver.index }
  private var program: Program { resolver.program }

  /// The binding's parameters with their expressions understood, and then one for each binding that those name.
  static func parameters(of binding: WiredBinding, resolver: NeedResolver) -> [Parameter] {
    var linker = ExpressionLinker(binding: binding, resolver: resolver, parameters: binding.links.parameters)
    for (position, parameter) in binding.links.parameters.enumerated() {
      guard case (.expression(let expression, let name), let location)? = parameter.choice else { continue }
      if let name, linker.isBinding(name, for: parameter, writtenAs: expression.syntax.text) {
        linker.parameters[position].choice = (.binding(name: name), location)
        continue
      }
      linker.mentions = [:]
      linker.current = position
      let value = resolver.program.sourceValue(of: expression) { linker.part(for: $0, meaning: $1, at: location) }
      linker.parameters[position].writtenValue = value
      for use in expression.syntax.usesOfSelf { linker.note(use, at: location) }
    }
    return linker.parameters
  }

  /// `.info` is an enum's case, even if some binding of another type happens to be called `info`.
  private func isBinding(_ name: String, for parameter: Parameter, writtenAs text: String) -> Bool {
    if !text.hasPrefix("."), name.first?.isUppercase != true { return true }
    let type = program.types.unwrapped(parameter.type)
    let isOpen = program.types.function(type) != nil || program.types.symbol(of: type)?.kind == .declared(.protocol)
    return index.accessors(named: name, from: binding.container).contains {
      isOpen || program.types.accepted(by: parameter.type).contains(program.types.canonical($0.type))
    }
  }

  /// Nil if no binding affects what the name means.
  private mutating func part(for name: ExpressionSyntax.Name, meaning: NameMeaning, at location: SourceLocation)
    -> SourceValue.Part?
  {
    if isType(name, meaning: meaning) { return nil }
    // A member that the user has added may overload an accessor, and only the compiler knows which is called.
    if meaning == .unknown, isUsersMember(name.text) { parameters[current].mayAskForAnything = true }
    guard let accessor = accessor(named: name.text) ?? optionalInReplaced(for: name) else {
      guard meaning == .unknown, !binding.definition.runtimeNames.contains(where: { $0.text == name.text }) else {
        return nil
      }
      // It may be a member such as `makeDraft`, which a run-time parameter of that name would hide.
      if name.isInClosure, let method = member(named: name.text) {
        return .mention(closureMention(of: method, at: location), name)
      }
      let isCertain = !name.isInClosure && !name.mayBeSkipped && name.suffix == .call
      _ = noteCall(of: name.text, isCertain: isCertain, at: location)
      return nil
    }
    if name.suffix == .call, !mayBeCalled(accessor.type, ratherThan: meaning) {
      // It is an SDK's function, such as `max`, which the binding's accessor hides inside the container.
      return meaning == .unknown ? .global(Global(name: name.text, module: 0, needsModuleName: false)) : nil
    }
    if name.isInClosure {
      // A method's accessor is called `make…`, so the binding's own name is no member of the container.
      guard accessor.form == .property else { return .unscoped(name) }
      let position = closureMention(of: accessor, addingOptional: optionalInReplaced(for: name) != nil, at: location)
      return .mention(position, name)
    }
    if let position = mentions[name.text] { return .mention(position, name) }

    var parameter = Parameter(role: .mention, name: name.text, type: accessor.type, location: location)
    parameter.choice = (.binding(name: name.text), location)
    mentions[name.text] = parameters.count
    parameters.append(parameter)
    return .mention(parameters.count - 1, name)
  }

  private mutating func note(_ use: ExpressionSyntax.UseOfSelf, at location: SourceLocation) {
    guard let name = use.member else {
      parameters[current].mayAskForAnything = true
      return
    }
    // A method is only certain to be needed if it is called, which isn't known here.
    let isAccessor = noteCall(of: name, isCertain: use.isCertain && !name.hasPrefix("make"), at: location)
    if !isAccessor || isUsersMember(name) { parameters[current].mayAskForAnything = true }
  }

  /// A member that stays as it is written is a need all the same. False if it is no accessor, nor a child's `with…`.
  private mutating func noteCall(of name: String, isCertain: Bool, at location: SourceLocation) -> Bool {
    if let accessor = member(named: name) {
      let isAtOnce = isCertain && !isUsersMember(name) && !parameters[current].specifiers.contains(.autoclosure)
      _ = closureMention(of: accessor, isAskedAtOnce: isAtOnce, at: location)
      return true
    }
    guard name.hasPrefix("with"), let factory = member(named: "make" + name.dropFirst("with".count)),
      resolver.wiring.primary(of: factory).recipe.child != nil
    else { return false }
    _ = closureMention(of: factory, at: location)
    return true
  }

  private func isUsersMember(_ name: String) -> Bool {
    guard let container = program.sources.externals[resolver.wiring.containers[binding.container].name] else {
      return false
    }
    return ([container] + program.names.ancestors(of: container)).contains {
      !program.sources.outlines(named: name, of: $0).isEmpty
    }
  }

  /// A closure may run at any time, so it asks the container when it does. It needs the accessor only where that is
  /// declared, and so can't be left unmet. Gives the position of that need among the parameters.
  private mutating func closureMention(
    of accessor: WiredAccessor, addingOptional: Bool = false, isAskedAtOnce: Bool = false, at location: SourceLocation
  )
    -> Int
  {
    let name = accessor.memberName
    let key = ClosureMention(name: name, addsOptional: addingOptional, isAskedAtOnce: isAskedAtOnce)
    if let position = closureMentions[key] { return position }

    var parameter = Parameter(role: .mention, name: name, type: accessor.type, location: location)
    parameter.choice = (.accessor(addsOptional: addingOptional), location)
    var remaining = resolver.wiring.context(of: binding)
    for namesake in accessors(named: accessor.name.text) where namesake.memberName == name {
      let condition = remaining && namesake.condition
      guard resolver.solver.isPossible(condition) else { continue }
      let source: Match.Source =
        isAskedAtOnce ? .accessor(namesake.id, arguments: []) : .closure(namesake.id, arguments: [])
      parameter.matches.append(Match(condition: condition, source: source, rule: .using))
      remaining = remaining && !namesake.condition
    }
    closureMentions[key] = parameters.count
    parameters.append(parameter)
    return parameters.count - 1
  }

  /// The accessor that the container declares under this name: a property, or a method such as `makeDraft`.
  private func member(named name: String) -> WiredAccessor? {
    var bindingNames = [name]
    if name.hasPrefix("make") {
      let capitalized = name.dropFirst("make".count)
      bindingNames += [capitalized.prefix(1).lowercased() + capitalized.dropFirst(), String(capitalized)]
    }
    return bindingNames.flatMap(accessors(named:)).first { $0.memberName == name }
  }

  /// A closure is written for the module's own container, so it must find the same optionals in a mocking one.
  private func optionalInReplaced(for name: ExpressionSyntax.Name) -> WiredAccessor? {
    guard name.isInClosure else { return nil }
    return resolver.policy.optionalInReplaced.first { accessor in
      accessor.form == .property && accessor.name.text == name.text
        && resolver.wiring.containers.sees(accessor.container, from: binding.container)
    }
  }

  private func isType(_ name: ExpressionSyntax.Name, meaning: NameMeaning) -> Bool {
    switch meaning {
    case .hiddenModule, .genericArgument: true
    case .type: name.text.utf8.first?.isCapital == true || name.role != .value
    default: name.role == .type
    }
  }

  private func accessor(named name: String) -> WiredAccessor? { accessors(named: name).first }

  private func accessors(named name: String) -> [WiredAccessor] {
    let namesakes = index.accessors(named: name, from: binding.container) + index.lastResorts(from: binding.container)
    return namesakes.filter { $0.name.text == name }
  }

  /// Whether `name(…)` calls a binding of this type, and not a function of the same name.
  private func mayBeCalled(_ type: TypeID, ratherThan meaning: NameMeaning) -> Bool {
    if program.types.function(type) != nil { return true }
    if program.types.isPlainValue(type) { return false }
    let symbols = program.types.members(of: type).compactMap(program.types.symbol)
    let lineage = symbols + symbols.flatMap(program.names.ancestors)
    let isCallable = lineage.contains { !program.sources.outlines(named: "callAsFunction", of: $0).isEmpty }
    return isCallable || meaning == .unknown
  }
}
