/// Plans one mock: its stubs, its record of calls, and a member for each requirement.
struct MockPlanner {
  private let graph: DependencyGraph
  private let names: ModuleNames
  private let conformance: Conformance
  private var plan: MockPlan
  private var fields = Namer()

  private var types: TypeTable { graph.types }

  static func plan(_ mock: Mock, access: AccessLevel, graph: DependencyGraph, names: ModuleNames) -> MockPlan {
    var plan = MockPlan(name: mock.name, title: mock.title)
    switch mock.conformance {
    case .failure(let obstacle):
      plan.obstacle = obstacle.reason
      return plan
    case .success(let conformance):
      plan.conformance = conformance
      plan.protocols = mock.protocols.map(graph.types.nominal)
      plan.access = names.exposure.access(of: plan.protocols + conformance.writtenTypes, within: access)
      var planner = MockPlanner(graph: graph, names: names, conformance: conformance, plan: plan)
      return planner.finishedPlan()
    }
  }

  private mutating func finishedPlan() -> MockPlan {
    for type in plan.protocols + conformance.writtenTypes { use(type) }
    let requirements = conformance.requirements.filter { !isInherited($0) }
    let stubbed = requirements.filter(\.hasStub)
    var stubNames = StubNames(stubbed, graph: graph).names[...]
    fields = Namer(taken: Set(stubNames))
    plan.assignedName = fields.claim(plan.assignedName)
    for var requirement in requirements {
      requirement.condition = graph.solver.simplified(requirement.condition, given: conformance.condition)
      var locals = Namer(taken: Set(requirement.arguments.map(\.name)).union(["newValue"]))
      let labels = requirement.arguments.map { $0.name == "_" ? $0.label : $0.name }
      for (index, argument) in requirement.arguments.enumerated()
      where ["_", "self", "error"].contains(argument.name) && (argument.name != "error" || requirement.catches) {
        requirement.arguments[index].name = locals.claim("argument")
      }
      let isOverride = nsObjectMember(requirement) == .overridable
      if isOverride, requirement.hasStub {
        // An override has the isolation of what it overrides.
        requirement.isolation = .none
        requirement.isRestated = true
      }
      var member = MockPlan.Member(requirement: requirement, isOverride: isOverride)
      member.locals = (locals.claim("stub"), locals.claim("result"))
      member.empty = requirement.result.flatMap { graph.emptyValue(of: $0, writtenIn: requirement.file) }
      member.empty.map(use)
      if requirement.hasStub, let name = stubNames.popFirst() {
        if requirement.kind == .property {
          planProperty(&member, named: name)
        } else {
          member.call = planCall(of: requirement, named: name, labels: labels, locals: &locals)
          if requirement.isSettable { member.setter = planSetter(of: requirement, named: name, labels: labels) }
        }
      }
      plan.members.append(member)
    }
    return plan
  }

  private func nsObjectMember(_ requirement: Requirement) -> NSObjectMember {
    conformance.knownParents.contains(.nsObject) ? NSObjectMember(requirement, in: graph.program) : .absent
  }

  /// The mock has it from `NSObject`, or from its own `Equatable`.
  private func isInherited(_ requirement: Requirement) -> Bool {
    let parents = conformance.knownParents
    if nsObjectMember(requirement) == .inherited { return true }
    let isOwn = requirement.arguments.allSatisfy { types.symbol(of: $0.type)?.name == plan.name }
    return requirement.name == "==" && isOwn && conformance.isEquatable
      || requirement.name == "<" && isOwn && parents.contains(.comparable)
      || requirement.title == "hash(into:)" && !parents.isDisjoint(with: [.hashable, .nsObject])
  }

  private mutating func planProperty(_ member: inout MockPlan.Member, named name: String) {
    let requirement = member.requirement
    guard let type = requirement.result else { return }
    member.startsEmpty = requirement.isSettable && member.empty != nil
    let stub = propertyStub(name, of: type, for: member)
    plan.stubs.append(stub)
    if let backing = stub.backing, !member.startsEmpty {
      member.call = .init(field: backing.name, isWrapped: backing.wrapper != nil)
    } else {
      member.call = .init(field: name)
    }
    guard requirement.isSettable else { return }
    member.setter = .init(field: name, record: addCalls(name, of: type, keeping: ["newValue"], requirement))
  }

  private mutating func propertyStub(_ name: String, of type: TypeID, for member: MockPlan.Member) -> MockPlan.Field {
    let isOptional = if case .optional = types.canonicalForm(type) { true } else { false }
    let hasOwnType = member.startsEmpty || isOptional
    var stub = field(name, hasOwnType ? type : types.intern(.optional(type)), of: member.requirement)
    if member.startsEmpty { stub.initial = member.empty }

    let needsWrapper = RuntimeNeed(of: type, in: types) != nil
    // An optional's stub of `nil` differs from no stub.
    let tellsNilFromUnset = isOptional && !member.startsEmpty
    // Even an empty array needs its elements' type described, which mustn't happen just because a mock is made.
    let startsLazily = needsWrapper && member.startsEmpty && !isOptional
    if tellsNilFromUnset || startsLazily {
      let wrapper = needsWrapper ? fields.claim("_Value_" + name) : nil
      stub.backing = .init(name: fields.claim("_" + name), shape: .optional, wrapper: wrapper)
    }
    return stub
  }

  private mutating func planSetter(of getter: Requirement, named name: String, labels: [String?]) -> MockPlan.Call? {
    guard let type = getter.result else { return nil }
    var setter = getter
    setter.result = nil
    setter.effects = []
    setter.arguments.append(
      .init(name: "newValue", type: type, specifiers: types.function(type) == nil ? [] : .escaping))
    var locals = Namer(taken: Set(setter.arguments.map(\.name)))
    let field = fields.claim("set" + Identifier.capitalized(name))
    return planCall(of: setter, named: field, labels: labels + ["newValue"], locals: &locals)
  }

  private mutating func planCall(
    of requirement: Requirement, named name: String, labels: [String?], locals: inout Namer
  )
    -> MockPlan.Call
  {
    let erasure = Erasure(graph: graph, requirement: requirement)
    var call = MockPlan.Call(field: name, castsResult: requirement.result.map(erasure.isNeeded) ?? false)
    var parameters: [SwiftType.Parameter] = []
    var recorded: [(name: String, element: SwiftType.TupleElement)] = []
    for (argument, label) in zip(requirement.arguments, labels) {
      var (type, passing) = erasure.argument(argument)
      let isClosure = types.function(argument.type) != nil && argument.specifiers.isDisjoint(with: [.inout, .variadic])
      if argument.specifiers.contains(.variadic) {
        type = types.intern(.array(erasure.value(argument.type)))
        passing = .plain
      }
      if argument.specifiers.contains(.inout) {
        passing =
          erasure.isNeeded(for: argument.type) ? .erasedReference(local: locals.claim("erased"), type) : .reference
      }
      let kept: ParameterSpecifiers = types.function(type) == nil ? .inout : [.inout, .escaping]
      parameters.append(.init(type: type, specifiers: argument.specifiers.intersection(kept)))
      call.arguments.append((argument.name, passing))
      if !isClosure || argument.specifiers.contains(.escaping) {
        recorded.append((argument.name, .init(label: label, type: type)))
      }
    }
    let stub = stubType(of: requirement, taking: parameters, giving: requirement.result.map(erasure.value))
    plan.stubs.append(field(name, types.intern(.optional(stub)), of: requirement))
    call.record = addCalls(name, of: record(of: recorded.map(\.element)), keeping: recorded.map(\.name), requirement)
    if call.castsResult, let result = requirement.result {
      call.castNeeds = unmet(RuntimeNeed(of: result, in: types), by: requirement)
    }
    return call
  }

  /// The type of one element of `calls`: nothing, the one argument, or a tuple of them all.
  private func record(of arguments: [SwiftType.TupleElement]) -> TypeID {
    switch arguments.count {
    case 0: void
    case 1: arguments[0].type
    default: types.intern(.tuple(arguments))
    }
  }

  private var void: TypeID { types.nominal(graph.sources.external(named: "Void")) }

  /// Its errors are untyped, since Swift doesn't infer a closure's thrown type.
  private func stubType(of requirement: Requirement, taking parameters: [SwiftType.Parameter], giving result: TypeID?)
    -> TypeID
  {
    var attributes = conformance.isSendable || requirement.isolation != .none ? ["Sendable"] : []
    if requirement.isolation == .mainActor { attributes = ["MainActor"] }
    if case .globalActor(let actor) = requirement.isolation { attributes = [graph.describe(actor)] }
    return types.intern(
      .function(
        .init(
          attributes: attributes,
          isNonsending: requirement.effects.contains(.async) && [.none, .instance].contains(requirement.isolation),
          parameters: parameters, effects: requirement.effects, thrownType: nil, result: result ?? void,
          hasSendingResult: requirement.hasSendingResult)))
  }

  /// Adds the property of `Calls` that keeps these arguments.
  private mutating func addCalls(
    _ name: String, of element: TypeID, keeping arguments: [String], _ requirement: Requirement
  ) -> MockPlan.Record {
    var calls = field(name, types.intern(.array(element)), of: requirement)
    calls.initial = .array
    var record = MockPlan.Record(field: name, arguments: arguments)
    let need = RuntimeNeed(of: element, in: types)
    if need == .asyncClosure {
      record.field = fields.claim("_" + name)
      record.isWrapped = true
      calls.backing = .init(name: record.field, shape: .array, wrapper: fields.claim("_Call_" + name))
    } else if let needed = unmet(need, by: requirement) {
      record.needs = needed
      calls.availability = availability(of: requirement)
      calls.availability.narrow(to: needed)
    }
    plan.calls.append(calls)
    return record
  }

  /// The systems that meet the need, unless the requirement is only available on those anyway.
  private func unmet(_ need: RuntimeNeed?, by requirement: Requirement) -> Availability? {
    guard let needed = need?.availability else { return nil }
    var given = availability(of: requirement)
    return given.narrow(to: needed) ? needed : nil
  }

  private func availability(of requirement: Requirement) -> Availability {
    var availability = conformance.availability
    availability.narrow(to: requirement.availability)
    return availability
  }

  private func field(_ name: String, _ type: TypeID, of requirement: Requirement) -> MockPlan.Field {
    .init(name: name, type: use(type), condition: requirement.condition, availability: requirement.availability)
  }

  @discardableResult private func use(_ type: TypeID) -> TypeID {
    names.types.use(type, where: conformance.condition, availability: conformance.availability)
  }

  private func use(_ empty: EmptyValue) {
    switch empty {
    case .stream(let type?), .anyPublisher(let type), .instance(let type): use(type)
    case .tuple(let values): for value in values { use(value) }
    default: break
    }
  }
}

extension Requirement {
  /// A static member's stub would be global, and so shared between tests.
  var hasStub: Bool { if case .initializer = kind { false } else { !isStatic } }

  /// The stub may throw more than it can.
  var catches: Bool { isRethrowing || thrownType != nil }
}

extension Conformance {
  var isEquatable: Bool { !knownParents.isDisjoint(with: [.equatable, .hashable, .comparable]) }

  /// Every type that a conforming one has to write.
  var writtenTypes: [TypeID] {
    var found = aliases.map(\.type)
    for constraint in constraints + requirements.flatMap(\.constraints) {
      found += [constraint.subject, constraint.other]
    }
    for case .globalActor(let actor) in [isolation] + requirements.map(\.isolation) { found.append(actor) }
    for requirement in requirements {
      found += requirement.arguments.map(\.type) + [requirement.result, requirement.thrownType].compactMap { $0 }
    }
    return found
  }
}
