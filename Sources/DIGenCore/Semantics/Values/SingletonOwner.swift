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

  init(_ type: Symbol, in program: Program) {
    name = type.name
    symbol = type.module == nil ? nil : type
    self.program = program
  }

  /// `path` is the words of `Storage.Database`, which stand somewhere inside the declaration at `scope`. They may mean
  /// several types, through an alias or inside a nested type.
  static func all(at path: [String], in scope: Scope, program: Program) -> [SingletonOwner] {
    let names = program.names
    let (starts, length) = heads(of: path, in: scope, program: program)
    var types = starts.flatMap(names.possibleNominals)
    for word in path.dropFirst(length) {
      types = types.compactMap { names.declaredMember(word, of: $0) }.flatMap(names.possibleNominals)
    }
    if types.isEmpty { types = [Symbol(name: path[path.count - 1], parent: nil)] }
    return types.map { SingletonOwner($0, in: program) }
  }

  /// The scanned types that `path` may start with, and how many of its words name them: two after a module's name.
  private static func heads(of path: [String], in scope: Scope, program: Program) -> (symbols: [Symbol], length: Int) {
    let names = program.names
    let first = path[0]
    let nested = program.sources.symbol(of: scope)?.descendants.filter { $0.name == first } ?? []
    let types = [names.scanned(first, from: scope)].compactMap { $0 } + nested
    guard types.isEmpty, path.count > 1 else { return (types, 1) }
    return ([qualifiedType(path[1], by: first, inFile: scope.file, program: program)].compactMap { $0 }, 2)
  }

  /// The scanned type of this name in a module, or in an extension of an unscanned type.
  private static func qualifiedType(_ name: String, by qualifier: String, inFile file: Int, program: Program) -> Symbol?
  {
    if program.names.isModule(qualifier, inFile: file) {
      return program.names.scannedTopLevel(name, ofModule: qualifier)
    }
    if let nested = program.sources.externals[qualifier]?.members[name], nested.module != nil { return nested }
    // The command may not know what the main module is called.
    let home = program.sources.module(ofFile: file)
    return home.name == nil ? home.topLevel[name] : nil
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
  /// The scanned types that are nested in this one, however deeply.
  var descendants: [Symbol] {
    members.values.filter { $0.module != nil }.sorted { $0.name < $1.name }.flatMap { [$0] + $0.descendants }
  }
}
