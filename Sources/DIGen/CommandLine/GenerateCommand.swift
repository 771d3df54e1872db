import DIGenCore

package struct GenerateCommand: Command {
  package static let name = "generate"
  package static let summary = "Write Container.swift."
  package static let usage = "[PATH…] [-o FILE] [--check]"
  package static var options: [Option<Self>] {
    [
      .value("-o", "--output", placeholder: "FILE", help: "Write to FILE, not to standard output.", sets: \.outputPath),
      .flag("--check", help: "Write nothing, and fail if FILE is out of date.", sets: \.onlyCompares),
      .flag("--source-locations", help: "Make the compiler report errors at your own lines.", sets: \.sourceLocations),
      .flag("--in-place", help: "Write straight into FILE, not through a temporary file.", sets: \.writesInPlace),
      Option(
        names: ["--part"], placeholder: "FILE", help: "A further file for the lines that have source locations.",
        isRepeatable: true, apply: { command, path in command.partPaths.append(path) }),
      .diagnosticFormat(sets: \.format),
    ]
  }

  package var sources = SourceSelection()
  private var outputPath: String?
  private var partPaths: [String] = []
  private var onlyCompares = false
  private var sourceLocations = false
  private var writesInPlace = false
  private var format = DiagnosticFormat.text

  package init() {}

  package func run() throws(Failure) -> ExitCode {
    if outputPath == nil {
      if onlyCompares { throw Failure("'--check' needs the file to compare with: add -o FILE") }
      if !partPaths.isEmpty { throw Failure("'--part' needs the main file too: add -o FILE") }
      if format == .json { throw Failure("'--format json' takes up standard output: add -o FILE for the container") }
    }
    let paths = (outputPath.map { [$0] } ?? []) + partPaths
    if Set(paths).count < paths.count { throw Failure("'-o' and each '--part' need a file of their own") }
    let outputs = try paths.map { path throws(Failure) in try GeneratedFile(at: path, headers: [Generator.header]) }
    let options = OutputOptions(showsSourceLocations: sourceLocations, partCount: partPaths.count)
    let generation = Generator.generate(try sources.scan(), options: options)
    // Freeing a large graph would take a tenth of the run, and the process ends next.
    _ = Unmanaged.passRetained(generation)
    try format.report(generation.diagnostics)
    guard let text = generation.text else { return .foundErrors }
    if outputs.isEmpty { try Console.writeOutput(text) }

    let changes = zip(outputs, [text] + generation.parts).filter { !$0.holds($1) }
    if onlyCompares {
      for (output, _) in changes {
        let state = output.exists ? "is out of date" : "doesn't exist"
        Console.report(.error, "'\(output.path)' \(state); run the same command without --check")
      }
      return changes.isEmpty ? .success : .foundErrors
    }
    let files = changes.map { (path: $0.path, bytes: Array($1.utf8)) }
    if writesInPlace {
      for file in files { try PlainWriter.write(file.bytes, to: file.path) }
    } else {
      try AtomicWriter.write(files)
    }
    return .success
  }
}
