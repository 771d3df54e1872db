/// Every decision about `Container.swift`. The emitter only prints it.
struct ModulePlan {
  var imports: [Statement] = []
  /// The `#if` around everything but the imports.
  var condition = Condition.always
  /// Each stops the configurations that have a fault.
  var errors: [Statement] = []
  var names: HelperNames
  var profiles: [String] = []
  /// The widest of the containers', which the types in their signatures need too.
  var access = AccessLevel.internal
  var support = SupportNeeds()
  var containers: [ContainerPlan] = []
  /// Functions that call global providers from where no accessor hides them.
  var providerCalls: [MemberPlan] = []
  var boxes: [BoxPlan] = []
  /// Second names for the user's types that a container's own members hide.
  var aliases: [Statement] = []
  var swiftUI: [(condition: Condition, plans: [SwiftUIPlan])] = []
}

/// Which parts of the support code the containers use.
struct SupportNeeds {
  var usesSlots = false
  /// Slots are used off the main actor.
  var usesLocks = false
  var buildsSync = false
  var buildsAsync = false
  var buildsAsyncWithoutThrowing = false
  var detectsAsyncReentry = false
  var hasEagerEffects = false
  var hasAsyncCleanups = false
  var hasBoxes = false
  var exposesContainers = false
}

struct ContainerPlan {
  struct Input {
    var name: String
    var type: String
    var isNonisolated: Bool
    var access: AccessLevel
    var location: SourceLocation?
  }

  var name: String
  var documentation: [String] = []
  var condition = Condition.always
  var access = AccessLevel.internal
  var isolation = Isolation.mainActor
  var parentName: String?
  var input: Input?
  var initEffects: Effects = []
  var initIsolation = Isolation.mainActor
  /// The body of the method that builds the eager bindings; empty if there are none.
  var start: [Statement] = []
  var shutdownEffects: Effects = []
  var shutdownIsolation = Isolation.mainActor
  /// It keeps main-actor instances in a second `Slots`, with no further bookkeeping.
  var hasInlineStorage = false
  var hasLedger = false
  /// A nonisolated member reads its overrides.
  var isReadOffMainActor = false
  var members: [MemberPlan] = []
  var fields: [FieldPlan] = []
  /// What each slot needs, for `overriding`, in parts that are each quick to compile.
  var needs: [[Statement]] = []
}

/// A property or a function.
struct MemberPlan {
  var documentation: [String] = []
  var condition = Condition.always
  /// The declaration of the slot that holds its instance.
  var storage: String?
  var attributes: [String] = []
  var access = AccessLevel.internal
  /// Nil where it is that of the enclosing class.
  var isolation: Isolation?
  var name: String
  /// Nil for a property.
  var parameters: [String]?
  var effects: Effects = []
  /// Nil if it returns nothing.
  var type: String?
  var body: [Statement] = []
}

/// A property of a container's `Slots`.
struct FieldPlan {
  var name: String
  /// Ready for a `?` after it.
  var type: String
  var access: AccessLevel
  var condition: Condition
  var box: BoxPlan?
}

/// A stored property can't be less available than its class, so a value with `@available` is held behind two classes.
struct BoxPlan {
  var field: String
  var base: String
  var holder: String
  var type: String
  var holdsFunction: Bool
  var attributes: [String]
  var condition: Condition
}

indirect enum Statement: Sendable {
  case line(String)
  /// A line whose compiler errors belong at the user's annotation.
  case located(String, SourceLocation)
  case block(String, [Statement], closing: String = "}")
  /// `#if`, each `#elseif`, and `#else` where the condition is nil.
  case conditional([Branch])
  /// A `switch`, with `default` where the pattern is nil.
  case choice(String, [Branch])

  struct Branch {
    var label: String?
    var body: [Statement]
  }

  static func only(if condition: Condition, _ body: [Statement]) -> [Statement] {
    condition.isAlways ? body : [.conditional([Branch(label: condition.text, body: body)])]
  }
}
