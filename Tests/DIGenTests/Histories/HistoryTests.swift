import Foundation
import Testing

/// A history is a random script of what a program does to its containers: asking, overriding, opening and closing
/// scopes, throwing, cancelling and shutting down, in sequence and from several tasks. `Fixtures/Histories/Driver`
/// plays it on a random graph, and holds the trace to these rules of `docs/lifecycle.md`:
/// - `exactly-once`: Each started instance with `cleanup:` is cleaned up once. An override never is.
/// - `order`: An instance is built, and cleaned up, before the cleanup of anything that it needs.
/// - `early`: Only a shutdown of an instance's own container cleans it up.
/// - `late`: A shutdown or a failed opening has run its cleanups when it returns.
/// - `built-once`: A shared instance, or a weak one that is held, is built once between shutdowns.
/// - `stale`: A request gets nothing from before a shutdown, and nothing whose cleanup had begun. Only constructions
///   that a synchronous shutdown has overtaken share what they have built since.
/// - `wiring`: Requests and initializers get the override, or the instance of the right container.
/// - `eager`: An open container has built its eager bindings.
/// - `retry`: The error of a failed build isn't kept.
/// - `scope-error`: A cleanup gets an error exactly when its own scope's body or opening threw.
/// - `first-error`: A shutdown throws the first error of its cleanups. `with…` throws its body's error instead.
/// - `shielding`: The cleanups of an `async` `with…` don't see its task's cancellation.
/// - `cancellation`: Cancelling one request fails no other.
/// - `isolation`: A main-actor type's synchronous methods are called on the main actor.
/// - `leak`: Once the containers are shut down and dropped, every instance is freed.
/// - `hang`: A history ends within 20 s, even if a `deinit` or a weak binding's key uses the container.
///
/// The audit leaves out what the manual doesn't promise:
/// - The order of cleanups around a construction that a synchronous `shutdown()` overtakes, or around a transient's
///   build.
/// - When an instance that such a construction asks for afterwards is cleaned up, and whether others share it.
/// - Which of two overlapping shutdowns does the work.
/// - The order between the instances of two containers, and along a closure that is on a cycle.
///
/// Twenty seeds share a graph, which is compiled once. Graphs have no profiles, collections, decorators or factories;
/// the laws cover those. The scheduler decides how tasks interleave, so each history is played three times. A seed that
/// is a multiple of four has no concurrent steps.
///
/// When a seed fails, `.build/histories/SEED` keeps the graph and `trace.txt`. There, `Service3#2` is the third
/// instance of `Service3`, and "the request at 57" is the call that began on line 57. Replay it with `Scripts/check-
/// histories SEED`; a race may need several runs.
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
