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
  /// The default value on one line, unless it is long.
  var valueText: String?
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
  /// The initial value on one line, unless it is long.
  var valueText: String?
  /// Those of its getter.
  var effects: Effects = []
  /// Only set for a protocol's requirement.
  var access = RequiredAccess()
}

/// As much of an expression as can be known without a type checker.
enum InitialValue: Hashable, Sendable {
  case `nil`
  /// The whole expression is one literal, on one line and without interpolation.
  case literal(LiteralKind, text: String)
  /// The whole expression is `T(…)`, `T.init(…)` or `A.T<U>(…)`, where `T` starts with a capital; or `[T]()`.
  case construction(TypeSyntax)
  case other

  enum LiteralKind: Sendable {
    case integer, float, string, boolean
  }
}
