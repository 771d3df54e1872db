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

  @Test func aBracketThatIsNeverClosedIsAnError() {
    let source = "// @Injectable(using: [size: max(1,\n//   2], lifetime: .transient\nstruct Box { let size: Int }"
    #expect(FileGraph(source).faults == [.invalidOption])
  }
}
