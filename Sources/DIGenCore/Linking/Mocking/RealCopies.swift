/// A transient binding of each `@Injectable` type, which only a mocking container's `makeReal…` gives.
enum RealCopies {
  static func copies(of bindings: [Definition], program: Program) -> [Definition] {
    let solver = program.solver
    let originals = bindings.filter(\.recipe.isInitializer)
    let byType = Dictionary(grouping: originals, by: \.type)
    // Where each name is in use.
    var taken: [String: [Condition]] = [:]
    for binding in bindings {
      for offer in binding.offers { taken[offer.name.text, default: []].append(binding.condition) }
    }
    let namesakes = Dictionary(grouping: byType.keys) { BindingNaming.derived(from: $0, in: program.types).text }
    return originals.compactMap { original in
      let isOneOfSeveral = byType[original.type, default: []].contains {
        $0.location != original.location && solver.isPossible($0.condition, and: original.condition)
      }
      var base = BindingNaming.derived(from: original.type, in: program.types)
      let isTaken = { (base: BindingName) in
        taken["real" + base.capitalized, default: []].contains { solver.isPossible($0, and: original.condition) }
      }
      if original.askedAt != nil || isTaken(base), namesakes[base.text, default: []].count > 1 {
        let words = BindingNaming.distinctWords(for: original.type, in: program)
        base = BindingNaming.suffixed(
          BindingNaming.derived(fromPath: words), by: program.types.integers(in: original.type))
      }
      if isOneOfSeveral, let given = original.offers.first?.name, given.origin == .option { base = given }
      if isTaken(base) { return nil }
      let name = BindingNaming.given("real" + base.capitalized, origin: .option)
      taken[name.text, default: []].append(original.condition)
      return copy(of: original, named: name)
    }
  }

  private static func copy(of original: Definition, named name: BindingName) -> Definition {
    var copy = original
    copy.origin = .realCopy
    copy.offers = [Offer(type: original.type, name: name, reach: .noRule)]
    copy.lifetime = .transient
    copy.profiles = nil
    copy.isEager = false
    copy.cleanups = []
    copy.memberships = []
    copy.decoration = nil
    // A decorator's copy wraps whatever the accessor gives.
    for (position, parameter) in original.parameters.enumerated() where parameter.isWrapped {
      copy.parameters[position].choice = (.binding(name: original.offers[0].name.text), parameter.location)
    }
    return copy
  }
}
