/// Adds a binding for each array and dictionary that `into:` names.
struct CollectionBuilder {
  private struct Member {
    var binding: Binding
    var membership: Binding.Membership
  }

  let graph: DependencyGraph

  func build() {
    var collections: [TypeID] = []
    var members: [TypeID: [Member]] = [:]
    for binding in graph.bindings where !binding.links.accessors.isEmpty {
      for membership in binding.definition.memberships {
        let type = graph.types.canonical(membership.collection)
        if members[type] == nil { collections.append(type) }
        members[type, default: []].append(Member(binding: binding, membership: membership))
      }
    }
    for type in collections {
      let all = members[type] ?? []
      // A child with members of its own has its own collection, which holds its ancestors' too.
      for container in graph.containers where all.contains(where: { $0.binding.container == container.id }) {
        addCollection(of: all.filter { graph.sees($0.binding.container, from: container.id) }, to: container)
      }
    }
  }

  private func addCollection(of members: [Member], to container: ContainerModel) {
    let first = members.first { $0.binding.container == container.id } ?? members[0]
    let type = first.membership.collection
    guard let element = graph.types.canonicalForm(type).parts.last else { return }
    var definition = Binding.Definition(
      recipe: .collection, type: type, title: graph.describe(type), location: first.membership.location,
      file: first.binding.file,
      container: container.id)
    definition.condition = container.condition && condition(of: type, members: members)
    definition.offers = [.init(type: type, name: name(of: type))]

    var elements = members.compactMap { self.element(for: $0, type: element, among: members) }
    elements.sort { ($0.order, $0.parameter.name) < ($1.order, $1.parameter.name) }
    definition.parameters = elements.map(\.parameter)
    let binding = graph.add(definition)
    binding.links.presence = binding.condition
    checkKeys(of: binding)

    let accessor = graph.addAccessor(for: binding.offers[0], of: binding)
    accessor.variants = [.init(binding: binding.id, condition: binding.condition)]
    (accessor.condition, accessor.presence) = (binding.condition, binding.condition)
    binding.links.accessors = [accessor.id]
  }

  /// The collection exists, if only empty, wherever its types are known to.
  private func condition(of type: TypeID, members: [Member]) -> Condition {
    let known = graph.types.symbols(in: type).map { symbol -> Condition in
      if symbol.kind == .external { return KnownTypes.isStandard(symbol.root.name) ? .always : .never }
      return .anyOf(graph.sources.headers(of: symbol).map(\.condition))
    }
    return graph.solver.simplified(.allOf(known) || .anyOf(members.map(\.binding.condition)))
  }

  private func name(of type: TypeID) -> BindingName {
    let written = graph.types[type].parts.last.flatMap { part -> TypeID? in
      if case .nominal = graph.types[type] { nil } else { part }
    }
    let element = written ?? graph.types.canonicalForm(type).parts.last ?? type
    let path = graph.types.symbols(in: element).last?.path ?? ["Values"]
    let base = BindingNaming.derived(fromPath: path).capitalized
    if case .array = graph.types.canonicalForm(type) { return BindingNaming.derived(fromPath: ["All", base]) }
    return BindingNaming.derived(fromPath: [base, "ByKey"])
  }

  /// A member is reached through its accessor where the types allow, so that profiles and overrides show.
  private func element(for member: Member, type: TypeID, among members: [Member]) -> (order: Int, parameter: Parameter)?
  {
    let binding = member.binding
    let accessors = binding.links.accessors.map { graph[$0] }.filter { !$0.isHidden }
    let isOwnType = { (accessor: Accessor) in
      graph.types.canonical(accessor.type) == graph.types.canonical(binding.type)
    }
    let fitting = accessors.filter { isOwnType($0) || inherits($0.type, from: type) }
    // Unless it is offered as the element's type, whatever takes its place under another type does so here too.
    let isOfferedAsElement = fitting.contains {
      !isOwnType($0) || graph.types.unwrapped($0.type) == graph.types.unwrapped(type)
    }
    let others = isOfferedAsElement ? [] : accessors.filter { !isOwnType($0) }
    let replacements = others.flatMap { accessor in
      accessor.variants[0].binding == binding.id && binding.profiles == nil
        ? accessor.variants.dropFirst().map { (accessor, $0) } : []
    }
    var matches: [Match] = []
    var covered = Condition.never
    func add(_ source: @autoclosure () -> Match.Source, where wanted: Condition) {
      guard graph.solver.isPossible(wanted && !covered) else { return }
      matches.append(Match(condition: wanted && !covered, source: source(), rule: .member))
      covered = covered || wanted
    }
    let intact = !.anyOf(replacements.map(\.1.condition))
    for accessor in fitting {
      add(.accessor(accessor.id, arguments: []), where: presence(of: binding, in: accessor, among: members) && intact)
    }
    if fitting.isEmpty {
      add(.accessor(graph.hiddenAccessor(for: binding).id, arguments: []), where: binding.links.presence && intact)
    }
    for (accessor, variant) in replacements where !members.contains(where: { $0.binding.id == variant.binding }) {
      let given = graph[variant.binding].type
      if inherits(given, from: type) || graph.types.symbol(of: given)?.kind == .declared(.protocol) {
        add(.standIn(accessor.id), where: variant.condition)
      }
    }
    guard let accessor = matches.first?.accessor else { return nil }
    var parameter = Parameter(
      role: .element(key: member.membership.key), name: graph[accessor].name.text, type: type,
      location: member.membership.location)
    parameter.matches = matches
    parameter.displacingAccessors = others.map(\.id)
    return (member.membership.order, parameter)
  }

  /// A replacement takes the place of what it replaces, unless it has its own `into:` for this collection.
  private func presence(of binding: Binding, in accessor: Accessor, among members: [Member]) -> Condition {
    let isReplaced = accessor.variants[0].binding == binding.id && binding.profiles == nil
    return .anyOf(
      accessor.variants.filter { variant in
        variant.binding == binding.id || (isReplaced && !members.contains { $0.binding.id == variant.binding })
      }.map(\.condition))
  }

  private func inherits(_ offered: TypeID, from element: TypeID) -> Bool {
    let types = graph.types
    let parts = types.members(of: types.unwrapped(offered))
    let inherited = parts.compactMap(types.symbol).flatMap(graph.names.ancestors).map(types.nominal)
    return types.members(of: types.unwrapped(element)).allSatisfy { parts.contains($0) || inherited.contains($0) }
  }

  private func checkKeys(of collection: Binding) {
    var seen: [String: [(Parameter, Condition)]] = [:]
    for parameter in collection.links.parameters {
      guard case .element(let key?) = parameter.role else { continue }
      let condition = Condition.anyOf(parameter.matches.map(\.condition))
      let value = Self.value(ofKey: key)
      for (other, otherCondition) in seen[value] ?? [] where graph.solver.isPossible(condition && otherCondition) {
        let (earlier, later) = other.location < parameter.location ? (other, parameter) : (parameter, other)
        let diagnostic = Diagnostic(
          .duplicateBinding,
          "'\(collection.title)' has two entries with the key \(key): '\(title(earlier))' and '\(title(later))'",
          at: later.location, notes: [.init("the other is here", at: earlier.location)],
          fix: "give one of them another 'key:'")
        if graph.reportOverlap(
          diagnostic, of: graph.solver.inAnyProfile(condition), and: graph.solver.inAnyProfile(otherCondition))
        {
          break
        }
      }
      seen[value, default: []].append((parameter, condition))
    }
  }

  /// The same for every spelling of one literal.
  private static func value(ofKey key: String) -> String {
    guard !key.hasPrefix("\"") else {
      var (value, rest) = ("", key[...])
      while let character = rest.popFirst() {
        guard character == "\\", let escape = rest.popFirst() else {
          value.append(character)
          continue
        }
        let digits = escape == "u" ? rest.prefix { $0 != "}" } : ""
        rest = rest.dropFirst(escape == "u" ? digits.count + 1 : 0)
        let scalar = UInt32(digits.dropFirst(), radix: 16).flatMap(Unicode.Scalar.init)
        value.append(scalar.map(Character.init) ?? ["n": "\n", "t": "\t", "r": "\r", "0": "\0"][escape] ?? escape)
      }
      return value
    }
    let (sign, digits) = (key.hasPrefix("-") ? "-" : "", key.filter { $0 != "_" && $0 != "-" })
    let radix = ["0b": 2, "0o": 8, "0x": 16][digits.prefix(2)]
    let whole = UInt64(radix == nil ? digits[...] : digits.dropFirst(2), radix: radix ?? 10)
    if let number = whole ?? Double(digits).flatMap(UInt64.init(exactly:)), key.dropFirst().allSatisfy({ $0 != "-" }) {
      return number == 0 ? "0" : sign + String(number)
    }
    return Double(key.filter { $0 != "_" }).map { "\($0)" } ?? key
  }

  private func title(_ element: Parameter) -> String {
    element.matches.first?.accessor.map { graph.primary(of: graph[$0]).title } ?? element.name
  }
}
