// Each of these types has a run-time description that iOS 15 lacks, so none may become a generic argument.

nonisolated enum Fault: Error { case full }

nonisolated protocol Store<Item>: Sendable {
  associatedtype Item
  var first: Item { get }
}

nonisolated struct FixedStore<Item: Sendable>: Store { let first: Item }

// @Container(isolation: .nonisolated)
nonisolated struct Settings { let report: @Sendable (Float) async -> Void }

// @Provides
nonisolated func numbers() -> any Store<Int> { FixedStore(first: 1) }

// @Provides
nonisolated func words() async throws -> any Store<String> { FixedStore(first: "one") }

// @Provides
nonisolated func count() throws -> @Sendable () async -> Int { { 2 } }

// @Provides
nonisolated func lookup() -> (@Sendable (Bool) async -> Int)? { nil }

// @Provides
nonisolated func title() async -> @Sendable () async -> String { { "Emma" } }

// @Provides
nonisolated func measure() -> @Sendable () throws(Fault) -> Double { { 0.5 } }

// @Provides(lifetime: .transient)
nonisolated func filter() -> @Sendable (Int) async -> Bool { { $0 > 0 } }

// @Injectable(runtime: [done])
nonisolated struct Job {
  let done: @Sendable () async -> Void
  let numbers: any Store<Int>
}

// @Injectable(cleanup: close)
nonisolated final class Database: Sendable {
  init() async throws {}
  func close() async {}
}
