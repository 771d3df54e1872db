#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// Reads `.xcconfig` files, each once.
  final class ConfigurationFiles {
    typealias Assignment = (name: String, value: String)

    /// Far above real use. It stops files that include each other over and over.
    private static let assignmentLimit = 100_000

    private let disk: any ProjectDisk
    private var known: [String: [Assignment]] = [:]
    private var depth = 0

    init(disk: any ProjectDisk) { self.disk = disk }

    /// In order, with those of included files. A missing file has none: secrets and pods are often not checked in.
    func assignments(in path: String) -> [Assignment] {
      if let assignments = known[path] { return assignments }
      guard depth < 32, disk.kind(of: path) == .file, let text = try? disk.text(of: path) else { return [] }
      known[path] = []
      depth += 1
      defer { depth -= 1 }
      var assignments: [Assignment] = []
      for line in text.lines where assignments.count < Self.assignmentLimit {
        if line.drop(while: \.isWhitespace).hasPrefix("#include") {
          let included = line.split(separator: "\"").dropFirst().first.map(String.init) ?? ""
          assignments += self.assignments(in: path.parentFolder.appending(step: included))
        } else if let assignment = Self.assignment(in: line) {
          assignments.append(assignment)
        }
      }
      known[path] = assignments
      return assignments
    }

    /// Nil too for one that holds only for some SDK or architecture.
    private static func assignment(in line: String) -> Assignment? {
      let comment = line.indices.first { line[$0...].hasPrefix("//") } ?? line.endIndex
      let sides = line[..<comment].split(separator: "=", maxSplits: 1, omittingEmptySubsequences: false)
      guard sides.count == 2, !sides[0].contains("[") else { return nil }
      var value = sides[1].drop(while: \.isWhitespace)
      while value.last?.isWhitespace == true || value.last == ";" { value.removeLast() }
      return (sides[0].filter { !$0.isWhitespace }, String(value))
    }
  }
#endif
