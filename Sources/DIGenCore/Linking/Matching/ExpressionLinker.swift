/// Makes each binding that an expression in `using:` names a need, as a provider of that expression would have a
/// parameter for it. Like a parameter, a binding hides whatever else has its name where the annotation is.
struct ExpressionLinker {
  private let binding: WiredBinding
  private let resolver: NeedResolver
  private var parameters: [Parameter]
  /// For the expression being linked: the position of the parameter for each binding that it names.
  private var mentions: [String: Int] = [:]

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
      let value = resolver.program.sourceValue(of: expression) { linker.part(for: $0, meaning: $1, at: location) }
      linker.parameters[position].writtenValue = value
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
    guard !isType(name, meaning: meaning), let accessor = accessor(named: name.text) else { return nil }
    if name.suffix == .call, !mayBeCalled(accessor.type, ratherThan: meaning) {
      // It is an SDK's function, such as `max`, which the binding's accessor hides inside the container.
      return meaning == .unknown ? .global(Global(name: name.text, module: 0, needsModuleName: false)) : nil
    }
    // A closure may run at any time, so it asks the container when it does.
    if name.isInClosure { return .unscoped(name) }
    if let position = mentions[name.text] { return .mention(position, name) }

    var parameter = Parameter(role: .mention, name: name.text, type: accessor.type, location: location)
    parameter.choice = (.binding(name: name.text), location)
    mentions[name.text] = parameters.count
    parameters.append(parameter)
    return .mention(parameters.count - 1, name)
  }

  private func isType(_ name: ExpressionSyntax.Name, meaning: NameMeaning) -> Bool {
    switch meaning {
    case .hiddenModule, .genericArgument: true
    case .type: name.text.utf8.first?.isCapital == true || name.role != .value
    default: name.role == .type
    }
  }

  private func accessor(named name: String) -> WiredAccessor? {
    let namesakes = index.accessors(named: name, from: binding.container) + index.lastResorts(from: binding.container)
    return namesakes.first { $0.name.text == name }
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
