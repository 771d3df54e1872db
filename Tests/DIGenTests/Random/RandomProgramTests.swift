import Foundation
import Testing

struct RandomProgramTests {
  static let defaultSeeds = 1...30

  /// `Scripts/random-programs` sets `DIGEN_SEEDS` to `FIRST-LAST`.
  static func seeds() throws -> ClosedRange<Int> {
    guard let text = ProcessInfo.processInfo.environment["DIGEN_SEEDS"] else { return defaultSeeds }
    let bounds = text.split(separator: "-").compactMap { Int($0) }
    try #require(bounds.count == 2 && bounds[0] <= bounds[1], "DIGEN_SEEDS is '\(text)'; write it as 1-500")
    return bounds[0]...bounds[1]
  }

  @Test func programsAreRefusedOrBehaveAsPromised() async throws {
    try await withThrowingTaskGroup(of: [RandomProgram.Trial.Mismatch].self) { group in
      for trial in RandomProgram.Trial.covering(try Self.seeds()) { group.addTask { try await trial.run() } }
      for try await mismatches in group {
        for mismatch in mismatches { Issue.record("\(mismatch)") }
      }
    }
  }

  /// Each program is large, so one is made for every ten seeds.
  @Test(.enabled(if: StandIns.areUsable), arguments: try seeds().filter { $0 % 10 == 0 }.map { $0 / 10 })
  func viewsGetWhatTheAccessorsGive(seed: Int) async throws {
    let random = EnvironmentProgram(seed: seed)
    let seen = "import SwiftUI\n@MainActor func seen(_ view: some View) -> String { ViewHost(view).texts[0] }"
    let program = try await SwiftProgram.generating(
      from: ["App.swift": random.app, "Seen.swift": seen, "main.swift": random.main],
      modules: [.init(name: "Feature", files: ["Feature.swift": random.module])])
    try await program.run(flags: StandIns.flags(for: nil) + (seed.isMultiple(of: 2) ? [] : ["-DDEBUG"]))
  }

  @Test func theDefaultSeedsUseEveryFeature() throws {
    let programs = Self.defaultSeeds.map(RandomProgram.make).filter { $0.fault == nil }
    let text = try programs.map { try $0.source + RandomProgram.Scenario($0).source }.joined()
    let options = "as lifetime runtime named using into order key in profile isolation eager cleanup parent"
    let uses = ["#if ", "@escaping", ".overriding {", "profile: .", "callClosure", "journal.fail", "shutdown()"]
    for feature in options.split(separator: " ").map({ " \($0): " }) + uses {
      if !text.contains(feature) { Issue.record("no program has \(feature)") }
    }
    #expect(Set(programs.flatMap(\.bindings).map(\.form)) == Set(RandomProgram.Binding.Form.allCases))
  }

  /// Faults cost no compiler run, so many more of them can be tried.
  @Test func everyKindOfFaultIsReportedAlone() async throws {
    let faulty = (1...1000).map(RandomProgram.make).filter { $0.fault != nil }
    #expect(Set(faulty.map(\.fault)) == Set(RandomProgram.Fault.allCases))
    for mismatch in try await RandomProgram.Trial(seeds: faulty.map(\.seed), flags: []).run() {
      Issue.record("\(mismatch)")
    }
  }
}
