extension Program {
  /// The generic types that ask nothing of their arguments, or only what can't be isolated.
  private static let unconstrainedGenerics: Set<String> = [
    "Result", "Task", "AsyncStream", "AsyncThrowingStream", "AnyPublisher", "PassthroughSubject", "CurrentValueSubject",
    "ArraySlice", "ContiguousArray", "InlineArray", "KeyPath", "WritableKeyPath",
  ]

  /// Whether the type may rest on a conformance that only the main actor can use, as `Set<Row>` does where that actor is
  /// the default of `Row`'s module. Nonisolated code then can't have an expression of the type.
  func mayNeedIsolatedConformance(_ type: TypeID) -> Bool {
    types.contains(type) { form in
      switch form {
      case .dictionary(let key, _): mayHaveIsolatedConformances(key)
      case .nominal(let symbol, _, let arguments):
        constrainsItsArguments(symbol) && arguments.contains(where: mayHaveIsolatedConformances)
      default: false
      }
    }
  }

  /// Whether it may ask its arguments for a conformance that can be isolated.
  func constrainsItsArguments(_ symbol: Symbol) -> Bool {
    if symbol.kind == .external { return !Self.unconstrainedGenerics.contains(symbol.name) }
    let constraints = symbol.declarations.flatMap { sources[$0]?.generics.constraints ?? [] }
    return constraints.contains { !["Sendable", "Error", "AnyObject"].contains($0.other.associatedName) }
  }

  private func mayHaveIsolatedConformances(_ type: TypeID) -> Bool {
    types.contains(type) { form in
      guard case .nominal(let symbol, _, _) = form else { return false }
      return [.declared(.struct), .declared(.enum), .declared(.class)].contains(symbol.kind)
        && !symbol.isMarkedNonisolated
    }
  }
}
