extension Program {
  /// The global actor among `attributes`, as far as the sources show one.
  func globalActor(among attributes: [String], in scope: Scope) -> GlobalActor? {
    for name in attributes {
      // Nearly every attribute is this one.
      if name == "MainActor", sources.modules(declaring: name).isEmpty { return .main }
      guard let symbol = names.type(ofAttribute: name, in: scope) else { continue }
      if symbol.isMainActor { return .main }
      if symbol.attributes.contains("globalActor") { return .other }
    }
    return nil
  }

  /// The global actor that a type is marked with, or inherits. A conformance in an extension doesn't isolate a type.
  func globalActor(of symbol: Symbol, countingExtensions: Bool = false) -> GlobalActor? {
    if symbol.kind == .declared(.actor) || symbol.isMarkedNonisolated { return nil }
    var family = [symbol] + names.ancestors(of: symbol)
    if !countingExtensions, family.contains(where: { !$0.extensions.isEmpty }), sources.inheritanceFault == nil {
      family = [symbol]
      var seen: Set = [symbol]
      var position = 0
      while position < family.count {
        family += family[position].declarations.flatMap(names.supertypes).filter { seen.insert($0).inserted }
        position += 1
      }
    }
    for type in family where !type.attributes.isEmpty {
      if let actor = globalActor(among: type.attributes, in: sources.outer(type.declarations[0])) { return actor }
    }
    return nil
  }

  /// The global actor of a member: its own, its extension's or its type's.
  func globalActor(ofMemberWith attributes: [String], in scope: Scope) -> GlobalActor? {
    if let actor = globalActor(among: attributes, in: scope) { return actor }
    guard let owner = sources[scope], !owner.header.modifiers.contains(.nonisolated) else { return nil }
    if let actor = globalActor(among: owner.header.attributes.map(\.name), in: sources.outer(scope)) { return actor }
    // The members of an extension do take the actor of a protocol that it adds.
    let added = owner.kind == .extension ? names.supertypes(writtenIn: scope) : []
    return ([sources.symbol(of: scope)] + added).lazy.compactMap { $0.flatMap { self.globalActor(of: $0) } }.first
  }

  /// Its own modifier says so, or that of its extension does and it names no actor.
  func isMarkedNonisolated(_ header: DeclarationHeader?, in scope: Scope) -> Bool {
    if header?.modifiers.contains(.nonisolated) == true { return true }
    guard let owner = sources[scope], owner.kind == .extension, owner.header.modifiers.contains(.nonisolated) else {
      return false
    }
    return globalActor(among: header?.attributes.map(\.name) ?? [], in: scope) == nil
  }

  /// False where only the compiler could tell.
  func isKnownSendable(_ type: TypeID) -> Bool {
    types.members(of: types.unwrapped(type)).compactMap(types.symbol).contains { symbol in
      if symbol.kind == .external, KnownTypes.plain.contains(symbol.name) { return true }
      if symbol.kind == .declared(.actor) { return true }
      if symbol.kind == .declared(.class), globalActor(of: symbol) != nil { return true }
      return !symbol.isGeneric
        && ([symbol] + names.ancestors(of: symbol)).contains {
          $0.kind == .external && ["Sendable", "Actor", "Error"].contains($0.name)
        }
    }
  }
}

extension NameLookup {
  /// The type that an attribute names, behind any typealias. Nil for one of the compiler's own, such as `@objc`.
  func type(ofAttribute name: String, in scope: Scope) -> Symbol? {
    let path = name.split(separator: ".").map(String.init)
    guard let first = path.first else { return nil }
    guard first.first?.isUppercase == true || first == "_Concurrency" else { return nil }
    return nominal(behind: symbol(at: path, from: scope))
  }
}

extension Symbol {
  var isMainActor: Bool { kind == .external && parent == nil && name == "MainActor" }
}

enum GlobalActor {
  case main
  /// One that the container can only reach with `await`.
  case other
}
