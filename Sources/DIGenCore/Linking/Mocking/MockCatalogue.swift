/// Finds the mock for a type. A module has one class for each protocol, however many containers use it.
final class MockCatalogue {
  struct Mocked {
    var mock: Mock
    /// The mock's, with its generic arguments.
    var type: TypeID
    var conformance: Conformance
  }

  enum Verdict {
    case notMockable
    case mocked(Mocked)
    case impossible(reason: String)
  }

  private let program: Program
  private var mocks: [Set<Symbol>: Mock] = [:]
  /// By their canonical types.
  private var structMocks: [TypeID: Mock] = [:]
  /// By their canonical types, and then their bindings' names.
  private var closureMocks: [TypeID: [String: Mock]] = [:]
  private var names: Set<String> = []

  init(program: Program) { self.program = program }

  func verdict(for wanted: TypeID) -> Verdict {
    let types = program.types
    let parts = types.members(of: types.unwrapped(wanted))
    let symbols = parts.compactMap(types.symbol)
    guard symbols.count == parts.count, symbols.contains(where: { $0.kind == .declared(.protocol) }),
      !symbols.contains(where: program.isFactory)
    else { return .notMockable }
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

  func verdict(forStructOfClosures wanted: TypeID) -> Verdict {
    let type = program.types.unwrapped(wanted)
    guard let symbol = program.types.symbol(of: type), ClosureReader(program: program).isStructOfClosures(type) else {
      return .notMockable
    }
    return verdict(forValueOf: mock(forStruct: type, symbol))
  }

  /// `binding` is the one whose place the mock takes, and `name` is its accessor's.
  func verdict(forClosure wanted: TypeID, named name: String, inPlaceOf binding: Definition) -> Verdict {
    let type = program.types.unwrapped(wanted)
    guard program.types.function(type) != nil, !program.resolver.isGeneric(type) else { return .notMockable }
    if let known = closureMocks[type]?[name] { return verdict(forValueOf: known) }
    let syntax = binding.callee.flatMap { callee in callee.declaration?.result.map { ($0, callee.scope) } }
    let place = SourcePlace(location: binding.location, file: binding.file)
    let conformance = Result { () throws(Conformance.Obstacle) in
      try ClosureReader(program: program).read(closure: type, writtenAs: syntax, at: place)
    }
    let symbol = claimSymbol(forValueNamed: Identifier.capitalized(name))
    let mock = Mock(symbol: symbol, title: program.describe(wanted), value: .init(type: type), conformance: conformance)
    closureMocks[type, default: [:]][name] = mock
    return verdict(forValueOf: mock)
  }

  /// The protocol's mock that a requirement's `Self` stands for.
  func mock(declaredAs symbol: Symbol) -> Mock? { mocks.values.first { $0.symbol == symbol } }

  /// The mocks to generate, by name: those that containers use or were refused, and those of the types that are marked `@Mock`.
  func mocks(including used: [Mock]) -> [Mock] {
    var all = used + mocks.values.filter(\.isRefusedUnderItsOwnName)
    for file in program.sources.annotatedFiles {
      for (position, type) in program.sources.files[file].types.enumerated() where type.header.isMarkedAsMock {
        guard let symbol = program.sources.symbol(of: Scope(file: file, type: position)) else { continue }
        if type.kind == .protocol { all.append(mock(for: [symbol], writtenAs: program.types.nominal(symbol))) }
        if type.kind == .struct { all.append(mock(forStruct: program.types.nominal(symbol), symbol)) }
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

  private func mock(forStruct type: TypeID, _ declared: Symbol) -> Mock {
    if let known = structMocks[type] { return known }
    let reading = Result { () throws(Conformance.Obstacle) in try ClosureReader(program: program).read(struct: type) }
    let arguments = program.types.symbols(in: type).dropLast().map(\.name)
    let symbol = claimSymbol(forValueNamed: (declared.path + arguments).map(Identifier.capitalized).joined())
    let value = (try? reading.get().value) ?? Mock.Value(type: type)
    let mock = Mock(
      symbol: symbol, title: program.describe(type), value: value, conformance: reading.map(\.conformance))
    structMocks[type] = mock
    return mock
  }

  private func verdict(forValueOf mock: Mock) -> Verdict {
    switch mock.conformance {
    case .success(let conformance):
      .mocked(Mocked(mock: mock, type: program.types.nominal(mock.symbol), conformance: conformance))
    case .failure(let obstacle): .impossible(reason: obstacle.reason)
    }
  }

  /// A protocol of that name keeps the plain name for its own mock, whichever is met first.
  private func claimSymbol(forValueNamed name: String) -> Symbol {
    let isProtocolsName = program.sources.modules.contains { $0.topLevel[name]?.kind == .declared(.protocol) }
    let symbol = Symbol(name: claim((isProtocolsName ? "Generated" : "") + name + "Mock"), parent: nil)
    symbol.kind = .container
    return symbol
  }

  private func claim(_ wanted: String) -> String {
    var name = wanted
    while program.sources.modules.contains(where: { $0.topLevel[name] != nil }) || !names.insert(name).inserted {
      name = "Generated" + name
    }
    return name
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
    return claim(name)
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
      if requirement.name == "_mock" { throw .init(reason: "a mock needs the name '_mock' for itself") }
      if conformance.knownParents.contains(.nsObject), NSObjectMember(requirement, in: program) == .uncertain {
        throw .init(reason: "its mock would be an 'NSObject', whose own '\(requirement.title)' may be in the way")
      }
      for argument in requirement.arguments where !program.canErase(argument, of: requirement) {
        throw .init(reason: "'\(requirement.title)' takes a generic closure that a stub couldn't call")
      }
    }
  }
}

extension Mock {
  /// Its unavailable class tells whoever writes the name why there is no mock. Nobody would write a name that has given way.
  fileprivate var isRefusedUnderItsOwnName: Bool {
    guard case .failure = conformance else { return false }
    return !name.hasPrefix("Generated")
  }
}
