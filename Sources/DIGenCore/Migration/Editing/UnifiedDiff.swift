import DIGenCore

/// The changes to one file, as `git apply` and `patch` read them.
enum UnifiedDiff {
  private enum Mark: UInt8 {
    case kept = 0x20
    case added = 0x2B
    case removed = 0x2D
  }

  private typealias MarkedLine = (mark: Mark, bytes: ArraySlice<UInt8>)

  private static let context = 3

  static func bytes(of file: EditedFile, path: String) -> [UInt8] {
    let lines = markedLines(of: file)
    // A tab ends a name that has spaces.
    let end = path.contains(" ") ? "\t\n" : "\n"
    var result = Array("--- a/\(path)\(end)+++ b/\(path)\(end)".utf8)
    var oldCount = 0
    var newCount = 0
    var counted = 0
    for hunk in hunks(in: lines) {
      oldCount += lines[counted..<hunk.lowerBound].count { $0.mark != .added }
      newCount += lines[counted..<hunk.lowerBound].count { $0.mark != .removed }
      counted = hunk.lowerBound
      let old = extent(after: oldCount, count: lines[hunk].count { $0.mark != .added })
      let new = extent(after: newCount, count: lines[hunk].count { $0.mark != .removed })
      result += "@@ -\(old) +\(new) @@\n".utf8
      for (mark, line) in lines[hunk] {
        result.append(mark.rawValue)
        result += line
        if line.last != .lineFeed { result += "\n\\ No newline at end of file\n".utf8 }
      }
    }
    return result
  }

  private static func extent(after earlier: Int, count: Int) -> String {
    "\(count == 0 ? earlier : earlier + 1),\(count)"
  }

  private static func hunks(in lines: [MarkedLine]) -> [Range<Int>] {
    var hunks: [Range<Int>] = []
    for index in lines.indices where lines[index].mark != .kept {
      let hunk = (index - context..<index + context + 1).clamped(to: lines.indices)
      if let last = hunks.last, last.upperBound >= hunk.lowerBound {
        hunks[hunks.count - 1] = last.lowerBound..<hunk.upperBound
      } else {
        hunks.append(hunk)
      }
    }
    return hunks
  }

  /// The file knows which of its bytes are old, so no search for common lines is needed.
  private static func markedLines(of file: EditedFile) -> [MarkedLine] {
    let old = lines(of: (file.original ?? file).contents.bytes)
    var marked: [MarkedLine] = []
    var added: [MarkedLine] = []
    var nextOld = 0
    func addChanges(upTo oldLine: Int) {
      marked += old[nextOld..<oldLine].map { (.removed, $0) }
      marked += added
      added = []
    }
    for line in lines(of: file.contents.bytes) {
      let origin = file.origin(of: line.indices)
      let position = origin.map { origin in old.partitionPoint { $0.startIndex >= origin } } ?? old.count
      guard position < old.count, old[position].startIndex == origin, old[position].count == line.count else {
        added.append((.added, line))
        continue
      }
      addChanges(upTo: position)
      marked.append((.kept, line))
      nextOld = position + 1
    }
    addChanges(upTo: old.count)
    return marked
  }

  /// Each with its line feed. To git, a carriage return is part of the line.
  private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    var lines: [ArraySlice<UInt8>] = []
    var rest = bytes[...]
    while !rest.isEmpty {
      let end = rest.firstIndex(of: .lineFeed).map { $0 + 1 } ?? rest.endIndex
      lines.append(rest[..<end])
      rest = rest[end...]
    }
    return lines
  }
}
