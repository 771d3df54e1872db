import Foundation

extension LawProgram {
  /// Changes to a program's text that must not change what it does.
  struct Disguise: Equatable, Sendable {
    /// New identifiers, by the old ones.
    var renamings: [String: String] = [:]
    var isPadded = false

    /// Longer than any limit that a scanner might put on a value's text.
    private static let padding = String(repeating: " ", count: 300)

    func applied(to source: String) -> String {
      let renamed = renamingIdentifiers(in: source)
      guard isPadded else { return renamed }
      return renamed.split(separator: "\n").map(Self.padded).joined(separator: "\n\n") + "\n"
    }

    private func renamingIdentifiers(in source: String) -> String {
      var result = ""
      var word = ""
      for character in source {
        if character.isLetter || character.isNumber {
          word.append(character)
        } else {
          result += renamings[word] ?? word
          result.append(character)
          word = ""
        }
      }
      return result + word
    }

    private static func padded(_ line: Substring) -> String {
      let text = line.drop { $0 == " " }.replacingOccurrences(of: "Parcel(", with: "Parcel(" + padding)
      let separator = text.hasPrefix("// @") ? " ,\n\t\t//     " : "  ,  "
      return "\t\t" + text.replacingOccurrences(of: ", ", with: separator)
    }
  }
}
