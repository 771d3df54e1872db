/// A `@Factory` behaves like a struct of generated closures. In both, one that is named like a binding but lacks its
/// arguments is an error, and doesn't take another binding.
struct FactoryLaw: Law {
  let name = "factory"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    for index in program.services.indices where program.services[index].offer == .factory {
      program.services[index].implementations[0].form = .structOfClosures
    }
    return program
  }

  /// Adds a requirement without arguments that is named like a binding with one, beside a binding that would fit.
  func mistake(in original: LawProgram) -> LawProgram? {
    guard let index = original.services.firstIndex(where: { $0.offer == .factory }) else { return nil }
    var program = original
    let screen = original.prefix + "Screen"
    let login = original.prefix.lowercasingFirst + "Login"
    let text = """
      public protocol \(screen): Service {}
      // @Injectable(as: \(screen), named: \(login), runtime: [user], isolation: .nonisolated)
      public struct \(screen)Login: \(screen) { public init(user: Int) {} }
      // @Injectable(as: \(screen), named: \(login)Home, lifetime: .transient, isolation: .nonisolated)
      public struct \(screen)Home: \(screen) { public init() {} }
      """
    program.declarations.append(.init(name: screen, module: .library, text: text))

    // The model is told of the name but not of the argument, so it writes the requirement without one.
    var misread = LawProgram.Service(stem: screen, offer: .oneProtocol, lifetime: .transient, isOnMainActor: false)
    misread.faces = [.init(label: login, name: login, type: "any " + screen)]
    program.services.append(misread)
    let closure = LawProgram.Need.Closure(effects: [], isOnMainActor: original.services[index].isOnMainActor)
    program.services[index].implementations[0].needs.append(
      .init(target: .face(login), choice: .parameterName, passing: .closure(closure)))
    return program
  }
}
