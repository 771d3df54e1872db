extension SupportPiece {
  static let asyncWeakInstancesSource = #"""
    nonisolated extension ContainerStorage {
      func weakAsync<Value>(
        _ slot: Slot<ContainerWeakTable<Value>>, _ key: [Swift.AnyHashable],
        isolation: isolated (any _Concurrency.Actor)? = #isolation, _ make: @escaping () async -> Value
      ) async -> Value {
        await weakOutcome(of: slot, key, isolation: isolation, ContainerMaker(make: make)).value
      }

      func weakAsyncOrThrow<Value>(
        _ slot: Slot<ContainerWeakTable<Value>>, _ key: [Swift.AnyHashable],
        isolation: isolated (any _Concurrency.Actor)? = #isolation, _ make: @escaping () async throws -> Value
      ) async throws -> Value {
        try await weakOutcome(of: slot, key, isolation: isolation, ContainerMaker(make: make)).result.get()
      }

      private func weakOutcome<Value>(
        of slot: Slot<ContainerWeakTable<Value>>, _ key: [Swift.AnyHashable],
        isolation: isolated (any _Concurrency.Actor)?, _ maker: ContainerMaker<Value>
      ) async -> ContainerOutcome<Value> {
        if let owner = owner(of: slot) { return await owner.weakOutcome(of: slot, key, isolation: isolation, maker) }
        let (table, row, instance) = visit(slot, key)
        defer { table.leave(row, in: self) }
        if let instance { return ContainerOutcome(result: .success(instance)) }
        return await build(in: ContainerPlace(row, \.slot), isolation: isolation, maker)
      }
    }
    """#
}
