/// Plans the statements that call one binding's initializer or provider.
struct CallPlanner {
  /// Gets the expression that gives the instance, once for each way that the call must be written.
  typealias Finish = (Expression, inout Body) -> [Statement]

  private struct Value: Equatable {
    var expression: Expression
    var effects: Effects = []
  }

  let binding: Binding
  var body: Body

  private var layout: Layout { body.layout }
  private var graph: DependencyGraph { body.layout.graph }
  private var pin: CallPin { binding.traits.pin }

  func statements(finish: Finish) -> [Statement] {
    withoutActuallyEscaping(finish) { call(in: binding.links.presence, finish: $0) }
  }

  /// `overridden` has the parameters that a run-time test has settled: with the local that holds the override, or nil.
  private func call(in context: Condition, overridden: [Int: String?] = [:], finish: @escaping Finish) -> [Statement] {
    var given: [Int] = []
    for (position, parameter) in binding.links.parameters.enumerated() where parameter.isPassed {
      let condition = pin.defaults[position] == nil ? parameter.whereGiven : .always
      if graph.solver.holds(condition, given: context) || overridden[position] ?? nil != nil {
        given.append(position)
      } else if graph.solver.isPossible(condition && context) {
        let branch = { call(in: $0, overridden: overridden, finish: finish) }
        return body.branching.choose([(condition, branch), (!condition, branch)], in: context)
      } else if overridden[position] == nil, overridden.count < VariantLimit.maximumSplits,
        let match = parameter.matches.first(where: { graph.solver.holds($0.condition, given: context) }),
        let override = override(for: match, of: parameter)
      {
        var planner = self
        let local = planner.body.claim(parameter.title == "_" ? "argument" : parameter.title)
        let test = Statement.Test.bind(local, override.expression.marked(override.effects))
        return [
          .when(
            [test], planner.call(in: context, overridden: overridden.merging([position: local]) { $1 }, finish: finish))
        ]
          + call(in: context, overridden: overridden.merging([position: nil]) { $1 }, finish: finish)
      }
    }
    var planner = self
    var statements: [Statement] = []
    let values = given.map { position in
      (overridden[position] ?? nil).map { Value(expression: .name($0)) }
        ?? planner.argument(at: position, in: context, preparing: &statements)
    }
    return statements + finish(call(passing: Array(zip(given, values))), &planner.body)
  }

  private func call(passing values: [(position: Int, value: Value)]) -> Expression {
    var effects = binding.definition.callee?.effects ?? []
    var arguments: [Expression.Argument] = []
    var receiver = Expression.container
    for (position, value) in values {
      let parameter = binding.links.parameters[position]
      effects.formUnion(value.effects)
      if parameter.role == .receiver {
        receiver = value.expression
      } else {
        let coerced =
          pin.coercesArguments && !parameter.isOpaque
          ? .coerced(value.expression, layout.types.use(parameter.type, for: binding)) : value.expression
        arguments.append(.init(label: parameter.label, value: coerced))
      }
    }
    var expression = callee(receiver: receiver)
    switch binding.recipe {
    case .initializer, .function:
      if let type = pin.functionType {
        if case .initializer = binding.recipe { expression = .member(expression, "init") }
        expression = .coerced(
          .reference(expression, labels: arguments.map(\.label)), layout.types.use(type, for: binding))
        arguments = arguments.map { .init(value: $0.value) }
      }
      expression = expression.called(arguments)
      // Only its result tells a generic function its arguments.
      if binding.definition.callee?.declaration?.isGeneric == true {
        expression = .coerced(expression, layout.types.use(binding.type, for: binding))
      }
    case .factory: expression = expression.called([.init(value: .container)])
    default: break
    }
    if pin.needsSynchronousContext { expression = Expression.closure(.init(body: expression.marked(effects))).called() }
    if binding.definition.callee?.executor == .unknown { expression = .awaited(expression) }
    return expression.marked(effects)
  }

  private func callee(receiver: Expression) -> Expression {
    switch binding.recipe {
    case .initializer, .factory: .type(layout.types.use(binding.type, for: binding))
    case .function(let name, .global), .property(let name, .global):
      .global(name, layout.types.qualifier(of: name, inModule: graph.sources.moduleOfFile[binding.file]))
    case .function(let name, .type(let owner)), .property(let name, .type(let owner)):
      .member(.type(layout.types.use(owner, for: binding)), name)
    case .function(let name, .instance), .property(let name, .instance), .inputProperty(let name):
      .member(receiver, name)
    case .forwarded: receiver
    case .mock(_, let name): .member(body.member("mocks"), name)
    case .input: body.member(layout.names[.input])
    case .container, .collection, .childFactory: .container
    }
  }

  /// One that differs between profiles or configurations goes through a local.
  private mutating func argument(at position: Int, in context: Condition, preparing statements: inout [Statement])
    -> Value
  {
    let parameter = binding.links.parameters[position]
    // Neither an autoclosure nor a synchronous closure can take its caller's `try` or `await`.
    let takesEffects = !parameter.specifiers.contains(.autoclosure) && !pin.needsSynchronousContext
    let matches =
      parameter.matches.count == 1
      ? parameter.matches : parameter.matches.filter { graph.solver.isPossible($0.condition && context) }
    let values = matches.map { value(of: $0, at: position) }
    if let only = values.first ?? nil, takesEffects || only.effects.isEmpty,
      values.dropFirst().allSatisfy({ $0 == only })
    {
      return only
    }
    let local = body.claim(parameter.title == "_" ? "argument" : parameter.title)
    statements.append(.constant(local, layout.types.use(parameter.type, for: binding), nil))
    let cases = zip(matches, values).map { match, value -> Branching.Case in
      var statement = Statement.unreachable
      if let value {
        statement = layout.locations.locate(.assign(local, value.expression.marked(value.effects)), for: binding)
      }
      if case .fault(let diagnostic) = match.source {
        statement = layout.locations.locate(.fault(diagnostic), for: binding, at: diagnostic.location)
      }
      return (match.condition, { [statement] _ in [statement] })
    }
    statements += body.branching.choose(cases, in: context)
    return Value(expression: .name(local))
  }

  private func value(of match: Match, at position: Int) -> Value? {
    let parameter = binding.links.parameters[position]
    switch match.source {
    case .caller: return parameter.runtimeSlot.map { Value(expression: body.values[$0]) }
    case .literal(let text):
      return parameter.writtenValue.map { value(of: $0, marking: Effects(markedIn: text)) }
        ?? Value(expression: .source(SourceValue(text)))
    case .defaultValue:
      guard let written = pin.defaults[position] ?? parameter.literalDefault else { return nil }
      layout.use(written, for: binding)
      guard var override = override(for: match, of: parameter),
        let accessor = parameter.preferredAccessors(to: match).first
      else {
        return Value(expression: .source(written))
      }
      if parameter.defaultValue != .nil || isRequired(graph[accessor], as: parameter.type) {
        override.expression = .either(override.expression, .source(written))
      }
      return override
    case .fault, .standIn: return nil
    case .accessor(let id, let arguments):
      var expression = body.ask(
        graph[id], passing: arguments.map { body.values[$0] }, isRequired: isRequired(graph[id], as: parameter.type),
        isEscaping: parameter.specifiers.contains(.autoclosure))
      if graph.types.accepted(by: graph[id].type).count > graph.types.accepted(by: parameter.type).count,
        graph.primary(of: graph[id]).definition.isImplicitlyUnwrapped
      {
        expression = .forced(expression)
      }
      let overrides =
        graph[id].isHidden && graph[id].effects.isEmpty ? parameter.displacingAccessors.map { graph[$0] } : []
      for other in overrides.reversed() where other.form == .property && layout.slot(of: other).box == nil {
        let type = layout.types.use(graph.types.unwrapped(parameter.type), for: binding)
        expression = .either(
          .castMember(body.override(in: layout.slot(of: other)), type, in: body.containerName),
          .coerced(expression, type))
      }
      return Value(expression: expression, effects: graph[id].effects)
    case .closure: return closure(for: match, of: parameter).map { Value(expression: $0) }
    }
  }

  /// The expression's own `try` and `await` cover the bindings that it names too.
  private func value(of written: SourceValue, marking marked: Effects) -> Value {
    var effects: Effects = []
    let pieces = layout.use(written, for: binding).parts.map { part -> Expression in
      guard case .mention(let position) = part,
        let named = binding.links.parameters[position].matches.lazy.compactMap({ value(of: $0, at: position) }).first
      else { return .source(SourceValue(parts: [part])) }
      effects.formUnion(named.effects)
      return named.expression
    }
    return Value(expression: .spliced(pieces), effects: effects.subtracting(marked))
  }

  /// Where a profile lacks the binding, its accessor still gives an override.
  private func override(for match: Match, of parameter: Parameter) -> Value? {
    guard let accessor = parameter.preferredAccessors(to: match).first.map({ graph[$0] }),
      graph.primary(of: accessor).links.runtimeParameters?.isEmpty == true
    else { return nil }
    return Value(expression: body.ask(accessor, isRequired: false), effects: accessor.effects)
  }

  private func isRequired(_ accessor: Accessor, as type: TypeID) -> Bool {
    accessor.isOptional && graph.types.accepted(by: type).count <= graph.types.accepted(by: accessor.type).count
  }

  /// The generated closure for a parameter, or for a factory's property.
  func closure(for match: Match, of parameter: Parameter) -> Expression? {
    guard case .closure(let id, let arguments) = match.source,
      let function = graph.types.function(graph.types.unwrapped(parameter.type))
    else { return nil }
    let accessor = graph[id]
    // The closure's parameters are named after those that they are passed to.
    var names = function.parameters.map { _ in "_" }
    let targetNames = body.names(of: graph.primary(of: accessor).links.runtimeParameters ?? [])
    for case (let position?, let name) in zip(arguments, targetNames) { names[position] = name }
    let call = body.ask(
      accessor, passing: targetNames.map(Expression.name), isRequired: isRequired(accessor, as: function.result),
      isEscaping: true)
    var closure = Expression.Closure(parameters: names, body: call.marked(accessor.effects))
    // Left alone, a closure that isn't Sendable takes the isolation of the code around it.
    if accessor.isolation == .nonisolated {
      if binding.traits.isolation == .mainActor, function.attributes.isEmpty { closure.isolation = .nonisolated }
    } else if !function.isMainActor, binding.traits.isolation == .nonisolated || !function.attributes.isEmpty {
      closure.isolation = .mainActor
    }
    if accessor.effects.contains(.throws), function.thrownType != nil {
      closure.typedThrows = layout.types.use(graph.types.intern(.function(function)), for: binding)
    }
    return .closure(closure)
  }
}

extension Parameter {
  /// It is an argument of the call, or its receiver.
  fileprivate var isPassed: Bool { role == .argument || role == .receiver }
}
