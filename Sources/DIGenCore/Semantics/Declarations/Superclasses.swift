extension Program {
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
