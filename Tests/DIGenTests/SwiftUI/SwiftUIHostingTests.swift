import Testing

/// Runs `Fixtures/SwiftUI/Hosted`, whose scenarios hold the checks.
@Suite(.enabled(if: StandIns.areUsable))
struct SwiftUIHostingTests {
  private static let scenarios = [
    "ownedIsBuiltOncePerIdentity", "ownedIsBuiltOnFirstUse", "ownedObservesEveryKindOfModel",
    "valueTracksObservableObjects", "observedFollowsItsObject", "observedIsUpdatedOnAnyThread",
    "republishedForwardsChanges",
    "republishedTakesChangesFromAnyThread", "overrideReachesOnlyItsSubtree", "overrideIsMadeOncePerIdentity",
    "childContainerHasItsOwnValue", "hostNoticesCarelessViews",
  ]

  @Test(arguments: StandIns.modes)
  func hostedViewsBehave(in mode: CompilerMode?) async throws {
    let isDebug = mode == nil
    let program = try await SwiftProgram.generating(from: Repository.swiftFiles(in: "Fixtures/SwiftUI/Hosted"))
    let executable = try await program.build(flags: StandIns.flags(for: mode) + (isDebug ? ["-DDEBUG"] : []))
    func run(_ scenario: String, previewVariable: String? = nil) async throws -> Subprocess.Outcome {
      var environment = ["XCODE_RUNNING_FOR_PREVIEWS": "0", "SWIFT_BACKTRACE": "enable=no"]
      if let previewVariable { environment[previewVariable] = "1" }
      return try await Subprocess.run([executable, scenario], in: program.folder, environment: environment)
    }

    // With nothing on standard error, none of them has touched the default container.
    for scenario in Self.scenarios {
      let outcome = try await run(scenario)
      #expect(outcome.status == 0 && outcome.errors.isEmpty, "\(scenario): \(outcome)")
    }

    let live = try await run("defaultContainer")
    #expect(live.status == 0 && live.output == "live live\n", "\(live)")
    let warnings = live.errors.split(separator: "\n")
    #expect(warnings.count == (isDebug ? 1 : 0) && warnings.allSatisfy { $0.contains(".container(_:)") })

    for variable in ["XCODE_RUNNING_FOR_PREVIEWS", "XCODE_RUNNING_FOR_PLAYGROUNDS"] {
      let preview = try await run("defaultContainer", previewVariable: variable)
      #expect(preview.status == 0 && preview.output == "preview preview\n" && preview.errors.isEmpty, "\(preview)")
    }

    let missing = try await run("missingContainer")
    #expect(missing.status != 0 && missing.errors.contains("Put .sessionContainer(_:) on a view above it"))
  }
}
