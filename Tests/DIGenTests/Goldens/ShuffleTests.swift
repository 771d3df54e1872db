import Foundation
import Testing

/// A container behaves the same after a formatter has reordered its members and reflowed its lines.
struct ShuffleTests {
  /// `DIGEN_SHUFFLE_TOOL` points the test at another build of the tool.
  private static let tool = ProcessInfo.processInfo.environment["DIGEN_SHUFFLE_TOOL"] ?? Repository.executable("digen")
  private static let seed = ProcessInfo.processInfo.environment["DIGEN_SHUFFLE_SEED"].flatMap { Int($0) } ?? 1

  private static let chosenGoldens = [
    "Basics", "Conditions", "EagerFailure", "Factories", "Lifecycle", "MockAnswers", "MockingContainer", "Mocks",
    "UnsafeTypes",
    "UnusualEffects",
  ]
  .map { Golden(folder: Repository.fixtures.appendingPathComponent($0)) }

  /// `DIGEN_GOLDENS` names others.
  private static func goldens() throws -> [Golden] {
    guard ProcessInfo.processInfo.environment["DIGEN_GOLDENS"] != nil else { return chosenGoldens }
    return try Golden.all().filter { $0.text(of: Golden.containerFile) != nil }
  }

  @Test(arguments: try goldens())
  func aShuffledContainerBehavesTheSame(in golden: Golden) async throws {
    let options = try golden.options()
    var program = try golden.program(with: options)
    // A golden's own file has only the headings of the support code.
    let generated = try await Subprocess.require([Self.tool] + options.digenArguments, in: program.folder).output

    var shuffler = MemberShuffler(source: generated, seed: Self.seed)
    let shuffled = shuffler.shuffled()
    let lines = { (text: String) in text.components(separatedBy: "\n") }
    let keepsEveryLine = lines(shuffled).sorted() == lines(generated).sorted()
    let changesTheOrder = shuffled != generated && !shuffler.changes.contains(false)
    try #require(keepsEveryLine && changesTheOrder)

    let formatted = try await reflow(shuffled)
    try #require(lines(formatted).count > lines(shuffled).count, "the formatter broke no line")
    try program.add(formatted, as: Golden.containerFile)
    let executable = try await program.build(flags: options.builds.first ?? [])
    try await Subprocess.require([executable], in: program.folder, environment: ["SWIFT_BACKTRACE": "enable=no"])
  }

  @Test func theChosenGoldensHaveEveryPieceOfSupportCode() throws {
    let pieces = { (goldens: [Golden]) in
      let lines = goldens.flatMap { $0.text(of: Golden.containerFile)?.split(separator: "\n") ?? [] }
      return Set(lines.map { $0.drop { $0 == " " } }.filter { $0.hasPrefix("// MARK: - Support: ") })
    }
    #expect(try pieces(Golden.all()).subtracting(pieces(Self.chosenGoldens)) == [])
  }

  @Test func aMemberMovesWithAllThatBelongsToIt() {
    let first = """
        /// A comment.
        #if swift(<6)
          @preconcurrency
        #endif
        @available(*, deprecated, message: "use (second)")
        #sourceLocation(file: "App.swift", line: 1)
        func first(
          value: Int
        ) {

          print(value)
        }
        #sourceLocation()

      """
    let second = """
        #if DEBUG
          enum Second {
            case one
            case two
          }
        #else
          var second: Int { 2 }
        #endif

      """
    var shuffler = MemberShuffler(source: "extension Pair {\n\(first)\(second)}\n", seed: 1)
    #expect(shuffler.shuffled() == "extension Pair {\n\(second)\(first)}\n")
  }

  private func reflow(_ source: String) async throws -> String {
    let folder = try TemporaryFolder(files: [
      "Container.swift": source.replacingOccurrences(of: "// swift-format-ignore-file\n", with: ""),
      ".swift-format": #"{ "version": 1, "lineLength": 60 }"#,
    ])
    return try await Subprocess.require(["swift", "format", "Container.swift"], in: folder).output
  }
}
