#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Reads the `.xcconfig` files of one project, each once.
  final class ConfigurationFiles {
    struct Contents {
      /// In order, with those of included files.
      var assignments: [SettingAssignment] = []
      /// One for each included file that can't be read.
      var warnings: [ProjectFault] = []
    }

    /// Far above real use. It stops files that include each other over and over.
    private static let assignmentLimit = 100_000

    private let disk: any ProjectDisk
    private let sourceRoot: String
    private var known: [String: Contents] = [:]
    private var depth = 0

    init(disk: any ProjectDisk, sourceRoot: String) {
      self.disk = disk
      self.sourceRoot = sourceRoot
    }

    /// Nil if there is no such file, or it can't be read.
    func contents(of path: String) -> Contents? {
      if let contents = known[path] { return contents }
      guard depth < 32, disk.kind(of: path) == .file, let text = try? disk.text(of: path) else { return nil }
      // UTF-16 has such bytes.
      if text.bytes.contains(0) { return nil }
      known[path] = Contents()
      depth += 1
      defer { depth -= 1 }
      var contents = Contents()
      var continued = ""
      for (index, line) in text.lines.enumerated() where contents.assignments.count < Self.assignmentLimit {
        let statement = continued + Self.withoutComment(line)
        continued = statement.hasSuffix("\\") ? statement.dropLast() + " " : ""
        guard continued.isEmpty else { continue }
        if statement.hasPrefix("#include") {
          include(line, from: path, lineNumber: index + 1, in: &contents)
        } else if let assignment = SettingAssignment(line: statement) {
          contents.assignments.append(assignment)
        }
      }
      known[path] = contents
      return contents
    }

    /// Xcode looks beside the file that includes, and then beside the project. The extension may be left off.
    private func include(_ line: String, from path: String, lineNumber: Int, in contents: inout Contents) {
      let name = line.split(separator: "\"").dropFirst().first.map(String.init) ?? ""
      let candidates = [path.parentFolder, sourceRoot].flatMap { folder in
        [name, name + ".xcconfig"].map(folder.appending)
      }
      if let included = candidates.first(where: { disk.kind(of: $0) == .file }).flatMap(self.contents) {
        contents.assignments += included.assignments
        contents.warnings += included.warnings.filter { !contents.warnings.contains($0) }
      } else if !line.drop(while: \.isWhitespace).hasPrefix("#include?") {
        let message = "the settings of '\(name)' are left out, because it doesn't exist or can't be read as UTF-8"
        contents.warnings.append(ProjectFault(message, in: path, line: lineNumber))
      }
    }

    /// And without the spaces around it.
    private static func withoutComment(_ line: String) -> Substring {
      let comment = line.indices.first { line[$0...].hasPrefix("//") } ?? line.endIndex
      var rest = line[..<comment].drop(while: \.isWhitespace)
      while rest.last?.isWhitespace == true { rest.removeLast() }
      return rest
    }
  }
#endif
