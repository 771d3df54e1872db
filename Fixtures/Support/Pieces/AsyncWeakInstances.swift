nonisolated extension ContainerStorage {
  final func weakAsync<Value>(
    _ slot: ContainerSlot<ContainerWeakTable>, _ key: [Swift.AnyHashable], isolation: isolated (any _Concurrency.Actor)? = #isolation,
    _ make: @escaping () async -> Value
  ) async -> Value {
    // Only `make` could throw.
    try! await weakAsyncOrThrow(slot, key, make)
  }

  final func weakAsyncOrThrow<Value>(
    _ slot: ContainerSlot<ContainerWeakTable>, _ key: [Swift.AnyHashable], isolation: isolated (any _Concurrency.Actor)? = #isolation,
    _ make: @escaping () async throws -> Value
  ) async throws -> Value {
    let table = shared(slot) { ContainerWeakTable() }
    switch table.find(key) as ContainerWeakTable.Finding<Value> {
    case .instance(let value): return value
    case .build(let build, let place):
      return table.keep(try await build.sharedAsyncOrThrow(.init(slot.key.name, line: 0), make), in: place, from: build)
    }
  }
}
