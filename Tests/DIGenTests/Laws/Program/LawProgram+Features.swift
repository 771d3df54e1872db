extension LawProgram {
  /// What a binding has, or how a parameter reaches it.
  enum Feature: Int, CaseIterable, Sendable {
    case ownType, oneProtocol, twoProtocols, offeredAsComposition, named, template, alias, factory
    case shared, transient, weak, runtime, passedDown, reorderedArguments
    case inArray, inDictionary
    case decoratorType, decoratorProvider, closureDecorator
    case eager, start, cleanup, async, throwing, otherIsolation
    case inLibrary, inApp, inChild, inGrandchild
    case replacement, profileOnly, conditional, defaultValue
    case overriddenInRoot, overriddenInChild
    case viaSubtype, viaComposition, viaCollection, viaUsingName, viaExpression, viaClosure
  }

  struct FeaturePair: Hashable, Sendable {
    let first: Feature
    let second: Feature

    init(_ one: Feature, _ other: Feature) {
      let isInOrder = one.rawValue < other.rawValue
      first = isInOrder ? one : other
      second = isInOrder ? other : one
    }
  }

  /// The pairs that meet on one binding, or across one edge. A decorator's need for what it wraps is an edge too.
  var featurePairs: Set<FeaturePair> {
    var pairs: Set<FeaturePair> = []
    for service in services {
      for recipe in service.recipes {
        let own = features(of: recipe, in: service)
        var groups = [own.union(recipe.needs.flatMap(features(of:)))]
        if recipe.decoration != nil {
          groups += service.recipes.map { own.union(features(of: $0, in: service)) }
        }
        for need in recipe.needs {
          for source in services(behind: need.target) {
            groups += source.recipes.map { own.union(features(of: need)).union(features(of: $0, in: source)) }
          }
        }
        for group in Set(groups) { pairs.formUnion(Self.pairs(among: Array(group))) }
      }
    }
    return pairs
  }

  static func pairs(among features: [Feature]) -> [FeaturePair] {
    features.indices.flatMap { index in features[..<index].map { FeaturePair($0, features[index]) } }
  }

  private func features(of recipe: Recipe, in service: Service) -> Set<Feature> {
    let isDecorator = recipe.decoration != nil
    let overriddenLevels = overrides.filter { service.offers($0.faces[0]) }.map(\.level)
    let presence: [Feature: Bool] = [
      .ownType: service.offer == .ownType,
      .oneProtocol: [.oneProtocol, .part, .subprotocol, .base].contains(service.offer),
      .twoProtocols: service.offer == .twoProtocols,
      .offeredAsComposition: service.offer == .composition,
      .named: service.isNamed,
      .template: service.isMadeOnDemand,
      .alias: service.template?.hasAlias == true,
      .factory: service.offer == .factory,
      .shared: service.lifetime == .shared,
      .transient: service.lifetime == .transient,
      .weak: service.lifetime == .weak,
      .runtime: !service.runtime.isEmpty,
      .passedDown: !isDecorator && recipe.ownRuntime.count < service.runtime.count,
      .reorderedArguments: !recipe.ownRuntime.isEmpty && recipe.ownRuntime != service.runtime,
      .inArray: service.collections.contains { !$0.isDictionary },
      .inDictionary: service.collections.contains(where: \.isDictionary),
      .decoratorType: isDecorator && recipe.declaresType,
      .decoratorProvider: isDecorator && !recipe.declaresType,
      .closureDecorator: recipe.decoration?.closure != nil,
      .eager: recipe.isEager,
      .start: recipe.start != nil,
      .cleanup: recipe.cleanup != nil,
      .async: recipe.ownEffects.contains(.async),
      .throwing: recipe.ownEffects.contains(.throwing),
      .otherIsolation: service.isOnMainActor != settings.isOnMainActor,
      .inLibrary: recipe.module == .library,
      .inApp: recipe.module == .app,
      .inChild: service.level == .child,
      .inGrandchild: service.level == .grandchild,
      .replacement: !isDecorator && recipe.profiles != nil && !service.isProfileOnly,
      .profileOnly: service.isProfileOnly,
      .conditional: recipe.condition != nil,
      .defaultValue: recipe.needs.contains { $0.passing == .defaultValue },
      .overriddenInRoot: overriddenLevels.contains(.root),
      .overriddenInChild: overriddenLevels.contains(.child),
    ]
    return Set(presence.filter(\.value).keys)
  }

  private func features(of need: Need) -> Set<Feature> {
    var features: Set<Feature> = []
    switch need.target {
    case .base: features.insert(.viaSubtype)
    case .both: features.insert(.viaComposition)
    case .collection: features.insert(.viaCollection)
    case .face, .input, .childFactory, .nothing: break
    }
    switch need.passing {
    case .closure: features.insert(.viaClosure)
    case .expression: return [.viaExpression]
    case .plain, .optional, .optionalOrNil, .defaultValue: break
    }
    if need.choice == .usingName { features.insert(.viaUsingName) }
    return features
  }
}
