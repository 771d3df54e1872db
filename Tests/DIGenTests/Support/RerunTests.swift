import Testing

/// CI trusts `Scripts/again-if-crashed` to hide no failure but a single crash of SwiftPM.
struct RerunTests {
  /// Exits with the next line of `statuses`, and prints its arguments.
  private static let standIn = """
    echo "$@"
    status=$(head -n 1 statuses)
    tail -n +2 statuses >rest && mv rest statuses
    exit "$status"
    """

  @Test(arguments: [
    (subcommand: "build", statuses: [0], runs: 1),
    (subcommand: "build", statuses: [1, 0], runs: 1),
    (subcommand: "build", statuses: [139, 0], runs: 2),
    (subcommand: "build", statuses: [139, 139, 0], runs: 2),
    (subcommand: "run", statuses: [139, 0], runs: 1),
  ])
  func onlyACrashIsRunAgain(subcommand: String, statuses: [Int32], runs: Int) async throws {
    let folder = try TemporaryFolder(files: [
      "stand-in": "#!/bin/sh\n" + Self.standIn,
      "statuses": statuses.map { "\($0)\n" }.joined(),
    ])
    try await Subprocess.require(["chmod", "+x", "stand-in"], in: folder)
    let script = Repository.root.appendingPathComponent("Scripts/again-if-crashed").path
    let outcome = try await Subprocess.run([script, "./stand-in", subcommand, "a b"], in: folder)
    #expect(outcome.output == String(repeating: "\(subcommand) a b\n", count: runs))
    #expect(outcome.status == statuses[runs - 1])
  }
}
