import Testing

@testable import DIGenCore
@testable import DIGenReports

struct ExplanationTests {
  @Test(arguments: [
    ("store", ["Disk", "Memory"]), ("any Store", ["Disk", "Memory"]), ("Shelf", ["Disk", "Memory"]),
    ("Memory", ["Memory"]), ("detail", ["Detail"]), ("makeDetail(id:)", ["Detail"]),
  ])
  func takesANameOrAType(name: String, titles: [String]) throws {
    let lines = try GraphReport(source: ReportSample.library).explanation(of: name).trimmedLines
    #expect(lines.filter { $0.contains(", bound at ") }.map { String($0.prefix { $0 != "," }) } == titles)
  }

  @Test func anUnknownNameGetsTheNearest() throws {
    let report = try GraphReport(source: ReportSample.library, profile: "live")
    #expect(throws: GraphReport.Unknown.name("Databsae", nearest: ["Database"])) {
      try report.explanation(of: "Databsae")
    }
    #expect(throws: GraphReport.Unknown.name("back", nearest: ["Backup"])) { try report.explanation(of: "back") }
    #expect(throws: GraphReport.Unknown.nameInProfile("Memory", profile: "live")) {
      try report.explanation(of: "Memory")
    }
  }

  @Test(arguments: [
    ("Database", ["async, because its initializer is 'async'"]),
    ("Detail", ["async, because it needs Disk → Database, whose initializer is 'async'"]),
    ("Memory", ["async, because it shares its accessor with Disk, which is 'async'"]),
    ("List", []),
  ])
  func saysWhyItIsAsync(name: String, reasons: [String]) throws {
    let lines = try GraphReport(source: ReportSample.library).explanation(of: name).trimmedLines
    #expect(lines.filter { $0.hasPrefix("async") } == reasons)
  }

  @Test func aLongLadderIsListedOnceAndStaysNarrow() throws {
    let report = try GraphReport(source: ReportSample.ladder(3000))
    let lines = try report.explanation(of: "S2999").split(separator: "\n")
    #expect(lines.filter { $0.contains("←") }.count == 2 * 2998 + 1)
    #expect(lines.allSatisfy { $0.count < 160 })
    #expect(try report.explanation(of: "S0").trimmedLines.last == "and, through those, by 2997 more")
  }

  @Test func theCommandTakesItsNameBeforeThePaths() async throws {
    let folder = try TemporaryFolder(files: ["App/A.swift": Sample.timer + Sample.clock, "B.swift": Sample.clock])
    let outcome = try await folder.digen("why", "clock", "App")
    #expect(outcome.status == 0)
    #expect(outcome.output.trimmedLines.last == "Timer, for clock: Clock (by name), at App/A.swift:2:20")
    #expect(try await folder.digen("why").status == 2)
  }
}
