extension SupportPiece {
  static let outcomesSource = #"""
    nonisolated extension ContainerStorage {
      /// Tells the cleanups that the scope didn't finish well. The next shutdown ends that.
      func fail(with error: any Swift.Error) {
        locked {
          hold(failure)
          failure = error
          for entry in instances + builds + late where entry.failure == nil { entry.failure = error }
        }
      }

      func cleanUp<Value>(withFailure slot: Slot<Value>, _ body: @escaping (Value, (any Swift.Error)?) throws -> Void) {
        setCleanup(of: slot) { value in .now { failure in try body(value, failure) } }
      }

      #if AsyncCleanups
      func cleanUpAsync<Value>(withFailure slot: Slot<Value>, _ body: @escaping (Value, (any Swift.Error)?) async throws -> Void) {
        setCleanup(of: slot) { value in .later { failure in try await body(value, failure) } }
      }
      #endif
    }
    """#
}
