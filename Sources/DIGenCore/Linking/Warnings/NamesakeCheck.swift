/// Warns of an item of `real:` or `roots:` that names a type of two imported modules. Only one of them is listed.
struct NamesakeCheck {
  private typealias Bound = (symbol: Symbol, binding: Definition)

  private let list: BindingList
  private let program: Program
  /// The dependencies' top-level types that have bindings, by name.
  private var bound: [String: [Bound]] = [:]

  init(list: BindingList, roster: Roster, program: Program) {
    self.list = list
    self.program = program
    guard program.sources.modules.count > 2 else { return }
    for binding in roster.bindings where binding.decoration == nil {
      let symbols = Set(([binding.type] + binding.offers.map(\.type)).compactMap(program.types.symbol))
      for symbol in symbols where symbol.parent == nil && symbol.module ?? 0 != 0 {
        bound[symbol.name, default: []].append((symbol, binding))
      }
    }
  }

  func warnings(for items: [Definitions.ListedItem], in option: String) -> [Diagnostic] {
    items.compactMap { item in
      guard let name = item.name, let taken = program.types.symbol(of: item.type), taken.module ?? 0 != 0 else {
        return nil
      }
      let imports = program.sources.files[item.place.file].imports
      // `import class North.Model` says which one is meant.
      if imports.contains(where: { $0.kindKeyword != nil && $0.path.last == name }) { return nil }
      let namesakes = bound[name, default: []]
      let passedOver = namesakes.first { other in
        other.symbol != taken && !list.contains(other.binding)
          && imports.contains { $0.module == moduleName(of: other.symbol) }
      }
      guard let passedOver, let listed = namesakes.first(where: { $0.symbol == taken }) else { return nil }
      let meanings = [listed, passedOver].map { (module: moduleName(of: $0.symbol), binding: $0.binding) }
      return .ambiguousItem(name, in: option, meanings: meanings, at: item.place.location)
    }
  }

  private func moduleName(of symbol: Symbol) -> String { program.sources.modules[symbol.module ?? 0].name ?? "" }
}
