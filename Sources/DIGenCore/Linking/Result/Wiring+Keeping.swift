extension Wiring {
  /// The part of the wiring that has these bindings, by their indices. They must include all that they need, and all
  /// that stand behind their accessors.
  func keeping(_ kept: Set<Int>) -> Wiring {
    let keptBindings = bindings.filter { kept.contains($0.id.index) }
    var needed: Set<AccessorID> = []
    for binding in keptBindings {
      for parameter in binding.links.parameters { needed.formUnion(parameter.matches.compactMap(\.accessor)) }
      // The accessors that a mocking container's input replaces are only connected to it later.
      if !binding.shared.value.replacedAccessors.isEmpty { needed.formUnion(binding.links.accessors) }
    }
    // An accessor that users don't see is only there for those who need it.
    let keptAccessors = accessors.filter { accessor in
      kept.contains(accessor.variants[0].binding.index) && (accessor.role != .hidden || needed.contains(accessor.id))
    }
    let numbering = Numbering(bindings: keptBindings, accessors: keptAccessors)
    var part = self
    part.bindings = keptBindings.map(numbering.renumbered)
    part.accessors = keptAccessors.map(numbering.renumbered)
    part.faults = faults.compactMap(numbering.renumbered)
    return part
  }
}

/// The new IDs of the bindings and accessors that are kept.
private struct Numbering {
  private var bindingIDs: [BindingID: BindingID] = [:]
  private var accessorIDs: [AccessorID: AccessorID] = [:]

  init(bindings: [WiredBinding], accessors: [WiredAccessor]) {
    for (index, binding) in bindings.enumerated() { bindingIDs[binding.id] = BindingID(index: index) }
    for (index, accessor) in accessors.enumerated() { accessorIDs[accessor.id] = AccessorID(index: index) }
  }

  private subscript(id: BindingID) -> BindingID {
    guard let new = bindingIDs[id] else { preconditionFailure("a kept accessor has a binding that isn't kept") }
    return new
  }

  private subscript(id: AccessorID) -> AccessorID {
    guard let new = accessorIDs[id] else { preconditionFailure("a kept binding needs an accessor that isn't kept") }
    return new
  }

  func renumbered(_ old: WiredBinding) -> WiredBinding {
    var binding = old
    binding.id = self[old.id]
    binding.links.aliases = old.links.aliases.compactMap { accessorIDs[$0] }
    binding.links.accessors = old.links.accessors.compactMap { accessorIDs[$0] }
    binding.links.parameters = old.links.parameters.map(renumbered)
    return binding
  }

  func renumbered(_ old: WiredAccessor) -> WiredAccessor {
    var accessor = old
    accessor.id = self[old.id]
    for (position, variant) in old.variants.enumerated() { accessor.variants[position].binding = self[variant.binding] }
    if case .wrapped(let outer) = old.role { accessor.role = .wrapped(outer: self[outer]) }
    return accessor
  }

  /// Nil if the fault involves a binding that isn't kept.
  func renumbered(_ old: Fault) -> Fault? {
    var fault = old
    fault.bindings = old.bindings.compactMap { bindingIDs[$0] }
    return fault.bindings.count == old.bindings.count ? fault : nil
  }

  private func renumbered(_ old: Parameter) -> Parameter {
    var parameter = old
    parameter.displacingAccessors = old.displacingAccessors.map { self[$0] }
    parameter.matches = old.matches.map(renumbered)
    parameter.passedOver = old.passedOver.filter { $0.accessor.flatMap { accessorIDs[$0] } != nil }.map(renumbered)
    return parameter
  }

  private func renumbered(_ old: Match) -> Match {
    var match = old
    match.source = renumbered(old.source)
    match.preferred = old.preferred.compactMap { accessorIDs[$0] }
    return match
  }

  private func renumbered(_ source: Match.Source) -> Match.Source {
    switch source {
    case .accessor(let id, let arguments): .accessor(self[id], arguments: arguments)
    case .closure(let id, let arguments): .closure(self[id], arguments: arguments)
    case .standIn(let id, let member): .standIn(self[id], behind: self[member])
    case .vacancy(let member): .vacancy(behind: self[member])
    case .caller, .literal, .defaultValue, .fault: source
    }
  }
}
