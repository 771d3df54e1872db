/// Decides how visible each signature can be, and notes which imports that makes visible.
final class Exposure {
  private let graph: DependencyGraph
  /// The access that signatures need of each module's import.
  private(set) var importAccess: [String: AccessLevel] = [:]

  init(graph: DependencyGraph) { self.graph = graph }

  /// The widest access, up to `limit`, that a signature with these types can have.
  func access(of types: [TypeID], within limit: AccessLevel) -> AccessLevel {
    if limit == .internal { return .internal }
    var access = limit
    var modules: [String] = []
    for symbol in types.flatMap(graph.types.symbols) {
      access = min(access, symbol.effectiveAccess)
      // A public signature can't name SPI, and a module with no package has no level between the two.
      if access == .public, graph.sources.isSPI(symbol) { access = .internal }
      for part in sequence(first: symbol, next: \.parent) {
        if let module = part.module, module != 0, let name = graph.sources.modules[module].name { modules.append(name) }
      }
      guard symbol.root.kind == .external else { continue }
      let imports = graph.possibleImports(of: symbol.root)
      let explicit = imports.filter { $0.header.access ?? .internal > .internal }
      let usable =
        explicit.isEmpty
        ? imports.filter { $0.header.access == nil && !$0.header.hasAttribute("_implementationOnly") } : explicit
      if !imports.isEmpty { access = min(access, usable.map { $0.header.access ?? .public }.max() ?? .internal) }
      modules += usable.map(\.module)
    }
    for module in modules { require(access, of: module) }
    return access
  }

  func require(_ access: AccessLevel, of module: String) {
    if access > importAccess[module] ?? .internal { importAccess[module] = access }
  }
}

extension DependencyGraph {
  /// The imports that an unscanned type may come through.
  func possibleImports(of symbol: Symbol) -> [ImportDeclaration] {
    let plain = symbol.context == nil ? symbol : sources.externals[symbol.name] ?? symbol
    guard !KnownTypes.isStandard(plain.name), let file = names.externalUses[plain] else { return [] }
    let unscanned = sources.files[file].imports.filter { sources.moduleByName[$0.module] == nil }
    let likely = unscanned.filter {
      if let qualifier = plain.qualifier { return $0.module == qualifier }
      return $0.module.hasPrefix("Foundation") == KnownTypes.foundation.contains(plain.name)
    }
    return likely.isEmpty ? unscanned : likely
  }
}
