/// A diagnostic, with what decides whether it counts.
struct Fault {
  enum Kind {
    case ordinary
    /// It is found again for each `#if` branch that binds a parameter's type, and is said once for its place.
    case repeated
    /// A parameter gets nothing. In a mocking container that only puts the binding out of reach.
    case unmetNeed
    /// Its bindings compete for one place, so keeping one of them keeps the others.
    case rivalry
    /// Another error may be its cause, so it is only reported if there is none.
    case consequence
  }

  var diagnostic: Diagnostic
  /// It only counts in a container that keeps all of these.
  var bindings: [BindingID]
  var kind: Kind
  /// For a fault that only some `#if` configurations have. The output stops just those, with `#error`.
  var onlyWhere: Condition?

  init(_ diagnostic: Diagnostic, of bindings: [BindingID], kind: Kind = .ordinary) {
    self.diagnostic = diagnostic
    self.bindings = bindings
    self.kind = kind
  }

  /// For two things that can't exist together. Under unrelated conditions they may never meet, as with
  /// `canImport(UIKit)` and `canImport(AppKit)`, and then only a configuration that has both is stopped.
  func whereBothHold(_ left: Condition, _ right: Condition, solver: ConditionSolver) -> Fault {
    if solver.holds(left, given: right) || solver.holds(right, given: left) { return self }
    var fault = self
    fault.onlyWhere = left && right
    return fault
  }

  /// It is a fault in every configuration that has its bindings.
  var isCertain: Bool { onlyWhere == nil }
}
