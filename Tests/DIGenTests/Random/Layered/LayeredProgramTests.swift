import Testing

struct LayeredProgramTests {
  private static let batch = 12

  /// CI takes the first batch of the default seeds.
  private static func batches() throws -> [[Int]] {
    let seeds = try RandomProgramTests.seeds()
    let all = Array(seeds == RandomProgramTests.defaultSeeds ? seeds.prefix(batch) : seeds[...])
    return stride(from: 0, to: all.count, by: batch).map { Array(all[$0...].prefix(batch)) }
  }

  @Test(arguments: try batches())
  func eachOptionComposesAndNothingUnlistedIsBuilt(seeds: [Int]) async throws {
    let programs = seeds.map(LayeredProgram.init)
    let files = { (isLibrary: Bool) in
      Dictionary(
        uniqueKeysWithValues: programs.map {
          ($0.prefix + (isLibrary ? "Library" : "") + ".swift", $0.source(ofLibrary: isLibrary))
        })
    }
    let journal = ["Journal.swift": "@MainActor public var journal: [String] = []\n"]
    var app = try SwiftProgram(
      files: files(false), modules: [.init(name: "Library", files: files(true).merging(journal) { $1 })])
    var calls = ""
    for program in programs {
      let locations = program.seed.isMultiple(of: 2) ? ["--source-locations"] : []
      let outcome = try await app.folder.digen(
        ["generate", "App/\(program.prefix).swift", "--module=Library=Library/\(program.prefix)Library.swift"]
          + locations)
      guard outcome.status == 0, outcome.errors.isEmpty else {
        Issue.record(
          "seed \(program.seed): \(outcome.errors)\n\(program.source(ofLibrary: true))\(program.source(ofLibrary: false))"
        )
        continue
      }
      let lines = outcome.output.split(separator: "\n")
      for index in program.services.indices where program.path(of: index, in: .mocked) == nil {
        let refusals = zip(lines, lines.dropFirst()).filter {
          $0.contains("unavailable") && $1.contains("func make\(program.prefix)T\(index)(")
        }
        #expect(!refusals.isEmpty, "seed \(program.seed): service \(index) should be out of reach")
      }
      try app.add(outcome.output, as: program.prefix + "Container.swift")
      try app.add("import Library\n" + program.scenario, as: program.prefix + "Scenario.swift")
      calls += "try await run\(program.prefix)()\n"
    }
    try app.add(calls, as: "main.swift")
    try await app.run()
  }

  @Test func theFirstBatchHasEveryKind() {
    typealias Service = LayeredProgram.Service
    let programs = (1...Self.batch).map(LayeredProgram.init)
    let services = programs.flatMap(\.services)
    #expect(
      Set(services.map(\.form)) == Set(Service.Form.allCases)
        && Set(services.map(\.start)) == Set(Service.Start.allCases))
    #expect(Set(services.flatMap(\.needs).map(\.route)) == Set(Service.Route.allCases))
    #expect(Set(services.flatMap(\.decorators)) == Set(Service.Decorator.allCases))
    #expect(
      programs.contains { program in program.services.indices.contains { program.path(of: $0, in: .mocked) == nil } })
  }
}
