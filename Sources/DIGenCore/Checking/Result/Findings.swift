/// All that Checking has found out about one wiring. It is a class, since each node of the graph is made from it.
final class Findings {
  let wiring: Wiring
  let effects: EffectSpread
  let availability: AvailabilitySpread
  let isolation: IsolationSpread
  let eagerSteps: [ContainerID: [EagerStep]]
  let pins: [BindingID: CallPin]
  /// The bindings of each cycle that is reported, in the order in which they need each other.
  let cycles: [[BindingID]]
  /// Those of Linking too.
  let faults: [Fault]

  init(
    wiring: Wiring, effects: EffectSpread, availability: AvailabilitySpread, isolation: IsolationSpread,
    eagerSteps: [ContainerID: [EagerStep]], pins: [BindingID: CallPin], cycles: [[BindingID]], faults: [Fault]
  ) {
    self.wiring = wiring
    self.effects = effects
    self.availability = availability
    self.isolation = isolation
    self.eagerSteps = eagerSteps
    self.pins = pins
    self.cycles = cycles
    self.faults = faults
  }

  /// What to report, along with the diagnostics that the stages before Linking gave.
  func diagnostics(after earlier: [Diagnostic]) -> [Diagnostic] {
    var reported = earlier
    var possibleConsequences: [Diagnostic] = []
    for omission in wiring.omissions {
      if omission.mayFollowFromError {
        possibleConsequences += omission.diagnostics
      } else {
        reported += omission.diagnostics
      }
    }
    var placesSaid: [DiagnosticID: Set<SourceLocation>] = [:]
    for fault in faults where fault.isCertain {
      let diagnostic = fault.diagnostic
      switch fault.kind {
      case .consequence: possibleConsequences.append(diagnostic)
      case .repeated:
        if placesSaid[diagnostic.id, default: []].insert(diagnostic.location).inserted { reported.append(diagnostic) }
      case .ordinary, .unmetNeed, .rivalry: reported.append(diagnostic)
      }
    }
    if !reported.contains(where: \.isError) { reported += possibleConsequences.filter(\.isError) }
    if !reported.contains(where: \.isError) { reported += possibleConsequences }
    return reported
  }
}

extension [Diagnostic] {
  /// Each once, in the order of their places.
  package var inReportOrder: [Diagnostic] {
    let keyed = Set(self).map { (diagnostic: $0, notes: $0.notes.map(\.message).joined()) }
    let sorted = keyed.sorted {
      ($0.diagnostic.location, $0.diagnostic.message, $0.notes) < (
        $1.diagnostic.location, $1.diagnostic.message, $1.notes
      )
    }
    return sorted.map(\.diagnostic)
  }
}
