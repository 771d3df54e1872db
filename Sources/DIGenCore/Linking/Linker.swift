/// The Linking stage: decides which bindings a container has, and what each of their parameters gets.
enum Linker {
  static func link(_ definitions: Definitions, by policy: some LinkingPolicy) -> Wiring {
    var roster = policy.choose(from: Roster(definitions, for: policy))
    var wiring = connect(roster, of: definitions, by: policy)
    if let amended = policy.amend(roster, after: wiring) {
      roster = amended
      wiring = connect(roster, of: definitions, by: policy)
    }
    wiring = TemplateDemand(wiring).applied()
    wiring = DependencyInputs.droppingUnneeded(from: wiring)
    return policy.finish(wiring, of: roster).withVariantArguments()
  }

  /// The same rules connect every roster, whatever the policy.
  private static func connect(_ roster: Roster, of definitions: Definitions, by policy: some LinkingPolicy) -> Wiring {
    var wiring = Wiring(roster.bindings, in: policy.containers, program: definitions.program, solver: policy.solver)
    wiring.omissions = roster.omissions
    wiring.invisibles = definitions.invisibles
    wiring.faults += roster.faults.map { Fault($0, of: []) }
    wiring = AccessorBuilder.build(wiring)
    wiring = CollectionBuilder.build(wiring, absentMembers: roster.absentMembers)
    wiring = DecoratorBuilder.build(wiring)
    return NeedResolver.resolve(wiring, of: definitions, by: policy)
  }
}

extension Wiring {
  fileprivate func withVariantArguments() -> Wiring {
    var wiring = self
    for accessor in accessors where signature(of: accessor)?.isEmpty == false {
      for (position, variant) in accessor.variants.enumerated() {
        wiring[accessor.id].variants[position].arguments = arguments(from: accessor, for: variant.binding)
      }
    }
    return wiring
  }
}
