/// Looks through the tokens of one declaration.
struct LiveGlobalFinder {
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
  /// The capitalized words in all of the binding's declarations.
  let typeNames: [String]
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
    guard let owner = owner(ofMemberAt: position) else { return implicitSingleton(word, at: position) }
    if word == "init", Self.liveCalls.contains(owner), !isScanned(owner) { return owner + "(…)" }
    return isSingleton(word, of: owner) ? "\(owner).\(word)" : nil
  }

  /// The type in `URLSession.shared` or `Cache<Int>.shared`, or in `session: URLSession = .shared`.
  private func owner(ofMemberAt position: Int) -> String? {
    var before = position - 2
    if kind(at: before) == .equals {
      before -= kind(at: before - 1) == .question ? 2 : 1
      guard kind(at: before - 1) == .colon || kind(at: before - 1) == .dot else { return nil }
    } else if kind(at: before) == .greater {
      before = startOfGenericArguments(endingAt: before) - 1
    }
    return word(at: before).flatMap { $0.first?.isUppercase == true ? $0 : nil }
  }

  private func startOfGenericArguments(endingAt end: Int) -> Int {
    var depth = 0
    for position in (0...end).reversed() {
      if kind(at: position) == .greater { depth += 1 }
      if kind(at: position) == .less { depth -= 1 }
      if depth == 0 { return position }
    }
    return -1
  }

  /// As in `Client(session: .shared)`, where only the compiler knows the type. Any type that the binding names may be it.
  private func implicitSingleton(_ member: String, at position: Int) -> String? {
    let before = position - 2
    let followsValue = [.rightParen, .rightBracket, .rightBrace, .string, .exclamation].contains(kind(at: before))
    let followsName = word(at: before).map { !["return", "in", "try", "await"].contains($0) } == true
    let followsChain = kind(at: before) == .question && kind(at: before - 1) == .word && touchesPrevious(before)
    if followsValue || followsName || followsChain { return nil }
    if let owner = typeNames.first(where: { isKnownSingleton(member, of: $0) }) { return "\(owner).\(member)" }
    let label = kind(at: before) == .colon ? word(at: before - 1)?.lowercased() ?? "" : ""
    let isLikely =
      switch member {
      case "standard": label.hasSuffix("defaults") || label == "store"
      case "default": label.hasSuffix("filemanager") || label.hasSuffix("center")
      default: Self.singletonNames.contains(member) && !isCaseOfSomeEnum(member)
      }
    return isLikely ? "." + member : nil
  }

  private func touchesPrevious(_ position: Int) -> Bool {
    tokens[position - 1].range.upperBound == tokens[position].range.lowerBound
  }

  /// Unlike `isSingleton`, it doesn't take any unscanned type to have a `shared`.
  private func isKnownSingleton(_ member: String, of owner: String) -> Bool {
    guard Self.singletonNames.contains(member) || Self.possibleSingletonNames.contains(member) || member == "general"
    else { return false }
    guard let symbol = scannedType(named: owner) else {
      return Self.sdkMembers[owner] == member || member == "shared" && owner == "URLSession"
    }
    return program.sources.outlines(named: member, of: symbol).contains(where: \.outline.isStatic)
      && isSingleton(member, of: owner)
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
