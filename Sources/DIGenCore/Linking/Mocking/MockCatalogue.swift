/// Finds the mock for a type. A module has one class for each protocol, however many containers use it.
final class MockCatalogue {
  struct Mocked {
    var mock: Mock
    /// The mock's, with its generic arguments.
    var type: TypeID
    var conformance: Conformance
  }

  enum Verdict {
    case noProtocol
    case mocked(Mocked)
    case impossible(reason: String)
  }

  private let program: Program
  private var mocks: [Set<Symbol>: Mock] = [:]
  private var names: Set<String> = []

  init(program: Program) { self.program = program }

  func verdict(for wanted: TypeID) -> Verdict {
    let types = program.types
    let parts = types.members(of: types.unwrapped(wanted))
    let symbols = parts.compactMap(types.symbol)
    guard symbols.count == parts.count, symbols.contains(where: { $0.kind == .declared(.protocol) }),
      !symbols.contains(where: program.isFactory)
    else { return .noProtocol }
    let mock = mock(for: symbols, writtenAs: wanted)
    let conformance: Conformance
    do { conformance = try mock.conformance.get() } catch { return .impossible(reason: error.reason) }
    var given: [String: TypeID] = [:]
    for case .nominal(let symbol, _, let arguments) in parts.map({ types[$0] }) {
      given.merge(zip(program.primaryAssociatedTypes(of: symbol), arguments)) { $1 }
    }
    if let open = conformance.parameters.first(where: { given[$0] == nil }) {
      return .impossible(reason: "nothing says what its associated type '\(open)' is")
    }
    let arguments = conformance.parameters.compactMap { given[$0] }
    let type = types.intern(.nominal(mock.symbol, outer: nil, arguments: arguments))
    return .mocked(Mocked(mock: mock, type: type, conformance: conformance))
  }

  /// The mocks to generate, by name: those that containers use, and those of the protocols that are marked `@Mock`.
  func mocks(including used: [Mock]) -> [Mock] {
    var all = used
    for file in program.sources.annotatedFiles {
      for (position, type) in program.sources.files[file].types.enumerated() where type.kind == .protocol {
        guard type.header.annotations.contains(where: { $0.kind == .mock }) else { continue }
        guard let symbol = program.sources.symbol(of: Scope(file: file, type: position)) else { continue }
        all.append(mock(for: [symbol], writtenAs: program.types.nominal(symbol)))
      }
    }
    var seen: Set<String> = []
    return all.filter { seen.insert($0.name).inserted }.sorted { $0.name < $1.name }
  }

  private func mock(for symbols: [Symbol], writtenAs type: TypeID) -> Mock {
    // Every mock is a Sendable class anyway.
    let needed = symbols.filter { $0.kind != .external || !["AnyObject", "Sendable"].contains($0.name) }
    if let known = mocks[Set(needed)] { return known }
    let written = program.types.symbols(in: type)
    let protocols = written.filter(needed.contains) + needed.filter { !written.contains($0) }
    let alias = needed.count > 1 && written.count == 1 ? written[0] : nil
    let symbol = Symbol(name: claimName(for: alias.map { [$0] } ?? protocols), parent: nil)
    symbol.kind = .container
    let conformance = Result { () throws(Conformance.Obstacle) in
      let conformance = try ConformanceReader.read(protocols, in: program) {
        program.types.intern(.nominal(symbol, outer: nil, arguments: $0))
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
    let modules = program.sources.modules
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
    symbol.kind == .declared(.protocol) && symbol.access >= program.sources.modules[symbol.module ?? 0].visibleAccess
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
      if conformance.knownParents.contains(.nsObject), NSObjectMember(requirement, in: program) == .uncertain {
        throw .init(reason: "its mock would be an 'NSObject', whose own '\(requirement.title)' may be in the way")
      }
      for argument in requirement.arguments where !program.canErase(argument, of: requirement) {
        throw .init(reason: "'\(requirement.title)' takes a generic closure that a stub couldn't call")
      }
    }
  }
}
