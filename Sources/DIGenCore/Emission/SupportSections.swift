/// Keeps the sections of a piece of support code that a module uses, and drops the others.
struct SupportSections {
  /// For each `#if` line that opens a section, whether the section is used.
  private var isUsed: [Substring: Bool] = [:]

  init(_ plan: SupportPlan) {
    for piece in SupportPiece.allCases { isUsed["#if \(piece.rawValue)"] = plan.pieces.contains(piece) }
    for option in SupportPlan.Option.allCases { isUsed["#if \(option.rawValue)"] = plan.options.contains(option) }
  }

  func resolve(_ source: String) -> String {
    // An element for each open `#if`: whether its present branch is kept, or nil if the compiler decides that.
    var branches: [Bool?] = []
    var kept: [Substring] = []
    for bytes in source.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false) {
      let line = Substring(bytes)
      let content = Substring(bytes.drop { $0 == UInt8(ascii: " ") })
      let isDirective = content.utf8.first == UInt8(ascii: "#")
      if isDirective, content.hasPrefix("#if ") { branches.append(isUsed[content]) }
      if isDirective, let isKept = branches.last ?? nil {
        if content == "#else" { branches[branches.count - 1] = !isKept }
      } else if !branches.contains(false) {
        kept.append(line)
      }
      if isDirective, content == "#endif" { branches.removeLast() }
    }
    return kept.joined(separator: "\n")
  }
}
