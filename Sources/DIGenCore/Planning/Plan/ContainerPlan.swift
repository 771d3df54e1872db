struct ContainerPlan {
  struct Input {
    var name: String
    var type: TypeID
    var isNonisolated: Bool
    var isUnsafe: Bool
    var access: AccessLevel
    var location: SourceLocation?
  }

  /// A property that only tells the user of a transient binding's method.
  struct Hint {
    var name: String
    var method: String
    var labels: [String?]
    var type: TypeID
    var access: AccessLevel
    var condition: Condition
  }

  /// An unavailable member that tells whoever asks for a template why it has no accessor.
  struct TemplateHint {
    var name: String
    /// Nil for a property.
    var labels: [String?]?
    var message: String
  }

  /// What a mocking container and its children have in the place of a profile.
  struct Mocks {
    struct Member {
      var name: String
      var type: TypeID
      var access: AccessLevel
      var condition: Condition
      var availability: Availability
    }

    /// The container that declares the class `Mocks`.
    var owner: String
    var profile: Profile
    /// Only set for that container.
    var members: [Member] = []
  }

  var name: String
  var mocks: Mocks?
  /// Its parent's name, and that of the method there which makes it.
  var parent: (name: String, factory: String)?
  var condition = Condition.always
  var access = AccessLevel.internal
  var isolation = Isolation.mainActor
  var input: Input?
  var keepsProfile = true
  var initEffects: Effects = []
  var initIsolation = Isolation.mainActor
  var shutdownEffects: Effects = []
  var shutdownIsolation = Isolation.mainActor
  var hasCleanups = false
  /// Some cleanup takes what the body of `with…` threw.
  var passesFailure = false
  /// A shared instance holds a closure that keeps the container alive.
  var holdsItself = false
  /// Builds the eager bindings; empty if there are none.
  var start: [Statement] = []
  /// Moves instances from the inner container to the outer one; empty if the container is a single one.
  var handover: [Statement] = []
  /// Gives what each slot is built from, as text.
  var graph: [Statement] = []
  /// The accessors, then the members that only the generated code uses.
  var members: [MemberPlan] = []
  var hints: [Hint] = []
  var templateHints: [TemplateHint] = []
  var slots: [Slot] = []

  /// A nonisolated `async` call then stays on its caller's actor, so that the closure of overrides needn't be Sendable.
  var initTakesIsolation: Bool { initIsolation == .nonisolated && initEffects.contains(.async) }

  /// Whether `init` can only call `shutdown()` with `await`.
  var isShutdownAwaitedByInit: Bool {
    shutdownEffects.contains(.async) || shutdownIsolation == .mainActor && initIsolation == .nonisolated
  }

  /// It is a child whose synchronous `init` can throw after it has built something with a cleanup. An `async` `with…` then
  /// starts it by a method of its own, which waits for those cleanups.
  var hasScopeStart: Bool { parent != nil && hasCleanups && initEffects == .throws }

  /// Its `init` can throw, but can't wait for the cleanups of what it had built by then.
  var undoesWithoutWaiting: Bool { hasCleanups && initEffects == .throws && isShutdownAwaitedByInit }
}

/// A property or a function.
struct MemberPlan {
  struct Parameter {
    var label: String?
    var name: String
    var type: TypeID
    var specifiers: ParameterSpecifiers = []
    var defaultValue: SourceValue?
  }

  var name: String
  var note: MemberNote?
  var condition = Condition.always
  var availability = Availability()
  /// Nil for one that only the generated code uses.
  var access: AccessLevel?
  var isolation: Isolation
  /// Nil for a property.
  var parameters: [Parameter]?
  var effects: Effects = []
  /// Nil if it returns nothing.
  var type: TypeID?
  var body: [Statement] = []
  /// For a child's factory, which has no `body`: that child's name.
  var child: String?
  /// The name of the `with…` beside such a factory.
  var scopedName: String?
  /// The message of a member that can't be used, and has no `body`.
  var unavailability: String?
  /// Where the compiler should report a type in its signature.
  var location: SourceLocation?
  /// Its body handles values of an unsafe type.
  var isUnsafe = false
  /// The further file that it goes into.
  var part: Int?
}

/// What an accessor's doc comment says.
enum MemberNote {
  struct Source {
    var recipe: Recipe
    var title: String
    var lifetime: Lifetime
    var isEager: Bool
    var isDecorator: Bool
    var profiles: [Profile]?
    var keptDefaults: [String]
  }

  /// `siblings` are the other accessors of the same instance.
  case accessor([Source], isOptional: Bool, siblings: [String])
  case inherited(from: String)
  case factory(of: String)
}

/// A place in a container's storage.
struct Slot: Equatable {
  enum Lifetime {
    case ordinary
    /// Its instance outlasts `shutdown()`.
    case lasting
    /// It holds a table of weak instances.
    case weak
  }

  /// Its property in `Slots`.
  var name: String
  /// Its name in the container's graph.
  var label: String
  /// That of the instance, or of the override.
  var type: TypeID
  var access = AccessLevel.internal
  var condition = Condition.always
  var availability = Availability()
  var lifetime = Lifetime.ordinary
  /// The untyped property that stores it, since a stored property can't be marked `@available`.
  var backingName: String?
  var hasUnsafeType = false
  /// A type that stands for the slot's own, which nonisolated code may not be able to give as a generic argument.
  var typeCarrier: String?
  /// It is an accessor's.
  var isOverridable = false
  /// The struct that holds the value, where older systems can't use its type as a generic argument.
  var box: String?
  /// The type that an override must have, where that says more than `type`.
  var sendableType: TypeID?

  /// Its container's overrides declare a property for it, where the slot alone would give them the wrong type.
  var hasTypedOverride: Bool { isOverridable && (box != nil || sendableType != nil) }

  func boxed(_ value: Expression) -> Expression {
    box.map { Expression.name($0).called([.init(label: "value", value: value)]) } ?? value
  }

  func unboxed(_ value: Expression) -> Expression { box == nil ? value : .member(value, "value") }
}
