/// Does a history's steps to real containers, and leaves the judging to `Audit`.
final class Player: @unchecked Sendable {
  let trace: Trace
  let openRoot: @Sendable (Fakes) async throws -> any Handle
  /// The trace's lock guards it.
  private var held: [any Service] = []

  init(trace: Trace, openRoot: @escaping @Sendable (Fakes) async throws -> any Handle) {
    self.trace = trace
    self.openRoot = openRoot
  }

  func play(_ history: [Visit]) async {
    for visit in history { await play(visit, from: nil, within: []) }
    // They are freed after the lock is let go, since a `deinit` takes it.
    _ = trace.exclusively {
      defer { held = [] }
      return held
    }
  }

  /// `scopes` are the open containers, from the outermost in.
  func play(_ steps: [Step], within scopes: [Scope]) async {
    for step in steps { await play(step, within: scopes) }
  }

  private func play(_ step: Step, within scopes: [Scope]) async {
    switch step {
    case .ask(let depth, let binding, let holds, let callsClosures):
      let handle = handle(of: scopes[depth])
      let service = await request(binding, from: scopes[depth]).perform { try await handle.ask(for: binding) }
      if holds, let service { hold(service) }
      if callsClosures { await service?.part.callClosures() }
    case .shutdown(let depth):
      await shutDown(scopes[depth])
    case .pause(let pause):
      await pause.wait()
    case .open(let depth, let visit):
      await play(visit, from: scopes[depth], within: scopes)
    case .together(let lists):
      await withTaskGroup(of: Void.self) { group in
        for steps in lists { group.addTask { await self.play(steps, within: scopes) } }
      }
    case .cancel(let steps, let pauses):
      let task = Task { await play(steps, within: scopes) }
      for pause in pauses { await pause.wait() }
      trace.note("a task is cancelled")
      task.cancel()
      await task.value
    case .probe(let depth, let whenHashed):
      probe(scopes[depth], whenHashed: whenHashed)
    }
  }

  func handle(of scope: Scope) -> any Handle {
    guard let handle = trace.exclusively({ scope.handle }) else { fatalError("\(scope) isn't open") }
    return handle
  }

  func request(_ binding: Int, from scope: Scope) -> Request {
    Request.begin("\(scope) is asked for \(trace.graph.bindings[binding].name)", in: scope, for: binding)
  }

  func shutDown(_ scope: Scope) async {
    let shutdown = beginShutdown(of: scope)
    do {
      try await handle(of: scope).shutdown()
      end(shutdown, of: scope, error: nil)
    } catch {
      end(shutdown, of: scope, error: error)
    }
  }

  func beginShutdown(of scope: Scope) -> Scope.Shutdown {
    trace.note("\(scope) is being shut down") { now in
      let shutdown = Scope.Shutdown(began: now)
      scope.shutdowns.append(shutdown)
      return shutdown
    }
  }

  func end(_ shutdown: Scope.Shutdown, of scope: Scope, error: (any Error)?) {
    trace.note("\(scope) is shut down" + (error.map { ", and throws \($0)" } ?? "")) { now in
      shutdown.span.ended = now
      shutdown.error = error
    }
  }

  private func hold(_ service: any Service) {
    trace.exclusively {
      held.append(service)
      service.part.instance.isHeld = true
    }
  }

  private func probe(_ scope: Scope, whenHashed: Bool) {
    let handle = handle(of: scope)
    trace.note("\(scope) gets weak keys that use it when they are \(whenHashed ? "hashed" : "freed")")
    for number in 1...40 {
      handle.probe(whenHashed ? ProbeKey(number, whenHashed: handle) : ProbeKey(number, whenFreed: handle))
    }
  }
}
