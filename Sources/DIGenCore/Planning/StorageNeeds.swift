// What the way that an instance is stored depends on.
extension DependencyGraph {
  /// `any P & Sendable`, for a type that has room for values that aren't.
  func sendableVariant(of type: TypeID, for binding: Binding) -> TypeID? {
    if case .optional(let wrapped) = types.canonicalForm(type) {
      return sendableVariant(of: wrapped, for: binding).map { types.intern(.optional($0)) }
    }
    let parts = types.members(of: type)
    let isOpen = parts.allSatisfy { part in
      guard let symbol = types.symbol(of: part), types.canonicalForm(part).isSimpleName else {
        return false
      }
      return symbol.kind == .declared(.protocol) || symbol.isWrittenWithAny
        || symbol.kind == .declared(.class) && part != types.canonical(binding.type)
    }
    guard isOpen, !program.isKnownSendable(type) else { return nil }
    let marker = types.nominal(sources.external(named: "Sendable"))
    return types.intern(.composition(parts + [marker]))
  }

  /// For each binding, whether its instance keeps its container alive.
  func containerHolders() -> [Bool] {
    var holds = bindings.map {
      $0.reachesContainer
        || $0.links.parameters.contains { $0.matches.contains(where: \.isDeferred) }
    }
    let holders = bindings.indices.filter { holds[$0] }
    if holders.isEmpty { return holds }
    needs(includingDeferred: false).reversed.spread(from: holders) { node, user in
      guard !holds[user], bindings[user].container == bindings[node].container else { return false }
      holds[user] = true
      return true
    }
    return holds
  }
}

extension TypeTable {
  /// Whether it holds a form whose run-time description iOS 15 lacks, such as `any Store<Book>` or typed throws.
  func needsRecentRuntime(_ type: TypeID) -> Bool { RuntimeNeed(of: type, in: self) != nil }
}
