import DIGenCore

// How the code of an earlier patch is told from the app's own.
extension Codebase {
  /// The recipe of a registration whose code asks DIGen's container already. Nil for any other.
  func forwarding(in range: Range<Int>, at place: Place) -> Registration.Recipe? {
    let list = place.list
    let words = range.lazy.map(list.word)
    if words.contains(where: { $0 == BridgeText.forward || $0 == BridgeText.forwardOnce }) {
      let types = words.filter { $0.hasSuffix(Host.bridgeSuffix) }.map(Identifier.capitalized)
      let bridge = types.first { name in places(of: name).contains { $0.declaration?.isBridge == true } }
      if let bridge { return .forwarded(container: String(bridge.dropLast(Host.bridgeSuffix.count))) }
    }
    // The first release's patches had this function in the place of a bridge.
    let hasFirstReleasesPatch = declarations(named: "onCallersThread").contains { $0.file.module == place.file.module }
    return hasFirstReleasesPatch && words.contains { $0.hasPrefix("services") } ? .forwarded(container: nil) : nil
  }
}

extension Declaration {
  fileprivate var isBridge: Bool {
    type != nil && name.hasSuffix(Host.bridgeSuffix)
      && file.bridgedContainers.contains(String(name.dropLast(Host.bridgeSuffix.count)))
  }
}

extension CodeFile {
  /// The names of the DIGen containers that the file has a bridge for.
  func findBridgedContainers() -> Set<String> {
    let bridges = declarations.filter { declaration in
      guard declaration.type?.kind == .class, declaration.name.hasSuffix(Host.bridgeSuffix) else { return false }
      return declaration.range.contains { list.word($0) == BridgeText.runner }
    }
    return Set(bridges.map { String($0.name.dropLast(Host.bridgeSuffix.count)) })
  }
}

extension Place {
  /// It is in what a patch has added to connect the two containers.
  var isInBridge: Bool {
    file.bridgedContainers.contains { name in
      owner?.name == name + Host.bridgeSuffix || owner?.name == name + "Inputs"
        || declaration?.name == Host.bridgeProperty(for: name)
    }
  }
}
