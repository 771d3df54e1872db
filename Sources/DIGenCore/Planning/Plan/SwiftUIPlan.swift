/// What the SwiftUI code needs to know of one container.
struct SwiftUIPlan {
  /// The container's class: `SessionContainer`.
  var typeName: String
  /// Its environment value and modifier, escaped if need be: `sessionContainer`.
  var environmentName: String
  /// A prefix that no other declaration in the module starts with, for helper types at file scope.
  var helperPrefix: String
  var access: AccessLevel
  /// It can be made with no inputs and no effects, so the environment has a default.
  var hasDefault: Bool
  /// Those of `overriding`.
  var overridingEffects: Effects

  /// The types that the code nests in the container, which hide the user's types of these names.
  static let nestedTypes = ["Value", "Observed", "Owned", "Republished"]
}
