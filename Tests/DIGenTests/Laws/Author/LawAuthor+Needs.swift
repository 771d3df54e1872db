/// The edges of the graph. They lead to earlier services, so only `addCycleThroughClosure` makes a cycle.
extension LawAuthor {
  func needs(count: Int, of recipe: Recipe, in service: Service) -> [Need] {
    var needs = dice.several(count...count, of: targets(of: recipe, in: service)).compactMap {
      need(for: $0, of: recipe, in: service)
    }
    if dice.chance(12) { needs.append(Need(target: .nothing, passing: .defaultValue)) }
    if dice.chance(10) { needs.append(Need(target: .input(min(service.level, .child)), choice: .parameterName)) }
    if service.isMadeOnDemand, service.faces.count == 1, dice.chance(20) {
      needs.append(Need(target: .nothing, passing: .expression(.genericParameter)))
    }
    return needs
  }

  func requirements(of recipe: Recipe, in factory: Service) -> [Need] {
    let reachable = targets(of: recipe, in: factory).filter { target in
      let first = program.services(behind: target)[0]
      return first.offer != .factory && first.offer != .function && !first.isProfileOnly
    }
    return dice.several(2...3, of: reachable).map { target in
      let closure = closure(to: target, isOnMainActor: factory.isOnMainActor)
      return Need(target: target, choice: choice(for: target), passing: .closure(closure))
    }
  }

  /// The effects that reach a recipe from its needs, as if no eager binding took any over.
  func inheritedEffects(of recipe: Recipe) -> LawProgram.Effects {
    recipe.needs.filter { $0.closure == nil }.reduce([]) { $0.union(effects(of: $1.target)) }
  }

  private func effects(of target: Need.Target) -> LawProgram.Effects {
    program.services(behind: target).reduce([]) { $0.union($1.reachedEffects) }
  }

  /// One target for each service and collection that the recipe can see.
  private func targets(of recipe: Recipe, in service: Service) -> [Need.Target] {
    let visible = program.services.filter {
      $0.level <= service.level && $0.typesModule <= recipe.module && $0.offer != .base
    }
    var targets = visible.map(target(in:))
    for member in program.services where areCollectionsClosed && member.level <= service.level {
      // A template may turn out to have no asker in this configuration, so it doesn't vouch for a collection.
      for collection in member.collections where !member.isMadeOnDemand && !targets.contains(.collection(collection)) {
        targets.append(.collection(collection))
      }
    }
    return targets
  }

  private func target(in service: Service) -> Need.Target {
    let labels = service.faces.map(\.label)
    if service.offer == .subprotocol, !service.isProfileOnly, dice.chance(65) { return .base(of: labels[0]) }
    let canBeComposed = service.offer == .twoProtocols && service.decorators.isEmpty && !service.isProfileOnly
    if canBeComposed, dice.chance(50) { return .both(labels[0], labels[1]) }
    return .face(dice.pick(labels) ?? labels[0])
  }

  /// Nil if the rules leave no way to take the target.
  private func need(for target: Need.Target, of recipe: Recipe, in service: Service) -> Need? {
    let sources = program.services(behind: target)
    let first = sources[0]
    let available = recipe.decoration == nil ? service.runtime : []
    let hasArguments = first.runtime.allSatisfy(available.contains)
    let isReachable = hasArguments && (service.isOnMainActor || !sources.contains(where: \.isOnMainActor))
    var need = Need(target: target, choice: choice(for: target))

    if case .face = target, first.isProfileOnly {
      guard isReachable, first.runtime.isEmpty else { return nil }
      return Need(target: target, choice: .parameterName, passing: .optionalOrNil)
    }
    let canBeDeferred = first.offer != .factory && first.offer != .function
    if canBeDeferred, !isReachable || dice.chance(15) {
      need.passing = .closure(closure(to: target, isOnMainActor: dice.chance(70)))
      return need
    }
    guard isReachable else { return nil }
    guard case .face = target else { return need }
    if first.runtime.isEmpty, !first.isMadeOnDemand, dice.chance(first.isValue ? 70 : 35) {
      need.passing = .expression(expression(naming: first, in: recipe))
    } else if !first.isValue, first.offer != .factory, dice.chance(12) {
      need.passing = .optional
    }
    return need
  }

  private func closure(to target: Need.Target, isOnMainActor: Bool) -> Need.Closure {
    var closure = Need.Closure(effects: effects(of: target), isOnMainActor: isOnMainActor)
    if !isOnMainActor, program.services(behind: target).contains(where: \.isOnMainActor) {
      closure.effects.insert(.async)
    }
    return closure
  }

  private func choice(for target: Need.Target) -> Need.Choice {
    guard case .face(let label) = target else { return .type }
    let service = program.service(offering: label)
    if service.isMadeOnDemand { return .type }
    if service.isValue || service.offer == .part { return dice.one(of: .parameterName, .usingName) }
    return dice.one(of: .type, .type, .parameterName, .usingName)
  }

  private func expression(naming service: Service, in recipe: Recipe) -> Need.Expression {
    if service.offer == .function { return .called }
    if service.offer == .text { return .dictionaryKey }
    if service.offer == .factory { return .factoryProbes }
    var expressions: [Need.Expression] = [.argument, .argument, .member, .afterNilCoalescing]
    if recipe.module == .library { expressions.append(.libraryGlobal) }
    if recipe.form == .staticProvider { expressions.append(.enclosingMember) }
    return dice.pick(expressions) ?? .argument
  }
}
