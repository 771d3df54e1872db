import Testing

@testable import DIGenCore

/// A template behaves like its bindings, written by hand where they are needed.
struct TemplateTests {
  @Test func aBindingIsEagerAndCollectedOnlyWhereItIsNeeded() async throws {
    let app = """
      nonisolated(unsafe) var started: Set<String> = []
      protocol Monitored {}
      protocol Uploading {}

      // @Injectable(eager: true, into: [Monitored])
      final class Queue<Job>: Monitored { init() { started.insert("\\(Job.self)") } }

      // @Injectable(as: Uploading)
      struct Uploader: Uploading { let queue: Queue<Int> }

      // @Injectable(as: Uploading, profile: .test)
      struct Recorder: Uploading { let queue: Queue<Bool> }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test, real: [Queue<Int>, Queue<Bool>])
      enum TestWiring {}
      """
    try await Crossing(app: app).run(
      """
      let live = Container()
      check(started == ["Int"] && live.allMonitored.count == 1)
      started = []
      let test = Container(profile: .test)
      check(started == ["Bool"] && test.allMonitored.first is Queue<Bool> && test.allMonitored.count == 1)
      let _: Queue<Bool> = live.boolQueue
      started = []
      _ = Mocked()
      check(started == ["Bool"])
      """)
  }

  @Test func aBindingThatOnlyOneProfileCanBuildIsOptional() async throws {
    let app = """
      // @Injectable(profile: .preview)
      struct Sample { let title = "Emma" }

      // @Injectable
      struct Holder<Value> { let value: Value }

      // @Injectable
      struct Shelf<Value> { let holder: Holder<Value> }

      // @Injectable(profile: .preview)
      struct Demo { let shelf: Shelf<Sample> }
      """
    try await Crossing(app: app).run(
      """
      check(Container(profile: .preview).demo?.shelf.holder.value.title == "Emma")
      check(Container().sampleShelf == nil && Container().sampleHolder == nil)
      """)
  }

  @Test func argumentsThatReadAlikeGetLongerNames() async throws {
    let app = """
      struct User {}

      // @Injectable
      final class Box<Value> {}

      // @Provides
      func makeSend<Value>() -> (Box<Value>) -> Int { { _ in 1 } }

      // @Injectable
      struct Screen {
        let plain: Box<User>, optional: Box<User?>
        let byID: Box<[Int: User]>, byName: Box<[String: User]>
        let post: (Box<User>) -> Int
      }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum TestWiring {}
      """
    try await Crossing(app: app).run(
      """
      let app = Container()
      check(app.screen.plain === app.userBox && app.screen.optional === app.optionalUserBox)
      check(app.screen.byID === app.userByIntBox && app.screen.byName === app.userByStringBox)
      check(app.screen.post(app.userBox) == 1)
      let _: (Box<User>, Box<User?>) = (Mocked().makeRealUserBox(), Mocked().makeRealOptionalUserBox())
      """)
  }

  @Test func anAliasWithAProfileTakesThePlaceOfTheTemplatesBinding() async throws {
    let app = """
      struct Row {}

      // @Injectable
      struct Table<Item> { var size = 100 }

      // @Injectable(profile: .test, using: [size: 1])
      typealias Tiny = Table<Row>

      // @Injectable
      struct Sheet { let own: Table<Row>, imported: Table<Lib.Row> }
      """
    try await Crossing(app: app, library: "public struct Row {}").run(
      """
      check(Container().sheet.own.size == 100 && Container(profile: .test).sheet.own.size == 1)
      check(Container(profile: .test).libRowTable.size == 100)
      """)
  }

  @Test func aDecoratorOfAnAliasInAChildAsksNoTemplate() {
    let source = """
      // @Container(named: Visit, parent: Container)
      enum VisitWiring {}
      // @Injectable
      struct Page<Item> { let number: Int }
      // @Injectable(runtime: [number], in: Visit)
      typealias Results = Page<Bool>
      // @Provides(decorates: results)
      func logged(inner: Page<Bool>) -> Page<Bool> { inner }
      """
    #expect(FileGraph(source).faults == [])
  }

  @Test func aKeptDefaultIsReportedIfATemplateHasItsType() {
    let template = "// @Injectable\nfinal class Pool<Item> {}\n"
    let user = "struct Client { var pool: Pool<Int> = Pool() }"
    #expect(FileGraph(template + "// @Injectable\n" + user).faults == [.defaultKept])
    #expect(FileGraph(template + "// @Injectable(using: [pool: default])\n" + user).faults == [])
  }

  @Test func anEagerBindingWithEffectsIsReportedWhereItIsNotNeeded() {
    let source = """
      // @Injectable(eager: true)
      final class Pool<Item> { init() throws {} }
      // @Injectable(profile: .test)
      struct Client { let pool: Pool<Int> }

      """
    #expect(FileGraph(source).faults == [.nearMiss])
    #expect(FileGraph(source + "// @Injectable\ntypealias Numbers = Pool<Int>").faults == [])
    #expect(FileGraph(source + "// @Injectable(profile: .test)\ntypealias Numbers = Pool<Int>").faults == [])
  }

  @Test(arguments: ["(Item, Item)", "[Item: Item]", "(Item) -> Item"])
  func anArgumentThatDoublesMeetsTheLimit(argument: String) {
    let source = """
      // @Injectable
      final class Chain<Item> { init(next: Chain<\(argument)>) {} }
      // @Injectable
      struct Start { let chain: Chain<Int> }
      """
    #expect(FileGraph(source).faults == [.limit])
  }

  @Test func anOverrideOfAProfilesTypealiasReachesTheOtherProfiles() async throws {
    let app = """
      struct User {}

      // @Injectable
      struct Repository<Model> { var name = "real" }

      // @Injectable(profile: .test)
      typealias Users = Repository<User>

      // @Injectable
      struct Feed { let source: Repository<User>, userRepository: Repository<User>, later: () -> Repository<User> }

      // @Injectable(profile: .live)
      struct Banner { let source: Repository<User> }

      // @Injectable(using: [source: userRepository])
      struct Audit { let source: Repository<User> }

      extension Feed { var names: Set<String> { [source.name, userRepository.name, later().name] } }
      """
    try await Crossing(app: app).run(
      """
      for profile in [ContainerProfile.live, .test] {
        let container = Container(profile: profile) { $0.users = Repository(name: "fake") }
        check(container.feed.names == ["fake"] && container.audit.source.name == "real")
      }
      let live = Container()
      let trial = live.overriding { $0.users = Repository(name: "fake") }
      check(live.feed.names == ["real"] && trial.feed.names == ["fake"] && trial.banner?.source.name == "fake")
      """)
  }

  @Test func anOverrideOfAProfilesTypealiasLeavesTheTemplatesBindingUnbuilt() async throws {
    let app = """
      nonisolated(unsafe) var built = 0
      protocol Step {}

      // @Injectable(into: [Step], eager: true)
      struct Repository<Model>: Step { init() { built += 1 } }

      // @Injectable(profile: .test)
      typealias Numbers = Repository<Int>

      // @Injectable
      struct Feed { let source: Repository<Int> }
      """
    try await Crossing(app: app).run(
      """
      let container = Container { $0.numbers = Repository() }
      check(container.allStep.count == 1 && built == 1)
      check(Container { $0.numbers = nil }.allStep.count == 1 && built == 2)
      """)
  }
}
