import Foundation

nonisolated final class Events: @unchecked Sendable {
  private let lock = NSLock()
  private var all: [String] = []
  func withLock<Result>(_ body: (inout [String]) -> Result) -> Result { lock.withLock { body(&all) } }
  nonisolated deinit {}
}

nonisolated let events = Events()
nonisolated func note(_ event: String) { events.withLock { $0.append(event) } }

// @Container(isolation: .nonisolated, profiles: [.staging])
nonisolated struct Configuration: Sendable { let port: Int }

// @Container(named: RequestContainer, parent: Container)
nonisolated struct Request: Sendable { let path: String }

nonisolated protocol Middleware: Sendable { var name: String { get } }
nonisolated protocol Guard: Middleware {}

// @Injectable(eager: true, cleanup: drain)
actor Pool {
  init(port: Int) async throws { note("pool") }
  func drain() { note("drained") }
}

// @Injectable(into: [Middleware], order: 1)
nonisolated struct Logging: Middleware { let name = "logging" }

// An async member of a child's collection, which a profile replaces and the program overrides.
// @Injectable(as: Guard, into: [Middleware], in: RequestContainer)
nonisolated struct TokenGuard: Guard {
  let name: String
  init(path: String, pool: Pool) async { name = "token \(path)" }
}
// @Injectable(as: Guard, in: RequestContainer, profile: .staging)
nonisolated struct OpenGuard: Guard { var name = "open" }

// @Injectable(in: RequestContainer, eager: true, cleanup: finish)
nonisolated final class Handler: Sendable {
  let chain: [String]
  init(middleware: [any Middleware]) { chain = middleware.map { $0.name } }
  func finish() throws { note("finished") }
}

// @Injectable
nonisolated struct Router: Sendable { let request: @Sendable (Request) async -> RequestContainer }

@MainActor protocol Panel {}
// @Injectable(cleanup: close)
final class StatusPanel: Panel {
  init(pool: Pool) {}
  func close() { note("closed") }
}
