/// A declaration in the scanned sources: a file, and the type or extension within it.
package struct Scope: Hashable {
  /// An index into the files of every module.
  package var file: Int
  /// An index into that file's `types`; nil at its top level.
  package var type: Int?

  package init(file: Int, type: Int? = nil) {
    self.file = file
    self.type = type
  }
}

/// A named type, scanned or not. It has one identity however it is spelt.
package final class Symbol: Hashable {
  package enum Kind: Equatable {
    case declared(TypeDeclaration.Kind)
    case alias
    /// A container, or another class that DIGen generates.
    case container
    /// Declared in no scanned file.
    case external
  }

  package let name: String
  package unowned let parent: Symbol?
  package var kind = Kind.external
  /// An index into the modules; nil if it isn't scanned.
  package var module: Int?
  var access = AccessLevel.public
  /// Several only under different `#if` conditions.
  package var declarations: [Scope] = []
  var aliases: [(file: Int, declaration: AliasDeclaration)] = []
  /// It is a typealias that stands for different types in different `#if` branches.
  var hasSeveralTargets = false
  package var extensions: [Scope] = []
  package var members: [String: Symbol] = [:]
  /// The names of the attributes on its declarations.
  package var attributes: [String] = []
  package var isMarkedNonisolated = false
  /// It has generic parameters of its own.
  package var isGeneric = false
  /// It has a `static let shared`, in its declaration or an extension.
  var hasSharedInstance = false
  /// The module that someone wrote in front of an external type.
  var qualifier: String?
  /// Someone wrote that module as `Module::Name`, perhaps because a type has the module's name.
  var isWrittenWithSelector = false
  /// Someone wrote `any` in front of an external type, so it is a protocol.
  var isWrittenWithAny = false
  /// It is a typealias for `any P`, before which another `any` is an error.
  var holdsAny = false
  /// For an unscanned name: the type around its use, in whose unscanned part it may be nested.
  unowned var context: Symbol?
  /// An unscanned name that is also used where it can't be nested.
  var isKnownToBeTopLevel = false
  /// Its place in the `TypeTable`, without generic arguments, once it has one.
  var bareType: TypeID?
  /// Every supertype, nearest first, once they have been looked up.
  var ancestors: [Symbol]?
  /// For each way that a call can start, whether the initializers that take it are failable, once they have been read.
  var failability: [InitialValue.FirstArgument: Set<Bool>]?

  init(name: String, parent: Symbol?) {
    self.name = name
    self.parent = parent
  }

  package var root: Symbol { parent?.root ?? self }
  package var path: [String] { (parent?.path ?? []) + [name] }
  package var qualifiedName: String { parent.map { $0.qualifiedName + "." + name } ?? name }

  /// The narrowest access of it and the types around it.
  package var effectiveAccess: AccessLevel { min(access, parent?.effectiveAccess ?? .public) }

  /// Its nested type of that name. One that hasn't been declared yet starts as external.
  func member(named name: String) -> Symbol {
    if let member = members[name] { return member }
    let member = Symbol(name: name, parent: self)
    members[name] = member
    return member
  }

  package static func == (left: Symbol, right: Symbol) -> Bool { left === right }
  package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
