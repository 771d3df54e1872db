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

  let registration: Registration
  let codebase: Codebase

  var place: Place { registration.place }
  var list: TokenList { registration.list }
  var program: Program { codebase.program }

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
    if let name = names.sorted().first(where: { dependsOnClass($0, of: owner) }),
      let subclass = codebase.subclassing(of: owner)
    {
      return Reason("its '\(name)' may mean something else in the subclass at", at: subclass.location, fix: fix)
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
    if let reason = obstacleInIsolation { return reason }
    if let declaration = place.declaration, let reason = declaration.obstacleInAttributes(in: codebase) {
      return reason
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

  /// The literals such as `#fileID` that its calls take as default values. They describe the caller.
  var callersMacros: [String] {
    callees.flatMap { callee in
      let list = callee.file.list
      let signature = callee.nameToken..<(callee.brace ?? callee.range.upperBound)
      return signature.filter { list.kind($0) == .poundWord }.map(list.spelling)
    }
  }

  /// The scanned functions and initializers that its code may call.
  var callees: [Declaration] {
    let called = registration.code.joined().filter {
      list.kind($0) == .word && (list.opensCall($0 + 1) || list.opensClosure($0 + 1))
    }.map(place.moved)
    let declarations = called.flatMap { name -> [Declaration] in
      let type = codebase.constructedType(namedBy: name, expected: registration.type)
      let named = type.map { codebase.family(of: $0).flatMap(codebase.initializers) }
      let origins = codebase.origins(of: name).compactMap(\.declaration)
      let isValue = named == nil && !origins.contains { $0.function != nil }
      return (named ?? (isValue ? codebase.declarations(named: "callAsFunction") : origins))
        + initializers(fittingImplicitCall: name)
    }
    return declarations.filter { $0.function != nil }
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

  func canExtend(_ owner: Symbol) -> Bool {
    owner.effectiveAccess >= .internal && owner.kind != .declared(.protocol) && !program.isGeneric(place.scope)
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

  /// A provider is called on the class that declares it, and the registration may have been on a subclass.
  private func dependsOnClass(_ name: String, of owner: Symbol) -> Bool {
    name == "Self"
      || codebase.members(named: name, of: owner).contains { !$0.isInstanceMember && $0.property?.isStored != true }
  }

  private func isOfInstance(_ name: String, of owner: Symbol) -> Bool {
    if name == "self" || name == "super" { return true }
    if name == "manager", registration.isMemberOfContainer { return true }
    return codebase.members(named: name, of: owner).contains(where: \.isInstanceMember)
  }
}
