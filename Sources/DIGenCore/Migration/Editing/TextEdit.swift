import DIGenCore

/// One change to a file.
struct TextEdit {
  var path: String
  /// The bytes that it replaces.
  var bytes: Range<Int>
  /// Each `\n` in it becomes the file's own line ending.
  var text: String
  /// The proposal whose binding it declares. An edit with no text claims the line that it is on.
  var proposal: Int?
}

extension EditedFile {
  /// Puts a comment on a new line above the declaration that starts at `line`, with that declaration's indentation.
  func inserting(comment: String, above line: Int, proposal: Int) -> TextEdit {
    let margin = String(decoding: bytes(ofLine: line).prefix(while: \.isBlank), as: UTF8.self)
    let offset = bytes(ofLine: topOfComments(above: line)).startIndex
    return TextEdit(path: path, bytes: offset..<offset, text: margin + comment + "\n", proposal: proposal)
  }

  func claiming(line: Int, proposal: Int) -> TextEdit {
    let offset = bytes(ofLine: line).startIndex
    return TextEdit(path: path, bytes: offset..<offset, text: "", proposal: proposal)
  }

  /// Adds whole lines at the end, after an empty one.
  func appending(_ text: String, proposal: Int? = nil) -> TextEdit {
    let end = contents.bytes.count
    return TextEdit(path: path, bytes: end..<end, text: "\n" + text, proposal: proposal)
  }

  /// A doc comment, and a linter's comment about the next line, must go on touching their declaration.
  private func topOfComments(above line: Int) -> Int {
    var top = line
    while top > 1, let firstWord = words(onLine: top - 1).first {
      let above = words(onLine: top - 1)
      let isDirective = above.contains { $0.hasSuffix(":next") || $0.hasPrefix("swift-format-ignore") }
      if firstWord.hasPrefix("///") || firstWord.hasPrefix("//") && isDirective {
        top -= 1
      } else if above.last?.hasSuffix("*/") == true, let start = startOfDocBlock(endingOn: top - 1) {
        top = start
      } else {
        break
      }
    }
    return top
  }

  private func startOfDocBlock(endingOn line: Int) -> Int? {
    let start = (1...line).reversed().first { words(onLine: $0).contains { $0.hasPrefix("/*") } }
    guard let start, words(onLine: start)[0].hasPrefix("/**") else { return nil }
    return start
  }

  private func words(onLine line: Int) -> [Substring] {
    String(decoding: bytes(ofLine: line), as: UTF8.self).split(whereSeparator: \.isWhitespace)
  }
}
