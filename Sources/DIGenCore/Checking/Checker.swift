/// The Checking stage: works out what follows from a whole wiring, and what is wrong with it.
enum Checker {
  static func check(_ wiring: Wiring) -> Findings {
    let needs = wiring.needs(includingDeferred: false)
    let cycles = CycleCheck.faults(in: wiring, needs: needs)
    let effects = EffectSpread(wiring)
    let availability = AvailabilitySpread(wiring)
    let isolation = IsolationSpread(wiring, effects: effects)
    let eager = EagerOrder(
      wiring, needs: needs, effects: effects, availability: availability, hasCycles: !cycles.isEmpty)
    let overloads = OverloadCheck(wiring, effects: effects)

    var faults = wiring.faults
    faults += cycles
    faults += eager.faults
    faults += IsolationCheck(wiring: wiring, isolation: isolation).faults
    faults += ClosureCheck(wiring: wiring, effects: effects, isolation: isolation).faults
    faults += overloads.faults
    faults += VariantLimit(wiring: wiring).faults
    faults += EnvironmentCheck(wiring, effects: effects, availability: availability).faults
    faults += LeftOutCheck.faults(in: wiring)
    // A signature is only left unknown because of another fault, which may be one that no single configuration has.
    for binding in wiring.bindings where binding.links.runtimeParameters == nil {
      faults.append(Fault(.unsettledSignature(of: binding), of: [binding.id], kind: .consequence))
    }
    return Findings(
      wiring: wiring, effects: effects, availability: availability, isolation: isolation, eagerSteps: eager.steps,
      pins: overloads.pins, cycles: cycles.map(\.bindings), faults: faults)
  }
}
