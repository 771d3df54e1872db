import DIGenCore

package enum ExitCode: Int32 {
  case success = 0
  /// The sources have errors, or `--check` found the output stale.
  case foundErrors = 1
  /// There was a `Failure`.
  case couldNotRun = 2
}

/// Wrong usage, or a path that can't be read or written. Faults in the sources are diagnostics instead.
package struct Failure: Error {
  package var message: String
  /// What stands in front of it: the tool's name, or a place in a project's file.
  var origin = "digen"

  package init(_ message: String) { self.message = message }

  package init(_ message: String, from origin: String) { (self.message, self.origin) = (message, origin) }

  /// For a system call that has just failed.
  init(cannot action: String, _ path: String, code: Int32 = errno) {
    message = "can't \(action) '\(path)': \(String(cString: strerror(code)))"
  }

  package init(unknown kind: String, _ word: String, among known: [String]) {
    let advice = word.likelyMeaning(among: known).map { "did you mean '\($0)'?" }
    message = "unknown \(kind) '\(word)'; \(advice ?? "use one of " + known.joined(separator: ", "))"
  }
}
