/// Prints the declaration that meets a protocol's requirement, up to its body.
struct SignatureEmitter {
  let code: CodeEmitter
  /// That of the type that conforms.
  let owner: Requirement.Isolation
  let access: AccessLevel

  func prefix(_ isolation: Requirement.Isolation) -> String {
    switch isolation {
    case .none: code.prefix(.nonisolated)
    case .mainActor: code.prefix(.mainActor)
    case .globalActor(let actor): "@\(code.types.constraint(actor)) "
    case .instance: ""
    }
  }

  /// A member's isolation, where it differs from its type's, and its access.
  func start(_ isolation: Requirement.Isolation) -> String {
    (isolation == owner ? "" : prefix(isolation)) + access.prefix
  }

  func whereClause(_ constraints: [Requirement.Constraint]) -> String {
    let items = constraints.map {
      code.types.constraint($0.subject)
        + ($0.isSameType ? " == " + code.text($0.other) : ": " + code.types.constraint($0.other))
    }
    return items.isEmpty ? "" : " where " + items.joined(separator: ", ")
  }

  /// ` async throws(Fault)`
  func effects(of requirement: Requirement) -> String {
    if requirement.isRethrowing { return requirement.effects.subtracting(.throws).specifiers + " rethrows" }
    return requirement.effects.specifiers + (requirement.thrownType.map { "(\(code.text($0)))" } ?? "")
  }

  func text(of requirement: Requirement, isOverride: Bool = false) -> String {
    var isolation = requirement.isolation
    // An actor's initializers can't say how they are isolated.
    if case .initializer = requirement.kind, owner == .instance { isolation = owner }
    var modifiers = requirement.isRestated ? prefix(isolation) + access.prefix : start(isolation)
    if requirement.isNonsending { modifiers = "nonisolated(nonsending) " + access.prefix }
    let start =
      (requirement.isDiscardable && requirement.result != nil ? "@discardableResult " : "")
      + modifiers
      + (requirement.isStatic ? "static " : "") + (isOverride ? "override " : "")
    let name = Identifier.escaped(requirement.name)
    let result = requirement.result.map { text($0, isImplicitlyUnwrapped: requirement.isImplicitlyUnwrapped) }
    let arrow = result.map { " -> " + (requirement.hasSendingResult ? "sending " : "") + $0 } ?? ""
    let names = requirement.genericParameters.map(Identifier.escaped).joined(separator: ", ")
    let parameters =
      (names.isEmpty ? "" : "<\(names)>") + "("
      + requirement.arguments.map { text($0, of: requirement) }.joined(separator: ", ") + ")"
    let constraints = whereClause(requirement.constraints)
    switch requirement.kind {
    case .property: return "\(start)var \(name): \(result ?? "")"
    case .method: return "\(start)func \(name)\(parameters)\(effects(of: requirement))\(arrow)\(constraints)"
    case .operator:
      return "\(start)func \(requirement.name) \(parameters)\(effects(of: requirement))\(arrow)\(constraints)"
    case .subscript: return "\(start)subscript\(parameters)\(result == nil ? " -> ()" : arrow)\(constraints)"
    case .initializer(let isFailable):
      return "\(start)init\(isFailable ? "?" : "")\(parameters)\(effects(of: requirement))\(constraints)"
    }
  }

  private func text(_ argument: Requirement.Argument, of requirement: Requirement) -> String {
    var label = argument.label.map(Identifier.label) ?? "_"
    if label == "var" || label == "let" { label = "`\(label)`" }
    let isOneWord = argument.label == argument.name && requirement.kind != .subscript
    let type =
      argument.isImplicitlyUnwrapped && argument.specifiers.isEmpty
      ? text(argument.type, isImplicitlyUnwrapped: true) : code.types.parameter(argument.type, argument.specifiers)
    return label + (isOneWord ? "" : " " + Identifier.escaped(argument.name)) + ": " + type
  }

  private func text(_ type: TypeID, isImplicitlyUnwrapped: Bool) -> String {
    isImplicitlyUnwrapped ? code.text(type).dropLast() + "!" : code.text(type)
  }
}
