nonisolated extension ContainerLedger {
  func cleanUpAsync<Value>(_ slot: ContainerSlot<Value>, _ body: @escaping (Value) async throws -> Void) {
    exclusively { cleanups[slot.key.line] = .later { try await body(slot.value(of: $0)) } }
  }

  /// Waits for another shutdown, and for the builds that are under way, so that every cleanup has run when it returns.
  @discardableResult
  func shutDownAsync(_ graph: ContainerGraph, isolation: isolated (any _Concurrency.Actor)? = #isolation) async
    -> Swift.Result<Void, any Swift.Error>
  {
    if isInsideCleanup, exclusively({ self.shutdown != nil }) { return .success(()) }
    let shutdown = await wait { open(graph) }
    while let (entry, cleanup) = await wait(for: { shutdown.builds.isEmpty ? .some(takeNext(of: shutdown, includingAsync: true) ?? seal(shutdown)) : nil }) {
      do {
        try await Self.cleaning.withValue(Self.cleaning.get() + [ObjectIdentifier(self)]) {
          switch cleanup {
          case .now(let body): try body(entry)
          case .later(let body): try await body(entry)
          }
        }
      } catch {
        shutdown.note(error)
      }
    }
    return close(shutdown)
  }

  /// With nothing left to clean up, no further build counts as old.
  private func seal(_ shutdown: ContainerShutdown) -> (ContainerEntry, Cleanup)? {
    shutdown.wanted = []
    return nil
  }

  // Swift 6.3's optimizer can crash if this is inlined.
  @inline(never)
  private func wait<Result>(isolation: isolated (any _Concurrency.Actor)? = #isolation, for attempt: () -> Result?) async -> Result {
    var result = exclusively(attempt)
    while true {
      if let result { return result }
      await _Concurrency.withCheckedContinuation { (waiter: _Concurrency.CheckedContinuation<Void, Never>) in
        exclusively {
          result = attempt()
          if result == nil { waiters.append { waiter.resume() } } else { waiter.resume() }
        }
      }
    }
  }
}
