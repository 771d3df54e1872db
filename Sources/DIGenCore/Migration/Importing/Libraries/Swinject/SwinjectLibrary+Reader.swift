import DIGenCore

extension SwinjectLibrary {
  /// Reads each call of `register` and `autoregister`, with its modifiers.
  struct Reader {
    let codebase: Codebase
    let containers: Containers
    let resolves: Resolves
    private(set) var reading = Reading()
    private(set) var entries: [Place: Entry] = [:]
    /// The modifiers that it has read.
    private(set) var understood: Set<Place> = []
    /// The run of each registration, by the token after it.
    private var runs: [Place: Int] = [:]
    private var knownAssignments: [String: [Place]] = [:]

    init(codebase: Codebase, containers: Containers, resolves: Resolves) {
      self.codebase = codebase
      self.containers = containers
      self.resolves = resolves
    }

    mutating func read() {
      let places = ["register", "autoregister"].flatMap(codebase.mentions)
      for place in places.sorted(by: { ($0.file.position, $0.index) < ($1.file.position, $1.index) }) {
        read(at: place)
      }
    }

    private mutating func read(at place: Place) {
      let list = place.list
      let call = list.call(named: place.index)
      let receivers = codebase.expressionTypes.types(ofReceiverAt: place)
      let isOnContainer =
        receivers.contains(where: Containers.isContainer) || list.word(place.index - 2) == "defaultContainer"
      let hasRecipe = call.brace != nil || call.arguments.contains { ["factory", "initializer"].contains($0.label) }
      guard hasRecipe, let first = call.arguments.first, first.label == nil else { return }
      let written = list.metatype(in: first.range)
      guard isOnContainer || written != nil && codebase.expressionTypes.isReceiverUncertain(at: place) else { return }
      // What such a wrapper registers is read where it is called.
      if place.declaration.map(Self.isMainActorWrapper) == true { return }
      guard let type = written.flatMap({ codebase.concreteType($0, at: place) }) else {
        let fix = "register each type by its name, as in 'register(Store.self)'"
        let cause = "a type that DIGen can't tell is registered at"
        return reading.findings.append(Finding(.replacement, of: .everything, at: place, cause, fix: fix))
      }

      var registration = start(type, named: call.arguments, at: place)
      let start = list.startOfChain(endingAt: place.index)
      let modifiers = list.modifiers(from: call.range.upperBound)
      let statement = start..<(modifiers.last ?? call).range.upperBound
      let receiver = start < place.index ? list.text(start..<place.index - 1) : nil
      var entry = Entry(receiver: receiver, call: call, run: run(of: statement, at: place))
      check(call, statement: statement, isOnContainer: isOnContainer, of: &registration)

      var body = Body(codebase: codebase, containers: containers, resolves: resolves)
      body.read(&entry, modifiers: modifiers, into: &registration)
      registration.key.argumentCount = registration.parameters.count
      readScope(in: modifiers, of: &registration)
      let aliases = modifiers.filter { $0.name == "implements" }.flatMap { self.aliases(in: $0, of: &registration) }
      for modifier in modifiers {
        understood.insert(place.moved(to: modifier.range.lowerBound + 1))
        guard !["inObjectScope", "implements", "initCompleted"].contains(modifier.name) else { continue }
        registration.leave("DIGen doesn't know what '\(modifier.name)' does to it")
      }
      for added in [registration] + aliases {
        reading.registrations.append(added)
        entries[added.place] = entry
      }
    }

    private mutating func start(_ type: TypeID, named arguments: [TokenList.Argument], at place: Place) -> Registration
    {
      let list = place.list
      let written = arguments.first { $0.label == "name" && list.text($0.range) != "nil" }?.range
      let name = written.map { list.string(in: $0) ?? list.text($0) }
      let key = SwinjectLibrary.key(type, name: name, argumentCount: 0, in: codebase)
      let title = codebase.program.describe(type) + (name.map { " \"\($0)\"" } ?? "")
      var registration = Registration(key: key, title: title, place: place, type: type)
      registration.givenName = name
      registration.groups = [.type(codebase.identity(of: type))]
      let symbols = codebase.program.types.symbols(in: type)
      if symbols.allSatisfy({ $0.kind == .external }) { registration.groups.append(.unscannedTypes) }
      if symbols.contains(where: Containers.isLibraryType) { registration.leave("it is the old container itself") }
      if let written, list.string(in: written) == nil {
        registration.leave("its name isn't a string literal")
        let cause = "its type is registered under a name that DIGen can't tell at"
        reading.findings.append(Finding(.replacement, of: .type(codebase.identity(of: type)), at: place, cause))
      }
      return registration
    }

    private mutating func run(of statement: Range<Int>, at place: Place) -> Int {
      let run = runs[place.moved(to: statement.lowerBound)] ?? statement.lowerBound
      runs[place.moved(to: statement.upperBound)] = run
      return run
    }

    private mutating func check(
      _ call: TokenList.Modifier, statement: Range<Int>, isOnContainer: Bool, of registration: inout Registration
    ) {
      let list = registration.list
      let receiver = statement.lowerBound..<call.range.lowerBound
      if !isOnContainer {
        let fix = "give that variable the type 'Container'"
        registration.leave(
          "DIGen can't tell that '\(list.text(receiver.dropLast()))' is Swinject's container", fix: fix)
      }
      let isPlainName = receiver.allSatisfy { [.word, .dot, .exclamation].contains(list.kind($0)) }
      if !isPlainName || isReassignedAmongRegistrations(receiver, at: registration.place) {
        registration.leave("its container is '\(list.text(receiver.dropLast()))', which may not be the same each time")
      }
      let wrappers = codebase.declarations(named: "register").filter(Self.isMainActorWrapper)
      let wrapperLabels = wrappers.map { $0.function?.parameters.last?.label }
      if call.arguments.count > 1, wrapperLabels.contains(call.arguments.last?.label) {
        registration.isOnMainActor = true
      }
      let labels = ["name", "factory", "argument", "arguments", "initializer", nil] + wrapperLabels
      if let other = call.arguments.first(where: { !labels.contains($0.label) })?.label {
        registration.leave("it has the argument '\(other):', which isn't Swinject's own")
      }
      if !isDiscarded(statement, at: registration.place) {
        registration.leave(
          "its entry is kept, and may be given a scope later", fix: "write its modifiers directly after it")
      }
      if list.continuesUnderIf(at: statement.upperBound) {
        registration.leave("some of its modifiers are under '#if'", fix: "put the whole registration in each branch")
      }
      if registration.file.importsConditionally(SwinjectLibrary.modules) {
        registration.leave("its file imports Swinject only under '#if'")
      }
    }

    /// As in `container = Container(parent: container)`, after something has been registered in the same function.
    private mutating func isReassignedAmongRegistrations(_ receiver: Range<Int>, at place: Place) -> Bool {
      let list = place.list
      guard let name = receiver.last(where: { list.kind($0) == .word }).map(list.word) else { return false }
      let own = assignments(to: name).filter { $0.file === place.file && $0.declaration == place.declaration }
      return own.contains { assignment in
        ["register", "autoregister"].flatMap(codebase.mentions).contains {
          $0.file === place.file && $0.declaration == place.declaration && $0.index < assignment.index
        }
      }
    }

    private mutating func assignments(to name: String) -> [Place] {
      if let known = knownAssignments[name] { return known }
      let found = codebase.mentions(of: name).filter { $0.list.isAssignment($0.index + 1) }
      knownAssignments[name] = found
      return found
    }

    /// An overload of `register` that only calls its closure inside `MainActor.assumeIsolated`.
    private static func isMainActorWrapper(_ declaration: Declaration) -> Bool {
      let list = declaration.file.list
      guard declaration.name == "register", declaration.owner.map(Containers.isContainer) == true,
        let parameters = declaration.function?.parameters.map(\.name), parameters.count == 3,
        let brace = declaration.brace,
        let expression = list.onlyExpression(in: list.inside(brace)), list.word(expression.lowerBound) == "register"
      else { return false }
      let call = list.call(named: expression.lowerBound)
      guard call.range == expression, call.arguments.map({ list.text($0.range) }) == parameters.dropLast(),
        let closure = call.brace.flatMap({ ClosureSyntax(at: $0, in: list) })
      else { return false }
      let passed = (closure.parameters ?? []).map { list.word($0.token) }
      let words = closure.body.map(list.word).filter { !$0.isEmpty && $0 != "return" }
      return words == ["MainActor", "assumeIsolated", parameters[2]] + passed
    }

    private func isDiscarded(_ statement: Range<Int>, at place: Place) -> Bool {
      let list = place.list
      if list.kind(statement.lowerBound - 1) == .equals { return list.word(statement.lowerBound - 2) == "_" }
      let isFirstInClosure =
        list.word(statement.lowerBound - 1) == "in" || list.kind(statement.lowerBound - 1) == .colon
      let isArgument = list.opener(around: statement.lowerBound).map { list.kind($0) != .leftBrace } ?? false
      guard list.startsStatement(statement.lowerBound) || isFirstInClosure, !isArgument else { return false }
      guard let declaration = place.declaration, let brace = declaration.brace, list.inside(brace) == statement else {
        return true
      }
      return declaration.function != nil && declaration.function?.result == nil
    }

    private func readScope(in modifiers: [TokenList.Modifier], of registration: inout Registration) {
      let place = registration.place
      var scope: String?
      if let written = modifiers.last(where: { $0.name == "inObjectScope" }) {
        scope = written.arguments.first.flatMap { Containers.scopeName($0.range, in: place.list) }
        if scope == nil { registration.leave("its scope isn't written out") }
      } else {
        scope = containers.defaultScope(at: place)
        registration.groups.append(.defaultScope(of: SwinjectLibrary.name))
        if scope == nil {
          registration.leave("DIGen can't tell its container's default scope", fix: "give it an 'inObjectScope'")
        }
      }
      guard let scope else { return }
      registration.groups += [.scope(scope, of: nil), .scope(scope, of: registration.key.type)]
      registration.isSharedWithinResolution = scope == "graph" || scope == "weak"
      switch scope {
      case "transient", "graph": registration.lifetime = .transient
      case "container": registration.lifetime = .shared
      case "weak": registration.lifetime = .weak
      default:
        registration.lifetime = .shared
        registration.leave("it has the custom scope '.\(scope)'", fix: "make a child container for that scope")
      }
      if registration.isKept, let type = registration.type, SwinjectLibrary.wrappedType(in: type, of: codebase) != nil {
        registration.leave("Swinject keeps an optional in a way of its own")
      }
    }

    /// Each type of `implements` is one more key for the same entry.
    private mutating func aliases(in modifier: TokenList.Modifier, of target: inout Registration) -> [Registration] {
      var aliases: [Registration] = []
      for argument in modifier.arguments where argument.label == nil {
        let place = target.place.moved(to: argument.range.lowerBound)
        guard let type = place.list.metatype(in: argument.range).flatMap({ codebase.concreteType($0, at: place) })
        else {
          let cause = "a type that DIGen can't tell is registered at"
          reading.findings.append(Finding(.replacement, of: .everything, at: place, cause))
          continue
        }
        var alias = start(type, named: modifier.arguments, at: place)
        alias.key.argumentCount = target.key.argumentCount
        alias.recipe = target.isForwarded ? target.recipe : .alias
        alias.lifetime = target.lifetime == .shared ? .shared : .transient
        alias.asks = [Ask(range: place.index..<place.index, key: target.key, type: target.type, route: .own)]
        if !target.parameters.isEmpty { alias.leave("it passes arguments on to '\(target.title)'") }
        // A reset of either type drops the one instance.
        for case .scope(let scope, nil) in target.groups { target.groups.append(.scope(scope, of: alias.key.type)) }
        aliases.append(alias)
      }
      return aliases
    }
  }
}
