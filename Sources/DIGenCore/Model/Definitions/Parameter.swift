/// Something that a binding needs, and what it gets.
package struct Parameter {
  package enum Role: Equatable {
    case argument
    /// The instance that a provider is a member of.
    case receiver
    /// A member of a collection; in a dictionary, with its key as source text.
    case element(key: String?)
    /// A mocking container's input, which stands for the first members of a collection.
    case givenMembers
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
    indirect case expression(ScopedExpression, name: String?)
    /// What a decorator wraps.
    case wrapped
    /// The container's accessor, which a closure in an expression names. `addsOptional` is for a mocking container,
    /// whose one profile leaves no accessor optional.
    case accessor(addsOptional: Bool)
  }

  package var role = Role.argument
  package var label: String?
  package var name: String
  package var type: TypeID
  var specifiers: ParameterSpecifiers = []
  package var location: SourceLocation
  package var defaultValue: InitialValue?
  /// The `#if` around a stored property of a memberwise initializer.
  var condition = Condition.always
  var choice: (value: Choice, location: SourceLocation)?
  var isRuntime = false
  /// It is `some P`, and takes an `any P` only as long as that isn't coerced.
  var isOpaque = false

  /// Their conditions exclude each other. Where none holds, the argument is left out.
  package var matches: [Match] = []
  /// What a rule would have given it in profiles that its binding isn't in. These are no dependencies.
  var passedOver: [Match] = []
  /// For one that the caller passes: an index into the binding's runtime parameters.
  var runtimeSlot: Int?
  /// An expression of `using:`, with the names in it looked up.
  var writtenValue: SourceValue?
  /// That expression passes `self` on, or uses a member that the user has added to the container.
  var mayAskForAnything = false
  /// For a collection's member or a composition: its accessors under other types, whose overrides take its place.
  var displacingAccessors: [AccessorID] = []

  /// The name that users know it by.
  package var title: String { name == "_" ? label ?? name : name }

  /// The names by which it asks for a binding: its label, and its name.
  var askedNames: [String] {
    guard let label, label != name else { return [name] }
    return [label, name]
  }

  /// The binding that `using:` names for it.
  var chosenName: String? {
    if case .binding(let name)? = choice?.value { name } else { nil }
  }

  /// The expression that `using:` gives it.
  var expression: ScopedExpression? {
    if case .expression(let expression, _)? = choice?.value { expression } else { nil }
  }

  /// It is the parameter through which a decorator gets what it wraps.
  var isWrapped: Bool {
    if case .wrapped? = choice?.value { true } else { false }
  }

  /// It stands for a name inside a closure of the user's, which asks the container for itself.
  var isClosureMention: Bool {
    if case .accessor? = choice?.value { true } else { false }
  }

  /// Its default value, if that is `nil` or a literal, and so means the same anywhere.
  var literalDefault: SourceValue? {
    switch defaultValue {
    case .nil?: SourceValue("nil")
    case .literal(_, let text)?: SourceValue(text)
    default: nil
    }
  }

  /// Where the call has an argument for it.
  var whereGiven: Condition {
    if matches.count == 1 { return matches[0].keepsDefault ? .never : matches[0].condition }
    let injected = matches.filter { !$0.keepsDefault }
    let canWriteDefault = literalDefault != nil && !injected.isEmpty
    return .anyOf((canWriteDefault ? matches : injected).map(\.condition))
  }

  /// What it would rather get than this match, if an override fills one of those accessors.
  func preferredMatches(to match: Match) -> [Match] {
    match.preferred.compactMap { id in (matches + passedOver).first { $0.accessor == id } }
  }

  /// The match's own accessor, and those whose overrides may take its place.
  func accessorsAsked(for match: Match) -> [AccessorID] {
    let own = match.accessor.map { [$0] } ?? []
    if match.preferred.isEmpty, displacingAccessors.isEmpty { return own }
    let asked = own + match.preferred
    return asked.isEmpty ? [] : asked + displacingAccessors.filter { !match.preferred.contains($0) }
  }

  package func isCalled(_ word: String) -> Bool { label == word || name == word }
}
