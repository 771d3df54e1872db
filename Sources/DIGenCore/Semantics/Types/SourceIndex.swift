/// Every scanned file, and the named types that they declare.
package final class SourceIndex {
  package struct Module {
    package var name: String?
    package var role: ScannedModule.Role
    /// The narrowest access that the main module can see in it.
    package var visibleAccess: AccessLevel
    /// The modules that it passes on with `@_exported import`.
    var exports: [String] = []
    /// The groups that the main module imports with `@_spi`, and where it does.
    var importedSPI: [String: Condition] = [:]
    /// Where the main module imports it with `@testable`.
    var whereTestable = Condition.never
    var topLevel: [String: Symbol] = [:]
  }

  package private(set) var modules: [Module] = []
  /// The main module's first, and in one order however they were given.
  package private(set) var files: [ScannedFile] = []
  package private(set) var moduleOfFile: [Int] = []
  package private(set) var moduleByName: [String: Int] = [:]
  /// The main module's paths to the files that count as a dependency's.
  let pathsGivenUp: [String]
  /// Top-level types that no scanned file declares.
  private(set) var externals: [String: Symbol] = [:]
  /// Some type has `@available`.
  private(set) var hasLimitedTypes = false
  /// The files that have annotations, which most don't.
  private(set) var annotatedFiles: [Int] = []
  private var testableModules: [String: Condition] = [:]
  private var importedSPI: [String: [String: Condition]] = [:]
  private var privateTopLevel: [Int: [String: Symbol]] = [:]
  /// For each file, the symbol that each of its `types` declares or extends.
  private var symbols: [[Symbol?]] = []
  /// For each file, whether each of its `aliases` has been declared. A file with none has no entry.
  private var declaredAliases: [Int: [Bool]] = [:]
  private var inheritingProtocolCount = 0
  let outlineIndex = OutlineIndex()
  /// For each top-level type's name, the modules that declare it.
  private lazy var declaringModules: [String: [Int]] = {
    var found: [String: [Int]] = [:]
    for module in modules.indices {
      for name in modules[module].topLevel.keys { found[name, default: []].append(module) }
    }
    return found
  }()
  /// Every module that some file imports.
  private(set) lazy var importedModules = Set(files.lazy.flatMap(\.imports).map(\.module))
  private lazy var importsOfMainModule = Set(
    files.indices.filter { moduleOfFile[$0] == 0 }.flatMap { files[$0].imports.map(\.module) })
  /// Nil unless protocols inherit from each other more deeply than DIGen follows.
  private(set) var inheritanceFault: Diagnostic?

  init(_ scanned: [ScannedModule]) {
    let main = scanned.filter { $0.role == .main }
    pathsGivenUp = main.flatMap(\.pathsGivenUp)
    let dependencies = scanned.filter { $0.role != .main }.sorted { $0.name ?? "" < $1.name ?? "" }
    // The main module goes first, since its imports decide what is visible in the others.
    for module in main + dependencies { add(module) }
    for file in files.indices { declareContents(of: file) }
    if inheritingProtocolCount > InheritanceDepth.maximum, let (file, fault) = InheritanceDepth.fault(in: files) {
      inheritanceFault = fault
      files[file].diagnostics.append(fault)
      files[file].isIncomplete = true
    }
  }

  /// The modules that have a top-level type of this name, other than a private one.
  func modules(declaring name: String) -> [Int] {
    if modules.count == 1 { return modules[0].topLevel[name] == nil ? [] : [0] }
    return declaringModules[name] ?? []
  }

  func mainModuleImports(_ module: String) -> Bool { importsOfMainModule.contains(module) }

  /// Whether an SDK that the sources use is known to have a top-level type of this name.
  func isSDKType(_ name: String) -> Bool { SDKNames.declares(name, importing: importedModules) }

  /// Whether it, or a declaration around it, has `@_spi`.
  func isSPI(_ symbol: Symbol) -> Bool {
    let scopes = symbol.declarations + symbol.aliases.map { Scope(file: $0.file, type: $0.declaration.parent) }
    let attributes = scopes.flatMap(enclosingAttributes) + symbol.aliases.flatMap(\.declaration.header.attributes)
    return !attributes.spiGroups.isEmpty || symbol.parent.map(isSPI) == true
  }

  package subscript(scope: Scope) -> TypeDeclaration? { scope.type.map { files[scope.file].types[$0] } }

  /// These two spare the copy of a whole declaration.
  func kind(of scope: Scope) -> TypeDeclaration.Kind? { scope.type.map { files[scope.file].types[$0].kind } }

  package func modifiers(of scope: Scope) -> Modifiers? {
    scope.type.map { files[scope.file].types[$0].header.modifiers }
  }

  package func module(ofFile file: Int) -> Module { modules[moduleOfFile[file]] }

  package func symbol(of scope: Scope) -> Symbol? { scope.type.flatMap { symbols[scope.file][$0] } }

  func outer(_ scope: Scope) -> Scope {
    Scope(file: scope.file, type: scope.type.flatMap { files[scope.file].types[$0].parent })
  }

  /// The attributes of the declarations around `scope`, its own included.
  package func enclosingAttributes(of scope: Scope) -> [Attribute] {
    guard let type = scope.type else { return [] }
    return files[scope.file].types[type].header.attributes + enclosingAttributes(of: outer(scope))
  }

  /// The declarations around `scope`, innermost first, its own included.
  func enclosingDeclarations(of scope: Scope) -> [TypeDeclaration] {
    self[scope].map { [$0] + enclosingDeclarations(of: outer(scope)) } ?? []
  }

  /// Those of its declarations, then of its typealiases. An unscanned type has none.
  func headers(of symbol: Symbol) -> [DeclarationHeader] {
    symbol.declarations.compactMap { self[$0]?.header } + symbol.aliases.map(\.declaration.header)
  }

  /// Whether the attributes make a declaration SPI of a dependency, in no group that the main module imports.
  func isHiddenSPI(_ attributes: [Attribute], inFile file: Int) -> Bool {
    let groups = attributes.spiGroups
    return moduleOfFile[file] != 0 && !groups.isEmpty
      && groups.allSatisfy { module(ofFile: file).importedSPI[$0] == nil }
  }

  /// The `#if` around the `@testable` and `@_spi` imports without which a dependency's declaration is out of sight.
  func whereImported(_ access: AccessLevel, _ attributes: [Attribute], inFile file: Int) -> Condition {
    let home = module(ofFile: file)
    guard home.role != .main else { return .always }
    var condition = access < Self.ordinaryAccess(in: home.role) ? home.whereTestable : .always
    let groups = attributes.spiGroups
    if !groups.isEmpty { condition = condition && .anyOf(groups.compactMap { home.importedSPI[$0] }) }
    return condition
  }

  func privateSymbol(named name: String, inFile file: Int) -> Symbol? { privateTopLevel[file]?[name] }

  /// `key` differs from `name` only for the second of two modules' types of one name.
  package func external(named name: String, key: String? = nil) -> Symbol {
    if let symbol = externals[key ?? name] { return symbol }
    let symbol = Symbol(name: name, parent: nil)
    externals[key ?? name] = symbol
    return symbol
  }

  /// A member's access where none is written: an extension hands down its own.
  package func access(written: AccessLevel?, in scope: Scope) -> AccessLevel {
    if let written { return written }
    guard let owner = scope.type else { return .internal }
    switch files[scope.file].types[owner].kind {
    case .protocol: return symbol(of: scope)?.access ?? .internal
    case .extension: return files[scope.file].types[owner].header.access ?? .internal
    default: return .internal
    }
  }

  func attach(extension scope: Scope, to symbol: Symbol) {
    guard let type = scope.type else { return }
    symbols[scope.file][type] = symbol
    symbol.extensions.append(scope)
    if files[scope.file].types[type].hasSharedInstance { symbol.hasSharedInstance = true }
  }

  /// Declares the file's types and aliases whose enclosing type is known by now.
  func declareContents(of file: Int) {
    let types = files[file].types
    for position in types.indices where symbols[file][position] == nil && types[position].kind != .extension {
      // Each field is read in place, since a whole declaration is dear to copy.
      if case .never = types[position].header.condition { continue }
      let parent = Scope(file: file, type: types[position].parent)
      guard let symbol = declare(types[position].name, access: types[position].header.access, in: parent) else {
        continue
      }
      symbol.kind = .declared(types[position].kind)
      for attribute in types[position].header.attributes { symbol.attributes.append(attribute.name) }
      symbol.isMarkedNonisolated = types[position].header.modifiers.contains(.nonisolated)
      if !types[position].genericParameters.isEmpty { symbol.isGeneric = true }
      if types[position].hasSharedInstance { symbol.hasSharedInstance = true }
      if !symbol.attributes.isEmpty, symbol.attributes.contains("available") { hasLimitedTypes = true }
      if case .protocol = types[position].kind, types[position].mayContinueChain { inheritingProtocolCount += 1 }
      symbol.declarations.append(Scope(file: file, type: position))
      symbols[file][position] = symbol
    }
    declareAliases(of: file)
  }

  private func declareAliases(of file: Int) {
    let aliases = files[file].aliases
    if aliases.isEmpty { return }
    var isDeclared = declaredAliases[file] ?? Array(repeating: false, count: aliases.count)
    defer { declaredAliases[file] = isDeclared }
    for (position, alias) in aliases.enumerated() where !isDeclared[position] {
      if case .never = alias.header.condition { continue }
      let parent = Scope(file: file, type: alias.parent)
      guard let symbol = declare(alias.name, access: alias.header.access, in: parent) else { continue }
      isDeclared[position] = true
      if symbol.declarations.isEmpty { symbol.kind = .alias }
      if let first = symbol.aliases.first, first.declaration.target != alias.target { symbol.hasSeveralTargets = true }
      symbol.aliases.append((file, alias))
    }
  }

  private func declare(_ name: String, access written: AccessLevel?, in scope: Scope) -> Symbol? {
    let module = moduleOfFile[scope.file]
    let access = access(written: written, in: scope)
    let declared: Symbol
    if scope.type != nil {
      guard let parent = symbol(of: scope) else { return nil }
      declared = parent.member(named: name)
    } else if access < .internal {
      declared = privateSymbol(named: name, inFile: scope.file) ?? Symbol(name: name, parent: nil)
      privateTopLevel[scope.file, default: [:]][name] = declared
    } else {
      // Nearly every name is new, so it is stored first and put back if it wasn't.
      let new = Symbol(name: name, parent: nil)
      declared = modules[module].topLevel.updateValue(new, forKey: name) ?? new
      if declared !== new { modules[module].topLevel[name] = declared }
    }
    // Of a type's declarations in several `#if` branches, the most visible one counts.
    let isFirst = declared.module == nil
    if isFirst || access > declared.access { declared.access = access }
    declared.module = module
    return declared
  }

  /// The narrowest access that the main module can see in a module, without `@testable`.
  private static func ordinaryAccess(in role: ScannedModule.Role) -> AccessLevel {
    switch role {
    case .main: .internal
    case .samePackage: .package
    case .otherPackage: .public
    }
  }

  private func noteWidening(by item: ImportDeclaration) {
    let condition = item.header.condition
    if item.header.hasAttribute("testable") {
      testableModules[item.module] = testableModules[item.module, default: .never] || condition
    }
    for group in item.header.attributes.spiGroups {
      let earlier = importedSPI[item.module]?[group] ?? .never
      importedSPI[item.module, default: [:]][group] = earlier || condition
    }
  }

  private func add(_ scanned: ScannedModule) {
    var module = Module(name: scanned.name, role: scanned.role, visibleAccess: Self.ordinaryAccess(in: scanned.role))
    if let name = scanned.name {
      moduleByName[name] = modules.count
      module.importedSPI = importedSPI[name] ?? [:]
      module.whereTestable = testableModules[name] ?? .never
      if testableModules[name] != nil { module.visibleAccess = .internal }
    }
    let paths = scanned.files.map { $0.path }
    files.reserveCapacity(files.count + paths.count)
    module.topLevel.reserveCapacity(2 * paths.count)
    symbols.reserveCapacity(symbols.count + paths.count)
    for position in paths.indices.sorted(by: { paths[$0] < paths[$1] }) {
      let file = scanned.files[position]
      for item in file.imports where !item.header.attributes.isEmpty {
        if item.header.hasAttribute("_exported") { module.exports.append(item.module) }
        if scanned.role == .main { noteWidening(by: item) }
      }
      if file.hasAnnotations { annotatedFiles.append(files.count) }
      files.append(file)
      moduleOfFile.append(modules.count)
      symbols.append(Array(repeating: nil, count: file.types.count))
    }
    modules.append(module)
  }
}

extension [Attribute] {
  fileprivate var spiGroups: [String] { filter { $0.name == "_spi" }.compactMap(\.arguments) }
}
