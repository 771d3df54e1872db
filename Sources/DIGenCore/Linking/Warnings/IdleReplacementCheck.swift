/// Warns of a binding with `profile:` that replaces nothing and that nothing needs, if it was probably meant to.
struct IdleReplacementCheck {
  private let wiring: Wiring
  /// The accessors whose first binding is in every profile, by their types.
  private let ordinary: [TypeID: [WiredAccessor]]

  private var types: TypeTable { wiring.types }

  static func faults(in wiring: Wiring) -> [Fault] {
    let replacingNothing = wiring.bindings.filter { binding in
      guard binding.profiles != nil, !binding.isDecorator, binding.shared.value.memberships.isEmpty else {
        return false
      }
      let accessors = binding.links.accessors
      return !accessors.isEmpty && accessors.allSatisfy { wiring.primary(of: wiring[$0]).profiles != nil }
    }
    if replacingNothing.isEmpty { return [] }
    let needed = wiring.neededAccessors
    let check = IdleReplacementCheck(wiring)
    return replacingNothing.filter { needed.isDisjoint(with: $0.links.accessors) }.compactMap(check.fault)
  }

  private init(_ wiring: Wiring) {
    self.wiring = wiring
    let accessors = wiring.accessors.filter { !$0.isHidden && wiring.primary(of: $0).profiles == nil }
    ordinary = Dictionary(grouping: accessors) { wiring.types.unwrapped($0.type) }
  }

  private func fault(of binding: WiredBinding) -> Fault? {
    guard let meant = likelyTarget(of: binding) else { return nil }
    let name = binding.offers[0].name
    let rivals = ordinary[types.unwrapped(meant.type), default: []].filter { $0.container == meant.container }
    let mustBeNamesake = rivals.count > 1 || name.origin == .option || types.isPlainValue(meant.type)
    var missingOptions: [BindingOptions.Label] = []
    if !binding.offers.contains(where: { types.canonical($0.type) == types.canonical(meant.type) }) {
      missingOptions.append(.as)
    }
    if mustBeNamesake, name.text != meant.name.text { missingOptions.append(.named) }
    if meant.container != binding.container { missingOptions.append(.in) }
    if missingOptions.isEmpty { return nil }
    // After an error, what it replaces may be the binding that is missing.
    let diagnostic = Diagnostic.replacesNothing(binding, meant: meant, lacking: missingOptions, in: wiring)
    return Fault(diagnostic, of: [binding.id], kind: .consequence)
  }

  private func likelyTarget(of binding: WiredBinding) -> WiredAccessor? {
    let name = binding.offers[0].name
    let ownName = name.text.lowercased()
    let possibleTypes =
      binding.offers.map { types.unwrapped($0.type) }
      + wiring.program.typeAndSupertypes(of: types.unwrapped(binding.type))
    return possibleTypes.flatMap { ordinary[$0] ?? [] }.first { accessor in
      guard wiring.solver.isPossible(accessor.condition, and: binding.condition) else { return false }
      let otherName = accessor.name.text.lowercased()
      if name.origin == .option { return Spelling.distance(Array(ownName.utf8), Array(otherName.utf8)) <= 1 }
      return !types.isPlainValue(accessor.type) || ownName.hasSuffix(otherName) || ownName.hasPrefix(otherName)
    }
  }
}

extension Wiring {
  /// Those that some parameter gets.
  var neededAccessors: Set<AccessorID> {
    var needed: Set<AccessorID> = []
    for binding in bindings {
      for parameter in binding.links.parameters { needed.formUnion(parameter.matches.compactMap(\.accessor)) }
    }
    return needed
  }
}
