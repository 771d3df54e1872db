// Providers whose whole point is to give another value each time.
extension Parser {
  private static let freshValues = ["Date()", "Date.now", "Date.init()", "UUID()", "UUID.init()"]
  /// A body that is longer than this is none of them.
  private static let longestFreshBody = 200

  /// `Date()` or the like, if the body at the current brace only returns that, or a member of it. The token stays as it is.
  mutating func freshValueInBody(giving result: TypeSyntax?) -> String? {
    let brace = token
    defer { token = brace }
    skip()
    guard token.previousEnd - brace.start < Self.longestFreshBody else { return nil }
    var words = flattenedText(from: brace.end, to: token.previousEnd - 1).split(separator: " ")
    // Any other braces are a closure's, which runs at each call.
    if words.starts(with: ["get", "{"]) { words = words.dropFirst(2).dropLast() }
    words.removeAll { $0 == "return" || $0 == ";" }
    var value = words.joined()
    if value.hasPrefix("Foundation.") { value.removeFirst("Foundation.".count) }
    if value.hasPrefix("."), case .named(let path)? = result, let type = path.last?.name { value = type + value }
    let isFresh = Self.freshValues.contains { value == $0 || value.hasPrefix($0 + ".") || value == "\"\\(\($0))\"" }
    return isFresh ? value : nil
  }
}
