/// Works out how one call must be written so that no overload takes it.
struct OverloadedCall {
  /// Swift has no spelling of the call that this overload wouldn't take.
  struct Loss: Error {
    var winner: Overload
    /// The parameter whose default value the container can't write, if that is the cause.
    var omitted: String?
  }

  private let binding: WiredBinding
  private let callee: Callee
  private let own: FunctionDeclaration
  private let signature: Overload.Signature
  private let namesakes: OverloadCatalogue.Namesakes
  /// The call is made in an `async` context.
  private let isAsync: Bool
  private let program: Program
  private let solver: ConditionSolver
  private var pin = CallPin()

  init?(
    of binding: WiredBinding, declared own: FunctionDeclaration, against namesakes: OverloadCatalogue.Namesakes,
    isAsync: Bool, in wiring: Wiring
  ) {
    guard let callee = binding.definition.callee else { return nil }
    self.binding = binding
    self.callee = callee
    self.own = own
    self.namesakes = namesakes
    self.isAsync = isAsync
    program = wiring.program
    solver = wiring.solver
    signature = Overload.Signature(of: own, in: callee.scope, program: program)
  }

  /// Nil if no overload fits the plain call.
  mutating func pinned() throws(Loss) -> CallPin? {
    guard hasUnseenRival || fittingGroups.contains(where: isRival) else { return nil }
    let writer = DefaultValueWriter(for: callee, in: program)
    for (position, parameter) in arguments where !isAlwaysGiven(parameter) {
      pin.defaults[position] = writer.value(of: parameter)
    }
    pin.coercesArguments = hasUnseenRival

    var losses: [Loss] = []
    for group in fittingGroups where isRival(group) {
      do { try pin(against: group) } catch { losses.append(error) }
    }
    if let first = losses.min(by: { $0.winner.rank < $1.winner.rank }) { throw first }
    return pin
  }

  // MARK: - The call as it is written so far

  private var arguments: [(position: Int, parameter: Parameter)] {
    binding.links.parameters.enumerated().filter { $0.element.role == .argument }.map { ($0.offset, $0.element) }
  }

  private func isAlwaysGiven(_ parameter: Parameter) -> Bool {
    solver.holds(parameter.whereGiven, given: binding.links.presence)
  }

  private func isAlwaysWritten(_ argument: (position: Int, parameter: Parameter)) -> Bool {
    pin.defaults[argument.position] != nil || isAlwaysGiven(argument.parameter)
  }

  private var fittingGroups: [OverloadGroup] {
    let written = arguments.filter { isAlwaysWritten($0) || solver.isPossible($0.parameter.whereGiven) }
    let labels = written.map { CallLabel(text: $0.parameter.label, isCertain: isAlwaysWritten($0)) }
    return namesakes.overloads?.groups(taking: labels) ?? []
  }

  // MARK: - Rivals

  private var hasUnseenRival: Bool {
    let unreadable = namesakes.overloads?.unreadable ?? []
    return namesakes.hasUnseenInitializer || unreadable.contains { solver.isPossible($0, and: binding.condition) }
  }

  private func isRival(_ group: OverloadGroup) -> Bool {
    solver.isPossible(group.shape.condition, and: binding.condition) && group.hasRival(of: signature)
  }

  private mutating func pin(against group: OverloadGroup) throws(Loss) {
    guard group.shape.isAsync == signature.isAsync else {
      guard group.shape.isAsync, isAsync else { return }
      // No synchronous closure can call into another actor.
      if callee.executor == .otherActor, let winner = group.overloads.first { throw Loss(winner: winner) }
      pin.needsSynchronousContext = true
      return
    }
    let given = arguments.filter(isAlwaysWritten).map(\.parameter)
    let omitted = arguments.first { !isAlwaysWritten($0) }?.parameter.title
    let isDisfavored = own.header.hasAttribute("_disfavoredOverload") && !group.shape.isDisfavored
    // A generic overload takes any types, and loses only to a declaration that isn't disfavored.
    if isDisfavored, group.shape.isGeneric, let winner = group.overloads.first(where: { $0.signature != signature }) {
      throw Loss(winner: winner, omitted: omitted)
    }

    let rivals = group.rivals(of: signature, given: given.map { ($0.label, program.types.canonical($0.type)) })
    if rivals.hasOtherTypes { pin.coercesArguments = true }
    guard let rival = rivals.withSameTypes else { return }
    if isDisfavored { throw Loss(winner: rival, omitted: omitted) }
    if let omitted {
      // Of two that fit, the one that leaves out fewer arguments wins.
      if group.shape.parameters.count <= own.parameters.count { throw Loss(winner: rival, omitted: omitted) }
    } else if group.shape.parameters.count == given.count {
      if let untyped = callee.untypedProperties.first { throw Loss(winner: rival, omitted: untyped.name) }
      pin.functionType = functionType(taking: given)
    }
  }

  /// The type to coerce the function to. Nil if Swift can't refer to it without calling it.
  private func functionType(taking arguments: [Parameter]) -> TypeID? {
    guard arguments.count == own.parameters.count, callee.executor != .otherActor,
      !arguments.contains(where: { $0.specifiers.contains(.autoclosure) || $0.isOpaque })
    else { return nil }
    let function = SwiftType.Function(
      attributes: callee.executor == .mainActor ? ["MainActor"] : [], isNonsending: false,
      parameters: arguments.map { .init(type: $0.type, specifiers: $0.specifiers) }, effects: own.effects,
      thrownType: nil, result: binding.type, hasSendingResult: false)
    return program.types.intern(.function(function))
  }
}
