protocol API: AnyObject {}
protocol Reader: AnyObject {}
protocol Writer: AnyObject {}

final class Log {}

final class Server: API {
  let log: Log
  let retries: Int
  init(log: Log, retries: Int = 1) { (self.log, self.retries) = (log, retries) }
}

final class FakeServer: API {}

/// Reads and writes.
final class Disk: Reader, Writer {
  let folder: String
  init(folder: String) { self.folder = folder }
}

final class Session {}

final class Detail {
  let id: Int
  let api: any API
  init(id: Int, api: any API) { (self.id, self.api) = (id, api) }
}

final class Feed {
  let api: any API
  let reader: any Reader
  var title = ""
  init(api: any API, reader: any Reader) { (self.api, self.reader) = (api, reader) }
}

/// What an app gets, whichever container it asks.
struct Parts {
  var log: () -> Log
  var api: () -> any API
  var reader: () -> any Reader
  var writer: () -> any Writer
  var session: () -> Session
  var detail: (Int) -> Detail
  var feed: () -> Feed

  func verify(against other: Parts) {
    precondition(log() === other.log() && api() === other.api() && reader() === other.writer())
    precondition((api() as? Server)?.log === other.log() && (api() as? Server)?.retries == 3)
    precondition((reader() as? Disk)?.folder == "books")
    precondition(detail(7).id == 7 && detail(7) !== other.detail(7) && detail(7).api === other.api())
    precondition(feed() !== other.feed() && feed().title == "News" && feed().reader === other.reader())
    var held: Session? = session()
    weak var watched: Session?
    watched = held
    precondition(held === other.session())
    held = nil
    precondition(watched == nil || keepsSessions)
  }

  var keepsSessions = false
}
