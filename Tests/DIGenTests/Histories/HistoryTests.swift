import Foundation
import Testing

/// `docs/histories.md` describes these tests.
struct HistoryTests {
  /// Seeds that share a graph.
  struct Batch: Sendable, CustomTestStringConvertible {
    var seeds: ClosedRange<Int>
    var isSanitized: Bool

    var graph: HistoryGraph { HistoryGraph(number: HistoryGraph.number(forSeed: seeds.lowerBound)) }

    var testDescription: String {
      "seeds \(seeds.lowerBound) to \(seeds.upperBound)" + (isSanitized ? ", under Thread Sanitizer" : "")
    }
  }

  private static let defaultBatches = batches(of: 1...6, isSanitized: true) + batches(of: 21...80, isSanitized: false)

  private static func batches(of seeds: ClosedRange<Int>, isSanitized: Bool) -> [Batch] {
    let groups = Dictionary(grouping: seeds, by: HistoryGraph.number(forSeed:)).sorted { $0.key < $1.key }
    return groups.map { _, seeds in Batch(seeds: seeds[0]...seeds[seeds.count - 1], isSanitized: isSanitized) }
  }

  /// `Scripts/check-histories` sets `DIGEN_HISTORIES_SEEDS` to `FIRST-LAST`, and may set `DIGEN_HISTORIES_SANITIZE`.
  private static func chosenBatches() throws -> [Batch] {
    let environment = ProcessInfo.processInfo.environment
    guard let text = environment["DIGEN_HISTORIES_SEEDS"] else { return defaultBatches }
    let bounds = text.split(separator: "-").compactMap { Int($0) }
    try #require(bounds.count == 2 && 0 < bounds[0] && bounds[0] <= bounds[1], "'\(text)' isn't a range such as 1-500")
    return batches(of: bounds[0]...bounds[1], isSanitized: environment["DIGEN_HISTORIES_SANITIZE"] == "thread")
  }

  @Test(arguments: try chosenBatches())
  func everyHistoryKeepsTheRules(batch: Batch) async throws {
    let program = try await HistoryProgram(batch.graph, isSanitized: batch.isSanitized)
    for seed in batch.seeds {
      if let failure = try await program.play(seed: seed) { Issue.record("\(failure)") }
    }
  }

  /// A change to the graphs' author mustn't leave `swift test` without one of these.
  @Test func theDefaultGraphsHaveEveryFeature() {
    let graphs = Self.defaultBatches.map(\.graph)
    let features: [String: (HistoryGraph, HistoryGraph.Binding) -> Bool] = [
      "only the main actor": { graph, _ in graph.isAllOnMainActor },
      "the main actor in a nonisolated container": { $1.isOnMainActor && !$0.isContainerOnMainActor[$1.level] },
      "nonisolated in a main-actor container": { !$1.isOnMainActor && $0.isContainerOnMainActor[$1.level] },
      "a grandchild": { $1.level == 2 },
      "a transient": { $1.lifetime == .transient },
      "an async weak binding beside an async cleanup": {
        $1.lifetime == .weak && $1.initializer.isAsync && $0.shutsDownAsynchronously(at: $1.level)
      },
      "an async eager binding": { $1.isEager && $0.buildEffects(of: $1).isAsync },
      "a child's eager binding that throws": { $1.level > 0 && $1.isEager && $0.buildEffects(of: $1).canThrow },
      "a start that throws": { $1.start?.canThrow == true },
      "a cleanup that throws": { $1.cleanup?.canThrow == true },
      "a child's async cleanup with an error": { $1.level > 0 && $1.cleanupTakesError && $1.cleanup?.isAsync == true },
      "a synchronous with": { $1.level > 0 && $0.hasSynchronousWith(at: $1.level) },
      "a cycle": { graph, binding in binding.closures.contains { graph.isOnCycle($0, of: binding) } },
    ]
    for (name, isPresent) in features {
      #expect(graphs.contains { graph in graph.bindings.contains { isPresent(graph, $0) } }, "\(name)")
    }
  }
}
