import Testing

@testable import DIGenCore

/// A decorator that only passes calls on changes nothing else.
struct DecoratorTests {
  @Test func aClosureHasTheAccessorsArgumentsInEveryProfile() async throws {
    let app = """
      protocol Range { var text: String { get } }

      // @Injectable(as: Range, runtime: [low, high])
      struct Rising: Range {
        let low: Int, high: Int
        var text: String { "\\(low)-\\(high)" }
      }

      // @Injectable(as: Range, runtime: [high, low], profile: .preview)
      struct Falling: Range {
        let high: Int, low: Int
        var text: String { "\\(low)-\\(high)" }
      }

      // @Injectable(decorates: Range)
      struct Fixed: Range {
        let make: (Int, Int) -> any Range
        var text: String { make(1, 9).text }
      }
      """
    try await Crossing(app: app).run(
      """
      check(Container().makeRange(low: 0, high: 0).text == "1-9")
      check(Container(profile: .preview).makeRange(low: 0, high: 0).text == "1-9")
      """)
    #expect(FileGraph(app.replacing("(Int, Int)", with: "(Int)")).graph.hasErrors)
  }

  @Test func aWeakBindingKeepsItsInstancesUnderAnyDecorator() async throws {
    let app = """
      protocol Page { var object: AnyObject { get } }
      protocol Thread: AnyObject {}

      // @Injectable(as: Page, lifetime: .weak)
      final class Cover: Page { var object: AnyObject { self } }

      struct Framed: Page { let object: AnyObject }

      // @Provides(decorates: Page)
      func framed(inner: any Page) -> any Page { Framed(object: inner.object) }

      // @Injectable(as: Thread, lifetime: .weak, runtime: [id])
      final class Topic: Thread { init(id: Int) {} }

      // @Injectable(decorates: Thread)
      final class Deferred: Thread { init(inner: @escaping (Int) -> any Thread) {} }

      // @Injectable(decorates: Thread, order: 1, profile: .test)
      final class Logged: Thread { init(inner: any Thread) {} }
      """
    try await Crossing(app: app).run(
      """
      let app = Container()
      let (page, thread) = (app.page, app.makeThread(id: 1))
      check(page is Framed && page.object === app.page.object)
      check(thread === app.makeThread(id: 1) && thread !== app.makeThread(id: 2))
      check(Container(profile: .test).makeThread(id: 1) is Logged)
      """)
  }

  @Test func itWrapsWhateverStandsBehindItsAccessor() async throws {
    let app = """
      protocol Mail: Sendable { var route: String { get } }

      #if OFFLINE
        // @Injectable(as: Mail)
        struct Outbox: Mail { let route = "outbox" }
      #else
        // @Injectable(as: Mail, profile: .live)
        struct Server: Mail { let route = "server" }

        // @Injectable(as: Mail, profile: [.test, .preview], isolation: .mainActor)
        struct Screen: Mail { let route = "screen" }
      #endif

      // @Injectable(lifetime: .transient)
      struct Signed<Inner: Sendable>: Sendable { let inner: Inner }

      extension Signed: Mail where Inner == any Mail {
        var route: String { "signed " + inner.route }
      }

      // @Injectable(decorates: Mail)
      typealias SignedMail = Signed<any Mail>

      // @Container(isolation: .nonisolated)
      enum Wiring {}
      """
    try await Crossing(app: app).run(
      """
      check(Container().mail.route == "signed server")
      check(Container(profile: .test).mail.route == "signed screen")
      """)
  }

  @Test func aMockingContainerRunsItOnlyIfItIsListed() async throws {
    let app = """
      // @Injectable
      final class Session { var isTraced = false }

      // @Provides(decorates: Session)
      func traced(inner: Session) -> Session {
        inner.isTraced = true
        return inner
      }

      // @Container(named: Plain, mocks: .test, real: [Session])
      enum PlainWiring {}

      // @Container(named: Traced, mocks: .test, real: [session, traced])
      enum TracedWiring {}
      """
    try await Crossing(app: app).run("check(!Plain().session.isTraced && Traced().session.isTraced)")
  }

  @Test(arguments: ["(as: Api, profile: .preview)", "(as: Api)"])
  func aMissingBindingStopsOnlyTheConfigurationsThatLackIt(options: String) async throws {
    let app = """
      protocol Api {}

      #if !OFFLINE
        // @Injectable
        struct Metrics {}

        // @Injectable(as: Api)
        struct Remote: Api {}
      #else
        // @Injectable\(options)
        struct Canned: Api {}
      #endif

      // @Injectable(decorates: Api)
      struct Measured: Api { let inner: any Api, metrics: Metrics }
      """
    let program = try await Crossing(app: app).program("check(Container().api is Measured)")
    try await program.run()
    let offline = try await program.diagnose(flags: ["-DOFFLINE"])
    #expect(offline.status != 0 && offline.errors.contains("nothing provides 'Metrics'"))
    #expect(FileGraph(app.replacing("// @Injectable\n", with: "\n")).graph.hasErrors)
  }

  @Test(arguments: ["[Route]", "allRoute"])
  func aCollectionCannotBeDecorated(target: String) async throws {
    let app = """
      protocol Route {}

      // @Injectable(into: [Route])
      struct Home: Route {}

      // @Provides(decorates: \(target))
      func enabled(_ all: [any Route]) -> [any Route] { all }
      """
    #expect(try await Crossing(app: app).report().contains("but a collection can't be decorated [invalid-option]"))
  }

  @Test func aClosureBesideTheWrappedValueGetsAWarning() async throws {
    func app(_ options: String) -> Crossing {
      Crossing(
        app: """
          protocol Socket {}
          // @Injectable(as: Socket, lifetime: .transient)
          struct TCP: Socket {}
          // @Injectable(decorates: Socket\(options))
          struct Retrying: Socket { let first: any Socket; let next: () -> any Socket }
          """)
    }
    #expect(try await app("").report().contains("'next' gives 'Retrying' again, because 'first' gets what that wraps"))
    try await app(", using: [next: socket]").run("check((Container().makeSocket() as? Retrying)?.next() is Retrying)")
  }
}
