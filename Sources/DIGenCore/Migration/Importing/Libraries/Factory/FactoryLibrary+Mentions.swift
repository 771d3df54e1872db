import DIGenCore

extension FactoryLibrary {
  /// Accounts for every mention of every factory's name.
  struct Mentions {
    /// `api.register { … }`, as one of the statements of its own container's `autoRegister()`.
    struct Filling {
      var place: Place
      var brace: Int
      var modifiers: [TokenList.Modifier]
    }

    static let resolvers: Set = ["resolve", "resolveOnMainActor", "resolveOnGlobalActor", "callAsFunction"]
    private static let replacers: Set = [
      "register", "preview", "context", "onArg", "onArgs", "onPreview", "onTest", "onDebug", "onSimulator", "onDevice",
    ]
    private static let changers: Set = [
      "reset", "scope", "cached", "graph", "shared", "singleton", "unique", "timeToLive", "decorator", "once",
      "scopeOnParameters", "registration",
    ]

    private let containers: Containers
    private(set) var findings: [Finding] = []
    private(set) var fillings: [Registration.Key: Filling] = [:]
    private var requests: [CallSite] = []

    private var codebase: Codebase { containers.codebase }

    init(_ containers: Containers) {
      self.containers = containers
      for name in containers.names {
        for place in codebase.mentions(of: name) { read(place) }
      }
      for place in codebase.mentions(of: "keyPath") { readSubscript(at: place) }
    }

    func sites(outside registrations: [Registration]) -> [CallSite] {
      let inside = Set(registrations.flatMap { $0.code.joined().map($0.place.moved) })
      return requests.filter { !inside.contains($0.place) }
    }

    /// Some `deinit` resolves a factory, which it may do while a container drops its instances.
    var areAskedByDeinit: Bool {
      let asked = Set(requests.map(\.place))
      return Deinitializer.all(in: codebase).contains { !asked.isDisjoint(with: $0.code) }
    }

    private mutating func read(_ place: Place) {
      let list = place.list
      if list.isLabel(place.index) { return }
      if list.kind(place.index - 2) == .backslash
        || list.kind(list.startOfChain(endingAt: place.index) - 1) == .backslash
      {
        return readKeyPath(endingAt: place)
      }
      let owners = containers.types(ofReceiverAt: place)
      let isHidden =
        list.isRoot(place.index) && place.file.locals.declaration(of: place.word, usedAt: place.index) != nil
      if owners.isEmpty || isHidden {
        // A value of an unknown type may be a container too, but only what Factory has a word for can tell.
        let mayBeFactory = isHidden && !owners.isEmpty || list.hasReceiver(place.index) && hasUnknownReceiver(place)
        guard mayBeFactory else { return }
        // In a closure such as that of `with`, a name that only a factory has is taken for that factory.
        let isCertain =
          !isHidden && isOnClosureParameter(place) && place.file.imports(anyOf: FactoryLibrary.modules)
          && codebase.declarations(named: place.word).count == containers.factories(named: place.word).count
        for factory in containers.factories(named: place.word) { read(place, as: factory, isCertain: isCertain) }
        return
      }
      for factory in containers.factories(named: place.word, of: owners) { read(place, as: factory, isCertain: true) }
    }

    /// That of a factory's own closure is its argument, and no container.
    private func isOnClosureParameter(_ place: Place) -> Bool {
      let list = place.list
      let receiver = place.index - 2
      if list.word(receiver) == "$0" {
        return list.braces(around: receiver).first(where: list.opensClosure).map { list.word($0 - 1) } != "self"
      }
      guard let origin = place.file.locals.declaration(of: list.word(receiver), usedAt: receiver) else { return false }
      return list.kind(origin - 1) == .leftBrace ? list.word(origin - 2) != "self" : list.word(origin + 1) == "in"
    }

    private func hasUnknownReceiver(_ place: Place) -> Bool {
      !place.list.isCapitalized(place.index - 2) && codebase.expressionTypes.isReceiverUncertain(at: place)
    }

    private mutating func read(_ place: Place, as factory: Containers.Factory, isCertain: Bool) {
      let list = place.list
      let call = list.call(named: place.index)
      let modifiers = list.modifiers(from: place.index + 1)
      let action = modifiers.first?.name ?? ""
      let isReplaced =
        call.brace != nil && isCertain || Self.replacers.contains(action) && (isCertain || modifiers[0].brace != nil)
      if isReplaced {
        guard !isCertain || !addFilling(at: place, of: factory) else { return }
        add(.replacement, of: factory, at: place, "it is replaced at")
      } else if list.opensCall(place.index + 1) || Self.resolvers.contains(action) {
        if isCertain { requests.append(CallSite(key: factory.key, place: place)) }
      } else if action == "reset" {
        add(.reset, of: factory, at: place, "it is reset at")
        // A reset also takes away what `autoRegister()` has registered.
        findings.append(
          Finding(.replacement, of: .scope(Self.fillingScope, of: factory.key.name), at: place, "it is reset at"))
      } else if Self.changers.contains(action) {
        add(.unknown, of: factory, at: place, "'\(action)' changes it at")
      } else if isCertain {
        add(.unknown, of: factory, at: place, "DIGen can't follow what is done with it at")
      }
    }

    /// The group of the registrations that `autoRegister()` makes.
    static let fillingScope = "autoRegister()"

    /// False unless it is the only registration that `autoRegister()` always makes for that factory.
    private mutating func addFilling(at place: Place, of factory: Containers.Factory) -> Bool {
      let list = place.list
      let start = list.startOfChain(endingAt: place.index)
      guard fillings[factory.key] == nil, AutoRegistration(containers: containers).runsFirst(place.moved(to: start)),
        place.owner == factory.owner,
        ["", "self."].contains(list.text(start..<place.index))
      else { return false }
      let call = list.call(named: place.index)
      let modifiers = list.modifiers(from: call.range.upperBound)
      if let brace = call.brace {
        fillings[factory.key] = Filling(place: place, brace: brace, modifiers: modifiers)
      } else if let first = modifiers.first, first.name == "register", let brace = first.brace {
        fillings[factory.key] = Filling(place: place, brace: brace, modifiers: Array(modifiers.dropFirst()))
      }
      return fillings[factory.key] != nil
    }

    /// `\.api` or `\Services.api`, which only resolves unless a wrapper's projected value is used.
    private mutating func readKeyPath(endingAt place: Place) {
      let list = place.list
      let root = place.moved(to: place.index - 2)
      let hasRoot = list.isCapitalized(root.index)
      guard let paren = list.opener(around: place.index) else { return }
      let wrapper = Wrapper(givenArgumentsAt: place.moved(to: paren), in: codebase)
      let callee = wrapper?.name ?? list.word(paren - 1)
      let isKnownUse = callee.contains(word: "Injected") || ["resolve", "dependency"].contains(callee)
      guard hasRoot ? containers.isContainer(codebase.symbol(at: root)) : isKnownUse else { return }
      for factory in containers.factories(named: place.word)
      where !hasRoot || factory.owner == codebase.symbol(at: root) {
        let projections = wrapper == nil ? [] : projections(ofWrapperAt: place)
        // A view's `$model` works with `@StateObject` too.
        let needsWrapper = !projections.isEmpty && wrapper?.kind != .viewState
        let kind = needsWrapper ? .indirect : wrapper?.kind ?? (isKnownUse ? .call : .indirect)
        // Without a root it means the library's container, unless the app has added an initializer to the wrapper.
        let isSurelyMeant = hasRoot || factory.owner.kind == .external
        requests.append(CallSite(key: factory.key, place: place, kind: isSurelyMeant ? kind : .indirect))
        for use in projections where Self.reachesFactory(use, ofWrapper: callee) {
          add(.unknown, of: factory, at: use, "DIGen can't follow what is done with it at")
        }
      }
    }

    /// The uses of `$name` and `_name`.
    private func projections(ofWrapperAt place: Place) -> [Place] {
      guard let property = place.declaration?.name else { return [] }
      return ["$", "_"].flatMap { codebase.places(of: $0 + property) }.filter { mayBeOfWrapper($0, at: place) }
    }

    /// A bare `$name` in another type is that type's own property.
    private func mayBeOfWrapper(_ use: Place, at wrapper: Place) -> Bool {
      let isOwn = !use.list.hasReceiver(use.index) || use.list.word(use.index - 2) == "self"
      guard isOwn, let owner = use.owner else { return true }
      return wrapper.owner.map(codebase.family(of: owner).contains) == true
    }

    /// Anything but reading it again, such as `$api.factory`, `$api.resolve(reset: .all)` or the app's own extension.
    private static func reachesFactory(_ use: Place, ofWrapper wrapper: String) -> Bool {
      guard let member = use.list.modifiers(from: use.index + 1).first else { return false }
      // These project the object's own properties.
      if use.word.hasPrefix("$"), ["InjectedObject", "InjectedObservable"].contains(wrapper) { return false }
      if member.name == "resolve" { return !member.arguments.isEmpty }
      if ["wrappedValue", "resolvedOrNil"].contains(member.name) { return false }
      return member.name == "factory" || use.list.opensCall(member.range.lowerBound + 2)
    }

    /// `container[keyPath: path]` may be any factory.
    private mutating func readSubscript(at label: Place) {
      let list = label.list
      guard list.kind(label.index - 1) == .leftBracket, label.file.imports(anyOf: FactoryLibrary.modules) else {
        return
      }
      let end = list.next(label.index - 1)
      let action = list.member(at: end)
      let owners = containers.types(ofExpressionEndingAt: label.moved(to: label.index - 2))
      if list.opensCall(end) || Self.resolvers.contains(action) {
        if !owners.isEmpty { requests.append(CallSite(key: nil, place: label)) }
      } else if !owners.isEmpty || Self.replacers.contains(action) || action == "reset" {
        findings.append(
          Finding(.unknown, of: .everything, at: label, "any factory may be changed through the key path at"))
      }
    }

    private mutating func add(
      _ effect: Finding.Effect, of factory: Containers.Factory, at place: Place, _ cause: String
    ) {
      let fix = effect == .reset ? "make a child container for what is reset" : nil
      findings.append(Finding(effect, of: .key(factory.key), at: place, cause, fix: fix))
    }
  }
}

extension String {
  fileprivate func contains(word: String) -> Bool { hasPrefix(word) || hasSuffix(word) }
}
