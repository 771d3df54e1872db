/// The record of one container.
final class Scope: @unchecked Sendable, CustomStringConvertible {
  enum Kind: String, Sendable {
    case root, overriding, make, with
    case synchronousWith = "synchronous with"
  }

  /// A call of `shutdown()`, or the one that ends a `with…`.
  final class Shutdown: @unchecked Sendable {
    var span: Span
    var error: (any Error)?

    init(began: Moment) { span = Span(began: began) }
  }

  let trace: Trace
  let name: String
  let kind: Kind
  let level: Int
  let parent: Scope?
  /// The container that `overriding` was called on.
  let original: Scope?
  /// The bindings that were overridden as it was opened.
  let newOverrides: Set<Int>

  /// It is there from the end of a successful opening until the last shutdown.
  var handle: (any Handle)?
  var shutdowns: [Shutdown] = []
  /// The shutdown that `with…` did after its body.
  var closing: Shutdown?
  var bodyError: PlannedError?
  /// The task that the body of `with…` left running.
  var straggler: Task<Void, Never>?

  /// `opener` is the container whose method opens this one.
  init(_ kind: Kind, from opener: Scope?, overriding bindings: Set<Int>, trace: Trace) {
    self.trace = trace
    self.kind = kind
    newOverrides = bindings
    original = kind == .overriding ? opener : nil
    parent = kind == .overriding ? opener?.parent : opener
    level = parent.map { $0.level + 1 } ?? 0
    name = "container \(trace.scopes.count)"
  }

  var description: String { name }

  var opening: Request? { trace.requests.first { $0.scope === self } }

  var failedToOpen: Bool { opening?.error != nil }

  var instances: [Instance] { trace.instances.filter { $0.owner === self && !$0.isFake } }

  var overrides: Set<Int> { newOverrides.union(original?.overrides ?? []) }

  var shutsDownAsynchronously: Bool { trace.graph.shutsDownAsynchronously(at: level) }

  /// An `init` that isn't `async` leaves the `async` cleanups of a failed opening to a task.
  var leavesCleanupsToATask: Bool {
    failedToOpen && shutsDownAsynchronously && !trace.graph.opensAsynchronously(at: level)
  }

  /// The shutdowns that no other one overlaps. Of two that overlap, the manual doesn't say which does the work.
  var loneShutdowns: [Shutdown] {
    shutdowns.filter { shutdown in !shutdowns.contains { $0 !== shutdown && $0.span.overlaps(shutdown.span) } }
  }

  /// The container that keeps a binding's real instance, when a request to this one builds it.
  func owner(of binding: HistoryGraph.Binding) -> Scope {
    if binding.level < level, let parent { return parent.owner(of: binding) }
    guard let original else { return self }
    let reach = trace.graph.reach(of: binding, stoppingAt: overrides).union([binding.id])
    return reach.isDisjoint(with: newOverrides) ? original.owner(of: binding) : self
  }

  /// The container whose override this one's accessor gives. Nil if it gives the real instance.
  func overrider(of binding: HistoryGraph.Binding) -> Scope? {
    if newOverrides.contains(binding.id) { return self }
    if let original { return original.overrider(of: binding) }
    return binding.level < level ? parent?.overrider(of: binding) : nil
  }
}
