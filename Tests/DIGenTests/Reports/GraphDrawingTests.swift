import Foundation
import Testing

@testable import DIGenCore
@testable import DIGenReports

struct GraphDrawingTests {
  @Test func profileAndFocusNarrowTheGraph() throws {
    let whole = try GraphReport(source: ReportSample.library)
    #expect(
      try whole.arrows() == [
        "Disk --> Database", "Detail --> Disk & Memory", "List -.-> Detail", "Backup --> Database",
      ])
    #expect(try whole.arrows(focus: "Disk") == ["Disk --> Database", "Detail --> Disk", "List -.-> Detail"])
    let preview = try GraphReport(source: ReportSample.library, profile: "preview")
    #expect(try preview.arrows() == ["Detail --> Memory", "List -.-> Detail", "Backup --> Database"])
  }

  @Test(arguments: GraphReport.Format.allCases)
  func everyFormatIsNarrowed(format: GraphReport.Format) throws {
    let text = try GraphReport(source: ReportSample.library, profile: "live").text(as: format, focus: "store")
    #expect(text.hasPrefix(format.header))
    #expect(["Disk", "Database", "Memory", "Backup"].map { text.contains($0) } == [true, true, false, false])
  }

  @Test func aCycleAndAHoleAreMarkedWhereTheyAre() throws {
    let source = """
      // @Injectable
      class Hen { init(barn: Barn, egg: Egg) {} }
      // @Injectable
      class Egg { init(hen: Hen) {} }
      // @Provides(profile: .test)
      func plasticEgg() -> Egg {}
      """
    let report = try GraphReport(source: source, profile: "live")
    let lines = try report.text(as: .mermaid).trimmedLines
    #expect(try report.arrows() == ["Hen --> Hen_1", "Hen -->|\"cycle\"| Egg", "Egg -->|\"cycle\"| Hen"])
    #expect(lines.contains("Hen_1{{\"Barn<br><small>missing for barn</small>\"}}:::fault"))
    #expect(lines.last?.hasPrefix("linkStyle 1,2 ") == true)
    #expect(try GraphReport(source: source, profile: "test").arrows() == ["Hen --> Hen_1 & PlasticEgg"])
  }

  @Test func usersTextStaysText() throws {
    let name = "</script> \"x\" &lt;"
    let source = "// @Injectable\nstruct `\(name)` {}"
    let report = try GraphReport(source: source)
    #expect(try report.text(as: .dot).contains("label=<&lt;/script&gt; &quot;x&quot; &amp;lt;>"))
    #expect(try report.text(as: .mermaid).contains("[\"#60;#47;script#62; #34;x#34; #38;lt#59;\"]"))

    func titles(in json: String, under key: String) throws -> [String?] {
      let document = try JSONSerialization.jsonObject(with: Data(json.utf8)) as? NSDictionary
      return try #require(document?[key] as? [NSDictionary]).map { $0["title"] as? String }
    }
    #expect(try titles(in: report.text(as: .json), under: "bindings") == [name])
    let page = try report.text(as: .html) { _ in Array(source.utf8) }
    let data = page.components(separatedBy: "application/json\">")[1].components(separatedBy: "</script>")[0]
    #expect(!data.contains("<"))
    #expect(try titles(in: data, under: "nodes") == [name])
  }

  /// The stored document is a promise: it is never recorded again.
  @Test func jsonKeepsAllThatVersionOneSaid() throws {
    let folder = Repository.fixtures.appendingPathComponent("GraphJSON")
    let source = try String(contentsOf: folder.appendingPathComponent("Sources/App.swift"), encoding: .utf8)
    let stored = try JSONDecoder().decode(
      Value.self, from: Data(contentsOf: folder.appendingPathComponent("version-1.json")))
    let present = try JSONDecoder().decode(Value.self, from: Data(GraphReport(source: source).text(as: .json).utf8))
    let (promised, given) = (stored.leaves(at: ""), Set(present.leaves(at: "")))
    #expect(promised.count > 300)
    #expect(promised.filter { !given.contains($0) } == [])
  }

  @Test func theCommandWritesDespiteErrorsAndOnlyOverItsOwnFiles() async throws {
    let folder = try TemporaryFolder(files: ["A.swift": Sample.timer, "mine.json": "{}"])
    let first = try await folder.digen("graph", "-o", "g.html")
    #expect(first.status == 1 && first.errors.contains("[missing-binding]"))
    #expect(try folder.read("g.html").contains("struct Timer { let clock: Clock }"))
    try folder.write(Sample.clock, to: "B.swift")
    #expect(try await folder.digen("graph", "-o", "g.html", "--format", "mermaid").status == 0)
    #expect(try folder.read("g.html").trimmedLines.last == "Timer --> Clock")
    for arguments in [["-o", "mine.json"], ["-o", "g.svg"], ["--profile", "prevew"], ["--focus", "Nothing"]] {
      #expect(try await folder.digen(["graph"] + arguments).status == 2)
    }
    #expect(try folder.read("mine.json") == "{}")
  }
}

/// Any JSON value.
private enum Value: Decodable {
  case scalar(String)
  case array([Value])
  case object([String: Value])

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let members = try? value.decode([String: Value].self) {
      self = .object(members)
    } else if let elements = try? value.decode([Value].self) {
      self = .array(elements)
    } else if let text = try? value.decode(String.self) {
      self = .scalar(text.debugDescription)
    } else if let number = try? value.decode(Int.self) {
      self = .scalar("\(number)")
    } else {
      self = .scalar(value.decodeNil() ? "null" : "\(try value.decode(Bool.self))")
    }
  }

  /// Each scalar and each array's length, with its path. The wording of diagnostics is free to change.
  func leaves(at path: String) -> [String] {
    switch self {
    case .scalar(let text): [path.hasSuffix(".message") ? path : "\(path) = \(text)"]
    case .array(let elements):
      ["\(path) has \(elements.count)"] + elements.enumerated().flatMap { $1.leaves(at: "\(path)[\($0)]") }
    case .object(let members): members.flatMap { $1.leaves(at: "\(path).\($0)") }
    }
  }
}
