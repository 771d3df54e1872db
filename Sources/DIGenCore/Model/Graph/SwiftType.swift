/// A type's place in the `TypeTable`.
package struct TypeID: Hashable {
  let index: Int
}

/// A type whose names have been looked up.
package enum SwiftType: Hashable {
  /// `outer` is set only where an enclosing type has generic arguments.
  case nominal(Symbol, outer: TypeID?, arguments: [TypeID])
  case optional(TypeID)
  case array(TypeID)
  case dictionary(key: TypeID, value: TypeID)
  case tuple([TupleElement])
  case function(Function)
  case composition([TypeID])
  case metatype(TypeID, ofProtocol: Bool)
  /// The argument of an integer generic parameter.
  case integer(Int)
  case verbatim(String)
  /// A generic parameter or an associated type.
  case parameter(String)
  /// `Model.ID`, where `Model` is one of those.
  case member(TypeID, String)
  /// `some P`, in a requirement's parameter.
  case opaque(TypeID)

  package struct TupleElement: Hashable {
    var label: String?
    package var type: TypeID
  }

  struct Parameter: Hashable {
    var type: TypeID
    var specifiers: ParameterSpecifiers
  }

  package struct Function: Hashable {
    var attributes: [String]
    var isNonsending: Bool
    var parameters: [Parameter]
    var effects: Effects
    var thrownType: TypeID?
    var result: TypeID
    var hasSendingResult: Bool

    var isMainActor: Bool { attributes.contains("MainActor") }
  }

  /// The same form, with each type directly inside it replaced.
  func mapParts(_ transform: (TypeID) -> TypeID) -> SwiftType {
    switch self {
    case .nominal(let symbol, let outer, let arguments):
      return .nominal(symbol, outer: outer.map(transform), arguments: arguments.map(transform))
    case .optional(let wrapped): return .optional(transform(wrapped))
    case .array(let element): return .array(transform(element))
    case .dictionary(let key, let value): return .dictionary(key: transform(key), value: transform(value))
    case .tuple(let elements): return .tuple(elements.map { TupleElement(label: $0.label, type: transform($0.type)) })
    case .function(var function):
      function.parameters = function.parameters.map { Parameter(type: transform($0.type), specifiers: $0.specifiers) }
      function.thrownType = function.thrownType.map(transform)
      function.result = transform(function.result)
      return .function(function)
    case .composition(let members): return .composition(members.map(transform))
    case .metatype(let base, let ofProtocol): return .metatype(transform(base), ofProtocol: ofProtocol)
    case .member(let base, let name): return .member(transform(base), name)
    case .opaque(let constraint): return .opaque(transform(constraint))
    case .integer, .verbatim, .parameter: return self
    }
  }

  package var isSimpleName: Bool { if case .nominal(_, nil, let arguments) = self { arguments.isEmpty } else { false } }

  /// Only a generic argument says which type it is.
  var isOpen: Bool {
    switch self {
    case .parameter, .member: true
    default: false
    }
  }

  var integer: Int? { if case .integer(let value) = self { value } else { nil } }

  var parts: [TypeID] {
    var found: [TypeID] = []
    _ = mapParts {
      found.append($0)
      return $0
    }
    return found
  }
}
