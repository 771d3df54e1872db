/// Checks a mocking container, and leaves out the faulty bindings that nobody asked it for.
///
/// Adding a mocking container to a module mustn't give that module an error. But a mocking container also has the
/// bindings that `roots:` leaves unchecked, and a `makeReal…` for every type.
enum MockingSelection {
  static func check(_ initial: MockingPolicy, beside live: Wiring) -> Findings {
    let checked = Set(live.bindings.map { DefinitionKey($0.definition) })
    var policy = initial
    policy.optionalInReplaced = live.accessors.filter { $0.isOptional && !$0.isHidden }
    if !policy.definitions.roots.isEmpty {
      policy.startedByRoots = Set(live.bindings.filter(\.isEager).map { DefinitionKey($0.definition) })
    }
    // Each round excuses at least one more binding, and one is nearly always enough.
    while true {
      let findings = Checker.check(Linker.link(policy.definitions, by: policy))
      let earlier = policy.excused.mapValues(\.id)
      for fault in findings.faults where fault.diagnostic.isError && policy.definitions.wantsRoot {
        for binding in fault.bindings.map({ findings.wiring[$0].definition })
        where isUnasked(binding, by: policy, checked: checked) {
          policy.excuse(binding, for: fault.diagnostic)
        }
      }
      if policy.excused.mapValues(\.id) == earlier { return findings }
    }
  }

  private static func isUnasked(_ binding: Definition, by policy: MockingPolicy, checked: Set<DefinitionKey>) -> Bool {
    if binding.origin == .realCopy { return true }
    return binding.recipe.isAnnotated && !checked.contains(DefinitionKey(binding)) && !policy.real.contains(binding)
  }
}
