/// What the scanner found in one file, each list in source order.
package struct ScannedFile: Hashable, Sendable {
  package var path: String
  var imports: [ImportDeclaration] = []
  var types: [TypeDeclaration] = []
  var aliases: [AliasDeclaration] = []
  /// The annotated ones, and every initializer of an annotated type.
  var functions: [FunctionDeclaration] = []
  /// The annotated ones, and every instance property of an annotated type that is stored or has an `init` accessor.
  var properties: [PropertyDeclaration] = []
  /// Every function, initializer, macro and enum case, and each property that is global, static, in an extension or
  /// in an annotated type.
  var outlines: [MemberOutline] = []
  /// Attributes that are spelt like an annotation, as if the `//` had been forgotten.
  var bareAnnotations: [Annotation] = []
  var diagnostics: [Diagnostic] = []
  var hasAnnotations = false
  /// The scanner gave up part-way and has said why, so annotated declarations may be missing.
  var isIncomplete = false

  /// Gives back the room that its lists kept for growing, since all files stay in memory to the end.
  mutating func trim() {
    types.trim()
    functions.trim()
    properties.trim()
    outlines.trim()
  }
}

extension Array {
  fileprivate mutating func trim() {
    guard capacity > count else { return }
    var exact: [Element] = []
    exact.reserveCapacity(count)
    exact += self
    self = exact
  }
}

/// The scanned files of one module.
package struct ScannedModule: Sendable {
  /// How it stands to the module that gets the container, which decides what is visible.
  package enum Role: Sendable {
    case main, samePackage, otherPackage
  }

  /// The command may not know the main module's name.
  package var name: String?
  package var role: Role
  package var files: [ScannedFile]

  package init(name: String?, role: Role, files: [ScannedFile]) {
    self.name = name
    self.role = role
    self.files = files
  }
}
