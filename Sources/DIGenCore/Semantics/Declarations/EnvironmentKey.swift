/// The place in a view's environment that a binding fills. It holds one value at a time.
enum EnvironmentKey: Hashable {
  /// Canonical, and without optionals.
  case type(TypeID)
  case keyPath([String])

  /// Nil if the container supplies nothing.
  init?(_ option: EnvironmentOption, giving type: TypeID, in types: TypeTable) {
    switch option.supply {
    case .byType: self = .type(types.unwrapped(type))
    case .keyPath(let names): self = .keyPath(names)
    case .byHand: return nil
    }
  }

  /// It is `other`, or a key path that goes on from there.
  func isWithin(_ other: EnvironmentKey) -> Bool {
    guard case .keyPath(let names) = self, case .keyPath(let start) = other else { return self == other }
    return names.starts(with: start)
  }
}
