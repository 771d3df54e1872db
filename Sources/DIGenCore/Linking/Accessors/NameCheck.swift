/// Finds the accessors whose names clash with each other, or with what every container has.
struct NameCheck {
  private struct Table {
    var byName: [String: [AccessorID]] = [:]
    /// Only the methods, whose member isn't simply their name.
    var byMethod: [String: [AccessorID]] = [:]
  }

  /// Members that every container has, or that Swift gives a meaning after a dot.
  private static let reservedNames: Set<String> = ["shutdown", "self", "init", "_"]

  private(set) var faults: [Fault] = []
  /// Those that repeat another in both name and type. They would only make parameters ambiguous.
  private(set) var duplicates: Set<AccessorID> = []

  private let wiring: Wiring
  private let hasMocks: Bool
  private var tables: [Table]
  /// Where each name is in use under an `#if`, in any container.
  private var conditionalNames: [String: ConditionSolver.Union] = [:]

  init(_ wiring: Wiring, hasMocks: Bool) {
    self.wiring = wiring
    self.hasMocks = hasMocks
    tables = wiring.containers.all.map { _ in Table() }
    tables[0].byName.reserveCapacity(wiring.accessors.count)
    for accessor in wiring.accessorsByContainer.joined() where !accessor.isHidden { check(accessor) }
  }

  private mutating func check(_ accessor: WiredAccessor) {
    let member = accessor.memberName
    if Self.reservedNames.contains(member) || hasMocks && member == "mocks" {
      let binding = wiring.primary(of: accessor)
      faults.append(Fault(.reservedName(member, of: binding), of: [binding.id]))
    }
    for rival in rivals(of: accessor) { if report(accessor, clashingWith: rival) { break } }
    guard !duplicates.contains(accessor.id), accessor.reach != .noRule, accessor.reach != .lastResort else { return }
    tables[accessor.container.index].byName[accessor.name.text, default: []].append(accessor.id)
    if accessor.form == .method { tables[accessor.container.index].byMethod[member, default: []].append(accessor.id) }
  }

  /// The earlier accessors that have its name, or its member's.
  private mutating func rivals(of accessor: WiredAccessor) -> [WiredAccessor] {
    let name = accessor.name.text
    let member = accessor.memberName
    // One question about all the conditional namesakes spares one for each, in a long `#elseif` chain.
    let isApart =
      !accessor.condition.isAlways
      && !wiring.solver.overlaps(adding: accessor.condition, to: &conditionalNames[name, default: .init()])
    var rivals: [WiredAccessor] = []
    for container in wiring.containers.lineage(of: accessor.container) {
      for id in tables[container.index].byName[name] ?? [] where !isApart || wiring[id].condition.isAlways {
        rivals.append(wiring[id])
      }
      guard member.hasPrefix("make") else { continue }
      let sameMember = (tables[container.index].byName[member] ?? []) + (tables[container.index].byMethod[member] ?? [])
      rivals += sameMember.map { wiring[$0] }.filter { $0.memberName == member && $0.name.text != name }
    }
    return rivals.filter { rival in
      !wiring.areSameCollection(accessor, rival) && wiring.solver.isPossible(rival.condition, and: accessor.condition)
    }
  }

  /// Says whether the clash is certain.
  private mutating func report(_ accessor: WiredAccessor, clashingWith rival: WiredAccessor) -> Bool {
    let isSameType = wiring.types.canonical(rival.type) == wiring.types.canonical(accessor.type)
    let bindings = [accessor, rival].map(\.variants[0].binding)
    let fault = Fault(
      .nameClash(of: accessor, with: rival, in: wiring), of: bindings, kind: isSameType ? .rivalry : .ordinary
    )
    .whereBothHold(accessor.condition, rival.condition, solver: wiring.solver)
    faults.append(fault)
    if fault.isCertain, isSameType { duplicates.insert(accessor.id) }
    return fault.isCertain
  }
}

extension Wiring {
  /// Each container's own accessors, by the container's index.
  var accessorsByContainer: [[WiredAccessor]] {
    if containers.all.count == 1 { return [accessors] }
    var groups = containers.all.map { _ in [WiredAccessor]() }
    for accessor in accessors { groups[accessor.container.index].append(accessor) }
    return groups
  }

  /// A child's collection hides its ancestors' of the same type, whose members it holds too.
  func areSameCollection(_ one: WiredAccessor, _ other: WiredAccessor) -> Bool {
    primary(of: one).isCollection && primary(of: other).isCollection
      && types.canonical(one.type) == types.canonical(other.type)
  }
}
