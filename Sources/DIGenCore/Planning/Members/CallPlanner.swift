/// Plans the statements that call one binding's initializer or provider.
struct CallPlanner {
  /// Gets the expression that gives the instance, once for each way that the call must be written.
  typealias Finish = (Expression, inout Body) -> [Statement]

  struct Value: Equatable {
    var expression: Expression
    /// Those that the code around it must mark with `try` and `await`.
    var effects: Effects = []
  }

  let binding: Binding
  var body: Body

  var layout: Layout { body.layout }
  var graph: DependencyGraph { body.layout.graph }
  private var pin: CallPin { binding.traits.pin }

  func statements(finish: Finish) -> [Statement] {
    withoutActuallyEscaping(finish) { call(in: binding.links.presence, finish: $0) }
  }

  /// `overridden` has the parameters that a run-time test has settled: with the local that holds the override, or nil.
  private func call(in context: Condition, overridden: [Int: String?] = [:], finish: @escaping Finish) -> [Statement] {
    if let condition = undecidedMention(in: context) {
      let branch = { call(in: $0, overridden: overridden, finish: finish) }
      return body.branching.choose([(condition, branch), (!condition, branch)], in: context)
    }
    var given: [Int] = []
    for position in binding.links.parameters.indices {
      if isUsual(at: position) {
        given.append(position)
        continue
      }
      let parameter = binding.links.parameters[position]
      guard parameter.isPassed else { continue }
      let condition = pin.defaults[position] == nil ? parameter.whereGiven : .always
      if graph.solver.holds(condition, given: context) || overridden[position] ?? nil != nil {
        given.append(position)
      } else if graph.solver.isPossible(condition && context) {
        let branch = { call(in: $0, overridden: overridden, finish: finish) }
        return body.branching.choose([(condition, branch), (!condition, branch)], in: context)
      } else if overridden[position] == nil, overridden.count < VariantLimit.maximumSplits,
        let match = parameter.matches.first(where: { graph.solver.holds($0.condition, given: context) }),
        let override = override(for: match, of: parameter)?.value
      {
        var planner = self
        let local = planner.body.claim(parameter.localName)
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

  /// It is an argument that simply asks one accessor, everywhere. Nearly all are, and they need no copy of the parameter.
  private func isUsual(at position: Int) -> Bool {
    let matches = binding.links.parameters[position].matches
    guard matches.count == 1, matches[0].condition.isAlways, case .accessor = matches[0].source else { return false }
    return binding.links.parameters[position].role == .argument
  }

  private func call(passing values: [(position: Int, value: Value)]) -> Expression {
    var effects = binding.definition.callee?.effects ?? []
    let parameters = binding.links.parameters
    var arguments: [Expression.Argument] = []
    arguments.reserveCapacity(values.count)
    var receiver = Expression.container
    for (position, value) in values {
      effects.formUnion(value.effects)
      if parameters[position].role == .receiver {
        receiver = value.expression
      } else {
        let coerced =
          pin.coercesArguments && !parameters[position].isOpaque
          ? .coerced(value.expression, layout.types.use(parameters[position].type, for: binding)) : value.expression
        arguments.append(.init(label: parameters[position].label, value: coerced))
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
      if binding.definition.callee?.isGeneric == true {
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
    case .mock(let mock, let name) where mock.value != nil: .member(.member(body.member("mocks"), name), "value")
    case .mock(_, let name): .member(body.member("mocks"), name)
    case .input: body.member(layout.names[.input])
    case .container, .collection, .childFactory: .container
    }
  }

  /// An argument that differs between profiles or configurations goes through a local.
  private mutating func argument(at position: Int, in context: Condition, preparing statements: inout [Statement])
    -> Value
  {
    let parameter = binding.links.parameters[position]
    // Neither an autoclosure nor a synchronous closure can take its caller's `try` or `await`.
    let takesEffects = !parameter.specifiers.contains(.autoclosure) && !pin.needsSynchronousContext
    if let written = parameter.writtenValue, let syntax = parameter.expression?.syntax {
      let value = splice(written, for: parameter, in: context, preparing: &statements)
      let hasEffects = !value.effects.isEmpty || !syntax.effects.isEmpty
      guard syntax.isBranching || hasEffects && !takesEffects else { return value }
      return constant(for: parameter, of: parameter.type, holding: value, preparing: &statements)
    }
    if let only = onlyValue(at: position, in: context), takesEffects || only.effects.isEmpty { return only }
    return local(at: position, in: context, preparing: &statements)
  }

  private func matches(at position: Int, in context: Condition) -> [Match] {
    let matches = binding.links.parameters[position].matches
    return matches.count == 1 ? matches : matches.filter { graph.solver.isPossible($0.condition && context) }
  }

  /// What the parameter gets, if that is written alike in every profile and configuration.
  func onlyValue(at position: Int, in context: Condition, isEscaping: Bool = false) -> Value? {
    let matches = matches(at: position, in: context)
    if matches.count == 1 { return value(of: matches[0], at: position, isEscaping: isEscaping) }
    let values = matches.map { value(of: $0, at: position, isEscaping: isEscaping) }
    guard let first = values.first, values.dropFirst().allSatisfy({ $0 == first }) else { return nil }
    return first
  }

  /// Puts a value into a new local.
  private mutating func constant(
    for parameter: Parameter, of type: TypeID, holding value: Value, preparing statements: inout [Statement]
  ) -> Value {
    let local = body.claim(parameter.localName)
    let declaration = Statement.constant(
      local, layout.types.use(type, for: binding), value.expression.marked(value.effects))
    statements.append(layout.locations.locate(declaration, for: binding))
    return Value(expression: .name(local))
  }

  /// Puts what the parameter gets into a new local, with a statement for each of its matches.
  mutating func local(at position: Int, in context: Condition, preparing statements: inout [Statement]) -> Value {
    let parameter = binding.links.parameters[position]
    let matches = matches(at: position, in: context)
    let types = matches.map { type(of: $0, for: parameter) }
    if parameter.role == .mention, matches.count == 1, let value = value(of: matches[0], at: position) {
      return constant(for: parameter, of: types[0], holding: value, preparing: &statements)
    }
    let local = body.claim(parameter.localName)
    // Only `#if` can give a binding's name several types, and its branches share their scope with what follows.
    let hasOneType = Set(types).count <= 1
    if hasOneType {
      statements.append(.constant(local, layout.types.use(types.first ?? parameter.type, for: binding), nil))
    }
    let cases = zip(matches, types).map { match, type -> Branching.Case in
      var statement = Statement.unreachable
      if let value = value(of: match, at: position) {
        let marked = value.expression.marked(value.effects)
        statement = hasOneType ? .assign(local, marked) : .constant(local, layout.types.use(type, for: binding), marked)
        statement = layout.locations.locate(statement, for: binding)
      }
      if case .fault(let diagnostic) = match.source {
        statement = layout.locations.locate(.fault(diagnostic), for: binding, at: diagnostic.location)
      }
      return (match.condition, { [statement] _ in [statement] })
    }
    statements += body.branching.choose(cases, in: context)
    return Value(expression: .name(local))
  }

  /// The type that a match is taken as. An expression takes a binding as the type that it has.
  private func type(of match: Match, for parameter: Parameter) -> TypeID {
    guard parameter.role == .mention, let accessor = match.accessor else { return parameter.type }
    return graph[accessor].type
  }

  private func value(of match: Match, at position: Int, isEscaping: Bool = false) -> Value? {
    let parameter = binding.links.parameters[position]
    switch match.source {
    case .caller: return parameter.runtimeSlot.map { Value(expression: body.values[$0]) }
    case .literal(let text): return Value(expression: .source(SourceValue(text)))
    case .defaultValue:
      guard let unspelt = pin.defaults[position] ?? parameter.literalDefault else { return nil }
      let written = layout.use(unspelt, for: binding)
      let standard = Expression.source(written)
      guard var override = override(for: match, of: parameter) else { return Value(expression: standard) }
      if parameter.defaultValue != .nil || override.addsOptional {
        override.value.expression = .either(override.value.expression, standard)
      }
      return override.value
    case .fault, .standIn, .vacancy: return nil
    case .accessor(_, let arguments):
      guard let route = Route(match, of: parameter, in: binding, as: type(of: match, for: parameter), graph: graph)
      else { return nil }
      let isEscaping = isEscaping || parameter.specifiers.contains(.autoclosure)
      let expression = body.follow(route, passing: arguments.map { body.values[$0] }, isEscaping: isEscaping)
      return Value(expression: expression, effects: route.effects)
    case .closure:
      guard let closure = closure(for: match, of: parameter) else { return nil }
      guard let override = override(for: match, of: parameter)?.value else { return Value(expression: closure) }
      return Value(expression: .either(override.expression, closure), effects: override.effects)
    }
  }

  /// Where a profile lacks the binding that is the parameter's value, its accessor still gives an override.
  private func override(for match: Match, of parameter: Parameter) -> (value: Value, addsOptional: Bool)? {
    guard !match.preferred.isEmpty, match.keepsDefault || match.isDeferred else { return nil }
    // The override is the argument itself, so it is asked for at once.
    var immediate = match
    immediate.source = .defaultValue
    let allowance = Allowance(for: immediate, of: parameter, in: binding, graph: graph)
    let plain = allowance.preferredMatches(to: match, of: parameter, in: graph).first {
      !$0.isDeferred && $0.arguments.isEmpty
    }
    guard let accessor = plain?.accessor.map({ graph[$0] }) else { return nil }
    let call = OverrideCall(of: accessor, by: binding, lacking: allowance.shortfall(for: accessor), layout: layout)
    let value = call.inVacancy(passing: [], in: body, isEscaping: parameter.specifiers.contains(.autoclosure))
    return (value, !body.takesAbsence(of: accessor, as: parameter.type))
  }

  /// The generated closure for a parameter, or for a factory's property.
  func closure(for match: Match, of parameter: Parameter) -> Expression? {
    guard case .closure(let id, let arguments) = match.source,
      let function = graph.types.function(graph.types.unwrapped(parameter.type)),
      let route = Route(match, of: parameter, in: binding, as: function.result, graph: graph)
    else { return nil }
    let accessor = graph[id]
    // The closure's parameters are named after those that they are passed to.
    var names = function.parameters.map { _ in "_" }
    let targetNames = body.names(of: graph.primary(of: accessor).links.runtimeParameters ?? [])
    for case (let position?, let name) in zip(arguments, targetNames) { names[position] = name }
    let call = body.follow(route, passing: targetNames.map(Expression.name), isEscaping: true)
    var closure = Expression.Closure(parameters: names, body: call.marked(route.effects))
    // Left alone, a closure that isn't Sendable takes the isolation of the code around it.
    if route.isolation == .nonisolated {
      if binding.traits.isolation == .mainActor, function.attributes.isEmpty { closure.isolation = .nonisolated }
    } else if !function.isMainActor, binding.traits.isolation == .nonisolated || !function.attributes.isEmpty {
      closure.isolation = .mainActor
    }
    if route.effects.contains(.throws), function.thrownType != nil {
      closure.typedThrows = layout.types.use(graph.types.intern(.function(function)), for: binding)
    }
    return .closure(closure)
  }
}

extension Parameter {
  /// It is an argument of the call, or its receiver.
  fileprivate var isPassed: Bool { role == .argument || role == .receiver }

  fileprivate var localName: String { title == "_" ? "argument" : title }
}
