/// A type that a binding is offered under, and the name of the accessor for it.
package struct Offer {
  package var type: TypeID
  package var name: BindingName
  /// The longer name that it takes if another type has `name`.
  var fallbackName: BindingName?
  var reach = Reach.anyRule
  var role = AccessorRole.member
  var environment: EnvironmentOption?
}

package struct BindingName: Equatable {
  package enum Origin {
    case option, declaration, type
  }

  /// `httpClient`
  package var text: String
  /// `HTTPClient`, as it follows `make`.
  package var capitalized: String
  package var origin: Origin
  /// A name that parameters may also ask for, where several accessors share one binding's name.
  package var alternative: String?

  func answers(to name: String) -> Bool { text == name || alternative == name }
}

/// Which of the matching rules can give an accessor to a parameter.
enum Reach {
  case anyRule
  /// Not as a subtype.
  case ownType
  /// Only where nothing else fits, not even a default value.
  case lastResort
  case noRule
}

/// Whom an accessor is for.
enum AccessorRole: Equatable {
  /// Users call it and override it.
  case member
  /// It lets the container reach a binding under a type, or a name, that users don't see.
  case hidden
  /// A decorator of `outer` gets what it wraps through it.
  case wrapped(outer: AccessorID)

  var isHidden: Bool { self != .member }
  var isWrapped: Bool { if case .wrapped = self { true } else { false } }
}

/// What `into:` says of one collection.
struct Membership {
  var collection: TypeID
  var order: Int
  /// A literal, as source text.
  var key: String?
  var location: SourceLocation
  /// A template's arguments have decided the collection's type.
  var isGeneric = false
}

/// What `decorates:` says: a binding's name if there is one of that name, and otherwise a type.
package struct Decoration {
  var name: String?
  var type: TypeID
  var order: Int
  var location: SourceLocation
  /// Nothing says where the decorator runs, so it runs where what it wraps does.
  var followsIsolation: Bool
  /// Once it is known what it wraps: where that binding is, unless only some profiles have its accessor.
  var ordinaryTarget: SourceLocation?
}

/// Tells an accessor from all others, before it has an ID.
struct AccessorName: Hashable {
  var container: ContainerID
  var name: String
  /// Canonical.
  var type: TypeID
}
