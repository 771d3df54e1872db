import Swinject

final class AppAssembly: Assembly {
  func assemble(container: Container) {
    container.register(Log.self) { _ in Log() }.inObjectScope(.container)
    container.register(API.self) { r in
      Server(log: r.resolve(Log.self)!, retries: 3)
    }
    .inObjectScope(.container)
    container.register(Reader.self) { _ in Disk(folder: "books") }.inObjectScope(.container).implements(Writer.self)
    container.register(Session.self, name: "current") { _ in Session() }.inObjectScope(.weak)
    container.register(Detail.self) { r, id in Detail(id: id, api: r.resolve(API.self)!) }
    container.register(Feed.self) { r in
      let feed = Feed(api: r.resolve(API.self)!, reader: r.resolve(Reader.self)!)
      feed.title = "News"
      return feed
    }
  }
}

let assembler = Assembler([AppAssembly()])

func oldParts(_ old: Container) -> Parts {
  Parts(
    log: { old.resolve(Log.self)! }, api: { old.resolve(API.self)! }, reader: { old.resolve(Reader.self)! },
    writer: { old.resolve(Writer.self)! }, session: { old.resolve(Session.self, name: "current")! },
    detail: { old.resolve(Detail.self, argument: $0)! }, feed: { old.resolve(Feed.self)! })
}
