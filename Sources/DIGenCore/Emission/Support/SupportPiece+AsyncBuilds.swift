extension SupportPiece {
  static let asyncBuildsSource = #"""
    /// The `async` builds that wait for the running task.
    nonisolated struct ContainerTrail: Sendable {
      /// Lives only while `run` does, since a later task may get the number of one that has ended.
      private nonisolated final class Runner: Sendable {
        let task = ContainerTrail.runningTask
        nonisolated deinit {}
      }

      private static let inherited = _Concurrency.TaskLocal<ContainerTrail?>(wrappedValue: nil)

      /// Only the task's number is kept, and it is only compared.
      private static var runningTask: Int? { unsafe _Concurrency.withUnsafeCurrentTask { unsafe $0?.hashValue } }

      /// A task that an initializer starts inherits the trail, but no build waits for that task.
      static var current: ContainerTrail {
        guard let trail = inherited.get(), let runner = trail.runner, runner.task == runningTask else { return ContainerTrail() }
        return trail
      }

      /// Whether the caller is that build's task, or any task that was started inside it.
      static func isInherited(from build: ContainerEntry) -> Bool { inherited.get()?.contains(build) == true }

      /// Each is held weakly, since a task may outlive it, and another build may then get its address.
      var builds: [@Sendable () -> ContainerEntry?] = []
      /// For each ledger whose container's `init` is waiting, a task that is cancelled with that launch.
      var launches: [ObjectIdentifier: _Concurrency.Task<Void, Never>] = [:]
      private weak var runner: Runner?

      func contains(_ build: ContainerEntry) -> Bool { builds.contains { $0() === build } }

      /// Runs `body` with this as the current trail.
      func run<Result>(isolation: isolated (any _Concurrency.Actor)?, _ body: () async throws -> Result) async rethrows -> Result {
        let runner = Runner()
        defer { Swift.withExtendedLifetime(runner) {} }
        var trail = self
        trail.runner = runner
        return try await Self.inherited.withValue(trail, operation: body, isolation: isolation)
      }
    }

    /// Builds an instance. The closure has the isolation of its accessor, and so may be called from any task.
    /// It is kept in a struct because systems before iOS 18 can't have its type as a generic argument.
    nonisolated struct ContainerMaker<Value>: @unchecked Sendable {
      let make: () async throws -> Value
    }

    /// How a build ended. Those who wait for it have the isolation of its accessor.
    nonisolated struct ContainerOutcome<Value>: @unchecked Sendable {
      let result: Swift.Result<Value, any Swift.Error>

      /// For a build that can't throw.
      var value: Value {
        guard case .success(let value) = result else { fatalError("The build of a \(Value.self) threw, but isn't marked so.") }
        return value
      }
    }

    nonisolated extension ContainerLedger {
      private enum AsyncClaim<Value> {
        case existing(Value)
        case building(_Concurrency.Task<ContainerOutcome<Value>, Never>)
      }

      /// Gives the slot's instance. A build has a task of its own, so that one caller's cancellation doesn't fail the others.
      final func build<Value>(
        in place: ContainerPlace<Value>, isolation: isolated (any _Concurrency.Actor)?, _ maker: ContainerMaker<Value>
      ) async -> ContainerOutcome<Value> {
        let trail = ContainerTrail.current
        let home = isolation === MainActor.shared ? isolation : nil
        switch locked({ claim(place, for: trail, on: home, maker) }) {
        case .existing(let value):
          return ContainerOutcome(result: .success(value))
        case .building(let task):
          guard let launch = trail.launches[ObjectIdentifier(self)] else { return await task.value }
          // Only this ledger's launch cancels its builds. A child's may fail while that goes on.
          return await _Concurrency.withTaskCancellationHandler { await task.value } onCancel: {
            if launch.isCancelled { task.cancel() }
          }
        }
      }

      private func claim<Value>(
        _ place: ContainerPlace<Value>, for trail: ContainerTrail, on home: (any _Concurrency.Actor)?, _ maker: ContainerMaker<Value>
      ) -> AsyncClaim<Value> {
        let known = visibleEntry(in: place)
        if let value = known?.value { return .existing(value) }
        #if Handover
        if let value = known?.findHandedOver?() { return .existing(value) }
        #endif
        if let known, let task = known.task {
          if trail.contains(known) {
            fatalError("'\(known.name)' (\(Value.self)) was asked for while it was being built: a closure that needs it was called by an initializer.")
          }
          return .building(task)
        }
        let entry = begin(in: place)
        let task = _Concurrency.Task { await self.run(entry, in: place, for: trail, on: home, maker) }
        entry.task = task
        return .building(task)
      }

      private func run<Value>(
        _ entry: ContainerInstance<Value>, in place: ContainerPlace<Value>, for waiting: ContainerTrail,
        on home: isolated (any _Concurrency.Actor)?, _ maker: ContainerMaker<Value>
      ) async -> ContainerOutcome<Value> {
        var trail = waiting
        trail.builds.append { [weak entry] in entry }
        let outcome = await trail.run(isolation: home) {
          do {
            return ContainerOutcome(result: .success(try await maker.make()))
          } catch {
            return ContainerOutcome(result: .failure(error))
          }
        }
        locked { finish(entry, in: place, with: try? outcome.result.get()) }
        return outcome
      }
    }

    nonisolated extension ContainerStorage {
      func sharedAsync<Value>(
        _ slot: Slot<Value>, isolation: isolated (any _Concurrency.Actor)? = #isolation, _ make: @escaping () async -> Value
      ) async -> Value {
        await outcome(of: slot, isolation: isolation, ContainerMaker(make: make)).value
      }

      func sharedAsyncOrThrow<Value>(
        _ slot: Slot<Value>, isolation: isolated (any _Concurrency.Actor)? = #isolation, _ make: @escaping () async throws -> Value
      ) async throws -> Value {
        try await outcome(of: slot, isolation: isolation, ContainerMaker(make: make)).result.get()
      }

      private func outcome<Value>(
        of slot: Slot<Value>, isolation: isolated (any _Concurrency.Actor)?, _ maker: ContainerMaker<Value>
      ) async -> ContainerOutcome<Value> {
        if let value = existing(slot) { return ContainerOutcome(result: .success(value)) }
        if let owner = owner(of: slot) { return await owner.outcome(of: slot, isolation: isolation, maker) }
        return await build(in: ContainerPlace(slots, slot), isolation: isolation, maker)
      }
    }
    """#
}
