extension ConformanceReader {
  mutating func addRequirements(of source: ProtocolFamily.Source) throws(Obstacle) {
    if source.members.functions.isEmpty, source.members.properties.isEmpty { return }
    let isolation = isolation(of: source.symbol)
    var found: [Requirement] = []
    for function in source.members.functions {
      let name = if case .function(let name) = function.kind { name } else { "init" }
      guard var requirement = try start(name, function.header, of: source, isolatedTo: isolation) else { continue }
      try complete(&requirement, from: function, in: source.scope)
      found.append(requirement)
    }
    for property in source.members.properties {
      guard var requirement = try start(property.name, property.header, of: source, isolatedTo: isolation),
        property.type != nil
      else { continue }
      try complete(&requirement, from: property, in: source.scope)
      found.append(requirement)
    }
    for requirement in found.sorted(by: { $0.location < $1.location }) { try requirements.add(requirement) }
  }

  /// Adds what the SDK's protocols ask for, where that is worth a stub.
  mutating func addKnownRequirements() throws(Obstacle) {
    guard var source = family.sources.first else { return }
    let parents = conformance.knownParents
    var lines: [String] = []
    if let id = substitutions["ID"], parents.contains(.identifiable), program.describe(id) != "ObjectIdentifier" {
      lines.append("var id: ID { get }")
    }
    // The selector is only written where it is needed, since Swift 6.2 doesn't have it.
    let swift = program.names.scanned("Swift", from: source.scope) == nil ? "Swift." : "Swift::"
    if !parents.isDisjoint(with: [.encodable, .codable]) {
      lines.append("func encode(to encoder: any \(swift)Encoder) throws")
    }
    if !parents.isDisjoint(with: [.decodable, .codable]) {
      lines.append("init(from decoder: any \(swift)Decoder) throws")
    }
    if lines.isEmpty { return }
    let text = "{\n" + lines.map { "nonisolated " + $0 + "\n" }.joined() + "}"
    source.members = ProtocolBody(text: text, location: source.declaration.header.location).requirements
    try addRequirements(of: source)
  }

  /// What the header says. Nil for a requirement that the conforming type can't see, and that so must have a default.
  private func start(
    _ name: String, _ header: DeclarationHeader, of source: ProtocolFamily.Source,
    isolatedTo protocolIsolation: Requirement.Isolation
  ) throws(Obstacle) -> Requirement? {
    let availability = Availability(header.attributes)
    if availability.isUnavailable || program.sources.isHiddenSPI(header.attributes, inFile: source.scope.file) {
      return nil
    }
    try program.checkFlags(of: header.condition, in: source.scope)
    if conformer == .mock { try program.checkMacros(of: availability, in: source.scope) }
    var requirement = Requirement(kind: .method, name: name, location: header.location, file: source.scope.file)
    requirement.isStatic = header.modifiers.contains(.static)
    requirement.isNonsending = header.modifiers.contains(.nonsending)
    requirement.isDiscardable = header.hasAttribute("discardableResult")
    requirement.condition = source.declaration.header.condition && header.condition
    requirement.availability = availability
    if !header.modifiers.contains(.nonisolated), !header.hasAttribute("concurrent") {
      requirement.isolation = globalActor(among: header.attributes.map(\.name), in: source.scope) ?? protocolIsolation
    }
    if requirement.isolation == .instance, requirement.isStatic { requirement.isolation = .none }
    return requirement
  }

  private func complete(_ requirement: inout Requirement, from property: PropertyDeclaration, in scope: Scope)
    throws(Obstacle)
  {
    requirement.kind = .property
    requirement.effects = property.effects
    requirement.isSettable = property.access.isSettable
    try setResult(of: &requirement, to: property.type, thrown: property.access.thrownType, in: scope)
    requirement.result = requirement.result ?? program.types.intern(.tuple([]))
  }

  private func complete(_ requirement: inout Requirement, from function: FunctionDeclaration, in scope: Scope)
    throws(Obstacle)
  {
    if case .initializer(let isFailable) = function.kind { requirement.kind = .initializer(isFailable: isFailable) }
    if requirement.isStatic, !Identifier.isOrdinary(requirement.name) { requirement.kind = .operator }
    if let access = function.subscriptAccess {
      requirement.kind = .subscript
      requirement.isSettable = access.isSettable
    }
    if requirement.kind == .operator, function.parameters.count != 2 { throw .unaryOperator(requirement) }
    if function.generics.hasPack { throw .parameterPack(in: requirement) }
    if function.generics.hasInteger { throw .integerParameter(in: requirement) }

    let generics = function.generics.parameters
    requirement.genericParameters = generics
    requirement.effects = function.effects
    requirement.isRethrowing = function.isRethrowing
    requirement.hasSendingResult = function.hasSendingResult
    for constraint in function.generics.constraints {
      requirement.constraints.append(try resolve(constraint, in: scope, adding: generics))
    }
    let thrown = function.thrownType ?? function.subscriptAccess?.thrownType
    try setResult(of: &requirement, to: function.result, thrown: thrown, in: scope)
    try setArguments(of: &requirement, to: function.parameters, in: scope)
    requirement.genericParameters = generics.map(spelling)
  }

  private func setArguments(of requirement: inout Requirement, to parameters: [ParameterDeclaration], in scope: Scope)
    throws(Obstacle)
  {
    program.resolver.keepsOpaque = true
    defer { program.resolver.keepsOpaque = false }
    for parameter in parameters {
      let type = try resolve(parameter.type, in: scope, adding: requirement.genericParameters)
      var argument = Requirement.Argument(
        label: requirement.kind == .operator ? nil : parameter.label, name: parameter.name, type: type,
        specifiers: parameter.specifiers, isImplicitlyUnwrapped: parameter.type.isImplicitlyUnwrapped)
      // Ownership is seldom stated for what can be copied, and nothing else tells of an unscanned type.
      if conformer == .mock, !argument.specifiers.isDisjoint(with: .ownership),
        program.copyability(of: type) == .unknown,
        !program.resolver.isGeneric(type)
      {
        throw .perhapsNoncopyable(type: program.describe(type))
      }
      // A witness only has to state the ownership of what can't be copied.
      if conformer == .mock || program.copyability(of: type) != .noncopyable {
        argument.specifiers.subtract(.ownership)
      }
      requirement.arguments.append(argument)
    }
  }

  private func setResult(
    of requirement: inout Requirement, to result: TypeSyntax?, thrown: TypeSyntax?, in scope: Scope
  ) throws(Obstacle) {
    if let result {
      let type = try resolve(result, in: scope, adding: requirement.genericParameters)
      if program.types.canonicalForm(type) != .tuple([]) { requirement.result = type }
      requirement.isImplicitlyUnwrapped = result.isImplicitlyUnwrapped
    }
    guard let thrown else { return }
    let type = try resolve(thrown, in: scope, adding: requirement.genericParameters)
    let symbol = program.types.symbol(of: type)
    if symbol?.kind == .external, symbol?.name == "Never" {
      requirement.effects.remove(.throws)
      return
    }
    // `throws(any Error)` is the same as `throws`.
    let isAnyError = symbol?.kind == .external && symbol?.name == "Error"
    if !isAnyError { requirement.thrownType = type }
  }
}
