/// Writes diagnostics in the compiler's format, which editors and build tools show in place.
package struct DiagnosticRenderer {
  /// The ANSI codes.
  private enum Style: String {
    case message = "1"
    case error = "1;31"
    case warning = "1;33"
    case note = "1;36"
    case caret = "1;32"
    case gutter = "34"
  }

  private let usesColor: Bool
  private let contents: (_ path: String) -> [UInt8]?
  private var files: [String: SourceExcerpts?] = [:]

  /// Where `contents` gives a file's bytes, its line is shown too.
  package init(usesColor: Bool = false, contents: @escaping (_ path: String) -> [UInt8]? = { _ in nil }) {
    self.usesColor = usesColor
    self.contents = contents
  }

  package mutating func render(_ diagnostic: Diagnostic) -> String {
    let severity = diagnostic.id.severity
    let message = "\(diagnostic.message) [\(diagnostic.id.rawValue)]"
    var text = heading(severity, message, from: diagnostic.location.description)
    text += excerpt(at: diagnostic.location)
    var shown: Set = [diagnostic.location]
    for note in diagnostic.notes {
      text += note.location.description.printable + ": " + styled("note:", .note) + " \(note.message.printable)\n"
      if shown.insert(note.location).inserted { text += excerpt(at: note.location) }
    }
    return text
  }

  /// One line: `origin: error: message`.
  package func heading(_ severity: Severity, _ message: String, from origin: String) -> String {
    let label = styled(severity.rawValue + ":", severity == .error ? .error : .warning)
    return "\(origin.printable): \(label) \(styled(message.printable, .message))\n"
  }

  private mutating func excerpt(at location: SourceLocation) -> String {
    if files[location.path] == nil { files[location.path] = .some(contents(location.path).map(SourceExcerpts.init)) }
    guard let excerpt = files[location.path]??.excerpt(line: location.line, column: location.column) else { return "" }
    let number = String(location.line)
    let margin = String(repeating: " ", count: number.count)
    let caret = String(repeating: " ", count: excerpt.caretOffset) + styled("^", .caret)
    return "  \(styled(number + " |", .gutter)) \(excerpt.text)\n  \(styled(margin + " |", .gutter)) \(caret)\n"
  }

  private func styled(_ text: String, _ style: Style) -> String {
    usesColor ? "\u{1B}[\(style.rawValue)m\(text)\u{1B}[0m" : text
  }
}

extension String {
  /// Without control characters, so that a file's name or text can neither break a line nor drive the terminal.
  package var printable: String {
    var text = ""
    for scalar in unicodeScalars {
      switch scalar.value {
      case 0x09: text += "  "
      case ..<0x20, 0x7F..<0xA0: text += "\u{FFFD}"
      default: text.unicodeScalars.append(scalar)
      }
    }
    return text
  }
}
