import DIGenCore

/// What names and conformances say of a type's job.
enum Roles {
  private static let services = """
    Analytics API Cache Client Controller Database DataSource Downloader Engine Factory Fetcher Gateway Handler \
    Interactor Loader Logger Manager Monitor Provider Repository Resolver Router Scheduler Service Storage Store \
    Tracker UseCase Validator
    """.split(separator: " ").map(String.init)
  private static let perScreen = ["Coordinator", "Presenter", "ViewModel"]
  private static let fakes: Set<String> = ["dummy", "fake", "mock", "preview", "previews", "spy", "stub", "test"]

  static let records: Set<String> = [
    "Codable", "Decodable", "Encodable", "NSCoding", "NSSecureCoding", "NSManagedObject", "PersistentModel",
  ]
  static let identifyingProperties: Set<String> = ["id", "identifier", "name", "uuid"]

  static func isSingleton(_ name: String) -> Bool {
    isShared(name) || ["current", "default", "global", "live", "main", "standard"].contains(name)
  }

  /// The names that mean a singleton even on a struct.
  static func isShared(_ name: String) -> Bool { name.hasPrefix("shared") || name == "instance" || name == "singleton" }

  static func isService(_ name: String) -> Bool { ends(name, inOneOf: services) || isPerScreen(name) }

  static func isPerScreen(_ name: String) -> Bool { ends(name, inOneOf: perScreen) }

  /// A type that assembles the app, and so is there once.
  static func isRoot(_ name: String) -> Bool {
    ends(name, inOneOf: ["AppDelegate", "Container", "Dependencies", "Environment", "SceneDelegate"])
  }

  /// `MockStore`, `StoreStub`, `previewStore`.
  static func isFake(_ name: String) -> Bool {
    let first = name.prefix(1) + name.dropFirst().prefix(while: \.isLowercase)
    let last = name[(name.lastIndex(where: \.isUppercase) ?? name.startIndex)...]
    return fakes.contains(first.lowercased()) || fakes.contains(last.lowercased())
  }

  /// Whether an unscanned supertype leaves room for a service. That rules out views, and values that are compared.
  static func suitsService(_ supertype: String) -> Bool {
    if supertype.hasSuffix("ApplicationDelegate") || supertype.hasSuffix("SceneDelegate") { return false }
    let neutral = ["Actor", "AnyObject", "CustomStringConvertible", "NSObject", "ObservableObject", "Sendable"]
    return neutral.contains(supertype) || supertype.hasSuffix("Delegate")
      || isService(supertype) && !["Controller", "Provider"].contains(where: supertype.hasSuffix)
  }

  private static func ends(_ name: String, inOneOf roles: [String]) -> Bool {
    let stem = name.dropLast(["Impl", "Protocol", "Type"].first(where: name.hasSuffix)?.count ?? 0)
    return roles.contains { stem.hasSuffix($0) }
  }
}
