import DIGenCore

extension SourceScanner {
  /// The names that some statements take from the code around them, if `parameters` are their own.
  static func freeNames(in statements: String, parameters: [String]) -> Set<String> {
    let header = parameters.isEmpty ? "" : parameters.map(Identifier.escaped).joined(separator: ", ") + " in"
    var closure = "{ \(header)\n\(statements)\n}"
    return closure.withUTF8 { bytes in
      SourceText.with(bytes) { text in
        var parser = Parser(text, path: "", depth: .annotated)
        return Set(parser.expressionSyntax(from: 0, to: text.count).names.map(\.text))
      }
    }
  }

  /// Nil unless the text is one type.
  static func type(spelledAs text: String) -> TypeSyntax? {
    let scanned = scan("typealias T = " + text, path: "")
    return scanned.aliases.count == 1 ? scanned.aliases[0].target : nil
  }
}
