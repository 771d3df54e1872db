/// The bindings that a container's `real:` or `roots:` lists, each by its type or by its name.
struct BindingList {
  private let items: [Definitions.ListedItem]
  private let program: Program
  private let names: Set<String>
  private let listedTypes: Set<TypeID>

  private var types: TypeTable { program.types }

  init(_ items: [Definitions.ListedItem], program: Program) {
    self.items = items
    self.program = program
    names = Set(items.compactMap(\.name))
    listedTypes = Set(items.map(\.type))
  }

  var count: Int { items.count }

  /// As messages write them.
  var titles: [String] { items.map { program.describe($0.type) } }

  func contains(_ binding: Definition) -> Bool {
    if items.isEmpty { return false }
    if containsOwnType(of: binding) { return true }
    return binding.offers.contains { listedTypes.contains(types.unwrapped($0.type)) || contains($0.name) }
  }

  func contains(_ omission: Omission) -> Bool {
    omission.types.contains(where: listedTypes.contains) || omission.names.contains(where: names.contains)
  }

  private func contains(_ name: BindingName) -> Bool {
    names.contains(name.text) || name.alternative.map(names.contains) == true
  }

  /// A template's bare name stands for all that are made from it.
  private func containsOwnType(of binding: Definition) -> Bool {
    if listedTypes.contains(types.unwrapped(binding.type)) { return true }
    guard let symbol = types.symbol(of: binding.type) else { return false }
    return listedTypes.contains(types.nominal(symbol))
  }

  /// A fault for each item that no binding has.
  func faults(ofOption option: String, in roster: Roster, of definitions: Definitions) -> [Diagnostic] {
    if items.isEmpty { return [] }
    let gaps = Gaps(roster.omissions, of: definitions)
    let offers = roster.bindings.flatMap(\.offers)
    let knownNames = Set(offers.map(\.name.text) + offers.compactMap(\.name.alternative))
    let boundTypes = Set((roster.bindings.map(\.type) + offers.map(\.type)).map(types.unwrapped))
    let bareNames = Set(boundTypes.compactMap(types.symbol).filter(\.isGeneric).map(types.nominal))
    let unknown = items.filter { item in
      if let name = item.name, knownNames.contains(name) || gaps.names.contains(name) { return false }
      return !boundTypes.contains(item.type) && !bareNames.contains(item.type) && !gaps.covers(item.type)
    }
    if unknown.isEmpty { return [] }
    let known = knownNames.union(boundTypes.map(program.describe))
    return unknown.map { .unknownItem(program.describe($0.type), in: option, among: known, at: $0.place.location) }
  }
}
