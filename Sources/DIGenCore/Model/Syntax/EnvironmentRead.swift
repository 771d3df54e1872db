/// A property that SwiftUI fills from a view's environment.
package struct EnvironmentRead: Hashable, Sendable {
  package enum Source: Hashable, Sendable {
    /// `@EnvironmentObject var library: Library`, or `@Environment(Library.self)`.
    case object(TypeSyntax)
    /// `@Environment(\.analytics)`, as the names after the backslash.
    case keyPath([String])
  }

  package var source: Source
  /// The wrapper's name as it is written, which may have a module's in front.
  var wrapper: String
  package var propertyName: String
  /// Nil where Swift infers it.
  var propertyType: TypeSyntax?
  /// Where the wrapper's `@` is.
  package var location: SourceLocation
  /// An index into the file's `types`.
  var parent: Int?
  var condition: Condition
}
