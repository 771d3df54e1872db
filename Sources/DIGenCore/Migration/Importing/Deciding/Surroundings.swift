import DIGenCore

/// What stands around a registration, and so where a provider can stand to mean the same.
struct Surroundings {
  /// Where a provider is declared.
  struct Placement: Hashable {
    enum Form: Hashable {
      case global
      case staticMember(Symbol)
      /// It is called on the old container.
      case instanceMember(Symbol)
    }

    var form: Form
    /// Each a whole `@available(…)`.
    var availability: [String]
    /// `@MainActor` or `nonisolated`, where the old code has it.
    var isolation: String?
    /// The lines of each `#if` branch around it.
    var conditions: [[String]]
  }

  /// The unscanned supertypes that give a type no member that a registration could use by its bare name.
  private static let plainSupertypes: Set = [
    "Assembly", "Sendable", "AnyObject", "SharedContainer", "ManagedContainer", "AutoRegistering", "Container",
  ]

  private let registration: Registration
  private let codebase: Codebase

  private var place: Place { registration.place }
  private var list: TokenList { registration.list }
  private var program: Program { codebase.program }

  init(of registration: Registration, in codebase: Codebase) {
    self.registration = registration
    self.codebase = codebase
  }

  /// Why its code can't stand in a provider.
  var obstacle: Reason? {
    if let reason = obstacleInContext { return reason }
    let code = ProviderBody(of: registration, in: codebase)
    let names = code.freeNames
    let fix = "register that value, and resolve it"
    let generics = place.declaration?.function?.generics.parameters ?? []
    if let name = names.sorted().first(where: {
      generics.contains($0) || place.file.locals.declaration(of: $0, usedAt: place.index) != nil
    }) {
      return Reason("it uses '\(name)' from the code around it", fix: fix)
    }
    let owners = program.names.owners(of: place.scope)
    for outer in owners.dropFirst() {
      guard let name = names.sorted().first(where: { isMember($0, of: outer) }) else { continue }
      return Reason("it uses '\(name)' of the outer type '\(outer.name)'", fix: "write '\(outer.name).\(name)'")
    }
    guard let owner = owners.first else { return nil }
    if !registration.isMemberOfContainer, let name = names.sorted().first(where: { isOfInstance($0, of: owner) }) {
      return Reason("it uses '\(name)' of the type around it", fix: fix)
    }
    guard !canExtend(owner), needsScope(of: owner, for: names) || names.contains("self") else { return nil }
    return Reason("it uses a member of '\(owner.name)', which is private, generic or a protocol")
  }

  /// For a provider whose body takes these names from around it.
  func placement(for names: Set<String>) -> Placement {
    var form = Placement.Form.global
    if let owner = place.owner, canExtend(owner) {
      let mayInherit = hasUnknownSupertype(owner)
      let usesUnknownName = names.contains { $0.first?.isLowercase == true && program.sources.globals[$0] == nil }
      if registration.isMemberOfContainer,
        names.contains(where: { isOfInstance($0, of: owner) }) || mayInherit && usesUnknownName
      {
        form = .instanceMember(owner)
      } else if mayDecideIsolation(owner) || needsScope(of: owner, for: names) {
        form = .staticMember(owner)
      }
    }
    return Placement(form: form, availability: availability, isolation: isolation, conditions: place.conditions)
  }

  var availability: [String] {
    let declared = (place.declaration?.header.attributes ?? []) + program.sources.enclosingAttributes(of: place.scope)
    let written = declared.filter { $0.name == "available" }.compactMap(\.arguments)
    let checked = list.braces(around: place.index).compactMap(checkedAvailability)
    return (written + checked).map { "@available(\($0))" }
  }

  /// The arguments of the `if #available(…)` that the brace belongs to, if that is its whole condition.
  private func checkedAvailability(ofBlock brace: Int) -> String? {
    let paren = list.partner(brace - 1)
    guard list.kind(brace - 1) == .rightParen, list.isAvailabilityCheck(paren - 1), list.word(paren - 2) == "if",
      !list.spelling(paren - 1).hasSuffix("unavailable")
    else { return nil }
    return list.text(list.inside(paren))
  }

  private var obstacleInContext: Reason? {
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
    if closuresIsolation == .inherited, place.declaration.map(codebase.overridesOtherIsolation) == true {
      return Reason("it may take its actor from the member that it overrides", fix: "write that actor on the override")
    }
    if closuresIsolation == .unknown {
      return Reason(
        "only the compiler knows which actor the closure around it runs on", fix: "register it in a function")
    }
    let startsTask = registration.code.joined().contains { list.word($0) == "Task" }
    let isInitialValue = place.declaration?.property?.isStored == true
    if startsTask, isTopLevel || isInitialValue {
      return Reason("only the compiler knows which actor its 'Task' runs on", fix: "start it in a method of the type")
    }
    if let builder = place.declaration?.header.attributes.first(where: isResultBuilder),
      registration.isMemberOfContainer
    {
      return Reason("its body is made by '@\(builder.name)'")
    }
    let macros = registration.code.joined().filter { list.kind($0) == .poundWord }.map(list.spelling) + callersMacros
    if let macro = macros.first(where: { name in ["function", "line", "column"].contains(where: name.hasSuffix) }) {
      return Reason("its '\(macro)' would have another value in a provider")
    }
    let isChecked = list.braces(around: place.index).contains { brace in
      let header = list.startOfStatement(at: brace)..<brace
      return checkedAvailability(ofBlock: brace) == nil
        && list.outermost(in: header).contains(where: list.isAvailabilityCheck)
    }
    guard isChecked || (place.declaration?.firstAvailabilityGuard ?? .max) < place.index else { return nil }
    return Reason("DIGen can't tell which systems it is available on", fix: "put it in a plain 'if #available'")
  }

  /// Its own, and every declaration of the types around it.
  private var enclosingDeclarations: [Declaration] {
    let scopes = [place.scope] + program.names.owners(of: place.scope).flatMap(\.declarations)
    return [place.declaration].compactMap { $0 } + scopes.compactMap(codebase.typeDeclaration)
  }

  private func isResultBuilder(_ attribute: Attribute) -> Bool {
    attribute.name.hasSuffix("Builder")
      || codebase.places(of: "resultBuilder").contains { $0.declaration?.name == attribute.name }
  }

  /// The literals such as `#fileID` that its calls take as default values. They describe the caller.
  var callersMacros: [String] {
    let called = registration.code.joined().filter { list.kind($0) == .word && list.opensCall($0 + 1) }.map(place.moved)
    let callees = called.flatMap { name -> [Declaration] in
      let type = codebase.constructedType(namedBy: name, expected: registration.type)
      let named = type.map { codebase.family(of: $0).flatMap(codebase.initializers) }
      let origins = codebase.origins(of: name).compactMap(\.declaration)
      let isValue = named == nil && !origins.contains { $0.function != nil }
      return (named ?? (isValue ? codebase.declarations(named: "callAsFunction") : origins))
        + initializers(fittingImplicitCall: name)
    }
    return callees.filter { $0.function != nil }.flatMap { callee in
      let list = callee.file.list
      let signature = callee.nameToken..<(callee.brace ?? callee.range.upperBound)
      return signature.filter { list.kind($0) == .poundWord }.map(list.spelling)
    }
  }

  /// As an argument, `.init(…)` may make any type.
  private func initializers(fittingImplicitCall name: Place) -> [Declaration] {
    guard name.word == "init", list.kind(name.index - 1) == .dot, !list.hasReceiver(name.index) else { return [] }
    let labels = list.call(named: name.index).arguments.map(\.label)
    return codebase.places(of: "init").compactMap(\.declaration).filter { declaration in
      guard declaration.isInitializer, let parameters = declaration.function?.parameters else { return false }
      return parameters.allSatisfy { $0.defaultValue != nil || labels.contains($0.label) }
        && labels.allSatisfy(parameters.map(\.label).contains)
    }
  }

  /// Whether that is on the main actor depends on the language mode.
  private var isTopLevel: Bool { place.file.isMainFile && place.owner == nil && place.declaration?.brace == nil }

  /// That of its own closure, or else of those around it.
  private var closuresIsolation: EnclosingClosures.Isolation {
    let own = registration.isOnMainActor ? .mainActor : EnclosingClosures.isolation(written: registration.attributes)
    return own == .inherited ? EnclosingClosures(around: place, in: codebase).isolation : own
  }

  private var isolation: String? {
    if closuresIsolation == .nonisolated { return "nonisolated" }
    if closuresIsolation == .mainActor { return "@MainActor" }
    guard let declaration = place.declaration else { return isTopLevel ? "@MainActor" : nil }
    return codebase.isolation(of: declaration) ?? (isTopLevel ? "@MainActor" : nil)
  }

  private func canExtend(_ owner: Symbol) -> Bool {
    owner.effectiveAccess >= .internal && owner.kind != .declared(.protocol) && !program.isGeneric(place.scope)
  }

  /// Where the main actor is a module's default, a global function would have it, and a member of this type may not.
  private func mayDecideIsolation(_ owner: Symbol) -> Bool {
    owner.isMarkedNonisolated || hasWrappedProperty(owner)
      || codebase.family(of: owner).contains { $0.kind == .external && $0.name != "Assembly" }
  }

  /// In Swift 5 mode, a type takes the actor of a wrapper such as `@StateObject`.
  private func hasWrappedProperty(_ owner: Symbol) -> Bool {
    codebase.family(of: owner).contains(where: codebase.typesWithWrappedProperties.contains)
  }

  private func hasUnknownSupertype(_ owner: Symbol) -> Bool {
    codebase.family(of: owner).contains { $0.kind == .external && !Self.plainSupertypes.contains($0.name) }
  }

  /// Its own name counts, since what follows that may be private.
  private func needsScope(of owner: Symbol, for names: Set<String>) -> Bool {
    let makesOwner = registration.type.flatMap(program.types.symbol) == owner
    return makesOwner
      || names.contains { $0 == "Self" || $0 == owner.name && owner.kind != .external || isMember($0, of: owner) }
  }

  private func isMember(_ name: String, of owner: Symbol) -> Bool {
    if !codebase.members(named: name, of: owner).isEmpty { return true }
    return codebase.family(of: owner).contains { type in
      type.members[name].map { $0.kind != .external } == true
        || type.kind == .declared(.enum) && !program.sources.outlines(named: name, of: type).isEmpty
    }
  }

  private func isOfInstance(_ name: String, of owner: Symbol) -> Bool {
    if name == "self" || name == "super" { return true }
    if name == "manager", registration.isMemberOfContainer { return true }
    return codebase.members(named: name, of: owner).contains(where: \.isInstanceMember)
  }
}
