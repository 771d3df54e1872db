/// Reads the `Factory` and `ParameterFactory` properties of the Factory library, and what injects them.
struct FactoryKitReader {
  private struct Property {
    var keyword: Int
    var list: TokenList
    var surroundings: Surroundings
    var owner: String
    /// Its generic arguments.
    var types: [String]
    /// The token after its type.
    var end: Int
  }

  private static let scopes: [String: Registration.Lifetime] = [
    "singleton": .shared, "cached": .shared, "shared": .weak, "unique": .transient, "graph": .graph,
  ]

  let wiring: OldWiring

  func read() {
    guard wiring.imports(["Factory", "FactoryKit"]) else { return }
    let properties = wiring.lists.flatMap { file, list in
      list.tokens.indices.compactMap { property(at: $0, in: list, file: file) }
    }
    let keys = Set(properties.map { Registration.Key(owner: $0.owner, name: $0.list.word($0.keyword + 1)) })
    let first = wiring.registrations.count
    let uses = FactoryKitUses(keys: keys, wiring: wiring)
    for property in properties { read(property, uses: uses) }
    let registrations = wiring.registrations[first...]
    for (file, list) in wiring.lists {
      let bodies = registrations.filter { $0.file == file }.map(\.body)
      for index in list.tokens.indices where list.kind(index) == .word && list.kind(index - 1) == .dot {
        if let owner = owner(resetAt: index, in: list) {
          // `Container` keeps DIGen's container, and so all of its instances.
          for registration in registrations where owner == "Container" || registration.key.owner == owner {
            registration.noteReset(at: list.tokens[index].location)
          }
        }
        guard let site = site(at: index, in: list, file: file, among: keys) else { continue }
        if list.kind(index + 1) == .dot, list.word(index + 2) != "resolve" {
          for registration in registrations where registration.key == site.key {
            note(list.word(index + 2), at: index, in: list, file: file, on: registration)
          }
        } else if !bodies.contains(where: { $0.contains(index) }) {
          wiring.sites.append(site)
        }
      }
    }
  }

  private func property(at index: Int, in list: TokenList, file: Int) -> Property? {
    let isMade = list.kind(index + 2) == .equals
    guard ["var", "let"].contains(list.word(index)), list.kind(index + 2) == .colon || isMade,
      ["Factory", "ParameterFactory"].contains(list.word(index + 3))
    else { return nil }
    var (end, depth) = (index + 4, 0)
    while list.kind(end) == .less || depth > 0, list.kind(end) != .end {
      depth += list.kind(end) == .less ? 1 : list.kind(end) == .greater ? -1 : 0
      end = list.next(end)
    }
    // A stored property of this type only holds some other registration.
    guard isMade || list.kind(end) == .leftBrace else { return nil }
    let surroundings = Surroundings(of: index, in: list, file: file, graph: wiring.graph)
    guard let owner = wiring.graph.sources.symbol(of: surroundings.scope), surroundings.locals.isEmpty else {
      return nil
    }
    let types = end > index + 5 ? list.items(in: index + 5..<end - 1).map(list.text) : []
    return Property(
      keyword: index, list: list, surroundings: surroundings,
      owner: owner.name == "SharedContainer" ? "Container" : owner.name,
      types: types, end: end)
  }

  private func read(_ property: Property, uses: FactoryKitUses) {
    let list = property.list
    let registration = start(property)
    guard list.kind(property.end) == .leftBrace else {
      return registration.leave("it is a stored property, as in Factory 1")
    }
    if list.word(property.keyword - 1) == "static" { registration.leave("it is static") }
    var statement = list.inside(property.end)
    if list.word(statement.lowerBound) == "return" { statement = statement.dropFirst() }
    let outermost = list.outermost(in: statement)
    guard list.statements(in: statement).count == 1,
      let brace = outermost.first(where: { list.kind($0) == .leftBrace }),
      let closure = ClosureSyntax(at: brace, in: list)
    else { return registration.leave("its body isn't one 'self { … }'") }
    let head = outermost.prefix { $0 < brace }.filter { list.kind($0) == .word }.map(list.word).filter { $0 != "self" }
    if let word = head.first, let scope = Self.scopes[word] {
      registration.lifetime = scope
    } else if let word = head.first, !["Factory", "ParameterFactory", "init"].contains(word) {
      return registration.leave("its body isn't one 'self { … }'")
    }
    read(closure, of: property, into: registration, uses: uses)

    var (index, variants) = (list.next(brace), [Registration]())
    while index < statement.upperBound, list.kind(index) == .dot {
      let name = list.word(index + 1)
      var end = index + 2
      let argument = list.kind(end) == .leftParen ? list.word(list.partner(end) - 1) : ""
      if list.kind(end) == .leftParen { end = list.next(end) }
      if let scope = Self.scopes[name == "scope" ? argument : name] {
        registration.lifetime = scope
      } else if name == "scope" {
        registration.lifetime = .resettable(reason: "it has the custom scope '.\(argument)'")
      } else if name == "onPreview" || name == "onTest", let closure = ClosureSyntax(at: end, in: list) {
        let variant = start(property, at: index + 1)
        variant.profile = name == "onTest" ? .test : Profile(name: "preview")
        read(closure, of: property, into: variant, uses: uses)
        variants.append(variant)
      } else if name != "once" {
        registration.leave("DIGen has nothing like '\(name)'")
      }
      index = list.kind(end) == .leftBrace ? list.next(end) : end
    }
    if index < statement.upperBound { registration.leave("its body isn't one 'self { … }'") }
    for variant in variants { variant.lifetime = registration.lifetime }
  }

  private func start(_ property: Property, at token: Int? = nil) -> Registration {
    let (list, name) = (property.list, property.list.word(property.keyword + 1))
    let type = property.types.last.flatMap { wiring.type($0, in: property.surroundings.scope) }
    let registration = Registration(
      .factory(owner: property.owner), at: token ?? property.keyword + 1, in: list, surroundings: property.surroundings,
      key: .init(owner: property.owner, name: name), service: type.map(wiring.spelling) ?? "")
    registration.givenName = name
    let header = list.startOfHeader(before: property.keyword)..<property.keyword
    if header.contains(where: { list.kind($0) == .at && list.word($0 + 1) == "MainActor" }) {
      registration.attributes = ["@MainActor"]
    }
    if type == nil { registration.leave("its type isn't written") }
    wiring.registrations.append(registration)
    return registration
  }

  private func read(
    _ closure: ClosureSyntax, of property: Property, into registration: Registration, uses: FactoryKitUses
  ) {
    let list = property.list
    (registration.closure, registration.body) = (closure, closure.body)
    registration.replaced = closure.brace..<list.next(closure.brace)
    if property.types.count == 2 { readParameters(of: closure, typed: property.types[0], into: registration) }
    wiring.add(closure.body.compactMap { uses.use(at: $0, in: list, owner: property.owner) }, to: registration)
  }

  /// Several values come as one tuple, which a closure may take apart.
  private func readParameters(of closure: ClosureSyntax, typed written: String, into registration: Registration) {
    var types = [written]
    let scope = registration.surroundings.scope
    if let tuple = wiring.type(written, in: scope), case .tuple(let elements) = wiring.graph.types[tuple] {
      types = elements.map { wiring.spelling(of: $0.type) }
    }
    let shorthands = closure.parameters == nil ? closure.shorthands(in: registration.list) : []
    let count = closure.parameters?.count ?? (shorthands.map(\.number).max() ?? 0) + 1
    if count == 1 { types = [written] }
    guard count == types.count else { return registration.leave("its closure doesn't take the parameters of its type") }
    let names = closure.parameters?.map(\.name) ?? types.indices.map { "argument\($0 + 1)" }
    registration.parameters = zip(names, types).map { .init(name: $0, type: $1) }
    registration.renames = shorthands.map { ($0.token, "argument\($0.number + 1)") }
  }

  /// `\.name`, `\Owner.name` or `Owner.shared.name`.
  private func site(at index: Int, in list: TokenList, file: Int, among keys: Set<Registration.Key>) -> CallSite? {
    let keyPath = [index - 2, index - 3].first { list.kind($0) == .backslash }
    let isWrapper =
      keyPath.map { list.word($0 - 2).hasSuffix("Injected") || list.word($0 - 2).hasPrefix("Injected") } == true
    guard isWrapper || list.word(index - 2) == "shared" && list.kind(index - 3) == .dot else { return nil }
    let owner = !isWrapper ? list.word(index - 4) : keyPath == index - 2 ? "Container" : list.word(index - 2)
    let key = Registration.Key(owner: owner, name: list.word(index))
    return keys.contains(key)
      ? CallSite(key: key, location: list.tokens[index].location, file: file, isPropertyWrapper: isWrapper) : nil
  }

  /// What the app does to a factory later on, other than in a preview.
  private func note(_ action: String, at index: Int, in list: TokenList, file: Int, on registration: Registration) {
    let place = list.tokens[index].location
    if list.isInPreview(index) { return }
    switch action {
    case "register": registration.lifetime = .resettable(reason: "'register' replaces it at \(place.brief)")
    case "reset": registration.noteReset(at: place)
    default: registration.leave("'\(action)' changes it at \(place.brief)")
    }
  }

  /// The container that `Owner.shared.reset()` or `Owner.shared.manager.reset()` empties. A scope's reset counts as `Container`'s.
  private func owner(resetAt index: Int, in list: TokenList) -> String? {
    guard list.word(index) == "reset", !list.isInPreview(index) else { return nil }
    let path = (list.startOfChain(endingAt: index)..<index).map(list.word).filter { !$0.isEmpty }
    if path.count == 2, path[0] == "Scope" { return "Container" }
    return path.dropFirst() == ["shared"] || path.dropFirst() == ["shared", "manager"] ? path[0] : nil
  }
}

extension TokenList {
  fileprivate func isInPreview(_ index: Int) -> Bool {
    braces(around: index).contains { brace in
      (startOfHeader(before: brace)..<brace).contains {
        spelling($0).hasSuffix("Preview") || word($0) == "PreviewProvider"
      }
    }
  }
}
