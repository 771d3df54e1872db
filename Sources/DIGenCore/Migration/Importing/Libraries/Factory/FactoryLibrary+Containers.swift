import DIGenCore

extension FactoryLibrary {
  /// The container types, and the factories that they declare.
  struct Containers {
    /// A property whose type is `Factory` or `ParameterFactory`, or a function with such a result.
    struct Factory {
      var declaration: Declaration
      var owner: Symbol
      var parameter: TypeID?
      var result: TypeID?

      var key: Registration.Key {
        Registration.Key(container: owner.qualifiedName, module: owner.module, name: declaration.name)
      }
    }

    private static let protocols: Set = ["SharedContainer", "ManagedContainer"]

    let codebase: Codebase
    private(set) var factories: [Factory] = []
    /// The container types that have a member in the project, even if it is no factory.
    private(set) var types: Set<Symbol> = []
    private var factoriesByName: [String: [Factory]] = [:]
    /// The project's protocols that a container conforms to.
    private var adoptedProtocols: Set<Symbol> = []
    /// The names of the properties that `@InjectedContainer` gives a container, with no type written.
    private let injectedContainers: Set<String>

    init(_ codebase: Codebase) {
      self.codebase = codebase
      injectedContainers = Set(codebase.places(of: "InjectedContainer").compactMap { $0.declaration?.property?.name })
      for declaration in codebase.files.flatMap(\.declarations) where !declaration.place.isInBridge {
        guard let owner = declaration.owner, isContainer(owner) else { continue }
        types.insert(owner)
        guard let factory = factory(declaration, of: owner) else { continue }
        factories.append(factory)
        factoriesByName[declaration.name, default: []].append(factory)
      }
      adoptedProtocols = Set(
        Set(factories.map(\.owner)).flatMap(codebase.family).filter { $0.kind == .declared(.protocol) })
    }

    var names: [String] { factoriesByName.keys.sorted() }

    func isContainer(_ type: Symbol) -> Bool {
      type.kind == .external && type.name == "Container" || codebase.inherits(type, fromUnscanned: Self.protocols)
    }

    /// It is a protocol, and so may stand for any container.
    func isAnyContainer(_ type: Symbol) -> Bool {
      Self.protocols.contains(type.name) || type.kind == .declared(.protocol)
    }

    func factories(named name: String) -> [Factory] { factoriesByName[name] ?? [] }

    /// The factories of that name which a container of one of these types has.
    func factories(named name: String, of types: Set<Symbol>) -> [Factory] {
      factories(named: name).filter { factory in
        types.contains(factory.owner) || isAnyContainer(factory.owner) || types.contains(where: isAnyContainer)
      }
    }

    /// The container types that the expression which ends at `place` may have.
    func types(ofExpressionEndingAt place: Place) -> Set<Symbol> {
      let list = place.list
      if place.word == "shared", list.word(place.index - 2) == "Self" {
        return Set([place.owner].compactMap { $0 }.filter(isContainer))
      }
      if place.word == "shared", list.isRoot(place.index), let owner = place.owner, isContainer(owner) {
        return [owner]
      }
      if let call = closureCall(givingParameterAt: place), ["with", "preview"].contains(call.word) {
        let receiver = call.moved(to: call.index - 2)
        let named = list.isCapitalized(receiver.index) ? [codebase.symbol(at: receiver)].filter(isContainer) : []
        return Set(named).union(types(ofReceiverAt: call))
      }
      if injectedContainers.contains(place.word) { return Set(factories.map(\.owner)) }
      return codebase.expressionTypes.types(ofExpressionEndingAt: place).filter {
        isContainer($0) || adoptedProtocols.contains($0)
      }
    }

    /// Those of what the name at `place` is a member of. A bare name in a container is its own, unless a local hides it.
    func types(ofReceiverAt place: Place) -> Set<Symbol> {
      if place.list.kind(place.index - 1) == .dot {
        return types(ofExpressionEndingAt: place.moved(to: place.index - 2))
      }
      guard place.list.isRoot(place.index), let owner = place.owner else { return [] }
      return isContainer(owner) || adoptedProtocols.contains(owner) ? [owner] : []
    }

    /// The name in front of the trailing closure whose first parameter is used at `place`.
    private func closureCall(givingParameterAt place: Place) -> Place? {
      let list = place.list
      guard list.isRoot(place.index) else { return nil }
      let origin = place.file.locals.declaration(of: place.word, usedAt: place.index)
      let brace =
        place.word == "$0" ? list.braces(around: place.index).first(where: list.opensClosure) : origin.map { $0 - 1 }
      return brace.flatMap { list.kind($0) == .leftBrace && $0 > 0 ? place.moved(to: $0 - 1) : nil }
    }

    private func factory(_ declaration: Declaration, of owner: Symbol) -> Factory? {
      let written = declaration.property?.knownType ?? declaration.function?.result
      guard case .named(let path)? = written, let last = path.last, ["Factory", "ParameterFactory"].contains(last.name)
      else { return nil }
      let types = last.arguments.map { codebase.resolve($0, in: declaration.scope) }
      return Factory(
        declaration: declaration, owner: owner, parameter: types.count == 2 ? types[0] : nil, result: types.last ?? nil)
    }
  }
}
