import Foundation
import Testing

@testable import DIGenCore

/// The support code as the ordinary Swift that it is, with no container around it.
struct SupportPieceTests {
  private static let folder = Repository.fixtures.appendingPathComponent("Support")
  private static let ledger: [SupportPiece] = [.slots, .ledger, .storage]
  private static let forEitherStorage: [SupportPiece] = [
    .inheritedCollections, .standIns, .uncertainAwait, .unsafeValues, .mocks, .freedArguments, .isolatedFields,
    .isolatedCalls, .sampleIdentities, .openResults, .mockObservers, .observation,
  ]
  private static let onLedger: [SupportPiece] = [
    .eagerInstances, .asyncBuilds, .launch, .cleanups, .asyncCleanups, .undo, .outcomes, .handover, .weakInstances,
    .asyncWeakInstances,
  ]
  private static let withoutLock: Set<SupportPlan.Option> = [
    .lastingInstances, .generatedClosures, .typedOverrides, .observedMocks, .keptSamples,
  ]
  private static let everything = SupportPlan(
    pieces: ledger + onLedger + forEitherStorage, options: withoutLock.union([.lock]))

  private static let fullPlans = [
    everything,
    SupportPlan(pieces: everything.pieces, options: withoutLock),
    SupportPlan(pieces: [.plainStorage] + forEitherStorage, options: withoutLock),
  ]

  /// Each piece with only what it stands on, so that a section which another piece should have is noticed.
  private static let smallPlans = [
    SupportPlan(pieces: [.plainStorage]),
    SupportPlan(pieces: ledger),
    SupportPlan(pieces: ledger + [.eagerInstances, .handover], options: [.lastingInstances]),
    SupportPlan(pieces: ledger + [.asyncBuilds, .launch]),
    SupportPlan(pieces: ledger + [.cleanups, .undo, .outcomes], options: [.lock]),
    SupportPlan(pieces: ledger + [.cleanups, .asyncCleanups]),
    SupportPlan(pieces: ledger + [.cleanups], options: [.lock, .mainActorCleanups]),
    SupportPlan(pieces: ledger + [.weakInstances], options: [.lock]),
    SupportPlan(pieces: ledger + [.asyncBuilds, .weakInstances, .asyncWeakInstances]),
  ]

  private static func source(of plan: SupportPlan) -> String {
    let sections = SupportSections(plan)
    return "import Foundation\nimport Observation\n" + plan.pieces.map { sections.resolve($0.source) + "\n" }.joined()
  }

  /// A mock's failure names a line, on which no behaviour depends.
  private static func withoutReportedLines(_ source: String) -> String {
    source.split(separator: "\n").filter { !$0.contains("#filePath") }.joined(separator: "\n")
  }

  private func program(_ plan: SupportPlan, main: String = "") throws -> SwiftProgram {
    try SwiftProgram(files: ["Support.swift": Self.source(of: plan), "main.swift": main])
  }

  @Test(arguments: fullPlans.indices)
  func compilesInEveryMode(number: Int) async throws {
    let program = try program(Self.fullPlans[number])
    try await program.typecheck("Support.swift")
    try await program.typecheck("Support.swift", in: [.swift6Upcoming], flags: ["-strict-memory-safety"])
  }

  @Test(arguments: smallPlans.indices)
  func compilesWithoutTheOtherPieces(number: Int) async throws {
    try await program(Self.smallPlans[number]).typecheck("Support.swift", in: [.xcode26])
  }

  @Test func everyPieceIsCompiledHereOrWithItsFramework() {
    let compiled = Self.fullPlans.flatMap(\.pieces) + [.swiftTestingReports, .xcTestReports, .changePublisher]
    #expect(Set(compiled) == Set(SupportPiece.allCases))
  }

  /// The compiler would take a misspelt section for a flag that isn't set, and say nothing.
  @Test func noSectionIsLeftForTheCompiler() {
    let lines = Self.fullPlans.flatMap { Self.source(of: $0).split(separator: "\n") }
    let directives = lines.map { $0.drop { $0 == " " } }.filter { $0.hasPrefix("#if ") }
    #expect(directives.contains("#if swift(>=6)"))
    #expect(directives.filter { !$0.contains("(") } == [])
  }

  @Test(arguments: [
    "Pointer", "unsafeDowncast", "unsafeBitCast", "as!", "try!", "@exclusivity", "@_semantics", "#line",
  ])
  func hasNothingThatTheCompilerCannotCheck(word: String) {
    let storage = SupportPiece.allCases.filter { ![.unsafeValues, .swiftTestingReports, .xcTestReports].contains($0) }
    #expect(storage.filter { Self.withoutReportedLines($0.source).contains(word) } == [])
  }

  @Test func buildsAndShutdownsRaceSafely() async throws {
    let main = try String(contentsOf: Self.folder.appendingPathComponent("Race/main.swift"), encoding: .utf8)
    let program = try program(Self.everything, main: main)
    let executable = try await program.build(flags: ["-sanitize=thread"])
    let outcome = try await Subprocess.run(
      [executable], in: program.folder, environment: ["TSAN_OPTIONS": "halt_on_error=1"])
    #expect(outcome.status == 0 && outcome.output == "passed\n" && outcome.errors.isEmpty, "\(outcome)")
  }
}
