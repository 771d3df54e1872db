import DIGenCore

extension SwinjectLibrary {
  /// Accounts for what the project does with Swinject's containers, other than registering and resolving.
  struct Mentions {
    /// The members that change no registration, or that are read elsewhere. `removeAll` frees DIGen's container too.
    private static let knownMembers: Set = [
      "register", "autoregister", "resolve", "resolver", "synchronize", "apply", "hasAnyRegistration", "removeAll",
      "description", "storyboardInitCompleted", "resetObjectScope", "addBehavior", "withObjectGraph", "forward", "self",
    ]
    /// The unscanned functions that may be given a container.
    private static let knownCallees: Set = [
      "Container", "Assembler", "assemble", "loaded", "create", "print", "withExtendedLifetime", "ObjectIdentifier",
      "append",
    ]

    let codebase: Codebase
    let containers: Containers
    /// The modifiers that belong to a registration which has been read.
    let understood: Set<Place>

    var findings: [Finding] {
      resets + settings + disguises + laterKeys + unscannedAssemblies + codebase.files.flatMap(unknownUses)
    }

    private var resets: [Finding] {
      codebase.mentions(of: "resetObjectScope").flatMap { place -> [Finding] in
        let arguments = place.list.call(named: place.index).arguments
        let written = arguments.dropFirst().first.flatMap { place.list.metatype(in: $0.range) }
        let type = written.flatMap { codebase.concreteType($0, at: place) }.map(codebase.identity)
        let scope = arguments.first.flatMap { Containers.scopeName($0.range, in: place.list) }
        let scopes = scope.map { isDistinct($0) ? [$0] : ["container", "weak"] } ?? ["container", "weak"]
        let fix = "make a child container for what is reset"
        return scopes.map { Finding(.reset, of: .scope($0, of: type), at: place, "it is reset at", fix: fix) }
      }
    }

    /// Code that looks like Swinject's plain API, and means something else.
    private var disguises: [Finding] {
      let casts = codebase.mentions(of: "synchronize").filter { place in
        place.list.word(place.list.call(named: place.index).range.upperBound) == "as"
      }
      let overloads = codebase.declarations(named: "resolve").filter { declaration in
        guard let function = declaration.function, !function.isGeneric, let owner = declaration.owner else {
          return false
        }
        return owner.kind == .external && ["Resolver", "Container"].contains(owner.name) && !function.parameters.isEmpty
      }
      return casts.map {
        Finding(.unknown, of: .everything, at: $0, "a synchronized resolver is used as a container at")
      }
        + overloads.map { Finding(.unknown, of: .everything, at: $0.place, "'resolve' may mean the overload at") }
    }

    /// The scope is one of the library's, or a new one, and so can't be another name for `.container`.
    private func isDistinct(_ scope: String) -> Bool {
      if ["container", "weak", "graph", "transient"].contains(scope) { return true }
      return codebase.declarations(named: scope).contains { declaration in
        guard declaration.owner?.name == "ObjectScope", let value = declaration.value else { return false }
        return declaration.file.list.kind(value.upperBound - 1) == .rightParen
      }
    }

    private var settings: [Finding] {
      var findings: [Finding] = []
      let behaviors = containers.creations.filter { creation in
        creation.argument("behaviors").map { creation.place.list.text($0) != "[]" } ?? false
      }
      for place in behaviors.map(\.place) + codebase.mentions(of: "addBehavior") {
        findings.append(
          Finding(.unknown, of: .everything, at: place, "a 'Behavior', which may change any registration, is added at"))
      }
      for place in codebase.mentions(of: "withObjectGraph") {
        let cause = "several resolutions share their instances at"
        findings += ["graph", "weak"].map { Finding(.interception, of: .scope($0, of: nil), at: place, cause) }
      }
      let strayScopes = codebase.mentions(of: "defaultObjectScope").filter { containers.creation(around: $0) == nil }
      for place in strayScopes + containers.creationsUnlikeTheApps.map(\.place) {
        let subject = Finding.Subject.defaultScope(of: SwinjectLibrary.name)
        findings.append(
          Finding(
            .unknown, of: subject, at: place, "it may get another default scope at", fix: "give it an 'inObjectScope'"))
      }
      return findings
    }

    /// `forward` and `implements` give an entry one more key, in the place of any registration of that key.
    private var laterKeys: [Finding] {
      let forwards = codebase.mentions(of: "forward").filter { place in
        place.list.call(named: place.index).arguments.last?.label == "to"
          && codebase.expressionTypes.types(ofReceiverAt: place).contains {
            Containers.isContainer($0) || codebase.expressionTypes.mayStandForAnother($0)
          }
      }
      let strays = codebase.mentions(of: "implements").filter {
        !understood.contains($0) && $0.file.imports(anyOf: SwinjectLibrary.modules)
      }
      return (forwards + strays).flatMap { place in
        place.list.call(named: place.index).arguments.filter { $0.label == nil }.map { argument in
          let type = place.list.metatype(in: argument.range).flatMap { codebase.concreteType($0, at: place) }
          let subject = type.map { Finding.Subject.type(codebase.identity(of: $0)) } ?? .everything
          return Finding(.replacement, of: subject, at: place, "it may be registered again at")
        }
      }
    }

    private var unscannedAssemblies: [Finding] {
      let assemblers = containers.creations.filter(\.isAssembler).map { ($0.place, $0.call) }
      let applications = codebase.mentions(of: "apply").map { ($0, $0.list.call(named: $0.index)) }
      return (assemblers + applications).flatMap { place, call -> [Finding] in
        let list = place.list
        guard let given = call.arguments.first,
          place.word != "apply" || ["assembly", "assemblies"].contains(given.label)
        else { return [] }
        let isList = list.kind(given.range.lowerBound) == .leftBracket
        let items = isList ? list.items(in: list.inside(given.range.lowerBound)) : [given.range]
        let names = items.map { place.moved(to: $0.lowerBound) }.filter { list.isCapitalized($0.index) }
        return names.filter { codebase.symbol(at: $0).kind == .external && $0.word != "Container" }.map { name in
          Finding(
            .replacement, of: .unscannedTypes, at: name,
            "'\(name.word)', which DIGen can't read, may register it again at")
        }
      }
    }

    private func unknownUses(in file: CodeFile) -> [Finding] {
      let list = file.list
      guard file.imports(anyOf: SwinjectLibrary.modules) else { return [] }
      return list.tokens.indices.compactMap { index in
        let place = Place(file: file, index: index)
        guard isUsedOrPassed(place), isContainer(place), let cause = unknownUse(at: place), !place.isInBridge else {
          return nil
        }
        return Finding(.unknown, of: .everything, at: place, cause)
      }
    }

    /// Spares most words the search for their type.
    private func isUsedOrPassed(_ place: Place) -> Bool {
      let after: [TokenKind] = [.dot, .comma, .rightParen, .exclamation, .question]
      return place.list.kind(place.index) == .word && after.contains(place.list.kind(place.index + 1))
    }

    /// What isn't understood about this mention of a container.
    private func unknownUse(at place: Place) -> String? {
      let list = place.list
      let after = [.exclamation, .question].contains(list.kind(place.index + 1)) ? place.index + 2 : place.index + 1
      let member = list.member(at: after)
      if !member.isEmpty {
        if Self.knownMembers.contains(member) { return nil }
        let isTheApps = codebase.declarations(named: member).contains { $0.owner.map(Containers.isLibraryType) == true }
        return isTheApps ? nil : "DIGen doesn't know what the container's '\(member)' does at"
      }
      guard [.comma, .rightParen].contains(list.kind(after)), let paren = list.opener(around: place.index),
        list.opensCall(paren)
      else { return nil }
      let callee = place.moved(to: paren - 1)
      guard list.kind(callee.index) == .word, !Self.knownCallees.contains(callee.word), !isScanned(callee) else {
        return nil
      }
      return "the container is given to '\(callee.word)', which DIGen can't read, at"
    }

    private func isScanned(_ callee: Place) -> Bool {
      if callee.list.isCapitalized(callee.index) { return codebase.symbol(at: callee).kind != .external }
      return callee.word == "init" || codebase.hasFunction(named: callee.word) || !codebase.origins(of: callee).isEmpty
    }

    private func isContainer(_ place: Place) -> Bool {
      let all = codebase.expressionTypes.types(ofExpressionEndingAt: place)
      let types = all.filter { !codebase.expressionTypes.mayStandForAnother($0) }
      let isFactorys = place.file.imports(anyOf: FactoryLibrary.modules) && place.word == "shared"
      return !types.isEmpty && !isFactorys
        && types.allSatisfy { Containers.isContainer($0) || Containers.isAssembler($0) }
    }
  }
}
