import DIGenCore

/// A call that can only reach one initializer of a scanned type.
struct InitializerCall {
  struct Initializer {
    var parameters: [ParameterDeclaration]
    /// Nil for an implicit one.
    var declaration: Declaration?
    var scope: Scope
  }

  var type: Symbol
  var initializer: Initializer
  /// For each parameter, the tokens of its argument. Nil where it keeps its default value.
  var arguments: [Range<Int>?]
}

extension Codebase {
  /// The call whose arguments open at `paren`. `expected` is the type that a bare `.init` makes.
  func initializerCall(at paren: Place, expected: TypeID?) -> InitializerCall? {
    let list = paren.list
    guard list.opensCall(paren.index), list.kind(paren.index - 1) == .word, !list.opensClosure(list.next(paren.index)),
      let type = constructedType(namedBy: paren.moved(to: paren.index - 1), expected: expected)
    else { return nil }
    let arguments = list.arguments(of: paren.index)
    let calls = allInitializers(of: type).compactMap { initializer in
      match(arguments, to: initializer).map { InitializerCall(type: type, initializer: initializer, arguments: $0) }
    }
    guard calls.count == 1, calls[0].initializer.declaration == nil || !inheritsInitializers(type) else { return nil }
    return calls[0]
  }

  /// A subclass with no designated initializer has its superclass's too, and Swift may prefer one of those.
  func inheritsInitializers(_ type: Symbol) -> Bool {
    guard type.declarations.first.flatMap(program.possibleSuperclass) != nil else { return false }
    return initializers(of: type).allSatisfy { $0.header.modifiers.contains(.convenience) }
  }

  /// The scanned type of `T`, `T.init` or `.init`, given its last word, unless that type is generic.
  func constructedType(namedBy last: Place, expected: TypeID?) -> Symbol? {
    let list = last.list
    let name = last.word == "init" ? last.index - 2 : last.index
    var type: Symbol?
    if last.word == "init", !list.hasReceiver(last.index) {
      type = expected.flatMap { program.types.symbol(of: program.types.canonical($0)) }
    } else if list.isCapitalized(name), list.isCapitalized(list.startOfChain(endingAt: name)) {
      type = symbol(at: last.moved(to: name))
    }
    guard let type, [.declared(.class), .declared(.struct), .declared(.actor)].contains(type.kind),
      type.declarations.count == 1, !program.isGeneric(type.declarations[0])
    else { return nil }
    return type
  }

  /// With the implicit one, if the type's own declaration has none.
  func allInitializers(of type: Symbol) -> [InitializerCall.Initializer] {
    let written = initializers(of: type).map {
      InitializerCall.Initializer(parameters: $0.function?.parameters ?? [], declaration: $0, scope: $0.scope)
    }
    guard let scope = type.declarations.first, !written.contains(where: { $0.scope == scope }) else { return written }
    let members = type.kind == .declared(.struct) ? members(of: type).filter(\.runsOnConstruction) : []
    let parameters = members.compactMap(\.property).compactMap(Self.memberwiseParameter)
    return written + [InitializerCall.Initializer(parameters: parameters, scope: scope)]
  }

  /// The type of the initializer's parameter that these tokens are the whole argument for.
  func parameterType(ofArgument range: Range<Int>, in file: CodeFile, expected: TypeID?) -> TypeID? {
    guard let paren = file.list.opener(around: range.lowerBound),
      let call = initializerCall(at: Place(file: file, index: paren), expected: expected),
      let position = call.arguments.firstIndex(of: range), call.initializer.declaration?.function?.isGeneric != true
    else { return nil }
    let parameter = call.initializer.parameters[position]
    guard parameter.specifiers.isSubset(of: .escaping) else { return nil }
    if case .opaque = parameter.type { return nil }
    return resolve(parameter.type, in: call.initializer.scope)
  }

  private func match(_ arguments: [TokenList.Argument], to initializer: InitializerCall.Initializer) -> [Range<Int>?]? {
    var remaining = arguments[...]
    var matched: [Range<Int>?] = []
    for parameter in initializer.parameters {
      let isGiven = !remaining.isEmpty && remaining.first?.label == parameter.label
      guard isGiven || parameter.defaultValue != nil else { return nil }
      matched.append(isGiven ? remaining.removeFirst().range : nil)
    }
    return remaining.isEmpty ? matched : nil
  }

  private static func memberwiseParameter(for property: PropertyDeclaration) -> ParameterDeclaration? {
    if property.isConstant, property.initialValue != nil { return nil }
    let isOptionalVariable = if case .optional? = property.type { !property.isConstant } else { false }
    let hasDefault = property.initialValue != nil || isOptionalVariable || !property.header.attributes.isEmpty
    return ParameterDeclaration(
      label: property.name, name: property.name, location: property.header.location,
      type: property.knownType ?? .opaque(.name("Any")), defaultValue: hasDefault ? .other(nil) : nil)
  }
}
