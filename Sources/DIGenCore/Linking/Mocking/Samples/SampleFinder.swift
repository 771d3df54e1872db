/// Finds the sample of a type.
final class SampleFinder {
  typealias Obstacle = Conformance.Obstacle

  /// A generic type can hold ever larger types of its own kind.
  private static let deepestNesting = 24

  private let program: Program
  private let catalogue: MockCatalogue
  /// A binding may be live, so none is made for a sample.
  private let boundSymbols: Set<Symbol>
  private var makers: [TypeID: SampleMaker] = [:]
  /// A type may fail only because one around it is still open, so these count until the outermost is settled.
  private var obstacles: [TypeID: Obstacle] = [:]
  private var openTypes: [TypeID] = []

  private var types: TypeTable { program.types }

  init(_ definitions: Definitions, catalogue: MockCatalogue) {
    program = definitions.program
    self.catalogue = catalogue
    let bound = (definitions.bindings + definitions.templates.all).map(\.type)
    boundSymbols = Set(bound.map(definitions.program.types.unwrapped).compactMap(definitions.program.types.symbol))
  }

  func sample(of type: TypeID, writtenIn file: Int) throws(Obstacle) -> Sample {
    if let empty = program.emptyValue(of: type, writtenIn: file) { return .empty(empty) }
    switch types.canonicalForm(type) {
    case .tuple(let elements):
      return .tuple(try elements.map { element throws(Obstacle) in try sample(of: element.type, writtenIn: file) })
    case .function(let function) where !function.attributes.contains { $0.hasPrefix("convention") }:
      return .closure(
        parameterCount: function.parameters.count, giving: try sample(of: function.result, writtenIn: file))
    case .nominal(let symbol, nil, let arguments) where symbol.kind == .external:
      if let sample = try sample(ofUnscanned: symbol, arguments: arguments, writtenIn: file) { return sample }
    case .nominal(let symbol, _, _) where symbol.kind == .container:
      if let mock = catalogue.mock(declaredAs: symbol) { return .mock(mock, type) }
    case .nominal(let symbol, _, _) where symbol.kind != .declared(.protocol):
      let maker = try maker(of: type)
      if let name = maker.caseName, maker.arguments.isEmpty { return .enumCase(name) }
      return .made(maker)
    default:
      if case .mocked(let mocked) = catalogue.verdict(for: type) { return .mock(mocked.mock, mocked.type) }
    }
    throw .noSample(of: program.describe(type))
  }

  func maker(of written: TypeID) throws(Obstacle) -> SampleMaker {
    let type = types.canonical(written)
    guard let symbol = types.symbol(of: type), let valueType = ValueType(symbol, in: program) else {
      throw .notAValueType(program.describe(written))
    }
    if boundSymbols.contains(symbol) { throw .binding(symbol) }
    try valueType.checkThatItCanBeExtended()
    guard symbol.isGeneric else { return try maker(of: valueType, as: type, isGeneral: true) }
    // One function serves a generic type with any arguments, if it needs no sample of those and asks nothing of them.
    let ownParameters = valueType.declaration.genericParameters.map(types.parameter)
    let general = types.intern(.nominal(symbol, outer: nil, arguments: ownParameters))
    let lacksArguments = program.resolver.isGeneric(type) || types.canonicalForm(type).isSimpleName
    if !program.constrainsItsArguments(symbol), let maker = try? maker(of: valueType, as: general, isGeneral: true) {
      let isFirstChoice = maker.caseName == valueType.constructors.first?.caseName
      return lacksArguments || isFirstChoice ? maker : try earlierCase(than: maker, of: valueType, as: type)
    }
    if lacksArguments { throw .genericWithoutArguments }
    if program.mayNeedIsolatedConformance(type) { throw .isolatedConformance }
    return try maker(of: valueType, as: type, isGeneral: false)
  }

  /// With its arguments, an enum may have a sample for a case such as `loaded(Value)`. Otherwise this gives `general`.
  private func earlierCase(than general: SampleMaker, of valueType: ValueType, as type: TypeID) throws(Obstacle)
    -> SampleMaker
  {
    // Swift would call the function for these arguments in the general one's place, so the choice must never change.
    if openTypes.contains(type) { throw .holdsItself(valueType.symbol) }
    let specific = try? maker(of: valueType, as: type, isGeneral: false)
    let chosen = specific.flatMap { $0.caseName == general.caseName ? nil : $0 } ?? general
    makers[type] = chosen
    return chosen
  }

  private func sample(ofUnscanned symbol: Symbol, arguments: [TypeID], writtenIn file: Int) throws(Obstacle) -> Sample?
  {
    guard symbol.root.qualifier.map(KnownTypes.sampleModules.contains) != false else { return nil }
    let first = { () throws(Obstacle) in try self.sample(of: arguments[0], writtenIn: file) }
    switch (symbol.qualifiedName, arguments.count) {
    case ("Result", 2):
      if let value = try? first() { return .success(value) }
      return .failure(try sample(of: arguments[1], writtenIn: file))
    case ("Task", 2): return .task(try first())
    case ("PassthroughSubject", 2): return .subject(nil)
    case ("CurrentValueSubject", 2): return .subject(try first())
    case ("Just", 1): return .just(try first())
    case ("Future", 2): return .future(try first())
    case (let name, 0):
      guard let fixed = FixedSample(rawValue: name) else { return nil }
      let imports = program.names.imports(ofFile: file)
      let seesSwiftUI = imports.moduleNames.contains("SwiftUI") && imports.scoped[name] == nil
      return !fixed.isSwiftUIs || seesSwiftUI ? .fixed(fixed) : nil
    default: return nil
    }
  }

  private func maker(of valueType: ValueType, as type: TypeID, isGeneral: Bool) throws(Obstacle) -> SampleMaker {
    if let known = makers[type] { return known }
    if let known = obstacles[type] { throw known }
    guard !openTypes.contains(type), openTypes.count < Self.deepestNesting else { throw .holdsItself(valueType.symbol) }
    openTypes.append(type)
    defer {
      openTypes.removeLast()
      if openTypes.isEmpty { obstacles = [:] }
    }
    do {
      let reader = ConstructorSampler(valueType: valueType, type: type, isGeneral: isGeneral, finder: self)
      let maker = try reader.firstMaker()
      makers[type] = maker
      return maker
    } catch {
      obstacles[type] = error
      throw error
    }
  }
}
