import DIGenCore

/// What stands at the path that `-o` names: nothing, an empty file, or DIGen's earlier output.
package struct GeneratedFile {
  package let path: String
  private let contents: [UInt8]?

  /// Fails for anything else, which is someone's work. The earlier output starts with one of `headers`.
  package init(at path: String, headers: [String]) throws(Failure) {
    self.path = path
    if path.hasSuffix("/") {
      throw Failure(
        "'\(path)' names a folder; give -o a file in a folder that exists, such as '\(path)Container.swift'")
    }
    guard let status = FileStatus(path: path) else {
      guard errno == ENOENT else { throw Failure(cannot: "write", path) }
      contents = nil
      return
    }
    guard status.kind == .file else {
      let kind = status.kind == .folder ? "a folder" : "not a regular file"
      throw Failure("'\(path)' is \(kind); give -o the path of a file, or leave it out for standard output")
    }
    let start = try OpenFile(reading: path).read(upTo: headers.map(\.utf8.count).max() ?? 0)
    guard start.isEmpty || headers.contains(where: { start.starts(with: $0.utf8) }) else {
      throw Failure("'\(path)' wasn't written by digen, so it is left alone; choose another path, or delete it")
    }
    contents = try OpenFile.contents(of: path)
  }

  var exists: Bool { contents != nil }

  package func holds(_ text: String) -> Bool {
    guard let contents, contents.count == text.utf8.count else { return false }
    return memcmp(contents, text, contents.count) == 0
  }

  static let headerSize = Generator.header.utf8.count

  /// Whether a file that starts with these bytes was written by DIGen.
  package static func isOutput(_ bytes: [UInt8]) -> Bool {
    bytes.count >= headerSize && memcmp(bytes, Generator.header, headerSize) == 0
  }
}
