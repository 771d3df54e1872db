import Testing

struct ConditionalImportTests {
  @Test(arguments: [("@testable", ""), ("@_spi(Debug)", "@_spi(Debug) public ")])
  func aBindingIsOnlySeenWhereItsImportIs(attribute: String, access: String) async throws {
    let library = """
      public protocol Step {}
      // @Injectable(into: [Step])
      public struct Base: Step { public init() {} }
      // @Injectable(into: [Step])
      \(access)struct DebugMenu: Step { \(access)init() {} }
      """
    let program = try await SwiftProgram.generating(
      from: [
        "Debug.swift": "#if TOOLS\n\(attribute) import Steps\n#endif", "main.swift": "print(Container().allStep.count)",
      ], modules: [.init(name: "Steps", files: ["Steps.swift": library])])
    #expect(try await program.run() == "1\n")
    #expect(try await program.run(flags: ["-DTOOLS", "-enable-testing"]) == "2\n")
  }
}
