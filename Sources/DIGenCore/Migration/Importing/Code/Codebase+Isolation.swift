import DIGenCore

// Which actor a declaration's code runs on.
extension Codebase {
  /// `@MainActor` or `nonisolated`. Nil if nothing in the sources gives it either.
  func isolation(of declaration: Declaration) -> String? {
    let scope = declaration.scope
    if program.isMarkedNonisolated(declaration.header, in: scope) { return "nonisolated" }
    if meetsMainActorRequirement(declaration) || isEntryPoint(declaration) { return "@MainActor" }
    let attributes = declaration.header.attributes.map(\.name)
    if program.globalActor(ofMemberWith: attributes, in: scope) == .main { return "@MainActor" }
    // A provider goes into an extension, which doesn't take this modifier from its type.
    return program.sources.modifiers(of: scope)?.contains(.nonisolated) == true ? "nonisolated" : nil
  }

  /// An override takes the actor of the member that it overrides, whatever its own class has.
  func overridesOtherIsolation(_ declaration: Declaration) -> Bool {
    guard declaration.hasModifier("override"), let owner = declaration.owner, !isMarked(declaration) else {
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
    requirements(namedLike: declaration).contains { $0.isOnMainActor && !$0.isNonisolated }
  }

  /// Swift only passes an actor on to the overload that meets the requirement, and only where the conformance is written.
  func mayTakeRequirementsActor(_ declaration: Declaration) -> Bool {
    guard let owner = declaration.owner, !isMarked(declaration) else { return false }
    let isOnMainActorAnyway = program.globalActor(ofMemberWith: [], in: declaration.scope) == .main
    let adopted = program.names.supertypes(writtenIn: declaration.scope).flatMap(family)
    let isOverloaded = members(named: declaration.name, of: owner).count { $0.owner == owner } > 1
    return requirements(namedLike: declaration).contains { requirement in
      if requirement.isNonisolated { return isOnMainActorAnyway }
      return requirement.isOnMainActor && !isOnMainActorAnyway && (isOverloaded || !adopted.contains(requirement.owner))
    }
  }

  private func isMarked(_ declaration: Declaration) -> Bool {
    declaration.header.hasAttribute("MainActor") || declaration.header.modifiers.contains(.nonisolated)
  }

  private struct Requirement {
    var owner: Symbol
    var isOnMainActor: Bool
    var isNonisolated: Bool
  }

  /// Those of its type's scanned protocols.
  private func requirements(namedLike declaration: Declaration) -> [Requirement] {
    guard let owner = declaration.owner, declaration.type == nil else { return [] }
    return family(of: owner).filter { $0.kind == .declared(.protocol) }.flatMap { symbol in
      symbol.declarations.compactMap(typeDeclaration).flatMap { required in
        let list = required.file.list
        let names = required.range.filter {
          list.word($0) == declaration.name && ["func", "var"].contains(list.word($0 - 1))
        }
        return names.map { name in
          let head = (Declaration.start(before: name - 1, in: list)..<name).map(list.word)
          return Requirement(
            owner: symbol, isOnMainActor: required.header.hasAttribute("MainActor") || head.contains("MainActor"),
            isNonisolated: head.contains("nonisolated"))
        }
      }
    }
  }
}
