/// A declaration's generic parameters, and what its angle brackets and `where` clause ask of them.
struct GenericClause: Hashable, Sendable {
  struct Constraint: Hashable, Sendable {
    var subject: TypeSyntax
    /// `==`, and not `:`.
    var isSameType = false
    var other: TypeSyntax
  }

  /// For a protocol, its primary associated types.
  var parameters: [String] = []
  var constraints: [Constraint] = []
  /// One of them is `each T`.
  var hasPack = false
  /// One of them is `let count: Int`.
  var hasInteger = false
}
