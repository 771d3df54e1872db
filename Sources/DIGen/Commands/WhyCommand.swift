import DIGenCommandLine
import DIGenCore
import DIGenReports

struct WhyCommand: Command {
  static let name = "why"
  static let summary = "Show where a name or type is bound, what it needs, and what needs it."
  static let usage = "NAME [PATH…]"
  static let namesBeforePaths = 1
  static var options: [Option<Self>] { [.profile(sets: \.profile), .container(sets: \.container)] }

  var sources = SourceSelection()
  private var profile: String?
  private var container: String?

  func run() throws(Failure) -> ExitCode {
    guard let name = sources.paths.first, !name.isEmpty else {
      throw Failure("'why' needs a binding's name or type: digen why \(Self.usage)")
    }
    if sources.paths.count == 2, FileStatus(path: name) != nil, FileStatus(path: sources.paths[1]) == nil {
      throw Failure("the name comes first: digen why \(sources.paths[1]) \(name)")
    }
    var sources = sources
    sources.paths.removeFirst()
    let (text, code) = try sources.report(profile: profile, container: container) {
      report throws(GraphReport.Unknown) in
      try report.explanation(of: name)
    }
    try Console.writeOutput(text)
    return code
  }
}
