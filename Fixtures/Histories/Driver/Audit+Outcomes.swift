/// The errors and the cancellation that cleanups see, and the errors that they cause.
extension Audit {
  func errorFaults(of instance: Instance) -> [String] {
    guard instance.binding.cleanupTakesError, let cleanup = instance.cleanup else { return [] }
    let scope = instance.owner
    let fault = "scope-error: the cleanup of \(instance) got \(cleanup.receivedError.map { "\($0)" } ?? "nil")"
    if scope.failedToOpen { return cleanup.receivedError == nil ? [fault + ", though the opening threw"] : [] }
    guard let closing = scope.closing, let bodyError = scope.bodyError, closing.span.began < cleanup.span.began else {
      return cleanup.receivedError == nil ? [] : [fault + ", though its scope hadn't failed"]
    }
    if cleanup.receivedError as? PlannedError == bodyError { return [] }
    // What is built as the scope closes may be left to a later, plain `shutdown()`.
    if cleanup.receivedError == nil, !isDue(instance, in: closing) || mayFollowOvertakenBuild(instance) { return [] }
    return [fault + ", though the body threw \(bodyError)"]
  }

  /// Only an `async` `with…` shields its cleanups from cancellation.
  func cancellationFaults(of instance: Instance) -> [String] {
    let scope = instance.owner
    guard scope.kind == .with, let cleanup = instance.cleanup, cleanup.sawCancellation else { return [] }
    let isPartOfClosing = scope.closing.map { $0.span.contains(cleanup.span.began) && isDue(instance, in: $0) } == true
    return scope.failedToOpen || isPartOfClosing ? ["shielding: the cleanup of \(instance) saw a cancellation"] : []
  }

  /// A shutdown throws its first cleanup's error, and `with…` its body's error before that.
  func shutdownErrorFaults(in scope: Scope) -> [String] {
    scope.loneShutdowns.compactMap { shutdown in
      // The error from the cleanup of an overtaken construction is lost.
      let isRaced = scope.instances.contains {
        $0.construction.overlaps(shutdown.span) && !scope.shutsDownAsynchronously
      }
      if isRaced { return nil }
      let thrown = shutdown.error as? PlannedError
      let isRight =
        (shutdown.error == nil || thrown != nil) && possibleErrors(of: shutdown, in: scope).contains(thrown)
      return isRight
        ? nil
        : "first-error: the shutdown at \(shutdown.span.began) threw \(shutdown.error.map { "\($0)" } ?? "nothing")"
    }
  }

  /// Nil stands for no error.
  private func possibleErrors(of shutdown: Scope.Shutdown, in scope: Scope) -> [PlannedError?] {
    if shutdown === scope.closing, let bodyError = scope.bodyError { return [bodyError] }
    let failures = scope.instances
      .compactMap { instance in instance.cleanup?.thrownError.map { (instance: instance, error: $0) } }
      .filter { shutdown.span.contains($0.error.thrownAt) }
      .sorted { $0.error.thrownAt < $1.error.thrownAt }
    // What an earlier shutdown has left is cleaned up by a task, which may get there before this shutdown does.
    let leftovers = failures.prefix { mayBeLeftOver($0.instance) }
    return leftovers.map(\.error) + [failures.dropFirst(leftovers.count).first?.error]
  }
}
