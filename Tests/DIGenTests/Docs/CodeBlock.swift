/// A fenced block of a page. `ManualTests` joins a page's Swift blocks into `App/main.swift`, generates its container,
/// and compiles and runs it. The words after a fence's language, which readers don't see, change that:
/// - `swift new`: Starts another program.
/// - `swift another`: Starts one that keeps the dependency modules of the one before.
/// - `swift file=A.swift`, `swift file=Feature/A.swift`: Goes in that file of `App`, or of a dependency module.
/// - `swift refused`: Starts an example that digen reports on. A block with the report must follow.
/// - `swift generated=a,b`: Is recorded from those members of the container.
/// - `text $ COMMAND`: Is recorded from the command, run beside `App` on the blocks above it. Any language but `swift`
///   will do.
/// - `text repository $ COMMAND`: Is recorded from the command, run in the checkout.
///
/// A block that starts with `// swift-tools-version` is loaded by SwiftPM. No Swift block can opt out.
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

  var isSource: Bool { if case .source = role { true } else { false } }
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
        path = (value.contains("/") ? value : "App/" + value).replacing("%20", with: " ")
      } else if let kind = Example.Kind(rawValue: word) {
        start = kind
      } else {
        throw UnknownWord(word: word)
      }
    }
    return .source(path: path, starts: start)
  }
}
