import DIGenCommandLine

/// The paths in a patch, which `git apply` wants below one folder and free of symbolic links.
struct PatchPaths {
  private let steps: [Substring]

  /// The current folder if it holds every file, or else the nearest one that does.
  init(files: [String]) {
    let folders = files.map { Array(Self.steps(of: $0).dropLast()) }
    let current = Self.steps(of: ".")
    let common = folders.reduce(folders.first ?? current) { zip($0, $1).prefix { $0 == $1 }.map(\.0) }
    steps = common.starts(with: current) ? current : common
  }

  var root: String { "/" + steps.joined(separator: "/") }

  func name(of path: String) -> String { Self.steps(of: path).dropFirst(steps.count).joined(separator: "/") }

  private static func steps(of path: String) -> [Substring] {
    guard let resolved = realpath(path, nil) else { return path.split(separator: "/") }
    defer { free(resolved) }
    return String(cString: resolved).split(separator: "/")
  }
}
