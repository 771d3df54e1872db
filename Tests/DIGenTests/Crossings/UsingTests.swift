import Testing

/// What the names in an expression of `using:` mean, inside its closures too.
struct UsingTests {
  @Test func aClosureReachesTheAccessorWhenItEscapesUnlessAParameterHidesIt() async throws {
    let app = """
      // @Provides
      func motto() -> String { "bound" }

      // @Injectable(runtime: [motto])
      struct Banner { let motto: String }

      // @Injectable(runtime: [motto], using: [now: ["!"].map { motto + $0 }])
      struct Flyer { let banner: Banner, now: [String] }

      // @Injectable(using: [
      //   later: { motto }, captured: { [motto] in motto }, now: ["!"].map { motto + $0 },
      //   fresh: { makeBanner(motto: motto).motto }])
      struct Poster {
        let later: @MainActor () -> String
        let captured: () -> String
        let now: [String]
        let fresh: @MainActor () -> String
      }
      """
    try await Crossing(app: app).run(
      """
      let poster = Container().poster
      check(Container().makeFlyer(motto: "passed").now == ["passed!"] && poster.now == ["bound!"])
      check([poster.later(), poster.captured(), poster.fresh()] == ["bound", "bound", "bound"])
      """)
  }

  @Test func aDottedDefaultIsTheMemberUnlessTheParameterHasADefaultValue() async throws {
    let app = """
      enum Policy { case never, `default` }
      // @Injectable(using: [bare: .default, named: Policy.default, same: .default, plain: default])
      struct Client {
        let bare: Policy
        var named: Policy = .never, same: Policy = .default, plain: Policy = .never
      }
      """
    try await Crossing(app: app).run(
      """
      let client = Container().client
      check([client.bare, client.named, client.same, client.plain] == [.default, .default, .default, .never])
      """)
    let folder = try TemporaryFolder(files: [
      "App/App.swift": app.replacing("plain: default", with: "plain: .`default`")
    ])
    let outcome = try await folder.digen("generate", "App", "-o", "App/Container.swift")
    #expect(outcome.errors.contains("warning: '.default' makes parameter 'plain' of 'Client' keep its default value"))
    #expect(try !folder.read("App/Container.swift").contains("plain:"))
  }

  @Test func aDottedDefaultIsTheBindingOfThatName() async throws {
    let app = """
      struct Store { var isBound = false; static let `default` = Store() }
      // @Provides(named: default)
      func bound() -> Store { Store(isBound: true) }
      // @Injectable(using: [store: .default])
      struct Client { let store: Store }
      """
    try await Crossing(app: app).run("check(Container().client.store.isBound)")
  }

  @Test func aNameInAClosureMakesNoCycleAndPassesOnNoEffects() async throws {
    let app = """
      // @Injectable(using: [partner: { egg }, remote: { try await token }])
      struct Hen {
        let partner: @MainActor () -> Egg
        let remote: @MainActor () async throws -> String
      }

      // @Injectable
      struct Egg { let hen: Hen }

      // @Provides
      func token() async throws -> String { "secret" }

      #if NEVER_SET
        // @Provides(named: volume)
        let debugVolume = 11
      #endif
      let volume = 3

      // @Injectable(using: [levels: [1].map { $0 * volume }])
      struct Speaker { let levels: [Int] }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      let remote = try await container.hen.partner().hen.remote()
      check(remote == "secret" && container.speaker.levels == [3])
      """)
  }

  @Test func overridingRebuildsWhatNamesTheBindingInAClosure() async throws {
    let app = """
      // @Provides
      func rate() -> Int { 2 }

      // @Injectable(using: [prices: [10].map { $0 * rate }])
      struct Menu { let prices: [Int] }
      """
    try await Crossing(app: app).run(
      """
      let container = Container()
      check(container.menu.prices == [20])
      check(container.overriding { $0.rate = 3 }.menu.prices == [30])
      """)
  }

  @Test func rootsKeepWhatAClosureNames() async throws {
    let library = """
      // @Provides
      public func factor() -> Int { 10 }

      // @Provides(profile: .test, named: factor)
      public func testFactor() -> Int { 2 }

      // @Injectable(using: [steps: [1, 2].map { $0 * factor }])
      public struct Scale {
        public let steps: [Int]
        public init(steps: [Int]) { self.steps = steps }
      }
      """
    let app = """
      // @Container(roots: [Scale])
      enum Wiring {}
      """
    try await Crossing(app: app, library: library).run(
      """
      check(Container().scale.steps == [10, 20])
      check(Container(profile: .test).scale.steps == [2, 4])
      """)
  }

  @Test func aMockingContainerSeesWhatAClosureNamesWithTheSameOptionals() async throws {
    let app = """
      // @Injectable
      final class Disk { let path = "/" }

      // @Injectable(lifetime: .transient, using: [paths: ["tmp"].map { disk.path + $0 }])
      struct Folders { let paths: [String] }

      // @Provides(profile: .live)
      func region() -> String { "north" }

      // @Provides(profile: .test)
      func seed() -> Int { 7 }

      // @Injectable(lifetime: .transient, using: [text: { "\\(region ?? "none") \\(seed ?? 0)" }])
      struct Caption { let text: @MainActor () -> String }

      // @Container
      enum Wiring {}

      // @Container(named: Mocked, mocks: .test)
      enum Mocking {}
      """
    try await Crossing(app: app).run(
      """
      check(Container().makeFolders().paths == ["/tmp"])
      check(Container().makeCaption().text() == "north 0")
      check(Mocked().makeCaption().text() == "none 7")
      """)
  }

  @Test func aNameBeforeAStatementsBodyIsNoCall() async throws {
    let app = """
      // @Provides
      func isLoud() -> Bool { true }

      // @Provides(profile: .test)
      func boost() -> Int { 5 }

      // @Provides
      func channel() -> Int { 2 }

      // @Injectable(using: [
      //   gain: { if isLoud { 10 } else { 1 } },
      //   extra: { if let boost { boost } else { 0 } }(),
      //   side: { switch channel { case 1: "left"; default: "right" } }()])
      struct Amplifier {
        let gain: @MainActor () -> Int
        let extra: Int
        let side: String
      }
      """
    try await Crossing(app: app).run(
      """
      let amplifier = Container(profile: .test).amplifier
      check(amplifier.gain() == 10 && amplifier.extra == 5 && amplifier.side == "right")
      """)
  }

  @Test func aGenericParameterComesBeforeABinding() async throws {
    let app = """
      // @Provides
      func width() -> Int { 100 }

      // @Injectable(using: [alone: width, sum: width + 1, mapped: [2].map { $0 * width }])
      struct Row<let width: Int> { let alone: Int, sum: Int, mapped: [Int] }

      // @Injectable
      struct Table { let row: Row<3> }
      """
    try await Crossing(app: app).run(
      """
      let row = Container().table.row
      check(row.alone == 3 && row.sum == 4 && row.mapped == [6])
      """)
  }

  @Test func aLocalHidesANameOnlyInItsScope() async throws {
    let app = """
      let size = -1

      enum Paper {
        static let size = 4

        // @Injectable(named: sheet, using: [
        //   a: { guard let size = Int("x"), size > 0 else { return size }; return size }(),
        //   b: { guard let size = Int("5") else { return 0 }; return size - 1 }(),
        //   c: { if let size = Int("x") { return size } else { return size } }(),
        //   d: { if case .some(let size) = Optional(size) { return size }; return 0 }(),
        //   e: { switch Int("x") { case let size?: return size; case nil: return size } }(),
        //   f: { switch Int("x") { case .some: let size = 0; return size; default: return size } }(),
        //   g: { switch (1, 4, 1) { case (let left, let size, let right): return left + size - right } }(),
        //   h: { for size: Int in [size] { return size }; return 0 }(),
        //   i: { do { throw Jam() } catch let size as Jam { _ = size } catch {}; return size }(),
        //   j: { if [1].contains(where: { let size = $0; return size == 1 }) { return size }; return 0 }(),
        //   k: { let size = { size }(); return size }()])
        struct Sheet { let a, b, c, d, e, f, g, h, i, j, k: Int }
      }

      struct Jam: Error {}
      """
    try await Crossing(app: app).run(
      """
      let sizes = Mirror(reflecting: Container().sheet).children.map { $0.value as? Int }
      check(sizes == Array(repeating: 4, count: 11))
      """)
  }

  @Test func aNegativeIntegerArgumentIsWrittenSoThatItParses() async throws {
    let app = """
      struct Shift<let amount: Int> { static var value: Int { amount } }

      // @Injectable(using: [value: Shift<amount>.value])
      struct Offset<let amount: Int> { let value: Int }

      // @Injectable
      struct Box<Content> { let content: Content }

      // @Injectable
      struct Ruler { let box: Box<Offset< -2>> }
      """
    try await Crossing(app: app).run(
      """
      check(Container().ruler.box.content.value == -2)
      """)
  }

  @Test func anEscapingClosureWithStatementsReachesTheAccessor() async throws {
    let app = """
      // @Provides
      func size() -> Int { 4 }

      // @Injectable(using: [all: [
      //   { let twice = size * 2; return twice - size },
      //   { let size = size + 1; return size - 1 },
      //   { var sum = 0; for _ in 0..<size { sum += 1 }; return sum },
      //   { switch size { case let other where other != size: return 0; default: return size } },
      //   { @MainActor func half() -> Int { size / 2 }; return half() * 2 },
      //   { func twice() -> Int { size() * 2 }; func size() -> Int { 2 }; return twice() },
      //   { struct Box { var twice: Int { size * 2 }; let size: Int }; return Box(size: size).twice / 2 },
      //   { size: for _ in 0..<size { break size }; return size },
      //   { let same: (_ size: Int) -> Int = { $0 }; return same(size) },
      //   { if let size = { Optional(size - 1) }() { return size + 1 }; return 0 },
      //   {
      //     var count = 0
      //     repeat { count += 1 } while count < size
      //     let size = count - 1
      //     if size > 9 { return 0 }
      //     return size + 1
      //   },
      // ]])
      struct Sizes { let all: [@MainActor () -> Int] }
      """
    try await Crossing(app: app).run("check(Container().sizes.all.map { $0() } == Array(repeating: 4, count: 11))")
  }

  @Test(arguments: [[], ["-DLOUD"]])
  func anEscapingClosureReachesAnAccessorThatOnlySomeConfigurationsHave(flags: [String]) async throws {
    let app = """
      #if LOUD
        // @Provides(named: volume)
        let loudVolume = 11
        let expected = 11
      #else
        let expected = 3
      #endif
      let volume = 3

      // @Injectable(using: [level: { volume }])
      struct Speaker { let level: @MainActor () -> Int }
      """
    try await Crossing(app: app).program("check(Container().speaker.level() == expected)").run(flags: flags)
  }

  @Test func anEscapingAutoclosureReachesTheContainer() async throws {
    let app = """
      // @Provides
      func rate() -> Int { 2 }

      // @Provides
      func fee() throws -> Int { 3 }

      // @Provides(profile: .test)
      func bonus() -> Int { 9 }

      // @Injectable(runtime: [count])
      struct Price { let count: Int }

      extension Container { var doubled: Int { rate * 2 } }

      // @Injectable(using: [a: rate + 1, b: (try? fee) ?? 0, c: doubled - 1, d: makePrice(count: 3).count])
      struct Quote {
        let parts: [() -> Int]
        init(
          a: @autoclosure @escaping () -> Int, b: @autoclosure @escaping () -> Int,
          c: @autoclosure @escaping () -> Int, d: @autoclosure @escaping () -> Int,
          bonus: @autoclosure @escaping () -> Int = 3
        ) { parts = [a, b, c, d, bonus] }
      }

      // @Injectable(using: [total: doubled - 1, later: { let more = 1; return rate + more }])
      struct Bill {
        let total: Int, later: @MainActor () -> Int
        init(total: Int, later: @escaping @MainActor () -> Int) async { (self.total, self.later) = (total, later) }
      }
      """
    try await Crossing(app: app).run(
      """
      check(try Container().quote.parts.map { $0() } == [3, 3, 3, 3, 3])
      let bill = await Container().bill
      check(bill.total == 3 && bill.later() == 3)
      """)
  }

  @Test func aMultilineStringRunsOnOverCommentLines() async throws {
    let app = ##"""
      // @Provides
      func motto() -> String { "bound" }

      enum Texts {
        // @Injectable(named: poster, using: [
        //   text: """
        //     "\(motto)" // kept
        //
        //       ) indented \
        //     on
        //     """,
        //   raw: #"""
        //     \(motto)
        //     """#,
        //   later: {
        //     """
        //     \(motto)!
        //     """
        //   }])
        struct Poster { let text: String, raw: String, later: @MainActor () -> String }
      }
      """##
    try await Crossing(app: app).run(
      ##"""
      let poster = Container().poster
      check(poster.text == "\"bound\" // kept\n\n  ) indented on")
      check(poster.raw == #"\(motto)"# && poster.later() == "bound!")
      """##)
  }

  @Test func aMultilineStringOnOneLineIsReported() async throws {
    let app = #"""
      // @Injectable(using: [text: """hello"""])
      struct Poster { let text: String }
      """#
    #expect(try await Crossing(app: app).report().contains("expected a line break after"))
  }
}
