/// One way to get an instance, as a declaration and its annotation state it.
package struct Definition {
  package enum Origin: Equatable {
    case declared
    /// An annotated typealias gave a template its arguments.
    case alias
    /// A parameter needed a type that a template gives.
    case template
    /// `roots:` or `real:` lists a type that a template gives.
    case listedTemplate
    /// A property of the struct of a dependency's root container.
    case dependencyInput
    /// In a mocking container: an input of the container that it stands in for.
    case liveInput
    /// In a mocking container: what `makeReal…` builds.
    case realCopy
  }

  var recipe: Recipe
  /// What the recipe gives, before any `as:`.
  var type: TypeID
  /// How messages name it: `DiskBookStore`, `Network.apiURL`.
  var title: String
  /// Where its annotation is.
  var location: SourceLocation
  /// An index into the files of every module.
  var file: Int
  var container: ContainerID
  /// The `#if` around it. Linking adds the one around its container.
  var condition = Condition.always
  /// Nil if it is in every profile.
  var profiles: [Profile]?
  var lifetime = Lifetime.shared
  var isolation = IsolationRule.containersDefault
  var isEager = false
  /// A hook for each `#if` branch that declares the `cleanup:` method.
  package var cleanups: [Hook] = []
  package var starts: [Hook] = []
  /// Its `using:` gives some parameter an expression.
  var hasExpressions = false
  /// The effects that the expressions in its `using:` mark.
  var markedEffects: Effects = []
  package var decoration: Decoration?
  /// It is declared as `T!`.
  var isImplicitlyUnwrapped = false
  /// Not empty for a template, which is no binding itself.
  var genericParameters: [String] = []
  /// For a binding that was made from a template: what first asked for it.
  package var askedAt: SourcePlace?
  var offers: [Offer] = []
  var memberships: [Membership] = []
  var parameters: [Parameter] = []
  /// What `runtime:` lists.
  var runtimeNames: [Word] = []
  /// The runtime parameters of a binding that has no declaration to take them from.
  var givenSignature: [RuntimeParameter] = []
  var availability = Availability()
  package var origin = Origin.declared
  /// Nil unless an initializer or a provider is called.
  var callee: Callee?
  /// For an input of a mocking container: the accessors that it takes over, and where.
  var replacedAccessors: [AccessorName: Condition] = [:]
  /// What is doubtful in the declaration. It is reported if the binding is kept.
  var warnings: [Diagnostic] = []

  var isTemplate: Bool { !genericParameters.isEmpty }

  /// It is a property of the struct that the outermost container is made with. In a mocking container, that is the
  /// mocking container's own struct.
  var isRootInput: Bool { recipe.isInputProperty && origin == .declared && container == .root }

  /// The types by which a template is found.
  var patterns: [TypeID] {
    if let decoration { return [decoration.type] }
    return offers.map(\.type) + memberships.map(\.collection)
  }
}

/// The initializer or provider that a binding calls.
struct Callee {
  /// Where the call runs.
  enum Executor {
    case caller, mainActor, otherActor
    /// Only the compiler knows whether it is isolated to an actor, so it counts as `async`.
    case unknown
  }

  /// Copying a definition then retains one reference for it, and not a dozen.
  private final class SharedDeclaration {
    let value: FunctionDeclaration

    init(_ value: FunctionDeclaration) { self.value = value }
  }

  /// Where its name and types are looked up.
  var scope: Scope
  /// What the generic parameters in that scope stand for.
  var substitutions: [String: TypeID] = [:]
  private var sharedDeclaration: SharedDeclaration?
  var effects: Effects = []
  /// `E` in `throws(E)`.
  var thrownType: TypeID?
  var executor = Executor.caller
  /// Properties that a memberwise initializer takes, whose types can't be told. They keep their values.
  var untypedProperties: [PropertyDeclaration] = []
  /// What a memberwise initializer would take, if this property didn't make it private.
  var hiddenArguments: (parameters: [Parameter], because: String)?

  init(scope: Scope) { self.scope = scope }

  /// Nil for a property or an implicit initializer.
  var declaration: FunctionDeclaration? {
    get { sharedDeclaration?.value }
    set { sharedDeclaration = newValue.map(SharedDeclaration.init) }
  }

  var isGeneric: Bool { sharedDeclaration?.value.isGeneric ?? false }

  /// `E` in `throws(E)`, as it is written.
  var writtenThrownType: TypeSyntax? { sharedDeclaration?.value.thrownType }
}

/// A location, with the index of its file.
package struct SourcePlace {
  package var location: SourceLocation
  var file: Int
}

/// A name from an annotation, with its place.
struct Word {
  var text: String
  var location: SourceLocation
}
