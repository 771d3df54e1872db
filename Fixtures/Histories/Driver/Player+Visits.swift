/// Opening and closing containers.
extension Player {
  func play(_ visit: Visit, from opener: Scope?, within outer: [Scope]) async {
    let scope = trace.exclusively {
      let scope = Scope(visit.kind, from: opener, overriding: visit.overrides, trace: trace)
      trace.scopes.append(scope)
      return scope
    }
    let fakes = Dictionary(uniqueKeysWithValues: visit.overrides.map { ($0, Part(fakeOf: $0, in: scope)) })
    let origin = opener.map { " from \($0)" } ?? ""
    let line = "\(scope) is opened\(origin) (\(visit.kind.rawValue)), overriding \(visit.overrides.sorted())"
    let opening = Request.begin(line, in: scope)
    var thrown: (any Error)?
    do {
      try await Request.$current.withValue(opening) {
        try await enter(visit, opening: opening, fakes: fakes, from: opener.map(handle), within: outer + [scope])
      }
    } catch {
      thrown = error
    }
    guard trace.exclusively({ opening.span.hasEnded }) else { return opening.end(error: thrown) }
    if let closing = trace.exclusively({ scope.closing }) { end(closing, of: scope, error: thrown) }
    await trace.exclusively { scope.straggler }?.value
    await finish(scope)
  }

  private func enter(
    _ visit: Visit, opening: Request, fakes: Fakes, from opener: (any Handle)?, within scopes: [Scope]
  ) async throws {
    let scope = opening.scope
    let body: @Sendable (any Handle) async -> Void = { [self] handle in
      end(opening, with: handle)
      await play(visit.steps, within: scopes)
    }
    guard let opener else { return await body(try await openRoot(fakes)) }
    switch visit.kind {
    case .root, .overriding:
      await body(try await opener.overriding(fakes))
    case .make:
      await body(try await opener.makeChild(fakes))
    case .with:
      try await opener.withChild(fakes) { [self] handle in
        await body(handle)
        let straggler = Task { await play(visit.stragglers, within: scopes) }
        trace.exclusively { scope.straggler = straggler }
        try endBody(of: scope, failing: visit.fails)
      }
    case .synchronousWith:
      try await opener.withChildNow(fakes) { [self] handle in
        end(opening, with: handle)
        for case .ask(_, let binding, _, _) in visit.steps {
          request(binding, from: scope).performNow { try handle.askNow(for: binding) }
        }
        try endBody(of: scope, failing: visit.fails)
      }
    }
  }

  private func end(_ opening: Request, with handle: any Handle) {
    trace.exclusively { opening.scope.handle = handle }
    opening.end()
  }

  private func endBody(of scope: Scope, failing: Bool) throws {
    let error = failing ? trace.newError("the body of \(scope) throws") : nil
    let closing = beginShutdown(of: scope)
    trace.exclusively {
      scope.bodyError = error
      scope.closing = closing
    }
    if let error { throw error }
  }

  /// What is built during a shutdown may stay until the next. There is no shutdown beyond those that this calls for,
  /// since it would hide a cleanup that came too late.
  private func finish(_ scope: Scope) async {
    if trace.exclusively({ scope.closing }) == nil { await shutDown(scope) }
    while wasUsedSinceLastShutdownBegan(scope) { await shutDown(scope) }
    // The container is freed after the lock is let go, since a `deinit` takes it.
    _ = trace.exclusively {
      defer { scope.handle = nil }
      return scope.handle
    }
  }

  private func wasUsedSinceLastShutdownBegan(_ scope: Scope) -> Bool {
    trace.exclusively {
      let began = scope.shutdowns.last?.span.began ?? 0
      return scope.instances.contains { $0.construction.ended > began }
    }
  }
}
