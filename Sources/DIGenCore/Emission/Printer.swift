/// Builds indented text, a line at a time.
package struct Printer {
  package private(set) var text = ""
  /// The spaces in front of each line.
  private var margin = ""
  private var wantsBlankLine = false
  private var isAtBlockStart = true
  private var selectedModules: Set<String> = []

  package init() {}

  package mutating func line(_ content: String) {
    if wantsBlankLine, !isAtBlockStart { text += "\n" }
    (wantsBlankLine, isAtBlockStart) = (false, false)
    text += margin
    text += selectedModules.isEmpty ? content : withSelectors(content)
    text += "\n"
  }

  /// Prints each line of `block` at the present depth.
  package mutating func lines(_ block: String) {
    for content in block.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
      if content.isEmpty { blankLine() } else { line(String(Substring(content))) }
    }
  }

  /// Writes `Module.Name` as `Module::Name` for these modules, in all that `body` prints. That must be no user's code.
  mutating func selecting(_ modules: Set<String>, _ body: (inout Printer) -> Void) {
    selectedModules = modules
    body(&self)
    selectedModules = []
  }

  private func withSelectors(_ line: String) -> String {
    let pieces = line.split(separator: ".", omittingEmptySubsequences: false)
    var result = ""
    for (piece, next) in zip(pieces, pieces.dropFirst()) {
      let lastWord = String(piece.reversed().prefix { $0.isLetter || $0.isNumber || $0 == "_" }.reversed())
      result += piece + (selectedModules.contains(lastWord) && next.first?.isLetter == true ? "::" : ".")
    }
    return result + (pieces.last ?? "")
  }

  /// Whether so many more bytes fit on a line at the present depth.
  func fits(_ count: Int) -> Bool { margin.utf8.count + count <= 120 }

  mutating func only(if condition: Condition, _ body: (inout Printer) -> Void) {
    if condition.isAlways { body(&self) } else { block("#if " + condition.text, closing: "#endif", body) }
  }

  /// Asks for one blank line, which is dropped at the start or end of a block.
  package mutating func blankLine() { wantsBlankLine = true }

  package mutating func indented(_ body: (inout Printer) -> Void) {
    let outer = margin
    margin += "  "
    isAtBlockStart = true
    body(&self)
    margin = outer
    (wantsBlankLine, isAtBlockStart) = (false, false)
  }

  package mutating func block(_ opening: String, closing: String = "}", _ body: (inout Printer) -> Void) {
    line(opening)
    indented(body)
    line(closing)
  }
}
