import Testing

@testable import DIGenCore

/// An expression in `using:` may run on over comment lines, like the rest of its annotation.
struct LongAnnotationTests {
  @Test(arguments: ["\n", "\r\n"])
  func bracketsAndClosuresMaySpanLines(lineBreak: String) async throws {
    let app = """
      // @Provides
      func limit() -> Int { 5 }

      // @Injectable(using: [largest: max(1,  // The least that works.
      //   limit), doubled: [1, 2].map {
      //     let value = $0
      //     return value * 2
      //   }],
      //   lifetime: .transient)
      struct Retries { let largest: Int, doubled: [Int] }
      """
    try await Crossing(app: app.replacing("\n", with: lineBreak)).run(
      "check(Container().makeRetries().largest == 5 && Container().makeRetries().doubled == [2, 4])")
  }

  @Test func aClosuresOwnNamesAreLeftAlone() async throws {
    let app = """
      // @Provides
      func makeMode() -> String { "bound" }

      enum Screen {
        static let size = 0

        // @Injectable(named: page, using: [
        //   lines: {
        //     let size = 1
        //     let pairs = Dictionary<Int, Int>(), mode = "own"
        //     return "\\(size) \\(pairs.count) \\(mode)"
        //   },
        //   matches: { $0.contains(/mode|size/) },
        //   label: { enum Key: String { case mode }; return Key.mode.rawValue }])
        struct Page { let lines: () -> String, matches: (String) -> Bool, label: () -> String }
      }
      """
    try await Crossing(app: app).run(
      """
      let page = Container().page
      check(page.lines() == "1 0 own" && page.matches("size") && page.matches("mode") && page.label() == "mode")
      """)
  }

  @Test func aBracketThatIsNeverClosedIsAnError() {
    let source = "// @Injectable(using: [size: max(1,\n//   2], lifetime: .transient\nstruct Box { let size: Int }"
    #expect(FileGraph(source).faults == [.invalidOption])
  }
}
