/// Finds the accessors whose protocols inherit the ones that a parameter asks for.
struct SubtypeIndex {
  /// A binding that is offered as each part of a composition. Only its own type has them all.
  struct Joint {
    var binding: BindingID
    /// Where it stands behind every part.
    var condition = Condition.always
    var parts: [AccessorID] = []

    func adding(_ part: WiredAccessor) -> Joint {
      var joint = self
      joint.condition = condition && .anyOf(part.variants.filter { $0.binding == binding }.map(\.condition))
      if !parts.contains(part.id) { joint.parts.append(part.id) }
      return joint
    }
  }

  private let program: Program
  private var heirs: [TypeID: [WiredAccessor]] = [:]

  private var types: TypeTable { program.types }

  init(_ wiring: Wiring) {
    program = wiring.program
    for accessor in wiring.accessors where !accessor.isHidden && accessor.reach == .anyRule {
      for type in supertypes(of: accessor) { heirs[type, default: []].append(accessor) }
    }
  }

  /// One accessor or one joint for each binding that fits. Of a binding's several offers, the first counts.
  func candidates(for type: TypeID, from container: ContainerID, in wiring: Wiring)
    -> (accessors: [WiredAccessor], joints: [Joint])
  {
    let wanted = types.members(of: types.unwrapped(type))
    guard let key = wanted.first(where: isTellingProtocol) else { return ([], []) }
    let optionalLevels = types.accepted(by: type).count
    let found = heirs[key, default: []].filter {
      wiring.containers.sees($0.container, from: container) && types.accepted(by: $0.type).count <= optionalLevels
    }
    var seen: Set<BindingID> = []
    let whole = found.filter {
      supertypes(of: $0).isSuperset(of: wanted) && seen.insert($0.variants[0].binding).inserted
    }
    guard wanted.count > 1 else { return (whole, []) }
    let others = found.filter { !seen.contains($0.variants[0].binding) }.flatMap(\.variants).map(\.binding)
    let joints = others.filter { seen.insert($0).inserted }.flatMap {
      self.joints(of: wiring[$0], as: wanted, in: wiring)
    }
    return (whole, joints)
  }

  /// More than one where it replaces the bindings of several `#if` branches, which each have their own accessors.
  private func joints(of binding: WiredBinding, as parts: [TypeID], in wiring: Wiring) -> [Joint] {
    let offered = binding.links.accessors.map { wiring[$0] }
    // A decorator has only one of the types, and mustn't be passed by.
    if binding.isDecorator || offered.contains(where: \.role.isWrapped) { return [] }
    var joints = [Joint(binding: binding.id)]
    for part in parts {
      let fitting = offered.filter { !$0.isHidden && supertypes(of: $0).contains(part) }
      let branches = fitting.filter { $0.type == fitting[0].type }
      joints = joints.flatMap { joint in branches.map { joint.adding($0) } }
      joints.removeAll { !wiring.solver.isPossible($0.condition) }
    }
    return joints
  }

  /// A protocol that isn't one of those that nearly every type has.
  private func isTellingProtocol(_ type: TypeID) -> Bool {
    guard let symbol = types.symbol(of: type) else { return false }
    if symbol.kind == .external { return !KnownTypes.isStandard(symbol.name) }
    return symbol.kind == .declared(.protocol)
  }

  /// The protocols that it is offered as, and those that they inherit. A concrete type has none.
  private func supertypes(of accessor: WiredAccessor) -> Set<TypeID> {
    let parts = types.members(of: types.unwrapped(accessor.type))
    let protocols = parts.compactMap(types.symbol).filter { $0.kind == .declared(.protocol) || $0.isWrittenWithAny }
    if protocols.isEmpty { return [] }
    let family = protocols + protocols.flatMap(program.names.ancestors)
    return Set(parts + family.map(types.nominal))
  }
}
