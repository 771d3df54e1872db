/// How a binding's instance is made.
package enum Recipe {
  /// What a provider is a member of.
  package enum Owner {
    case global
    case type(TypeID)
    /// The binding's first parameter is the instance.
    case instance
  }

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
  /// The method that makes a child container.
  case childFactory(ContainerID)
  /// A member of a mocking container's `mocks`.
  case mock(Mock, member: String)
  /// What its one parameter gets: a mocking container's input, in the place of another binding.
  case forwarded
  /// A generated class that meets a `@Factory` protocol, with a parameter for each requirement.
  case factory(Conformance)

  /// It comes from an `@Injectable`, a `@Provides` or a `@Factory`.
  var isAnnotated: Bool {
    switch self {
    case .initializer, .function, .property, .factory: true
    default: false
    }
  }

  /// Whoever holds the instance can get at every binding of its container.
  var exposesContainer: Bool {
    switch self {
    case .container, .childFactory: true
    default: false
    }
  }

  var isInitializer: Bool { if case .initializer = self { true } else { false } }
  var isInput: Bool { if case .input = self { true } else { false } }
  var isInputProperty: Bool { if case .inputProperty = self { true } else { false } }
  var isCollection: Bool { if case .collection = self { true } else { false } }

  var mock: Mock? { if case .mock(let mock, _) = self { mock } else { nil } }

  /// The container that it makes.
  var child: ContainerID? { if case .childFactory(let child) = self { child } else { nil } }
}
