/// A binding with its place in a wiring.
struct WiredBinding: LinkedBinding {
  var id: BindingID
  var shared: SharedDefinition
  var links: Links
  var treatment: Treatment?
}

/// A member of a container that gives one type. Which binding stands behind it may depend on the profile.
struct WiredAccessor {
  var id: AccessorID
  let container: ContainerID
  let name: BindingName
  let type: TypeID
  let form: MemberForm
  var role: AccessorRole
  let reach: Reach
  /// Their conditions exclude each other. The first is the one that the others replace.
  var variants: [Variant] = []
  /// The `#if` around it.
  var condition = Condition.never
  /// Where some binding stands behind it.
  var presence = Condition.never
  /// Some profile lacks it.
  var isOptional = false
  var outOfReach: Unavailability?
  /// The `environment:` of each binding that was declared behind it, whatever has taken its place since.
  var environment: [EnvironmentOption] = []

  var isHidden: Bool { role.isHidden }

  /// `bookStore`, or `makeBookDetail`.
  var memberName: String { form == .property ? name.text : "make" + name.capitalized }
}
