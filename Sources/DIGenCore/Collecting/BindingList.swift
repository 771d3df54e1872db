/// The bindings that a container's `real:` or `roots:` lists, each by its type or by its name.
struct BindingList {
  private let types: TypeTable
  private var names: Set<String> = []
  private(set) var listedTypes: Set<TypeID> = []
  /// As messages write them.
  private(set) var titles: [String] = []

  /// Reports an item that no binding has.
  init(
    _ items: [Written<TypeSyntax>], option: String, in scope: Scope, among definitions: [Binding.Definition],
    graph: DependencyGraph
  ) {
    types = graph.types
    if items.isEmpty { return }
    let known = Set(definitions.flatMap { $0.offers.flatMap { [$0.name.text, $0.name.alternative ?? $0.name.text] } })
    let bound = Set(definitions.flatMap { [$0.type] + $0.offers.map(\.type) }.map(types.unwrapped))
    let generics = Set(bound.compactMap(types.symbol).filter(\.isGeneric).map(types.nominal))
    for item in items {
      if let name = item.value.associatedName, known.contains(name) {
        names.insert(name)
        titles.append(name)
        continue
      }
      guard let type = graph.resolve(item.value, in: scope, at: item.location).map(types.unwrapped) else { continue }
      let title = graph.describe(type)
      listedTypes.insert(type)
      titles.append(title)
      guard !bound.contains(type), !generics.contains(type), !graph.gaps.isOpenEnded, !graph.gaps.types.contains(type)
      else { continue }
      let nearest = Spelling.nearest(to: title, among: known.union(bound.map(graph.describe))).first
      graph.report(
        .invalidOption, "'\(option):' lists '\(title)', which is no binding's type or name", at: item.location,
        fix: nearest.map { "did you mean '\($0)'?" }
          ?? "annotate it, import its module in this file, or remove it from '\(option):'")
    }
  }

  func contains(_ definition: Binding.Definition) -> Bool {
    if titles.isEmpty { return false }
    // A template's bare name stands for all that are made from it.
    return listedTypes.contains(types.unwrapped(definition.type))
      || types.symbol(of: definition.type).map { listedTypes.contains(types.nominal($0)) } == true
      || definition.offers.contains {
        listedTypes.contains(types.unwrapped($0.type)) || names.contains($0.name.text)
          || $0.name.alternative.map(names.contains) == true
      }
  }
}
