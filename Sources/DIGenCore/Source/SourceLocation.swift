/// A place in a source file. As in the compiler, both numbers start at 1 and a column counts UTF-8 bytes.
package struct SourceLocation: Hashable, Comparable, Sendable, CustomStringConvertible {
  package var path: String
  package var line: Int
  package var column: Int

  package init(path: String, line: Int, column: Int) {
    self.path = path
    self.line = line
    self.column = column
  }

  /// The last part of its path.
  var fileName: String { String(path.split(separator: "/").last ?? "") }

  package var description: String { "\(path):\(line):\(column)" }

  package static func < (left: SourceLocation, right: SourceLocation) -> Bool {
    (left.path, left.line, left.column) < (right.path, right.line, right.column)
  }
}
