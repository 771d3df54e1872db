/// What would have been bound but for a fault, so that no error is reported that only follows from it.
struct Gaps {
  /// Why something of another module's is out of sight, and what to do about that.
  struct Obstacle {
    var cause: String
    var advice: String
  }

  /// A binding of another module that the main module can't see.
  struct Invisible {
    /// What its absence changes, even if nothing asks for it.
    enum Stake {
      case nothing, hiddenOnPurpose, meantToBeSeen, eager, replacement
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
  }

  /// A property of a dependency's root `@Container` struct.
  struct ForeignInput {
    var name: String
    var owner: String
    var module: String
    var location: SourceLocation
  }

  /// The faults of another module's binding, which only count if the container's roots reach it.
  struct Withheld {
    var diagnostics: Set<Diagnostic>
    var types: [TypeID]
    var names: [String]
  }

  /// Canonical types whose binding has a reported fault.
  var types: Set<TypeID> = []
  var names: Set<String> = []
  /// Parameters that a misspelt `runtime:` may have meant.
  var runtimeParameters: Set<SourceLocation> = []
  /// A file or a container couldn't be read whole, so anything may be bound there.
  var isOpenEnded = false
  var invisible: [Invisible] = []
  var foreignInputs: [ForeignInput] = []
  var withheld: [Withheld] = []

  /// Whether a fault that is reported elsewhere may be why nothing fits.
  func covers(_ parameter: Parameter, in graph: DependencyGraph) -> Bool {
    if isOpenEnded { return true }
    if case .binding(let name)? = parameter.choice?.value, names.contains(name) { return true }
    let type = graph.types.unwrapped(parameter.type)
    if parameter.askedNames.contains(where: names.contains) { return true }
    if graph.types.isPlainValue(type) { return false }
    return types.contains(type)
      || graph.types.function(type).map { types.contains(graph.types.unwrapped($0.result)) } ?? false
  }
}
