/// Gives each offered type its accessor, and puts each binding with a profile behind the one that it replaces.
struct AccessorBuilder {
  private struct Key: Hashable {
    var container: ContainerID
    var type: TypeID
  }

  let graph: DependencyGraph
  /// Accessors whose first binding is in every profile.
  private var ordinary: [Key: [Accessor]] = [:]
  private var profileOnly: [Key: [Accessor]] = [:]
  /// Where each accessor has a binding with a profile.
  private var taken: [AccessorID: ConditionSolver.Union] = [:]

  init(graph: DependencyGraph) { self.graph = graph }

  mutating func build() {
    let usesProfiles = graph.bindings.contains { $0.profiles != nil }
    for binding in graph.bindings where binding.profiles == nil && binding.definition.decoration == nil {
      for offer in binding.offers {
        let accessor = graph.addAccessor(for: offer, of: binding)
        accessor.variants = [.init(binding: binding.id, condition: binding.condition)]
        (accessor.condition, accessor.presence) = (binding.condition, binding.condition)
        if usesProfiles, offer.reach == .anyRule { ordinary[key(offer, binding), default: []].append(accessor) }
      }
    }
    for binding in graph.bindings {
      guard let profiles = binding.profiles, binding.definition.decoration == nil else { continue }
      for offer in binding.offers { add(offer, of: binding, in: .inProfiles(profiles)) }
    }
    for binding in graph.bindings { binding.links.presence = .never }
    for accessor in graph.accessors {
      accessor.isOptional = !graph.solver.holds(accessor.presence, given: accessor.condition)
      for variant in accessor.variants {
        let binding = graph[variant.binding]
        binding.links.accessors.append(accessor.id)
        binding.links.presence = binding.links.presence || variant.condition
      }
    }
  }

  private func key(_ offer: Binding.Offer, _ binding: Binding) -> Key {
    Key(container: binding.container, type: graph.types.canonical(offer.type))
  }

  private mutating func add(_ offer: Binding.Offer, of binding: Binding, in profiles: Condition) {
    var uncovered = binding.condition
    for accessor in replaced(by: offer, of: binding) {
      uncovered = uncovered && !accessor.condition
      let condition = accessor.condition && binding.condition && profiles
      guard isFree(accessor.variants.dropFirst(), of: accessor, for: binding, in: condition) else { continue }
      accessor.variants[0].condition = accessor.variants[0].condition && !(binding.condition && profiles)
      accessor.variants.append(.init(binding: binding.id, condition: condition))
    }
    guard graph.solver.isPossible(uncovered) else { return }

    var shared = profileOnly[key(offer, binding)]?.first { $0.name.text == offer.name.text }
    if shared == nil {
      let accessor = graph.addAccessor(for: offer, of: binding)
      (accessor.condition, accessor.presence) = (.never, .never)
      profileOnly[key(offer, binding), default: []].append(accessor)
      shared = accessor
    }
    guard let accessor = shared,
      isFree(accessor.variants[...], of: accessor, for: binding, in: uncovered && profiles)
    else { return }
    accessor.variants.append(.init(binding: binding.id, condition: uncovered && profiles))
    accessor.condition = accessor.condition || uncovered
    accessor.presence = accessor.presence || (uncovered && profiles)
  }

  private func replaced(by offer: Binding.Offer, of binding: Binding) -> [Accessor] {
    let candidates = (ordinary[key(offer, binding)] ?? []).filter {
      graph.solver.isPossible($0.condition && binding.condition)
    }
    let namesakes = candidates.filter { $0.name.text == offer.name.text }
    if offer.name.origin == .option || graph.types.isPlainValue(offer.type) { return namesakes }
    // Of a type with several bindings in one configuration, it replaces only its namesake.
    return candidates.filter { candidate in
      candidate.name.text == offer.name.text
        || !candidates.contains { $0 !== candidate && graph.solver.isPossible($0.condition && candidate.condition) }
    }
  }

  private mutating func isFree(
    _ variants: ArraySlice<Accessor.Variant>, of accessor: Accessor, for binding: Binding, in condition: Condition
  ) -> Bool {
    guard graph.solver.overlaps(adding: condition, to: &taken[accessor.id, default: .init()]) else { return true }
    for variant in variants where graph.solver.isPossible(variant.condition && condition) {
      let other = graph[variant.binding]
      let profile = graph.solver.profiles(where: variant.condition && condition).first
      let diagnostic = Diagnostic(
        .duplicateBinding,
        "'\(binding.title)' and '\(other.title)' both provide '\(accessor.name.text)' in profile '.\(profile?.name ?? "")'",
        at: binding.location, notes: [.init("'\(other.title)' is bound here", at: other.location)],
        fix: "remove one, or give it another 'profile:' or 'named:'")
      if graph.reportOverlap(diagnostic, of: binding.condition, and: other.condition) { return false }
    }
    return true
  }
}

extension DependencyGraph {
  /// Reports two things that can't exist together, and says whether that was an error now.
  ///
  /// Under unrelated conditions they may never meet, as with `canImport(UIKit)` and `canImport(AppKit)`.
  /// Then only a configuration that has both is stopped.
  @discardableResult
  func reportOverlap(_ diagnostic: Diagnostic, of left: Condition, and right: Condition) -> Bool {
    let isCertain = solver.holds(left, given: right) || solver.holds(right, given: left)
    if isCertain {
      report(diagnostic)
    } else {
      conditionalFaults.append(.init(condition: left && right, diagnostic: diagnostic))
    }
    return isCertain
  }

  /// An accessor for the binding's own type, which users don't see; or for what a decorator of `outer` wraps.
  func hiddenAccessor(for binding: Binding, wrappedIn outer: Accessor? = nil) -> Accessor {
    if let id = binding.links.accessors.last, self[id].isHidden, !self[id].isWrapped, outer == nil { return self[id] }
    let offer = Binding.Offer(
      type: outer?.type ?? binding.type, name: outer?.name ?? binding.offers[0].name, isHidden: true)
    let accessor = addAccessor(for: offer, of: binding)
    accessor.isWrapped = outer != nil
    accessor.variants = [.init(binding: binding.id, condition: binding.links.presence)]
    (accessor.condition, accessor.presence) = (binding.condition, binding.links.presence)
    binding.links.accessors.append(accessor.id)
    return accessor
  }
}
