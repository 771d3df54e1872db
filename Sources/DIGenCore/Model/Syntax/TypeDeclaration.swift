/// A type or an extension. Those inside function bodies are not recorded.
struct TypeDeclaration: Hashable, Sendable {
  enum Kind: String, Sendable {
    case `class`, `struct`, `enum`, actor, `protocol`, `extension`
  }

  var kind: Kind
  /// Empty for an extension.
  var name: String
  var extendedType: TypeSyntax?
  var header: DeclarationHeader
  /// The enclosing declaration, as an index into the file's `types`. It comes before this one.
  var parent: Int?
  var genericParameters: [String] = []
  var hasWhereClause = false
  /// Its superclass and conformances, without their attributes.
  var inherited: [TypeSyntax] = []
  var hasEnumCases = false
  /// A freestanding macro stands among its members, so it may have members that can't be seen.
  var hasMacroMembers = false
  /// It has a static stored property named `shared`.
  var hasSharedInstance = false
}

struct AliasDeclaration: Hashable, Sendable {
  var name: String
  var header: DeclarationHeader
  /// An index into the file's `types`.
  var parent: Int?
  var genericParameters: [String] = []
  /// Nil for an `associatedtype`.
  var target: TypeSyntax?
}

struct ImportDeclaration: Hashable, Sendable {
  /// `["Foundation"]`, or `["Foundation", "URL"]` for `import struct Foundation.URL`.
  var path: [String]
  /// `struct` in `import struct Foundation.URL`.
  var kindKeyword: String?
  var header: DeclarationHeader

  var module: String { path[0] }
}
