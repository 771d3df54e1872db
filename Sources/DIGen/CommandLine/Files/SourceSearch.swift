/// One way to reach a Swift file.
package struct FoundFile {
  package var path: String
  var isBehindLink = false

  /// Which name a file goes by when it is reached twice. The order of the arguments plays no part.
  func isPreferred(to other: FoundFile) -> Bool {
    isBehindLink != other.isBehindLink ? other.isBehindLink : path < other.path
  }
}

/// Lists the Swift files of one module.
package struct SourceSearch {
  private typealias Folder = (path: String, identity: FileStatus.Identity)

  private var files: [FoundFile] = []
  private var roots: [Folder] = []
  private var visited: Set<FileStatus.Identity> = []

  /// Where one module's folder holds another's, the inner one's files are its own.
  package static func files(of modules: [SourceSelection.Module]) throws(Failure) -> [[FoundFile]] {
    var searches = try modules.map { module throws(Failure) in try SourceSearch(paths: module.paths) }
    let owners = zip(modules, searches).flatMap { module, search in search.roots.map { (module.role, $0.identity) } }
    for (index, module) in modules.enumerated() {
      let foreign = Set(owners.filter { module.role != .main || $0.0 != .main }.map { $0.1 })
      let own = module.role == .main ? [] : searches[index].roots.map { $0.identity }
      try searches[index].search(skipping: foreign.subtracting(own))
      // Folders that went to dependencies are not empty.
      if searches[index].files.isEmpty, module.role != .main || modules.count == 1 {
        Console.report(.warning, "there are no Swift files in '\(module.paths.joined(separator: "', '"))'")
      }
    }
    return searches.map { $0.files }
  }

  private init(paths: [String]) throws(Failure) {
    for path in paths {
      guard let status = FileStatus(path: path) else { throw Failure(cannot: "read", path) }
      switch status.kind {
      case .folder: roots.append((path, status.identity))
      case .file where path.hasSuffix(".swift"): files.append(FoundFile(path: path))
      case .file: throw Failure("'\(path)' isn't a Swift file: its name doesn't end in .swift")
      case .special: throw Failure("'\(path)' is neither a regular file nor a folder")
      }
    }
  }

  /// Links wait until the real folders are done, so a folder goes by its own name wherever it has one.
  private mutating func search(skipping skipped: Set<FileStatus.Identity>) throws(Failure) {
    visited = skipped
    var round = roots.map { $0.path }
    var isBehindLink = false
    while !round.isEmpty {
      var pending = round.sorted(by: >)
      round = []
      while let path = pending.popLast() {
        let folder = try OpenFolder(path)
        guard visited.insert(folder.identity).inserted else { continue }
        while let entry = try folder.next() {
          switch entry.kind {
          case .swiftFile: files.append(FoundFile(path: entry.path, isBehindLink: isBehindLink || entry.isLink))
          case .folder: entry.isLink ? round.append(entry.path) : pending.append(entry.path)
          case .brokenLink: Console.report(.warning, "ignoring the broken symbolic link '\(entry.path)'")
          }
        }
      }
      isBehindLink = true
    }
  }
}
