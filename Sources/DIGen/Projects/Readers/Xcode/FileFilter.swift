#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  #if canImport(Darwin)
    import Darwin
  #elseif canImport(Glibc)
    import Glibc
  #else
    import Musl
  #endif

  /// What `EXCLUDED_SOURCE_FILE_NAMES` and `INCLUDED_SOURCE_FILE_NAMES` say in one build.
  struct FileFilter: Hashable {
    /// Stands for the project's folder until the patterns are split, since that path may have spaces.
    private static let rootMark = "\u{1}"

    private var excluded: [String] = []
    private var included: [String] = []
    /// The variables in the patterns that only a build could tell.
    private(set) var unknownNames: [String] = []

    /// `sourceRoot` is absolute.
    init(_ settings: BuildSettings, sourceRoot: String) {
      let settings = settings.forPatterns(sourceRoot: Self.rootMark)
      let root = sourceRoot.map { "*?[\\".contains($0) ? "\\\($0)" : String($0) }.joined()
      func patterns(_ name: String) -> [String] {
        do {
          let words = try settings.value(of: name).shellWords
          return words.map {
            $0.split(separator: Character(Self.rootMark), omittingEmptySubsequences: false).joined(separator: root)
          }
        } catch {
          unknownNames.append(error.name)
          return []
        }
      }
      let (excluded, included) = (patterns("EXCLUDED_SOURCE_FILE_NAMES"), patterns("INCLUDED_SOURCE_FILE_NAMES"))
      // Where the exceptions aren't known, any file may be one.
      if unknownNames.isEmpty { (self.excluded, self.included) = (excluded, included) }
    }

    /// `file` is absolute.
    func keeps(_ file: String) -> Bool {
      !excluded.contains { Self.fits($0, file) } || included.contains { Self.fits($0, file) }
    }

    /// A relative pattern is for as many of the path's last parts as it has itself.
    private static func fits(_ pattern: String, _ file: String) -> Bool {
      if pattern.hasPrefix("/") { return file.matches(pattern: pattern) }
      let tail = file.split(separator: "/").suffix(pattern.split(separator: "/").count)
      return tail.joined(separator: "/").matches(pattern: pattern)
    }
  }

  extension String {
    /// As a shell matches a file's name: no `*` takes a slash.
    func matches(pattern: String) -> Bool { fnmatch(pattern, self, FNM_PATHNAME) == 0 }

    /// A list, split as a shell splits it: at the spaces that aren't quoted or escaped.
    var shellWords: [String] {
      var words = [""]
      var quote: Character?
      var rest = self[...]
      while let character = rest.popFirst() {
        if character == "\\", let escaped = rest.popFirst() {
          words[words.count - 1].append(escaped)
        } else if character == quote || quote == nil && "\"'".contains(character) {
          quote = quote == nil ? character : nil
        } else if character.isWhitespace, quote == nil {
          words.append("")
        } else {
          words[words.count - 1].append(character)
        }
      }
      return words.filter { !$0.isEmpty }
    }
  }
#endif
