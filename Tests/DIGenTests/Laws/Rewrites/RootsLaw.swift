/// A container with `roots:` behaves, for all that it keeps, like the same container without.
///
/// The rewrite also makes the bindings that aren't kept eager, and adds a faulty one: neither may show. That includes
/// a member that is only kept to make a collection whole, which is built on first use.
struct RootsLaw: Law {
  let name = "roots"

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    let roots = chooseRoots(in: original)
    program.roots = roots.map { $0.faces[0].name }

    // The manual doesn't say whether the app's decorator or replacement keeps a library's binding. So such a binding
    // is neither asked for nor expected to be left out.
    let ofTheApp = original.services.filter { !$0.isMadeOnDemand && $0.implementations[0].module == .app }
    let touchedByTheApp = original.services.filter { $0.recipes.contains { $0.module == .app } }
    let surelyKept = original.reached(from: roots + ofTheApp).map(\.stem)
    let possiblyKept = original.reached(from: roots + touchedByTheApp).map(\.stem)

    program.questions = original.questions.filter { question in
      original.services(behind: question.target).contains {
        surelyKept.contains($0.stem) && $0.level <= question.level
      }
    }
    for (index, service) in original.services.enumerated() where !possiblyKept.contains(service.stem) {
      guard service.lifetime == .shared, service.offer != .factory, !service.isMadeOnDemand else { continue }
      program.services[index].implementations[0].isEager = true
    }
    program.declarations.append(faultyBinding(named: program.prefix + "Unreached"))
    return program
  }

  /// Whatever acts in the original without being asked for is a root, and so is what the scenario overrides.
  private func chooseRoots(in program: LawProgram) -> [LawProgram.Service] {
    let dice = Dice(seed: program.seed)
    let nameable = program.services.filter { !$0.isMadeOnDemand }
    let chosen = dice.pick(nameable)
    return nameable.filter { service in
      let isEager = service.recipes.contains(where: \.isEager)
      let asksForTemplate = service.needs.contains { need in
        program.services(behind: need.target).contains(where: \.isMadeOnDemand)
      }
      return isEager || asksForTemplate || program.isOverridden(service) || service.stem == chosen?.stem
    }
  }

  private func faultyBinding(named name: String) -> LawProgram.PlainDeclaration {
    let text = """
      // @Injectable(eager: true)
      public struct \(name) {
        public init(unbound: Int) {}
        public init(another: Int) {}
      }
      """
    return .init(name: name, module: .library, text: text)
  }
}
