extension LawProgram {
  /// One accessor of a service.
  struct Face: Equatable, Sendable {
    /// Identifies the face in needs and in traces. No rewrite changes it.
    var label: String
    /// The binding's name.
    var name: String
    var type: String
    /// What an implementation must conform to.
    var protocols: [String] = []
  }

  struct Collection: Equatable, Sendable {
    var element: String
    var isDictionary: Bool

    var type: String { isDictionary ? "[String: any \(element)]" : "[any \(element)]" }
    var accessor: String { isDictionary ? element.lowercasingFirst + "ByKey" : "all" + element }
  }

  struct Template: Equatable, Sendable {
    /// The type that stands for the generic parameter `Model`.
    var argument: String
    var hasAlias: Bool
  }

  /// A binding together with its replacements, its `#if` branches and its decorators.
  struct Service: Equatable, Sendable {
    enum Offer: CaseIterable, Sendable {
      case ownType, oneProtocol, twoProtocols, composition
      /// The seed's `Part` protocol, which other services may be offered as too.
      case part
      /// A protocol that inherits another, so that it can stand in as a subtype.
      case subprotocol
      /// The protocol that a `subprotocol` inherits, bound in some profiles only.
      case base
      case text, function, factory
    }

    enum Lifetime: String, Sendable {
      case shared, transient, weak
    }

    /// Starts the name of each of its types.
    var stem: String
    var offer: Offer
    var faces: [Face] = []
    /// The concrete type that its providers and its fakes return.
    var holder = ""
    var template: Template?
    var isNamed = false
    var lifetime = Lifetime.shared
    var runtime: [String] = []
    var level = Level.root
    var isOnMainActor: Bool
    /// Where its protocols and its holder are declared.
    var typesModule = Module.library
    var collections: [Collection] = []
    var order = 0
    /// The ordinary one first.
    var implementations: [Recipe] = []
    var decorators: [Recipe] = []
    /// At least the effects of its accessor, so a closure that has these can reach it.
    var reachedEffects: Effects = []

    var recipes: [Recipe] { implementations + decorators }
    var needs: [Need] { recipes.flatMap(\.needs) }
    var isProfileOnly: Bool { implementations.allSatisfy { $0.profiles != nil } }
    var isMadeOnDemand: Bool { template?.hasAlias == false }
    var isValue: Bool { offer == .text || offer == .function }
    var holdsChildFactory: Bool { needs.contains { $0.target == .childFactory } }
    /// A decorator that isn't a class can't be held weakly, so it is new each time.
    var hasUnheldDecorator: Bool { lifetime == .weak && decorators.contains { $0.form != .annotatedClass } }
    var hasMethodAccessor: Bool { lifetime == .transient || !runtime.isEmpty }
    var profiles: Set<Profile> { Set(implementations.flatMap { $0.profiles ?? Profile.allCases }) }

    func offers(_ label: String) -> Bool { faces.contains { $0.label == label } }

    /// The profiles in which one of its recipes is in use, in the batch's `#if` configuration.
    func profiles(of recipe: Recipe) -> Set<Profile> {
      if recipe.condition?.holds == false { return [] }
      if let own = recipe.profiles { return profiles.intersection(own) }
      if recipe.decoration != nil { return profiles }
      return profiles.subtracting(implementations.flatMap { $0.profiles ?? [] })
    }

    /// Applies a change to each implementation and decorator.
    mutating func changeRecipes(_ change: (inout Recipe) -> Void) {
      for index in implementations.indices { change(&implementations[index]) }
      for index in decorators.indices { change(&decorators[index]) }
    }
  }
}
