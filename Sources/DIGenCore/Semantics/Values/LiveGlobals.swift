/// A mention of something that the whole process shares, and that no mock stands in for.
package struct LiveGlobal {
  /// `UserDefaults.standard`
  package var name: String
  package var location: SourceLocation

  /// Without folders, since it may go into a file that is committed.
  var shortPlace: String { "\(location.fileName):\(location.line)" }
}

extension Program {
  /// Those that are named in the provider, or in the type, its superclasses and their extensions. Calls aren't followed.
  package func liveGlobals(usedBy binding: Definition) -> [LiveGlobal] {
    var declarations: [(file: Int, start: SourceLocation)] = []
    switch binding.recipe {
    case .initializer: break
    case .function, .property: declarations.append((binding.file, binding.location))
    default: return []
    }
    let own = types.symbol(of: types.unwrapped(binding.type)).map { [$0] + names.ancestors(of: $0) } ?? []
    for symbol in own where symbol.module != nil && symbol.kind != .declared(.protocol) {
      for scope in symbol.declarations + symbol.extensions {
        if let header = sources[scope]?.header { declarations.append((scope.file, header.location)) }
      }
    }
    var found: [LiveGlobal] = []
    for (file, start) in declarations {
      let tokens = wholeFiles.tokens(ofFile: file).declaration(startingAt: start)
      found += LiveGlobalFinder(tokens: tokens, scope: Scope(file: file), program: self).mentions()
    }
    var seen: Set<SourceLocation> = []
    return found.filter { seen.insert($0.location).inserted }
  }
}

/// Looks through the tokens of one declaration.
private struct LiveGlobalFinder {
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
  private static let singletonNames: Set<String> = ["shared", "sharedInstance"]
  /// These name a singleton only if they are a static property of a scanned class or actor.
  private static let possibleSingletonNames: Set<String> = [
    "default", "instance", "standard", "current", "main", "live",
  ]

  let tokens: [SourceToken]
  let scope: Scope
  let program: Program

  func mentions() -> [LiveGlobal] {
    tokens.indices.compactMap { position in
      name(at: position).map { LiveGlobal(name: $0, location: tokens[position].location) }
    }
  }

  private func name(at position: Int) -> String? {
    guard let word = word(at: position) else { return nil }
    if kind(at: position - 1) == .at { return word == "AppStorage" ? "@AppStorage" : nil }
    if kind(at: position + 1) == .leftParen, Self.liveCalls.contains(word) {
      return isScanned(word) ? nil : word + "(…)"
    }
    guard kind(at: position - 1) == .dot else { return nil }
    guard let owner = owner(ofMemberAt: position) else { return isImplicitSingleton(at: position) ? "." + word : nil }
    if word == "init", Self.liveCalls.contains(owner), !isScanned(owner) { return owner + "(…)" }
    return isSingleton(word, of: owner) ? "\(owner).\(word)" : nil
  }

  /// The type in `URLSession.shared`, or in `session: URLSession = .shared`.
  private func owner(ofMemberAt position: Int) -> String? {
    var before = position - 2
    if kind(at: before) == .equals {
      before -= kind(at: before - 1) == .question ? 2 : 1
      guard kind(at: before - 1) == .colon || kind(at: before - 1) == .dot else { return nil }
    }
    return word(at: before).flatMap { $0.first?.isUppercase == true ? $0 : nil }
  }

  /// As in `Client(session: .shared)`, where only the compiler knows the type. It may also be an enum's case.
  private func isImplicitSingleton(at position: Int) -> Bool {
    let startsValue = [.colon, .leftParen, .comma, .equals, .question].contains(kind(at: position - 2))
    guard startsValue, let word = word(at: position) else { return false }
    let label = kind(at: position - 2) == .colon ? self.word(at: position - 3)?.lowercased() ?? "" : ""
    if word == "standard" { return label.hasSuffix("defaults") || label == "store" }
    if word == "default" { return label.hasSuffix("filemanager") || label.hasSuffix("center") }
    return Self.singletonNames.contains(word) && !isCaseOfSomeEnum(word)
  }

  private func isSingleton(_ member: String, of owner: String) -> Bool {
    if owner == "Self" { return Self.singletonNames.contains(member) }
    guard let symbol = scannedType(named: owner) else {
      return Self.singletonNames.contains(member) || Self.sdkMembers[owner] == member
    }
    let isStatic = program.sources.outlines(named: member, of: symbol).contains(where: \.outline.isStatic)
    if Self.singletonNames.contains(member) { return ValueType(symbol, in: program)?.hasCase(named: member) != true }
    let isObject = symbol.kind == .declared(.class) || symbol.kind == .declared(.actor)
    return isStatic && isObject && Self.possibleSingletonNames.contains(member)
  }

  private func isCaseOfSomeEnum(_ name: String) -> Bool {
    program.sources.files.contains { file in
      file.outlines.contains { outline in
        outline.name == name && outline.parent.map { file.types[$0].hasEnumCases } == true
      }
    }
  }

  private func isScanned(_ name: String) -> Bool { scannedType(named: name) != nil }

  private func scannedType(named name: String) -> Symbol? {
    program.names.scanned(name, from: scope).map(program.names.nominal).flatMap { $0.module == nil ? nil : $0 }
  }

  private func kind(at position: Int) -> TokenKind? { tokens.indices.contains(position) ? tokens[position].kind : nil }

  private func word(at position: Int) -> String? { kind(at: position) == .word ? tokens[position].text : nil }
}

extension [SourceToken] {
  private static let introducers: Set<String> = ["func", "var", "let", "class", "struct", "enum", "actor", "extension"]
  private static let declarationStarts = introducers.union([
    "public", "package", "internal", "fileprivate", "private", "open", "static", "final", "nonisolated", "init",
    "protocol", "typealias", "import", "override", "lazy", "mutating",
  ])

  /// The tokens of the first declaration at or after `start`.
  fileprivate func declaration(startingAt start: SourceLocation) -> [SourceToken] {
    var found: [SourceToken] = []
    var depth = 0
    var isIntroduced = false
    for token in drop(while: { ($0.location.line, $0.location.column) < (start.line, start.column) }) {
      let startsLine = found.last?.location.line != token.location.line
      let startsDeclaration = token.kind == .at || token.kind == .word && Self.declarationStarts.contains(token.text)
      if depth == 0, isIntroduced, token.kind == .semicolon || startsLine && startsDeclaration { break }
      if token.kind.isOpener { depth += 1 }
      if [.rightParen, .rightBracket, .rightBrace].contains(token.kind) { depth -= 1 }
      if depth < 0 { break }
      if depth == 0, token.kind == .word, Self.introducers.contains(token.text) { isIntroduced = true }
      found.append(token)
    }
    return found
  }
}
