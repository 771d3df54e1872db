/// Decides what becomes of each registration, as far as that can be told without the graph.
final class Importer {
  let wiring: OldWiring
  /// Only comments may be added.
  let isCommentsOnly: Bool
  /// The app has a `// @Container` of its own.
  let isRootDeclared: Bool
  private(set) var targets: [Registration.Key: Registration] = [:]
  /// The names of DIGen's root container, and of the property through which old code reaches it.
  private(set) var rootName = "Container"
  private(set) var propertyName = "services"
  private let survey: Survey
  private var typeNames: Namer

  var graph: DependencyGraph { wiring.graph }
  var registrations: [Registration] { wiring.registrations }

  init(wiring: OldWiring, survey: Survey, isCommentsOnly: Bool) {
    self.wiring = wiring
    self.survey = survey
    let root = wiring.graph[ContainerID.root]
    isRootDeclared = root.location != nil
    // Forwarding has to make the container, and can't know what to give it.
    self.isCommentsOnly = isCommentsOnly || root.input != nil
    typeNames = Namer(
      taken: Set(wiring.graph.sources.modules.flatMap(\.topLevel.keys) + wiring.graph.containers.map(\.name)))
    addInputs()
    for registration in registrations where registration.profile == nil && targets[registration.key] == nil {
      targets[registration.key] = registration
    }
    nameContainers()
    let checks = RegistrationChecks(wiring: wiring, survey: survey, targets: targets)
    let reader = ConstructionReader(wiring: wiring, survey: survey, targets: targets)
    for registration in registrations where !registration.isInput { checks.check(registration) }
    // A type may come from a registration whose own is yet to be found.
    for _ in 0..<3 { registrations.forEach(reader.inferTypes) }
    for registration in registrations where !registration.isInput && !registration.isLeft {
      choose(for: registration, with: reader)
    }
    checks.checkTogether()
    nameBindings()
    registrations.forEach(merge)
    settle()
  }

  func claimTypeName(_ wanted: String) -> String { typeNames.claim(wanted) }

  /// The registrations that its binding needs. Nil stands for one that doesn't exist.
  func needs(of registration: Registration) -> [(key: Registration.Key, target: Registration?)] {
    var keys = registration.uses.map(\.key) + (registration.aliased.map { [$0] } ?? [])
    if case .annotation(let construction) = registration.form, registration.automatic != nil {
      for case .need(let key, _) in construction.arguments.map(\.value) { keys.append(key) }
    }
    if let owner = registration.owner, registration.needsOwner || registration.isLeft {
      keys = (registration.isLeft ? [] : keys) + [.init(owner: owner.symbol.qualifiedName)]
    } else if registration.isLeft {
      keys = if case .swinject = registration.style { [SwinjectReader.legacyKey] } else { [] }
    }
    return keys.map { ($0, targets[$0]) }
  }

  /// Gives it the next best form.
  func demote(_ registration: Registration, because reason: String) {
    registration.choices = [:]
    switch registration.form {
    case _ where registration.isAnnotatedAlready:
      registration.leave("its type is annotated already, and differently: " + reason)
    case .annotation where registration.automatic == nil, .merged: registration.form = .provider(because: reason)
    case .left(let first, _):
      (registration.form, registration.isBridgeable) = (.left(reason: first, isBridged: false), false)
    case .input: break
    default: registration.leave(reason)
    }
  }

  /// Leaves what can't be written after all, and bridges what others still need, until nothing changes.
  func settle() {
    var isChanged = true
    while isChanged {
      isChanged = false
      for registration in registrations where !registration.isLeft && !registration.isInput {
        if let reason = obstacle(to: registration) {
          for twin in registrations where twin.key == registration.key { twin.leave(reason) }
          isChanged = true
        } else if case .merged(let target) = registration.form, !canMerge(registration, into: target) {
          (registration.form, isChanged) = (
            .provider(because: "it gives another registration under its own type"), true
          )
        }
      }
    }
    let needed = Set(registrations.filter { !$0.isLeft }.flatMap(needs).map(\.key))
    for registration in registrations {
      guard case .left(let reason, _) = registration.form else { continue }
      let isBridged =
        needed.contains(registration.key) && targets[registration.key] === registration && canBridge(registration)
      registration.form = .left(reason: reason, isBridged: isBridged)
    }
  }

  /// The inputs that some binding needs.
  func usedInputs(of owner: HandWrittenContainer?) -> [Registration] {
    let needed = Set(registrations.filter { $0.isBound && !$0.isInput }.flatMap(needs).map(\.key))
    return registrations.filter { $0.isInput && $0.owner === owner && needed.contains($0.key) }
  }

  private func canBridge(_ registration: Registration) -> Bool {
    if isRootDeclared, case .swinject = registration.style { return false }
    return !isCommentsOnly && registration.isBridgeable && !registration.service.isEmpty
      && graph.sources.moduleOfFile[registration.file] == 0 && registration.surroundings.branches.isEmpty
      && registration.parameters.allSatisfy { $0.type != nil } && registration.effects.isEmpty
      && (registration.replaced != nil || registration.aliased != nil || registration.owner == nil)
      && wiring.type(registration.service, in: registration.surroundings.scope) != nil
  }

  private func obstacle(to registration: Registration) -> String? {
    if registrations.contains(where: { $0.key == registration.key && $0.isLeft }) {
      return "another registration of it is left"
    }
    if case .provider(let reason) = registration.form {
      if isCommentsOnly { return "it needs --patch, since \(reason)" }
      if let untyped = registration.parameters.first(where: { $0.type == nil }) {
        return "DIGen can't tell the type of its parameter '\(untyped.name)'\nwrite that type in the closure"
      }
    }
    if isCommentsOnly, registration.owner?.isRoot == false {
      return "it needs --patch, which gives its class a container of its own"
    }
    for (key, target) in needs(of: registration) {
      guard let target else {
        return "it resolves '\(key.name ?? String(key.type?.drop { !$0.isLetter } ?? ""))', which nothing registers"
      }
      if target.isLeft, !canBridge(target) { return "it needs '\(target.title)', which is left" }
      if target.isInput, isCommentsOnly {
        return "it needs --patch, which gives the container '\(target.name)' as an input"
      }
      if target.isInput, target.owner == nil, isRootDeclared {
        return "it passes its resolver on\ntake what it resolves as parameters"
      }
      if case .resettable(let reason) = target.lifetime {
        target.leave(reason + ", and others need it\nmove it to a child container")
      }
    }
    return nil
  }

  private func choose(for registration: Registration, with reader: ConstructionReader) {
    if registration.aliased != nil || registration.isAlias {
      registration.form = .provider(because: "it gives another registration under its own type")
    } else if let construction = reader.automaticConstruction(of: registration) ?? reader.construction(of: registration)
    {
      if registration.surroundings.branches.isEmpty,
        survey.mayChange(construction.file),
        !registration.attributes.contains(where: { $0.hasPrefix("@available") })
      {
        registration.form = .annotation(construction)
      } else {
        registration.form = .provider(
          because: survey.mayChange(construction.file)
            ? "it is under '#if' or '@available'" : "its type is in an external module")
      }
    }
    if registration.automatic != nil, case .provider = registration.form {
      registration.leave("DIGen can't annotate its initializer\nwrite it with 'register'")
    }
  }

  private func merge(_ alias: Registration) {
    guard !alias.isLeft, let key = alias.aliased ?? (alias.isAlias ? alias.uses.first?.key : nil),
      let target = targets[key],
      canMerge(alias, into: target)
    else { return }
    alias.form = .merged(into: target)
  }

  /// With several `as:` types, each accessor is named after its type, and all give the one instance.
  private func canMerge(_ alias: Registration, into target: Registration) -> Bool {
    guard case .annotation = target.form, alias.name == derivedName(of: alias), target.name == derivedName(of: target),
      alias.owner === target.owner, alias.surroundings.branches.isEmpty,
      registrations.count(where: { $0.key == alias.key || $0.key == target.key }) == 2
    else { return false }
    switch (alias.lifetime, target.lifetime) {
    case (.resettable, _), (_, .resettable): return false
    case (_, .shared): return true
    case (.transient, _), (.graph, _): return true
    default: return false
    }
  }

  func derivedName(of registration: Registration) -> String? {
    let scanned = SourceScanner.scan("typealias T = " + registration.service, path: "")
    return scanned.aliases.first?.target.flatMap(BindingNaming.derived)?.text
  }

  private func nameBindings() {
    var own: Set<SourceLocation> = []
    for case .annotation(let construction) in registrations.map(\.form) {
      own.formUnion(construction.header.annotations.map(\.location))
    }
    let others = graph.accessors.filter { !own.contains(graph.primary(of: $0).location) }
    var names = Namer(
      taken: Set(others.map(\.name.text)).union(["shutdown", "overriding", "self", "init", "forward", "shared"]))
    var known: [Registration.Key: String] = [:]
    for registration in registrations.filter({ $0.givenName == nil }) + registrations.filter({ $0.givenName != nil }) {
      if let name = known[registration.key] {
        registration.name = name
        continue
      }
      let derived = derivedName(of: registration) ?? "value"
      let words = (registration.givenName ?? "").split { !$0.isLetter && !$0.isNumber && $0 != "_" }.map(String.init)
      var wanted = Identifier.lowerCamelCased(words.map(Identifier.capitalized).joined())
      if words.count == 1, words[0].first?.isLowercase == true { wanted = words[0] }
      if wanted.isEmpty || !Identifier.isOrdinary(wanted) { wanted = derived + Identifier.capitalized(wanted) }
      if names.taken.contains(wanted) || Identifier.escaped(wanted) != wanted {
        wanted +=
          wanted == derived
          ? (registration.service.hasSuffix("Protocol") ? "Protocol" : "") : Identifier.capitalized(derived)
      }
      registration.name = names.claim(wanted)
      known[registration.key] = registration.name
    }
  }

  private func addInputs() {
    func add(like model: Registration, key: Registration.Key, service: String, name: String) {
      let input = Registration(
        model.style, at: 0, in: model.list, surroundings: model.surroundings, key: key, service: service)
      (input.form, input.givenName) = (.input(expression: "self"), name)
      wiring.registrations.append(input)
    }
    if let first = registrations.first(where: { if case .swinject = $0.style { true } else { false } }) {
      add(like: first, key: SwinjectReader.legacyKey, service: "Swinject.Container", name: "oldContainer")
    }
    for owner in wiring.handWritten {
      guard let first = registrations.first(where: { $0.owner === owner }) else { continue }
      let name = owner.symbol.qualifiedName
      add(like: first, key: .init(owner: name), service: name, name: "old" + owner.symbol.name)
    }
  }

  /// A hand-written container has instances of its own, so each beyond the first gets a child container.
  private func nameContainers() {
    let isTaken =
      graph.sources.modules.contains { $0.topLevel["Container"] != nil }
      || wiring.imports(["Swinject", "Factory", "FactoryKit"])
    rootName =
      isTaken && !isCommentsOnly && !isRootDeclared ? typeNames.claim("Services") : graph[ContainerID.root].name
    let members = Set(wiring.handWritten.flatMap { graph.sources.outlines(of: $0.symbol) }.map(\.outline.name))
    var names = Namer(taken: members.union(registrations.compactMap(\.key.name)))
    for owner in wiring.handWritten {
      names = Namer(taken: names.taken.union((survey.properties[owner.symbol] ?? []).map(\.declaration.name)))
    }
    propertyName = names.claim("services")
    let isOnlyKind = registrations.allSatisfy { $0.owner != nil }
    for owner in wiring.handWritten {
      owner.isRoot = isOnlyKind && !isRootDeclared && wiring.handWritten.count == 1
      var stem = owner.symbol.name
      for suffix in ["Container", "DI", "Dependency"] where stem.hasSuffix(suffix) { stem.removeLast(suffix.count) }
      owner.generatedName = owner.isRoot ? rootName : typeNames.claim((stem.isEmpty ? "App" : stem) + "Services")
    }
  }
}

extension Registration {
  /// Its body is one use of another registration, and no more.
  var isAlias: Bool {
    guard let use = uses.first, uses.count == 1, parameters.isEmpty, use.arguments.isEmpty, !use.isOptional else {
      return false
    }
    return use.range == body || list.word(body.lowerBound) == "return" && use.range == body.dropFirst()
  }
}
