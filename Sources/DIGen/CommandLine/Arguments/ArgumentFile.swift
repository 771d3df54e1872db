/// `@FILE`: arguments, one a line, with no quoting. It keeps a large project within the limits of a command line.
package enum ArgumentFile {
  private static let maximumSize = 64 << 20

  /// An `@` is an ordinary character after `--`, and inside such a file.
  package static func expand(_ arguments: ArraySlice<String>) throws(Failure) -> [String] {
    let expandable = arguments.prefix { $0 != "--" }
    var expanded: [String] = []
    for argument in expandable {
      expanded += argument.hasPrefix("@") ? try lines(of: String(argument.dropFirst())) : [argument]
    }
    return expanded + arguments.dropFirst(expandable.count)
  }

  private static func lines(of path: String) throws(Failure) -> [String] {
    // It may be a pipe, whose size isn't known beforehand.
    let file = try OpenFile(reading: path)
    var bytes: [UInt8] = []
    while case let chunk = try file.read(upTo: 1 << 16), !chunk.isEmpty {
      bytes += chunk
      guard bytes.count <= maximumSize, memchr(chunk, 0, chunk.count) == nil else {
        throw Failure("'\(path)' isn't a list of arguments: write one a line, in UTF-8 and at most 64 MiB")
      }
    }
    bytes.append(0)

    return bytes.withUnsafeBytes { bytes in
      guard var start = bytes.bindMemory(to: CChar.self).baseAddress else { return [] }
      if bytes.starts(with: "\u{FEFF}".utf8) { start += 3 }
      var lines: [String] = []
      while start.pointee != 0 {
        let length = Int(strcspn(start, "\r\n"))
        if length > 0 {
          lines.append(String(decoding: UnsafeRawBufferPointer(start: start, count: length), as: UTF8.self))
        }
        start += max(length, 1)
      }
      return lines
    }
  }
}
