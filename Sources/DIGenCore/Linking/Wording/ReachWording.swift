/// Says why a mocking container can't give a binding, and what to write so that it can.
struct ReachWording {
  /// A longer `real:` isn't written out again in every message.
  private static let mostRepeatedItems = 10

  /// Every unavailable accessor has a message, so the search for what else it needs must be short.
  private static let mostSearchedNeeds = 24

  let policy: MockingPolicy
  var liveNeeds: LiveNeeds?
  /// The name of each `makeReal…` within reach, by its type and its annotation.
  var realCopies: [TypeID: [SourceLocation: String]] = [:]
  /// The names of each type's live bindings.
  private let namesByType: [TypeID: Set<String>]

  init(policy: MockingPolicy) {
    self.policy = policy
    let offers = policy.definitions.bindings.filter { $0.profiles == nil }.flatMap(\.offers)
    namesByType = Dictionary(grouping: offers, by: \.type).mapValues { Set($0.map(\.name.text)) }
  }

  private var program: Program { policy.definitions.program }
  private var root: ContainerSpec { policy.containers.root }

  func message(for obstacle: ReachCheck.Obstacle) -> String {
    "\(cause(of: obstacle)). To use it, \(ways(around: obstacle).joined(separator: ", or "))." + wayToMock(obstacle)
  }

  /// Whoever meets a class behind the type that they test may have expected a mock of it.
  private func wayToMock(_ obstacle: ReachCheck.Obstacle) -> String {
    guard case .live = obstacle.cause, obstacle.culprit.recipe.isInitializer, !isOnlyNeededAsOwner(obstacle.culprit)
    else { return "" }
    return " A class or a struct gets no mock, unless you bind it 'as:' a protocol and take that."
  }

  func message(forModifierSupplying accessors: [String], against obstacles: [ReachCheck.Obstacle]) -> String {
    let names = accessors.map { "'\($0)'" }.joined(separator: ", ")
    let opening = "The environment needs \(names), which '\(root.name)' can't give."
    let needed = liveNeeds?.toList(for: obstacles.map(\.subject)).bindings ?? []
    guard !needed.isEmpty else { return ([opening] + obstacles.prefix(1).map(message)).joined(separator: " ") }
    return "\(opening) To use this modifier, \(wayToList(needed)), or give '\(root.name)' an input of each type."
  }

  private func cause(of obstacle: ReachCheck.Obstacle) -> String {
    var subject = "'\(obstacle.culprit.title)'"
    if !obstacle.path.isEmpty {
      let way = obstacle.path.map { title in title.map { "'\($0)'" } ?? "…" }
      subject = way.joined(separator: " → ") + " needs \(subject), which"
    }
    return "\(subject) \(predicate(for: obstacle))"
  }

  private func predicate(for obstacle: ReachCheck.Obstacle) -> String {
    switch obstacle.cause {
    case .live:
      guard obstacle.culprit.isAnnotated else { return "is an input of '\(root.declaredName)'" }
      if obstacle.culprit.lifetime == .transient { return "gives an unscanned type, and may be live" }
      return "is shared, and may be live"
    case .global(let global):
      return "uses the live '\(global.name)' at \(global.shortPlace)"
    case .unmockable(let type, let reason):
      return "may be live. '\(program.describe(type))' has no mock, because \(reason)"
    case .faulty(let fault):
      return "can't be wired: " + fault.message
    case .unmatched(let parameter, let fault):
      var text = "needs '\(program.describe(parameter.type))' for '\(parameter.title)', which nothing here provides"
      if fault.id != .missingBinding { text = "can't be wired: " + fault.message }
      if case .impossible(let reason) = policy.catalogue.verdict(for: parameter.type) {
        text += ". It has no mock, because \(reason)"
      }
      return text
    }
  }

  private func ways(around obstacle: ReachCheck.Obstacle) -> [String] {
    let culprit = obstacle.culprit
    let name = culprit.offers.first?.name.text ?? ""
    let listing = culprit.isAnnotated ? [wayToList(allBehind: obstacle)] : []
    switch obstacle.cause {
    // An input can't stand in for `makeReal…`.
    case .global where culprit.definition.origin == .realCopy: return listing
    case .live where isOnlyNeededAsOwner(culprit): return listing
    case .live, .global:
      let method = obstacle.path.isEmpty ? realCopies[culprit.type]?[culprit.definition.location] : nil
      let copy = method.map { ["call '\($0)()' for a new instance to test"] }
      return (copy ?? []) + listing
        + waysToSupply(culprit.offers.first?.type ?? culprit.type, named: name, in: culprit.container)
    case .faulty: return waysToSupply(culprit.offers.first?.type ?? culprit.type, named: name, in: culprit.container)
    case .unmockable(let type, _): return listing + waysToSupply(type, named: name, in: culprit.container)
    case .unmatched(let parameter, _): return waysToSupply(parameter)
    }
  }

  /// All that it is bound as is mocked, so only a provider among its members can need it. Nothing stands in for it there.
  private func isOnlyNeededAsOwner(_ binding: WiredBinding) -> Bool {
    guard binding.isAnnotated, binding.recipe.isInitializer, !binding.isDecorator, !binding.offers.isEmpty else {
      return false
    }
    return binding.offers.allSatisfy { offer in
      if case .mocked = policy.catalogue.verdict(for: offer.type) { true } else { false }
    }
  }

  private func waysToSupply(_ parameter: Parameter) -> [String] {
    if case .binding(let name)? = parameter.choice?.value {
      return waysToSupply(parameter.type, named: name, mustName: true)
    }
    if parameter.title == "_" { return ["give that parameter a name, and give '\(root.name)' an input of that name"] }
    return waysToSupply(parameter.type, named: parameter.title)
  }

  /// With its module's name, if another module has a type of the same name.
  private func spelling(of type: TypeID, isForCode: Bool = false) -> String {
    let speller = TypeSpeller(table: program.types, isForCode: isForCode) { [program] symbol in
      BindingNaming.tellingModule(of: symbol, in: program).map { "\($0).\(symbol.name)" } ?? symbol.name
    }
    return speller.text(type)
  }

  private func wayToList(allBehind obstacle: ReachCheck.Obstacle) -> String {
    guard let needed = liveNeeds?.toList(for: [obstacle.subject], limit: Self.mostSearchedNeeds) else {
      return wayToList([obstacle.culprit])
    }
    if needed.isComplete, !needed.bindings.isEmpty { return wayToList(needed.bindings) }
    return wayToList([obstacle.culprit]) + ", along with the shared bindings that 'digen why' shows it to need"
  }

  private func wayToList(_ bindings: [WiredBinding]) -> String {
    var seen: Set<String> = []
    let added = bindings.map(listedName).filter { seen.insert($0).inserted }
    guard policy.real.count <= Self.mostRepeatedItems else {
      return "add '\(added.joined(separator: ", "))' to the 'real:' of '\(root.name)'"
    }
    let items = (policy.listedItems.map { spelling(of: $0.type) } + added).joined(separator: ", ")
    return "write 'real: [\(items)]' on '\(root.name)'"
  }

  private func listedName(of binding: WiredBinding) -> String {
    if binding.recipe.isInitializer { return spelling(of: binding.type) }
    return binding.isDecorator ? binding.title : binding.offers.first?.name.text ?? ""
  }

  private func waysToSupply(
    _ type: TypeID, named name: String, mustName: Bool = false, in container: ContainerID = .root
  ) -> [String] {
    let placing = container == .root ? "" : "in: \(policy.containers[container].declaredName), "
    let names = namesByType[type] ?? []
    let needsName = mustName || program.types.isPlainValue(type) || names.count > 1 && names.contains(name)
    let naming = needsName ? "named: \(name), " : ""
    return [
      "give '\(root.name)' the input 'let \(Identifier.escaped(name)): \(spelling(of: type, isForCode: true))'",
      "bind '\(spelling(of: type))' with '\(naming)\(placing)profile: .\(policy.request.profile.name)'",
    ]
  }
}
