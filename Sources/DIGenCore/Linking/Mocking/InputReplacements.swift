/// Has each input of a mocking container take the place of the binding that a parameter of its name and type would get.
struct InputReplacements {
  /// An accessor that an input may replace, and where.
  private struct Offered {
    var accessor: AccessorName
    var condition: Condition
    var hasProfile = false
    /// In its profile, it takes the place of the ordinary binding of its type, whatever that is called.
    var isReplacement = false
    var isFromTemplate = false

    /// Whether a parameter of its type could get `other` just as well.
    func hasRival(in other: Offered) -> Bool {
      if other.accessor.name == accessor.name { return false }
      return hasProfile ? other.hasProfile || !other.isFromTemplate : !other.isReplacement
    }
  }

  private let program: Program
  /// What the other bindings offer, under each type that they accept in their place.
  private var offersByType: [TypeID: [Offered]] = [:]
  private var offersByName: [String: [Offered]] = [:]

  private var types: TypeTable { program.types }
  private var solver: ConditionSolver { program.solver }

  init(among bindings: [Definition], in containers: ContainerTree, program: Program) {
    self.program = program
    guard bindings.contains(where: \.isRootInput) else { return }
    // A dependency's input only goes to a parameter that nothing else satisfies, so an input comes first as it is.
    for binding in bindings
    where !binding.isRootInput && binding.decoration == nil && binding.origin != .dependencyInput {
      for offer in binding.offers {
        var offered = offered(offer, in: binding.container, where: binding.condition)
        offered.hasProfile = binding.profiles != nil
        offered.isReplacement = offered.hasProfile && (offer.name.origin != .option || binding.origin == .alias)
        offered.isFromTemplate = binding.origin == .template || binding.origin == .listedTemplate
        add(offered)
      }
    }
    // The collections have no bindings yet.
    for binding in bindings {
      for type in binding.memberships.map(\.collection) {
        let offer = Offer(type: type, name: BindingNaming.collection(type, in: types))
        let condition = CollectionBuilder.condition(of: type, members: [binding], in: program)
        add(offered(offer, in: binding.container, where: containers[binding.container].condition && condition))
      }
    }
  }

  /// The same bindings, in which each input knows what it replaces.
  func mark(_ bindings: [Definition]) -> [Definition] {
    let marked = bindings.flatMap { $0.isRootInput ? parts(of: $0) : [$0] }
    // No decorator takes over a hidden accessor in any case.
    let replacing = marked.filter { !$0.replacedAccessors.isEmpty && $0.offers[0].role == .member }
    return marked.compactMap { keeping($0, off: replacing) }
  }

  /// An input replaces an accessor with its decorators, so they mustn't wrap the input instead. Nil for a decorator that
  /// is left with nothing to wrap.
  private func keeping(_ binding: Definition, off inputs: [Definition]) -> Definition? {
    guard let input = inputs.first(where: { wraps(binding, $0) }) else { return binding }
    var decorator = binding
    decorator.condition = binding.condition && !input.condition
    return solver.isPossible(decorator.condition) ? decorator : nil
  }

  /// Inputs that are declared together have one location.
  private func wraps(_ decorator: Definition, _ input: Definition) -> Bool {
    decorator.decoration?.ordinaryTarget == input.location && decorator.offers[0].name == input.offers[0].name
  }

  private func offered(_ offer: Offer, in container: ContainerID, where condition: Condition) -> Offered {
    let accessor = AccessorName(container: container, name: offer.name.text, type: types.canonical(offer.type))
    return Offered(accessor: accessor, condition: condition)
  }

  private mutating func add(_ offered: Offered) {
    offersByName[offered.accessor.name, default: []].append(offered)
    for type in types.accepted(by: offered.accessor.type) { offersByType[type, default: []].append(offered) }
  }

  /// The input where it replaces something, and then as an ordinary binding in any other `#if` configurations.
  private func parts(of input: Definition) -> [Definition] {
    let replaced = offers(replacedBy: input.offers[0]).filter { solver.isPossible($0.condition, and: input.condition) }
    if replaced.isEmpty { return [input] }
    let whereReplacing = Condition.anyOf(replaced.map(\.condition))
    let replacing = part(of: input, where: whereReplacing).map { part in
      var marked = part
      marked.replacedAccessors = Dictionary(replaced.map { ($0.accessor, $0.condition) }) { $0 || $1 }
      // Parameters get it through the accessors that it takes over.
      marked.offers[0].reach = .noRule
      return marked
    }
    let ordinary = part(of: input, where: !whereReplacing)
    return [replacing, ordinary].compactMap { $0 }.flatMap(yieldingName)
  }

  /// The input is hidden wherever another accessor has its name.
  private func yieldingName(_ input: Definition) -> [Definition] {
    let namesakes = offersByName[input.offers[0].name.text, default: []]
    let whereTaken = Condition.anyOf(namesakes.map(\.condition))
    var hidden = part(of: input, where: whereTaken)
    hidden?.offers[0].role = .hidden
    return [hidden, part(of: input, where: !whereTaken)].compactMap { $0 }
  }

  /// Nil if the input doesn't exist under that condition.
  private func part(of input: Definition, where condition: Condition) -> Definition? {
    guard solver.isPossible(condition, and: input.condition) else { return nil }
    var part = input
    part.condition = input.condition && solver.simplified(condition, given: input.condition)
    return part
  }

  /// Its namesakes, and any other binding of its type wherever that is the only one.
  private func offers(replacedBy input: Offer) -> [Offered] {
    let type = types.canonical(input.type)
    let ofType = offersByType[type, default: []]
    let namesakes = ofType.filter { $0.accessor.name == input.name.text }
    if types.isPlainValue(type) { return namesakes }
    let others = ofType.filter { $0.accessor.name != input.name.text }
    return namesakes + others.map { withoutRivals($0, among: ofType) }
  }

  private func withoutRivals(_ offered: Offered, among all: [Offered]) -> Offered {
    let rivals = all.filter(offered.hasRival)
    var narrowed = offered
    narrowed.condition = offered.condition && !.anyOf(rivals.map(\.condition))
    return narrowed
  }
}
