import DIGenCore

struct GenerateCommand: Command {
  static let name = "generate"
  static let summary = "Write Container.swift."
  static let usage = "[PATH…] [-o FILE] [--check]"
  static var options: [Option<Self>] {
    [
      .value("-o", "--output", placeholder: "FILE", help: "Write to FILE, not to standard output.", sets: \.outputPath),
      .flag("--check", help: "Write nothing, and fail if FILE is out of date.", sets: \.onlyCompares),
      .flag("--source-locations", help: "Make the compiler report errors at your own lines.", sets: \.sourceLocations),
      .flag("--in-place", help: "Write straight into FILE, not through a temporary file.", sets: \.writesInPlace),
      .diagnosticFormat(sets: \.format),
    ]
  }

  var sources = SourceSelection()
  private var outputPath: String?
  private var onlyCompares = false
  private var sourceLocations = false
  private var writesInPlace = false
  private var format = DiagnosticFormat.text

  func run() throws(Failure) -> ExitCode {
    if outputPath == nil {
      if onlyCompares { throw Failure("'--check' needs the file to compare with: add -o FILE") }
      if format == .json { throw Failure("'--format json' takes up standard output: add -o FILE for the container") }
    }
    let output = try outputPath.map { path throws(Failure) in try GeneratedFile(at: path, headers: [Generator.header]) }
    let generation = Generator.generate(try sources.scan(), sourceLocations: sourceLocations)
    // Freeing a large graph would take a tenth of the run, and the process ends next.
    _ = Unmanaged.passRetained(generation)
    try format.report(generation.diagnostics)
    guard let text = generation.text else { return .foundErrors }
    guard let output else {
      try Console.writeOutput(text)
      return .success
    }
    if output.holds(text) { return .success }
    if onlyCompares {
      let state = output.exists ? "is out of date" : "doesn't exist"
      Console.report(.error, "'\(output.path)' \(state); run the same command without --check")
      return .foundErrors
    }
    try (writesInPlace ? PlainWriter.write : AtomicWriter.write)(Array(text.utf8), output.path)
    return .success
  }
}
