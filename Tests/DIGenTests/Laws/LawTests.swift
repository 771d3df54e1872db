import Foundation
import Testing

/// The laws test what happens where features meet. A law names two programs that must behave alike, so its test needs
/// no expected output: it takes a random program, rewrites it, compiles and runs both, and compares their traces.
/// `Scripts/check-laws` runs more seeds. A seed takes about 6 s of one core for all nine laws.
/// - `roots`: Adds `roots:`. Makes the bindings that aren't kept eager, and adds a faulty one. Exceptions: Only what is
///   kept is asked for. A member that is only kept to make a collection whole is built on first use.
/// - `added-mocking`: Adds a mocking container, and asks the root container.
/// - `all-real`: Asks a mocking container that lists everything in `real:`. Exceptions: What needs a child's class, or
///   is absent from the profile, isn't asked for. No accessor is optional. Nothing is asked where the mock for a
///   `makeReal…` takes the place of a default value.
/// - `template`: Writes a template's bindings out as providers. Exceptions: The accessor works in every profile, but
///   the binding is eager, and a member, only where it has an asker. An eager one with effects is built in every
///   profile.
/// - `using`: Moves each expression in `using:` into a provider. Exceptions: The expressions have no closures, and no
///   names that the container's file can't see.
/// - `override`: Replaces each overridden binding, and its decorators, by a provider. Exceptions: An accessor keeps its
///   type. `overriding` needn't share what holds a child's factory. No program has an override that can't be called,
///   since that stops it.
/// - `decorator`: Adds decorators that only pass calls on. Exceptions: A part of a composition can't be decorated. No
///   class goes around a struct that decorates a weak binding.
/// - `factory`: Turns each `@Factory` into a struct of closures. Both must refuse a requirement that lacks its
///   binding's arguments.
/// - `disguise`: Moves the app's declarations to a module, which may be called `Data`. Renames a type to `Task`,
///   `Storage` or the like. Pads and re-indents. Exceptions: An array's member isn't renamed, since names decide its
///   place.
///
/// A program opens its containers in each profile, asks for its accessors, forwards or backwards, and shuts them down.
/// It does so without overrides, with them, and through `overriding` on the root and on the child. Each line of its
/// trace has an accessor's type, the instance with its identity and all that it received, and what was built, started
/// or cleaned up. With `overriding`, only the types and the instances are compared. In every trace, each instance with
/// `cleanup:` that was built must be cleaned up exactly once.
///
/// Twenty seeds form a batch and share their containers, so the support code is compiled once for all of them. The
/// batch's number decides the default isolation, the depth of children, and whether `DEBUG` is set. A seed therefore
/// has the same program when it is run alone.
///
/// When a seed fails, both programs are kept in `.build/laws/LAW-SEED`, with the `arguments` that they were run with.
/// Replay it with `Scripts/check-laws SEED SEED LAW`. If it passes alone, another seed's binding changed the container,
/// so run the whole batch.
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
