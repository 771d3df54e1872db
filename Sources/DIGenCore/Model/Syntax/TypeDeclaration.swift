/// A type or an extension. Those inside function bodies are not recorded.
package struct TypeDeclaration: Hashable, Sendable {
  package enum Kind: String, Sendable {
    case `class`, `struct`, `enum`, actor, `protocol`, `extension`
  }

  package var kind: Kind
  /// Empty for an extension.
  package var name: String
  package var extendedType: TypeSyntax?
  package var header: DeclarationHeader
  /// The enclosing declaration, as an index into the file's `types`. It comes before this one.
  package var parent: Int?
  var genericParameters: [String] = []
  /// Its superclass and conformances, without their attributes.
  package var inherited: [TypeSyntax] = []
  var hasWhereClause = false
  var hasEnumCases = false
  /// A freestanding macro stands among its members, so it may have members that can't be seen.
  var hasMacroMembers = false
  /// The scanner has passed over a member that it couldn't read.
  var hasUnreadMembers = false
  /// It has a static stored property named `shared`.
  var hasSharedInstance = false
  package var generics = GenericClause()
  var protocolBody: ProtocolBody?
}

/// A protocol's braces and what is between them. It is only parsed for a mock or a factory.
struct ProtocolBody: Hashable, Sendable {
  var text: String
  var location: SourceLocation
}

package struct AliasDeclaration: Hashable, Sendable {
  package var name: String
  var header: DeclarationHeader
  /// An index into the file's `types`.
  package var parent: Int?
  var genericParameters: [String] = []
  /// Nil for an `associatedtype`.
  package var target: TypeSyntax?
  /// These two are only read for an `associatedtype` among a protocol's requirements.
  var constraints: [GenericClause.Constraint] = []
  var defaultType: TypeSyntax?
}

package struct ImportDeclaration: Hashable, Sendable {
  /// `["Foundation"]`, or `["Foundation", "URL"]` for `import struct Foundation.URL`.
  package var path: [String]
  /// `struct` in `import struct Foundation.URL`.
  var kindKeyword: String?
  package var header: DeclarationHeader

  package var module: String { path[0] }
}
