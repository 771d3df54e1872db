// Each phase of the graph has its own part of a binding, and only reads those of the phases before it.
extension Binding {
  /// What the declaration and its annotation say.
  struct Definition {
    var recipe: Recipe
    /// What the recipe gives, before any `as:`.
    var type: TypeID
    /// How messages name it: `DiskBookStore`, `Network.apiURL`.
    var title: String
    /// Its annotation.
    var location: SourceLocation
    /// An index into the files of every module.
    var file: Int
    var container: ContainerID
    /// The `#if` around it.
    var condition = Condition.always
    /// Nil if it is in every profile.
    var profiles: [Profile]?
    /// For a weak one, this only says whether its accessor is a property or a method.
    var lifetime = Lifetime.shared
    var isWeak = false
    var isolation = Isolation.mainActor
    /// It could be on the main actor as well, and is if it needs something there.
    var mayMoveToMainActor = false
    var isEager = false
    /// One for each `#if` branch that declares the method.
    var cleanups: [Hook] = []
    var starts: [Hook] = []
    /// Those that the expressions in its `using:` mark.
    var markedEffects: Effects = []
    var decoration: Decoration?
    /// It is declared as `T!`.
    var isImplicitlyUnwrapped = false
    /// Those of a template, which is no binding itself.
    var genericParameters: [String] = []
    /// For one that was made from a template: the parameter that first needed it, and that one's file.
    var askedAt: (location: SourceLocation, file: Int)?
    var offers: [Offer] = []
    var memberships: [Membership] = []
    var parameters: [Parameter] = []
    /// What `runtime:` lists.
    var runtimeNames: [Word] = []
    /// The runtime parameters of one that has no declaration to take them from.
    var givenSignature: [RuntimeParameter] = []
    var availability = Availability()
    var origin = Origin.declared
    /// Nil unless an initializer or a provider is called.
    var callee: Callee?
  }

  enum Origin {
    case declared
    /// In a mocking container: an input of the container that it stands in for.
    case liveInput
    /// In a mocking container: what `makeReal…` builds.
    case realCopy
  }

  /// The initializer or provider.
  struct Callee {
    /// Where its name and types are looked up.
    var scope: Scope
    /// Nil for a property or an implicit initializer.
    var declaration: FunctionDeclaration?
    var effects: Effects = []
    /// `E` in `throws(E)`.
    var thrownType: TypeID?
    /// It counts as `async`, though only the compiler knows whether it is isolated to an actor.
    var mayBeSynchronous = false
    var isOnMainActor = false
    /// It runs on an actor other than the main one.
    var isOnOtherActor = false
    /// Properties that a memberwise initializer takes, whose types can't be told; they keep their values.
    var untypedProperties: [PropertyDeclaration] = []
    /// What a memberwise initializer would take, if this property didn't make it private.
    var hiddenArguments: (parameters: [Parameter], because: String)?
  }

  /// What linking connects it to.
  struct Links {
    /// With their matches.
    var parameters: [Parameter]
    /// Where it is in use: its condition and profiles, less wherever it is replaced.
    var presence = Condition.always
    var accessors: [AccessorID] = []
    /// What the caller passes, its dependencies' share included; nil if a fault leaves that unknown.
    var runtimeParameters: [RuntimeParameter]? = []
    /// For one that a mocking container can't build: what its parameters would have got.
    var unmet: [Parameter] = []
  }

  /// What follows from the whole graph.
  struct Traits {
    var isolation: Isolation
    /// Its own `@available`, and that of all that it needs.
    var availability: Availability
    /// Those of building it and all that it needs.
    var effects: Effects = []
    var pin = CallPin()
  }

  /// Those of its own initializer or provider, of its `using:`, and of its `start:` method.
  var ownEffects: Effects {
    let called = definition.markedEffects.union(definition.callee?.effects ?? [])
    return definition.starts.isEmpty ? called : definition.starts.reduce(called) { $0.union($1.effects) }
  }
}

/// How a call is written so that it reaches the annotated declaration, and no overload of it.
struct CallPin {
  /// The default values that are written out, by the parameter's position.
  var defaults: [Int: SourceValue] = [:]
  var coercesArguments = false
  /// The function is coerced to this type.
  var functionType: TypeID?
  /// In an async context, an async overload would win.
  var needsSynchronousContext = false
}

/// An expression of the user's, whose types are spelt anew for the place where it is written out.
struct SourceValue: Equatable {
  enum Part: Equatable {
    case text(String)
    case type(TypeID)
    /// What the binding's parameter at this position gets.
    case mention(Int)
  }

  var parts: [Part]

  init(parts: [Part]) { self.parts = parts }

  init(_ text: String) { parts = [.text(text)] }
}
