// Which of a call's arguments goes to each of an accessor's runtime parameters. If a fault hides an accessor's
// parameters, every call is given the benefit of the doubt.
extension Wiring {
  /// A closure has no names, so it must have the accessor's types in the accessor's order.
  func arguments(from closure: SwiftType.Function, for accessor: WiredAccessor) -> [Int?]? {
    // A replacement that is reached under its own type is still called with the arguments of what it replaces.
    let binding = primary(of: accessor)
    let offered = binding.links.accessors.lazy.map { self[$0] }.first { !$0.isHidden }
    if accessor.role == .hidden, let offered, offered.variants[0].binding != binding.id {
      return arguments(from: closure, for: offered).map { _ in arguments(from: offered, for: binding.id) }
    }
    guard let needed = signature(of: accessor) else { return [] }
    guard needed.map({ types.canonical($0.type) }) == closure.parameters.map(\.type) else { return nil }
    return Array(needed.indices)
  }

  /// A factory's method passes its parameters by name, and nil stands for a default value. It must pass them all.
  func arguments(from requirement: Requirement, for accessor: WiredAccessor) -> [Int?]? {
    guard let needed = signature(of: accessor) else { return [] }
    // A child's input has no name that users know.
    let isChild = primary(of: accessor).exposesContainer
    let given = requirement.arguments
    var free = Array(given.indices)
    var positions: [Int?] = []
    for runtime in needed {
      let accepted = types.accepted(by: runtime.type)
      let fitting = free.filter { accepted.contains(types.canonical(given[$0].type)) }
      let isNameless = isChild || runtime.title == "_"
      let namesake = fitting.first { given[$0].name == runtime.title }
      let position = namesake ?? fitting.first { isNameless || given[$0].sharesName(with: runtime) }
      // Inside a factory's class, a requirement or an argument might hide a global of the main module.
      let canWriteDefault = runtime.defaultValue?.globals.allSatisfy { $0.module != 0 } == true
      guard position != nil || canWriteDefault else { return nil }
      free.removeAll { $0 == position }
      positions.append(position)
    }
    return free.isEmpty ? positions : nil
  }

  /// What a binding takes of the arguments of an accessor that it stands behind: by name if both have the same names,
  /// and otherwise by position.
  func arguments(from accessor: WiredAccessor, for binding: BindingID) -> [Int] {
    let own = self[binding].links.runtimeParameters ?? []
    if own.isEmpty { return [] }
    let given = signature(of: accessor) ?? []
    return positionsByName(of: own, among: given) ?? Array(0..<min(own.count, given.count))
  }

  /// Nil unless both have the same names and types.
  func positionsByName(of own: [RuntimeParameter], among given: [RuntimeParameter]) -> [Int]? {
    let namings: [(RuntimeParameter) -> String?] = [\.label, \.title]
    for name in namings {
      let positions = own.compactMap { wanted in
        given.firstIndex {
          name($0) != nil && name($0) == name(wanted) && types.canonical($0.type) == types.canonical(wanted.type)
        }
      }
      if positions.count == own.count, Set(positions).count == given.count { return positions }
    }
    return nil
  }
}

extension Requirement.Argument {
  fileprivate func sharesName(with runtime: RuntimeParameter) -> Bool {
    let names = [label, name].compactMap { $0 }
    return names.contains(runtime.title) || runtime.label.map(names.contains) == true
  }
}
