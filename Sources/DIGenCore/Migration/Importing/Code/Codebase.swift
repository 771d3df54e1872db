import DIGenCore

/// Every file that may affect an old container: the workspace's, and those of the targets that use it.
final class Codebase {
  let workspace: Workspace
  let program: Program
  let files: [CodeFile]
  /// The files whose brackets don't match, so that nothing in them can be understood.
  let unreadFiles: [UnreadFile]
  /// The workspace's modules that another target, other than a test, imports.
  let modulesOfOtherTargets: Set<Int>
  private(set) lazy var expressionTypes = ExpressionTypes(codebase: self)
  private lazy var functionNames = Set(places(of: "func").map { $0.list.word($0.index + 1) })
  private lazy var heirs = findHeirs()
  /// For a library's type, the library's protocols that it conforms to.
  private let libraryParents: [String: [String]]
  private var placesByWord: [String: [Place]] = [:]
  private(set) lazy var typesWithWrappedProperties = Set(
    files.flatMap(\.declarations).filter(\.isWrapped).compactMap(\.owner))
  /// For each word, the typealiases that are written with it.
  private(set) var aliasesByWord: [String: Set<String>] = [:]
  private var declarationsByName: [String: [Declaration]] = [:]
  /// The globals are under nil.
  private var membersByOwner: [Symbol?: [String: [Declaration]]] = [:]
  private var typeDeclarations: [Scope: Declaration] = [:]

  init(
    _ workspace: Workspace, otherTargets: [OtherTarget], libraryModules: Set<String>, libraryParents: [String: [String]]
  ) {
    self.libraryParents = libraryParents
    self.workspace = workspace
    let others = otherTargets.map {
      ScannedModule(name: "target " + $0.name, role: .otherPackage, files: $0.files.map(\.scanned))
    }
    // A library's own sources would only seem to do everything that it can do.
    let own = workspace.scannedModules.filter { !libraryModules.contains($0.name ?? "") }
    let program = Program(own + others)
    self.program = program

    var origins: [String: (source: EditedFile, home: CodeFile.Home, isTest: Bool)] = [:]
    var imported: Set<Int> = []
    for target in otherTargets {
      let imports = (target.files + target.sharedPaths.compactMap { workspace.files[$0]?.contents }).flatMap(\.imports)
      let reached = workspace.modules(reachedBy: imports)
      let isTest = target.files.contains(where: \.hasTestImports)
      if !isTest { imported.formUnion(reached) }
      let home = CodeFile.Home.otherTarget(name: target.name, seesMain: reached.contains(workspace.mainModule))
      for file in target.files where origins[file.path] == nil { origins[file.path] = (EditedFile(file), home, isTest) }
    }
    for module in workspace.modules.indices {
      for file in workspace.files(of: module) {
        origins[file.path] = (file, .module(module), workspace.testPaths.contains(file.path))
      }
    }
    modulesOfOtherTargets = imported

    var files: [CodeFile] = []
    var unread: [EditedFile] = []
    for (position, scanned) in program.sources.files.enumerated() {
      // A file that two other targets compile is read once.
      guard let (source, home, isTest) = origins.removeValue(forKey: scanned.path) else { continue }
      guard source.tokens.isBalanced else {
        unread.append(source)
        continue
      }
      let sharers = otherTargets.filter { $0.sharedPaths.contains(source.path) }.map(\.name)
      files.append(CodeFile(source, position: position, home: home, isTest: isTest, sharers: sharers, program: program))
    }
    self.files = files
    unreadFiles = unread.map(UnreadFile.init)
    for file in files { index(file) }
  }

  /// Everywhere that the word is written.
  func places(of word: String) -> [Place] { placesByWord[word] ?? [] }

  /// The same, but for where it is declared, and for what an earlier patch has added.
  func mentions(of word: String) -> [Place] { places(of: word).filter { !$0.isDeclaring && !$0.isInBridge } }

  /// The functions and properties of that name, whoever has them.
  func declarations(named name: String) -> [Declaration] { declarationsByName[name] ?? [] }

  /// Whether some file declares a function of that name, if only as a protocol's requirement.
  func hasFunction(named name: String) -> Bool { functionNames.contains(name) }

  /// A type's own functions and properties, or the globals.
  func members(of owner: Symbol?) -> [Declaration] {
    (membersByOwner[owner] ?? [:]).values.joined().sorted {
      ($0.file.position, $0.nameToken) < ($1.file.position, $1.nameToken)
    }
  }

  /// With those that it inherits.
  func members(named name: String, of owner: Symbol) -> [Declaration] {
    let scanned = family(of: owner)
    let unscanned = scanned.filter { $0.kind == .external }.flatMap { libraryParents[$0.name] ?? [] }
    let parents = unscanned.map { program.sources.external(named: $0) }.filter { !scanned.contains($0) }
    return (scanned + parents).flatMap { membersByOwner[$0]?[name] ?? [] }
  }

  func initializers(of owner: Symbol) -> [Declaration] { membersByOwner[owner]?["init"] ?? [] }

  /// The declaration or the extension that has this scope.
  func typeDeclaration(_ scope: Scope) -> Declaration? { typeDeclarations[scope] }

  /// The type, and then its supertypes.
  func family(of type: Symbol) -> [Symbol] { [type] + program.names.ancestors(of: type) }

  /// The scanned classes that inherit from the type, and so may have its initializers.
  func subclasses(of type: Symbol) -> [Symbol] { heirs[type] ?? [] }

  /// Whether the type is, or inherits from, one of these types that no scanned file declares.
  func inherits(_ type: Symbol, fromUnscanned names: Set<String>) -> Bool {
    family(of: type).contains { $0.kind == .external && names.contains($0.name) }
  }

  /// The type that a capitalized word names, with any words in front of it.
  func symbol(at place: Place) -> Symbol {
    let list = place.list
    var start = place.index
    while list.kind(start - 1) == .dot, list.isCapitalized(start - 2) { start -= 2 }
    let path = stride(from: start, through: place.index, by: 2).map(list.word)
    return program.names.nominal(behind: program.names.symbol(at: path, from: place.scope))
  }

  /// Nil unless the tokens are one type.
  func type(_ range: Range<Int>, at place: Place) -> TypeID? {
    SourceScanner.type(spelledAs: place.list.text(range)).flatMap { resolve($0, in: place.scope) }
  }

  func resolve(_ type: TypeSyntax, in scope: Scope) -> TypeID? { try? program.resolver.resolve(type, in: scope) }

  /// The names that may declare the one at `place`. For a member of an unknown value, that is any member of that name.
  func origins(of place: Place) -> [Place] {
    let list = place.list
    let name = place.word
    guard list.kind(place.index - 1) == .dot else { return origins(ofBareName: name, at: place) }
    let qualifier = place.moved(to: place.index - 2)
    if list.isCapitalized(qualifier.index), list.hasReceiver(place.index) {
      return members(named: name, of: symbol(at: qualifier)).map(\.place)
    }
    if qualifier.word == "self", list.isRoot(qualifier.index), let owner = place.owner {
      return members(named: name, of: owner).map(\.place)
    }
    return declarations(named: name).filter { $0.owner != nil }.map(\.place)
  }

  func origins(ofBareName name: String, at place: Place) -> [Place] {
    if let local = place.file.locals.declaration(of: name, usedAt: place.index) { return [place.moved(to: local)] }
    for owner in program.names.owners(of: place.scope) {
      let found = members(named: name, of: owner)
      if !found.isEmpty { return found.map(\.place) }
    }
    return (membersByOwner[nil]?[name] ?? []).map(\.place)
  }

  private func findHeirs() -> [Symbol: [Symbol]] {
    var heirs: [Symbol: [Symbol]] = [:]
    for declaration in files.flatMap(\.declarations) where declaration.type?.kind == .class {
      guard let heir = declaration.owner else { continue }
      for ancestor in program.names.ancestors(of: heir) { heirs[ancestor, default: []].append(heir) }
    }
    return heirs
  }

  private func indexAlias(at keyword: Int, in list: TokenList) {
    for index in (keyword..<list.endOfStatement(from: keyword)).dropFirst(2) where list.kind(index) == .word {
      aliasesByWord[list.word(index), default: []].insert(list.word(keyword + 1))
    }
  }

  private func index(_ file: CodeFile) {
    for (index, token) in file.list.tokens.enumerated() where token.kind == .word {
      placesByWord[token.text, default: []].append(Place(file: file, index: index))
      if token.text == "typealias" { indexAlias(at: index, in: file.list) }
    }
    for declaration in file.declarations {
      if declaration.type != nil {
        typeDeclarations[declaration.scope] = declaration
        continue
      }
      declarationsByName[declaration.name, default: []].append(declaration)
      membersByOwner[declaration.owner, default: [:]][declaration.name, default: []].append(declaration)
    }
  }
}
