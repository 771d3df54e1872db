/// A binding that an annotation asks for, and that a fault keeps from existing.
struct Omission {
  /// Empty if the fault is reported by itself.
  var diagnostics: [Diagnostic] = []
  var file: Int
  /// The types that it would have given: canonical, and without optionals.
  var types: [TypeID] = []
  var names: [String] = []
  /// The types whose bindings it would have replaced, decorated or joined.
  var changedTypes: [TypeID] = []
  /// The name of the binding that it would have decorated.
  var changedName: String?
  /// Another declaration's fault may be the cause, so this one is only reported if no other is.
  var mayFollowFromError = false
  /// Nothing tells what it would have given, so any need may have been meant for it.
  var mayGiveAnything = false
}

/// A binding of another module that the main module can't see.
struct InvisibleBinding {
  /// Why it is out of sight, and what to do about that.
  struct Obstacle {
    var cause: String
    var advice: String
  }

  /// What its absence changes, even if nothing asks for it.
  enum Stake {
    case nothing, hiddenOnPurpose, meantToBeSeen, eager, environment, replacement
    case member(of: TypeID)
  }

  var title: String
  /// The names that it would have.
  var names: [String]
  /// Canonical, and without optionals.
  var types: [TypeID]
  var location: SourceLocation
  var obstacle: Obstacle
  var stake = Stake.nothing
  var hasEnvironmentOption = false
}

/// A property of a dependency's root `@Container` struct, for advice on a parameter that is named like it.
struct ForeignInput {
  var name: String
  var owner: String
  var module: String
  var location: SourceLocation
}
