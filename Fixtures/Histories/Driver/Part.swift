/// The inside of a service. It records the service's life, and pauses, throws or calls closures as the seed decides.
/// A method that ends in `Now` is for a synchronous caller.
public final class Part: Sendable {
  /// What an initializer, a `start:` or a cleanup does.
  private struct Conduct {
    var pause: Pause
    var callsClosures: Bool
    var callsShutdown: Bool
    var canThrow: Bool
    var fails: Bool
  }

  private enum Phase: Int {
    case initializer, start, cleanup
  }

  let instance: Instance
  /// A weak binding's instance lives as long as those that need it.
  private let needs: [any Service]
  private let closures: [Supplier]

  private var trace: Trace { instance.owner.trace }

  public init(_ id: Int, needs: [any Service], closures: [Supplier]) {
    guard let request = Request.current else { fatalError("a build didn't inherit its caller's task-local values") }
    let trace = request.scope.trace
    let binding = trace.graph.bindings[id]
    let owner = request.scope.owner(of: binding)
    let records = needs.map(\.part.instance)
    self.needs = needs
    self.closures = closures
    instance = trace.exclusively { Instance(of: binding, owner: owner, request: request, needs: records) }
    trace.note("\(instance) is being built on \(records), for \(request)") { instance.build.began = $0 }
  }

  init(fakeOf id: Int, in scope: Scope) {
    let trace = scope.trace
    needs = []
    closures = []
    instance = trace.exclusively { Instance(of: trace.graph.bindings[id], owner: scope, request: nil, needs: []) }
  }

  deinit {
    let handle = trace.exclusively {
      instance.isFreed = true
      return instance.owner.handle
    }
    handle?.probe(ProbeKey(0))
  }

  // MARK: - Building

  public func initialize() async throws { try endBuilding(.initializer, error: await act(in: .initializer)) }

  public func initializeNow() throws { try endBuilding(.initializer, error: actNow(in: .initializer)) }

  public func start() async throws { try endBuilding(.start, error: await act(in: .start)) }

  public func startNow() throws { try endBuilding(.start, error: actNow(in: .start)) }

  private func endBuilding(_ phase: Phase, error plannedError: PlannedError?) throws {
    let isCancelled = Task.isCancelled && conduct(in: phase).canThrow
    if let error: any Error = plannedError ?? (isCancelled ? CancellationError() : nil) {
      trace.note("\(instance) fails with \(error)") { instance.build.ended = $0 }
      throw error
    }
    guard phase == .start || instance.binding.start == nil else { return }
    trace.note("\(instance) is started") { now in
      instance.build.ended = now
      instance.isStarted = true
    }
  }

  // MARK: - Cleaning up

  public func cleanUp(after error: (any Error)?) async throws {
    let cleanup = beginCleanup(after: error)
    if conduct(in: .cleanup).callsShutdown, let handle = trace.exclusively({ instance.owner.handle }) {
      trace.note("\(instance) calls shutdown() in its cleanup")
      try? await handle.shutdown()
    }
    try end(cleanup, error: await act(in: .cleanup))
  }

  public func cleanUpNow(after error: (any Error)?) throws {
    let cleanup = beginCleanup(after: error)
    try end(cleanup, error: actNow(in: .cleanup))
  }

  private func beginCleanup(after error: (any Error)?) -> Instance.Cleanup {
    trace.note("\(instance) is being cleaned up" + (error.map { " after \($0)" } ?? "")) { now in
      let cleanup = Instance.Cleanup(began: now, receivedError: error)
      instance.cleanups.append(cleanup)
      return cleanup
    }
  }

  private func end(_ cleanup: Instance.Cleanup, error: PlannedError?) throws {
    trace.note("\(instance) is cleaned up") { now in
      cleanup.span.ended = now
      cleanup.thrownError = error
      cleanup.sawCancellation = Task.isCancelled
    }
    if let error { throw error }
  }

  // MARK: - Conduct

  /// For the history, which may call any of them.
  func callClosures() async {
    for (closure, supplier) in zip(instance.binding.closures, closures) {
      await request(through: closure, isNested: false).perform(supplier.call)
    }
  }

  /// It depends on no other instance's conduct, so it is the same however the tasks interleave.
  private func conduct(in phase: Phase) -> Conduct {
    let binding = instance.binding
    let dice = Dice(seed: ((trace.seed &* 100 &+ binding.id) &* 10_000 &+ instance.ordinal) &* 3 &+ phase.rawValue)
    let canThrow = [binding.initializer, binding.start, binding.cleanup][phase.rawValue]?.canThrow == true
    return Conduct(
      pause: Pause(dice: dice), callsClosures: dice.chance(30), callsShutdown: dice.chance(10), canThrow: canThrow,
      fails: canThrow && dice.chance(15))
  }

  private func act(in phase: Phase) async -> PlannedError? {
    await conduct(in: phase).pause.wait()
    for (closure, supplier) in closuresToCall(in: phase) {
      await request(through: closure, isNested: true).perform(supplier.call)
    }
    return error(in: phase)
  }

  private func actNow(in phase: Phase) -> PlannedError? {
    if instance.binding.isOnMainActor, !MainQueue.isCurrent {
      trace.note("\(instance) is off the main actor in its \(phase)") { _ in instance.leftTheMainActor = true }
      return nil
    }
    conduct(in: phase).pause.block()
    for (closure, supplier) in closuresToCall(in: phase) {
      if let call = supplier.callNow { request(through: closure, isNested: true).performNow(call) }
    }
    return error(in: phase)
  }

  private func error(in phase: Phase) -> PlannedError? {
    conduct(in: phase).fails ? trace.newError("\(instance) throws in its \(phase)") : nil
  }

  private func closuresToCall(in phase: Phase) -> [(HistoryGraph.Closure, Supplier)] {
    guard conduct(in: phase).callsClosures else { return [] }
    // What a cleanup builds may stay until the next shutdown, and a container that failed to open has none.
    if phase == .cleanup, trace.exclusively({ instance.owner.handle }) == nil { return [] }
    // An initializer that calls a closure on a cycle may stop the program.
    return zip(instance.binding.closures, closures).filter { !trace.graph.isOnCycle($0.0, of: instance.binding) }
  }

  private func request(through closure: HistoryGraph.Closure, isNested: Bool) -> Request {
    let line = "\(instance) calls its closure to \(trace.graph.bindings[closure.target].name)"
    return Request.begin(line, in: instance.owner, for: closure.target, isNested: isNested)
  }
}
