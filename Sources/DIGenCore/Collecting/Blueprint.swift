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
  var title: String
  /// Nil if the declaration can't be a binding, which has been reported.
  var recipe: Binding.Recipe?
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
  var callee: Binding.Callee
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

  init(_ annotation: Annotation, header: DeclarationHeader, title: String, scope: Scope) {
    self.annotation = annotation
    self.title = title
    self.scope = scope
    optionScope = scope
    callee = Binding.Callee(scope: scope)
    condition = header.condition && annotation.condition
  }

  mutating func limitAccess(to level: AccessLevel, subject: @autoclosure () -> String) {
    if level < access.level { access = (level, subject()) }
  }

  mutating func refuse(
    _ message: String, at location: SourceLocation? = nil, notes: [Diagnostic.Note] = [], fix: String
  ) {
    faults.append(
      Diagnostic(.unsupportedDeclaration, message, at: location ?? annotation.location, notes: notes, fix: fix))
  }

  /// Takes on what calling a member with this header involves.
  mutating func adopt(_ header: DeclarationHeader?, subject: @autoclosure () -> String, graph: DependencyGraph) {
    let sources = graph.sources
    if let owner = sources.symbol(of: scope) {
      limitAccess(to: owner.effectiveAccess, subject: "'\(owner.qualifiedName)'")
      attributes += sources.enclosingAttributes(of: scope)
      if !owner.declarations.contains(scope), let first = owner.declarations.first {
        attributes += sources.enclosingAttributes(of: first)
      }
    }
    limitAccess(to: sources.access(written: header?.access, in: scope), subject: subject())
    attributes += header?.attributes ?? []
    isMarkedNonisolated = graph.program.isMarkedNonisolated(header, in: scope)
    globalActor = graph.program.globalActor(ofMemberWith: header?.attributes.map(\.name) ?? [], in: scope)
    if globalActor == nil, sources[scope]?.header.modifiers.contains(.nonisolated) == false {
      adoptedActor = sources.symbol(of: scope).flatMap {
        $0.extensions.isEmpty ? nil : graph.program.globalActor(of: $0, countingExtensions: true)
      }
    }
    callee.isOnMainActor = globalActor == .main && !isMarkedNonisolated
    if globalActor ?? adoptedActor == .other, !isMarkedNonisolated {
      callee.effects.insert(.async)
      callee.mayBeSynchronous = header == nil || globalActor == nil
      callee.isOnOtherActor = !callee.mayBeSynchronous
    }
  }

  mutating func adoptSignature(of function: FunctionDeclaration) {
    arguments = function.parameters.map { Argument(declaration: $0) }
    callee.effects.formUnion(function.effects)
    callee.declaration = function
    if function.isGeneric, !function.generics.parameters.allSatisfy(genericParameters.contains) {
      refuse(
        "'\(title)' has generic parameters that the container can't choose",
        fix: "write a '// @Provides' function that calls it with concrete types")
    }
    if function.isRethrowing {
      refuse(
        "'\(title)' is 'rethrows', so DIGen can't tell whether calling it throws",
        fix: "write 'throws', or call it from a '// @Provides' function")
    }
  }
}
