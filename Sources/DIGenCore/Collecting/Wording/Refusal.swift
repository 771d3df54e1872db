/// Why an annotated declaration can't be a binding.
enum Refusal {
  case unchosenGenerics, rethrowing
  case protocolInitializer, noncopyable, unknownGenericArguments
  case severalInitializers([SourceLocation])
  case failableInitializer(SourceLocation)
  case severalInheritedInitializers(from: Symbol)
  case unseenInitializer(from: Symbol)
  /// Nil for a freestanding macro.
  case macro(String?)
  case unsetProperty(String)
  case initAccessor(PropertyDeclaration)
  case wrappedProperty(PropertyDeclaration, wrapper: String)
  case privateMemberwise(PropertyDeclaration)
  case noResult, unknownOwner
  case changesStruct(isLazy: Bool)
  case unimplementableFactory(Conformance.Obstacle)
  case factoryParent(Conformance.KnownParent)
  case factoryAssociatedType(String)
  case factoryRequirement(Requirement, Objection)

  /// Why no binding can stand behind a factory's requirement.
  enum Objection: String {
    case wrongKind = "is neither a method nor a property"
    case isStatic = "is static"
    case isSettable = "can be set"
    case noResult = "returns nothing"
    case isGeneric = "is generic"
    case rethrowing = "is 'rethrows'"
  }

  func diagnostic(for title: String, annotatedAt annotation: SourceLocation) -> Diagnostic {
    var id = DiagnosticID.unsupportedDeclaration
    if case .privateMemberwise = self { id = .inaccessible }
    return Diagnostic(id, message(for: title), at: location ?? annotation, notes: notes, fix: fix(for: title))
  }

  private var location: SourceLocation? {
    switch self {
    case .initAccessor(let property): property.header.location
    case .unimplementableFactory(let obstacle): obstacle.location
    case .factoryRequirement(let requirement, _): requirement.location
    default: nil
    }
  }

  private var notes: [Diagnostic.Note] {
    switch self {
    case .severalInitializers(let locations): locations.map { .init("one is here", at: $0) }
    case .failableInitializer(let location): [.init("it is here", at: location)]
    case .wrappedProperty(let property, _), .privateMemberwise(let property):
      [.init("'\(property.name)' is here", at: property.header.location)]
    default: []
    }
  }

  private func message(for title: String) -> String {
    switch self {
    case .unchosenGenerics: "'\(title)' has generic parameters that the container can't choose"
    case .rethrowing: "'\(title)' is 'rethrows', so DIGen can't tell whether calling it throws"
    case .protocolInitializer: "'\(title)' is a protocol, so its initializer doesn't say which type to make"
    case .noncopyable: "'\(title)' is noncopyable, so the container can't both keep it and hand it out"
    case .unknownGenericArguments: "'\(title)' is generic, and DIGen can't tell its arguments"
    case .severalInitializers(let locations):
      "'\(title)' has \(locations.count) initializers, and DIGen can't tell which to call"
    case .failableInitializer:
      "the initializer of '\(title)' is failable, so the container could be left without an instance"
    case .severalInheritedInitializers(let owner):
      "'\(title)' inherits its initializers from '\(owner.qualifiedName)', and DIGen can't tell which to call"
    case .unseenInitializer(let owner) where owner.kind == .external:
      "'\(title)' may inherit its initializer from '\(owner.qualifiedName)', where DIGen doesn't look"
    case .unseenInitializer(let owner):
      "'\(title)' inherits its initializer from '\(owner.qualifiedName)', where DIGen doesn't look"
    case .macro(let name?): "'\(title)' has no initializer that DIGen can see, and the macro '@\(name)' may add one"
    case .macro(nil): "'\(title)' has no initializer that DIGen can see, and a macro may add one"
    case .unsetProperty(let name): "'\(title)' has no initializer, and '\(name)' has no default value"
    case .initAccessor(let property):
      "'\(property.name)' has an 'init' accessor, which changes the memberwise initializer of '\(title)'"
    case .wrappedProperty(let property, let wrapper):
      "the memberwise initializer of '\(title)' goes through '@\(wrapper)', "
        + "so DIGen can't tell what it takes for '\(property.name)'"
    case .privateMemberwise(let property):
      "the memberwise initializer of '\(title)' is private, because '\(property.name)' is"
    case .noResult: "'\(title)' returns nothing, so it provides nothing"
    case .unknownOwner:
      "'\(title)' is a member of a protocol, or of a generic type that isn't scanned, "
        + "so DIGen can't tell which type to ask"
    case .changesStruct: "'\(title)' changes its struct, and the container's copy is constant"
    case .unimplementableFactory(let obstacle):
      "DIGen can't implement the factory '\(title)', because \(obstacle.reason)"
    case .factoryParent(let parent):
      "the factory '\(title)' inherits '\(parent.rawValue)', which DIGen doesn't implement"
    case .factoryAssociatedType(let name): "the factory '\(title)' has the associated type '\(name)'"
    case .factoryRequirement(let requirement, let objection):
      "'\(requirement.title)' of the factory '\(title)' \(objection.rawValue), so no binding can stand behind it"
    }
  }

  private func fix(for title: String) -> String {
    switch self {
    case .unchosenGenerics: "write a '// @Provides' function that calls it with concrete types"
    case .rethrowing: "write 'throws', or call it from a '// @Provides' function"
    case .protocolInitializer: "annotate a conforming type with '// @Injectable(as: \(title))'"
    case .noncopyable: "hold it in a class, and annotate that"
    case .unknownGenericArguments:
      "remove this annotation, and write a '// @Provides' function that returns it with concrete arguments"
    case .severalInitializers: "move '// @Injectable' to the 'init' that the container should call"
    case .failableInitializer: "make it 'throws' instead, or write a '// @Provides' function that handles 'nil'"
    case .severalInheritedInitializers, .unseenInitializer, .macro, .initAccessor, .wrappedProperty:
      "write an 'init' in '\(title)'"
    case .unsetProperty: "write an 'init' in '\(title)'; only structs get a memberwise one"
    case .privateMemberwise(let property): "write an 'init' in '\(title)', or make '\(property.name)' internal"
    case .noResult: "give it a return type"
    case .unknownOwner: "move it to a type with no generic parameters, or make it a global function"
    case .changesStruct(isLazy: true): "remove 'lazy'; the container keeps a shared instance itself"
    case .changesStruct(isLazy: false): "remove 'mutating'; the container keeps a shared instance itself"
    case .unimplementableFactory: "move that to another protocol, or implement this one by hand"
    case .factoryParent: "remove that parent"
    case .factoryAssociatedType: "write a concrete type in its place"
    case .factoryRequirement:
      "make it a method or a read-only property that gives a binding, or move it to an extension"
    }
  }
}

extension Diagnostic {
  static func initializerOfUnnamedType(at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .unsupportedDeclaration, "DIGen can't tell which type this initializer makes", at: location,
      fix: "extend the type by its name, or write a '// @Provides' function that calls the initializer")
  }

  static func topLevelVariable(_ name: String, at location: SourceLocation) -> Diagnostic {
    Diagnostic(
      .topLevelVariable,
      "'\(name)' is stored in main.swift, so the program crashes if the container reads it before its line has run",
      at: location, fix: "make it a function or a computed property, or move it to another file")
  }
}
