/// A declaration's generic parameters, and what its angle brackets and `where` clause ask of them.
package struct GenericClause: Hashable, Sendable {
  struct Constraint: Hashable, Sendable {
    var subject: TypeSyntax
    /// `==`, and not `:`.
    var isSameType = false
    var other: TypeSyntax
  }

  /// For a protocol, its primary associated types.
  package var parameters: [String] = []
  var constraints: [Constraint] = []
  /// One of them is `each T`.
  var hasPack = false
  /// One of them is `let count: Int`.
  var hasInteger = false
}
