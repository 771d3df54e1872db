// Which code `-strict-memory-safety` wants to see marked `unsafe`.
extension TypeTable {
  /// Whether it is, or holds, a type such as `OpaquePointer` or one that is marked `@unsafe`.
  func isUnsafe(_ type: TypeID) -> Bool {
    contains(type) { form in
      guard case .nominal(let symbol, _, _) = form else { return false }
      guard symbol.kind == .external else { return symbol.attributes.contains("unsafe") }
      return symbol.parent == nil && KnownTypes.unsafeTypes.contains(symbol.name)
    }
  }
}

extension DependencyGraph {
  /// Whether building it gives or takes a value of an unsafe type.
  func handlesUnsafeValues(_ binding: Binding) -> Bool {
    types.isUnsafe(binding.type) || binding.links.parameters.contains { types.isUnsafe($0.type) }
  }

  func hasUnsafeSignature(_ member: MemberPlan) -> Bool {
    member.type.map(types.isUnsafe) == true || member.parameters?.contains { types.isUnsafe($0.type) } == true
  }
}
