import Core

nonisolated enum Level { case debug, info }
struct Rejected: Error {}
@MainActor var log: [String] = []

// @Container(roots: [Migrate])
struct Inputs { let core: Config }

// @Factory
@MainActor protocol Screens: AnyObject {
  func detail(for title: String, page: Int) -> Detail
  func first(_ title: String) -> Detail
  func search() async throws -> Search
  func open(_ input: Request) -> RequestContainer
  var pool: Pool { get }
  var chat: (Int) -> Chat { get }
}

// @Factory
protocol Tools { func pool() -> Pool }

// @Factory(isolation: .nonisolated)
protocol Jobs: Sendable { func stream() async throws -> Stream }

// @Injectable(runtime: [page, title, level])
@MainActor struct Detail {
  let text: String, router: Router
  init(page: Int = 1, title: String, level: Level = .debug, router: Router) {
    (text, self.router) = ("\(title) \(page) \(level)", router)
  }
}

// @Injectable(lifetime: .transient, start: warmUp)
@MainActor struct Search { func warmUp() async throws { log.append("warm") } }

// @Injectable
@MainActor final class Router {
  let screens: any Screens
  init(screens: any Screens, tools: any Tools) { self.screens = screens }
}

// @Injectable(using: [
//   url: pool.url, level: .info, retries: [1, 2 * 3], mode: Mode.quiet, banner: "at \(pool.url)",
//   type: Int.self, size: try measure(pool.url),
// ])
struct Logger {
  enum Mode { case quiet }
  let url: String, level: Level, retries: [Int], mode: Mode, banner: String, type: Int.Type, size: Int
}

nonisolated func measure(_ text: String) throws -> Int { text.count }

// @Injectable(lifetime: .weak)
@MainActor final class Player { init(pool: Pool) { log.append("player") } }

// @Injectable(lifetime: .weak, runtime: [id])
@MainActor final class Chat { init(id: Int) {} }

// @Injectable(lifetime: .weak, isolation: .nonisolated)
actor Stream { init() async throws { await Task.yield() } }

// @Injectable(start: connect)
@MainActor final class Flaky {
  func connect() throws {
    log.append("connect")
    if log.count == 1 { throw Rejected() }
  }
}

// @Container(named: RequestContainer, parent: Container)
struct Request { let path: String }

// @Injectable(in: RequestContainer, cleanup: finish)
@MainActor final class Transaction {
  func finish(after error: (any Error)?) { log.append(error == nil ? "commit" : "rollback") }
}

// @Injectable(in: RequestContainer, cleanup: close)
@MainActor final class Cursor {
  func close(_ error: (any Error)?) { fatalError("the one without parameters is preferred") }
  func close() { log.append("close") }
}
