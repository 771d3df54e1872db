import Testing

/// `start:` and `cleanup:` call the type's own method, whatever else has its name.
struct HookOverloadTests {
  private static let service = """
    nonisolated(unsafe) var events: [String] = []

    protocol Service: Sendable {}
    extension Service {
      func start() async { events.append("default") }
      func stop() async { events.append("default") }
      func finish(_ error: (any Error)?) async { events.append("default") }
      func token() async -> Int { 0 }
    }

    """

  @Test func aSynchronousMethodWinsOverAnInheritedAsyncOne() async throws {
    let app = """
      // @Injectable(start: start, cleanup: stop)
      @MainActor final class Pool: Service {
        init() async {}
        func start() { events.append("start") }
        func stop() { events.append("stop") }
      }

      // @Injectable(isolation: .nonisolated, cleanup: finish)
      final class Window: Service {
        @MainActor func finish(_ error: (any Error)?) throws { events.append("finish") }
      }
      """
    try await Crossing(app: Self.service + app).run(
      """
      let container = Container()
      _ = await container.pool
      _ = container.window
      try await container.shutdown()
      check(events == ["start", "finish", "stop"])
      """)
  }

  @Test func aMethodsAvailabilityDecidesHowItIsCalled() async throws {
    let app = """
      struct Refused: Error {}

      // @Injectable(start: open, cleanup: close)
      @MainActor final class Loops {
        init() async {}
        @available(*, noasync) func open() { events.append("open") }
        @available(*, noasync, message: "It blocks.") func close() { events.append("close") }
      }

      // @Container(named: Request, parent: Container)
      enum RequestWiring {}

      // @Injectable(in: Request, eager: true, cleanup: end)
      @MainActor final class Transaction {
        @available(*, unavailable) func end() {}
        private func end(code: Int = 0) async {}
        func end(after error: (any Error)? = nil) { events.append(error == nil ? "commit" : "rollback") }
      }
      """
    try await Crossing(app: Self.service + app).run(
      """
      let container = Container()
      _ = await container.loops
      try? await container.withRequest { _ in
        await Task.yield()
        throw Refused()
      }
      container.shutdown()
      check(events == ["open", "rollback", "close"])
      """)
  }

  @Test(arguments: [
    (
      "// @Injectable(cleanup: end)\nclass Work { func end(_ force: Bool = false, _ error: Error? = nil) {} }",
      "a label"
    ),
    (
      "// @Injectable(cleanup: stop)\nstruct Work: Service { func stop(error: Error? = nil) async {} }",
      "a name of its own"
    ),
    ("// @Injectable(start: start)\nactor Pool: Service { func start() {} }", "declare it 'async' too"),
    ("// @Injectable(cleanup: stop)\nactor Pool: Service { func stop() {} }", "declare it 'async' too"),
    ("// @Injectable\nactor Keys: Service {\n// @Provides\nfunc token() -> Int { 1 }\n}", "would reach its overload"),
    (
      "// @Provides(cleanup: end)\nfunc work() -> Work<Int> { Work() }\n"
        + "final class Work<Mode> { func end(error: (any Error)? = nil) {} }\n"
        + "extension Work where Mode == Bool { func end() {} }", "a name of its own"
    ),
  ])
  func aCallThatAnotherMethodMayTakeIsRefused(app: String, message: String) async throws {
    #expect(try await Crossing(app: Self.service + app).report().contains(message))
  }
}
