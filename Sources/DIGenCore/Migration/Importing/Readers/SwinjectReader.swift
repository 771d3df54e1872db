/// Reads Swinject's `register` and `autoregister`, and the calls that resolve them.
struct SwinjectReader {
  static let legacyKey = Registration.Key(owner: "Swinject")

  let wiring: OldWiring

  func read() {
    guard wiring.imports(["Swinject", "SwinjectAutoregistration", "SwinjectStoryboard"]) else { return }
    for (file, list) in wiring.lists {
      var end = 0
      for index in list.tokens.indices where index >= end {
        if let after = readRegistration(at: index, in: list, file: file) {
          end = after
        } else if list.word(index) == "resolve" || list.kind(index) == .tilde,
          let use = use(
            at: index, in: list, scope: Surroundings(of: index, in: list, file: file, graph: wiring.graph).scope)
        {
          wiring.sites.append(CallSite(key: use.key, location: list.tokens[index].location, file: file))
        }
      }
    }
    SwinjectScopes(wiring: wiring).apply()
  }

  /// Returns where it ends, or nil if it is something else, such as a table's `register(_:forCellReuseIdentifier:)`.
  private func readRegistration(at index: Int, in list: TokenList, file: Int) -> Int? {
    let isAutomatic = list.word(index) == "autoregister"
    guard isAutomatic || list.word(index) == "register", list.kind(index + 1) == .leftParen,
      list.word(index - 1) != "func",
      case let arguments = list.arguments(of: index + 1), let first = arguments.first, first.label == nil
    else { return nil }
    var end = list.next(index + 1)
    let labelled = arguments.first { $0.label?.lowercased().hasSuffix("factory") == true }
    let brace = labelled?.range.lowerBound ?? (list.kind(end) == .leftBrace && !list.opensBranch(end) ? end : nil)
    let written = list.metatype(in: first.range)
    guard written != nil || labelled != nil, brace != nil || isAutomatic else { return nil }
    if brace == end { end = list.next(end) }
    let surroundings = Surroundings(of: index, in: list, file: file, graph: wiring.graph)
    let isInLibraryExtension = wiring.graph.sources.symbol(of: surroundings.scope)?.name == "Container"
    // A wrapper of `register` passes on a type that isn't its own.
    if written == nil, isInLibraryExtension { return nil }

    let receiver = list.kind(index - 1) == .dot ? list.text(list.startOfChain(endingAt: index - 2)..<index - 1) : "self"
    let registration = start(
      written ?? list.text(first.range), arguments, at: index, in: list, receiver: receiver, surroundings)
    if written == nil { registration.leave("its type isn't written as 'T.self'") }
    if receiver.contains("?") || receiver.contains("(") {
      registration.leave("its container is '\(receiver)', which may not be the same each time")
    }
    if isAutomatic {
      readAutomatic(arguments, into: registration)
      registration.replaced = index..<end
    } else if let closure = brace.flatMap({ ClosureSyntax(at: $0, in: list) }) {
      read(closure, into: registration)
    } else {
      registration.leave("its factory isn't a closure")
    }
    if labelled?.label == "mainActorFactory" { registration.attributes = ["@MainActor"] }
    if let other = arguments.dropFirst().first(where: {
      $0.range != labelled?.range && !["name", "argument", "arguments", "initializer", nil].contains($0.label)
    }) {
      registration.leave("it has the argument '\(other.label ?? ""):', which isn't Swinject's own")
    }
    let statementStart = list.kind(index - 1) == .dot ? list.startOfChain(endingAt: index - 2) : index
    if list.kind(statementStart - 1) == .equals, list.word(statementStart - 2) != "_" {
      registration.leave("its entry is kept in a variable, where it may be given a scope later")
    }
    wiring.registrations.append(registration)
    return readModifiers(from: end, of: registration)
  }

  private func start(
    _ written: String, _ arguments: [TokenList.Argument], at index: Int, in list: TokenList, receiver: String,
    _ surroundings: Surroundings
  ) -> Registration {
    let type = wiring.type(written, in: surroundings.scope)
    let nameRange = arguments.first { $0.label == "name" && list.text($0.range) != "nil" }?.range
    let registration = Registration(
      .swinject(receiver: receiver), at: index, in: list, surroundings: surroundings,
      key: .init(type: type.map(wiring.graph.identity) ?? written, name: nameRange.map { name(in: $0, of: list) }),
      service: type.map(wiring.spelling) ?? written)
    (registration.lifetime, registration.givenName) = (.graph, registration.key.name)
    if type == nil { registration.leave("DIGen can't read its type") }
    if let nameRange, list.string(in: nameRange) == nil {
      registration.leave("its name isn't a string literal")
    }
    return registration
  }

  private func name(in range: Range<Int>, of list: TokenList) -> String { list.string(in: range) ?? list.text(range) }

  private func read(_ closure: ClosureSyntax, into registration: Registration) {
    let list = registration.list
    (registration.closure, registration.body) = (closure, closure.body)
    registration.replaced = closure.brace..<list.next(closure.brace)
    let shorthands = closure.parameters == nil ? closure.shorthands(in: list) : []
    let count = (shorthands.map(\.number).max() ?? 0) + 1
    let all = closure.parameters ?? (0..<min(count, 10)).map { .init(name: $0 == 0 ? "$0" : "argument\($0)") }
    registration.parameters = all.dropFirst().map { .init(name: $0.name, type: $0.type) }
    registration.renames = shorthands.filter { $0.number > 0 }.map { ($0.token, "argument\($0.number)") }
    guard case .swinject(let receiver) = registration.style else { return }
    registration.resolverNames = Set([all.first?.name ?? "", receiver]).subtracting(["_", "", "self"])

    let isResolver = { (index: Int) in
      list.isRoot(index) && registration.resolverNames.contains(list.word(index))
        && (list.word(index) != "$0" || shorthands.contains { $0.token == index })
    }
    var uses = closure.body.compactMap { index -> Registration.Use? in
      guard let use = use(at: index, in: list, scope: registration.surroundings.scope) else { return nil }
      let source = list.text(use.range.lowerBound..<index - (list.kind(index) == .tilde ? 0 : 1))
      let isOwn =
        isResolver(use.range.lowerBound) && list.word(use.range.lowerBound) == source || source == receiver
        || source == "self" && receiver == "self"
      return isOwn ? use : nil
    }
    // Wherever else the resolver goes, the old container goes in its place.
    uses += closure.body.filter { index in isResolver(index) && !uses.contains { $0.range.lowerBound == index } }.map {
      Registration.Use(range: $0..<$0 + 1, key: Self.legacyKey)
    }
    wiring.add(uses.sorted { $0.range.lowerBound < $1.range.lowerBound }, to: registration)
  }

  private func readAutomatic(_ arguments: [TokenList.Argument], into registration: Registration) {
    let list = registration.list
    guard let initializer = arguments.firstIndex(where: { $0.label == "initializer" }) else {
      return registration.leave("it names no initializer")
    }
    let given = arguments[..<initializer].dropFirst().filter { $0.label != "name" }.map { list.metatype(in: $0.range) }
    if given.contains(nil) { registration.leave("the types of its arguments aren't written as 'T.self'") }
    let types = given.compactMap { $0 }
    registration.automatic = (arguments[initializer].range, types)
    registration.parameters = types.enumerated().map { .init(name: "argument\($0 + 1)", type: $1) }
  }

  /// Returns where the chain ends.
  private func readModifiers(from start: Int, of registration: Registration) -> Int {
    let list = registration.list
    var index = start
    while list.kind(index) == .dot, list.kind(index + 1) == .word {
      let name = list.word(index + 1)
      var end = index + 2
      let arguments = list.kind(end) == .leftParen ? list.arguments(of: end) : []
      if list.kind(end) == .leftParen { end = list.next(end) }
      if list.kind(end) == .leftBrace { end = list.next(end) }
      switch name {
      case "inObjectScope": setScope(arguments.first.map { list.word($0.range.upperBound - 1) } ?? "", of: registration)
      case "implements":
        let named = arguments.filter { $0.label == "name" }
        for argument in arguments where argument.label == nil {
          guard let written = list.metatype(in: argument.range), case .swinject(let receiver) = registration.style
          else { continue }
          let alias = self.start(
            written, named, at: argument.range.lowerBound, in: list, receiver: receiver, registration.surroundings)
          (alias.aliased, alias.lifetime) = (registration.key, .transient)
          wiring.registrations.append(alias)
        }
      case "initCompleted":
        registration.leave("'initCompleted' changes it after it is built")
        registration.laterUses = (index..<end).compactMap {
          use(at: $0, in: list, scope: registration.surroundings.scope)?.key
        }
      default: registration.leave("DIGen doesn't know what '\(name)' does to it")
      }
      index = end
    }
    return index
  }

  private func setScope(_ name: String, of registration: Registration) {
    switch name {
    case "container": registration.lifetime = .shared
    case "transient": registration.lifetime = .transient
    case "graph": registration.lifetime = .graph
    case "weak": registration.lifetime = .weak
    default: registration.lifetime = .resettable(reason: "it has the custom scope '.\(name)'")
    }
  }

  /// `r.resolve(T.self, name:, arguments:)` or `r ~> T.self`, given the place of the `resolve` or the `~`.
  private func use(at index: Int, in list: TokenList, scope: Scope) -> Registration.Use? {
    let isOperator = list.kind(index) == .tilde && list.kind(index + 1) == .greater
    guard
      isOperator || list.word(index) == "resolve" && list.kind(index - 1) == .dot && list.kind(index + 1) == .leftParen
    else { return nil }
    let opening = isOperator ? index + 2 : index + 1
    var end = list.next(opening)
    var arguments = list.arguments(of: opening)
    if list.kind(opening) != .leftParen || list.kind(end) == .dot && list.word(end + 1) == "self" {
      guard let last = (opening..<opening + 12).first(where: { list.word($0) == "self" }) else { return nil }
      (end, arguments) = (last + 1, [.init(range: opening..<last + 1)])
    }
    guard let written = arguments.first.flatMap({ list.metatype(in: $0.range) }),
      let type = wiring.type(written, in: scope)
    else { return nil }
    let name = arguments.first { $0.label == "name" && list.text($0.range) != "nil" }.map {
      self.name(in: $0.range, of: list)
    }
    let isUnwrapped = !isOperator && list.kind(end) == .exclamation && list.kind(end + 1) != .equals
    return Registration.Use(
      range: list.startOfChain(endingAt: index - (isOperator ? 1 : 2))..<end + (isUnwrapped ? 1 : 0),
      key: .init(type: wiring.graph.identity(of: type), name: name),
      arguments: arguments.dropFirst().filter { $0.label != "name" }.map(\.range),
      isOptional: !isOperator && !isUnwrapped)
  }
}
