/// A declaration that the graph rarely needs: an overload, a cleanup, or what a name in a value stands for.
///
/// A signature is kept as text, and parsed when asked for. There are more of these than of anything else, so the
/// fields are in the order that leaves no padding.
package struct MemberOutline: Hashable, Sendable {
  enum Kind: Hashable, Sendable {
    case function, initializer, macro
    /// An enum's case too, as a static property.
    case property
  }

  /// `init` for an initializer.
  var name: String
  /// A function's attributes, modifiers and signature. Empty for other kinds.
  var text = ""
  var condition: Condition
  /// An index into the file's `types`; nil for a global.
  var parent: Int?
  var kind: Kind
  var isStatic: Bool
  var access: AccessLevel?
  /// It has `@_spi`.
  var isSPI = false
}
