// How the output reaches what is declared at file scope, which a container's members may hide.
extension Layout {
  /// Settles the names of the types and globals in an expression of the user's.
  func use(_ value: SourceValue, for binding: Binding) -> SourceValue {
    for type in value.types { types.use(type, for: binding) }
    let parts = value.parts.map { part -> SourceValue.Part in
      guard case .global(let global) = part else { return part }
      return .text((qualifier(of: global)?.prefix ?? "") + Identifier.escaped(global.name))
    }
    return SourceValue(parts: parts)
  }

  /// Whether a member hides it, and no module's name can be written in front of it.
  func isOutOfReach(_ global: Global) -> Bool {
    module.knownMembers.contains(global.name) && qualifier(of: global) == nil
  }

  /// The name of a global that the binding's call needs, and that can only be written outside the container.
  func hiddenGlobal(of binding: Binding) -> String? {
    if let name = binding.globalName, module.visibleMembers?.contains(name) ?? true,
      types.qualifier(of: name, inModule: graph.sources.moduleOfFile[binding.file]) == nil
    {
      return name
    }
    let values = binding.writtenValues
    return values.isEmpty ? nil : values.flatMap(\.globals).first(where: isOutOfReach)?.name
  }

  private func qualifier(of global: Global) -> Expression.Qualifier? {
    guard global.needsModuleName || module.knownMembers.contains(global.name) else { return nil }
    return types.qualifier(of: global.name, inModule: global.module)
  }
}
