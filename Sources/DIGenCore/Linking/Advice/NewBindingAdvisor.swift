/// Says how to bind a type that nothing provides, from what the sources already have.
final class NewBindingAdvisor {
  private let index: AccessorIndex
  private var graph: DependencyGraph { index.graph }

  /// The scanned classes, structs and actors under each supertype. Only a run with a fault pays for it.
  private lazy var conformers: [Symbol: [Symbol]] = {
    var found: [Symbol: [Symbol]] = [:]
    var seen: Set<Symbol> = []
    for (file, scanned) in graph.sources.files.enumerated() {
      for (position, type) in scanned.types.enumerated() where !type.inherited.isEmpty {
        guard let symbol = graph.sources.symbol(of: Scope(file: file, type: position)),
          symbol.kind != .declared(.protocol),
          seen.insert(symbol).inserted
        else { continue }
        for ancestor in graph.names.ancestors(of: symbol) { found[ancestor, default: []].append(symbol) }
      }
    }
    return found
  }()

  private lazy var bindingOfSymbol: [Symbol: Binding] = Dictionary(
    graph.bindings.compactMap { binding in graph.types.symbol(of: binding.type).map { ($0, binding) } }
  ) { first, _ in first }

  init(index: AccessorIndex) { self.index = index }

  func ways(toBind wanted: TypeID) -> (notes: [Diagnostic.Note], fix: String) {
    let type = graph.types.unwrapped(wanted)
    let name = graph.describe(type)
    let provide = "write a '// @Provides' function that returns '\(name)'"
    if let concealed = index.concealedBindings(of: type).first {
      let offered = concealed.offers.map { graph.describe($0.type) }
      let note = Diagnostic.Note(
        "'\(concealed.title)' is offered only as \(offered.map { "'\($0)'" }.joined(separator: ", "))",
        at: concealed.location)
      return ([note], "ask for '\(offered[0])', or write 'as: [\((offered + [name]).joined(separator: ", "))]'")
    }
    switch graph.types[type] {
    case .array, .dictionary: return ([], "\(provide), or add 'into: \(name)' to each of its members")
    default: break
    }
    if let optional = graph.types.known(.optional(type)),
      let accessor = index.accessorsAnywhere(for: optional).first(where: { graph.types.canonical($0.type) == optional })
    {
      let binding = graph.primary(of: accessor)
      return (
        [.init("'\(binding.title)' provides an optional", at: binding.location)],
        "ask for '\(graph.describe(optional))', or make '\(binding.title)' throw in place of giving 'nil'"
      )
    }
    if let module = unimportedModule(declaring: type) {
      return ([], "'\(name)' is declared in module '\(module)': add 'import \(module)' to this file")
    }
    let symbols = graph.types.members(of: type).compactMap(graph.types.symbol)
    guard let symbol = symbols.first else { return ([], provide) }
    var notes = conformerNotes(for: symbols, named: name)
    switch symbol.kind {
    case .declared(.protocol) where !notes.isEmpty: return (notes, "or \(provide)")
    case .declared(.protocol):
      return (notes, "annotate a conforming type with '// @Injectable(as: \(name))', or \(provide)")
    case .declared(.class), .declared(.struct), .declared(.actor):
      guard let scope = symbol.declarations.first, let declaration = graph.sources[scope]
      else { return (notes, provide) }
      notes.insert(.init("'\(name)' is declared here", at: declaration.header.location), at: 0)
      return (notes, "write '// @Injectable' above '\(name)'")
    case .external where !KnownTypes.isStandard(symbol.root.name) && !KnownTypes.foundation.contains(symbol.root.name):
      return (
        notes,
        "'\(name)' isn't declared in a scanned module: if it has annotations there, add that module as a dependency or with '--module'; otherwise \(provide)"
      )
    default: return (notes, provide)
    }
  }

  /// DIGen runs before the compiler, so it is the first to meet a forgotten import.
  private func unimportedModule(declaring type: TypeID) -> String? {
    let unknown = graph.types.symbols(in: type).map(\.root).filter { $0.kind == .external && $0.qualifier == nil }
    for module in graph.sources.modules.dropFirst() {
      let declared: [Symbol] = unknown.compactMap { module.topLevel[$0.name] }
      if declared.contains(where: { $0.access >= module.visibleAccess }) { return module.name }
    }
    return nil
  }

  /// Those that are bound already come first, since they only lack an `as:`.
  private func conformerNotes(for symbols: [Symbol], named name: String) -> [Diagnostic.Note] {
    let all = (conformers[symbols[0]] ?? []).filter { type in
      symbols.dropFirst().allSatisfy(graph.names.ancestors(of: type).contains)
    }
    let verb = symbols[0].kind == .declared(.class) ? "inherits from" : "conforms to"
    // Following the note mustn't put a fake into production.
    let real = all.filter { symbol in !Self.isTestDouble(symbol) && bindingOfSymbol[symbol]?.profiles == nil }
    let bound = real.compactMap { bindingOfSymbol[$0] }.prefix(3).map { binding in
      Diagnostic.Note(
        "'\(graph.describe(binding.type))' \(verb) it; \(graph.advice(toOffer: binding, as: name))",
        at: binding.location)
    }
    guard bound.isEmpty else { return bound }
    return real.prefix(3).compactMap { symbol in
      guard symbol.kind != .declared(.enum), let declaration = symbol.declarations.first.flatMap({ graph.sources[$0] })
      else { return nil }
      return .init(
        "'\(symbol.qualifiedName)' \(verb) it; write '// @Injectable(as: \(name))'", at: declaration.header.location)
    }
  }

  private static func isTestDouble(_ symbol: Symbol) -> Bool {
    ["Mock", "Fake", "Stub", "Spy", "Dummy", "Preview", "Test"].contains { word in
      symbol.name.hasSuffix(word)
        || symbol.name.hasPrefix(word) && symbol.name.dropFirst(word.count).first?.isUppercase == true
    }
  }
}

extension DependencyGraph {
  /// How to add a type to a binding's `as:`, without taking away one that it is offered or needed as.
  func advice(toOffer binding: Binding, as name: String) -> String {
    let isOnlyItself = binding.offers.map { types.canonical($0.type) } == [types.canonical(binding.type)]
    let isNeeded = bindings.contains {
      $0.links.parameters.contains { $0.matches.contains { $0.accessor.map(binding.links.accessors.contains) == true } }
    }
    if isOnlyItself, !isNeeded { return "add 'as: \(name)' to its annotation" }
    let list = (binding.offers.map { describe($0.type) } + [name]).joined(separator: ", ")
    return isOnlyItself ? "add 'as: [\(list)]' to its annotation" : "change its 'as:' to 'as: [\(list)]'"
  }
}
