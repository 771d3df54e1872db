protocol Feed { var path: String { get } }
protocol Loader { var text: String { get } }
protocol Store<Model> { associatedtype Model; var path: String { get } }
protocol BaseRouter: AnyObject {}
protocol LoginRouter: BaseRouter {}
protocol ProfileRouter: BaseRouter {}

@MainActor var builds: [String] = []

// @Injectable(as: Feed, into: [Feed], eager: true)
@MainActor struct Remote: @MainActor Feed { let path = "remote"; init() { builds.append(path) } }

// @Injectable(as: Feed, profile: .test)
struct Canned: Feed { let path = "canned" }

// @Injectable(decorates: Feed, order: 2)
final class Logged: Feed {
  let path: String
  init(inner: any Feed) { path = "logged " + inner.path }
}

// @Provides(decorates: feed, order: 1, profile: .live)
func cached(_ feed: any Feed) -> any Feed { Labelled(path: "cached " + feed.path) }

#if TRACE
  // @Injectable(decorates: Feed, order: 3)
  struct Traced: Feed { let inner: () -> any Feed; var path: String { "traced " + inner().path } }
#endif

struct Labelled: Feed { let path: String }

// @Injectable(as: Loader, runtime: [id])
struct PageLoader: Loader { let id: Int; var text: String { "page \(id)" } }

// @Injectable(decorates: Loader)
struct Retrying: Loader {
  let text: String
  init(inner: any Loader) async throws { text = "retried " + inner.text }
}

// Templates.
nonisolated struct User: Identifiable { typealias ID = Int; let id: Int }
struct Post {}
struct Tag {}

// @Injectable
final class Table<Model> { let isSpecial: Bool; init(isSpecial: Bool = false) { self.isSpecial = isSpecial }; nonisolated deinit {} }

// @Provides
func makeTags() -> Table<Tag> { Table(isSpecial: true) }

// @Injectable(as: Store<Model>)
struct Repository<Model>: Store { let table: Table<Model>; var path: String { table.isSpecial ? "special" : "table" } }

// @Injectable(as: Store<Model>, profile: .test)
struct Memory<Model>: Store { let path = "memory" }

// @Injectable(decorates: Store<Model>)
struct Counted<Model>: Store { let inner: any Store<Model>; var path: String { "counted " + inner.path } }

// @Injectable(runtime: [id])
struct Lookup<Model: Identifiable> { let id: Model.ID, table: Table<Model> }

final class Box<Value> { nonisolated deinit {} }

extension Box {
  // @Provides
  static func make() -> Box { Box() }
}

// @Injectable(lifetime: .transient)
typealias Drafts = Table<[Post]>

// @Injectable
struct Timeline { let users: any Store<User>, tags: any Store<Tag>, box: Box<Post>?, find: (Int) -> Lookup<User> }

// Subtypes.
// @Injectable(as: [LoginRouter, ProfileRouter])
final class Router: LoginRouter, ProfileRouter {}

// @Provides
func makeToday() -> @Sendable () -> Int { { 25 } }

// @Provides
func makeSample() -> Post! { Post() }

class BaseModel<Value> {
  let table: Table<Value>, title: String
  init(title: String, table: Table<Value>) { (self.title, self.table) = (title, table) }
  nonisolated deinit {}
}

// @Injectable(runtime: [title])
final class UserModel: BaseModel<User> {}

// @Injectable
struct Home {
  let base: any BaseRouter, both: any LoginRouter & ProfileRouter, later: () -> any BaseRouter
  let today: () -> Int, post: Post
}

// @Injectable(using: [object: loginRouter])
struct Holder {
  let object: AnyObject, router: any BaseRouter
  init(object: AnyObject, router: some LoginRouter) { (self.object, self.router) = (object, router) }
}
