/// The record of one instance. It doesn't keep the instance alive.
final class Instance: @unchecked Sendable, CustomStringConvertible {
  final class Cleanup: @unchecked Sendable {
    var span: Span
    let receivedError: (any Error)?
    var thrownError: PlannedError?
    var sawCancellation = false

    init(began: Moment, receivedError: (any Error)?) {
      span = Span(began: began)
      self.receivedError = receivedError
    }
  }

  let binding: HistoryGraph.Binding
  /// The container that must keep it and clean it up. For a fake, the container that it was given to.
  let owner: Scope
  /// The request that it was built for. A fake has none.
  let request: Request?
  let needs: [Instance]
  /// How many instances of its binding came before it.
  let ordinal: Int
  /// From its initializer to the end of its `start:`.
  var build: Span
  /// Whether it was built and started without an error.
  var isStarted = false
  /// Whether the history holds it until the end.
  var isHeld = false
  var isFreed = false
  /// Whether a synchronous method of a main-actor type was called from somewhere else.
  var leftTheMainActor = false
  var cleanups: [Cleanup] = []

  /// The caller holds the trace's lock.
  init(of binding: HistoryGraph.Binding, owner: Scope, request: Request?, needs: [Instance]) {
    self.binding = binding
    self.owner = owner
    self.request = request
    self.needs = needs
    ordinal = owner.trace.instances.count { $0.binding.id == binding.id }
    build = Span(began: owner.trace.lines.count)
    owner.trace.instances.append(self)
  }

  var description: String { "\(isFake ? "fake " : "")\(binding.name)#\(ordinal) of \(owner)" }

  var isFake: Bool { request == nil }

  var needsCleanup: Bool { isStarted && binding.cleanup != nil }

  var cleanup: Cleanup? { cleanups.first }

  var staysInPlace: Bool { owner.trace.graph.staysInPlace(binding) }

  /// The container begins a build before the initializer runs, and keeps the result after it has returned. Only the
  /// request is sure to enclose both.
  var construction: Span {
    Span(began: request?.span.began ?? build.began, ended: max(request?.span.ended ?? 0, build.ended))
  }

  /// What it was built on, at any depth, within its own container. Another container may be shut down at any time, so
  /// nothing is promised of that one's instances.
  func foundations(where isIncluded: (Instance) -> Bool) -> [Instance] {
    var found: [Instance] = []
    var pending = needs
    while let next = pending.popLast() {
      guard next.owner === owner, !next.isFake, isIncluded(next), !found.contains(where: { $0 === next }) else {
        continue
      }
      found.append(next)
      pending += next.needs
    }
    return found
  }
}
