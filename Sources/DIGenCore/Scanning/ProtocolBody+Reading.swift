extension ProtocolBody {
  /// Its members, at their own lines. Their conditions are only those inside the braces.
  var requirements: ScannedFile {
    let margin = String(repeating: "\n", count: location.line - 1) + String(repeating: " ", count: location.column - 1)
    return SourceScanner.scan("protocol P" + margin + text, path: location.path, depth: .requirements)
  }
}
