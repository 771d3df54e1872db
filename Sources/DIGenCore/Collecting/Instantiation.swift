// Turns a template into an ordinary definition.
extension DependencyGraph {
  /// The arguments with which a template gives that type, in the order of its generic parameters.
  func arguments(of template: Binding.Definition, giving type: TypeID, or others: [TypeID] = []) -> [TypeID]? {
    let wanted = types.unwrapped(type)
    for pattern in (template.patterns + others).map(types.unwrapped) {
      var found: [String: TypeID] = [:]
      if case .parameter = types[pattern] { continue }
      guard program.unify(pattern, with: wanted, into: &found), found.count == template.genericParameters.count,
        (try? resolver.substituting(found, in: pattern)).map(types.canonical) == wanted
      else { continue }
      return template.genericParameters.compactMap { found[$0] }
    }
    return nil
  }

  func instantiate(_ template: Binding.Definition, with arguments: [TypeID]) throws(TypeResolver.Failure)
    -> Binding.Definition
  {
    let given = Dictionary(zip(template.genericParameters, arguments)) { $1 }
    func fill(_ type: inout TypeID) throws(TypeResolver.Failure) { type = try resolver.substituting(given, in: type) }
    var made = template
    made.genericParameters = []
    try fill(&made.type)
    for index in made.offers.indices {
      try fill(&made.offers[index].type)
      made.offers[index].fallbackName = nil
    }
    for index in made.memberships.indices { try fill(&made.memberships[index].collection) }
    for index in made.parameters.indices { try fill(&made.parameters[index].type) }
    if var decoration = made.decoration {
      try fill(&decoration.type)
      made.decoration = decoration
    }
    if var thrown = made.callee?.thrownType {
      try fill(&thrown)
      made.callee?.thrownType = thrown
    }
    made.callee?.hiddenArguments = nil
    switch made.recipe {
    case .function(let name, .type(var owner)):
      try fill(&owner)
      made.recipe = .function(name: name, owner: .type(owner))
    case .property(let name, .type(var owner)):
      try fill(&owner)
      made.recipe = .property(name: name, owner: .type(owner))
    default: break
    }
    made.title =
      if case .initializer = made.recipe { describe(made.type) } else {
        template.title + "<" + arguments.map(describe).joined(separator: ", ") + ">"
      }
    return made
  }
}
