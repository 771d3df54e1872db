/// How a collection reaches one member: through its accessor where the types allow, so that profiles, decorators and
/// overrides show.
struct MemberRoute {
  private let member: BindingID
  private let elementType: TypeID
  /// The bindings that have their own `into:` for this collection.
  private let members: Set<BindingID>
  private var matches: [Match] = []
  private var covered = Condition.never

  init(to member: BindingID, as elementType: TypeID, among members: Set<BindingID>) {
    self.member = member
    self.elementType = elementType
    self.members = members
  }

  /// Nil if the member is nowhere.
  mutating func parameter(for membership: Membership, in wiring: inout Wiring) -> Parameter? {
    let types = wiring.types
    let binding = wiring[member]
    let accessors = binding.links.accessors.map { wiring[$0] }.filter { !$0.isHidden }
    let isOwnType = { (accessor: WiredAccessor) in types.canonical(accessor.type) == types.canonical(binding.type) }
    let fitting = accessors.filter { isOwnType($0) || isElement($0.type, in: wiring.program) }
    // Unless it is offered as the element's type, whatever takes its place under another type does so here too.
    let isOfferedAsElement = fitting.contains {
      !isOwnType($0) || types.unwrapped($0.type) == types.unwrapped(elementType)
    }
    let displacing = isOfferedAsElement ? [] : accessors.filter { !isOwnType($0) }
    let whereIntact = !.anyOf(displacing.flatMap { replacements(of: binding, behind: $0) }.map(\.condition))

    for accessor in fitting {
      add(accessor.id, where: presence(of: binding, in: accessor) && whereIntact, displacedBy: displacing, in: wiring)
    }
    let whereReal = binding.links.presence && whereIntact
    if fitting.isEmpty, wiring.solver.isPossible(whereReal) {
      add(wiring.hiddenAccessor(for: member), where: whereReal, displacedBy: displacing, in: wiring)
    }
    for accessor in displacing { addStandIns(for: binding, behind: accessor, in: wiring) }

    guard let first = matches.first?.accessor else { return nil }
    var parameter = Parameter(
      role: .element(key: membership.key), name: wiring[first].name.text, type: elementType,
      location: membership.location)
    parameter.matches = matches
    parameter.displacingAccessors = displacing.map(\.id)
    return parameter
  }

  /// A replacement has other accessors in each `#if` branch of what it replaces, and so gets a match for each.
  private mutating func add(
    _ accessor: AccessorID, where wanted: Condition, displacedBy others: [WiredAccessor], in wiring: Wiring
  ) {
    let source = Match.Source.accessor(accessor, arguments: [])
    for other in others where !wiring.solver.holds(other.condition, given: wanted) {
      add(source, where: wanted && other.condition, in: wiring)
    }
    add(source, where: wanted, in: wiring)
  }

  private mutating func add(_ source: Match.Source, where wanted: Condition, in wiring: Wiring) {
    let condition = wanted && !covered
    guard wiring.solver.isPossible(condition) else { return }
    matches.append(Match(condition: condition, source: source, rule: .member))
    covered = covered || wanted
  }

  /// A replacement under another type takes the member's place if it has the element's type, or may have it.
  private mutating func addStandIns(for binding: WiredBinding, behind accessor: WiredAccessor, in wiring: Wiring) {
    for variant in replacements(of: binding, behind: accessor) where !members.contains(variant.binding) {
      let given = wiring[variant.binding].type
      if isElement(given, in: wiring.program) || wiring.types.symbol(of: given)?.kind == .declared(.protocol) {
        add(.standIn(accessor.id), where: variant.condition, in: wiring)
      }
    }
  }

  private func replacements(of binding: WiredBinding, behind accessor: WiredAccessor) -> ArraySlice<Variant> {
    let isReplaceable = accessor.variants[0].binding == binding.id && binding.profiles == nil
    return isReplaceable ? accessor.variants.dropFirst() : []
  }

  /// A replacement takes the place of what it replaces, unless it has its own `into:` for this collection.
  private func presence(of binding: WiredBinding, in accessor: WiredAccessor) -> Condition {
    let own = accessor.variants.filter { $0.binding == binding.id }
    let inherited = replacements(of: binding, behind: accessor).filter { !members.contains($0.binding) }
    return .anyOf((own + inherited).map(\.condition))
  }

  private func isElement(_ offered: TypeID, in program: Program) -> Bool {
    let types = program.types
    let parts = types.members(of: types.unwrapped(offered))
    let inherited = parts.compactMap(types.symbol).flatMap(program.names.ancestors).map(types.nominal)
    return types.members(of: types.unwrapped(elementType)).allSatisfy { parts.contains($0) || inherited.contains($0) }
  }
}
