import Foundation
import Testing

/// `docs/laws.md` describes these tests.
struct LawTests {
  static let laws: [any Law] = [
    RootsLaw(), AddedMockingLaw(), AllRealLaw(), TemplateLaw(), UsingLaw(), OverrideLaw(), DecoratorLaw(), FactoryLaw(),
    DisguiseLaw(),
  ]

  private static let defaultSeeds = 1...4

  /// `Scripts/check-laws` sets `DIGEN_LAWS_SEEDS` to `FIRST-LAST`.
  private static func batches() throws -> [ClosedRange<Int>] {
    guard let text = ProcessInfo.processInfo.environment["DIGEN_LAWS_SEEDS"] else { return [defaultSeeds] }
    let bounds = text.split(separator: "-").compactMap { Int($0) }
    try #require(bounds.count == 2 && 0 < bounds[0] && bounds[0] <= bounds[1], "'\(text)' isn't a range such as 1-500")
    let groups = Dictionary(grouping: bounds[0]...bounds[1]) { LawProgram.BatchSettings(seed: $0).number }
    return groups.sorted { $0.key < $1.key }.map { _, seeds in seeds[0]...seeds[seeds.count - 1] }
  }

  /// `Scripts/check-laws` sets `DIGEN_LAWS` to names with commas between them.
  private static func chosenLaws() throws -> [any Law] {
    let names = ProcessInfo.processInfo.environment["DIGEN_LAWS"]?.split(separator: ",") ?? []
    if names.isEmpty { return laws }
    return try names.map { name in
      try #require(laws.first { $0.name == name }, "there is no law '\(name)', only \(laws.map(\.name))")
    }
  }

  /// The laws of one batch keep the cores busy, so the batches take turns.
  @Test(.serialized, arguments: try batches())
  func everyLawHolds(seeds: ClosedRange<Int>) async throws {
    let programs = seeds.map(LawAuthor.program)
    let batch = LawBatch()
    try await withThrowingTaskGroup(of: LawCheck.Verdict.self) { group in
      for law in try Self.chosenLaws() {
        group.addTask { try await LawCheck(law: law, batch: batch).run(on: programs) }
      }
      for try await verdict in group {
        for failure in verdict.failures { Issue.record("\(failure)") }
      }
    }
  }

  /// A seed that a law leaves as it is proves nothing.
  @Test func everyLawRewritesADefaultSeedAndMostOthers() {
    let programs = (1...100).map(LawAuthor.program)
    for law in Self.laws {
      let rewritten = programs.map(law.original).filter { law.rewrite($0) != $0 }.map(\.seed)
      #expect(rewritten.contains(where: Self.defaultSeeds.contains), "\(law.name)")
      #expect(rewritten.count > programs.count / 2, "\(law.name)")
    }
  }
}
