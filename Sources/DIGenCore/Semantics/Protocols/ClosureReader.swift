/// Reads a closure, or a struct of closures, as if it were a protocol with a method for each.
struct ClosureReader {
  typealias Obstacle = Conformance.Obstacle

  let program: Program

  private var types: TypeTable { program.types }

  /// Whether it has stored properties, and all of them are closures.
  func isStructOfClosures(_ type: TypeID) -> Bool {
    guard let valueType = types.symbol(of: type).flatMap({ ValueType($0, in: program) }) else { return false }
    let properties = valueType.storedProperties
    return !properties.isEmpty && properties.allSatisfy { closureType(of: $0, in: valueType, as: type) != nil }
  }

  func read(struct type: TypeID) throws(Obstacle) -> (value: Mock.Value, conformance: Conformance) {
    guard let valueType = types.symbol(of: type).flatMap({ ValueType($0, in: program) }) else {
      throw .notAStructOfClosures
    }
    if let property = valueType.storedProperties.first(where: { $0.header.condition != valueType.condition }) {
      throw .conditionalProperty(property.name)
    }
    guard isStructOfClosures(type) else { throw .notAStructOfClosures }
    try valueType.checkThatItCanBeExtended()
    if valueType.symbol.isGeneric, types.canonicalForm(type).isSimpleName { throw .genericWithoutArguments }
    var closures: [String: TypeID] = [:]
    for property in valueType.storedProperties {
      closures[property.name] = closureType(of: property, in: valueType, as: type)
    }
    let initializer = valueType.constructors.first { takes(closures, $0, of: valueType, as: type) }
    guard let initializer else { throw .noInitializerForClosures }

    var conformance = Conformance(condition: valueType.condition, availability: valueType.availability)
    conformance.files = [valueType.scope.file, initializer.scope.file]
    var taken: [TypeID] = []
    for parameter in initializer.parameters {
      guard
        let property = valueType.storedProperties.first(where: {
          $0.name == Self.propertyName(of: parameter, among: closures)
        }),
        let closure = closures[property.name]
      else { continue }
      taken.append(closure)
      let names = property.type.map { parameterNames(of: $0, in: valueType.scope) } ?? []
      let place = SourcePlace(location: property.header.location, file: valueType.scope.file)
      conformance.requirements.append(try requirement(property.name, for: closure, names: names, at: place))
    }
    let target = valueType.extended(as: type, calling: initializer, with: taken)
    let closuresByLabel = zip(initializer.parameters, taken).map { Mock.Value.Argument(label: $0.label, type: $1) }
    return (Mock.Value(type: type, initializer: (target, closuresByLabel)), conformance)
  }

  /// `syntax` is the type as the binding's declaration writes it.
  func read(closure type: TypeID, writtenAs syntax: (type: TypeSyntax, scope: Scope)?, at place: SourcePlace)
    throws(Obstacle) -> Conformance
  {
    // A closure has no type of its own to lend its isolation to the code that makes it.
    if program.mayNeedIsolatedConformance(type) { throw .isolatedConformance }
    let names = syntax.map { parameterNames(of: $0.type, in: $0.scope) } ?? []
    var conformance = Conformance(files: [place.file])
    // The mock exists wherever the types that it names do.
    for symbol in types.symbols(in: type) where !symbol.declarations.isEmpty {
      guard symbol.effectiveAccess >= program.sources.modules[symbol.module ?? 0].visibleAccess else {
        throw .invisible(symbol)
      }
      conformance.condition = conformance.condition && .anyOf(program.sources.headers(of: symbol).map(\.condition))
      conformance.availability.narrow(
        to: Availability(symbol.declarations.flatMap(program.sources.enclosingAttributes)))
    }
    conformance.requirements = [try requirement("call", for: type, names: names, at: place)]
    return conformance
  }

  private func closureType(of property: PropertyDeclaration, in valueType: ValueType, as type: TypeID) -> TypeID? {
    guard let written = property.type, property.header.condition == valueType.condition,
      let resolved = try? valueType.resolve(written, in: valueType.scope, as: type)
    else { return nil }
    return types.function(resolved) == nil ? nil : resolved
  }

  /// Whether the initializer has one parameter for each closure, and no other.
  private func takes(
    _ closures: [String: TypeID], _ initializer: ValueType.Constructor, of valueType: ValueType, as type: TypeID
  ) -> Bool {
    let names = initializer.parameters.map { Self.propertyName(of: $0, among: closures) }
    guard names.sorted() == closures.keys.sorted() else { return false }
    // With one closure's name as its label and another's as its name, a parameter could be for either.
    for (name, parameter) in zip(names, initializer.parameters) {
      if let label = parameter.label, label != name, closures[label] != nil { return false }
    }
    return zip(names, initializer.parameters).allSatisfy { name, parameter in
      let taken = try? valueType.resolve(parameter.type, in: initializer.scope, as: type)
      return taken.map(types.canonical) == closures[name].map(types.canonical)
    }
  }

  private static func propertyName(of parameter: ParameterDeclaration, among closures: [String: TypeID]) -> String {
    closures[parameter.name] == nil ? parameter.label ?? parameter.name : parameter.name
  }

  private func parameterNames(of syntax: TypeSyntax, in scope: Scope, aliasesLeft: Int = 8) -> [String?] {
    switch syntax {
    case .function(let function): return function.parameterNames
    case .optional(let wrapped): return parameterNames(of: wrapped, in: scope, aliasesLeft: aliasesLeft)
    case .named(let path) where aliasesLeft > 0:
      guard let alias = program.names.definition(of: program.names.symbol(at: path, from: scope)) else { return [] }
      return parameterNames(of: alias.target, in: alias.scope, aliasesLeft: aliasesLeft - 1)
    default: return []
    }
  }

  private func requirement(_ name: String, for closure: TypeID, names: [String?], at place: SourcePlace)
    throws(Obstacle) -> Requirement
  {
    guard let function = types.function(closure) else { throw .notAStructOfClosures }
    if program.isUnstorable(closure) { throw .unstorable(type: program.describe(closure)) }
    if let attribute = function.attributes.first(where: { !["Sendable", "MainActor", "concurrent"].contains($0) }) {
      throw .closureAttribute(attribute, of: name)
    }
    let isPlain = function.parameters.allSatisfy { $0.specifiers.isSubset(of: [.escaping, .inout]) }
    guard isPlain, !function.hasSendingResult else { throw .closureSpecifier(of: name) }

    var requirement = Requirement(kind: .method, name: name, location: place.location, file: place.file)
    requirement.arguments = function.parameters.enumerated().map { position, parameter in
      // A closure's type may repeat a name, but a tuple's can't.
      let name = position < names.count && !names[..<position].contains(names[position]) ? names[position] : nil
      return Requirement.Argument(name: name ?? "_", type: parameter.type, specifiers: parameter.specifiers)
    }
    requirement.effects = function.effects
    requirement.thrownType = function.thrownType
    if types.canonicalForm(function.result) != .tuple([]) { requirement.result = function.result }
    requirement.isolation = function.isMainActor ? .mainActor : .none
    requirement.isSendable = function.attributes.contains("Sendable")
    return requirement
  }
}

// Each reason completes a sentence that ends in "because".
extension Conformance.Obstacle {
  fileprivate static let notAStructOfClosures = Self(reason: "a struct needs stored properties that are all closures")
  fileprivate static let noInitializerForClosures = Self(
    reason: "it has no visible initializer that takes all of its closures and nothing else")

  fileprivate static func conditionalProperty(_ name: String) -> Self {
    Self(reason: "its property '\(name)' has an '#if' of its own")
  }

  fileprivate static func closureAttribute(_ attribute: String, of name: String) -> Self {
    Self(reason: "'\(name)' is '@\(attribute)'")
  }

  fileprivate static func closureSpecifier(of name: String) -> Self {
    Self(reason: "'\(name)' is variadic, or has a specifier other than 'inout' and '@escaping'")
  }
}
