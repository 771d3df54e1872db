/// A scanned struct or enum, with the ways in which generated code can make one.
struct ValueType {
  typealias Obstacle = Conformance.Obstacle

  /// An initializer or an enum's case.
  struct Constructor {
    /// Nil for an initializer.
    var caseName: String?
    var parameters: [ParameterDeclaration]
    /// Where its types are looked up.
    var scope: Scope
    /// The stored properties whose initial values it evaluates.
    var presetProperties: [PropertyDeclaration] = []
    var isOnMainActor = false
    var isMemberwise = false
  }

  let program: Program
  let symbol: Symbol
  let scope: Scope
  let declaration: TypeDeclaration
  private let members: WholeFiles.Members

  /// Nil for any other kind of type.
  init?(_ symbol: Symbol, in program: Program) {
    guard [.declared(.struct), .declared(.enum)].contains(symbol.kind), let scope = symbol.declarations.first,
      let declaration = program.sources[scope]
    else { return nil }
    self.program = program
    self.symbol = symbol
    self.scope = scope
    self.declaration = declaration
    members = program.wholeFiles.members(in: scope)
  }

  var condition: Condition { declaration.header.condition }
  var availability: Availability { Availability(program.sources.enclosingAttributes(of: scope)) }

  var storedProperties: [PropertyDeclaration] {
    members.properties.filter { !$0.header.modifiers.contains(.static) && ($0.isStored || $0.hasInitAccessor) }
  }

  /// The first property that the memberwise initializer takes, and whose type only the compiler can tell.
  var untypedProperty: PropertyDeclaration? {
    storedProperties.first { !$0.isConstant && knownType(of: $0) == nil }
  }

  /// The first property that keeps DIGen from knowing the memberwise initializer, because of an `#if` or a wrapper.
  var irregularProperty: PropertyDeclaration? {
    guard !members.functions.contains(where: \.isInitializer) else { return nil }
    return storedProperties.first { !($0.isConstant && $0.initialValue != nil) && !$0.isPrivate && !isPlain($0) }
  }

  /// One with no values. A static property may have the name of any other.
  func hasCase(named name: String) -> Bool {
    members.cases.contains { $0.name == name && $0.values.isEmpty && isUsable($0.header) }
  }

  /// Whether it may have an initializer that isn't among `constructors`, which a call could be taken for.
  var hasHiddenInitializers: Bool {
    let declared = program.sources.outlines(named: "init", of: symbol).count
    return declaration.kind == .struct && declared > constructors.count - (memberwiseInitializer == nil ? 0 : 1)
  }

  /// `type` is this one with its generic arguments.
  func resolve(_ syntax: TypeSyntax, in scope: Scope, as type: TypeID) throws(Obstacle) -> TypeID {
    var substitutions = program.resolver.genericArguments(of: type)
    substitutions["Self"] = type
    guard let resolved = try? program.resolver.resolve(syntax, in: scope, substitutions: substitutions) else {
      throw .unwritableType
    }
    return resolved
  }

  /// `type` gives the generic arguments, unless the extension is for any.
  func extended(as type: TypeID?, calling constructor: Constructor, with parameters: [TypeID]) -> ExtendedType {
    let arguments = type.map(program.resolver.genericArguments) ?? [:]
    let constraints = declaration.genericParameters.compactMap { name in
      arguments[name].map {
        Requirement.Constraint(subject: program.types.parameter(name), isSameType: true, other: $0)
      }
    }
    return ExtendedType(
      symbol: symbol, constraints: constraints, condition: condition, availability: availability,
      file: constructor.scope.file, call: call(of: constructor, with: parameters))
  }

  /// An extension only has a module's default isolation in that module itself.
  private func call(of constructor: Constructor, with parameters: [TypeID]) -> ExtendedType.Call {
    if constructor.isOnMainActor { return .onMainActor }
    if symbol.module == 0 || symbol.isMarkedNonisolated { return .direct }
    if parameters.contains(where: program.mayNeedIsolatedConformance) { return .onMainActor }
    if constructor.caseName != nil { return .direct }
    let escapes = zip(constructor.parameters, parameters).allSatisfy { parameter, type in
      program.types.function(type) == nil || constructor.isMemberwise || parameter.specifiers.contains(.escaping)
    }
    let canBeDescribed = parameters.allSatisfy { RuntimeNeed(of: $0, in: program.types) == nil }
    return escapes && canBeDescribed ? .byReference : .onMainActor
  }

  /// Its type, where that is written or plain to see, as it is in `var role = Role.guest`.
  func knownType(of property: PropertyDeclaration) -> TypeSyntax? {
    if let type = program.knownType(of: property, in: scope) { return type }
    guard case .other(let value?)? = property.initialValue, let path = value.dottedPath, path.count > 1 else {
      return nil
    }
    let owner = path.dropLast().map { TypeSyntax.Component(name: $0) }
    let symbol = program.names.nominal(behind: program.names.symbol(at: owner, from: scope))
    return !symbol.isGeneric && ValueType(symbol, in: program)?.hasCase(named: path[path.count - 1]) == true
      ? .named(owner) : nil
  }

  /// Throws unless an extension in the generated file can be sure of what it calls.
  func checkThatItCanBeExtended() throws(Obstacle) {
    let sources = program.sources
    guard symbol.effectiveAccess >= sources.module(ofFile: scope.file).visibleAccess else { throw .invisible(symbol) }
    guard symbol.declarations.count == 1, symbol.aliases.isEmpty else { throw .branchingDeclarations(of: symbol) }
    guard members.areComplete else { throw .unreadMembers(in: symbol) }
    if sources.isHiddenSPI(sources.enclosingAttributes(of: scope), inFile: scope.file) { throw .hiddenSPI(symbol) }
    if availability.isUnavailable { throw .unavailable(symbol) }
    try program.checkFlags(of: condition, in: scope)
    try program.checkMacros(of: availability, in: scope)
    if declaration.inherited.contains(where: \.isSuppression) { throw .unstorable(type: symbol.qualifiedName) }
    if program.globalActor(of: symbol) == .other { throw .otherActor(of: symbol) }
    let hasUnusualGenerics = declaration.generics.hasPack || declaration.generics.hasInteger
    if hasUnusualGenerics || program.isGeneric(sources.outer(scope)) { throw .unusualGenerics(of: symbol) }
  }

  /// Those that are visible, can't fail and have no effects. The memberwise initializer comes first.
  var constructors: [Constructor] {
    guard declaration.kind == .struct else {
      // After a type's name, these two always mean its metatype.
      let cases = members.cases.filter { isUsable($0.header) && $0.name != "Type" && $0.name != "Protocol" }
      return cases.map { Constructor(caseName: $0.name, parameters: $0.values, scope: scope) }
    }
    let scopes = [scope] + symbol.extensions.filter { program.sources[$0].map(isUsable) == true }
    return (memberwiseInitializer.map { [$0] } ?? []) + scopes.flatMap(initializers)
  }

  private var memberwiseInitializer: Constructor? {
    guard program.sources.module(ofFile: scope.file).visibleAccess == .internal,
      !members.functions.contains(where: \.isInitializer),
      program.customAttribute(of: declaration.header, in: scope) == nil
    else { return nil }
    var constructor = Constructor(parameters: [], scope: scope, isMemberwise: true)
    for property in storedProperties {
      if property.isConstant, property.initialValue != nil {
        constructor.presetProperties.append(property)
        continue
      }
      guard isPlain(property), let type = knownType(of: property) else { return nil }
      if property.header.modifiers.contains(.lazy) { continue }
      constructor.parameters.append(
        ParameterDeclaration(
          label: property.name, name: property.name, location: property.header.location, type: type,
          defaultValue: property.initialValue))
    }
    return constructor
  }

  /// Whether the memberwise initializer is visible, and takes the property's own type in every configuration.
  private func isPlain(_ property: PropertyDeclaration) -> Bool {
    let header = property.header
    let isWrapped = program.customAttribute(of: header, in: scope) != nil || header.hasAttribute("ViewBuilder")
    return !property.isPrivate && !property.hasInitAccessor && !isWrapped && header.condition == condition
  }

  private func initializers(in place: Scope) -> [Constructor] {
    let visibleAccess = program.sources.module(ofFile: place.file).visibleAccess
    let preset = storedProperties.filter { $0.initialValue != nil && !$0.header.modifiers.contains(.lazy) }
    return program.wholeFiles.members(in: place).functions.compactMap { function in
      let header = function.header
      let actor = program.globalActor(ofMemberWith: header.attributes.map(\.name), in: place)
      guard function.kind == .initializer(isFailable: false), function.effects.isEmpty, !function.isGeneric,
        function.generics.constraints.isEmpty, actor != .other, isUsable(header),
        program.sources.access(written: header.access, in: place) >= visibleAccess,
        function.parameters.allSatisfy({ $0.specifiers.isSubset(of: .escaping) })
      else { return nil }
      return Constructor(
        parameters: function.parameters, scope: place, presetProperties: preset, isOnMainActor: actor == .main)
    }
  }

  private func isUsable(_ typeExtension: TypeDeclaration) -> Bool {
    let extendsOwnName =
      if case .named(let path)? = typeExtension.extendedType {
        path.last?.name == symbol.name && path.last?.arguments.isEmpty == true
      } else { false }
    return extendsOwnName && !typeExtension.hasWhereClause && isUsable(typeExtension.header)
  }

  /// Whether it is there wherever the type is, and isn't deprecated.
  private func isUsable(_ header: DeclarationHeader) -> Bool {
    header.condition == condition && !header.hasAttribute("available") && !header.hasAttribute("_spi")
  }
}

extension FunctionDeclaration {
  fileprivate var isInitializer: Bool { if case .initializer = kind { true } else { false } }
}
