/// Swift's rules for writing a name.
package enum Identifier {
  private static let keywords: Set<String> = [
    "associatedtype", "class", "deinit", "enum", "extension", "fileprivate", "func", "import", "init", "inout",
    "internal", "let", "operator", "precedencegroup", "private", "protocol", "public", "rethrows", "static", "struct",
    "subscript", "typealias", "var", "break", "case", "catch", "continue", "default", "defer", "do", "else",
    "fallthrough", "for", "guard", "if", "in", "repeat", "return", "throw", "switch", "where", "while", "as", "await",
    "false", "is", "nil", "self", "super", "throws", "true", "try", "Type", "Protocol", "Self",
  ]

  private static let longestKeyword = keywords.map(\.utf8.count).max() ?? 0

  /// With backticks if it is a keyword or a raw identifier.
  package static func escaped(_ name: String) -> String {
    isOrdinary(name) && (name.utf8.count > longestKeyword || !keywords.contains(name)) ? name : "`\(name)`"
  }

  /// `\.theme.accent`
  static func keyPath(_ names: [String]) -> String { "\\" + names.map { "." + escaped($0) }.joined() }

  /// An argument label, which may be almost any keyword; the compiler warns of needless backticks.
  package static func label(_ name: String) -> String { name == "inout" || !isOrdinary(name) ? "`\(name)`" : name }

  /// It is spelt as an identifier that needs no backticks, keywords aside.
  package static func isOrdinary(_ name: String) -> Bool {
    // A pointer and `while`, since this runs for every name and users' builds run it unoptimized.
    let count = name.utf8.count
    return name.withCString { bytes in
      var position = 0
      while position < count {
        let byte = UInt8(truncatingIfNeeded: bytes[position])
        let isLetter = byte >= 0x80 || byte == 0x5F || ((byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7A)
        guard isLetter || (position > 0 && (byte == 0x24 || (byte >= 0x30 && byte <= 0x39))) else { return false }
        position += 1
      }
      return count > 0
    }
  }

  package static func capitalized(_ name: String) -> String {
    startsWithASCIICapital(name) ? name : name.prefix(1).uppercased() + name.dropFirst()
  }

  private static func startsWithASCIICapital(_ name: String) -> Bool { name.utf8.first?.isCapital ?? false }

  /// `HTTPClient` → `httpClient`, `URLs` → `urls`, `S3Client` → `s3Client`.
  package static func lowerCamelCased(_ name: String) -> String {
    var bytes = Array(name.utf8)
    // The usual name, `BookStore`, needs none of Unicode's tables.
    if startsWithASCIICapital(name), bytes.count > 1, bytes[1] >= 0x61, bytes[1] <= 0x7A {
      bytes[0] |= 0x20
      return String(decoding: bytes, as: UTF8.self)
    }
    let capitals = name.prefix { $0.isUppercase }
    let rest = name[capitals.endIndex...]
    let isPlural = rest.first == "s" && rest.dropFirst().first?.isLowercase != true
    guard capitals.count > 1, rest.first?.isLowercase == true, !isPlural else { return capitals.lowercased() + rest }
    return capitals.dropLast().lowercased() + capitals.suffix(1) + rest
  }

  /// `text` as a Swift string literal.
  package static func stringLiteral(_ text: String) -> String {
    if isOrdinary(text) { return "\"" + text + "\"" }
    var literal = "\""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "\"", "\\": literal += "\\\(scalar)"
      case "\n": literal += "\\n"
      case "\0"..<" ": literal += "\\u{\(String(scalar.value, radix: 16))}"
      default: literal.unicodeScalars.append(scalar)
      }
    }
    return literal + "\""
  }
}
