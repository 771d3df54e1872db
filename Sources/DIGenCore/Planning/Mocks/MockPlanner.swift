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
      plan.value = mock.value
      plan.access = names.exposure.access(of: mock.exposedTypes(in: graph.types), within: access)
      var planner = MockPlanner(graph: graph, names: names, conformance: conformance, plan: plan)
      return planner.finishedPlan()
    }
  }

  private mutating func finishedPlan() -> MockPlan {
    for type in plan.protocols + conformance.writtenTypes + (plan.value.map { [$0.type] } ?? []) { use(type) }
    for argument in plan.value?.initializer?.arguments ?? [] { use(argument.type) }
    plan.isObservable = conformance.knownParents.contains(.observable)
    plan.publishesChanges =
      conformance.knownParents.contains(.observableObject)
      && conformance.requirements.allSatisfy { $0.name != "objectWillChange" || isOwnPublisher($0) }
    plan.declarationSite = conformance.requirements.first { !$0.hasStub }?.location
    let requirements = conformance.requirements.filter { !isInherited($0) }
    let stubbed = requirements.filter(\.hasStub)
    var stubNames = StubNames(stubbed, graph: graph).names[...]
    fields = Namer(taken: Set(stubNames))
    plan.assignedName = fields.claim(plan.assignedName)
    for var requirement in requirements {
      requirement.condition = graph.solver.simplified(requirement.condition, given: conformance.condition)
      var locals = Namer(taken: Set(requirement.arguments.map(\.name)).union(["newValue"]))
      let labels = Self.tupleLabels(of: requirement.arguments)
      for (index, argument) in requirement.arguments.enumerated()
      where ["_", "self", "_mock", "error"].contains(argument.name) && (argument.name != "error" || requirement.catches)
      {
        requirement.arguments[index].name = locals.claim("argument")
      }
      let isOverride = nsObjectMember(requirement) == .overridable
      if isOverride, requirement.hasStub {
        // An override has the isolation of what it overrides.
        requirement.isolation = .none
        requirement.isRestated = true
      }
      var member = MockPlan.Member(requirement: requirement, isOverride: isOverride)
      member.locals = (locals.claim("stub"), locals.claim("result"), locals.claim("reporter"))
      member.isUnsafe = requirement.writtenTypes.contains(where: types.isUnsafe)
      let values = requirement.arguments.filter { !$0.specifiers.contains(.variadic) }.map(\.type)
      member.whereCallable = whereInhabited(values, in: requirement)
      member.whereResultExists = whereInhabited(requirement.result.map { [$0] } ?? [], in: requirement)
      planResult(of: &member)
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
    let isFromDependency = conformance.files.contains { graph.sources.moduleOfFile[$0] != 0 }
    plan.infersIsolation = plan.hasHeldFields && isFromDependency && conformance.isolation == .none && plan.value == nil
    return plan
  }

  /// A parameter with no name goes by its label, unless another has that too.
  private static func tupleLabels(of arguments: [Requirement.Argument]) -> [String?] {
    var taken = Set(arguments.map(\.name))
    return arguments.map { argument in
      argument.name == "_" ? argument.label.flatMap { taken.insert($0).inserted ? $0 : nil } : argument.name
    }
  }

  private func whereInhabited(_ all: [TypeID], in requirement: Requirement) -> Condition {
    let condition = all.reduce(Condition.always) { $0 && graph.program.whereInhabited($1) }
    return graph.solver.simplified(condition, given: conformance.condition && requirement.condition)
  }

  /// What it gives without a stub.
  private func planResult(of member: inout MockPlan.Member) {
    let requirement = member.requirement
    guard let result = requirement.result else { return }
    member.empty = graph.program.emptyValue(of: result, writtenIn: requirement.file)
    if member.empty == nil, !requirement.throwsWithoutStub { member.sample = graph.samples.results[plan.name]?[result] }
    member.hasOpenResult = member.empty == nil && member.sample == nil && types.canonicalForm(result).isOpen
    guard let sample = member.empty.map(Sample.empty) ?? member.sample else { return }
    for type in sample.writtenTypes { use(type) }
    member.keepsSample =
      requirement.kind == .property && requirement.hasStub && sample.hasIdentity
      && RuntimeNeed(of: result, in: types) == nil
  }

  private func isOwnPublisher(_ requirement: Requirement) -> Bool {
    requirement.title == "objectWillChange"
      && requirement.result.flatMap(types.symbol)?.name == "ObservableObjectPublisher"
  }

  private func nsObjectMember(_ requirement: Requirement) -> NSObjectMember {
    conformance.knownParents.contains(.nsObject) ? NSObjectMember(requirement, in: graph.program) : .absent
  }

  /// The mock has it from `NSObject`, or from its own `Equatable`.
  private func isInherited(_ requirement: Requirement) -> Bool {
    let parents = conformance.knownParents
    if nsObjectMember(requirement) == .inherited || plan.publishesChanges && isOwnPublisher(requirement) { return true }
    let isOwn = requirement.arguments.allSatisfy { types.symbol(of: $0.type)?.name == plan.name }
    return requirement.name == "==" && isOwn && conformance.isEquatable
      || requirement.name == "<" && isOwn && parents.contains(.comparable)
      || requirement.title == "hash(into:)" && !parents.isDisjoint(with: [.hashable, .nsObject])
  }

  private mutating func planProperty(_ member: inout MockPlan.Member, named name: String) {
    let requirement = member.requirement
    guard let type = requirement.result else { return }
    member.startsEmpty = requirement.isSettable && member.empty != nil
    member.isObserved = plan.isObservable || plan.publishesChanges
    var stub = propertyStub(name, of: type, for: member)
    stub.isObserved = member.isObserved
    plan.stubs.append(stub)
    member.call = .init(name: name, field: name)
    if let backing = stub.backing, !member.startsEmpty {
      member.call = .init(name: name, field: backing.name, isWrapped: backing.wrapper != nil)
    } else if case .shared? = stub.holder, !member.startsEmpty {
      member.call?.field = "$" + name
    }
    guard requirement.isSettable else { return }
    var record = addCalls(name, of: type, keeping: ["newValue"], requirement)
    if mayBeObject(type) { record.objects = ["newValue"] }
    member.setter = .init(name: name, field: name, record: record)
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
    if !needsWrapper, needsHolder(stub), member.startsEmpty ? member.empty?.isLiteral == true : true {
      stub.holder = hasOwnType ? .shared(fields.claim("_Stub_" + name)) : .own(fields.claim("_Stub_" + name))
    } else if tellsNilFromUnset || startsLazily {
      let wrapper = needsWrapper ? fields.claim("_Value_" + name) : nil
      stub.backing = .init(name: fields.claim("_" + name), wrapper: wrapper)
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
    var call = MockPlan.Call(name: name, field: name, castsResult: requirement.result.map(erasure.isNeeded) ?? false)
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
    var stubField = field(name, types.intern(.optional(stub)), of: requirement)
    if needsHolder(stubField) { stubField.holder = .own(fields.claim("_Stub_" + name)) }
    plan.stubs.append(stubField)
    call.record = addCalls(name, of: record(of: recorded.map(\.element)), keeping: recorded.map(\.name), requirement)
    let values = requirement.arguments.filter { canBePassedAsAny($0.type) }
    call.shownArguments = values.map(\.name)
    call.record?.objects = values.filter { mayBeObject($0.type) && !$0.specifiers.contains(.variadic) }.map(\.name)
    if call.castsResult, let result = requirement.result {
      call.castNeeds = unmet(RuntimeNeed(of: result, in: types), by: requirement)
    }
    return call
  }

  /// Whether every system can make an `Any?` of it, and no compiler warns of that.
  private func canBePassedAsAny(_ type: TypeID) -> Bool {
    let isPlain = types.function(types.unwrapped(type)) == nil && types.accepted(by: type).count <= 2
    return isPlain && RuntimeNeed(of: type, in: types) == nil && !types.isUnsafe(type)
  }

  private func mayBeObject(_ type: TypeID) -> Bool {
    guard canBePassedAsAny(type) else { return false }
    switch types.canonicalForm(types.unwrapped(type)) {
    case .nominal(let symbol, _, _):
      if symbol.kind == .external { return !types.isPlainValue(types.unwrapped(type)) }
      return symbol.kind != .declared(.struct) && symbol.kind != .declared(.enum)
    case .composition, .parameter, .member, .opaque: return true
    default: return false
    }
  }

  /// A property wrapper can't have `@available`.
  private func needsHolder(_ field: MockPlan.Field) -> Bool {
    field.availability.isEmpty && !field.isUnsafe && Identifier.escaped("_" + field.name) == "_" + field.name
      && !fields.taken.contains("_" + field.name)
      && graph.program.mayNeedIsolatedConformance(field.type)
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
    var attributes =
      conformance.isSendable || requirement.isSendable || requirement.isolation != .none ? ["Sendable"] : []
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

  /// Adds the key of the array that keeps these arguments.
  private mutating func addCalls(
    _ name: String, of element: TypeID, keeping arguments: [String], _ requirement: Requirement
  ) -> MockPlan.Record {
    var key = MockPlan.CallKey(
      name: name, element: use(element), condition: requirement.condition, availability: requirement.availability,
      isUnsafe: types.isUnsafe(element))
    var record = MockPlan.Record(field: name, arguments: arguments)
    let need = RuntimeNeed(of: element, in: types)
    if need == .asyncClosure {
      record.field = fields.claim("_" + name)
      record.isWrapped = true
      key.form = .wrapped(hiddenKey: record.field, wrapper: fields.claim("_Call_" + name))
    } else if let needed = unmet(need, by: requirement) {
      record.needs = needed
      key.availability = availability(of: requirement)
      key.availability.narrow(to: needed)
    } else if needsHolder(field(name, element, of: requirement)) {
      key.form = .held(kind: fields.claim("_Call_" + name))
    }
    _ = key.availability.allowAsync()
    plan.calls.append(key)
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
    var availability = requirement.availability
    // A test may be `async`, even if the requirement can't be called from there.
    _ = availability.allowAsync()
    return .init(
      name: name, type: use(type), condition: requirement.condition, availability: availability,
      isUnsafe: types.isUnsafe(type))
  }

  @discardableResult private func use(_ type: TypeID) -> TypeID {
    names.types.use(type, where: conformance.condition, availability: conformance.availability)
  }
}
