import Testing

/// What the names in an expression of `using:` mean, inside its closures too.
struct UsingTests {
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
      //   extra: { if let boost { boost } else { 0 } },
      //   side: { switch channel { case 1: "left"; default: "right" } }])
      struct Amplifier {
        let gain: @MainActor () -> Int
        let extra: @MainActor () -> Int
        let side: @MainActor () -> String
      }
      """
    try await Crossing(app: app).run(
      """
      let amplifier = Container(profile: .test).amplifier
      check(amplifier.gain() == 10 && amplifier.extra() == 5 && amplifier.side() == "right")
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
