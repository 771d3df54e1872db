/// A declaration that the graph rarely needs: an overload, a cleanup. It is kept as text, and parsed when asked for.
struct MemberOutline: Hashable, Sendable {
  enum Kind: Hashable, Sendable {
    case function, initializer, property, macro
  }

  var kind: Kind
  /// `init` for an initializer.
  var name: String
  /// An index into the file's `types`; nil for a global.
  var parent: Int?
  var isStatic: Bool
  var access: AccessLevel?
  var condition: Condition
  /// A function's attributes, modifiers and signature. Empty for other kinds.
  var text = ""
}
