extension Program {
  /// Whether `offered` is a name that no scanned file declares, and that the scanned `type` shows no sign of inheriting.
  func isUnknownSupertype(_ offered: TypeID, of type: TypeID) -> Bool {
    guard let name = types.symbol(of: offered), name.kind == .external, !KnownTypes.isStandard(name.name) else {
      return false
    }
    guard let symbol = types.symbol(of: type), symbol.module != nil else { return false }
    return names.ancestors(of: symbol).allSatisfy {
      $0 != name && ($0.kind != .external || KnownTypes.isStandard($0.name))
    }
  }

  /// The first supertype of a class, unless that is known to be a protocol, or to have a plain `init()`.
  package func possibleSuperclass(writtenIn scope: Scope) -> Symbol? {
    guard sources[scope]?.kind == .class, let first = names.supertypes(writtenIn: scope).first else { return nil }
    if first.kind == .declared(.class) { return first }
    guard first.kind == .external || first.kind == .alias else { return nil }
    let isProtocol =
      KnownTypes.protocols.contains(first.name) || first.name.hasSuffix("Protocol") || first.name.hasSuffix("Delegate")
    return isProtocol || first.name == "NSObject" ? nil : first
  }
}
