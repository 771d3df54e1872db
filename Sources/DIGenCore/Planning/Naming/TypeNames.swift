/// Decides how each top-level type is named in the output, where other modules and a container's members are in sight.
final class TypeNames {
  struct Root {
    var name: String
    var qualifier: Expression.Qualifier?
    /// The type that the name is nested in.
    var owner: TypeID?
  }

  let table: TypeTable
  /// Only those that aren't simply written by their own name.
  private(set) var roots: [Symbol: Root] = [:]
  /// Their access is still to be settled.
  private(set) var aliases: [(symbol: Symbol, plan: AliasPlan)] = []
  private let graph: DependencyGraph
  /// Names that mean something else inside a container.
  private let hiddenNames: JoinedNames
  private var namer: Namer
  /// By each type's index, as far as any is settled.
  private var settled: [Bool] = []
  /// The top-level types that are written by their own name.
  private var plainRoots: Set<Symbol> = []
  /// The position in `aliases` of each one that is nested in a type.
  private var nestedAliases: [Symbol: Int] = [:]
  private var hiddenModules: [Int: Bool] = [:]
  private let namesTakenBySwiftUI: Set<String>

  init(graph: DependencyGraph, hiddenNames: JoinedNames, namesTakenBySwiftUI: Set<String>, namer: Namer) {
    self.namesTakenBySwiftUI = namesTakenBySwiftUI
    self.graph = graph
    table = graph.types
    self.hiddenNames = hiddenNames
    self.namer = namer
    plainRoots.reserveCapacity(2 * graph.bindings.count)
  }

  /// Settles the names in a type that the output writes for a binding.
  @discardableResult func use(_ type: TypeID, for binding: Binding) -> TypeID {
    isSettled(type) ? type : use(type, where: binding.condition, availability: binding.definition.availability)
  }

  @discardableResult func use(_ type: TypeID, where condition: Condition, availability: Availability) -> TypeID {
    if isSettled(type) { return type }
    let symbols = table.symbols(in: type).map(\.root)
    for symbol in symbols where roots[symbol] == nil && !plainRoots.contains(symbol) {
      let root = root(of: symbol, where: condition, availability: availability)
      let isPlain = root.qualifier == nil && root.owner == nil && root.name == symbol.name
      if isPlain { plainRoots.insert(symbol) } else { roots[symbol] = root }
    }
    let nested = symbols.compactMap { nestedAliases[$0] }
    for index in nested { aliases[index].plan.condition = aliases[index].plan.condition || condition }
    guard nested.isEmpty else { return type }
    if settled.count <= type.index { settled += repeatElement(false, count: type.index + 1) }
    settled[type.index] = true
    return type
  }

  private func isSettled(_ type: TypeID) -> Bool { type.index < settled.count && settled[type.index] }

  /// The unscanned types that have been written with no module in front.
  var bareUnscannedNames: Set<String> { Set(plainRoots.filter { $0.kind == .external }.map(\.name)) }

  /// A type that the generated code declares.
  func generated(_ name: String) -> TypeID {
    let symbol = Symbol(name: name, parent: nil)
    symbol.kind = .container
    return table.nominal(symbol)
  }

  /// A new name at file scope.
  func claim(_ name: String) -> String { namer.claim(name) }

  /// Nil for the main module. Where a type hides the module's name, a selector is only used if a namesake needs it.
  func qualifier(of name: String, inModule module: Int) -> Expression.Qualifier? {
    guard module != 0, let moduleName = graph.sources.modules[module].name else { return nil }
    guard isHidden(module, named: moduleName) else { return .module(moduleName) }
    let sources = graph.sources
    let globalModules = sources.globals[name, default: []].lazy.map { sources.moduleOfFile[$0.scope.file] }
    let hasNamesake =
      sources.modules(declaring: name).contains { $0 != module } || globalModules.contains { $0 != module }
      || sources.isSDKType(name) && !KnownTypes.isStandard(name)
    return hasNamesake ? .selector(moduleName) : nil
  }

  /// Whether something else has the module's name in the output, and so would be meant by `Name.Member`.
  private func isHidden(_ module: Int, named name: String) -> Bool {
    if let known = hiddenModules[module] { return known }
    let sources = graph.sources
    let isHidden =
      isDeclared(name) || hiddenNames.contains(name) || sources.globals[name] != nil || sources.isSDKType(name)
      || sources.externals[name] != nil
    hiddenModules[module] = isHidden
    return isHidden
  }

  private func isDeclared(_ name: String) -> Bool { !graph.sources.modules(declaring: name).isEmpty }

  private func root(of symbol: Symbol, where condition: Condition, availability: Availability) -> Root {
    var root = Root(name: symbol.name, qualifier: symbol.module.flatMap { qualifier(of: symbol.name, inModule: $0) })
    let plain = symbol.context == nil ? symbol : graph.sources.externals[symbol.name] ?? symbol
    if let owner = symbol.context, !plain.isKnownToBeTopLevel {
      root = Root(
        name: claim("Scoped" + Identifier.capitalized(symbol.name)),
        owner: use(table.nominal(owner), where: condition, availability: availability))
      let alias = AliasPlan(
        name: root.name, target: symbol.name, owner: root.owner, access: .internal,
        availability: availability, condition: .never)
      nestedAliases[symbol] = aliases.count
      aliases.append((symbol, alias))
      return root
    }
    if plain.kind == .external,
      let module = plain.qualifier ?? (isDeclared(plain.name) ? origin(of: plain) : library(of: plain))
    {
      root.qualifier = isDeclared(module) || plain.isWrittenWithSelector ? .selector(module) : .module(module)
    }
    if root.qualifier == nil, symbol.kind != .container, hiddenNames.contains(symbol.name) {
      root.name = claim("Module" + Identifier.capitalized(symbol.name))
      let headers = graph.sources.headers(of: symbol)
      let alias = AliasPlan(
        name: root.name, target: symbol.name, access: .internal,
        availability: Availability(headers.flatMap(\.attributes)),
        condition: headers.isEmpty ? .always : .anyOf(headers.map(\.condition)))
      aliases.append((symbol, alias))
    }
    return root
  }

  /// The module of an unscanned type whose name means SwiftUI's type in the output, but not in the user's file.
  private func library(of symbol: Symbol) -> String? {
    guard namesTakenBySwiftUI.contains(symbol.name), let file = graph.names.externalUses[symbol] else { return nil }
    let imported = graph.names.imports(ofFile: file).moduleNames
    let candidates = imported.subtracting(["Foundation", "Swift"])
    guard candidates.count == 1, let module = candidates.first, graph.sources.moduleByName[module] == nil else {
      return nil
    }
    return ImportPlanner.harmless.contains(module) ? nil : module
  }

  /// The module of an unscanned type whose name a scanned type has too.
  private func origin(of symbol: Symbol) -> String? {
    if KnownTypes.foundation.contains(symbol.name) { return "Foundation" }
    if KnownTypes.isStandard(symbol.name) {
      return KnownTypes.concurrency.contains(symbol.name) ? "_Concurrency" : "Swift"
    }
    let modules = Set(graph.possibleImports(of: symbol).map(\.module))
    return modules.count == 1 ? modules.first : nil
  }
}
