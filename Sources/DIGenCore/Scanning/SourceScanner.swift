/// Reads a Swift file's declarations and annotations. It keeps no state, so many threads may call it at once.
package enum SourceScanner {
  package enum Depth: Sendable {
    /// Imports, types and aliases, and only the members that the graph needs.
    case annotated
    /// Every function, initializer and property too.
    case everything
    /// The same for a protocol's body, with its subscripts. Whatever can't be read there is an error.
    case requirements
  }

  package static let sizeLimit = 64 << 20

  package static func scan(_ bytes: UnsafeBufferPointer<UInt8>, path: String, depth: Depth = .annotated) -> ScannedFile
  {
    guard bytes.count <= sizeLimit else { return oversizedFile(path: path) }
    return SourceText.with(bytes) { text in
      if text.looksLikeUTF16 { return scanUTF16(bytes, path: path) }
      var parser = Parser(text, path: path, depth: depth)
      let zero = text.find(0, from: 0, to: text.count)
      if zero < text.count {
        return refusal(
          .syntax, "this is a binary file, not Swift source: it has a NUL byte", at: parser.lines.location(at: zero),
          fix: "remove the byte, or leave the file out of DIGen's inputs")
      }
      parser.parseFile()
      if parser.file.hasAnnotations, let offset = text.firstInvalidUTF8 {
        let byte = String(text.bytes[offset], radix: 16, uppercase: true)
        return refusal(
          .syntax, "this file is not valid UTF-8: the byte 0x\(byte) can't stand here",
          at: parser.lines.location(at: offset), fix: "save the file as UTF-8")
      }
      if depth == .annotated { parser.file.dropUnusedProperties() }
      parser.file.trim()
      return parser.file
    }
  }

  package static func scan(_ bytes: [UInt8], path: String, depth: Depth = .annotated) -> ScannedFile {
    bytes.withUnsafeBufferPointer { scan($0, path: path, depth: depth) }
  }

  package static func scan(_ source: String, path: String, depth: Depth = .annotated) -> ScannedFile {
    var source = source
    return source.withUTF8 { scan($0, path: path, depth: depth) }
  }

  /// Reads a part of a file that has been scanned before, whose first byte is at `origin`.
  static func scan(fragment: String, at origin: SourceLocation, depth: Depth) -> ScannedFile {
    var fragment = fragment
    return fragment.withUTF8 { bytes in
      SourceText.with(bytes) { text in
        var parser = Parser(text, origin: origin, depth: depth)
        parser.parseFile()
        return parser.file
      }
    }
  }

  /// The result for a file of more than `sizeLimit` bytes, which a caller need not read to ask for.
  package static func oversizedFile(path: String) -> ScannedFile {
    refusal(
      .limit, "this file is larger than \(sizeLimit >> 20) MiB, which is the most that DIGen reads",
      at: SourceLocation(path: path, line: 1, column: 1), fix: "split the file, or leave it out of DIGen's inputs")
  }

  /// The compiler refuses UTF-16 too, so this speaks up only where an annotation would be lost.
  private static func scanUTF16(_ bytes: UnsafeBufferPointer<UInt8>, path: String) -> ScannedFile {
    let isAnnotated = bytes.filter { $0 != 0 }.withUnsafeBufferPointer { narrowed in
      SourceText.with(narrowed) { $0.seemsAnnotated }
    }
    guard isAnnotated else { return ScannedFile(path: path) }
    return refusal(
      .syntax, "this file is encoded as UTF-16, but Swift source must be UTF-8",
      at: SourceLocation(path: path, line: 1, column: 1), fix: "save the file as UTF-8")
  }

  private static func refusal(
    _ id: DiagnosticID, _ message: String, at location: SourceLocation, fix: String
  ) -> ScannedFile {
    ScannedFile(path: location.path, diagnostics: [Diagnostic(id, message, at: location, fix: fix)], isIncomplete: true)
  }
}
