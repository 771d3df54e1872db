import DIGenCore

// Which actor a declaration's code runs on.
extension Codebase {
  /// `@MainActor` or `nonisolated`. Nil if nothing in the sources gives it either.
  func isolation(of declaration: Declaration) -> String? {
    let scope = declaration.scope
    if meetsMainActorRequirement(declaration) || isEntryPoint(declaration) { return "@MainActor" }
    if program.isMarkedNonisolated(declaration.header, in: scope) { return "nonisolated" }
    let attributes = declaration.header.attributes.map(\.name)
    if program.globalActor(ofMemberWith: attributes, in: scope) == .main { return "@MainActor" }
    // A provider goes into an extension, which doesn't take this modifier from its type.
    return program.sources.modifiers(of: scope)?.contains(.nonisolated) == true ? "nonisolated" : nil
  }

  /// An override takes the actor of the member that it overrides, whatever its own class has.
  func overridesOtherIsolation(_ declaration: Declaration) -> Bool {
    guard declaration.hasModifier("override"), let owner = declaration.owner else { return false }
    if declaration.header.hasAttribute("MainActor") || declaration.header.modifiers.contains(.nonisolated) {
      return false
    }
    return members(named: declaration.name, of: owner).contains { other in
      let actor = program.globalActor(ofMemberWith: other.header.attributes.map(\.name), in: other.scope)
      return other.owner != owner && (actor == .other || isolation(of: other) != isolation(of: declaration))
    }
  }

  /// The `main()` of a `@main` type is on the main actor without saying so.
  private func isEntryPoint(_ declaration: Declaration) -> Bool {
    guard let owner = declaration.owner, declaration.name == "main", !declaration.isInstanceMember,
      declaration.function?.parameters.isEmpty == true
    else { return false }
    return owner.declarations.compactMap(typeDeclaration).contains { $0.header.hasAttribute("main") }
  }

  /// A member takes the actor of the requirement that it meets.
  private func meetsMainActorRequirement(_ declaration: Declaration) -> Bool {
    guard let owner = declaration.owner, declaration.type == nil else { return false }
    let protocols = family(of: owner).filter { $0.kind == .declared(.protocol) }
    return protocols.flatMap(\.declarations).compactMap(typeDeclaration).contains { required in
      let list = required.file.list
      let isWhollyOnMainActor = required.header.hasAttribute("MainActor")
      return required.range.contains { index in
        guard list.word(index) == declaration.name, ["func", "var"].contains(list.word(index - 1)) else { return false }
        return isWhollyOnMainActor
          || (Declaration.start(before: index - 1, in: list)..<index).contains { list.word($0) == "MainActor" }
      }
    }
  }
}
