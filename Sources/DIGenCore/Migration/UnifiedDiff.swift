/// The changes to one file, as `git apply` and `patch` read them.
struct UnifiedDiff {
  private enum Mark: UInt8 {
    case kept = 0x20
    case added = 0x2B
    case removed = 0x2D
  }

  private static let context = 3

  static func bytes(from old: [UInt8], to new: [UInt8], path: String) -> [UInt8] {
    let lines = marked(lines(of: old), lines(of: new))
    var hunks: [Range<Int>] = []
    for index in lines.indices where lines[index].mark != .kept {
      let hunk = (index - context..<index + context + 1).clamped(to: lines.indices)
      if let last = hunks.last, last.upperBound >= hunk.lowerBound {
        hunks[hunks.count - 1] = last.lowerBound..<hunk.upperBound
      } else {
        hunks.append(hunk)
      }
    }
    // A tab ends a name that has spaces.
    let end = path.contains(" ") ? "\t\n" : "\n"
    var result = Array("--- a/\(path)\(end)+++ b/\(path)\(end)".utf8)
    for hunk in hunks {
      let extents = [Mark.added, .removed].map { other in
        let (before, count) = (
          lines[..<hunk.lowerBound].count { $0.mark != other }, lines[hunk].count { $0.mark != other }
        )
        return "\(count == 0 ? before : before + 1),\(count)"
      }
      result += "@@ -\(extents[0]) +\(extents[1]) @@\n".utf8
      for (mark, line) in lines[hunk] {
        result += [mark.rawValue] + line
        if line.last != .lineFeed { result += "\n\\ No newline at end of file\n".utf8 }
      }
    }
    return result
  }

  /// Each with its line feed. To git, a carriage return is part of the line.
  private static func lines(of bytes: [UInt8]) -> [ArraySlice<UInt8>] {
    var (lines, rest) = ([ArraySlice<UInt8>](), bytes[...])
    while let end = rest.firstIndex(of: .lineFeed) {
      lines.append(rest[...end])
      rest = rest[(end + 1)...]
    }
    return lines + (rest.isEmpty ? [] : [rest])
  }

  private static func marked(_ old: [ArraySlice<UInt8>], _ new: [ArraySlice<UInt8>]) -> [(
    mark: Mark, line: ArraySlice<UInt8>
  )] {
    var numbers: [ArraySlice<UInt8>: Int] = [:]
    for line in old + new where numbers[line] == nil { numbers[line] = numbers.count }
    var (removed, added) = (Set<Int>(), Set<Int>())
    for change in new.compactMap({ numbers[$0] }).difference(from: old.compactMap { numbers[$0] }) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): added.insert(offset)
      }
    }
    var (lines, left, right) = ([(mark: Mark, line: ArraySlice<UInt8>)](), 0, 0)
    while left < old.count || right < new.count {
      let mark: Mark = removed.contains(left) ? .removed : added.contains(right) ? .added : .kept
      lines.append((mark, mark == .added ? new[right] : old[left]))
      if mark != .added { left += 1 }
      if mark != .removed { right += 1 }
    }
    return lines
  }
}
