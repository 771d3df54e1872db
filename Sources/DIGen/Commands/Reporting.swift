import DIGenCommandLine
import DIGenCore
import DIGenReports

extension SourceSelection {
  /// Scans, prints the diagnostics, and then makes the text, errors or not.
  func report(
    profile: String?, container: String?, text: (GraphReport) throws(GraphReport.Unknown) -> String
  ) throws(Failure) -> (text: String, code: ExitCode) {
    let modules = try scan()
    do {
      let report = try GraphReport(modules, profile: profile, container: container)
      Console.report(report.diagnostics)
      return (try text(report), report.diagnostics.contains { $0.isError } ? .foundErrors : .success)
    } catch {
      throw Failure(error)
    }
  }

  /// The usual diagnostics, and a warning for each unused binding.
  func checkWithUnused() throws(Failure) -> [Diagnostic] {
    try UnusedBindings.check(try scan()) { paths throws(Failure) in
      let results = paths.parallelMap { path in
        Result { () throws(Failure) in Mentions(in: try OpenFile.contents(of: path)) }
      }
      return try results.map { result throws(Failure) in try result.get() }
    }
  }
}

extension Option {
  static func profile(sets setting: WritableKeyPath<Target, String?>) -> Option {
    .value("--profile", placeholder: "NAME", help: "Leave out what this profile doesn't have.", sets: setting)
  }

  static func container(sets setting: WritableKeyPath<Target, String?>) -> Option {
    .value("--container", placeholder: "NAME", help: "Show this mocking container's graph.", sets: setting)
  }
}

extension Failure {
  fileprivate init(_ unknown: GraphReport.Unknown) {
    switch unknown {
    case .profile(let name, let known):
      self.init(unknown: "profile", name, among: known)
    case .container(let name, let known):
      self.init(unknown: "container", name, among: known)
    case .name(let name, let nearest):
      let names = nearest.map { "'\($0)'" }.joined(separator: ", ")
      let advice = nearest.isEmpty ? "'digen graph' shows them all" : "did you mean \(names)?"
      self.init("no binding has the name or type '\(name)'; \(advice)")
    case .nameInProfile(let name, let profile):
      self.init("'\(name)' is bound, but not in profile '.\(profile)'; leave out --profile to see where")
    }
  }
}
