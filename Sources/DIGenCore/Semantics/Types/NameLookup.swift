/// Finds the type that a name means at some place, as the compiler would.
package final class NameLookup {
  let index: SourceIndex
  /// The first file that uses each unscanned type, whose imports say where it may come from.
  private(set) var externalUses: [Symbol: Int] = [:]
  private var fileImports: [Int: FileImports] = [:]
  private var resolvedAncestors: [Symbol] = []
  /// The typealiases being followed, which may name themselves.
  private var expanding: Set<Symbol> = []
  private var depth = 0

  init(_ index: SourceIndex) {
    self.index = index
    // `extension A.B` may extend what `extension A` declares, so shorter names go first.
    var levels: [Int: [(Scope, [TypeSyntax.Component])]] = [:]
    for file in index.files.indices {
      let types = index.files[file].types
      for position in types.indices where types[position].kind == .extension {
        guard case .named(let components)? = types[position].extendedType else { continue }
        levels[components.count, default: []].append((Scope(file: file, type: position), components))
      }
    }
    for (_, level) in levels.sorted(by: { $0.key < $1.key }) {
      for (scope, path) in level {
        index.attach(extension: scope, to: nominal(behind: symbol(at: path, from: Scope(file: scope.file))))
      }
      for file in Set(level.map(\.0.file)).sorted() { index.declareContents(of: file) }
    }
    // What was looked up while extensions were still unattached may be incomplete.
    for symbol in resolvedAncestors { symbol.ancestors = nil }
  }

  /// The symbol for the start of `path`, and how many of its names that took: two after a module's name.
  func head(of path: [TypeSyntax.Component], from scope: Scope) -> (symbol: Symbol, length: Int) {
    let name = path[0].name
    if path[0].isModuleSelector, path.count > 1 { return (selected(path[1].name, by: name, in: scope.file), 2) }
    if let found = scanned(name, from: scope) { return (found, 1) }
    if let module = scopedImport(of: name, inFile: scope.file), !KnownTypes.implicitModules.contains(module) {
      return (topLevel(name, ofModule: module, usedIn: scope.file), 1)
    }
    guard path.count > 1, isModule(name, inFile: scope.file) else { return (external(name, usedIn: scope.file), 1) }
    // `Data.Index` is a member of Foundation's type, even if a module is called `Data`.
    if index.moduleByName[name] != nil, scannedTopLevel(path[1].name, ofModule: name) == nil, index.isSDKType(name) {
      return (external(name, usedIn: scope.file), 1)
    }
    return (topLevel(path[1].name, ofModule: name, usedIn: scope.file), 2)
  }

  func isModule(_ name: String, inFile file: Int) -> Bool {
    index.moduleByName[name] != nil || KnownTypes.implicitModules.contains(name)
      || imports(ofFile: file).moduleNames.contains(name)
  }

  /// The type that `module::name` means.
  private func selected(_ name: String, by module: String, in file: Int) -> Symbol {
    // The command may not know what the main module is called.
    let home = index.module(ofFile: file)
    if home.name == nil, !isModule(module, inFile: file), let own = home.topLevel[name] { return own }
    let symbol = topLevel(name, ofModule: module, usedIn: file)
    if symbol.kind == .external { symbol.isWrittenWithSelector = true }
    return symbol
  }

  func scannedTopLevel(_ name: String, ofModule module: String) -> Symbol? {
    if let own = index.moduleByName[module].flatMap({ index.modules[$0].topLevel[name] }) { return own }
    return index.modules(passedOnBy: [module]).lazy.compactMap { self.index.modules[$0].topLevel[name] }.first
  }

  private func topLevel(_ name: String, ofModule module: String, usedIn file: Int) -> Symbol {
    if index.moduleByName[module] != nil {
      return scannedTopLevel(name, ofModule: module) ?? external(name, usedIn: file)
    }
    var symbol = external(name, usedIn: file)
    // An unscanned name gets a second symbol where two modules are seen to declare it.
    let isStandardNamesake = KnownTypes.isStandard(name) && !KnownTypes.implicitModules.contains(module)
    if (symbol.qualifier ?? module) != module || isStandardNamesake {
      symbol = index.external(named: name, key: module + "." + name)
    }
    symbol.qualifier = module
    return symbol
  }

  /// A type nested in `symbol`, or in what it inherits from.
  func member(_ name: String, of symbol: Symbol) -> Symbol {
    let owner = nominal(behind: symbol)
    return declaredMember(name, of: owner) ?? owner.member(named: name)
  }

  /// Every class and protocol that it inherits from or conforms to, as far as the sources show.
  package func ancestors(of symbol: Symbol) -> [Symbol] {
    if let known = symbol.ancestors { return known }
    // Marked first, since looking up a supertype's name may come back here.
    symbol.ancestors = []
    guard index.inheritanceFault == nil else { return [] }
    var found = [symbol]
    var seen: Set<Symbol> = []
    var position = 0
    while position < found.count {
      let next = found[position]
      for scope in next.declarations + next.extensions {
        for supertype in supertypes(writtenIn: scope) where supertype !== symbol && seen.insert(supertype).inserted {
          found.append(supertype)
        }
      }
      position += 1
    }
    found.removeFirst()
    symbol.ancestors = found
    resolvedAncestors.append(symbol)
    return found
  }

  package func supertypes(writtenIn scope: Scope) -> [Symbol] {
    guard let position = scope.type else { return [] }
    let inherited = index.files[scope.file].types[position].inherited
    return inherited.flatMap { nominals(in: $0, from: index.outer(scope)) }
  }

  /// The types around `scope`, innermost first.
  package func owners(of scope: Scope) -> [Symbol] { enclosingScopes(of: scope).compactMap(index.symbol) }

  /// `scope` and each one around it, up to its file's top level.
  func enclosingScopes(of scope: Scope) -> [Scope] {
    Array(sequence(first: scope) { $0.type == nil ? nil : self.index.outer($0) })
  }

  /// What a typealias stands for, where that is one named type.
  package func nominal(behind symbol: Symbol) -> Symbol {
    guard symbol.kind == .alias else { return symbol }
    let found = nominals(behind: symbol)
    return found.count == 1 ? found[0] : symbol
  }

  /// Every type that it stands for in some `#if` branch, or as an optional.
  func possibleNominals(behind symbol: Symbol) -> [Symbol] {
    guard symbol.kind == .alias else { return [symbol] }
    guard expanding.insert(symbol).inserted else { return [] }
    defer { expanding.remove(symbol) }
    return symbol.aliases.flatMap { file, alias -> [Symbol] in
      var target = alias.target
      if case .optional(let wrapped) = target { target = wrapped }
      let found = target.map { nominals(in: $0, from: Scope(file: file, type: alias.parent)) }
      return (found ?? []).flatMap(possibleNominals)
    }
  }

  /// The type, and what it inherits from in some `#if` branch.
  func possibleFamily(of symbol: Symbol) -> [Symbol] {
    var family: [Symbol] = []
    var pending = [symbol][...]
    while let next = pending.popFirst() {
      for type in possibleNominals(behind: next) where !family.contains(type) {
        family.append(type)
        pending += ancestors(of: type)
      }
    }
    return family
  }

  /// A typealias's definition, unless `#if` gives it different ones.
  func definition(of symbol: Symbol) -> (target: TypeSyntax, parameters: [String], scope: Scope)? {
    guard symbol.kind == .alias, !symbol.hasSeveralTargets, let (file, alias) = symbol.aliases.first,
      let target = alias.target
    else { return nil }
    return (target, alias.genericParameters, Scope(file: file, type: alias.parent))
  }

  private func nominals(behind symbol: Symbol) -> [Symbol] {
    guard let definition = definition(of: symbol), expanding.insert(symbol).inserted else { return [symbol] }
    defer { expanding.remove(symbol) }
    return nominals(in: definition.target, from: definition.scope)
  }

  func nominals(in type: TypeSyntax, from scope: Scope) -> [Symbol] {
    guard depth < TypeResolver.maximumDepth else { return [] }
    depth += 1
    defer { depth -= 1 }
    switch type {
    case .named(let components): return nominals(behind: symbol(at: components, from: scope))
    case .existential(let inner): return nominals(in: inner, from: scope)
    case .composition(let members): return members.flatMap { nominals(in: $0, from: scope) }
    default: return []
    }
  }

  package func symbol(at path: [String], from scope: Scope) -> Symbol {
    symbol(at: path.map { TypeSyntax.Component(name: $0) }, from: scope)
  }

  func symbol(at path: [TypeSyntax.Component], from scope: Scope) -> Symbol {
    let (head, length) = head(of: path, from: scope)
    return path.dropFirst(length).reduce(head) { member($1.name, of: $0) }
  }

  func declaredMember(_ name: String, of symbol: Symbol) -> Symbol? {
    if let member = symbol.members[name], member.kind != .external { return member }
    let ancestors = ancestors(of: symbol)
    for ancestor in ancestors {
      guard let member = ancestor.members[name], member.kind != .external else { continue }
      // An associated type means nothing without the type that conforms.
      let isAssociated = member.kind == .alias && member.aliases.allSatisfy { $0.declaration.target == nil }
      if isAssociated, symbol.kind != .declared(.protocol) { return symbol.member(named: name) }
      return member
    }
    guard ancestors.contains(where: { $0.kind == .external }), let protocols = KnownTypes.associatedTypes[name] else {
      return nil
    }
    let conforms = ancestors.contains { $0.kind == .external && protocols.contains($0.name) }
    return conforms ? symbol.member(named: name) : nil
  }

  /// The type that a bare name means, if the sources declare one that is in sight.
  func scanned(_ name: String, from start: Scope) -> Symbol? {
    var scope = start
    while scope.type != nil {
      if let owner = index.symbol(of: scope) {
        if name == "Self" { return owner }
        if let member = declaredMember(name, of: owner) { return member }
        if name == owner.name { return owner }
      }
      scope = index.outer(scope)
    }
    return scannedTopLevel(name, fromFile: scope.file)
  }

  private func scannedTopLevel(_ name: String, fromFile file: Int) -> Symbol? {
    if let symbol = index.privateSymbol(named: name, inFile: file) { return symbol }
    if let symbol = index.modules[index.moduleOfFile[file]].topLevel[name] { return symbol }
    guard index.modules.count > 1, scopedImport(of: name, inFile: file) == nil else { return nil }
    let home = index.module(ofFile: file)
    // In the main module, a generated container hides a dependency's type of that name.
    if home.role == .main, index.externals[name]?.kind == .container { return nil }
    for module in imports(ofFile: file).inSight(among: index.modules(declaring: name)) {
      let narrowest = home.role == .main ? index.modules[module].visibleAccess : .package
      if let symbol = index.modules[module].topLevel[name], symbol.access >= narrowest { return symbol }
    }
    return nil
  }

  /// The module of an `import struct M.Name`, which outranks every other import.
  private func scopedImport(of name: String, inFile file: Int) -> String? {
    let written = index.files[file].imports
    // Most files have a few imports, which are quicker to search than to index.
    guard written.count < 8 else { return imports(ofFile: file).scoped[name] }
    return written.first { $0.kindKeyword != nil && $0.path.last == name }?.module
  }

  func external(_ name: String, usedIn file: Int) -> Symbol {
    let symbol = index.external(named: name)
    if externalUses[symbol] == nil { externalUses[symbol] = file }
    return symbol
  }

  func imports(ofFile file: Int) -> FileImports {
    if let known = fileImports[file] { return known }
    let imports = FileImports(ofFile: file, in: index)
    fileImports[file] = imports
    return imports
  }
}
