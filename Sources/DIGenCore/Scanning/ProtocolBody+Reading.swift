extension ProtocolBody {
  /// Its members, at their own lines. Their conditions are only those inside the braces.
  var requirements: ScannedFile {
    let opening = "protocol P"
    var origin = location
    origin.column -= opening.utf8.count
    return SourceScanner.scan(fragment: opening + text, at: origin, depth: .requirements)
  }
}
