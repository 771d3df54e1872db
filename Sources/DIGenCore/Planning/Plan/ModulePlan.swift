/// Every decision about the output, and none of its text.
struct ModulePlan {
  var imports: [ImportPlan] = []
  /// The `#if` around everything but the imports.
  var condition = Condition.always
  /// Each stops the configurations that have a fault.
  var faults: [Statement] = []
  var names: HelperNames
  var types: TypeNames
  /// Empty if there are only mocking containers.
  var profiles: [Profile] = []
  /// The widest of the containers', which the types in their signatures need too.
  var access = AccessLevel.internal
  /// That of what only the generated code uses.
  var helperAccess = AccessLevel.private
  var containers: [ContainerPlan] = []
  /// Functions that call global providers from where no member hides them.
  var providerCalls: [MemberPlan] = []
  var factories: [FactoryPlan] = []
  /// The name of the generic parameter of each `with…`.
  var outcomeName = "Outcome"
  var aliases: [AliasPlan] = []
  var boxes: [Slot] = []
  var support = SupportPlan()
  var mocking: MockingPlan?
  var swiftUI: [SwiftUIPlan] = []
  /// How many files there are beside the main one.
  var partCount = 0
}

struct ImportPlan {
  enum Access {
    case unstated
    case stated(AccessLevel)
    /// Stated only where imports are internal by default.
    case statedIfNeeded(AccessLevel)
  }

  var path: [String]
  var kindKeyword: String?
  var attributes: [Attribute] = []
  var condition = Condition.never
  var access = Access.unstated
}

/// A second name for a type that can't be written by its own inside a container.
struct AliasPlan {
  var name: String
  var target: String
  /// The type in whose extension it is declared, so that the target is looked up as in the user's code.
  var owner: TypeID?
  var access: AccessLevel
  var availability: Availability
  var condition: Condition
}

/// The class that meets a `@Factory` protocol.
struct FactoryPlan {
  var type: TypeID
  var protocols: [TypeID]
  var isolation: Requirement.Isolation
  /// The protocol isn't on the main actor, but this class is.
  var isConformanceIsolated: Bool
  /// Its one property, and that one's type.
  var container: (name: String, type: String)
  var condition: Condition
  var availability: Availability
  var members: [(requirement: Requirement, body: [Statement])]
  /// Some member handles values of an unsafe type.
  var isUnsafe = false
  /// The further file that it goes into.
  var part: Int?
}
