import DIGenCore

// Which actor a registration's code runs on, which its provider has to keep.
extension Surroundings {
  var isolation: String? {
    if closuresIsolation == .nonisolated { return "nonisolated" }
    if closuresIsolation == .mainActor { return "@MainActor" }
    guard let declaration = place.declaration else { return isTopLevel ? "@MainActor" : nil }
    return codebase.isolation(of: declaration) ?? (isTopLevel ? "@MainActor" : nil)
  }

  /// Why a provider might run on another actor than the registration does.
  var obstacleInIsolation: Reason? {
    let attributes =
      (place.declaration?.header.attributes.map(\.name) ?? []) + registration.attributes.map { String($0.dropFirst()) }
    if program.globalActor(ofMemberWith: attributes, in: place.scope) == .other
      || place.owner?.kind == .declared(.actor)
    {
      return Reason("it is built on an actor other than the main one")
    }
    if enclosingDeclarations.contains(where: \.hasConditionalAttribute) {
      return Reason("an attribute of the code around it is under '#if'", fix: "write that attribute for every build")
    }
    if let owner = place.owner, !canExtend(owner), hasWrappedProperty(owner) {
      return Reason("only the compiler knows which actor '\(owner.name)' takes from its property wrappers")
    }
    if closuresIsolation == .unknown {
      return Reason(
        "only the compiler knows which actor the closure around it runs on", fix: "register it in a function")
    }
    if closuresIsolation == .inherited, let declaration = place.declaration {
      let fix = "write '@MainActor' or 'nonisolated' on '\(declaration.name)'"
      if codebase.overridesOtherIsolation(declaration) {
        return Reason("it may take its actor from the member that it overrides", fix: fix)
      }
      if codebase.mayTakeRequirementsActor(declaration) {
        return Reason("only the compiler knows whether it takes its actor from a protocol", fix: fix)
      }
    }
    let isInitialValue = place.declaration?.property?.isStored == true
    guard isTopLevel || isInitialValue else { return nil }
    if registration.code.joined().contains(where: { list.word($0) == "Task" }) {
      return Reason("only the compiler knows which actor its 'Task' runs on", fix: "start it in a method of the type")
    }
    guard isolation == "@MainActor", mayMakeAsyncClosure else { return nil }
    return Reason("only the compiler knows which actor its closure runs on", fix: "register it in a function")
  }

  /// Where the main actor is a module's default, a global function would have it, and a member of this type may not.
  func mayDecideIsolation(_ owner: Symbol) -> Bool {
    owner.isMarkedNonisolated || hasWrappedProperty(owner)
      || codebase.family(of: owner).contains { $0.kind == .external && $0.name != "Assembly" }
  }

  /// That of its own closure, or else of those around it.
  private var closuresIsolation: EnclosingClosures.Isolation {
    let own = registration.isOnMainActor ? .mainActor : EnclosingClosures.isolation(written: registration.attributes)
    return own == .inherited ? EnclosingClosures(around: place, in: codebase).isolation : own
  }

  /// Whether that is on the main actor depends on the language mode.
  private var isTopLevel: Bool { place.file.isMainFile && place.owner == nil && place.declaration?.brace == nil }

  /// Its own, and every declaration of the types around it.
  private var enclosingDeclarations: [Declaration] {
    let scopes = [place.scope] + program.names.owners(of: place.scope).flatMap(\.declarations)
    return [place.declaration].compactMap { $0 } + scopes.compactMap(codebase.typeDeclaration)
  }

  /// In Swift 5 mode, a type takes the actor of a wrapper such as `@StateObject`.
  private func hasWrappedProperty(_ owner: Symbol) -> Bool {
    codebase.family(of: owner).contains(where: codebase.typesWithWrappedProperties.contains)
  }

  /// Such a closure switches to the actor of the code that it is written in.
  private var mayMakeAsyncClosure: Bool {
    let tokens = registration.code.joined()
    guard tokens.contains(where: list.opensClosure) else { return false }
    let asyncWords = codebase.names(ofType: "async") + ["await"]
    let made = tokens.filter(list.isCapitalized).map { codebase.symbol(at: place.moved(to: $0)) }
    let signatures = callees + made.flatMap(codebase.members).filter { $0.property?.isStored == true }
    return tokens.contains { asyncWords.contains(list.word($0)) }
      || signatures.contains { declaration in
        (declaration.nameToken..<(declaration.brace ?? declaration.range.upperBound)).contains {
          asyncWords.contains(declaration.file.list.word($0))
        }
      }
  }
}
