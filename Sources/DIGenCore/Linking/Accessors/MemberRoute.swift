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
    addReplacements(of: binding, behind: displacing, in: &wiring)

    guard let first = matches.first else { return nil }
    // The name decides its place in an array, so it is the member's even where nothing but a replacement is left.
    var name = fitting.first?.name ?? binding.offers[0].name
    if case .accessor(let id, _) = first.source { name = wiring[id].name }
    var parameter = Parameter(
      role: .element(key: membership.key), name: name.text, type: elementType, location: membership.location)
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

  private mutating func add(
    _ source: Match.Source, where wanted: Condition, preferring preferred: [AccessorID] = [], in wiring: Wiring
  ) {
    let condition = wanted && !covered
    guard wiring.solver.isPossible(condition) else { return }
    matches.append(Match(condition: condition, source: source, rule: .member, preferred: preferred))
    covered = covered || wanted
  }

  /// A replacement under another type takes the member's place if it has the element's type, or may have it. Otherwise
  /// it leaves the place empty. Like the member, it is reached past the decorators of that type.
  private mutating func addReplacements(
    of binding: WiredBinding, behind displacing: [WiredAccessor], in wiring: inout Wiring
  ) {
    let all = displacing.flatMap { accessor in
      replacements(of: binding, behind: accessor).map { (variant: $0, accessor: accessor.id) }
    }
    let standIns = all.filter { mayStandIn($0.variant.binding, in: wiring) }
    let others = all.filter { !mayStandIn($0.variant.binding, in: wiring) }
    // Where a replacement is a member itself, an override of its accessor shows in that member's place.
    let joined = others.filter { members.contains($0.variant.binding) }
    for (variant, accessor) in standIns + others {
      guard wiring.solver.isPossible(variant.condition && !covered) else { continue }
      let taken = joined.filter { wiring.solver.isPossible($0.variant.condition, and: variant.condition) }
      let open = displacing.map(\.id).filter { !taken.map(\.accessor).contains($0) }
      if mayStandIn(variant.binding, in: wiring) {
        let own = wiring.hiddenAccessor(for: variant.binding)
        add(.standIn(own, behind: accessor), where: variant.condition, preferring: open, in: wiring)
      } else if !open.isEmpty {
        add(.vacancy(behind: accessor), where: variant.condition, preferring: open, in: wiring)
      }
    }
  }

  private func mayStandIn(_ replacement: BindingID, in wiring: Wiring) -> Bool {
    if members.contains(replacement) { return false }
    let given = wiring[replacement].type
    return isElement(given, in: wiring.program) || wiring.types.symbol(of: given)?.kind == .declared(.protocol)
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
