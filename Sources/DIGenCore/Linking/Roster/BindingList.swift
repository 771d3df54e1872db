/// The bindings that a container's `real:` or `roots:` lists, each by its type or by its name.
struct BindingList {
  private let items: [Definitions.ListedItem]
  private let program: Program
  private let names: Set<String>
  /// The names, and the dotted ones too.
  private let spellings: Set<String>
  private let listedTypes: Set<TypeID>

  private var types: TypeTable { program.types }

  init(_ items: [Definitions.ListedItem], program: Program) {
    self.items = items
    self.program = program
    names = Set(items.compactMap(\.name))
    spellings = names.union(items.map { program.describe($0.type) })
    listedTypes = Set(items.map(\.type))
  }

  var count: Int { items.count }

  func contains(_ binding: Definition) -> Bool {
    if items.isEmpty { return false }
    if binding.decoration != nil { return containsDecorator(binding) }
    if containsOwnType(of: binding) { return true }
    return binding.offers.contains { listedTypes.contains(types.unwrapped($0.type)) || contains($0.name) }
  }

  func contains(_ omission: Omission) -> Bool {
    omission.types.contains(where: listedTypes.contains) || omission.names.contains(where: names.contains)
  }

  /// A decorator shares its accessor with what it wraps, so the accessor's name and type don't list it.
  private func containsDecorator(_ decorator: Definition) -> Bool {
    if providerNames(of: decorator).contains(where: spellings.contains) { return true }
    let givesWrappedType = types.unwrapped(decorator.type) == types.unwrapped(decorator.offers[0].type)
    return (decorator.recipe.isInitializer || !givesWrappedType) && containsOwnType(of: decorator)
  }

  /// `makeCached`, `cached` and `Feeds.makeCached`.
  private func providerNames(of decorator: Definition) -> [String] {
    switch decorator.recipe {
    case .function(let name, _), .property(let name, _):
      [name, BindingNaming.provider(name)?.text ?? name, decorator.title]
    default: []
    }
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

  /// An error for each item that no binding has, and a warning for each that could mean another.
  func faults(ofOption option: String, in roster: Roster, of definitions: Definitions) -> [Diagnostic] {
    if items.isEmpty { return [] }
    let gaps = Gaps(roster.omissions, of: definitions)
    let offers = roster.bindings.flatMap(\.offers)
    let decoratorNames = roster.bindings.filter { $0.decoration != nil }.flatMap(providerNames)
    let knownNames = Set(offers.map(\.name.text) + offers.compactMap(\.name.alternative) + decoratorNames)
    let boundTypes = Set((roster.bindings.map(\.type) + offers.map(\.type)).map(types.unwrapped))
    let bareNames = Set(boundTypes.compactMap(types.symbol).filter(\.isGeneric).map(types.nominal))
    let unknown = items.filter { item in
      let name = item.name ?? program.describe(item.type)
      if knownNames.contains(name) || gaps.names.contains(name) { return false }
      return !boundTypes.contains(item.type) && !bareNames.contains(item.type) && !gaps.covers(item.type)
    }
    let warnings = NamesakeCheck(list: self, roster: roster, program: program).warnings(for: items, in: option)
    if unknown.isEmpty { return warnings }
    let known = knownNames.union(boundTypes.map(program.describe))
    return warnings
      + unknown.map { .unknownItem(program.describe($0.type), in: option, among: known, at: $0.place.location) }
  }
}
