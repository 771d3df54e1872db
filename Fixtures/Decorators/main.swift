#if TRACE
  let outer = "traced "
#else
  let outer = ""
#endif
let container = Container()
check(container.feed.path == outer + "logged cached remote" && container.allFeed.map(\.path) == [container.feed.path])
check(Container(profile: .test).feed.path == outer + "logged canned")
builds = []
check(Container { $0.feed = Canned() }.feed.path == "canned" && builds.isEmpty)
check(try await container.makeLoader(id: 2).text == "retried page 2")

check(container.timeline.users.path == "counted table" && container.timeline.tags.path == "counted special")
check(Container(profile: .test).userStore.path == "counted memory")
check(container.timeline.box === container.postBox && container.timeline.find(3).table === container.userTable)
check(container.overriding { $0.userTable = Table(isSpecial: true) }.timeline.users.path == "counted special")
check(container.makeDrafts() !== container.makeDrafts())

let home = container.home
check(home.base === container.loginRouter && home.both === home.base && home.later() === home.base && home.today() == 25)
check(container.holder.object === home.base && container.holder.router === home.base)
let fake = Router()
check(container.overriding { $0.loginRouter = fake }.home.both === fake)
check(container.makeUserModel(title: "u").table === container.userTable)
