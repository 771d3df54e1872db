import DIGenCore

extension FactoryLibrary {
  /// Accounts for what the project does with whole containers and with scopes.
  struct ContainerUses {
    private let containers: Containers
    private(set) var findings: [Finding] = []
    /// The scope that each container type's `autoRegister()` makes its default.
    private(set) var defaultScopes: [String: (name: String, place: Place)] = [:]
    /// Where a container type's instances are dropped all at once, or where another container takes its place.
    private(set) var emptyings: [String: [Place]] = [:]
    private(set) var typesWithInstances: Set<String> = []
    private var allTypes: Set<Symbol> = []

    private var codebase: Codebase { containers.codebase }

    init(_ containers: Containers) {
      self.containers = containers
      allTypes = Set(containers.factories.map(\.owner))
      for place in codebase.mentions(of: "manager") { readManager(at: place) }
      for place in ["reset", "decorator"].flatMap(codebase.mentions) { readMember(at: place) }
      for type in allTypes.sorted(by: { $0.qualifiedName < $1.qualifiedName }) {
        let mentions = codebase.mentionsOfType(named: type.name).filter { isMeant(type, at: $0) }
        for place in mentions { read(type, at: place) }
        let further = FurtherContainers(of: type, mentions: mentions, among: containers)
        for place in further.places { addInstance(of: type, at: place) }
      }
      readScopes()
      for place in codebase.places(of: "FactoryTesting") {
        // Its trait gives each test a new container, and a copy of the singletons.
        for type in allTypes { emptyings[type.qualifiedName, default: []].append(place) }
        findings.append(
          Finding(
            .reset, of: .scope("singleton", of: nil), at: place, "each test may get its own, through the import at"))
      }
    }

    private func isMeant(_ type: Symbol, at place: Place) -> Bool {
      let isSwinjects =
        place.file.imports(anyOf: SwinjectLibrary.modules) && !place.file.imports(anyOf: FactoryLibrary.modules)
      if type.kind == .external, isSwinjects || place.list.word(place.index - 2) == SwinjectLibrary.name {
        return false
      }
      return codebase.symbol(at: place) == type || place.file.module == nil
    }

    /// The containers that the member at `place` may be called on. For an unknown value in a file that uses Factory, all.
    private func owners(ofMemberAt place: Place, orAll mayBeAny: Bool) -> [String] {
      var types = containers.types(ofReceiverAt: place)
      if place.list.isRoot(place.index), place.file.locals.declaration(of: place.word, usedAt: place.index) != nil {
        types = []
      }
      let isUnknown =
        types.isEmpty && place.list.hasReceiver(place.index)
        && codebase.expressionTypes.isReceiverUncertain(at: place)
      if types.contains(where: containers.isAnyContainer)
        || isUnknown && mayBeAny && place.file.imports(anyOf: FactoryLibrary.modules)
      {
        types = allTypes
      }
      return types.map(\.qualifiedName).sorted()
    }

    private mutating func readManager(at place: Place) {
      let list = place.list
      let member = list.member(at: place.index + 1)
      let known = ["defaultScope", "reset", "push", "pop", "trace", "logger"]
      for owner in owners(ofMemberAt: place, orAll: known.contains(member)) {
        switch member {
        case "defaultScope": readDefaultScope(of: owner, at: place)
        case "reset": readReset(of: owner, at: place.moved(to: place.index + 2))
        case "push", "pop":
          findings.append(
            Finding(.reset, of: .container(owner), at: place, "its container's state is saved or restored at"))
        case "promiseTriggersError", "circularDependencyTesting", "dependencyChainTestMax": break
        default:
          findings.append(
            Finding(
              .unknown, of: .container(owner), at: place,
              "DIGen can't follow what is done with its container's manager at"))
        }
      }
    }

    private mutating func readDefaultScope(of owner: String, at manager: Place) {
      let list = manager.list
      guard list.isAssignment(manager.index + 3) else { return }
      let start = list.startOfChain(endingAt: manager.index)
      let value = manager.index + 4..<list.endOfStatement(from: start)
      let isOwn = ["", "self."].contains(list.text(start..<manager.index)) && manager.owner?.qualifiedName == owner
      let runsFirst = AutoRegistration(containers: containers).runsFirst(manager.moved(to: start))
      if isOwn, manager.conditions.isEmpty, runsFirst, defaultScopes[owner] == nil,
        let scope = Self.scopeName(value, in: list)
      {
        defaultScopes[owner] = (scope, manager)
      } else {
        let fix = "set it only in the first line of an 'AutoRegistering' container's 'autoRegister()'"
        findings.append(
          Finding(
            .unknown, of: .defaultScope(of: owner), at: manager, "its container's default scope is changed at", fix: fix
          ))
      }
    }

    /// `cached`, for `.cached` or `Scope.cached`.
    static func scopeName(_ range: Range<Int>, in list: TokenList) -> String? {
      [".", "Scope."].contains(range.dropLast().map(list.spelling).joined()) ? list.word(range.upperBound - 1) : nil
    }

    private mutating func readMember(at place: Place) {
      if place.word == "decorator", modifiesOneFactory(place) { return }
      let isOnAnonymous = place.list.word(place.index - 2) == "$0"
      let hasFactorysLabel = ["options", "scope"].contains(place.list.call(named: place.index).arguments.first?.label)
      for owner in owners(ofMemberAt: place, orAll: isOnAnonymous || hasFactorysLabel) {
        if place.word == "reset" {
          readReset(of: owner, at: place)
        } else {
          findings.append(Finding(.unknown, of: .container(owner), at: place, "its container is given a decorator at"))
        }
      }
    }

    /// It follows the closure in a factory's own property, where `Reader` accounts for it.
    private func modifiesOneFactory(_ place: Place) -> Bool {
      guard let property = place.declaration, place.list.opener(around: place.index) == property.brace,
        containers.factories(named: property.name).contains(where: { $0.declaration == property })
      else { return false }
      return place.list.outermost(in: place.list.startOfStatement(at: place.index)..<place.index).contains(
        where: place.list.opensClosure)
    }

    private mutating func readReset(of owner: String, at place: Place) {
      let list = place.list
      let argument = list.call(named: place.index).arguments.first
      let word = argument.flatMap { Self.scopeName($0.range, in: list) }
      guard argument?.label == "scope" else {
        if argument == nil || word == "all" || word == "scope" { return emptyings[owner, default: []].append(place) }
        if word == nil { findings.append(Finding(.reset, of: .container(owner), at: place, "it may be reset at")) }
        return
      }
      // DIGen's container holds the instances of both scopes, so it can't be dropped for just one.
      let isOwnScope =
        word.map { codebase.declarations(named: $0).contains { $0.owner?.name == "Scope" && Self.isNew($0) } } ?? false
      if isOwnScope || ["singleton", "graph", "unique"].contains(word) { return }
      for scope in ["cached", "shared"] {
        findings.append(
          Finding(
            .reset, of: .scope(scope, of: owner), at: place, "it may be reset at",
            fix: "make a child container for what is reset"))
      }
    }

    private static func isNew(_ scope: Declaration) -> Bool {
      scope.value.map { scope.file.list.kind($0.upperBound - 1) == .rightParen } ?? false
    }

    /// Reads a mention of a container's type.
    private mutating func read(_ type: Symbol, at place: Place) {
      let list = place.list
      let name = type.qualifiedName
      let member = list.member(at: place.index + 1)
      let makesOne =
        list.opensCall(place.index + 1) || member == "init"
        || list.kind(place.index + 1) == .equals && list.member(at: place.index + 2) == "init"
      if makesOne {
        addInstance(of: type, at: place)
      } else if member == "$shared" || member == "shared" && list.isAssignment(place.index + 3) {
        emptyings[name, default: []].append(place)
      } else if member == "shared", let callee = unscannedCallee(ofArgumentEndingAt: place.moved(to: place.index + 2)) {
        findings.append(
          Finding(
            .unknown, of: .container(name), at: place,
            "its container is given to '\(callee)', which DIGen can't read, at"))
      }
    }

    private mutating func addInstance(of type: Symbol, at place: Place) {
      if place.declaresSharedInstance(of: type) { return }
      typesWithInstances.insert(type.qualifiedName)
      emptyings[type.qualifiedName, default: []].append(place)
    }

    private func unscannedCallee(ofArgumentEndingAt end: Place) -> String? {
      let list = end.list
      guard [.comma, .rightParen].contains(list.kind(end.index + 1)), let paren = list.opener(around: end.index),
        list.opensCall(paren)
      else { return nil }
      let callee = end.moved(to: paren - 1)
      if ["Factory", "ParameterFactory", "init", "print", ""].contains(callee.word) { return nil }
      let isScanned =
        list.isCapitalized(callee.index)
        ? codebase.symbol(at: callee).kind != .external : !codebase.origins(of: callee).isEmpty
      return isScanned ? nil : callee.word
    }

    private mutating func readScopes() {
      let scopeNames = codebase.names(ofType: "Scope")
      let singletons = codebase.mentions(of: "singleton").filter { place in
        scopeNames.contains(place.list.word(place.index - 2)) && !place.list.isLabel(place.index - 4)
          && place.list.word(place.index - 4) != "scope"
          && place.list.word(place.index - 4) != "defaultScope"
      }
      let ofItsClass = codebase.mentions(of: "Singleton").filter { scopeNames.contains($0.list.word($0.index - 2)) }
      for place in singletons + ofItsClass + codebase.places(of: "$singleton") {
        findings.append(Finding(.reset, of: .scope("singleton", of: nil), at: place, "the singletons may be reset at"))
      }
      for place in codebase.mentionsOfType(named: "FactoryContext")
      where place.list.isAssignment(place.list.modifiers(from: place.index + 1).last?.range.upperBound ?? 0) {
        findings.append(
          Finding(.unknown, of: .scope(Reader.contextScope, of: nil), at: place, "Factory's context is changed at"))
      }
    }
  }
}
