import Testing

/// What a mocking container says to write has to work.
struct ReachAdviceTests {
  private func check(_ source: String, options: String = "") async throws -> String {
    try await MockedApp(source: source, options: "mocks: .test" + options).check().output
  }

  @Test func aTypeHasItsModulesNameWhereAnotherModuleHasANamesake() async throws {
    let logger = "// @Injectable(named: %Logger)\npublic final class Logger { public init() {} }"
    let app = "import Disk\nimport Web\n// @Container(named: Mocked, mocks: .test, real: [Disk.Logger])\nenum Wiring {}"
    let folder = try TemporaryFolder(files: [
      "Disk/Disk.swift": logger.replacing("%", with: "disk"), "Web/Web.swift": logger.replacing("%", with: "web"),
      "App/App.swift": app,
    ])
    let arguments = ["check", "App", "--module", "Disk=Disk", "--module", "Web=Web"]
    let output = try await folder.digen(arguments).output
    #expect(
      output.contains("call 'makeRealWebLogger()'") && output.contains("'real: [Disk.Logger, Web.Logger]'"), "\(output)"
    )
    try folder.write(app.replacing("Disk.Logger", with: "Disk.Logger, Web.Logger"), to: "App/App.swift")
    #expect(try await !folder.digen(arguments).output.contains("out of reach"))
  }

  @Test func theNameInUsingIsTheInputs() async throws {
    let source =
      "final class Queue {}\n// @Injectable(lifetime: .transient, using: [queue: uploads])\nstruct Outbox { let queue: Queue }"
    let folder = try TemporaryFolder(files: [
      "Kit/Kit.swift": source + "\n// @Container(named: Mocked, mocks: .test)\nenum Wiring {}"
    ])
    let outcome = try await folder.digen("check", "Kit")
    #expect(
      outcome.output.contains("'let uploads: Queue', or bind 'Queue' with 'named: uploads, profile: .test'"),
      "\(outcome)")
  }

  @Test func theOwnerOfAProviderCanOnlyBeListed() async throws {
    let source = """
      protocol Setup {}
      struct Thing {}
      // @Injectable(as: Setup)
      struct LiveSetup: Setup {
        // @Provides(lifetime: .transient)
        func thing() -> Thing { Thing() }
      }
      """
    #expect(try await check(source).contains("To use it, write 'real: [LiveSetup]' on 'Mocked'.\n"))
    #expect(try await !check(source, options: ", real: [LiveSetup]").contains("out of reach"))
  }
}
