/// `using: [x: EXPRESSION]` behaves like a provider of that expression, in the annotation's own file and type, with a
/// parameter for each binding that it names.
///
/// Exceptions, which the programs stay clear of: a name that the container's file can't see, a name that means
/// nothing in the annotation's own scope, and `self` or a binding's name inside a closure.
struct UsingLaw: Law {
  let name = "using"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    var providers: [LawProgram.Service] = []
    for (index, service) in original.services.enumerated() {
      program.services[index].changeRecipes { recipe in
        let owner = recipe
        for (position, need) in owner.needs.enumerated() {
          guard case .expression(let expression) = need.passing else { continue }
          let provider = provider(of: expression, at: position, of: owner, in: service, program: original)
          providers.append(provider)
          recipe.needs[position] = .init(target: .face(provider.faces[0].label), choice: .usingName)
        }
      }
    }
    program.services += providers
    return program
  }

  private func provider(
    of expression: LawProgram.Need.Expression, at position: Int, of owner: LawProgram.Recipe,
    in service: LawProgram.Service, program: LawProgram
  ) -> LawProgram.Service {
    let target = owner.needs[position].target
    let stem = "\(owner.name)Value\(position)"
    let text = expression.text(binding: program.bindingName(of: target), genericArgument: service.stem + "Key")
    var recipe = LawProgram.Recipe(name: stem, label: stem, form: .globalProvider, module: owner.module)
    recipe.product = .expression(text)
    recipe.condition = owner.condition
    if target != .nothing { recipe.needs = [.init(target: target, choice: .parameterName)] }
    if expression == .enclosingMember { recipe.form = .providerInside(owner.name) }

    var provider = LawProgram.Service(stem: stem, offer: .ownType, isOnMainActor: service.isOnMainActor)
    provider.faces = [.init(label: stem, name: stem.lowercasingFirst, type: "Parcel")]
    provider.isNamed = true
    provider.lifetime = .transient
    provider.level = service.level
    provider.implementations = [recipe]
    return provider
  }
}
