import DIGenCore

/// The uses of static members and globals. Every singleton may be called `shared`, so each name's are sorted only once.
final class MemberUses {
  private let survey: Survey
  /// By name, and then by the type that the name is looked up in.
  private var known: [String: [Symbol?: [Survey.Use]]] = [:]
  /// By name: the types whose property of that name is changed. Nil stands for a change that may be to any.
  private var changed: [String: Set<Symbol?>] = [:]

  init(survey: Survey) { self.survey = survey }

  func uses(of name: String, in owner: Symbol?) -> [Survey.Use] {
    if known[name] == nil { known[name] = usesByOwner(of: name) }
    return known[name]?[owner] ?? []
  }

  /// A change counts unless it is plainly to another type's own property.
  func mayChange(_ name: String, of owner: Symbol?) -> Bool {
    let owners = changed[name] ?? Set(survey.uses(of: name).filter { $0.mention.use == .change }.map(changedType))
    changed[name] = owners
    return owners.contains(nil) || owners.contains(owner)
  }

  private func changedType(by use: Survey.Use) -> Symbol? {
    let qualifier = Array(use.mention.path.dropLast())
    let type = qualifier.isEmpty || qualifier == ["self"] ? use.user : survey.symbol(at: qualifier, in: use)
    guard let type, type.kind != .declared(.protocol) else { return nil }
    let hasOwn = survey.properties[type]?.contains { $0.declaration.name == use.mention.path.last } == true
    return hasOwn ? type : nil
  }

  private func usesByOwner(of name: String) -> [Symbol?: [Survey.Use]] {
    var byOwner: [Symbol?: [Survey.Use]] = [:]
    for use in survey.uses(of: name) {
      let qualifier = Array(use.mention.path.dropLast())
      // A bare name may be a global, or a member of the type around it.
      let owners: Set<Symbol?> = qualifier.isEmpty ? [nil, use.user] : [survey.symbol(at: qualifier, in: use)]
      for owner in owners { byOwner[owner, default: []].append(use) }
    }
    return byOwner
  }
}
