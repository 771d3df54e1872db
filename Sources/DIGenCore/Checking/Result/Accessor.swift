/// A member of a container that gives one type. Which binding stands behind it may depend on the profile.
final class Accessor {
  let id: AccessorID
  let container: ContainerID
  let name: BindingName
  /// `bookStore`, or `makeBookDetail`.
  let memberName: String
  let type: TypeID
  let form: MemberForm
  let role: AccessorRole
  let reach: Reach
  /// Their conditions exclude each other. The first is the one that the others replace.
  let variants: [Variant]
  /// The `#if` around it.
  let condition: Condition
  /// Where some binding stands behind it.
  let presence: Condition
  /// Some profile lacks it.
  let isOptional: Bool
  let outOfReach: Unavailability?
  let isolation: Isolation
  let effects: Effects
  let availability: Availability

  init(_ wired: WiredAccessor, findings: Findings) {
    id = wired.id
    container = wired.container
    name = wired.name
    memberName = wired.memberName
    type = wired.type
    form = wired.form
    role = wired.role
    reach = wired.reach
    variants = wired.variants
    condition = wired.condition
    presence = wired.presence
    isOptional = wired.isOptional
    outOfReach = wired.outOfReach
    isolation = findings.isolation.of(wired)
    effects = findings.effects.of(wired)
    availability = findings.availability.of(wired)
  }

  var isHidden: Bool { role.isHidden }
}
