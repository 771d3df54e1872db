/// What the scanner found in one file, each list in source order.
package struct ScannedFile: Hashable, Sendable {
  /// The room that a list of members starts with, which spares most files the steps of growing it.
  static let usualMemberCount = 24

  package var path: String
  package var imports: [ImportDeclaration] = []
  package var types: [TypeDeclaration] = []
  package var aliases: [AliasDeclaration] = []
  /// The annotated ones, and every initializer of an annotated type.
  package var functions: [FunctionDeclaration] = []
  /// The annotated ones. For an annotated type that is a container or may have an implicit initializer, also every
  /// instance property that is stored or has an `init` accessor.
  package var properties: [PropertyDeclaration] = []
  /// Every function, initializer, macro and enum case, and each property that is global, static, in an extension or
  /// in an annotated type.
  var outlines: [MemberOutline] = []
  /// Only at the depth `.everything`.
  var enumCases: [EnumCaseDeclaration] = []
  package var environmentReads: [EnvironmentRead] = []
  /// Attributes that are spelt like an annotation, as if the `//` had been forgotten.
  var bareAnnotations: [Annotation] = []
  package var diagnostics: [Diagnostic] = []
  package var hasAnnotations = false
  /// One of its outlines is at file scope.
  var hasGlobals = false
  /// The scanner gave up part-way and has said why, so annotated declarations may be missing.
  var isIncomplete = false
  /// Kept only for a module with a mocking container, which has to look into types that nobody has annotated.
  package var bytes: [UInt8]?

  package var declaresMockingContainer: Bool {
    hasAnnotations && types.contains { $0.header.annotations.contains(where: \.isMockingContainer) }
  }

  /// Forgets the stored properties of types that declare an initializer, since only an implicit one takes those.
  mutating func dropUnusedProperties() {
    if properties.isEmpty || functions.isEmpty { return }
    var needsProperties = Array(repeating: true, count: types.count)
    for function in functions {
      guard case .initializer = function.kind, let parent = function.parent else { continue }
      let header = types[parent].header
      let isContainer = header.annotations.contains { $0.kind == .container }
      if function.header.condition == header.condition, !isContainer { needsProperties[parent] = false }
    }
    var kept: [PropertyDeclaration] = []
    for position in properties.indices {
      let isNeeded = properties[position].parent.map { needsProperties[$0] } ?? true
      if isNeeded || !properties[position].header.annotations.isEmpty { kept.append(properties[position]) }
    }
    properties = kept
  }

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
    // A little room costs less than the copy.
    guard capacity > count + count / 2 else { return }
    if isEmpty {
      self = []
      return
    }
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
  /// Its own paths to the files that it compiles, but that count as a dependency's.
  var pathsGivenUp: [String]

  package init(name: String?, role: Role, files: [ScannedFile], pathsGivenUp: [String] = []) {
    self.name = name
    self.role = role
    self.files = files
    self.pathsGivenUp = pathsGivenUp
  }
}
