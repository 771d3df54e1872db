// Providers whose whole point is to give another value each time.
extension Parser {
  private static let freshValues: Set<String> = [
    "Date()", "Date.now", "Date.init()", "Date().timeIntervalSince1970", "Date.now.timeIntervalSince1970", "UUID()",
    "UUID.init()", "UUID().uuidString",
  ]
  /// A body that is longer than this is none of them.
  private static let longestFreshBody = 200

  /// `Date()` or the like, if the body at the current brace only returns that. The token stays as it is.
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
    return Self.freshValues.contains(value) ? value : nil
  }
}
