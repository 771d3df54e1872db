import DIGenCore

/// Standard output and standard error.
package enum Console {
  package static func writeOutput(_ text: String) throws(Failure) {
    guard write(text, to: STDOUT_FILENO) else { throw Failure(cannot: "write to", "standard output") }
  }

  package static func writeOutput(_ bytes: [UInt8]) throws(Failure) {
    guard bytes.withUnsafeBytes({ writeAll($0, to: STDOUT_FILENO) }) else {
      throw Failure(cannot: "write to", "standard output")
    }
  }

  /// If this fails, there is nowhere to say so.
  package static func writeErrors(_ text: String) { _ = write(text, to: STDERR_FILENO) }

  /// Reports something that has no place in the sources.
  package static func report(_ severity: Severity, _ message: String, from origin: String = "digen") {
    writeErrors(renderer.heading(severity, message, from: origin))
  }

  static func report(_ failure: Failure) { report(.error, failure.message, from: failure.origin) }

  package static func report(_ diagnostics: [Diagnostic]) {
    var renderer = renderer
    for diagnostic in diagnostics { writeErrors(renderer.render(diagnostic)) }
  }

  private static var renderer: DiagnosticRenderer {
    guard isatty(STDERR_FILENO) == 1 else { return DiagnosticRenderer() }
    return DiagnosticRenderer(usesColor: variable("NO_COLOR").isEmpty && variable("TERM") != "dumb") { path in
      guard let status = FileStatus(path: path), status.size <= SourceScanner.sizeLimit else { return nil }
      return try? OpenFile.contents(of: path)
    }
  }

  private static func variable(_ name: String) -> String { getenv(name).map { String(cString: $0) } ?? "" }

  private static func write(_ text: String, to descriptor: Int32) -> Bool {
    var text = text
    return text.withUTF8 { writeAll(UnsafeRawBufferPointer($0), to: descriptor) }
  }
}
