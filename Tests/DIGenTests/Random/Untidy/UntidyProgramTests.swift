import Testing

struct UntidyProgramTests {
  @Test(arguments: try Array(stride(from: 0, to: RandomProgramTests.seeds().count, by: 40)))
  func whatIsAnnotatedRunsAndNoDecoyDoes(skipping count: Int) async throws {
    let programs = try RandomProgramTests.seeds().dropFirst(count).prefix(40).map(UntidyProgram.init)
    let files = { (module: UntidyProgram.Module) in
      Dictionary(uniqueKeysWithValues: programs.map { ($0.prefix + module.rawValue + ".swift", $0.source(of: module)) })
    }
    var app = try SwiftProgram(
      files: files(.app), modules: [.init(name: "Core", files: files(.core)), .init(name: "Kit", files: files(.kit))])
    var calls = ""
    for program in programs {
      let modules = ["Core", "Kit"].map { "--module=\($0)=\($0)/\(program.prefix)\($0).swift" }
      let locations = program.seed.isMultiple(of: 2) ? ["--source-locations"] : []
      let outcome = try await app.folder.digen(["generate", "App/\(program.prefix)App.swift"] + modules + locations)
      guard outcome.status == 0, outcome.errors.isEmpty else {
        Issue.record(
          "seed \(program.seed): \(outcome.errors)\n\(UntidyProgram.Module.allCases.map(program.source).joined())")
        continue
      }
      try app.add(outcome.output, as: program.prefix + "Container.swift")
      try app.add("import Core\nimport Kit\n" + program.scenario, as: program.prefix + "Scenario.swift")
      calls += "await run\(program.prefix)()\n"
    }
    try app.add(calls, as: "main.swift")
    try await app.run()
  }

  @Test func theDefaultSeedsHaveEveryFormAndDecoy() {
    let services = RandomProgramTests.defaultSeeds.flatMap { UntidyProgram(seed: $0).services }
    #expect(Set(services.map(\.form)) == Set(UntidyProgram.Service.Form.allCases))
    #expect(Set(services.flatMap(\.decoys)) == Set(UntidyProgram.Service.Decoy.allCases))
  }
}
