/// A function or an initializer.
struct FunctionDeclaration: Hashable, Sendable {
  enum Kind: Hashable, Sendable {
    case function(name: String)
    case initializer(isFailable: Bool)
  }

  var kind: Kind
  var header: DeclarationHeader
  /// An index into the file's `types`; nil for a global.
  var parent: Int?
  var isGeneric = false
  var parameters: [ParameterDeclaration] = []
  /// `rethrows` and `throws(E)` count as `throws`; `throws(Never)` doesn't.
  var effects: Effects = []
  var isRethrowing = false
  /// `E` in `throws(E)`.
  var thrownType: TypeSyntax?
  var result: TypeSyntax?
  var generics = GenericClause()
  var hasSendingResult = false
  /// Set for a subscript, which is only recorded as a protocol's requirement.
  var subscriptAccess: RequiredAccess?
}

/// The `{ get set }` of a protocol's property or subscript.
struct RequiredAccess: Hashable, Sendable {
  var isSettable = false
  /// `E` in `get throws(E)`.
  var thrownType: TypeSyntax?
}

struct ParameterDeclaration: Hashable, Sendable {
  /// Nil for `_`.
  var label: String?
  /// The name that the body uses, which may be `_`.
  var name: String
  /// Where its first name is.
  var location: SourceLocation
  var type: TypeSyntax
  var specifiers: ParameterSpecifiers = []
  var defaultValue: InitialValue?
}

/// One variable. `let a: Int, b: Int` gives two, and each name of a tuple pattern gives one.
struct PropertyDeclaration: Hashable, Sendable {
  var name: String
  var header: DeclarationHeader
  /// An index into the file's `types`; nil for a global.
  var parent: Int?
  var isConstant: Bool
  /// It has no accessors, or only `willSet` and `didSet`.
  var isStored: Bool
  /// It has an `init` accessor, which changes the memberwise initializer.
  var hasInitAccessor = false
  /// As written; in `var a, b: Int`, for both.
  var type: TypeSyntax?
  var initialValue: InitialValue?
  /// Those of its getter.
  var effects: Effects = []
  /// Only set for a protocol's requirement.
  var access = RequiredAccess()
}
