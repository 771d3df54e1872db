/// A service's implementations and decorators.
extension LawAuthor {
  func addImplementations(to service: inout Service) {
    if service.offer == .factory { return addFactoryProtocol(to: &service) }
    var ordinary = implementation(of: service, suffix: "Live")
    let canVary = service.template == nil && ordinary.name != service.holder
    if service.template == nil, !service.isValue, dice.chance(12) {
      ordinary.profiles = someProfiles()
      service.implementations = [ordinary]
      return
    }
    service.implementations = [ordinary]
    if canVary, dice.chance(16) {
      var other = implementation(of: service, suffix: "Other")
      other.condition = someCondition()
      service.implementations[0].condition = other.condition?.negated
      service.implementations.append(other)
    }
    if canVary, dice.chance(25) {
      var replacement = implementation(of: service, suffix: "Sample")
      replacement.profiles = someProfiles()
      replacement.ownRuntime = service.runtime.reversed()
      replacement.joinsCollections = dice.chance(50)
      service.implementations.append(replacement)
    }
  }

  func addDecorators(to service: inout Service) {
    let hasProtocol = ![.ownType, .text, .function, .factory].contains(service.offer)
    guard hasProtocol, service.template == nil, dice.chance(30) else { return }
    for order in 1...dice.one(of: 1, 1, 1, 2) {
      let name = service.stem + ["Inner", "Outer"][order - 1]
      let form = dice.one(of: Recipe.Form.annotatedClass, .annotatedStruct, .globalProvider)
      var decorator = Recipe(name: name, label: label(of: name), form: form, module: module(for: service))
      decorator.decoration = .init(face: service.faces[0].label, order: order)
      if dice.chance(35) {
        // What it wraps is not finished yet, so the closure has every effect that it might get.
        decorator.decoration?.closure = .init(effects: [.async, .throwing], isOnMainActor: service.isOnMainActor)
      }
      if dice.chance(15) { decorator.profiles = dice.several(1...2, of: service.profiles.inOrder) }
      if dice.chance(15) { decorator.condition = someCondition() }
      if dice.chance(12) { decorator.effects = someEffects() }
      if dice.chance(15) { decorator.start = .begin }
      if service.lifetime == .shared, dice.chance(25) { decorator.cleanup = .close }
      decorator.needs = needs(count: dice.number(0...1), of: decorator, in: service)
      // A second parameter of the wrapped type would leave open which one gets what it wraps.
      if service.offer == .part {
        decorator.needs.removeAll { need in
          guard case .face = need.target, need.choice != .usingName else { return false }
          return program.services(behind: need.target)[0].offer == .part
        }
      }
      service.decorators.append(decorator)
    }
  }

  private func implementation(of service: Service, suffix: String) -> Recipe {
    let name = service.stem + suffix
    let form = form(for: service, isOrdinary: suffix == "Live")
    var recipe = Recipe(name: name, label: label(of: name), form: form, module: module(for: service))
    if service.offer == .ownType, recipe.declaresType {
      recipe.name = service.stem
      recipe.module = service.typesModule
    }
    if dice.chance(18) { recipe.effects = someEffects() }
    if service.isValue {
      recipe.product = .expression(service.literal(recipe.label))
      return recipe
    }
    recipe.needs = needs(count: dice.number(1...3), of: recipe, in: service)
    recipe.declaresMark = recipe.needs.contains { $0.passing == .expression(.enclosingMember) }
    let isPassedDown = recipe.needs.contains { need in
      need.closure == nil && program.services(behind: need.target).contains { $0.runtime == service.runtime }
    }
    if !isPassedDown || dice.chance(30) { recipe.ownRuntime = service.runtime }
    addLifecycle(to: &recipe, in: service)
    return recipe
  }

  private func addLifecycle(to recipe: inout Recipe, in service: Service) {
    if dice.chance(25) { recipe.start = dice.one(of: .begin, .begin, .beginLater, .beginOrFail) }
    guard service.lifetime == .shared else { return }
    if dice.chance(45) { recipe.cleanup = dice.pick(Recipe.Cleanup.allCases) }
    let effects = recipe.ownEffects.union(inheritedEffects(of: recipe))
    recipe.isEager = dice.chance(30) && (effects.isEmpty || settings.allowsEagerEffects)
    // An eager template is treated differently if it has effects. Inherited ones are only an estimate, so make sure.
    if recipe.isEager, service.template != nil { recipe.effects = effects }
  }

  private func form(for service: Service, isOrdinary: Bool) -> Recipe.Form {
    var types: [Recipe.Form] = [.annotatedClass]
    if service.lifetime != .weak { types.append(.annotatedStruct) }
    var forms: [Recipe.Form] = [.staticProvider]
    if service.template?.hasAlias == true { forms = [] }
    if service.isNamed { forms.append(.globalProvider) }
    if service.offer == .ownType, service.template == nil { forms.append(.initializer) }
    if !service.isValue, isOrdinary || service.offer != .ownType { forms += types }
    return dice.pick(forms) ?? .staticProvider
  }

  private func addFactoryProtocol(to service: inout Service) {
    var recipe = Recipe(
      name: service.stem, label: label(of: service.stem), form: .factoryProtocol, module: service.typesModule)
    recipe.needs = requirements(of: recipe, in: service)
    service.implementations = [recipe]
  }

  private func module(for service: Service) -> LawProgram.Module { dice.chance(25) ? .app : service.typesModule }

  func someProfiles() -> [LawProgram.Profile] { dice.one(of: [.test], [.preview], [.preview, .test], [.live, .test]) }

  func someEffects() -> LawProgram.Effects { dice.one(of: .async, .throwing, [.async, .throwing]) }

  /// A dependency module may bind under these conditions too.
  func someCondition() -> LawProgram.Condition {
    let debug = LawProgram.Condition(text: "DEBUG", holds: settings.isDebug)
    return dice.one(of: debug, debug, .never)
  }
}
