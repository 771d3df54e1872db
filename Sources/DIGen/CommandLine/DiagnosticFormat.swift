import DIGenCore

package enum DiagnosticFormat: String, CaseIterable {
  /// The compiler's format, on standard error.
  case text
  /// One document on standard output, even when there is nothing to report.
  case json

  package func report(_ diagnostics: [Diagnostic]) throws(Failure) {
    switch self {
    case .text: Console.report(diagnostics)
    case .json: try Console.writeOutput(JSON(diagnostics: diagnostics).text)
    }
  }
}

extension Option {
  package static func diagnosticFormat(sets setting: WritableKeyPath<Target, DiagnosticFormat>) -> Option {
    .choice("--format", help: "Print diagnostics as text (the default), or as JSON on standard output.", sets: setting)
  }
}
