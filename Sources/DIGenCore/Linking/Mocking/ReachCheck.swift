/// Finds what a mocking container can't give without building something live, and makes its accessors unavailable.
struct ReachCheck {
  enum Cause {
    case live
    /// With `strict:`, it uses this by itself.
    case global(LiveGlobal)
    case unmockable(TypeID, reason: String)
    case unmatched(Parameter, Diagnostic)
    case faulty(Diagnostic)

    /// Listing the binding in `real:` has it built.
    var endsByListing: Bool {
      switch self {
      case .live, .global, .unmockable: true
      case .unmatched, .faulty: false
      }
    }
  }

  /// Why a binding can't be built, and where.
  struct Obstacle {
    var condition: Condition
    /// The titles on the way from the binding to the culprit. A long way loses its middle, which nil stands for.
    var path: [String?] = []
    /// The binding that has the cause.
    var culprit: WiredBinding
    var cause: Cause
    /// The binding that can't be built.
    var subject: BindingID
  }

  private var wiring: Wiring
  private var wording: ReachWording
  private var obstacles: [BindingID: Obstacle] = [:]

  private var solver: ConditionSolver { wiring.solver }

  static func limit(_ wiring: Wiring, avoiding live: [BindingID: Cause], by policy: MockingPolicy) -> Wiring {
    var check = ReachCheck(wiring: wiring, wording: ReachWording(policy: policy))
    for (id, cause) in live {
      check.obstacles[id] = Obstacle(condition: .always, culprit: wiring[id], cause: cause, subject: id)
    }
    for binding in wiring.bindings where live[binding.id] == nil { check.blockWhereUnmet(binding) }
    check.spread()
    let listable = live.filter(\.value.endsByListing).map { wiring[$0.key] }.filter(\.isAnnotated)
    check.wording.liveNeeds = LiveNeeds(in: wiring, blocked: Set(check.obstacles.keys), listable: listable)
    for copy in wiring.bindings where copy.definition.origin == .realCopy && check.obstacles[copy.id] == nil {
      check.wording.realCopies[copy.type, default: [:]][copy.definition.location] = copy.links.accessors.first.map {
        wiring[$0].memberName
      }
    }
    for accessor in wiring.accessors { check.narrow(accessor) }
    check.blockModifiers()
    check.warnOfListedMembers()
    for binding in wiring.bindings where binding.isCollection { check.leaveOutMembers(of: binding) }
    for (id, obstacle) in check.obstacles { check.narrow(id, by: obstacle) }
    return check.wiring
  }

  private mutating func blockWhereUnmet(_ binding: WiredBinding) {
    for parameter in binding.links.parameters {
      for match in parameter.matches {
        guard let fault = match.fault else { continue }
        let obstacle = Obstacle(
          condition: match.condition, culprit: binding, cause: .unmatched(parameter, fault), subject: binding.id)
        _ = block(binding.id, by: obstacle)
      }
    }
  }

  /// False if that changes nothing. A binding keeps the cause of its first obstacle.
  private mutating func block(_ id: BindingID, by obstacle: Obstacle) -> Bool {
    let before = obstacles[id]?.condition ?? .never
    let added = solver.inAnyProfile(obstacle.condition)
    if solver.holds(before, given: added) { return false }
    let condition = solver.simplified(before || added)
    obstacles[id, default: obstacle].condition = condition
    return true
  }

  /// Breadth first, so that each path is a shortest one. A collection just does without a member.
  private mutating func spread() {
    var users: [BindingID: [(user: WiredBinding, condition: Condition)]] = [:]
    for binding in wiring.bindings where !binding.isCollection {
      wiring.forEachDependency(of: binding) { _, _, target, condition in
        users[target, default: []].append((binding, condition))
      }
    }
    var queue = wiring.bindings.map(\.id).filter { obstacles[$0] != nil }[...]
    while let need = queue.popFirst() {
      for (user, condition) in users[need] ?? [] {
        guard var obstacle = obstacles[need] else { continue }
        obstacle.condition = condition && obstacle.condition
        obstacle.subject = user.id
        obstacle.path.insert(user.title, at: 0)
        if obstacle.path.count > 7 { obstacle.path.replaceSubrange(3..<5, with: [nil]) }
        if block(user.id, by: obstacle) { queue.append(user.id) }
      }
    }
  }

  private mutating func narrow(_ accessor: WiredAccessor) {
    let blocked = accessor.variants.compactMap { variant in
      obstacles[variant.binding].map { (obstacle: $0, condition: variant.condition && $0.condition) }
    }
    guard let first = blocked.first else { return }
    let gone = solver.simplified(accessor.condition && .anyOf(blocked.map(\.condition)))
    guard solver.isPossible(gone) else { return }
    var narrowed = accessor
    narrowed.outOfReach = Unavailability(condition: gone, reason: wording.message(for: first.obstacle))
    narrowed.condition = solver.simplified(accessor.condition && !gone)
    narrowed.presence = narrowed.condition
    for (position, variant) in accessor.variants.enumerated() {
      narrowed.variants[position].condition = solver.simplified(variant.condition && !gone)
    }
    wiring[accessor.id] = narrowed
  }

  /// A container's view modifier supplies all of its bindings that have `environment:`, or is unavailable.
  private mutating func blockModifiers() {
    var blocked: [(accessor: WiredAccessor, condition: Condition)] = []
    for accessor in wiring.accessors {
      guard let gone = accessor.outOfReach?.condition, !accessor.environment.isEmpty else { continue }
      let condition = gone && .anyOf(accessor.environment.filter { $0.supply != .byHand }.map(\.condition))
      if solver.isPossible(condition) { blocked.append((accessor, condition)) }
    }
    for container in wiring.containers.all {
      let lineage = wiring.containers.lineage(of: container.id)
      let inSight = blocked.filter { lineage.contains($0.accessor.container) }
      if inSight.isEmpty { continue }
      let causes = inSight.flatMap(\.accessor.variants).compactMap { obstacles[$0.binding] }
      wiring.environmentObstacles[container.id] = Unavailability(
        condition: solver.simplified(.anyOf(inSight.map(\.condition)), given: container.condition),
        reason: wording.message(forModifierSupplying: inSight.map(\.accessor.memberName), against: causes))
    }
  }

  private mutating func narrow(_ id: BindingID, by obstacle: Obstacle) {
    let presence = wiring[id].links.presence && !obstacle.condition
    if solver.isPossible(presence) {
      wiring[id].links.presence = presence
    } else {
      wiring[id] = wiring[id].unused(as: .outOfReach(reason: wording.message(for: obstacle)))
    }
  }

  private mutating func leaveOutMembers(of collection: WiredBinding) {
    var elements = collection.links.parameters
    for position in elements.indices {
      elements[position].matches = elements[position].matches.compactMap(withinReach)
      elements[position].displacingAccessors.removeAll { wiring[$0].outOfReach != nil }
    }
    wiring[collection.id].links.parameters = elements.filter { !$0.matches.isEmpty }
  }

  /// A collection does without a member that is out of reach, so no unavailable accessor would tell the test.
  private mutating func warnOfListedMembers() {
    let policy = wording.policy
    var listed: [SourceLocation: WiredBinding] = [:]
    for member in wiring.bindings
    where !member.definition.memberships.isEmpty && policy.real.contains(member.definition) {
      for membership in member.definition.memberships { listed[membership.location] = member }
    }
    for element in wiring.bindings.filter(\.isCollection).flatMap(\.links.parameters) {
      let reasons = element.matches.compactMap { $0.accessor.flatMap { wiring[$0].outOfReach?.reason } }
      guard let reason = reasons.first, let member = listed.removeValue(forKey: element.location) else { continue }
      wiring.faults.append(Fault(.listedMemberLeftOut(member, of: policy.containers.root, reason: reason), of: []))
    }
  }

  private func withinReach(_ match: Match) -> Match? {
    var match = match
    if let accessor = match.accessor {
      // A collection leaves out a member that is a mock of closures, as it does one that may be live.
      let mocked = wiring[accessor].variants.filter { wiring[$0.binding].recipe.mock?.value != nil }
      match.condition = match.condition && wiring[accessor].condition && !.anyOf(mocked.map(\.condition))
    }
    return solver.isPossible(match.condition) ? match : nil
  }
}
