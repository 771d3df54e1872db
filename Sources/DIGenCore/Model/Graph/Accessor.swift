struct AccessorID: Hashable {
  let index: Int
}

/// A member of a container that gives one type. Which binding stands behind it may depend on the profile.
final class Accessor {
  struct Variant {
    var binding: BindingID
    var condition: Condition
  }

  /// Which of the matching rules can give it to a parameter.
  enum Reach {
    case anyRule
    /// Not as a subtype.
    case ownType
    /// Only where nothing else fits, not even a default value.
    case lastResort
    case noRule
  }

  let id: AccessorID
  let container: ContainerID
  let name: BindingName
  let type: TypeID
  /// Shared makes it a property, and transient a method.
  let lifetime: Lifetime
  /// It only lets the container reach a binding under a type that `as:` leaves out.
  var isHidden = false
  /// A hidden one through which a decorator gets what it wraps.
  var isWrapped = false
  var reach = Reach.anyRule
  /// Where a mocking container only has it as an unavailable member, and why.
  var outOfReach: (condition: Condition, reason: String)?
  /// Their conditions exclude each other. The first is the one that the others replace.
  var variants: [Variant] = []
  /// The `#if` around it.
  var condition = Condition.always
  /// Where some binding stands behind it.
  var presence = Condition.always
  /// Some profile lacks it.
  var isOptional = false
  var isolation = Isolation.mainActor
  var effects: Effects = []
  var availability = Availability()

  init(id: AccessorID, container: ContainerID, name: BindingName, type: TypeID, lifetime: Lifetime) {
    self.id = id
    self.container = container
    self.name = name
    self.type = type
    self.lifetime = lifetime
  }

  /// `bookStore`, or `makeBookDetail`.
  var memberName: String { lifetime == .shared ? name.text : "make" + name.capitalized }
}
