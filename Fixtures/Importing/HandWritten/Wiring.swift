final class Container {
  private let folder: String

  lazy var log = Log()
  lazy var api: API = Server(log: log, retries: 3)
  lazy var disk = Disk(folder: folder)
  lazy var session = Session()

  init(folder: String) { self.folder = folder }

  func makeDetail(id: Int) -> Detail { Detail(id: id, api: api) }

  func makeFeed() -> Feed {
    let feed = Feed(api: api, reader: disk)
    feed.title = "News"
    return feed
  }
}

func oldParts(_ old: Container) -> Parts {
  Parts(
    log: { old.log }, api: { old.api }, reader: { old.disk }, writer: { old.disk }, session: { old.session },
    detail: { old.makeDetail(id: $0) }, feed: { old.makeFeed() }, keepsSessions: true)
}
