/// How a requirement stands to the members that a subclass of `NSObject` inherits.
enum NSObjectMember {
  /// `NSObject` has nothing like it.
  case absent
  /// `NSObject`'s own meets it.
  case inherited
  /// `NSObject` has it on every platform, so only an override can meet it.
  case overridable
  /// Whether it needs `override` depends on the platform, or on details of its types.
  case uncertain

  private static let inheritedProperties: Set<String> = ["description", "debugDescription", "hash"]

  private static let uncertainTitles: Set<String> = [
    "self()", "isProxy()", "superclass", "hashValue", "className", "classForCoder", "observationInfo", "awakeFromNib()",
    "isKind(of:)", "isMember(of:)", "conforms(to:)", "responds(to:)", "perform(_:)", "perform(_:with:)",
    "value(forKey:)", "value(forKeyPath:)", "setValue(_:forKey:)", "setValue(_:forKeyPath:)", "setNilValueForKey(_:)",
    "willChangeValue(forKey:)", "didChangeValue(forKey:)", "dictionaryWithValues(forKeys:)", "setValuesForKeys(_:)",
    "observeValue(forKeyPath:of:change:context:)", "addObserver(_:forKeyPath:options:context:)",
    "removeObserver(_:forKeyPath:)", "removeObserver(_:forKeyPath:context:)", "finalize()", "isAccessibilityElement",
    "accessibilityLabel", "accessibilityHint", "accessibilityValue", "accessibilityTraits", "accessibilityFrame",
  ]

  private static let uncertainStaticTitles: Set<String> = [
    "description()", "debugDescription()", "hash()", "load()", "initialize()", "version()", "superclass()",
  ]

  init(_ requirement: Requirement, in program: Program) {
    let title = requirement.title
    if requirement.isStatic {
      self = Self.uncertainStaticTitles.contains(title) ? .uncertain : .absent
    } else if Self.inheritedProperties.contains(title) {
      self = .inherited
    } else if Self.hasSignatureOfOverride(requirement, in: program) {
      self = requirement.effects.isEmpty ? .overridable : .uncertain
    } else {
      self =
        Self.uncertainTitles.contains(title) && !Self.takesScannedType(requirement, in: program) ? .uncertain : .absent
    }
  }

  private static func hasSignatureOfOverride(_ requirement: Requirement, in program: Program) -> Bool {
    let result = requirement.result.map { program.describe(program.types.canonical($0)) }
    let arguments = requirement.arguments.map { program.describe(program.types.canonical($0.type)) }
    switch requirement.title {
    case "init()": return true
    case "copy()", "mutableCopy()": return result == "Any"
    case "isEqual(_:)": return arguments == ["Any?"] && result == "Bool"
    default: return false
    }
  }

  /// Then it is an overload of `NSObject`'s, as `perform(_ action: Action)` is.
  private static func takesScannedType(_ requirement: Requirement, in program: Program) -> Bool {
    let written = requirement.arguments.map(\.type).filter { program.types.function($0) == nil }
    if written.count < requirement.arguments.count { return true }
    return written.contains { program.types.symbol(of: $0)?.module != nil || program.resolver.isGeneric($0) }
  }
}
