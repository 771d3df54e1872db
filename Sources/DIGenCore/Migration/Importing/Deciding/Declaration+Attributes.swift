import DIGenCore

extension Declaration {
  private static let inliningAttributes = ["inlinable", "_alwaysEmitIntoClient", "_transparent", "backDeployed"]

  /// Why the code of a registration in this declaration can't be moved to a provider, or replaced by a call of the bridge.
  func obstacleInAttributes(in codebase: Codebase) -> Reason? {
    if let builder = possibleBuilder(in: codebase) { return Reason("its body is made by '@\(builder)'") }
    if let name = Self.inliningAttributes.first(where: header.hasAttribute) {
      return Reason("it is '@\(name)', and so can't use DIGen's internal container")
    }
    if hasModifier("dynamic") { return Reason("it is 'dynamic', and so may be replaced") }
    let availability = header.attributes.filter { $0.name == "available" }.compactMap(\.arguments)
    if availability.contains(where: Self.limitsByLanguage) {
      return Reason("it is unavailable, or available only in some language modes")
    }
    return nil
  }

  /// `swift 6.0`, or `*, unavailable`.
  private static func limitsByLanguage(_ arguments: String) -> Bool {
    let words = arguments.split { $0 == "," || $0 == " " }
    return words.first == "swift" || words.first == "*" && words.contains("unavailable")
  }

  /// A result builder has any name, so each attribute counts that isn't known to be something else. A requirement passes
  /// its builder on.
  private func possibleBuilder(in codebase: Codebase) -> String? {
    guard type == nil else { return nil }
    let inherited = owner.map { codebase.members(named: name, of: $0) } ?? []
    let requirements = inherited.filter { $0.owner?.kind == .declared(.protocol) && $0 != self }
    return ([self] + requirements).lazy.compactMap { declaration in
      let named = declaration.header.attributes.first { $0.name.hasSuffix("Builder") }
      return named?.name ?? codebase.program.customAttribute(of: declaration.header, in: declaration.scope)
    }.first
  }
}
