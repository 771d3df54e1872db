import DIGenCore

extension SwinjectLibrary {
  /// Finds the registrations that may be made twice in one container, which drops the instance that it kept.
  ///
  /// It follows the calls of a registration's function, by name, up to where a container is made or the app starts.
  final class Repeats {
    /// One way in which some code comes to run.
    struct Route {
      /// Where its container is made. Nil if that is out of sight.
      var creation: Place?
      /// The call that the route starts with.
      var start: Place
      /// A loop or a closure that may run it again.
      var repetition: Place?
      /// The calls on the way, innermost first.
      var calls: [Place] = []
    }

    private static let launchFunctions: Set = [
      "main", "application", "applicationDidFinishLaunching", "applicationWillFinishLaunching", "setup",
    ]

    /// How the names of the functions start that call their closure once, before they return.
    private static let immediateCallers: Set = ["assumeIsolated", "withLock", "autoreleasepool"]

    let codebase: Codebase
    let containers: Containers
    private var known: [Declaration: [Route]] = [:]
    /// False once the code is known to work on a global container, where an instance's own container doesn't help.
    private let mayOwnContainer: Bool
    private lazy var onGlobalContainer = Repeats(codebase: codebase, containers: containers, mayOwnContainer: false)

    init(codebase: Codebase, containers: Containers, mayOwnContainer: Bool = true) {
      self.mayOwnContainer = mayOwnContainer
      self.codebase = codebase
      self.containers = containers
    }

    func findings(for registrations: [Registration]) -> [Finding] {
      let kept = registrations.filter { $0.isKept && !$0.isForwarded && $0.file.module != nil && !$0.place.isInTest }
      return kept.flatMap { registration in
        let place = registration.place
        return secondRuns(among: routes(to: place, on: containers.creation(ofReceiverAt: place)?.place)).map { second in
          let cause = "it may be registered again, which drops its instance, by the code at"
          return Finding(
            .reset, of: .registration(place), at: second, cause, fix: "make a child container for what is renewed")
        }
      }
    }

    /// One place for each program that may run the code twice. The modules' code is in every program.
    private func secondRuns(among routes: [Route]) -> [Place] {
      let isCommon = { (route: Route) in
        route.start.file.module.map { $0 != self.codebase.workspace.mainModule } == true && !route.start.isInTest
      }
      let common = routes.filter(isCommon)
      var own: [String: [Route]] = ["": []]
      for route in routes where !isCommon(route) { own[program(of: route.start), default: []].append(route) }
      return own.sorted { $0.key < $1.key }.compactMap { secondRun(in: common + $0.value) }
    }

    private func program(of place: Place) -> String {
      if place.isInTest { return "tests" }
      guard case .otherTarget(let name, _) = place.file.home else { return "" }
      return "target " + name
    }

    private func secondRun(in routes: [Route]) -> Place? {
      if let repetition = routes.lazy.compactMap(\.repetition).first { return repetition }
      // A container that is out of sight may be any of the others.
      if routes.count > 1, let unseen = routes.last(where: { $0.creation == nil }) {
        return fork(of: unseen, from: routes)
      }
      var seen: Set<Place?> = []
      return routes.first { !seen.insert($0.creation).inserted }.map { fork(of: $0, from: routes) }
    }

    /// The call by which the route leaves the others. It stands for the route, so it has to be in the same program.
    private func fork(of route: Route, from routes: [Route]) -> Place {
      let own = route.calls.first { call in !routes.allSatisfy { $0.calls.contains(call) } }
      guard let own, program(of: own) == program(of: route.start), own.file.module == route.start.file.module else {
        return route.start
      }
      return own
    }

    /// `creation` makes the container that the code at `place` works on, if that is known.
    func routes(to place: Place, on creation: Place?) -> [Route] {
      let list = place.list
      let declaration = place.declaration
      let nearCreation = creation.flatMap { isInSameCode($0, as: place) ? $0 : nil }
      for brace in list.braces(around: place.index) {
        let isAroundCreation = nearCreation.map { list.inside(brace).contains($0.index) } ?? false
        if isAroundCreation || brace == declaration?.brace { break }
        if let made = containers.creation(openedAt: place.moved(to: brace)) {
          return [Route(creation: made.place, start: place)]
        }
        if Self.mayRepeat(brace, in: list) { return [Route(start: place, repetition: place)] }
      }
      guard nearCreation == nil, let declaration else { return [Route(creation: nearCreation, start: place)] }
      let isGlobal = creation?.declaration.map { $0.property != nil && !$0.isInstanceMember } ?? false
      return (isGlobal && mayOwnContainer ? onGlobalContainer : self).routes(toCodeOf: declaration)
    }

    static func mayRepeat(_ brace: Int, in list: TokenList) -> Bool {
      let isCalledAtOnce =
        list.opensCall(list.next(brace)) || immediateCallers.contains(where: list.word(brace - 1).hasPrefix)
      return list.braceKind(brace) != .branch && !isCalledAtOnce
    }

    /// In top-level code, a variable is a declaration of its own.
    private func isInSameCode(_ creation: Place, as place: Place) -> Bool {
      guard creation.file === place.file else { return false }
      if creation.declaration == place.declaration { return true }
      return place.declaration == nil && creation.declaration?.owner == nil && creation.declaration?.property != nil
    }

    private func routes(toCodeOf declaration: Declaration) -> [Route] {
      if let routes = known[declaration] { return routes }
      // Code that leads back to itself finds this.
      known[declaration] = [Route(start: declaration.place, repetition: declaration.place)]
      let routes = Array(findRoutes(toCodeOf: declaration).prefix(64))
      known[declaration] = routes
      return routes
    }

    private func findRoutes(toCodeOf declaration: Declaration) -> [Route] {
      let start = declaration.place
      if declaration.runsUnnamed { return [Route(start: start, repetition: start)] }
      if declaration.isInitializer, declaration.function?.parameters.first?.label == "coder" {
        return [Route(start: start, repetition: start)]
      }
      let isAssembly =
        declaration.isInstanceMember && (declaration.name == "assemble" || standsForAssemble(declaration))
      if let owner = declaration.owner, declaration.runsOnConstruction || declaration.isLazy || isAssembly {
        if !isAssembly, ownsContainer(owner, madeIn: declaration) { return [Route(creation: start, start: start)] }
        if let local = codebase.localSubclassing(of: owner) { return [Route(start: local, repetition: local)] }
        if !isAssembly, let use = untraceableConstruction(of: owner) { return [Route(start: use, repetition: use)] }
        var routes = constructions(of: owner).flatMap {
          isAssembly ? self.routes(toAssemblyAt: $0) : self.routes(toCallAt: $0)
        }
        // An enum's cases are no constructions.
        if isAssembly, routes.isEmpty || owner.kind == .declared(.enum) { routes += routesToUnnamedAssemblies() }
        return routes.isEmpty ? [Route(start: start)] : routes
      }
      if declaration.property?.isStored == true { return [Route(start: start)] }
      // An SDK's delegate may have the same method, which the app calls from its own.
      let isLaunch = Self.launchFunctions.contains(declaration.name) && declaration.name.hasPrefix("application")
      let calls = calls(of: declaration).filter { !isLaunch || !$0.list.hasReceiver($0.index) }.flatMap(
        routes(toCallAt:))
      if mayBeCalledByTheSystem(declaration) { return calls + [Route(start: start, repetition: start)] }
      return calls.isEmpty ? [Route(start: start)] : calls
    }

    func routes(toCallAt place: Place) -> [Route] {
      let list = place.list
      let call = list.call(named: place.index)
      let isReference =
        call.range.count == 1 && codebase.declarations(named: place.word).contains { $0.function != nil }
      if isReference, containers.creation(around: place) == nil { return [Route(start: place, repetition: place)] }
      let given = call.arguments.lazy.compactMap { self.creation(ofArgument: $0.range, at: place) }.first
      let creation =
        given ?? containers.creation(ofReceiverAt: place) ?? (isReference ? containers.creation(around: place) : nil)
      return routes(to: place, on: creation?.place).map { route in
        var route = route
        route.calls.insert(place, at: 0)
        return route
      }
    }

    func creation(ofArgument range: Range<Int>, at place: Place) -> Containers.Creation? {
      let last = place.moved(to: range.upperBound - 1)
      guard place.list.kind(last.index) == .word else {
        return containers.creation(thatIs: range, at: place)
      }
      if last.word == "$0" { return containers.creation(around: last) }
      let origins = codebase.origins(of: last)
      return origins.count == 1 ? containers.creation(ofVariable: origins[0]) : nil
    }

    /// A place from which instances may be made without a call that names their type.
    private func untraceableConstruction(of type: Symbol) -> Place? {
      let labels = Set(codebase.initializers(of: type).compactMap { $0.function?.parameters.first?.label })
      let indirect = codebase.mentions(of: type.name).first { place in
        let list = place.list
        let isAliased =
          list.word(list.startOfStatement(at: place.index)) == "typealias" || list.word(place.index - 3) == "typealias"
        let call = list.call(named: place.index + 2).range
        let isFunctionValue =
          list.member(at: place.index + 1) == "init" && (call.count == 1 || list.kind(call.upperBound - 2) == .colon)
        return isAliased || isFunctionValue || list.kind(place.index - 1) == .at
          || list.member(at: place.index + 1) == "self"
          || list.opensGenericArguments(place.index + 1) || list.hasTrailingClosure(typeAt: place.index)
      }
      return indirect
        ?? codebase.mentions(of: "init").first { place in
          let isImplicit = place.list.kind(place.index - 1) == .dot && !place.list.hasReceiver(place.index)
          return isImplicit && place.list.call(named: place.index).arguments.first?.label.map(labels.contains) == true
        }
    }

    private func constructions(of type: Symbol) -> [Place] {
      ([type] + codebase.subclasses(of: type)).flatMap { made in
        let mentions = codebase.mentionsOfType(named: made.name)
        let named = mentions.filter { place in
          place.list.opensCall(place.index + 1) || ["init", "self"].contains(place.list.member(at: place.index + 1))
        }
        return named + UnnamedConstructions(of: made, mentions: mentions, in: codebase).places
      } + constructionsBySupertypes(of: type)
    }

    /// `Self()` in a superclass, or in a protocol's extension.
    private func constructionsBySupertypes(of type: Symbol) -> [Place] {
      let supertypes = codebase.family(of: type).dropFirst()
      return codebase.places(of: "Self").filter { place in
        place.list.constructs(typeAt: place.index) && place.owner.map(supertypes.contains) == true
      }
    }

    private func calls(of declaration: Declaration) -> [Place] {
      codebase.mentions(of: declaration.name).filter { place in
        guard place.list.word(place.index - 1) != "func", !place.list.isLabel(place.index),
          place.list.kind(place.index - 1) != .at
        else { return false }
        guard mayFit(place.list.call(named: place.index), declaration),
          codebase.origins(of: place).contains(declaration.place) || isDispatched(place, to: declaration)
        else { return false }
        guard let owner = declaration.owner, place.list.hasReceiver(place.index) else { return true }
        let receivers = codebase.expressionTypes.types(ofReceiverAt: place)
        return codebase.expressionTypes.isReceiverUncertain(at: place)
          || receivers.contains { codebase.family(of: $0).contains(owner) || codebase.family(of: owner).contains($0) }
      }
    }

    /// A superclass or a protocol's extension calls it on `self`.
    private func isDispatched(_ call: Place, to declaration: Declaration) -> Bool {
      guard let caller = call.owner, let owner = declaration.owner else { return false }
      let isOnSelf = call.list.isRoot(call.index) || call.list.word(call.index - 2).lowercased() == "self"
      return isOnSelf && codebase.family(of: owner).dropFirst().contains(caller)
    }

    /// A call with a label that the function lacks is of another function.
    private func mayFit(_ call: TokenList.Modifier, _ declaration: Declaration) -> Bool {
      guard let labels = declaration.function?.parameters.map(\.label) else { return true }
      return call.arguments.allSatisfy { labels.contains($0.label) }
    }

    /// Each instance of the type makes a container of its own.
    private func ownsContainer(_ type: Symbol, madeIn declaration: Declaration) -> Bool {
      mayOwnContainer
        && containers.creations.contains { creation in
          guard creation.makesContainer, let home = creation.place.declaration, home.owner == type else { return false }
          let runsWithIt = home == declaration || home.runsOnConstruction && home.property != nil
          return runsWithIt && containers.isAlwaysNew(creation)
        }
    }

    private func mayBeCalledByTheSystem(_ declaration: Declaration) -> Bool {
      let labels = declaration.function?.parameters.compactMap(\.label) ?? []
      let isLaterCallback =
        declaration.name == "application" && !labels.contains { $0.hasSuffix("FinishLaunchingWithOptions") }
      if isLaterCallback { return true }
      if Self.launchFunctions.contains(declaration.name) { return false }
      let isExposed = declaration.header.hasAttribute("objc") || declaration.header.hasAttribute("IBAction")
      if isExposed || declaration.hasModifier("override") { return true }
      guard let owner = declaration.owner, owner.kind != .external, calls(of: declaration).isEmpty else { return false }
      return codebase.family(of: owner).contains { $0.kind == .external && $0.name != "Sendable" }
    }
  }
}
