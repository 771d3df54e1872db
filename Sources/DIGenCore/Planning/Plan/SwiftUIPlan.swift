/// What the SwiftUI code needs to know of one container.
struct SwiftUIPlan {
  /// The container's class: `SessionContainer`.
  var typeName: String
  /// Its environment value and modifier, escaped if need be: `sessionContainer`.
  var environmentName: String
  /// A prefix that no other declaration in the module starts with, for helper types at file scope.
  var helperPrefix: String
  var access: AccessLevel
  /// The `#if` around the container.
  var condition: Condition
  /// It has a modifier, but neither an environment value nor property wrappers.
  var isMocking: Bool
  /// It can be made with no inputs and no effects, so the environment has a default.
  var hasDefault: Bool
  /// Those of `overriding`.
  var overridingEffects: Effects
  /// Nil if its modifier supplies no binding.
  var supply: SupplyPlan?
  /// Where its modifier would have to supply something that is out of reach.
  var obstacle: Unavailability?

  /// The types that the code nests in the container, which hide the user's types of these names.
  static let nestedTypes = ["Value", "Observed", "Owned", "Republished"]
}

/// The members with which a container puts its bindings into a view's environment.
struct SupplyPlan {
  struct Item {
    var key: EnvironmentKey
    var accessor: String
    /// `.overriding` supplies it again if the slot of this name has changed.
    var label: String
    /// How many ancestors its own container has.
    var depth: Int
    /// Some profile lacks it.
    var isOptional: Bool
    var condition: Condition
    var availability: Availability
    var location: SourceLocation?
  }

  /// A method that supplies some of them, since the compiler is slow on long functions.
  struct Part {
    var name: String
    var items: [Item]
  }

  var methodName: String
  /// How many ancestors the container has.
  var depth: Int
  var parts: [Part]

  var hasObjects: Bool { parts.flatMap(\.items).contains { if case .type = $0.key { true } else { false } } }
}
