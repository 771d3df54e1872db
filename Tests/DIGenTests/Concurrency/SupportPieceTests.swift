import Foundation
import Testing

@testable import DIGenCore

/// The support code as the ordinary Swift that it is, with no container around it.
struct SupportPieceTests {
  private static let folder = Repository.fixtures.appendingPathComponent("Support")

  /// All of them but those that belong with the other storage, and those that need a test framework.
  private func program(without left: [SupportPiece], main: String) throws -> SwiftProgram {
    let pieces = SupportPiece.allCases.filter { !(left + [.swiftTestingReports, .xcTestReports]).contains($0) }
    let source = "import Foundation\n" + pieces.map { $0.source + "\n" }.joined()
    return try SwiftProgram(files: ["Support.swift": source, "main.swift": main])
  }

  @Test(arguments: [[SupportPiece.threadSafeStorage], [.mainActorStorage, .mainActorAccess]])
  func compilesInEveryMode(without left: [SupportPiece]) async throws {
    let program = try program(without: left, main: "")
    try await program.typecheck("Support.swift")
    try await program.typecheck("Support.swift", in: [.swift6Upcoming], flags: ["-strict-memory-safety"])
  }

  @Test func buildsAndShutdownsRaceSafely() async throws {
    let main = try String(contentsOf: Self.folder.appendingPathComponent("Race/main.swift"), encoding: .utf8)
    let program = try program(without: [.mainActorStorage, .mainActorAccess], main: main)
    let executable = try await program.build(flags: ["-sanitize=thread"])
    let outcome = try await Subprocess.run(
      [executable], in: program.folder, environment: ["TSAN_OPTIONS": "halt_on_error=1"])
    #expect(outcome.status == 0 && outcome.output == "passed\n" && outcome.errors.isEmpty, "\(outcome)")
  }
}
