/// Finds the mock for a type. A module has one class for each protocol, however many containers use it.
final class MockCatalogue {
  enum Verdict {
    case noProtocol
    /// `type` is the mock's, with its generic arguments.
    case mocked(Mock, type: TypeID, Conformance)
    case impossible(reason: String)
  }

  private let graph: DependencyGraph
  private var mocks: [Set<Symbol>: Mock] = [:]
  private var names: Set<String> = []

  init(graph: DependencyGraph) { self.graph = graph }

  func verdict(for wanted: TypeID) -> Verdict {
    let types = graph.types
    let parts = types.members(of: types.unwrapped(wanted))
    let symbols = parts.compactMap(types.symbol)
    guard symbols.count == parts.count, symbols.contains(where: { $0.kind == .declared(.protocol) }),
      !symbols.contains(where: graph.program.isFactory)
    else { return .noProtocol }
    let mock = mock(for: symbols, writtenAs: wanted)
    let conformance: Conformance
    do { conformance = try mock.conformance.get() } catch { return .impossible(reason: error.reason) }
    var given: [String: TypeID] = [:]
    for case .nominal(let symbol, _, let arguments) in parts.map({ types[$0] }) {
      given.merge(zip(graph.program.primaryAssociatedTypes(of: symbol), arguments)) { $1 }
    }
    if let open = conformance.parameters.first(where: { given[$0] == nil }) {
      return .impossible(reason: "nothing says what its associated type '\(open)' is")
    }
    let arguments = conformance.parameters.compactMap { given[$0] }
    return .mocked(mock, type: types.intern(.nominal(mock.symbol, outer: nil, arguments: arguments)), conformance)
  }

  /// Those that containers use, and those of the protocols that are marked `@Mock`, by name.
  func usedMocks() -> [Mock] {
    for file in graph.sources.annotatedFiles {
      for (position, type) in graph.sources.files[file].types.enumerated()
      where type.kind == .protocol && type.header.annotations.contains(where: { $0.kind == .mock }) {
        guard let symbol = graph.sources.symbol(of: Scope(file: file, type: position)) else { continue }
        mock(for: [symbol], writtenAs: graph.types.nominal(symbol)).isUsed = true
      }
    }
    return mocks.values.filter(\.isUsed).sorted { $0.name < $1.name }
  }

  private func mock(for symbols: [Symbol], writtenAs type: TypeID) -> Mock {
    // Every mock is a Sendable class anyway.
    let needed = symbols.filter { $0.kind != .external || !["AnyObject", "Sendable"].contains($0.name) }
    if let known = mocks[Set(needed)] { return known }
    let written = graph.types.symbols(in: type)
    let protocols = written.filter(needed.contains) + needed.filter { !written.contains($0) }
    let alias = needed.count > 1 && written.count == 1 ? written[0] : nil
    let symbol = Symbol(name: claimName(for: alias.map { [$0] } ?? protocols), parent: nil)
    symbol.kind = .container
    let conformance = Result { () throws(Conformance.Obstacle) in
      let conformance = try ConformanceReader.read(protocols, in: graph.program) {
        graph.types.intern(.nominal(symbol, outer: nil, arguments: $0))
      }
      try check(conformance)
      return conformance
    }
    let mock = Mock(symbol: symbol, protocols: protocols, conformance: conformance)
    mocks[Set(needed)] = mock
    return mock
  }

  private func claimName(for symbols: [Symbol]) -> String {
    var name = symbols.flatMap(\.path).map(Identifier.capitalized).joined() + "Mock"
    let modules = graph.sources.modules
    // Of two modules' protocols of one name, neither gets the plain name, so that it doesn't depend on which is met first.
    if let root = symbols.first?.root, let module = root.module, module != 0,
      modules.count(where: { $0.topLevel[root.name].map(isVisibleProtocol) == true }) > 1
    {
      name = (modules[module].name ?? "") + name
    }
    while modules.contains(where: { $0.topLevel[name] != nil }) || !names.insert(name).inserted {
      name = "Generated" + name
    }
    return name
  }

  private func isVisibleProtocol(_ symbol: Symbol) -> Bool {
    symbol.kind == .declared(.protocol) && symbol.access >= graph.sources.modules[symbol.module ?? 0].visibleAccess
  }

  /// What any type could conform to, but no mock.
  private func check(_ conformance: Conformance) throws(Conformance.Obstacle) {
    let typeNames = conformance.parameters + conformance.aliases.map(\.name)
    if let name = typeNames.first(where: ["Stubs", "Calls"].contains) {
      throw .init(reason: "a mock needs the name of its associated type '\(name)' for itself")
    }
    if conformance.knownParents.isSuperset(of: [.actor, .nsObject]) {
      throw .init(reason: "it is both an 'Actor' and an 'NSObjectProtocol'")
    }
    for requirement in conformance.requirements {
      for argument in requirement.arguments where !graph.program.canErase(argument, of: requirement) {
        throw .init(reason: "'\(requirement.title)' takes a generic closure that a stub couldn't call")
      }
    }
  }
}
