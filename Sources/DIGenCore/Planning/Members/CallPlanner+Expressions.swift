// An expression of `using:` is written in the call itself. It behaves like a provider with a parameter for each binding
// that it names, so a binding goes into a local first wherever asking for it in place would differ from that.
extension CallPlanner {
  mutating func splice(
    _ written: SourceValue, for parameter: Parameter, in context: Condition, preparing statements: inout [Statement]
  ) -> Value {
    let parts = layout.use(written, for: binding).parts
    var uses: [Int: [ExpressionSyntax.Name]] = [:]
    for case .mention(let position, let name) in parts where !binding.links.parameters[position].isClosureMention {
      uses[position, default: []].append(name)
    }

    let isEscaping = parameter.specifiers.contains(.autoclosure)
    var values: [Int: Value] = [:]
    var effects: Effects = []
    for (position, names) in uses.sorted(by: { $0.key < $1.key }) {
      if let value = onlyValue(at: position, in: context, isEscaping: isEscaping),
        canAskInPlace(value, at: position, as: names, for: parameter)
      {
        values[position] = value
        for name in names { effects.formUnion(value.effects.subtracting(name.coveredEffects)) }
      } else {
        values[position] = local(at: position, in: context, preparing: &statements)
      }
    }
    let pieces = parts.map { part -> Expression in
      switch part {
      case .mention(let position, let name):
        values[position]?.expression
          ?? accessor(for: binding.links.parameters[position], named: name, where: context)
      case .unscoped(let name): expression(forUnscoped: name, isEscaping: isEscaping)
      default: .source(SourceValue(parts: [part]))
      }
    }
    return Value(expression: .spliced(pieces), effects: effects)
  }

  private func canAskInPlace(
    _ value: Value, at position: Int, as names: [ExpressionSyntax.Name], for parameter: Parameter
  )
    -> Bool
  {
    // The right side of `??` or `&&` is an autoclosure, in which nothing can be awaited.
    if value.effects.contains(.async), names.contains(where: \.mayBeSkipped) { return false }
    // The user's own `try` or `await` is meant for the binding, and would get a warning without it.
    if names.contains(where: { !$0.coveredEffects.isDisjoint(with: value.effects) }) { return true }
    if parameter.specifiers.contains(.autoclosure) || names.contains(where: \.mayBeSkipped) { return false }
    // Anywhere but at the start, it may be in an autoclosure that only the compiler knows of.
    if !value.effects.isEmpty, names.contains(where: { $0.range.lowerBound > 0 }) { return false }
    let accessors = binding.links.parameters[position].matches.compactMap(\.accessor)
    return names.count == 1 || accessors.allSatisfy { graph[$0].form == .property }
  }

  /// A name inside a closure goes through `self`, which an escaping closure demands. It stays as it is written wherever
  /// it might mean something else, since the compiler then finds the right thing.
  private func accessor(
    for mention: Parameter, named name: ExpressionSyntax.Name, where context: Condition
  ) -> Expression {
    var bare = name
    bare.role = .value
    if name.isInLocalType || body.parameters.contains(where: { $0.name == name.text }) {
      return expression(forUnscoped: bare)
    }
    var value = Expression.source(SourceValue("nil"))
    var type = mention.type
    let matches = mention.matches.filter { graph.solver.isPossible($0.condition, and: context) }
    if let accessor = matches.first?.accessor.map({ graph[$0] }) {
      value = body.reference(to: accessor, isRequired: false, isEscaping: true)
      type = accessor.type
    }
    if case .accessor(addsOptional: true)? = mention.choice?.value {
      let optional = layout.types.use(graph.types.intern(.optional(type)), for: binding)
      return .spliced([.source(SourceValue("(")), .coerced(value, optional), .source(SourceValue(")"))])
    }
    let isAlwaysDeclared = graph.solver.holds(.anyOf(matches.map(\.condition)), given: context)
    return isAlwaysDeclared ? value : expression(forUnscoped: bare)
  }

  /// A condition under which a name inside a closure is an accessor, if that is so in only a part of the context.
  func undecidedMention(in context: Condition) -> Condition? {
    guard binding.shared.value.hasExpressions else { return nil }
    let conditions = binding.links.parameters.filter(\.isClosureMention).map { mention in
      graph.solver.simplified(.anyOf(mention.matches.map(\.condition)), given: binding.links.presence)
    }
    guard Set(conditions).count <= VariantLimit.maximumSplits else { return nil }
    return conditions.first { graph.solver.isPossible($0, and: context) && !graph.solver.holds($0, given: context) }
  }

  /// At file scope, `self` and the container's members are reached through a parameter. Inside the container, a member
  /// needs `self` if the generated code puts it in a closure that escapes.
  private func expression(forUnscoped name: ExpressionSyntax.Name, isEscaping: Bool = false) -> Expression {
    let spelling = name.text == "self" || name.text == "Self" ? name.text : Identifier.escaped(name.text)
    let asWritten = Expression.source(SourceValue(spelling))
    if name.isInLocalType || body.parameters.contains(where: { $0.name == name.text }) { return asWritten }
    guard let container = body.containerName else {
      return isMemberOutsideClosure(name) ? body.member(name.text, isEscaping: isEscaping) : asWritten
    }
    guard name.text == "self" || layout.module.knownMembers.contains(name.text) else { return asWritten }
    let value = name.text == "self" ? .name(container) : body.member(name.text)
    return name.role == .shorthand ? .spliced([asWritten, .source(SourceValue(" = ")), value]) : value
  }

  /// A property's accessor would have been a mention, so it is a method's, or a member that the user has added.
  private func isMemberOutsideClosure(_ name: ExpressionSyntax.Name) -> Bool {
    guard !name.isInClosure, name.role == .value, name.text.first?.isUppercase != true else { return false }
    return layout.module.usersMembers.contains(name.text)
      || name.text.hasPrefix("make") && layout.module.realMembers.contains(name.text)
  }
}

extension Binding {
  /// The user's expressions that its call writes out: those of `using:`, and default values.
  var writtenValues: [SourceValue] {
    guard shared.value.hasExpressions || !traits.pin.defaults.isEmpty else { return [] }
    let defaults = traits.pin.defaults.sorted { $0.key < $1.key }.map(\.value)
    return links.parameters.compactMap(\.writtenValue) + defaults
  }

  /// False for most bindings, which spares a debug build the search of their parameters.
  var writesValues: Bool { !writtenValues.isEmpty || !runtimeDefaults.isEmpty }

  /// The default values in its accessor's signature.
  var runtimeDefaults: [SourceValue] {
    guard let parameters = links.runtimeParameters, !parameters.isEmpty else { return [] }
    return parameters.compactMap(\.defaultValue)
  }
}
