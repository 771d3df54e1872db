import DIGenCore

extension SwinjectLibrary {
  /// Where the project makes Swinject's containers, and with which settings.
  struct Containers {
    /// A call of `Container(…)` or `Assembler(…)`.
    struct Creation {
      var place: Place
      var call: TokenList.Modifier
      var isAssembler = false

      /// It isn't an assembler that is given its container.
      var makesContainer: Bool { argument("container") == nil }

      /// The scope's name. Nil if it isn't written as one.
      var defaultScope: String? {
        guard let written = argument("defaultObjectScope") else { return "graph" }
        return Containers.scopeName(written, in: place.list)
      }

      func argument(_ label: String) -> Range<Int>? { call.arguments.first { $0.label == label }?.range }
    }

    private static let assemblerLabels: Set<String?> = [
      nil, "assemblies", "container", "parent", "parentAssembler", "defaultObjectScope", "behaviors",
    ]

    let creations: [Creation]
    let haveParents: Bool
    /// A closure may be given another resolver than the container that it is registered in.
    let haveOtherResolvers: Bool
    /// The default scopes of the containers that the app makes.
    private let appScopes: Set<String?>
    private let byOpener: [Place: Creation]
    private let replacedVariables: Set<Place>
    private let codebase: Codebase

    init(_ codebase: Codebase) {
      self.codebase = codebase
      let named = ["Container", "Assembler"].flatMap(codebase.mentionsOfType).compactMap {
        Self.creation(at: $0, in: codebase)
      }
      let namedCalls = Set(named.map { $0.place.moved(to: $0.call.range.lowerBound) })
      creations = named + Self.unnamedCreations(in: codebase).filter { !namedCalls.contains($0.place) }
      replacedVariables = Self.replacedVariables(among: creations, in: codebase)
      let openers = creations.map { ($0.place.moved(to: $0.call.range.lowerBound + 1), $0) }
      byOpener = Dictionary(openers) { first, _ in first }
      let ofStoryboard: [String?] = codebase.mentions(of: "defaultContainer").contains { !$0.isInTest } ? ["graph"] : []
      appScopes = Set(creations.filter { $0.makesContainer && !$0.place.isInTest }.map(\.defaultScope) + ofStoryboard)
      let makers = ["Container", "Assembler"].flatMap(codebase.names(ofType:)) + ["init"]
      haveParents = ["parent", "parentAssembler"].flatMap(codebase.mentions).contains { label in
        guard label.list.isLabel(label.index), label.list.word(label.index + 2) != "nil",
          let paren = label.list.opener(around: label.index)
        else { return false }
        return makers.contains(label.list.word(paren - 1))
      }
      haveOtherResolvers = haveParents || !codebase.mentions(of: "synchronize").isEmpty
    }

    static func isContainer(_ type: Symbol) -> Bool { isLibraryType(type) && type.name == "Container" }
    static func isAssembler(_ type: Symbol) -> Bool { isLibraryType(type) && type.name == "Assembler" }

    static func isLibraryType(_ type: Symbol) -> Bool {
      type.kind == .external && type.parent == nil && ["Container", "Assembler", "Resolver"].contains(type.name)
    }

    /// `container`, for `.container` or `ObjectScope.container`.
    static func scopeName(_ range: Range<Int>, in list: TokenList) -> String? {
      let qualifiers = range.dropLast().map(list.spelling).joined()
      guard [".", "ObjectScope.", "Swinject.ObjectScope."].contains(qualifiers) else { return nil }
      return list.word(range.upperBound - 1)
    }

    /// The creation whose parentheses or closure the token is inside of.
    func creation(around place: Place) -> Creation? {
      let openers = sequence(first: place.index, next: place.list.opener).dropFirst()
      return openers.lazy.compactMap { creation(openedAt: place.moved(to: $0)) }.first
    }

    /// The creation that gives the variable at `origin` its value, or whose closure has it as its parameter.
    func creation(ofVariable origin: Place) -> Creation? {
      let list = origin.list
      if list.kind(origin.index - 1) == .leftBrace { return creation(openedAt: origin.moved(to: origin.index - 1)) }
      guard let value = codebase.expressionTypes.value(ofLocal: origin), !replacedVariables.contains(origin) else {
        return nil
      }
      return creation(thatIs: value, at: origin)
    }

    /// The creation that is the whole expression, and not just one of its choices, as in `given ?? Container()`.
    func creation(thatIs expression: Range<Int>, at place: Place) -> Creation? {
      let list = place.list
      let creation = creation(openedAt: place.moved(to: list.partner(expression.upperBound - 1)))
      guard let creation, creation.place.index >= expression.lowerBound else {
        // In `let c: Container = .init()`, the creation's place is the type's name.
        return list.member(at: expression.lowerBound) == "init" ? creation : nil
      }
      let head = expression.lowerBound..<creation.place.index
      return head.allSatisfy { list.kind($0) == .dot || list.word($0) == SwinjectLibrary.name } ? creation : nil
    }

    /// The `var`s that start with one of the creations, and that the app assigns to or passes with `&`.
    private static func replacedVariables(among creations: [Creation], in codebase: Codebase) -> Set<Place> {
      let names = creations.compactMap { creation in
        let list = creation.place.list
        let head = list.startOfStatement(at: creation.place.index)..<creation.place.index
        return head.last { list.word($0) == "var" }.map { list.word($0 + 1) }
      }
      let changes = Set(names).flatMap(codebase.mentions).filter { use in
        let list = use.list
        let isPassed = list.spelling(list.startOfChain(endingAt: use.index) - 1) == "&"
        return !use.isInTest && (isPassed || list.isAssignment(use.index + 1))
      }
      return Set(changes.flatMap(codebase.origins).filter { $0.list.word($0.index - 1) == "var" })
    }

    /// Each run of the code around it makes a new container, which nothing else stands in for.
    func isAlwaysNew(_ creation: Creation) -> Bool {
      guard let home = creation.place.declaration else { return false }
      if home.property != nil, home.value?.upperBound == creation.call.range.upperBound {
        return self.creation(ofVariable: home.place)?.place == creation.place
      }
      let list = creation.place.list
      let start = list.startOfChain(endingAt: creation.call.range.lowerBound)
      guard list.kind(start - 1) == .equals, let block = list.opener(around: start), list.kind(block) == .leftBrace
      else { return false }
      return list.braceKind(block) != .branch
    }

    /// The creation that this bracket holds the arguments or the closure of.
    func creation(openedAt opener: Place) -> Creation? {
      if let creation = byOpener[opener] { return creation }
      let list = opener.list
      guard list.kind(opener.index) == .leftBrace, list.kind(opener.index - 1) == .rightParen else { return nil }
      return byOpener[opener.moved(to: list.partner(opener.index - 1))]
    }

    /// The creation of the container that the call at `place` is made on, if it is in plain sight.
    func creation(ofReceiverAt place: Place) -> Creation? {
      let receiver = place.moved(to: place.index - 2)
      guard place.list.kind(place.index - 1) == .dot, receiver.list.kind(receiver.index) == .word else { return nil }
      if receiver.word == "$0" { return creation(around: receiver) }
      let origins = codebase.origins(of: receiver)
      // A variable under an `#if` may have a twin in another branch.
      guard origins.count == 1, place.conditions.starts(with: origins[0].conditions) else { return nil }
      return creation(ofVariable: origins[0])
    }

    /// The name of the scope that the registration at `place` gets if it names none. Nil if that can't be told.
    func defaultScope(at place: Place) -> String? {
      if appScopes.count == 1 { return appScopes.first ?? nil }
      if appScopes.isEmpty, creation(ofReceiverAt: place) == nil {
        return codebase.places(of: "SwinjectStoryboard").isEmpty ? nil : "graph"
      }
      // A `var` may be given a container with another default scope.
      let origins = codebase.origins(of: place.moved(to: place.index - 2))
      if origins.contains(where: { $0.list.word($0.index - 1) == "var" }) { return nil }
      if let creation = creation(ofReceiverAt: place) { return creation.defaultScope }
      guard let assembly = place.owner, let function = place.declaration, function.name == "assemble",
        let body = function.brace, let origin = origins.first, origins.count == 1,
        origin.file === function.file, (function.nameToken..<body).contains(origin.index)
      else { return nil }
      let uses = codebase.mentionsOfType(named: assembly.name).filter {
        !$0.isInTest && $0.list.opensCall($0.index + 1)
      }
      let scopes = Set(uses.map { use in creation(around: use).flatMap { $0.makesContainer ? $0.defaultScope : nil } })
      return scopes.count == 1 ? scopes.first ?? nil : nil
    }

    /// The tests' containers whose default scope no container of the app has.
    var creationsUnlikeTheApps: [Creation] {
      creations.filter { $0.makesContainer && $0.place.isInTest && !appScopes.contains($0.defaultScope) }
    }

    private static func creation(at name: Place, in codebase: Codebase) -> Creation? {
      let list = name.list
      let isQualified = list.word(name.index - 2) == SwinjectLibrary.name
      let mayBeFactorys = name.word == "Container" && name.file.imports(anyOf: FactoryLibrary.modules)
      let type = codebase.symbol(at: name)
      guard isQualified || !mayBeFactorys, isLibraryType(type) else { return nil }
      let start = isQualified ? name.index - 2 : name.index
      var callee = name.index
      if list.member(at: callee + 1) == "init" {
        callee += 2
      } else if list.kind(callee + 1) == .equals, list.member(at: callee + 2) == "init" {
        callee += 3
      } else if list.kind(callee + 1) == .leftBrace, isTypeBeforeBody(start, in: list) {
        return nil
      }
      let call = list.call(named: callee)
      return call.range.count > 1 ? Creation(place: name, call: call, isAssembler: isAssembler(type)) : nil
    }

    /// `.init(parent: app)`, or an `.init` where a container or an assembler is expected.
    private static func unnamedCreations(in codebase: Codebase) -> [Creation] {
      let ofAssemblers = expectedCalls(ofTypeNamed: "Assembler", in: codebase).filter { place in
        place.list.call(named: place.index).arguments.allSatisfy { assemblerLabels.contains($0.label) }
      }
      let labelled = codebase.mentions(of: "init").filter { place in
        let list = place.list
        let isImplicit = list.kind(place.index - 1) == .dot && !list.hasReceiver(place.index)
        let labels = list.call(named: place.index).arguments.map(\.label)
        let isSwinjects =
          ["parent", "parentAssembler", "behaviors"].contains(labels.first ?? nil)
          || labels.contains("defaultObjectScope")
        return isImplicit && isSwinjects && place.file.imports(anyOf: SwinjectLibrary.modules)
      }
      let places = Set(expectedCalls(ofTypeNamed: "Container", in: codebase) + ofAssemblers + labelled)
      return places.sorted { ($0.file.position, $0.index) < ($1.file.position, $1.index) }.map {
        Creation(place: $0, call: $0.list.call(named: $0.index), isAssembler: ofAssemblers.contains($0))
      }
    }

    private static func expectedCalls(ofTypeNamed name: String, in codebase: Codebase) -> [Place] {
      let mentions = codebase.mentionsOfType(named: name).filter {
        name != "Container" || !$0.file.imports(anyOf: FactoryLibrary.modules)
      }
      guard let type = mentions.lazy.map(codebase.symbol).first(where: isLibraryType) else { return [] }
      return UnnamedConstructions(of: type, mentions: mentions, takesArguments: isAssembler(type), in: codebase).places
    }

    /// As in `extension Container {`, `-> Container {` and `var container: Container {`.
    private static func isTypeBeforeBody(_ start: Int, in list: TokenList) -> Bool {
      if list.kind(start - 1) == .colon { return !list.isLabel(start - 2) }
      return list.kind(start - 1) == .arrow || list.word(start - 1) == "extension"
    }
  }
}
