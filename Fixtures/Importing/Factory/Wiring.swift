import FactoryKit

extension Container {
  var log: Factory<Log> { self { Log() }.singleton }
  var api: Factory<API> {
    self { Server(log: self.log(), retries: 3) }
      .cached
      .onPreview { FakeServer() }
  }
  var disk: Factory<Disk> { self { Disk(folder: "books") }.cached }
  var reader: Factory<Reader> { self { self.disk() } }
  var writer: Factory<Writer> { self { self.disk() } }
  var session: Factory<Session> { self { Session() }.shared }
  var detail: ParameterFactory<Int, Detail> { self { Detail(id: $0, api: self.api()) } }
  var feed: Factory<Feed> {
    self {
      let feed = Feed(api: self.api(), reader: self.reader())
      feed.title = "News"
      return feed
    }
  }
}

final class Screen {
  @Injected(\.api) var api
}

func oldParts() -> Parts {
  Parts(
    log: { Container.shared.log() }, api: { Screen().api }, reader: { Container.shared.reader() },
    writer: { Container.shared.writer() }, session: { Container.shared.session() },
    detail: { Container.shared.detail($0) }, feed: { Container.shared.feed() })
}
