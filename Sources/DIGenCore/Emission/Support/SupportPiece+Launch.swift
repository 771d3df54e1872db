extension SupportPiece {
  static let launchSource = #"""
    /// Builds a container's eager bindings concurrently, each after those that it needs.
    nonisolated struct ContainerLaunch {
      private var steps: [String: _Concurrency.Task<Void, any Swift.Error>] = [:]
      private var trail = ContainerTrail.current
      /// It does nothing. It is cancelled when a step has failed, which the other steps can see from any thread.
      private let success = _Concurrency.Task {}
      /// It does nothing either. It is cancelled just before the steps are.
      private let signal = _Concurrency.Task {}

      init(_ ledger: ContainerLedger) { trail.launches[ObjectIdentifier(ledger)] = signal }

      /// `needs` names earlier steps, with spaces between them.
      mutating func add(_ name: String, after needs: String = "", _ start: @escaping @Sendable () async throws -> Void) {
        let earlier = needs.split(separator: " ").compactMap { steps[String($0)] }
        steps[name] = _Concurrency.Task { [trail, success] in
          for step in earlier { try await step.value }
          if success.isCancelled { throw _Concurrency.CancellationError() }
          try await trail.run(isolation: nil, start)
        }
      }

      /// The first failure cancels the other steps, and so does cancelling the caller. All have ended when it returns.
      func finish(isolation: isolated (any _Concurrency.Actor)? = #isolation) async -> Swift.Result<Void, any Swift.Error> {
        let all = Array(steps.values)
        let success = success
        let cancel = { @Sendable [signal] in
          signal.cancel()
          for step in all { step.cancel() }
        }
        return await _Concurrency.withTaskCancellationHandler(
          operation: {
            await _Concurrency.withTaskGroup(of: Swift.Result<Void, any Swift.Error>.self) { group in
              for step in all { group.addTask { await step.result } }
              for await case .failure(let error) in group {
                success.cancel()
                cancel()
                return .failure(error)
              }
              return .success(())
            }
          }, onCancel: cancel)
      }
    }
    """#
}
