/// A fenced block of a page. The words after its language, which readers don't see, say how it is checked.
struct CodeBlock: Sendable {
  enum Role: Equatable, Sendable {
    /// Part of a program. `path` starts with its module's name.
    case source(path: String, starts: Example.Kind?)
    /// These members of the container that the current example generates.
    case generated(members: [String])
    /// What a line of shell prints.
    case output(command: String, inRepository: Bool)
    case manifest
    /// Neither Swift nor a command's output.
    case other
  }

  struct UnknownWord: Error {
    var word: String
  }

  let role: Role
  /// Between the fences, counted from 0.
  let lines: Range<Int>
  let text: String

  var isInDependency: Bool { if case .source(let path, _) = role { !path.hasPrefix("App/") } else { false } }

  init(fence: Substring, lines: Range<Int>, text: String) throws {
    self.lines = lines
    self.text = text
    let parts = fence.split(separator: "$", maxSplits: 1)
    let words = parts.first?.split(separator: " ").map(String.init) ?? []
    if parts.count == 2, words.first != "swift" {
      role = .output(command: String(parts[1]), inRepository: words.contains("repository"))
    } else if words.first != "swift" {
      role = .other
    } else if text.hasPrefix("// swift-tools-version") {
      role = .manifest
    } else {
      role = try Self.role(ofSwiftWith: words.dropFirst())
    }
  }

  private static func role(ofSwiftWith words: ArraySlice<String>) throws -> Role {
    var path = "App/main.swift"
    var start: Example.Kind?
    for word in words {
      let value = String(word.drop { $0 != "=" }.dropFirst())
      if word.hasPrefix("generated=") {
        return .generated(members: value.split(separator: ",").map(String.init))
      } else if word.hasPrefix("file=") {
        path = value.contains("/") ? value : "App/" + value
      } else if let kind = Example.Kind(rawValue: word) {
        start = kind
      } else {
        throw UnknownWord(word: word)
      }
    }
    return .source(path: path, starts: start)
  }
}
