// Why no type can be generated for a protocol. Each reason completes a sentence that ends in "because".
extension Conformance.Obstacle {
  static let unwritableType = Self(reason: "one of its types can't be written outside it")
  static let constraintOnSelf = Self(reason: "a constraint on its associated types mentions 'Self'")
  static let genericWithoutArguments = Self(reason: "it is generic, and nothing says what its arguments are")
  static let isolatedConformance = Self(reason: "it may rest on a conformance that only the main actor can use")

  static func scanning(_ fault: Diagnostic) -> Self { Self(reason: fault.message, location: fault.location) }

  static func unstorable(type: String) -> Self {
    Self(reason: "it uses '\(type)', which can't be stored like other values")
  }

  static func perhapsNoncopyable(type: String) -> Self {
    Self(reason: "it borrows or consumes '\(type)', which isn't in the scanned sources and may be noncopyable")
  }

  static func unmetConstraint(type: String, bound: Symbol) -> Self {
    Self(reason: "one of its associated types would be '\(type)', which doesn't conform to '\(bound.name)'")
  }

  static func foreignFlag(_ flag: String, module: String) -> Self {
    Self(reason: "it depends on '#if \(flag)', a flag of module '\(module)'")
  }

  static func foreignMacro(_ macro: String, module: String) -> Self {
    Self(reason: "its '@available' names '\(macro)', which only module '\(module)' defines")
  }

  static func notAScannedProtocol(_ symbol: Symbol, isInherited: Bool) -> Self {
    let verb = isInherited ? "inherits" : "includes"
    let cause = symbol.kind == .external ? "isn't in the scanned sources" : "isn't a protocol"
    return Self(reason: "it \(verb) '\(symbol.qualifiedName)', which \(cause)")
  }

  static func invisible(_ symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName)' is \(symbol.effectiveAccess.keyword)")
  }

  static func branchingParents(of symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName)' inherits other protocols in each branch of an '#if'")
  }

  static func branchingDeclarations(of symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName)' is declared in several branches of an '#if'")
  }

  static func unreadMembers(in symbol: Symbol) -> Self {
    Self(reason: "DIGen can't see all the members of '\(symbol.qualifiedName)'")
  }

  static func otherActor(of symbol: Symbol) -> Self {
    Self(reason: "'\(symbol.qualifiedName)' is on a global actor other than the main one")
  }

  static func unusualGenerics(of symbol: Symbol) -> Self {
    Self(
      reason: "'\(symbol.qualifiedName)' is nested in a generic type, or has a parameter pack or an integer parameter")
  }

  static func macroMembers(in symbol: Symbol) -> Self {
    Self(reason: "a macro declares some requirements of '\(symbol.name)'")
  }

  static func hiddenSPI(_ symbol: Symbol) -> Self { Self(reason: "'\(symbol.name)' is '@_spi'") }

  static func unavailable(_ symbol: Symbol) -> Self { Self(reason: "'\(symbol.name)' is unavailable") }

  static func conditionalAssociatedType(_ name: String) -> Self { Self(reason: "'\(name)' is inside an '#if'") }

  static func unaryOperator(_ requirement: Requirement) -> Self { about(requirement, "is a unary operator") }

  static func parameterPack(in requirement: Requirement) -> Self { about(requirement, "has a parameter pack") }

  static func integerParameter(in requirement: Requirement) -> Self {
    about(requirement, "has an integer generic parameter")
  }

  static func propertyAndMethod(_ requirement: Requirement) -> Self {
    about(requirement, "is both a property and a method, and one type can't declare both")
  }

  static func twoTypes(_ requirement: Requirement) -> Self { about(requirement, "has two different types") }

  private static func about(_ requirement: Requirement, _ predicate: String) -> Self {
    Self(reason: "'\(requirement.name)' \(predicate)", location: requirement.location)
  }
}
