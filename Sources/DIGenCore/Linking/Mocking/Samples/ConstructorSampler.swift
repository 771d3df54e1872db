/// Chooses the initializer or the case that makes a type's sample, and its arguments.
struct ConstructorSampler {
  typealias Obstacle = Conformance.Obstacle

  let valueType: ValueType
  /// With its generic arguments.
  let type: TypeID
  /// Those arguments are its own generic parameters.
  let isGeneral: Bool
  let finder: SampleFinder

  private var program: Program { valueType.program }

  /// Throws the obstacle of the first constructor, if none will do.
  func firstMaker() throws(Obstacle) -> SampleMaker {
    if let property = valueType.storedProperties.first(where: { $0.header.modifiers.contains(.unowned) }) {
      throw .unownedProperty(property.name, in: valueType.symbol)
    }
    let constructors = valueType.constructors
    var firstObstacle: Obstacle?
    for constructor in constructors {
      let labels = constructor.parameters.map(\.label)
      let namesakes = constructors.count { $0.caseName == constructor.caseName && $0.parameters.map(\.label) == labels }
      do {
        return try maker(calling: constructor, isOverloaded: namesakes > 1 || valueType.hasHiddenInitializers)
      } catch {
        firstObstacle = firstObstacle ?? error
      }
    }
    if constructors.isEmpty, let property = valueType.untypedProperty {
      throw .untypedProperty(property.name, in: valueType.symbol)
    }
    if constructors.isEmpty, let property = valueType.irregularProperty {
      throw .irregularProperty(property.name, in: valueType.symbol)
    }
    throw firstObstacle ?? .noConstructor(of: valueType.symbol)
  }

  private func maker(calling constructor: ValueType.Constructor, isOverloaded: Bool) throws(Obstacle) -> SampleMaker {
    for property in constructor.presetProperties {
      let written = valueType.knownType(of: property)
      let type = written.flatMap { try? resolve($0, in: valueType.scope) }
      guard constant(property.initialValue, of: type, in: valueType.scope) != nil else {
        throw .computedInitialValue(of: property.name, in: valueType.symbol)
      }
    }
    let arguments = try constructor.parameters.map { parameter throws(Obstacle) in
      let type = try resolve(parameter.type, in: constructor.scope)
      let kept = constant(parameter.defaultValue, of: type, in: constructor.scope)
      let sample = if let kept { kept } else { try finder.sample(of: type, writtenIn: constructor.scope.file) }
      let mayBeIsolated = program.mayNeedIsolatedConformance(type) && !isOptional(type)
      return SampleMaker.Argument(
        label: parameter.label, name: parameter.name, type: type, sample: sample, mayBeIsolated: mayBeIsolated)
    }
    let target = valueType.extended(as: isGeneral ? nil : type, calling: constructor, with: arguments.map(\.type))
    return SampleMaker(of: target, caseName: constructor.caseName, arguments: arguments, isOverloaded: isOverloaded)
  }

  private func resolve(_ syntax: TypeSyntax, in scope: Scope) throws(Obstacle) -> TypeID {
    try valueType.resolve(syntax, in: scope, as: type)
  }

  /// Nil unless the value is a literal or an enum's case, and so is the same in every run and builds nothing.
  private func constant(_ value: InitialValue?, of type: TypeID?, in scope: Scope) -> Sample? {
    switch value {
    case .nil?: return .empty(.nil)
    case .literal(_, let text)?: return takesLiterals(type) ? .literal(text) : nil
    case .other(let syntax?)? where syntax.names.isEmpty && syntax.members.isEmpty && syntax.usesOfSelf.isEmpty:
      return takesLiterals(type) ? .literal(syntax.text) : nil
    case .other(let syntax?)? where syntax.dottedPath != nil:
      return caseName(in: syntax, of: type, in: scope).map { sample(ofCase: $0, in: type) }
    case .other(let syntax?)?:
      return takesLiterals(type) ? type.flatMap { textOfCases(syntax, of: $0, in: scope) }.map(Sample.literal) : nil
    default: return nil
    }
  }

  /// A class that can be written as a literal is a class all the same.
  private func takesLiterals(_ type: TypeID?) -> Bool {
    type.map(program.types.unwrapped).flatMap(program.types.symbol)?.kind != .declared(.class)
  }

  /// For a value such as `[Role.owner]` or `.size(20)`, which has only literals and the cases of the enums in its type:
  /// its text, without the enums' names.
  private func textOfCases(_ syntax: ExpressionSyntax, of type: TypeID, in scope: Scope) -> String? {
    guard syntax.usesOfSelf.isEmpty, !syntax.hasKeyPath, syntax.effects.isEmpty else { return nil }
    let symbols = withPayloads(program.types.symbols(in: program.types.canonical(type)))
    // Without its enum's name, a `none` might become `nil`.
    guard !syntax.members.contains("none") || syntax.names.isEmpty else { return nil }
    var text = Array(syntax.text.utf8)
    for name in syntax.names.reversed() {
      let named = program.names.scanned(name.text, from: scope).map(program.names.nominal)
      guard name.suffix == .member, named?.kind == .declared(.enum), symbols.contains(where: { $0 == named }) else {
        return nil
      }
      text.removeSubrange(name.range)
    }
    let unqualified = String(decoding: text, as: UTF8.self)
    return CaseExpression(program: program).hasOnlyCases(unqualified, as: type) ? unqualified : nil
  }

  /// The case that `.guest` or `Role.guest` names.
  private func caseName(in syntax: ExpressionSyntax, of type: TypeID?, in scope: Scope) -> String? {
    guard let path = syntax.dottedPath, let name = path.last else { return nil }
    let declared = type.map(program.types.unwrapped).flatMap(program.types.symbol)
    let named = path.count > 1 ? program.names.symbol(at: Array(path.dropLast()), from: scope) : nil
    guard let symbol = named.map(program.names.nominal) ?? declared, declared == nil || declared == symbol else {
      return nil
    }
    if path.count == 1, isTakenByOptional(name, in: type) { return nil }
    return ValueType(symbol, in: program)?.hasCase(named: name) == true ? name : nil
  }

  private func sample(ofCase name: String, in type: TypeID?) -> Sample {
    isTakenByOptional(name, in: type) ? .literal(".some(.\(name))") : .enumCase(name)
  }

  /// Where the type is optional, `.none` and `.some` are the optional's own cases.
  private func isTakenByOptional(_ name: String, in type: TypeID?) -> Bool {
    (name == "none" || name == "some") && type.map(isOptional) == true
  }

  private func isOptional(_ type: TypeID) -> Bool { program.types.canonical(type) != program.types.unwrapped(type) }

  /// These types, and those in the associated values of the enums among them, however deeply.
  private func withPayloads(_ symbols: [Symbol]) -> [Symbol] {
    var all = symbols
    var position = 0
    while position < all.count {
      defer { position += 1 }
      guard all[position].kind == .declared(.enum) else { continue }
      for constructor in ValueType(all[position], in: program)?.constructors ?? [] where constructor.caseName != nil {
        let types = constructor.parameters.compactMap { try? program.resolver.resolve($0.type, in: constructor.scope) }
        for symbol in types.map(program.types.canonical).flatMap(program.types.symbols) where !all.contains(symbol) {
          all.append(symbol)
        }
      }
    }
    return all
  }
}
