/// Declarations behave the same when they are moved to a public module, renamed after an SDK's types or the
/// container's own members, padded or re-indented. A module may be called `Data`.
///
/// Exceptions:
/// - An array's members are ordered by name among equals, so a member isn't renamed.
/// - A binding that needs a child's class can't leave the module that has the container.
struct DisguiseLaw: Law {
  let name = "disguise"

  /// A batch has one container, so each of its seeds takes another of these.
  private static let names = [
    "Task", "Storage", "Date", "Slots", "Result", "Profile", "Error", "Graph", "Thread", "Parent", "Duration", "Input",
    "Set", "Overrides", "Array", "Launch", "Optional", "Members", "Dictionary", "Instance", "Timer", "Mocks", "Bundle",
    "Outcome", "Operation", "Make", "Range", "Lock", "Override",
  ]

  func rewrite(_ original: LawProgram) -> LawProgram {
    var program = original
    let dice = Dice(seed: original.seed)
    var disguise = LawProgram.Disguise(isPadded: dice.chance(60))
    if let stem = renamedService(in: original)?.stem {
      let name = Self.names[original.seed % Self.names.count]
      disguise.renamings = [stem: name, stem.lowercasingFirst: name.lowercasingFirst, "make" + stem: "make" + name]
    }
    program.disguise = disguise
    if dice.chance(60) { moveOutOfTheApp(&program) }
    return program
  }

  func inquiry(original: LawProgram, rewritten: LawProgram) -> LawInquiry {
    var inquiry = LawInquiry(rewritten)
    inquiry.untyped = renamedService(in: original)?.faces.map(\.label) ?? []
    return inquiry
  }

  /// A service whose accessor is named after its type, so that both are renamed.
  private func renamedService(in program: LawProgram) -> LawProgram.Service? {
    let candidates = program.services.filter {
      $0.faces[0].name == $0.stem.lowercasingFirst && $0.collections.isEmpty && $0.offer != .factory
    }
    return Dice(seed: program.seed).pick(candidates)
  }

  private func moveOutOfTheApp(_ program: inout LawProgram) {
    for index in program.declarations.indices where program.declarations[index].module == .app {
      program.declarations[index].module = .moved
    }
    for index in program.services.indices where !program.services[index].holdsChildFactory {
      program.services[index].changeRecipes { $0.module = min($0.module, .moved) }
    }
  }
}
