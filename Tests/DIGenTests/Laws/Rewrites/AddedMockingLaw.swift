/// Adding a mocking container to a module changes nothing about its other containers.
struct AddedMockingLaw: Law {
  let name = "added-mocking"

  /// Every other pair of batches starts from a container with `roots:`, whose build the roots law shares.
  func original(from program: LawProgram) -> LawProgram {
    program.settings.number % 4 >= 2 ? RootsLaw().rewrite(program) : program
  }

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    let dice = Dice(seed: original.seed)
    program.mocking = .init(real: dice.several(0...2, of: AllRealLaw.everything(in: original)), isAsked: false)
    return program
  }
}
