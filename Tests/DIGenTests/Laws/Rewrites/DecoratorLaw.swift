/// A decorator that only passes calls on behaves like no decorator, its own instance aside.
///
/// Exceptions:
/// - It is an error to decorate a part of a binding that meets a composition, so those get no decorator.
/// - A struct that decorates a weak binding is new each time, unless a class around it holds it. So none goes there.
struct DecoratorLaw: Law {
  let name = "decorator"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    let dice = Dice(seed: original.seed)
    let candidates = original.services.indices.filter { canBeDecorated(original.services[$0], in: original) }
    for index in dice.several(2...3, of: candidates) {
      let service = original.services[index]
      var decorator = decorator(of: service, dice: dice)
      if canTakeClosure(to: service), dice.chance(60) {
        decorator.decoration?.closure = .init(effects: [], isOnMainActor: service.isOnMainActor)
      }
      program.services[index].decorators.append(decorator)
    }
    return program
  }

  private func canBeDecorated(_ service: LawProgram.Service, in program: LawProgram) -> Bool {
    let labels = service.faces.map(\.label)
    let composition = LawProgram.Need.Target.both(labels[0], labels[labels.count - 1])
    let isComposed = program.services.flatMap(\.needs).contains { $0.target == composition }
    // A decorator of a template's binding would be one more asker.
    return !isComposed && !service.isMadeOnDemand && service.offer != .factory
  }

  private func decorator(of service: LawProgram.Service, dice: Dice) -> LawProgram.Recipe {
    var forms: [LawProgram.Recipe.Form] = [.globalProvider]
    if service.offer != .ownType, !service.isValue, service.template == nil {
      forms += [.annotatedClass, .annotatedStruct]
    }
    let name = service.stem + "Passing"
    var decorator = LawProgram.Recipe(
      name: name, label: name, form: dice.pick(forms) ?? .globalProvider,
      module: dice.one(of: service.typesModule, .app))
    decorator.product = .inner
    // The program's own decorators have the orders 1 and 2.
    decorator.decoration = .init(face: dice.shuffled(service.faces)[0].label, order: dice.one(of: 0, 3))
    if service.hasUnheldDecorator { decorator.decoration?.order = 0 }
    return decorator
  }

  private func canTakeClosure(to service: LawProgram.Service) -> Bool {
    // Effects are only known as an estimate, and a decorator that had too many would pass them on to its users.
    service.reachedEffects.isEmpty && service.offer != .function
  }
}
