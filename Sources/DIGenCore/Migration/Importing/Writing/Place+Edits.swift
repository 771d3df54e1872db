import DIGenCore

// Edits in the file of a place, by its tokens.
extension Place {
  private static let longestInlineClosure = 70

  func replacing(_ tokens: Range<Int>, with text: String) -> TextEdit {
    TextEdit(path: file.path, bytes: list.byteRange(tokens), text: text)
  }

  /// With the space in front of the tokens, unless a comment is there.
  func removing(_ tokens: Range<Int>) -> TextEdit {
    let bytes = list.byteRange(tokens)
    let gap = list.byteRange(tokens.lowerBound - 1..<tokens.lowerBound).upperBound..<bytes.lowerBound
    let isBlank = list.bytes[gap].allSatisfy { $0.isBlank || $0.isLineBreak }
    return TextEdit(path: file.path, bytes: (isBlank ? gap : bytes).lowerBound..<bytes.upperBound, text: "")
  }

  /// A closure that is laid out like the tokens whose place it takes.
  func closure(_ signature: String, _ statements: [String], replacing tokens: Range<Int>) -> String {
    let opening = signature.isEmpty ? "{" : "{ \(signature) in"
    let isShort = statements.count == 1 && opening.count + statements[0].count <= Self.longestInlineClosure
    if isShort, !tokens.dropFirst().contains(where: list.startsLine) { return "\(opening) \(statements[0]) }" }
    let margin = list.indentation(of: tokens.lowerBound)
    return ([opening] + statements.map { margin + list.indentationUnit + $0 } + [margin + "}"]).joined(separator: "\n")
  }

  /// Adds members at the top of a type's body.
  func inserting(_ members: [String], afterBrace brace: Int) -> TextEdit {
    let isOnOwnLine = list.startsLine(brace + 1)
    let margin = isOnOwnLine ? list.indentation(of: brace + 1) : list.indentation(of: brace) + list.indentationUnit
    let offset = list.tokens[brace].range.upperBound
    let gap = list.bytes[offset...].prefix { $0.isBlank || $0.isLineBreak }
    let isSetApart = gap.count { $0 == .lineFeed } > 1
    let text = members.map { "\n" + margin + $0 }.joined() + (isSetApart ? "" : "\n")
    return TextEdit(path: file.path, bytes: offset..<offset, text: text)
  }
}
