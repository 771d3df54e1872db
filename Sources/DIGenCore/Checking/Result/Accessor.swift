/// A member of a container that gives one type. Which binding stands behind it may depend on the profile.
package final class Accessor {
  let id: AccessorID
  package let container: ContainerID
  package let name: BindingName
  /// `bookStore`, or `makeBookDetail`.
  package let memberName: String
  package let type: TypeID
  package let form: MemberForm
  let role: AccessorRole
  let reach: Reach
  /// Their conditions exclude each other. The first is the one that the others replace.
  package let variants: [Variant]
  /// The `#if` around it.
  let condition: Condition
  /// Where some binding stands behind it.
  let presence: Condition
  /// Some profile lacks it.
  package let isOptional: Bool
  package let outOfReach: Unavailability?
  let isolation: Isolation
  package let effects: Effects
  let availability: Availability
  package let environment: [EnvironmentOption]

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
    environment = wired.environment
  }

  package var isHidden: Bool { role.isHidden }
}
