import Testing

struct ClosureMockTests {
  @Test func eachKindOfClosureHasAStub() async throws {
    let source = """
      nonisolated enum Fault: Error { case full }
      struct Report: Equatable { let text: String }
      typealias Move = @Sendable (_ from: Int, _ to: Int) -> Void
      struct Client {
        var load: @Sendable (_ city: String, _ days: Int) async throws -> Int
        var move: Move
        var show: @MainActor (Report) -> Report
        var parse: (inout [Int], (Int) -> Bool) throws(Fault) -> Bool
        var value: () -> Report
        var `default`: (@escaping () -> Void) -> Void
        static let live = 1
      }
      struct Store<Item> {
        let load: () -> [Item]
        init(loading load: @escaping () -> [Item]) { self.load = load }
      }
      // @Provides
      func client() -> Client { fatalError("live") }
      // @Provides
      func price() -> @Sendable (_ item: String, _ count: Int) -> Int { fatalError("live") }
      // @Injectable(lifetime: .transient)
      struct Screen { let client: Client, store: Store<Int>, price: @Sendable (String, Int) -> Int }
      """
    try await MockedApp(source: source).run(
      """
      let app = Mocked()
      let screen = app.makeScreen()
      app.mocks.client.stubs.load = { $0.count + $1 }
      app.mocks.client.stubs.parse = { numbers, isKept in
        numbers = numbers.filter(isKept)
        return true
      }
      app.mocks.price.stubs.call = { _, count in count * 2 }
      var numbers = [1, 2]
      check(try await screen.client.load("Oslo", 1) == 5 && screen.client.parse(&numbers) { $0 > 1 } && numbers == [2])
      screen.client.move(1, 2)
      check(screen.client.show(Report(text: "a")) == screen.client.value() && screen.store.load().isEmpty)
      check(screen.price("tea", 2) == 4 && app.mocks.price.calls.call[0].item == "tea")
      check(app.mocks.client.calls.load[0].days == 1 && app.mocks.client.calls.move[0].to == 2)
      check(app.mocks.spy.log.first == "client.load" && app.mocks.spy.log.last == "price.call")
      """, alsoIn: [.swift5, .swift6MainActor, .swift6Upcoming])
  }

  @Test func onlyWhatWouldNotBeBuiltIsMocked() async throws {
    let source = """
      struct Built { var name: () -> String }
      // @Mock
      struct Marked { var name: () -> String }
      struct Blocked { var name: () -> String }
      struct Listed { var name: () -> String }
      struct Member { var name: () -> String }
      // @Injectable
      final class Session {}
      // @Provides(lifetime: .transient)
      func built() -> Built { Built { "real" } }
      // @Provides(lifetime: .transient)
      func marked() -> Marked { Marked { "real" } }
      // @Provides(lifetime: .transient)
      func blocked(session: Session) -> Blocked { Blocked { "real" } }
      // @Provides
      func listed() -> Listed { Listed { "real" } }
      // @Provides(into: [Member])
      func first() -> Member { Member { "real" } }
      // @Provides(as: Member, into: [Member])
      func second() -> Member { Member { "real" } }
      // @Injectable(lifetime: .transient)
      struct Screen { let built: Built, marked: Marked, blocked: Blocked, listed: Listed, members: [Member] }
      """
    try await MockedApp(source: source, options: "mocks: .preview, real: [Listed]").run(
      """
      let screen = Mocked().makeScreen()
      let names = [screen.built.name(), screen.marked.name(), screen.blocked.name(), screen.listed.name()]
      check(names == ["real", "", "", "real"] && screen.members.isEmpty)
      check(Mocked { $0.listed = Listed { "override" } }.makeScreen().listed.name() == "override")
      check(Mocked { $0.makeMarked = { Marked { "override" } } }.makeScreen().marked.name() == "override")
      """)
  }
}
