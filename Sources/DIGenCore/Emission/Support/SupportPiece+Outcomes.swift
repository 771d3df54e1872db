extension SupportPiece {
  static let outcomesSource = #"""
    nonisolated extension ContainerLedger {
      func fail(with error: any Swift.Error) { exclusively { failure = error } }

      /// For a cleanup that wants to know whether the body of `with…` threw.
      func cleanUp<Value>(withFailure slot: ContainerSlot<Value>, _ body: @escaping (Value, (any Swift.Error)?) throws -> Void) {
        exclusively { cleanups[slot.key.line] = .now { [weak self] in try body(slot.value(of: $0), self?.currentFailure) } }
      }

      func cleanUpAsync<Value>(withFailure slot: ContainerSlot<Value>, _ body: @escaping (Value, (any Swift.Error)?) async throws -> Void) {
        exclusively { cleanups[slot.key.line] = .later { [weak self] in try await body(slot.value(of: $0), self?.currentFailure) } }
      }

      private var currentFailure: (any Swift.Error)? { exclusively { failure } }
    }
    """#
}
