extension Program {
  /// False where the sources show that the type isn't limited to class instances, so that it can't be held weakly.
  func mayBeObject(_ type: TypeID) -> Bool {
    let symbols = types.members(of: types.unwrapped(type)).compactMap(types.symbol)
    if symbols.contains(where: { $0.kind == .declared(.struct) || $0.kind == .declared(.enum) }) { return false }
    return (symbols + symbols.flatMap(names.ancestors)).contains(where: mayRequireClass)
  }

  private func mayRequireClass(_ symbol: Symbol) -> Bool {
    let openToValues = [
      "Sendable", "SendableMetatype", "Equatable", "Hashable", "Comparable", "Identifiable", "Error", "Codable",
      "Decodable", "Encodable", "CustomStringConvertible", "CustomDebugStringConvertible",
    ]
    if symbol.kind == .external { return !openToValues.contains(symbol.name) }
    guard symbol.kind == .declared(.protocol) else { return true }
    return symbol.declarations.compactMap { sources[$0] }.contains { declaration in
      declaration.inherited.contains(.name("class")) || declaration.generics.constraints.contains(where: \.isOnSelf)
        || declaration.header.attributes.contains { $0.name == "objc" }
    }
  }
}
