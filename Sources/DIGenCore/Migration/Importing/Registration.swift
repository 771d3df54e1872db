/// One entry of an app's old wiring, whichever library or hand wrote it.
final class Registration {
  enum Style {
    /// `receiver` is the expression for the container.
    case swinject(receiver: String)
    /// `owner` is the container's type.
    case factory(owner: String)
    case handWritten(HandWrittenContainer)
  }

  enum Lifetime {
    case transient, shared, weak
    /// One instance for each resolution, which DIGen has no word for.
    case graph
    /// The old container drops or replaces its instance at times, so it goes on being the one that keeps it.
    case resettable(reason: String)
  }

  /// What others ask for it by.
  struct Key: Hashable {
    var owner: String?
    var type: String?
    var name: String?
  }

  struct Parameter {
    var name: String
    var type: String?
  }

  /// A place in its body that asks for another registration.
  struct Use {
    var range: Range<Int>
    var key: Key
    var arguments: [Range<Int>] = []
    /// The old call gives an optional, and nothing unwraps it.
    var isOptional = false
    /// It is in a branch or a closure, and so may never be reached.
    var isDeferred = false
  }

  /// What becomes of it, best first.
  enum Form {
    case annotation(Construction)
    /// It is one more type in that one's `as:`.
    case merged(into: Registration)
    case provider(because: String)
    /// A value that the new container is given: the old container, or one of its constants.
    case input(expression: String)
    /// Where `isBridged`, the new container asks the old one for it.
    case left(reason: String, isBridged: Bool)
  }

  let style: Style
  let list: TokenList
  let surroundings: Surroundings
  let location: SourceLocation
  var key: Key
  /// The type that it is registered as, written for code.
  var service: String
  /// The name that the old wiring gives it.
  var givenName: String?
  var lifetime = Lifetime.transient
  var profile: Profile?
  var parameters: [Parameter] = []
  /// The names that the resolver has in its body.
  var resolverNames: Set<String> = []
  var body: Range<Int> = 0..<0
  var uses: [Use] = []
  /// Other tokens of its body that a provider must spell differently.
  var renames: [(token: Int, text: String)] = []
  /// What a callback asks for once it is built.
  var laterUses: [Key] = []
  /// For `implements`: the registration that it stands for.
  var aliased: Key?
  /// For `autoregister`: the initializer, and the types of the arguments.
  var automatic: (initializer: Range<Int>, arguments: [String])?
  /// The tokens that forwarding replaces.
  var replaced: Range<Int>?
  var closure: ClosureSyntax?
  /// Its body needs the hand-written container itself.
  var needsOwner = false
  /// If it is left, a provider could ask the old container for it.
  var isBridgeable = true
  var attributes: [String] = []
  var effects: Effects = []

  var form = Form.provider(because: "it isn't just a call of a scanned type's initializer")
  /// That of its binding.
  var name = ""
  /// The entries of its `using:` that the trial has found to be needed.
  var choices: [String: String] = [:]
  var notes: [String] = []

  init(_ style: Style, at token: Int, in list: TokenList, surroundings: Surroundings, key: Key, service: String) {
    self.style = style
    self.list = list
    self.surroundings = surroundings
    self.key = key
    self.service = service
    location = list.tokens[token].location
  }

  var file: Int { surroundings.scope.file }
  var isLeft: Bool { if case .left = form { true } else { false } }
  /// An earlier `--write`, or the user, has put its annotation in.
  var isAnnotatedAlready: Bool {
    switch form {
    case .annotation(let construction): !construction.header.annotations.isEmpty
    case .merged(let target): target.isAnnotatedAlready
    default: false
    }
  }
  var isInput: Bool { if case .input = form { true } else { false } }
  var isOnMainActor: Bool { closure?.isMainActor == true || surroundings.isOnMainActor }
  var owner: HandWrittenContainer? { if case .handWritten(let owner) = style { owner } else { nil } }

  /// The new container has a binding for it.
  var isBound: Bool { if case .left(_, let isBridged) = form { isBridged } else { true } }

  /// Asking twice gives the same instance.
  var isShared: Bool {
    switch lifetime {
    case .shared, .weak: !isLeft
    default: isInput
    }
  }

  var title: String {
    let plain = service.hasPrefix("any ") ? String(service.dropFirst(4)) : service
    let suffix = profile.map { " in .\($0.name)" } ?? ""
    if case .swinject = style { return plain + (key.name.map { " \"\($0)\"" } ?? "") }
    return (key.owner.map { $0 + "." } ?? "") + (key.name ?? plain) + suffix
  }

  func noteReset(at place: SourceLocation) {
    switch lifetime {
    case .shared, .weak: lifetime = .resettable(reason: "it is reset at \(place.brief)")
    default: break
    }
  }

  /// The first reason stands.
  func leave(_ reason: String) { if !isLeft { form = .left(reason: reason, isBridged: false) } }
}

/// The one call of an initializer that a registration comes down to.
struct Construction {
  enum Value {
    /// `members` follow the instance, as in `.baseURL`.
    case need(Registration.Key, members: String)
    /// The registration's parameter at this position.
    case runtime(Int)
    case literal(String)
    case kept
  }

  var title: String
  /// The type's, or the initializer's if there is a choice.
  var header: DeclarationHeader
  var file: Int
  /// By the parameter's name, in the initializer's order.
  var arguments: [(parameter: String, label: String?, value: Value)]
}

/// A class whose members build the app's parts.
final class HandWrittenContainer {
  let symbol: Symbol
  let scope: Scope
  /// The brace of its declaration.
  let brace: Int
  let list: TokenList
  /// The name of DIGen's container for it, and whether that is the root.
  var generatedName = ""
  var isRoot = false

  init(symbol: Symbol, scope: Scope, brace: Int, list: TokenList) {
    self.symbol = symbol
    self.scope = scope
    self.brace = brace
    self.list = list
  }
}

/// A place outside the wiring that asks the old container for something.
struct CallSite {
  var key: Registration.Key
  var location: SourceLocation
  var file: Int
  var isPropertyWrapper = false
}

extension SourceLocation {
  /// `File.swift:12`
  var brief: String { "\(path.split(separator: "/").last ?? ""):\(line)" }
}
