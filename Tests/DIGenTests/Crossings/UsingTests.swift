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
}
