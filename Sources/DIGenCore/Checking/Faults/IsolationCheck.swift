/// Finds the nonisolated bindings that need something on the main actor.
struct IsolationCheck {
  let wiring: Wiring
  let isolation: IsolationSpread

  var faults: [Fault] {
    var faults: [Fault] = []
    for binding in wiring.bindings where isolation[binding.id] == .nonisolated {
      for parameter in binding.links.parameters {
        for match in parameter.matches where !match.isDeferred {
          guard let accessor = match.accessor.map({ wiring[$0] }), isolation.of(accessor) == .mainActor else {
            continue
          }
          let diagnostic = Diagnostic.needsMainActor(
            binding, for: parameter, target: culprit(behind: accessor), type: wiring.describe(accessor.type))
          faults.append(Fault(diagnostic, of: [binding.id], kind: .repeated))
        }
      }
    }
    return faults
  }

  /// The binding that holds an accessor to the main actor.
  private func culprit(behind accessor: WiredAccessor) -> WiredBinding {
    let variant = accessor.variants.first { isolation[$0.binding] == .mainActor } ?? accessor.variants[0]
    let binding = wiring[variant.binding]
    guard binding.isCollection, let member = isolation.mainActorMember(of: binding) else { return binding }
    return culprit(behind: member)
  }
}
