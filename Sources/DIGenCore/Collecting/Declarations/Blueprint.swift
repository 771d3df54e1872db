/// An annotated declaration, reduced to what any binding needs of it.
struct Blueprint {
  struct Argument {
    var declaration: ParameterDeclaration
    /// The `#if` around a stored property.
    var condition = Condition.always
  }

  var annotation: Annotation
  /// Where the types of its parameters are looked up.
  var scope: Scope
  /// Where the types in its options are looked up.
  var optionScope: Scope
  /// Where an annotated typealias gives an option in the place of its template's.
  var aliasScopes: [BindingOptions.Label: Scope] = [:]
  var title: String
  /// Nil if the declaration can't be a binding, which has been reported.
  var recipe: Recipe?
  /// What it gives; nil if that can't be told, which has been reported.
  var type: TypeID?
  /// What it is offered as without `as:`, if not as `type`.
  var offeredType: TypeID?
  var isImplicitlyUnwrapped = false
  /// What the generic parameters in sight stand for, and those that stay open and so make it a template.
  var substitutions: [String: TypeID] = [:]
  var genericParameters: [String] = []
  /// The same for the superclass that declares its initializer.
  var inheritedSubstitutions: [String: TypeID]?
  /// The name that its type would give it.
  var typeName: BindingName?
  /// A provider's own name.
  var ownName: BindingName?
  /// The type of the instance that a provider is a member of.
  var receiver: TypeID?
  var arguments: [Argument] = []
  /// What a memberwise initializer would take, if that property didn't make it private.
  var hiddenArguments: (arguments: [Argument], because: String)?
  var callee: Callee
  var condition: Condition
  /// Its own, and those of the declarations around it.
  var attributes: [Attribute] = []
  var globalActor: GlobalActor?
  /// The actor of a protocol that its type adopts in an extension, which doesn't isolate the type.
  var adoptedActor: GlobalActor?
  var isMarkedNonisolated = false
  /// The narrowest access on the way to it, and the declaration that has it.
  var access = (level: AccessLevel.public, subject: "")
  /// Its faults, which are only reported if the main module can see it.
  var faults: [Diagnostic] = []
  var warnings: [Diagnostic] = []

  init(_ annotation: Annotation, header: DeclarationHeader, title: String, scope: Scope) {
    self.annotation = annotation
    self.title = title
    self.scope = scope
    optionScope = scope
    callee = Callee(scope: scope)
    condition = header.condition && annotation.condition
  }

  mutating func limitAccess(to level: AccessLevel, subject: @autoclosure () -> String) {
    if level < access.level { access = (level, subject()) }
  }

  /// Where the names in an option are looked up.
  func scope(of label: BindingOptions.Label) -> Scope { aliasScopes[label] ?? optionScope }

  mutating func refuse(_ refusal: Refusal) {
    faults.append(refusal.diagnostic(for: title, annotatedAt: annotation.location))
  }

  /// For a declaration that is refused: takes on only the access and the attributes of the types around it.
  mutating func adoptSurroundings(program: Program) {
    let header = DeclarationHeader(location: annotation.location, firstLine: 0, access: .public)
    adopt(header, subject: "", program: program)
  }

  /// Takes on what calling a member with this header involves.
  mutating func adopt(_ header: DeclarationHeader?, subject: @autoclosure () -> String, program: Program) {
    let sources = program.sources
    if let owner = sources.symbol(of: scope) {
      limitAccess(to: owner.effectiveAccess, subject: "'\(owner.qualifiedName)'")
      attributes += sources.enclosingAttributes(of: scope)
      if !owner.declarations.contains(scope), let first = owner.declarations.first {
        attributes += sources.enclosingAttributes(of: first)
      }
    }
    limitAccess(to: sources.access(written: header?.access, in: scope), subject: subject())
    attributes += header?.attributes ?? []
    adoptIsolation(of: header, program: program)
  }

  private mutating func adoptIsolation(of header: DeclarationHeader?, program: Program) {
    isMarkedNonisolated = program.isMarkedNonisolated(header, in: scope)
    globalActor = program.globalActor(ofMemberWith: header?.attributes.map(\.name) ?? [], in: scope)
    let isOwnerNonisolated = program.sources.modifiers(of: scope)?.contains(.nonisolated) ?? true
    if globalActor == nil, !isOwnerNonisolated, let owner = program.sources.symbol(of: scope), !owner.extensions.isEmpty
    {
      adoptedActor = program.globalActor(of: owner, countingExtensions: true)
    }
    if isMarkedNonisolated { return }
    if globalActor == .main { callee.executor = .mainActor }
    guard globalActor ?? adoptedActor == .other else { return }
    let isStated = header != nil && globalActor != nil
    callee.executor = isStated ? .otherActor : .unknown
    callee.effects.insert(.async)
  }

  mutating func adoptSignature(of function: FunctionDeclaration) {
    arguments = function.parameters.map { Argument(declaration: $0) }
    callee.effects.formUnion(function.effects)
    callee.declaration = function
    if function.isGeneric, !function.generics.parameters.allSatisfy(genericParameters.contains) {
      refuse(.unchosenGenerics)
    }
    if function.isRethrowing { refuse(.rethrowing) }
  }
}
