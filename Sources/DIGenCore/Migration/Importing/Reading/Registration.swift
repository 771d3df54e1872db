import DIGenCore

/// One entry of an app's old wiring, as it is written, whichever library or hand wrote it.
struct Registration {
  /// What others ask for it by.
  struct Key: Hashable {
    /// The container's type, or the library where all of its containers are alike.
    var container: String
    /// The module that declares that type, since two modules may have one of the same name.
    var module: Int?
    var type: String?
    var name: String?
    var argumentCount = 0
  }

  enum Recipe {
    /// The statements that build it.
    case body(Range<Int>)
    /// An initializer, each of whose parameters is one of its own or one of its asks.
    case initializer(Construction)
    /// It gives the instance of its one ask, under another type.
    case alias
    /// A patch has made it ask the DIGen container of that name. An earlier release's patch doesn't say which.
    case forwarded(container: String?)
    case unread
  }

  struct Parameter {
    var name: String
    var type: TypeID?
    /// Where its body uses it.
    var tokens: [Int] = []
  }

  /// Statements that set properties of the instance once it is built.
  struct Completion {
    var instance: Parameter
    var body: Range<Int>
  }

  /// A name that its code has for the old container.
  struct Handle {
    var name: String
    /// As a provider's parameter has to spell it.
    var typeText: String
    var tokens: [Int]
  }

  var key: Key
  /// How the plan names it.
  var title: String
  var place: Place
  var type: TypeID?
  /// The name that the old wiring gives it.
  var givenName: String?
  var lifetime = Lifetime.transient
  /// One resolution has one instance of it, however often it asks.
  var isSharedWithinResolution = false
  var profile: Profile?
  var recipe = Recipe.unread
  var completion: Completion?
  var parameters: [Parameter] = []
  var effects: Effects = []
  /// Those of its closure, each with its `@`.
  var attributes: [String] = []
  /// What it is given to runs it on the main actor.
  var isOnMainActor = false
  /// In source order.
  var asks: [Ask] = []
  var handles: [Handle] = []
  /// Its body is written in the old container's own type, and so may use that `self`.
  var isMemberOfContainer = false
  /// What a finding about others may have in common with it.
  var groups: [Finding.Subject] = []
  /// The first reason that its own text gives for leaving it.
  private(set) var obstacle: Reason?

  init(key: Key, title: String, place: Place, type: TypeID?) {
    self.key = key
    self.title = title
    self.place = place
    self.type = type
  }

  var file: CodeFile { place.file }
  var list: TokenList { place.list }
  /// The old container keeps an instance of it.
  var isKept: Bool { lifetime != .transient }
  var body: Range<Int>? { if case .body(let body) = recipe { body } else { nil } }
  /// Its body, and then its completion's.
  var code: [Range<Int>] { [body, completion?.body].compactMap { $0 } }
  var isForwarded: Bool { if case .forwarded = recipe { true } else { false } }

  /// It uses the old container other than in its asks.
  var passesOnItsContainer: Bool {
    let asked = Set(asks.map(\.range.lowerBound))
    return handles.contains { !asked.isSuperset(of: $0.tokens) }
  }

  /// Leaves one that is built by code which wasn't read, and which may so ask for anything, any number of times.
  mutating func leaveUnread(_ cause: String, fix: String? = nil) {
    leave(cause, fix: fix)
    asks.append(Ask(range: place.index..<place.index, key: nil, route: .unknown))
  }

  mutating func leave(_ cause: String, fix: String? = nil) { leave(Reason(cause, fix: fix)) }
  mutating func leave(_ reason: Reason) { obstacle = obstacle ?? reason }
}

/// A place in a registration that asks for another.
struct Ask {
  enum Route {
    /// Through the resolver or the container that the registration itself was asked through.
    case own
    /// Through a container type's shared instance.
    case shared
    /// Any other way. It stays as it is written.
    case unknown
  }

  /// Empty where the library makes the call itself.
  var range: Range<Int>
  /// Nil if only the compiler knows what it asks for.
  var key: Registration.Key?
  /// Without the optional that `isOptional` adds.
  var type: TypeID?
  var route: Route
  var arguments: [Range<Int>] = []
  /// It gives nil if nothing is registered.
  var isOptional = false
}

/// The one call of an initializer that a registration comes down to.
struct Construction {
  enum Value: Equatable {
    /// The registration's ask, or its parameter, at this position.
    case ask(Int)
    case parameter(Int)
    case literal(String)
    case defaultValue
  }

  var type: Symbol
  var initializer: InitializerCall.Initializer
  /// One for each of the initializer's parameters.
  var values: [Value]
}
