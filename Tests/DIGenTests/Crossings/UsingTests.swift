import Testing

/// What the names in an expression of `using:` mean, inside its closures too.
struct UsingTests {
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
