/// Gives a stub `Any` in the place of a requirement's own generic parameters, since a closure can't be generic.
struct Erasure {
  let graph: DependencyGraph
  let requirement: Requirement

  private var types: TypeTable { graph.types }
  private var any: TypeID { types.nominal(graph.sources.external(named: "Any")) }

  func isNeeded(for type: TypeID) -> Bool { graph.program.isGeneric(type, in: requirement) }

  /// The nearest type that Swift converts it to by itself.
  func value(_ type: TypeID) -> TypeID {
    guard isNeeded(for: type) else { return type }
    switch types.canonicalForm(type) {
    case .optional(let wrapped): return types.intern(.optional(value(wrapped)))
    case .array(let element): return types.intern(.array(value(element)))
    case .dictionary(let key, let element) where !isNeeded(for: key):
      return types.intern(.dictionary(key: key, value: value(element)))
    case .metatype: return types.intern(.metatype(any, ofProtocol: false))
    default: return any
    }
  }

  /// A closure stays one, so that a stub can call it.
  func argument(_ argument: Requirement.Argument) -> (type: TypeID, passing: MockPlan.Passing) {
    guard isNeeded(for: argument.type) else { return (argument.type, .plain) }
    guard var function = types.function(argument.type), !argument.specifiers.contains(.inout) else {
      return (value(argument.type), .plain)
    }
    let casts = function.parameters.map { isNeeded(for: $0.type) }
    let isAdaptable = function.parameters.allSatisfy {
      $0.specifiers.isDisjoint(with: [.inout, .variadic]) && types.function($0.type) == nil
    }
    if casts.contains(true), !isAdaptable, argument.specifiers.contains(.escaping) { return (any, .plain) }
    function.parameters = function.parameters.map { .init(type: value($0.type), specifiers: $0.specifiers) }
    function.result = value(function.result)
    if function.thrownType.map(isNeeded) == true { function.thrownType = nil }
    return (types.intern(.function(function)), casts.contains(true) ? .adapted(casts: casts, function.effects) : .plain)
  }
}
