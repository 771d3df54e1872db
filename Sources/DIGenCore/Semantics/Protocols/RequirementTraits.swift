extension Program {
  func isFactory(_ symbol: Symbol) -> Bool {
    symbol.kind == .declared(.protocol)
      && sources.headers(of: symbol).contains { $0.annotations.contains { $0.kind == .factory } }
  }

  /// Whether the type mentions one of the requirement's own generic parameters.
  func isGeneric(_ type: TypeID, in requirement: Requirement) -> Bool {
    types.contains(type) { form in
      switch form {
      case .parameter(let name): requirement.genericParameters.contains(name)
      case .opaque: true
      default: false
      }
    }
  }

  /// A closure that can't escape can't be passed as `Any`, so a stub must get one that takes `Any` instead.
  func canErase(_ argument: Requirement.Argument, of requirement: Requirement) -> Bool {
    guard let function = types.function(argument.type), !argument.specifiers.contains(.escaping) else { return true }
    return function.parameters.allSatisfy { parameter in
      !isGeneric(parameter.type, in: requirement)
        || parameter.specifiers.isDisjoint(with: [.inout, .variadic]) && types.function(parameter.type) == nil
    }
  }
}
