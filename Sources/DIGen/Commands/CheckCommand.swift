import DIGenCommandLine
import DIGenCore
import DIGenReports

struct CheckCommand: Command {
  static let name = "check"
  static let summary = "Report errors and warnings, and write nothing."
  static let usage = "[PATH…]"
  static var options: [Option<Self>] {
    [
      .diagnosticFormat(sets: \.format),
      .flag("--unused", help: "Also warn of bindings that nothing needs or mentions.", sets: \.findsUnused),
    ]
  }

  static var adviceOnOptions: [String: String] {
    let advice = "to test whether a generated file is up to date, run 'digen generate -o FILE --check'"
    return ["-o": advice, "--output": advice, "--check": advice]
  }

  var sources = SourceSelection()
  private var format = DiagnosticFormat.text
  private var findsUnused = false

  func run() throws(Failure) -> ExitCode {
    let (diagnostics, summary) = try findsUnused ? (sources.checkWithUnused(), "") : GraphReport.check(sources.scan())
    try format.report(diagnostics)
    if format == .text, !summary.isEmpty { try Console.writeOutput(summary) }
    return diagnostics.contains { $0.isError } ? .foundErrors : .success
  }
}
