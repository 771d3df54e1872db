/// Checks that a container's modifier can supply all that `environment:` asks of it.
struct EnvironmentCheck {
  /// One accessor's claim on a place in the environment.
  private struct Claim {
    var accessor: WiredAccessor
    var option: EnvironmentOption

    var condition: Condition { accessor.condition && option.condition }
  }

  private struct Place: Hashable {
    var container: ContainerID
    var key: EnvironmentKey
  }

  private(set) var faults: [Fault] = []
  private let wiring: Wiring
  private var claims: [Place: [Claim]] = [:]

  private var solver: ConditionSolver { wiring.solver }

  init(_ wiring: Wiring, effects: EffectSpread, availability: AvailabilitySpread) {
    self.wiring = wiring
    for position in wiring.accessors.indices where !wiring.accessors[position].environment.isEmpty {
      let accessor = wiring.accessors[position]
      for option in accessor.environment {
        let claim = Claim(accessor: accessor, option: option)
        guard let key = EnvironmentKey(option, giving: accessor.type, in: wiring.types) else { continue }
        guard solver.isPossible(claim.condition) else { continue }
        checkReadiness(of: claim, effects: effects.of(accessor), availability: availability.of(accessor))
        checkAgreement(with: claim)
        add(claim, on: Place(container: accessor.container, key: key))
      }
    }
    for accessor in wiring.accessors {
      for option in accessor.environment { checkNesting(of: Claim(accessor: accessor, option: option)) }
    }
  }

  /// Whichever of a whole and its part is set last would undo the other.
  private mutating func checkNesting(of claim: Claim) {
    guard case .keyPath(let names) = claim.option.supply, names.count > 1 else { return }
    let own = claim.accessor.container
    let related = wiring.containers.all.map(\.id).filter {
      wiring.containers.sees($0, from: own) || wiring.containers.sees(own, from: $0)
    }
    let places = (1..<names.count).flatMap { length in
      related.map { Place(container: $0, key: .keyPath(Array(names.prefix(length)))) }
    }
    let wholes = places.flatMap { claims[$0] ?? [] }
    let presence = claim.accessor.presence && claim.condition
    guard let whole = wholes.first(where: { solver.isPossible($0.accessor.presence && $0.condition, and: presence) })
    else { return }
    add(.nestedKeyPaths(claim.option, within: whole.option), about: [claim, whole])
  }

  /// A view's modifier can't wait or fail, and is compiled for every platform.
  private mutating func checkReadiness(of claim: Claim, effects: Effects, availability: Availability) {
    let name = claim.accessor.memberName
    let location = claim.option.place.location
    if !effects.isEmpty { add(.environmentWithEffects(name, effects: effects, at: location), about: [claim]) }
    if let restriction = availability.restrictions.first {
      add(.restrictedEnvironment(name, restriction: restriction, at: location), about: [claim])
    }
  }

  /// One accessor serves every profile, so its bindings can't have it supplied in only some.
  private mutating func checkAgreement(with claim: Claim) {
    for other in claim.accessor.environment where other.supply == .byHand {
      guard solver.isPossible(other.condition, and: claim.condition) else { continue }
      add(.disagreeingEnvironments(claim.option, and: other, of: claim.accessor.memberName), about: [claim])
    }
  }

  private mutating func add(_ claim: Claim, on place: Place) {
    for rival in claims[place, default: []] where rival.accessor.id != claim.accessor.id {
      guard
        solver.isPossible(rival.accessor.presence && rival.condition, and: claim.accessor.presence && claim.condition)
      else { continue }
      let diagnostic = Diagnostic.environmentTakenTwice(
        place.key, by: claim.option, of: claim.accessor, and: rival.option, of: rival.accessor, in: wiring.program)
      let fault = Fault(diagnostic, of: bindings(of: [claim, rival]), kind: .rivalry)
      faults.append(fault.whereBothHold(claim.condition, rival.condition, solver: solver))
      if faults[faults.count - 1].isCertain { return }
    }
    claims[place, default: []].append(claim)
  }

  private mutating func add(_ diagnostic: Diagnostic, about claims: [Claim]) {
    faults.append(Fault(diagnostic, of: bindings(of: claims)))
  }

  private func bindings(of claims: [Claim]) -> [BindingID] { claims.map(\.accessor.variants[0].binding) }
}
