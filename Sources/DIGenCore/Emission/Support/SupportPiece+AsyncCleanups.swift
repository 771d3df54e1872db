extension SupportPiece {
  static let asyncCleanupsSource = #"""
    nonisolated extension ContainerStorage {
      func cleanUpAsync<Value>(_ slot: Slot<Value>, _ body: @escaping (Value) async throws -> Void) {
        setCleanup(of: slot) { value in .later { _ in try await body(value) } }
      }
    }

    nonisolated extension ContainerCleanup {
      func run(_ failure: (any Swift.Error)?) async throws {
        guard case .later(let body) = self else { return }
        try await body(failure)
      }
    }

    nonisolated extension ContainerLedger {
      /// Waits for another shutdown, and for the builds that are under way, so that every cleanup has run when it returns.
      @discardableResult
      final func shutDownAsync(_ graph: String, isolation: isolated (any _Concurrency.Actor)? = #isolation) async
        -> Swift.Result<Void, any Swift.Error>
      {
        let shutdown = ContainerShutdown(graph, overridden: overriddenNames)
        #if AsyncBuilds
        // An initializer may be the caller. Waiting for its build, or for whatever waits for that, would never end.
        let trail = ContainerTrail.current
        let blocked = locked { Swift.Set(builds.filter(trail.contains).flatMap { shutdown.possibleUsers(of: $0.name) }) }
        let canOpen = { self.shutdown == nil || self.isInsideCleanup || !blocked.isEmpty }
        let canGoOn = { self.builds.allSatisfy { !$0.isTaken || blocked.contains($0.name) } }
        #else
        let canOpen = { self.shutdown == nil || self.isInsideCleanup }
        let canGoOn = { self.builds.allSatisfy { !$0.isTaken } }
        #endif
        guard await wait(until: canOpen, then: { open(shutdown) }) else { return .success(()) }
        while let step = await wait(until: canGoOn, then: { takeNextOrClose(shutdown) }) {
          if case .now(let body) = step.cleanup {
            shutdown.run { try body(step.failure) }
          } else {
            let enclosing = ContainerShutdown.enclosing
            do {
              try await enclosing.withValue(enclosing.get() + [shutdown]) { try await step.cleanup.run(step.failure) }
            } catch {
              shutdown.note(error)
            }
          }
          locked { shutdown.cleaning = nil }
        }
        return shutdown.outcome
      }

      final func wakeWaiters() {
        for waiter in waiters { postponed.append { waiter.resume() } }
        waiters = []
      }

      // Swift 6.3's optimizer can crash if this is inlined.
      @inline(never)
      private func wait<Result>(
        isolation: isolated (any _Concurrency.Actor)? = #isolation, until isReady: () -> Bool, then step: () -> Result
      ) async -> Result {
        var result = locked { isReady() ? step() : nil }
        while true {
          if let result { return result }
          await _Concurrency.withCheckedContinuation { (waiter: _Concurrency.CheckedContinuation<Void, Never>) in
            locked {
              guard isReady() else { return waiters.append(waiter) }
              result = step()
              postponed.append { waiter.resume() }
            }
          }
        }
      }
    }
    """#
}
