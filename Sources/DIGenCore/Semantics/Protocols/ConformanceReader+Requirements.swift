extension ConformanceReader {
  mutating func addRequirements(of source: Source) throws(Obstacle) {
    var found: [Requirement] = []
    for function in source.members.functions {
      let name = if case .function(let name) = function.kind { name } else { "init" }
      guard var requirement = try start(name, function.header, of: source) else { continue }
      try complete(&requirement, from: function, in: source.scope)
      requirement.genericParameters = requirement.genericParameters.map(spelling)
      found.append(requirement)
    }
    for property in source.members.properties {
      guard var requirement = try start(property.name, property.header, of: source), let type = property.type else {
        continue
      }
      (requirement.kind, requirement.effects) = (.property, property.effects)
      requirement.isSettable = property.access.isSettable
      try setResult(of: &requirement, to: type, thrown: property.access.thrownType, in: source.scope)
      requirement.result = requirement.result ?? program.types.intern(.tuple([]))
      found.append(requirement)
    }
    for requirement in found.sorted(by: { $0.location < $1.location }) { try merge(requirement) }
  }

  /// What the SDK's protocols ask for, where it is worth a stub.
  mutating func addKnownRequirements() throws(Obstacle) {
    guard let first = sources.first else { return }
    let parents = conformance.knownParents
    var lines: [String] = []
    if let id = substitutions["ID"], parents.contains(.identifiable), program.describe(id) != "ObjectIdentifier" {
      lines.append("var id: ID { get }")
    }
    if !parents.isDisjoint(with: [.encodable, .codable]) {
      lines.append("func encode(to encoder: any Swift.Encoder) throws")
    }
    if !parents.isDisjoint(with: [.decodable, .codable]) {
      lines.append("init(from decoder: any Swift.Decoder) throws")
    }
    if lines.isEmpty { return }
    let text = "{\n" + lines.map { "nonisolated " + $0 + "\n" }.joined() + "}"
    var source = first
    source.members = ProtocolBody(text: text, location: first.declaration.header.location).requirements
    try addRequirements(of: source)
  }

  /// Nil for one that the conforming type can't see, and that so must have a default.
  private func start(_ name: String, _ header: DeclarationHeader, of source: Source) throws(Obstacle) -> Requirement? {
    let availability = Availability(header.attributes)
    if availability.isUnavailable || program.sources.isHiddenSPI(header.attributes, inFile: source.scope.file) {
      return nil
    }
    try checkFlags(of: header.condition, in: source.scope)
    var requirement = Requirement(kind: .method, name: name, location: header.location, file: source.scope.file)
    requirement.isStatic = header.modifiers.contains(.static)
    requirement.isDiscardable = header.hasAttribute("discardableResult")
    requirement.condition = source.declaration.header.condition && header.condition
    requirement.availability = availability
    if !header.modifiers.contains(.nonisolated), !header.hasAttribute("concurrent") {
      requirement.isolation =
        globalActor(among: header.attributes.map(\.name), in: source.scope) ?? isolation(of: source.symbol)
    }
    if requirement.isolation == .instance, requirement.isStatic { requirement.isolation = .none }
    return requirement
  }

  private func complete(_ requirement: inout Requirement, from function: FunctionDeclaration, in scope: Scope)
    throws(Obstacle)
  {
    if case .initializer(let isFailable) = function.kind { requirement.kind = .initializer(isFailable: isFailable) }
    if requirement.isStatic, !Identifier.isOrdinary(requirement.name) { requirement.kind = .operator }
    if let access = function.subscriptAccess {
      (requirement.kind, requirement.isSettable) = (.subscript, access.isSettable)
    }
    if requirement.kind == .operator, function.parameters.count != 2 {
      throw Obstacle(reason: "'\(requirement.name)' is a unary operator", location: requirement.location)
    }
    if function.generics.hasPackOrValue {
      throw Obstacle(reason: "'\(requirement.name)' has a parameter pack", location: requirement.location)
    }
    let generics = function.generics.parameters
    (requirement.genericParameters, requirement.effects) = (generics, function.effects)
    (requirement.isRethrowing, requirement.hasSendingResult) = (function.isRethrowing, function.hasSendingResult)
    for constraint in function.generics.constraints {
      requirement.constraints.append(try resolve(constraint, in: scope, adding: generics))
    }
    let thrown = function.thrownType ?? function.subscriptAccess?.thrownType
    try setResult(of: &requirement, to: function.result, thrown: thrown, in: scope)

    program.resolver.keepsOpaque = true
    defer { program.resolver.keepsOpaque = false }
    for parameter in function.parameters {
      requirement.arguments.append(
        .init(
          label: requirement.kind == .operator ? nil : parameter.label, name: parameter.name,
          type: try resolve(parameter.type, in: scope, adding: generics),
          specifiers: parameter.specifiers.subtracting([.borrowing, .consuming]),
          isImplicitlyUnwrapped: parameter.type.isImplicitlyUnwrapped))
    }
  }

  private func setResult(
    of requirement: inout Requirement, to result: TypeSyntax?, thrown: TypeSyntax?, in scope: Scope
  )
    throws(Obstacle)
  {
    if let result {
      let type = try resolve(result, in: scope, adding: requirement.genericParameters)
      if program.types.canonicalForm(type) != .tuple([]) { requirement.result = type }
      requirement.isImplicitlyUnwrapped = result.isImplicitlyUnwrapped
    }
    guard let thrown else { return }
    let type = try resolve(thrown, in: scope, adding: requirement.genericParameters)
    if program.types.symbol(of: type).map({ $0.kind != .external || $0.name != "Error" }) ?? true {
      requirement.thrownType = type
    }
  }

  /// One member meets a requirement that several of the protocols state, so it takes the strictest form.
  private mutating func merge(_ new: Requirement) throws(Obstacle) {
    let shape = { [types = program.types] (requirement: Requirement) in
      (requirement.arguments.map(\.type) + (requirement.result.map { [$0] } ?? [])).map(types.canonical)
    }
    let isCalledBare = { (requirement: Requirement) in requirement.kind == .method && requirement.arguments.isEmpty }
    for old in conformance.requirements
    where old.name == new.name && old.isStatic == new.isStatic
      && program.solver.isPossible(old.condition, and: new.condition)
    {
      guard old.kind == .property && isCalledBare(new) || new.kind == .property && isCalledBare(old) else { continue }
      throw Obstacle(
        reason: "'\(new.name)' is both a property and a method, and one type can't declare both", location: new.location
      )
    }
    for (index, old) in conformance.requirements.enumerated()
    where old.name == new.name && old.title == new.title && old.isStatic == new.isStatic
      && program.solver.isPossible(old.condition, and: new.condition)
    {
      guard shape(old) == shape(new), old.constraints == new.constraints else {
        if new.kind != .property { continue }
        throw Obstacle(reason: "'\(new.name)' has two different types", location: new.location)
      }
      if new.kind != .property, old.effects.contains(.async) != new.effects.contains(.async) { continue }
      var merged = old
      merged.isRestated = true
      merged.effects.formIntersection(new.effects)
      merged.isSettable = old.isSettable || new.isSettable
      merged.condition = old.condition || new.condition
      merged.thrownType = merged.effects.contains(.throws) ? old.thrownType ?? new.thrownType : nil
      if old.isolation != new.isolation { merged.isolation = .none }
      if new.availability.isEmpty { merged.availability = new.availability }
      conformance.requirements[index] = merged
      return
    }
    conformance.requirements.append(new)
  }
}

extension TypeSyntax {
  var isImplicitlyUnwrapped: Bool { if case .implicitlyUnwrapped = self { true } else { false } }
}
