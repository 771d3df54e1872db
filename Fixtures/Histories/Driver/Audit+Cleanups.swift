/// How often, when and in which order instances are cleaned up.
extension Audit {
  func countFaults(of instance: Instance) -> [String] {
    let count = instance.cleanups.count
    // Nothing is promised for an instance whose `start:` threw, other than that it isn't kept.
    let allowed = instance.isFake ? 0...0 : (instance.needsCleanup ? 1 : 0)...1
    return allowed.contains(count) ? [] : ["exactly-once: \(instance) was cleaned up \(count) times"]
  }

  func timingFaults(of instance: Instance) -> [String] {
    guard instance.isStarted, let cleanup = instance.cleanup else { return [] }
    let scope = instance.owner
    if let opening = scope.opening, scope.failedToOpen {
      let isInTime = scope.leavesCleanupsToATask || cleanup.span.ended < opening.span.ended
      return isInTime ? [] : ["late: \(instance) was cleaned up after the opening had thrown"]
    }
    if cleanup.span.began > instance.build.ended, mayFollowOvertakenBuild(instance) { return [] }
    let life = Span(began: instance.construction.began, ended: cleanup.span.began)
    guard cleanup.span.began > instance.build.ended, scope.shutdowns.contains(where: { $0.span.overlaps(life) }) else {
      return ["early: \(instance) was cleaned up before it was started, or without a shutdown of its container"]
    }
    // Its cleanup may be queued behind that of another overtaken instance, which no later shutdown can wait for.
    if mayBeOvertaken(instance) { return [] }
    return scope.loneShutdowns
      .filter { isDue(instance, in: $0) && $0.span.ended < cleanup.span.ended }
      .map { "late: \(instance) outlasted the shutdown at \($0.span.began)" }
  }

  /// What a construction asks for after a synchronous shutdown has overtaken it is its own, and is cleaned up after it.
  func mayFollowOvertakenBuild(_ instance: Instance) -> Bool {
    let scope = instance.owner
    if scope.shutsDownAsynchronously { return false }
    return scope.instances.contains { other in
      guard other !== instance, other.construction.overlaps(instance.build) else { return false }
      let before = Span(began: other.construction.began, ended: instance.build.began)
      return scope.shutdowns.contains { $0.span.overlaps(before) }
    }
  }

  func mayBeOvertaken(_ instance: Instance) -> Bool {
    let scope = instance.owner
    return !scope.shutsDownAsynchronously && scope.shutdowns.contains { $0.span.overlaps(instance.construction) }
  }

  func mayBeLeftOver(_ instance: Instance) -> Bool { mayBeOvertaken(instance) || mayFollowOvertakenBuild(instance) }

  /// An `async` shutdown waits for a construction that is under way, and a synchronous one doesn't.
  func isDue(_ instance: Instance, in shutdown: Scope.Shutdown) -> Bool {
    let moment = instance.owner.shutsDownAsynchronously ? instance.build.began : instance.construction.ended
    return moment < shutdown.span.began
  }

  /// An instance is built, and cleaned up, before the cleanup of anything that it was built on.
  func orderFaults(of instance: Instance) -> [String] {
    let scope = instance.owner
    // No shutdown knows of a transient's build.
    guard instance.isStarted, instance.binding.lifetime != .transient else { return [] }
    // A synchronous shutdown that overtakes a construction cleans up its needs without waiting.
    if mayBeOvertaken(instance) { return [] }
    // What stays in place is cleaned up by the first shutdown, and later instances are built on it all the same.
    let isLater = scope.shutdowns.contains { $0.span.began < instance.build.began }
    let lastUse = instance.cleanup?.span.ended ?? instance.build.ended
    return instance.foundations { !(isLater && $0.staysInPlace) }
      .filter { $0.cleanup.map { $0.span.began < lastUse } == true }
      .map { "order: \($0) was cleaned up while \(instance) still needed it" }
  }

  /// Among the instances that one shutdown finds finished, a need through a closure counts too, unless it is on a cycle.
  func closureOrderFaults(in scope: Scope) -> [String] {
    var groups = scope.loneShutdowns.map { shutdown in
      scope.instances.filter { instance in
        // What an earlier shutdown has left isn't given to anyone, and its cleanup may happen to run now.
        if mayBeLeftOver(instance) { return false }
        return instance.construction.ended < shutdown.span.began
          && instance.cleanup.map { shutdown.span.contains($0.span.began) } == true
      }
    }
    if scope.failedToOpen { groups.append(scope.instances.filter(\.needsCleanup)) }
    var faults: [String] = []
    for group in groups {
      for user in group {
        let reach = graph.reach(of: user.binding, stoppingAt: scope.overrides)
        for need in group
        where reach.contains(need.binding.id) && !graph.reach(of: need.binding).contains(user.binding.id) {
          guard let first = user.cleanup, let second = need.cleanup, second.span.began < first.span.ended else {
            continue
          }
          faults.append("order: \(need) was cleaned up before \(user), which can reach it")
        }
      }
    }
    return faults
  }
}
