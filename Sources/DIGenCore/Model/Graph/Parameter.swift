/// Something that a binding needs, and what it gets.
struct Parameter {
  enum Role: Equatable {
    case argument
    /// The instance that a provider is a member of.
    case receiver
    /// A member of a collection; in a dictionary, with its key as source text.
    case element(key: String?)
    /// A binding that an expression in `using:` names.
    case mention
    /// A factory's requirement, by its position. The parameter's type is its result.
    case requirement(Int)
  }

  /// What `using:` says.
  enum Choice {
    case binding(name: String)
    case defaultValue
    case literal(String)
    /// Any Swift. `.name` and `name.self` mean the binding `name`, if there is one.
    case expression(String, name: String?)
    /// What a decorator wraps.
    case wrapped
  }

  var role = Role.argument
  var label: String?
  var name: String
  var type: TypeID
  var specifiers: ParameterSpecifiers = []
  var location: SourceLocation
  var defaultValue: InitialValue?
  /// The `#if` around a stored property of a memberwise initializer.
  var condition = Condition.always
  var choice: (value: Choice, location: SourceLocation)?
  var isRuntime = false
  /// It is `some P`, and takes an `any P` only as long as that isn't coerced.
  var isOpaque = false

  /// Their conditions exclude each other. Where none holds, the argument is left out.
  var matches: [Match] = []
  /// For one that the caller passes: an index into the binding's runtime parameters.
  var runtimeSlot: Int?
  /// An expression of `using:`, with the names in it looked up.
  var writtenValue: SourceValue?
  /// For a collection's member or a composition: its accessors under other types, whose overrides take its place.
  var displacingAccessors: [AccessorID] = []

  /// The name that users know it by.
  var title: String { name == "_" ? label ?? name : name }

  func isCalled(_ word: String) -> Bool { label == word || name == word }
}

/// What a parameter gets in some profiles and configurations.
struct Match {
  enum Source {
    case caller
    /// `arguments` index the binding's runtime parameters, one for each of the accessor's.
    case accessor(AccessorID, arguments: [Int])
    case closure(AccessorID)
    /// What replaces a collection's member under another type, if it has the element's type.
    case standIn(AccessorID)
    case literal(String)
    case defaultValue
    /// Nothing fits here. If other configurations are fine, the output stops this one with `#error`.
    case fault(Diagnostic)
  }

  /// Why, by the documented order of rules.
  enum Rule: String {
    case runtime, using, name, defaultValue, onlyBinding, closure, subtype, lastResort, wrapped, owner, member, none
  }

  var condition: Condition
  var source: Source
  var rule: Rule
  /// For a default value: the accessor that this profile lacks, but that an override may fill.
  var overridable: AccessorID?

  var accessor: AccessorID? {
    switch source {
    case .accessor(let id, _), .closure(let id), .standIn(let id): id
    default: nil
    }
  }

  var isDeferred: Bool { if case .closure = source { true } else { false } }
}
