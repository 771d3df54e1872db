import DIGenCore

/// The words in one file that could be a container's accessors. Comments and the text of strings don't count.
package struct Mentions: Sendable {
  /// Those after a dot, and those in a protocol, which a container may conform to.
  private(set) var members: Set<String> = []
  /// Every word in an extension, where `self.` may be left out, by the name of the extended type.
  private(set) var inExtensions: [String: Set<String>] = [:]

  package init(in bytes: [UInt8]) {
    let tokens = SourceScanner.tokens(in: bytes, path: "")
    var depth = 0
    var open: (depth: Int, extended: String?)?
    for (index, token) in tokens.enumerated() {
      if token.kind == .leftBrace { depth += 1 }
      if token.kind == .rightBrace {
        depth -= 1
        if depth == open?.depth { open = nil }
      }
      guard token.kind == .word else { continue }
      if let extended = open?.extended {
        inExtensions[extended, default: []].insert(token.text)
      }
      if (index > 0 && tokens[index - 1].kind == .dot) || (open != nil && open?.extended == nil) {
        members.insert(token.text)
      } else if open == nil, token.text == "protocol" || token.text == "extension",
        token.range.count == token.text.utf8.count, index + 1 < tokens.count, tokens[index + 1].kind == .word
      {
        var name = index + 1
        while name + 2 < tokens.count, tokens[name + 1].kind == .dot { name += 2 }
        open = (depth, token.text == "extension" ? tokens[name].text : nil)
      }
    }
  }
}
