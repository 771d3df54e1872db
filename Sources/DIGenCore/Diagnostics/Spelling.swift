/// Finds what a misspelt word was meant to be.
package enum Spelling {
  /// The candidates that are a plausible slip away from `word`, closest first.
  package static func nearest(to word: String, among candidates: some Sequence<String>) -> [String] {
    let written = Array(word.lowercased().utf8)
    let allowed = max(1, (written.count + 1) / 3)
    var close: [(distance: Int, text: String)] = []
    for candidate in candidates where abs(candidate.utf8.count - written.count) <= allowed {
      let distance = distance(written, Array(candidate.lowercased().utf8))
      if distance <= allowed { close.append((distance, candidate)) }
    }
    return close.sorted { $0 < $1 }.map(\.text)
  }

  /// Insertions, deletions, substitutions and swaps of neighbours each count as one.
  package static func distance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var beforeLast: [Int] = []
    var last = Array(0...right.count)
    for (row, byte) in left.enumerated() {
      var current = [row + 1]
      for (column, other) in right.enumerated() {
        var best = min(last[column] + (byte == other ? 0 : 1), last[column + 1] + 1, current[column] + 1)
        if row > 0, column > 0, byte == right[column - 1], left[row - 1] == other {
          best = min(best, beforeLast[column - 1] + 1)
        }
        current.append(best)
      }
      (beforeLast, last) = (last, current)
    }
    return last[right.count]
  }
}
