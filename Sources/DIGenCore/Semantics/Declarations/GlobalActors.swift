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
  package func globalActor(of symbol: Symbol, countingExtensions: Bool = false) -> GlobalActor? {
    if symbol.kind == .declared(.actor) || symbol.isMarkedNonisolated { return nil }
    var lineage = [symbol] + names.ancestors(of: symbol)
    let hasExtensions = lineage.contains { !$0.extensions.isEmpty }
    if hasExtensions, !countingExtensions, lineage.count > 1 { lineage = declaredLineage(of: symbol) }
    for type in lineage where !type.attributes.isEmpty {
      if let actor = globalActor(among: type.attributes, in: sources.outer(type.declarations[0])) { return actor }
    }
    return nil
  }

  /// The type, and what it inherits through declarations alone.
  private func declaredLineage(of symbol: Symbol) -> [Symbol] {
    var lineage = [symbol]
    var seen: Set = [symbol]
    var position = 0
    while position < lineage.count {
      let supertypes = lineage[position].declarations.flatMap(names.supertypes)
      lineage += supertypes.filter { seen.insert($0).inserted }
      position += 1
    }
    return lineage
  }

  /// The global actor of a member: its own, its extension's or its type's.
  package func globalActor(ofMemberWith attributes: [String], in scope: Scope) -> GlobalActor? {
    if let actor = globalActor(among: attributes, in: scope) { return actor }
    guard let owner = scope.type, sources.modifiers(of: scope)?.contains(.nonisolated) == false else { return nil }
    let ownerAttributes = sources.files[scope.file].types[owner].header.attributes.map(\.name)
    if let actor = globalActor(among: ownerAttributes, in: sources.outer(scope)) { return actor }
    if let type = sources.symbol(of: scope), let actor = globalActor(of: type) { return actor }
    guard sources.kind(of: scope) == .extension else { return nil }
    // The members of an extension do take the actor of a protocol that the extension adds.
    return names.supertypes(writtenIn: scope).lazy.compactMap { self.globalActor(of: $0) }.first
  }

  /// Whether a member has `nonisolated`, or its extension does and the member names no actor.
  package func isMarkedNonisolated(_ header: DeclarationHeader?, in scope: Scope) -> Bool {
    if header?.modifiers.contains(.nonisolated) == true { return true }
    guard sources.kind(of: scope) == .extension, sources.modifiers(of: scope)?.contains(.nonisolated) == true else {
      return false
    }
    return globalActor(among: header?.attributes.map(\.name) ?? [], in: scope) == nil
  }

  /// False where only the compiler could tell.
  package func isKnownSendable(_ type: TypeID) -> Bool {
    types.members(of: types.unwrapped(type)).compactMap(types.symbol).contains(where: isKnownSendable)
  }

  private func isKnownSendable(_ symbol: Symbol) -> Bool {
    if symbol.kind == .external, KnownTypes.plain.contains(symbol.name) { return true }
    if symbol.kind == .declared(.actor) { return true }
    if symbol.kind == .declared(.class), globalActor(of: symbol) != nil { return true }
    // A generic type's conformance may depend on its arguments.
    if symbol.isGeneric { return false }
    let lineage = [symbol] + names.ancestors(of: symbol)
    return lineage.contains { $0.kind == .external && ["Sendable", "Actor", "Error"].contains($0.name) }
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

package enum GlobalActor {
  case main
  /// One that the container can only reach with `await`.
  case other
}
