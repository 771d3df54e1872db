import DIGenCommandLine
import DIGenCore
import DIGenReports

struct GraphCommand: Command {
  static let name = "graph"
  static let summary = "Draw the dependency graph."
  static let usage = "[PATH…] [--format dot|mermaid|json|html] [-o FILE]"
  static var options: [Option<Self>] {
    [
      .choice("--format", help: "The default is what FILE's extension says, or dot.", sets: \.format),
      .value("-o", "--output", placeholder: "FILE", help: "Write to FILE, not to standard output.", sets: \.outputPath),
      .value("--focus", placeholder: "NAME", help: "Keep NAME, what it needs and what needs it.", sets: \.focus),
      .flag("--modules", help: "Draw a box for each module, and count the arrows between them.", sets: \.byModule),
      .profile(sets: \.profile), .container(sets: \.container),
    ]
  }

  private static let extensions: [(suffix: String, format: GraphReport.Format)] = [
    (".dot", .dot), (".gv", .dot), (".mmd", .mermaid), (".mermaid", .mermaid), (".json", .json), (".html", .html),
  ]

  var sources = SourceSelection()
  private var outputPath: String?
  private var focus: String?
  private var byModule = false
  private var profile: String?
  private var container: String?
  private var chosenFormat: GraphReport.Format?
  private var format: GraphReport.Format {
    get { chosenFormat ?? impliedFormat ?? .dot }
    set { chosenFormat = newValue }
  }

  private var impliedFormat: GraphReport.Format? {
    Self.extensions.first { outputPath?.hasSuffix($0.suffix) == true }?.format
  }

  func run() throws(Failure) -> ExitCode {
    if byModule, format == .json { throw Failure("--modules is for drawings; in JSON, each binding has its 'module'") }
    var output: GeneratedFile?
    if let outputPath {
      output = try GeneratedFile(at: outputPath, headers: GraphReport.Format.allCases.map(\.header))
      if chosenFormat == nil, impliedFormat == nil {
        throw Failure("the name '\(outputPath)' doesn't tell the format; add --format dot, mermaid, json or html")
      }
    }
    let (text, code) = try sources.report(profile: profile, container: container) {
      report throws(GraphReport.Unknown) in
      try report.text(as: format, focus: focus, byModule: byModule) { try? OpenFile.contents(of: $0) }
    }
    if let output {
      if !output.holds(text) { try AtomicWriter.write([(output.path, Array(text.utf8))]) }
    } else {
      try Console.writeOutput(text)
    }
    return code
  }
}
