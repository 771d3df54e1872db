/// A function or an initializer.
package struct FunctionDeclaration: Hashable, Sendable {
  package enum Kind: Hashable, Sendable {
    case function(name: String)
    case initializer(isFailable: Bool)
  }

  package var kind: Kind
  package var header: DeclarationHeader
  /// An index into the file's `types`; nil for a global.
  package var parent: Int?
  package var isGeneric = false
  package var parameters: [ParameterDeclaration] = []
  /// `rethrows` and `throws(E)` count as `throws`; `throws(Never)` doesn't.
  package var effects: Effects = []
  package var isRethrowing = false
  /// `E` in `throws(E)`.
  package var thrownType: TypeSyntax?
  package var result: TypeSyntax?
  package var generics = GenericClause()
  package var hasSendingResult = false
  /// For an annotated function whose body only returns `Date()`, `UUID()` or the like: that expression.
  var freshValue: String?
  /// Set for a subscript, which is only recorded as a protocol's requirement.
  var subscriptAccess: RequiredAccess?
}

/// The `{ get set }` of a protocol's property or subscript.
struct RequiredAccess: Hashable, Sendable {
  var isSettable = false
  /// `E` in `get throws(E)`.
  var thrownType: TypeSyntax?
}

package struct ParameterDeclaration: Hashable, Sendable {
  /// Nil for `_`.
  package var label: String?
  /// The name that the body uses, which may be `_`.
  package var name: String
  /// Where its first name is.
  package var location: SourceLocation
  package var type: TypeSyntax
  package var specifiers: ParameterSpecifiers
  package var defaultValue: InitialValue?

  package init(
    label: String?, name: String, location: SourceLocation, type: TypeSyntax, specifiers: ParameterSpecifiers = [],
    defaultValue: InitialValue? = nil
  ) {
    self.label = label
    self.name = name
    self.location = location
    self.type = type
    self.specifiers = specifiers
    self.defaultValue = defaultValue
  }
}

struct EnumCaseDeclaration: Hashable, Sendable {
  var name: String
  var header: DeclarationHeader
  /// An index into the file's `types`.
  var parent: Int?
  var values: [ParameterDeclaration] = []
}

/// One variable. `let a: Int, b: Int` gives two, and each name of a tuple pattern gives one.
package struct PropertyDeclaration: Hashable, Sendable {
  package var name: String
  package var header: DeclarationHeader
  /// An index into the file's `types`; nil for a global.
  package var parent: Int?
  package var isConstant: Bool
  /// It has no accessors, or only `willSet` and `didSet`.
  package var isStored: Bool
  /// It has an `init` accessor, which changes the memberwise initializer.
  var hasInitAccessor = false
  /// As written; in `var a, b: Int`, for both.
  package var type: TypeSyntax?
  package var initialValue: InitialValue?
  /// Those of its getter.
  var effects: Effects = []
  /// As for a function, if it is annotated and computed.
  var freshValue: String?
  /// Only set for a protocol's requirement.
  var access = RequiredAccess()
}
