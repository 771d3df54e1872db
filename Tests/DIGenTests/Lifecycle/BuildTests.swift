import Testing

/// What happens while an instance is being built.
struct BuildTests {
  @Test func aTaskThatAnInitializerStartsMayAskForItsInstance() async throws {
    let app = """
      @MainActor var askers: [Task<Void, Never>] = []
      @MainActor var answers = 0

      // @Injectable
      @MainActor final class Index {
        init(library: @escaping @MainActor () async -> Library) async {
          // The inner tasks begin after this build's task has ended, so one of them may be given its address.
          askers.append(Task {
            for _ in 0..<5 { await Task.yield() }
            for _ in 0..<20 {
              askers.append(Task {
                _ = await library()
                answers += 1
              })
            }
          })
        }
      }

      // @Injectable
      @MainActor final class Library {
        init(index: Index) async { for _ in 0..<50 { await Task.yield() } }
      }
      """
    try await Crossing(app: app).run(
      """
      for _ in 0..<500 {
        _ = await Container().library
        while let asker = askers.popLast() { await asker.value }
      }
      check(answers == 10_000)
      """)
  }

  @Test(arguments: ["os(Linux) || os(macOS)", "!os(Linux) && !os(macOS)"])
  func initWaitsForAnEagerBindingInEitherBranchOfAnIf(condition: String) async throws {
    let providers = ["One", "Other"].map { name in
      """
      // @Provides(eager: true)
      @MainActor func open\(name)() async throws -> Database {
        try await Task.sleep(for: .milliseconds(50))
        isOpen = true
        return Database()
      }
      """
    }
    let app = """
      @MainActor var isOpen = false
      final class Database: Sendable {}

      #if \(condition)
      \(providers[0])
      #else
      \(providers[1])
      #endif

      // @Injectable(eager: true)
      @MainActor final class Server {
        init(database: Database) { precondition(isOpen) }
      }
      """
    try await Crossing(app: app).run("_ = try await Container()\ncheck(isOpen)")
  }

  #if os(Linux) && arch(x86_64)
    @Test func aChainOf500FitsASecondaryThreadsStack() async throws {
      let links = (1..<500).map { "// @Injectable\nfinal class Link\($0): Sendable { init(next: Link\($0 - 1)) {} }\n" }
      let app = """
        // @Container(isolation: .nonisolated)
        enum Wiring {}

        // @Injectable
        final class Link0: Sendable {}
        \(links.joined())
        """
      try await Crossing(app: app).run(
        """
        import Foundation

        let container = Container()
        let finished = DispatchSemaphore(value: 0)
        let thread = Thread { [container] in
          _ = container.link499
          finished.signal()
        }
        thread.stackSize = 512 * 1024
        thread.start()
        check(finished.wait(timeout: .now() + 60) == .success)
        """)
    }
  #endif
}
