#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// What is wrong with a project, or can't be worked out from it. Thrown, it is an error; collected, a warning.
  struct ProjectFault: Error, Hashable, CustomStringConvertible {
    var message: String
    var path: String
    var line: Int?

    init(_ message: String, in path: String, line: Int? = nil) {
      self.message = message
      self.path = path
      self.line = line
    }

    /// As it stands in front of a diagnostic.
    var origin: String { line.map { "\(path):\($0)" } ?? path }

    var description: String { "\(origin): \(message)" }
  }

  /// A file that describes a project.
  struct ProjectText {
    let path: String
    let bytes: [UInt8]

    /// `offset` is nil for what a decoder has read, since that doesn't say where a value was.
    func fault(_ message: String, at offset: Int?) -> ProjectFault {
      guard let offset else { return ProjectFault(message, in: path) }
      var line = 1
      for index in bytes.prefix(max(offset, 0)).indices where endsLine(at: index) { line += 1 }
      return ProjectFault(message, in: path, line: line)
    }

    var lines: [String] {
      var lines: [String] = []
      var start = bytes.starts(with: "\u{FEFF}".utf8) ? 3 : 0
      for index in start...bytes.count where index == bytes.count || endsLine(at: index) {
        let end = index > start && bytes[index - 1] == 0x0D ? index - 1 : index
        lines.append(String(decoding: bytes[start..<end], as: UTF8.self))
        start = index + 1
      }
      return lines
    }

    /// The first marker that git left, which explains a fault better than whatever a parser stumbled on.
    var mergeConflict: ProjectFault? {
      let markers = ["<<<<<<<", "=======", ">>>>>>>"]
      return lines.firstIndex { line in markers.contains(where: line.hasPrefix) }.map {
        ProjectFault("this is the marker of a merge conflict; resolve the conflict", in: path, line: $0 + 1)
      }
    }

    private func endsLine(at index: Int) -> Bool {
      bytes[index] == 0x0A || (bytes[index] == 0x0D && (index + 1 == bytes.count || bytes[index + 1] != 0x0A))
    }
  }
#endif
