/// A type that a body names in front of a member, and that may have a live instance.
struct SingletonOwner {
  /// For each of the SDKs' types, the member that gives its live instance, other than `shared`.
  private static let sdkMembers = [
    "UserDefaults": "standard", "FileManager": "default", "NotificationCenter": "default",
    "DistributedNotificationCenter": "default", "NSUbiquitousKeyValueStore": "default", "CKContainer": "default",
    "UIPasteboard": "general", "NSPasteboard": "general", "UNUserNotificationCenter": "current",
    "WKWebsiteDataStore": "default", "SKPaymentQueue": "default", "CSSearchableIndex": "default",
  ]
  /// Each instance of these types is live, and so is each call of these functions.
  private static let liveCalls: Set<String> = [
    "URLSession", "UserDefaults", "FileManager", "CKContainer", "SecItemAdd", "SecItemCopyMatching", "SecItemUpdate",
    "SecItemDelete",
  ]
  static let singletonNames: Set<String> = ["shared", "sharedInstance"]
  /// These name a singleton only if they are a static member of a scanned class or actor.
  private static let possibleSingletonNames: Set<String> = [
    "default", "instance", "standard", "current", "main", "live",
  ]

  /// With aliases seen through.
  let name: String
  /// Nil unless it is scanned.
  private let symbol: Symbol?
  private let program: Program

  /// `path` is the words of `Storage.Database`, which stand somewhere inside the declaration at `scope`. An alias may
  /// stand for several types.
  static func all(at path: [String], in scope: Scope, program: Program) -> [SingletonOwner] {
    let names = program.names
    let (start, length) = head(of: path, in: scope, program: program)
    var types = start.map(names.possibleNominals) ?? []
    for word in path.dropFirst(length) {
      types = types.compactMap { names.declaredMember(word, of: $0) }.flatMap(names.possibleNominals)
    }
    if types.isEmpty { return [SingletonOwner(name: path[path.count - 1], symbol: nil, program: program)] }
    return types.map { SingletonOwner(name: $0.name, symbol: $0.module == nil ? nil : $0, program: program) }
  }

  /// The scanned type that `path` starts with, and how many of its words name that type: two after a module's name.
  private static func head(of path: [String], in scope: Scope, program: Program) -> (symbol: Symbol?, length: Int) {
    let names = program.names
    let first = path[0]
    if let type = names.scanned(first, from: scope) ?? program.sources.symbol(of: scope)?.descendant(named: first) {
      return (type, 1)
    }
    guard path.count > 1 else { return (nil, 1) }
    if names.isModule(first, inFile: scope.file) { return (names.scannedTopLevel(path[1], ofModule: first), 2) }
    if let nested = program.sources.externals[first]?.members[path[1]], nested.module != nil { return (nested, 2) }
    // The command may not know what the main module is called.
    let home = program.sources.module(ofFile: scope.file)
    return (home.name == nil ? home.topLevel[path[1]] : nil, 2)
  }

  static func mayBeSingleton(_ member: String) -> Bool {
    singletonNames.contains(member) || possibleSingletonNames.contains(member) || member == "general"
  }

  var isLiveWhenCalled: Bool {
    guard let symbol else { return Self.liveCalls.contains(name) }
    return program.names.possibleFamily(of: symbol).contains { $0.module == nil && Self.liveCalls.contains($0.name) }
  }

  /// A `shared` is taken for one even where its declaration can't be seen.
  func mayHaveSingleton(_ member: String) -> Bool {
    guard Self.singletonNames.contains(member) else { return declaresSingleton(member) }
    return symbol.flatMap { ValueType($0, in: program) }?.hasCase(named: member) != true
  }

  func declaresSingleton(_ member: String) -> Bool {
    guard let symbol else { return Self.sdkMembers[name] == member || member == "shared" && name == "URLSession" }
    let family = program.names.possibleFamily(of: symbol)
    if family.contains(where: { $0.module == nil && Self.sdkMembers[$0.name] == member }) { return true }
    let outlines = family.flatMap { program.sources.outlines(named: member, of: $0) }
    guard outlines.contains(where: \.outline.isStatic) else { return false }
    if Self.singletonNames.contains(member) { return mayHaveSingleton(member) }
    // Each `#if` branch may declare it as another kind of type.
    let kinds = symbol.declarations.compactMap { program.sources[$0]?.kind }
    let isObject = kinds.contains(.class) || kinds.contains(.actor)
    return isObject && Self.possibleSingletonNames.contains(member)
  }
}

extension Symbol {
  /// A scanned type of this name that is nested in this one, however deeply.
  fileprivate func descendant(named name: String) -> Symbol? {
    let nested = members.values.filter { $0.module != nil }.sorted { $0.name < $1.name }
    return nested.first { $0.name == name } ?? nested.lazy.compactMap { $0.descendant(named: name) }.first
  }
}
