// Turns a template into an ordinary definition.
extension Program {
  /// The arguments with which a template gives that type, in the order of its generic parameters.
  func arguments(of template: Definition, giving type: TypeID, or otherPatterns: [TypeID] = []) -> [TypeID]? {
    let wanted = types.unwrapped(type)
    for pattern in (template.patterns + otherPatterns).map(types.unwrapped) {
      if case .parameter = types[pattern] { continue }
      var found: [String: TypeID] = [:]
      guard unify(pattern, with: wanted, into: &found), found.count == template.genericParameters.count else {
        continue
      }
      // Unifying passes over associated types, such as `Model.ID`.
      guard let given = try? resolver.substituting(found, in: pattern), types.canonical(given) == wanted else {
        continue
      }
      return template.genericParameters.compactMap { found[$0] }
    }
    return nil
  }

  func instantiate(_ template: Definition, with arguments: [TypeID]) throws(TypeResolver.Failure) -> Definition {
    let given = Dictionary(zip(template.genericParameters, arguments)) { $1 }
    func filled(_ type: TypeID) throws(TypeResolver.Failure) -> TypeID { try resolver.substituting(given, in: type) }

    var made = template
    made.genericParameters = []
    made.type = try filled(template.type)
    for index in made.offers.indices {
      made.offers[index].type = try filled(made.offers[index].type)
      made.offers[index].fallbackName = nil
    }
    for index in made.memberships.indices {
      let pattern = made.memberships[index].collection
      made.memberships[index].collection = try filled(pattern)
      made.memberships[index].isGeneric = made.memberships[index].collection != pattern
    }
    for (index, parameter) in template.parameters.enumerated() {
      made.parameters[index].type = try filled(parameter.type)
      if case .expression(let expression, let name)? = parameter.choice?.value {
        made.parameters[index].choice?.value = .expression(try expression.mapTypes(filled), name: name)
      }
    }
    for (name, type) in template.callee?.substitutions ?? [:] { made.callee?.substitutions[name] = try filled(type) }
    if let decorated = template.decoration?.type { made.decoration?.type = try filled(decorated) }
    if let thrown = template.callee?.thrownType { made.callee?.thrownType = try filled(thrown) }
    made.callee?.hiddenArguments = nil
    switch template.recipe {
    case .function(let name, .type(let owner)): made.recipe = .function(name: name, owner: .type(try filled(owner)))
    case .property(let name, .type(let owner)): made.recipe = .property(name: name, owner: .type(try filled(owner)))
    default: break
    }
    if made.recipe.isInitializer {
      made.title = describe(made.type)
    } else {
      made.title += "<" + arguments.map(describe).joined(separator: ", ") + ">"
    }
    return made
  }
}
