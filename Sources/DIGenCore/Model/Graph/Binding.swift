struct BindingID: Hashable {
  let index: Int
}

enum Lifetime: String, CaseIterable {
  case shared, transient
}

enum Isolation: String, CaseIterable {
  case mainActor, nonisolated
}

/// A name from an annotation, with its place.
struct Word {
  var text: String
  var location: SourceLocation
}

/// One way to get an instance. Edges are IDs, so that freeing a long chain doesn't recurse.
final class Binding {
  enum Recipe {
    case initializer
    case function(name: String, owner: Owner)
    case property(name: String, owner: Owner)
    /// The struct that the container was made with.
    case input
    /// One of that struct's stored properties. The first parameter is the struct.
    case inputProperty(name: String)
    /// An array or dictionary, with a parameter for each member.
    case collection
    /// The container itself, under its `as:` protocols.
    case container
    case childFactory(ContainerID)
    /// A member of a mocking container's `mocks`.
    case mock(Mock, member: String)
    /// What its one parameter gets: a mocking container's input, in the place of another binding.
    case forwarded
    /// A generated class that meets a `@Factory` protocol, with a parameter for each requirement.
    case factory(Conformance)
  }

  enum Owner {
    case global
    case type(TypeID)
    /// The first parameter is the instance.
    case instance
  }

  /// A type that it is offered under.
  struct Offer {
    var type: TypeID
    var name: BindingName
    /// The longer name that it takes if another type has `name`.
    var fallbackName: BindingName?
    var reach = Accessor.Reach.anyRule
    var isHidden = false
  }

  struct Membership {
    var collection: TypeID
    var order: Int
    /// A literal, as source text.
    var key: String?
    var location: SourceLocation
  }

  /// The method that `cleanup:` or `start:` names.
  struct Hook {
    var method: String
    /// The `#if` around the method.
    var condition = Condition.always
    var effects: Effects = []
    var returnsValue = false
    var isMainActor = false
    /// Its one argument is what the body of `with…` threw.
    var errorParameter: ErrorParameter?
    /// The file that declares the method; nil if it isn't scanned.
    var file: Int?
  }

  struct ErrorParameter {
    var label: String?
  }

  /// What `decorates:` says: a binding's name if there is one of that name, and otherwise a type.
  struct Decoration {
    var name: String?
    var type: TypeID
    var order: Int
    var location: SourceLocation
    /// Nothing says where it runs, so it runs where what it wraps does.
    var followsIsolation: Bool
  }

  let id: BindingID
  let recipe: Recipe
  let type: TypeID
  let title: String
  let location: SourceLocation
  let file: Int
  let container: ContainerID
  let condition: Condition
  let profiles: [Profile]?
  let lifetime: Lifetime
  let isEager: Bool
  let offers: [Offer]
  /// All that collecting found. The properties above are its most used parts.
  let definition: Definition
  var links: Links
  var traits: Traits
  /// Only set in a mocking container.
  var treatment: Treatment?

  init(_ definition: Definition, id: BindingID) {
    self.id = id
    self.definition = definition
    (recipe, type, title, location) = (definition.recipe, definition.type, definition.title, definition.location)
    (file, container, condition) = (definition.file, definition.container, definition.condition)
    (profiles, lifetime, isEager) = (definition.profiles, definition.lifetime, definition.isEager)
    offers = definition.offers
    links = Links(parameters: definition.parameters, runtimeParameters: definition.givenSignature)
    traits = Traits(isolation: definition.isolation, availability: definition.availability)
  }

  /// It comes from an `@Injectable` or `@Provides`.
  var isAnnotated: Bool {
    switch recipe {
    case .initializer, .function, .property, .factory: true
    default: false
    }
  }

  /// A mocking container has no code for one that it has replaced, or can't build.
  var isInUse: Bool { if case .never = links.presence { treatment == nil } else { true } }

  /// The container keeps its instance.
  var isStored: Bool { lifetime == .shared && isAnnotated && !definition.isWeak }

  /// Whoever holds it can get at every binding of its container.
  var exposesContainer: Bool {
    switch recipe {
    case .container, .childFactory: true
    default: false
    }
  }

  var isCollection: Bool { if case .collection = recipe { true } else { false } }

  /// An eager binding's effects belong to the container's `init`.
  var exposedEffects: Effects { isEager ? [] : traits.effects }
}

struct BindingName: Equatable {
  enum Origin {
    case option, declaration, type
  }

  /// `httpClient`
  var text: String
  /// `HTTPClient`, as it follows `make`.
  var capitalized: String
  var origin: Origin
  /// A name that parameters may also ask for, where several accessors share one binding's name.
  var alternative: String?
}

struct RuntimeParameter {
  var label: String?
  var name: String
  var type: TypeID
  var specifiers: ParameterSpecifiers
  /// Its default value, if the container can write that.
  var defaultValue: SourceValue?
}
