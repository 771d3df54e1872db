import DIGenCore

/// A class whose `lazy var`s and `make…` methods build the app's parts. Each instance of it has parts of its own.
struct HandWrittenContainer: OldLibrary {
  private static let suffixes = [
    "Container", "Dependencies", "Assembly", "Assembler", "CompositionRoot", "Injector", "Locator",
  ]

  let codebase: Codebase
  let type: Symbol
  let declaration: Declaration
  let reading: Reading

  var title: String { "Hand-written containers" }
  var locksWhileBuilding: Bool { false }

  static func all(in codebase: Codebase) -> [HandWrittenContainer] {
    let classes = codebase.files.filter { $0.module != nil && !$0.isTest }.flatMap(\.declarations).filter {
      $0.type?.kind == .class
    }
    let deinitializers = Deinitializer.all(in: codebase)
    return classes.compactMap { declaration in
      guard let type = declaration.owner, !type.path.contains(where: Roles.isFake),
        !codebase.program.isGeneric(declaration.scope),
        type.effectiveAccess >= .internal, codebase.program.possibleSuperclass(writtenIn: declaration.scope) == nil
      else { return nil }
      // A further stored property would break the conformance that the compiler writes.
      if codebase.inherits(type, fromUnscanned: ["Codable", "Decodable", "Encodable"]) { return nil }
      let members = codebase.members(of: type).filter(isPart)
      guard isContainer(type, parts: members, in: codebase) else { return nil }
      let reader = Reader(
        codebase: codebase, declaration: declaration, parts: members,
        deinitializer: deinitializers.first { $0.place.owner == type })
      return HandWrittenContainer(codebase: codebase, type: type, declaration: declaration, reading: reader.reading)
    }
  }

  private static func isPart(_ member: Declaration) -> Bool {
    guard member.isInstanceMember, !member.place.isInBridge else { return false }
    if member.isLazy { return member.value != nil }
    let isMaker = member.name.hasPrefix("make") && member.name.dropFirst(4).first?.isUppercase == true
    return isMaker && member.function?.result != nil && member.brace != nil
  }

  /// Its name says so and it builds some scanned type, or it does nothing but build them from each other.
  private static func isContainer(_ type: Symbol, parts: [Declaration], in codebase: Codebase) -> Bool {
    if parts.contains(where: { codebase.forwarding(in: $0.range, at: $0.place) != nil }) { return true }
    let building = parts.filter { part in
      let list = part.file.list
      return part.range.contains { index in
        list.isCapitalized(index) && list.isRoot(index) && list.opensCall(index + 1)
          && codebase.symbol(at: part.place.moved(to: index)).module != nil
      }
    }
    if suffixes.contains(where: type.name.hasSuffix) { return !building.isEmpty }
    let names = Set(parts.map(\.name))
    let isWiring = parts.contains { part in
      part.range.contains {
        $0 != part.nameToken && part.file.list.kind($0 + 1) != .colon && names.contains(part.file.list.word($0))
      }
    }
    let methods = codebase.members(of: type).count { $0.function != nil && !$0.isInitializer }
    let isOnlyParts = methods == parts.count { $0.function != nil } && building.count == parts.count
    // A class called `…Factory` is as often a service that makes one kind of thing.
    return isWiring && isOnlyParts && parts.count >= (type.name.hasSuffix("Factory") ? 2 : 3)
  }

  func isContainer(_ other: Symbol) -> Bool { other == type }

  func alwaysReaches(_ target: Registration, by ask: Ask, of asker: Registration) -> Bool { true }

  func standIn(for ask: Ask, of asker: Registration) -> OldRequest? {
    ask.arguments.isEmpty ? OldRequest(text: asker.list.text(ask.range)) : nil
  }

  func forwarding(of registration: Registration, to request: NewRequest, in host: Host) -> [TextEdit] {
    guard let part = registration.place.declaration, let replaced = part.value ?? registration.body else { return [] }
    return [registration.place.replacing(replaced, with: request.call(on: host.bridgeProperty, askedBy: "self"))]
  }

  func support(for host: Host, owners: [Symbol]) -> [TextEdit] {
    guard !host.isWritten, let brace = declaration.brace else { return [] }
    let name = type.qualifiedName
    let bridge = BridgeText(
      host: host, inputs: "unowned let old\(type.name): \(name)", inputArguments: "old\(type.name): $0",
      inputValue: "owner",
      asker: "_ owner: \(name)", containerParameter: "owner",
      isThreadSafe: codebase.program.globalActor(of: type) != .main)
    let members = [
      "let \(host.bridgeProperty) = \(host.bridgeType)()",
      "/// DIGen's container. Move call sites over to it, and delete each member once nothing uses it.",
      "/// It doesn't keep this object alive, so hold this object while you use it.",
      "var \(host.property): \(host.name) { \(host.bridgeProperty).services(self) }",
    ]
    return [declaration.place.inserting(members, afterBrace: brace)] + host.appending(bridge.declarations)
  }
}
