import Core

let container = Container(Inputs(core: Config(databaseURL: "db")))
_ = container.migrate
check(container.pool.url == "db" && container.pool.limit == 5)

let screens = container.router.screens
check(screens.detail(for: "Emma", page: 3).text == "Emma 3 debug" && screens.first("Emma").router === container.router)
check(screens === container.screens && screens.open(Request(path: "a")).path == "a" && container.tools.pool().url == "db")
check(container.makeDetail(title: "Emma").text == "Emma 1 debug")
_ = try await screens.search()
check(log == ["warm"])

let logger = try container.logger
check(logger.url == "db" && logger.level == .info && logger.retries == [1, 6] && logger.banner == "at db" && logger.size == 2)
let moved = container.overriding { $0.pool = Pool(databaseURL: "other") }
check(try moved.logger.url == "other" && moved.screens.pool.url == "other")

// A weak instance lasts as long as someone holds it.
log = []
do {
  let (player, chat) = (container.player, screens.chat(1))
  check(player === container.player && player !== moved.player && chat === moved.makeChat(id: 1))
  check(chat !== container.makeChat(id: 2))
  withExtendedLifetime((player, chat)) {}
}
_ = container.player
check(log == ["player", "player", "player"])
let jobs = container.jobs
async let first = jobs.stream()
async let second = jobs.stream()
let streams = try await (first, second)
check(streams.0 === streams.1)
check(try await streams.0 === jobs.stream())

// An instance whose start throws isn't kept.
log = []
check((try? container.flaky) == nil)
check(try container.flaky === container.flaky && log == ["connect", "connect"])

@MainActor func serve() -> String { container.withRequestContainer(Request(path: "a")) { _ = $0.transaction; return $0.path } }
log = []
check(serve() == "a")
do {
  try await container.withRequestContainer(Request(path: "b")) { request in
    _ = (request.transaction, request.cursor)
    await Task.yield()
    throw Rejected()
  }
} catch { check(error is Rejected) }
check(log == ["commit", "close", "rollback"])
