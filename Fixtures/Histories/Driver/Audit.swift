/// Holds a finished trace to the manual's rules. Each fault starts with the name of its rule.
struct Audit {
  let trace: Trace

  var graph: HistoryGraph { trace.graph }

  /// The caller holds the trace's lock.
  var faults: [String] {
    let instances = trace.instances
    let built = instances.filter { !$0.isFake }
    let faults: [[String]] = [
      instances.flatMap(countFaults),
      built.flatMap(wiringFaults),
      built.flatMap(timingFaults),
      built.flatMap(orderFaults),
      built.flatMap(errorFaults),
      built.flatMap(cancellationFaults),
      built.filter(\.leftTheMainActor).map { "isolation: \($0) was called off the main actor" },
      trace.scopes.flatMap(sharingFaults),
      trace.scopes.flatMap(eagerFaults),
      trace.scopes.flatMap(closureOrderFaults),
      trace.scopes.flatMap(shutdownErrorFaults),
      trace.requests.flatMap(answerFaults),
      trace.requests.flatMap(failureFaults),
    ]
    return faults.flatMap { $0 }
  }

  // MARK: - What is built

  private func wiringFaults(of instance: Instance) -> [String] {
    if instance.owner.overrides.contains(instance.binding.id) {
      return ["wiring: \(instance) is overridden, but was built"]
    }
    return instance.needs.filter { !isRight($0, from: instance.owner) }.map { "wiring: \(instance) was given \($0)" }
  }

  private func isRight(_ instance: Instance, from scope: Scope) -> Bool {
    if let overrider = scope.overrider(of: instance.binding) { return instance.isFake && instance.owner === overrider }
    return instance.isStarted && instance.owner === scope.owner(of: instance.binding)
  }

  private func sharingFaults(in scope: Scope) -> [String] {
    var faults: [String] = []
    let instances = scope.instances.filter { $0.isStarted && $0.binding.lifetime != .transient }
    for first in instances where first.binding.lifetime == .shared || first.isHeld {
      for second in instances where second.binding.id == first.binding.id && second.ordinal > first.ordinal {
        let both = Span(began: min(first.construction.began, second.construction.began), ended: second.build.began)
        if !first.staysInPlace, scope.shutdowns.contains(where: { $0.span.overlaps(both) }) { continue }
        if !first.staysInPlace, [first, second].contains(where: mayFollowOvertakenBuild) { continue }
        faults.append("built-once: \(second) was built, with no shutdown since \(first)")
      }
    }
    return faults
  }

  private func eagerFaults(in scope: Scope) -> [String] {
    guard let opening = scope.opening, !scope.failedToOpen else { return [] }
    let started = scope.instances.filter { $0.isStarted && $0.build.ended < opening.span.ended }.map(\.binding.id)
    return graph.bindings(at: scope.level)
      .filter { $0.isEager && !scope.overrides.contains($0.id) && scope.owner(of: $0) === scope }
      .filter { !started.contains($0.id) }
      .map { "eager: \(scope) was opened without its \($0.name)" }
  }

  // MARK: - What a request gets

  private func answerFaults(of request: Request) -> [String] {
    guard let answer = request.answer else { return [] }
    guard isRight(answer, from: request.scope) else { return ["wiring: \(request) got \(answer)"] }
    if answer.isFake || answer.staysInPlace { return [] }
    let isReleased = answer.owner.loneShutdowns.contains {
      answer.construction.ended < $0.span.began && $0.span.ended < request.span.began
    }
    // Overtaken constructions share what they have built since.
    let mayShare = request.isNested && mayFollowOvertakenBuild(answer)
    if isReleased, !mayShare { return ["stale: \(request) got \(answer), from before a shutdown"] }
    // A cleanup that begins during the request may come after the container has answered.
    return ([answer] + answer.foundations { !$0.staysInPlace })
      .filter { $0.cleanup.map { $0.span.began < request.span.began } == true }
      .map { "stale: \(request) got \(answer) after the cleanup of \($0) had begun" }
  }

  private func failureFaults(of request: Request) -> [String] {
    // An initializer's request may join an eager build, which another one's failure cancels.
    guard let error = request.error, !request.isNested else { return [] }
    guard let planned = error as? PlannedError else {
      return request.wasCancelled ? [] : ["cancellation: \(request) wasn't cancelled, but threw \(error)"]
    }
    // A request may join another's build after that has met its error.
    let mayHaveJoined = trace.requests.contains { $0.span.contains(request.span.began) }
    if mayHaveJoined || planned.thrownAt > request.span.began { return [] }
    return ["retry: \(request) threw an earlier request's \(planned)"]
  }
}
