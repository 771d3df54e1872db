/// Makes a seed's program. It keeps to the manual's rules, so the tool must accept whatever it makes.
final class LawAuthor {
  typealias Service = LawProgram.Service
  typealias Recipe = LawProgram.Recipe
  typealias Need = LawProgram.Need

  /// In alphabetical order, which is the order of a collection's members among equals.
  private static let words = ["Ash", "Birch", "Cedar", "Elm", "Fir"]

  let dice: Dice
  var program: LawProgram

  /// Once this is set no service joins a collection, so a service can need one without making a cycle.
  var areCollectionsClosed = false

  var settings: LawProgram.BatchSettings { program.settings }

  private init(seed: Int) {
    dice = Dice(seed: seed)
    program = LawProgram(seed: seed, settings: .init(seed: seed))
  }

  static func program(seed: Int) -> LawProgram {
    let author = LawAuthor(seed: seed)
    author.write()
    return author.program
  }

  private func write() {
    declareProtocol(program.part, in: .library)
    let closingPosition = dice.number(2...3)
    for (position, word) in Self.words.enumerated() {
      areCollectionsClosed = position >= closingPosition
      addService(stem: program.prefix + word, position: position)
    }
    addMissingAskers()
    if dice.chance(25) { addCycleThroughClosure() }
    if settings.deepestLevel > .root, dice.chance(20) { addChildOpener() }
    addOverrides()
    addQuestions()
    declareHolders()
  }

  private func addService(stem: String, position: Int) {
    var service = Service(stem: stem, offer: offer(at: position), isOnMainActor: settings.isOnMainActor)
    if dice.chance(25) { service.isOnMainActor.toggle() }
    if dice.chance(10 + 12 * position) { service.level = dice.pick(settings.levels.suffix(2)) ?? .root }
    if dice.chance(5 + 8 * position) { service.typesModule = .app }
    if [.ownType, .oneProtocol].contains(service.offer), dice.chance(45) {
      service.template = .init(argument: stem + "Key", hasAlias: dice.chance(30))
    }
    if !service.isValue, service.offer != .factory { chooseLifetimeAndCollections(of: &service) }
    addFaces(to: &service)
    addImplementations(to: &service)
    addDecorators(to: &service)
    service.reachedEffects = service.recipes.reduce([]) { $0.union($1.ownEffects).union(inheritedEffects(of: $1)) }
    program.services.append(service)
    if service.offer == .subprotocol, service.runtime.isEmpty, dice.chance(40) { addBase(of: service) }
  }

  private func offer(at position: Int) -> Service.Offer {
    if position < 2, dice.chance(18) { return dice.one(of: .text, .function) }
    if position >= 3, dice.chance(35) { return .factory }
    return dice.one(
      of: .ownType, .ownType, .oneProtocol, .oneProtocol, .twoProtocols, .twoProtocols, .composition, .part,
      .subprotocol)
  }

  private func chooseLifetimeAndCollections(of service: inout Service) {
    service.lifetime = dice.one(of: .shared, .shared, .shared, .transient, .transient, .weak)
    if service.lifetime != .shared, dice.chance(55) {
      service.runtime = dice.one(of: ["to"], ["from", "to"], ["from", "to"])
    }
    guard service.runtime.isEmpty, !areCollectionsClosed, dice.chance(50) else { return }
    let kinds = [false, true].map { LawProgram.Collection(element: program.part, isDictionary: $0) }
    service.collections = dice.several(1...2, of: kinds)
    service.order = dice.number(-1...1)
  }

  /// Binds the protocol that `subprotocol` inherits in one profile, where it is then preferred to the subtype.
  private func addBase(of subprotocol: Service) {
    let stem = subprotocol.stem + "Base"
    var service = Service(stem: stem, offer: .base, isOnMainActor: subprotocol.isOnMainActor)
    let label = subprotocol.faces[0].label + "-base"
    service.faces = [.init(label: label, name: stem.lowercasingFirst, type: "any " + stem, protocols: [stem])]
    service.holder = stem + "Holder"
    service.level = subprotocol.level
    service.typesModule = subprotocol.typesModule
    var recipe = Recipe(name: stem + "Only", label: label, form: .annotatedStruct, module: service.typesModule)
    recipe.profiles = [dice.one(of: .preview, .test)]
    service.implementations = [recipe]
    program.services.append(service)
  }

  /// What a trace calls a type: `seed7-ash-live` for `Seed7AshLive`.
  func label(of typeName: String) -> String {
    typeName.lowercasingFirst.map { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.joined()
  }
}
