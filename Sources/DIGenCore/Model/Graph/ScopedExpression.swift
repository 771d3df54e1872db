/// An expression of the user's, with what each of its names means where it is written.
struct ScopedExpression {
  var syntax: ExpressionSyntax
  /// One for each of the syntax's names.
  var meanings: [NameMeaning]
  /// The file that it is written in. Nil until its names have been looked up.
  var file: Int?

  init(_ syntax: ExpressionSyntax) {
    self.syntax = syntax
    meanings = syntax.names.map { _ in .unknown }
  }

  /// The same expression, with each type that its names stand for replaced.
  func mapTypes<Failure>(_ transform: (TypeID) throws(Failure) -> TypeID) throws(Failure) -> ScopedExpression {
    var mapped = self
    for (position, meaning) in meanings.enumerated() {
      switch meaning {
      case .type(let type): mapped.meanings[position] = .type(try transform(type))
      case .genericArgument(let type): mapped.meanings[position] = .genericArgument(try transform(type))
      case .staticMember(let owner): mapped.meanings[position] = .staticMember(of: try transform(owner))
      case .global, .hiddenModule, .unknown: break
      }
    }
    return mapped
  }
}

enum NameMeaning: Equatable {
  case type(TypeID)
  /// What a generic parameter stands for: a type of any form, or an integer.
  case genericArgument(TypeID)
  case staticMember(of: TypeID)
  case global(Global)
  /// A module in front of one of its members, whose name a type has in the container's file.
  case hiddenModule
  /// No scanned declaration that is in sight has this name.
  case unknown
}

/// A scanned function or variable at file scope.
struct Global: Equatable {
  var name: String
  /// An index into the modules.
  var module: Int
  /// In the container's file, its bare name could mean another module's declaration.
  var needsModuleName: Bool
}
