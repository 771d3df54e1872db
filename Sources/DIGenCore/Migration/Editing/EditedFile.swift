import DIGenCore

/// A source file as the migration has left it so far. It knows where each of its bytes was in the file on disk.
final class EditedFile {
  /// Bytes that no edit has touched.
  private struct Stretch {
    var range: Range<Int>
    /// Where they start in the file on disk.
    var origin: Int
  }

  let contents: MigrationFile
  /// Nil if this is the file on disk.
  let original: EditedFile?
  private let stretches: [Stretch]

  private(set) lazy var tokens = TokenList(bytes: contents.bytes, path: path)
  private(set) lazy var mentions = Mention.all(in: tokens.tokens, of: contents.scanned)
  private lazy var lineStarts = Self.lineStarts(in: contents.bytes)

  convenience init(_ contents: MigrationFile) {
    self.init(contents, original: nil, stretches: [Stretch(range: contents.bytes.indices, origin: 0)])
  }

  private init(_ contents: MigrationFile, original: EditedFile?, stretches: [Stretch]) {
    self.contents = contents
    self.original = original
    self.stretches = stretches
  }

  var path: String { contents.path }
  var isChanged: Bool { original.map { $0.contents.bytes != contents.bytes } ?? false }

  /// With its ending. Lines are counted from 1.
  func bytes(ofLine line: Int) -> ArraySlice<UInt8> {
    let position = min(max(line, 1), lineStarts.count) - 1
    let end = position + 1 < lineStarts.count ? lineStarts[position + 1] : contents.bytes.count
    return contents.bytes[lineStarts[position]..<end]
  }

  func line(at offset: Int) -> Int { max(1, lineStarts.partitionPoint { $0 > offset }) }

  /// Where these bytes are in the file on disk, if no edit has touched them.
  func origin(of range: Range<Int>) -> Int? {
    let position = stretches.partitionPoint { $0.range.upperBound > range.lowerBound }
    guard position < stretches.count else { return nil }
    let stretch = stretches[position]
    guard stretch.range.lowerBound <= range.lowerBound, range.upperBound <= stretch.range.upperBound else { return nil }
    return stretch.origin + range.lowerBound - stretch.range.lowerBound
  }

  /// The line's number in the file on disk. For an added line, that of the line after it.
  func originalLine(_ line: Int) -> Int {
    guard let original else { return line }
    let offset = bytes(ofLine: line).startIndex
    let position = stretches.partitionPoint { $0.range.upperBound > offset }
    guard position < stretches.count else { return original.line(at: original.contents.bytes.count) }
    return original.line(at: stretches[position].origin + max(0, offset - stretches[position].range.lowerBound))
  }

  /// Where a line of the file on disk has gone.
  func currentLine(_ originalLine: Int) -> Int {
    guard let original else { return originalLine }
    let offset = original.bytes(ofLine: originalLine).startIndex
    let position = stretches.partitionPoint { $0.origin + $0.range.count > offset }
    guard position < stretches.count else { return line(at: contents.bytes.count) }
    return line(at: stretches[position].range.lowerBound + max(0, offset - stretches[position].origin))
  }

  /// The line without its margin and its ending, if an edit has added it.
  func addedText(onLine line: Int) -> String? {
    let bytes = bytes(ofLine: line)
    guard !bytes.isEmpty, origin(of: bytes.startIndex..<bytes.startIndex + 1) == nil else { return nil }
    return String(decoding: bytes.drop(while: \.isBlank).prefix { !$0.isLineBreak }, as: UTF8.self)
  }

  /// The edited file, and the bytes that each edit's text has in it. The edits must be in order, and not overlap.
  func applying(_ edits: [TextEdit]) -> (file: EditedFile, places: [Range<Int>]) {
    let old = contents.bytes
    var bytes: [UInt8] = []
    var moved: [Stretch] = []
    var places: [Range<Int>] = []
    var copied = 0
    func copy(upTo end: Int) {
      moved += stretches(in: copied..<end, movedTo: bytes.count)
      bytes += old[copied..<end]
    }
    for edit in edits {
      copy(upTo: edit.bytes.lowerBound)
      let ending = lineEnding(near: edit.bytes.lowerBound)
      let isAfterUnfinishedLine = edit.bytes.lowerBound == old.count && bytes.last?.isLineBreak == false
      if isAfterUnfinishedLine { bytes += ending }
      let start = bytes.count
      bytes += edit.text.utf8.flatMap { $0 == .lineFeed ? ending : [$0] }
      places.append(start..<bytes.count)
      copied = edit.bytes.upperBound
    }
    copy(upTo: old.count)
    return (EditedFile(MigrationFile(bytes: bytes, path: path), original: original ?? self, stretches: moved), places)
  }

  private func stretches(in range: Range<Int>, movedTo start: Int) -> [Stretch] {
    if range.isEmpty { return [] }
    let first = stretches.partitionPoint { $0.range.upperBound > range.lowerBound }
    let shift = start - range.lowerBound
    return stretches[first...].prefix { $0.range.lowerBound < range.upperBound }.map { stretch in
      let part = stretch.range.clamped(to: range)
      let origin = stretch.origin + part.lowerBound - stretch.range.lowerBound
      return Stretch(range: part.lowerBound + shift..<part.upperBound + shift, origin: origin)
    }
  }

  /// That of the line at `offset`, or of the one before if it is the last.
  private func lineEnding(near offset: Int) -> [UInt8] {
    let line = line(at: offset)
    let endings = [line, line - 1].map { bytes(ofLine: $0).suffix(2).filter(\.isLineBreak) }
    return endings.first { !$0.isEmpty } ?? [.lineFeed]
  }

  private static func lineStarts(in bytes: [UInt8]) -> [Int] {
    let byteOrderMark = "\u{FEFF}".utf8
    var starts = [bytes.starts(with: byteOrderMark) ? byteOrderMark.count : 0]
    for offset in bytes.indices where bytes[offset].isLineBreak {
      let isFirstOfPair = bytes[offset...].starts(with: [.carriageReturn, .lineFeed])
      if !isFirstOfPair { starts.append(offset + 1) }
    }
    return starts
  }
}

extension Array {
  /// The first position whose element passes, in an array where all later ones pass too; or `count`.
  func partitionPoint(where passes: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if passes(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
