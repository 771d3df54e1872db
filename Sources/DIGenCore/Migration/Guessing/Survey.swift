import DIGenCore

/// What the sources say of each type: its members, who builds it, and who keeps one for good.
struct Survey {
  struct Use {
    var mention: Mention
    var file: Int
    /// The type that it stands in.
    var user: Symbol?
  }

  typealias Property = (declaration: PropertyDeclaration, scope: Scope)
  typealias Function = (declaration: FunctionDeclaration, scope: Scope)

  let workspace: Workspace
  /// The main module's.
  let graph: DependencyGraph
  /// In the order of the graph's.
  let files: [EditedFile]
  /// The files that aren't tests.
  let appFiles: [Int]
  /// Those of no type are under nil.
  private(set) var properties: [Symbol?: [Property]] = [:]
  private(set) var functions: [Symbol?: [Function]] = [:]
  /// Each type that is declared or extended, once, in source order, fakes aside.
  private(set) var types: [Symbol] = []
  private(set) var subtypes: [Symbol: [Symbol]] = [:]
  private(set) var constructions: [Symbol: [Use]] = [:]
  /// The types of which the process keeps an instance, and who keeps it.
  private(set) var keepers: [Symbol: String] = [:]
  /// The types that some property holds a collection of.
  private(set) var collected: Set<Symbol> = []
  private var mentions: [String: [(file: Int, all: [Mention])]] = [:]
  private let lockedPaths: Set<String>

  init(_ workspace: Workspace) {
    self.workspace = workspace
    graph = workspace.graph(of: workspace.mainModule)
    // The graph may have a file that only makes room for its root.
    let files = graph.sources.files.map {
      workspace.files[$0.path] ?? EditedFile(MigrationFile(bytes: [], path: $0.path))
    }
    self.files = files
    appFiles = files.indices.filter { !workspace.testPaths.contains(files[$0].path) }
    lockedPaths = Set(workspace.lockedModules.flatMap(workspace.files(of:)).map(\.path))
    var seen: Set<Symbol> = []
    for file in appFiles { index(file, seen: &seen) }
    for type in types {
      for ancestor in graph.names.ancestors(of: type) { subtypes[ancestor, default: []].append(type) }
      constructions[type] = uses(of: type.name).filter {
        guard case .call = $0.mention.use else { return false }
        return symbol(at: $0.mention.path, in: $0) == type
      }
    }
    findKeepers()
  }

  func mayChange(_ file: Int) -> Bool { !lockedPaths.contains(files[file].path) }

  /// Every mention of a name, outside tests, fakes and previews.
  func uses(of name: String) -> [Use] {
    (mentions[name] ?? []).flatMap { file, all in
      all.map { Use(mention: $0, file: file, user: graph.sources.symbol(of: Scope(file: file, type: $0.type))) }
    }.filter { !isFake($0.user) }
  }

  func symbol(at path: [String], in use: Use) -> Symbol {
    graph.names.nominal(behind: graph.names.symbol(at: path, from: Scope(file: use.file, type: use.mention.type)))
  }

  /// The named type that it is, inside any optionals.
  func symbol(of type: TypeSyntax?, in scope: Scope) -> Symbol? {
    guard let type, let id = try? graph.resolver.resolve(type, in: scope) else { return nil }
    return graph.types.symbol(of: graph.types.unwrapped(id))
  }

  func initializers(of type: Symbol) -> [Function] {
    (functions[type] ?? []).filter { if case .initializer = $0.declaration.kind { true } else { false } }
  }

  func isFake(_ type: Symbol?) -> Bool { type?.path.contains(where: Roles.isFake) ?? false }

  func isReference(_ type: Symbol) -> Bool { type.kind == .declared(.class) || type.kind == .declared(.actor) }

  func hasAttribute(_ name: String, _ type: Symbol) -> Bool {
    type.declarations.contains { graph.sources[$0]?.header.hasAttribute(name) == true }
  }

  private mutating func index(_ file: Int, seen: inout Set<Symbol>) {
    let scanned = files[file].contents.scanned
    for (name, all) in files[file].mentions { mentions[name, default: []].append((file, all)) }
    for position in scanned.types.indices {
      let scope = Scope(file: file, type: position)
      guard let type = graph.sources.symbol(of: scope), type.kind != .declared(.protocol), !isFake(type) else {
        continue
      }
      if seen.insert(type).inserted { types.append(type) }
    }
    for function in scanned.functions {
      let scope = Scope(file: file, type: function.parent)
      functions[graph.sources.symbol(of: scope), default: []].append((function, scope))
    }
    for property in scanned.properties {
      let scope = Scope(file: file, type: property.parent)
      properties[graph.sources.symbol(of: scope), default: []].append((property, scope))
      switch property.knownType {
      case .array(let element)?, .dictionary(_, let element)?:
        if let element = symbol(of: element, in: scope) { collected.insert(element) }
      default: break
      }
    }
  }

  /// What static storage holds is there once, and so is all that this holds in turn.
  private mutating func findKeepers() {
    var held: [Symbol: [Symbol]] = [:]
    var pending: [(type: Symbol, keeper: String)] = []
    for owner in [nil] + types as [Symbol?] {
      for (property, scope) in properties[owner] ?? [] where !Roles.isFake(property.name) {
        guard let type = symbol(of: property.knownType, in: scope) else { continue }
        if property.isStatic, property.isStored || Roles.isSingleton(property.name) {
          pending.append((type, owner.title(of: property.name)))
        } else if let owner, property.isStored, !property.header.modifiers.contains(.weak) {
          held[owner, default: []].append(type)
        }
      }
    }
    for type in types {
      // Its value may be hidden in a closure or behind a function.
      let statics = (properties[type] ?? []).filter(\.declaration.isStatic).map(\.declaration.name)
      if let name = (statics + staticFunctions(of: type).map(\.name)).first(where: Roles.isShared) {
        pending.append((type, Optional(type).title(of: name)))
      }
      for use in constructions[type] ?? [] {
        if use.mention.context == .staticStorage { pending.append((type, use.user?.qualifiedName ?? "a global")) }
        if use.mention.context == .instanceSetUp, let user = use.user { held[user, default: []].append(type) }
      }
    }
    var queue = pending[...]
    var visited: Set<Symbol> = []
    while let (type, keeper) = queue.popFirst() {
      guard type.kind != .external, visited.insert(type).inserted else { continue }
      queue += (subtypes[type] ?? []).map { ($0, keeper) }
      // An instance is one of each of its superclasses too, but of none of their other subclasses.
      let superclasses = graph.names.ancestors(of: type).filter(isReference)
      for kept in [type] + superclasses where kept.kind != .external && keepers[kept] == nil {
        keepers[kept] = keeper
        queue += (held[kept] ?? []).map { ($0, keeper) }
      }
    }
  }

  func staticFunctions(of type: Symbol) -> [(name: String, function: Function)] {
    (functions[type] ?? []).compactMap {
      guard case .function(let name) = $0.declaration.kind, $0.declaration.header.modifiers.contains(.static),
        symbol(of: $0.declaration.result, in: $0.scope) == type
      else { return nil }
      return (name, $0)
    }
  }
}

extension Symbol? {
  /// How messages name one of its members, or a global.
  func title(of member: String) -> String { map { $0.qualifiedName + "." + member } ?? member }
}
