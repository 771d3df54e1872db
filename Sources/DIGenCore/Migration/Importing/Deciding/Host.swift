import DIGenCore

/// The DIGen container that takes the registrations of one library in one module.
struct Host {
  struct ID: Hashable {
    var library: Int
    var module: Int
  }

  static let bridgeSuffix = "Bridge"

  var module: Int
  var name: String
  /// The name of the module's root container, if this one is a child of that.
  var parent: String?
  /// The old container's member that gives this one.
  var property: String
  /// An earlier patch has declared it.
  var isWritten = false
  /// The file that gets its declarations, and the type around the first registration there.
  unowned var file: CodeFile
  var owner: Symbol?
  var hasProfiles = false
  /// Some registration of it is rebuilt in tests.
  var rebuilds = false

  /// The modules that some file of its module imports with an access level, which every other import then needs too.
  var restrictedImports: Set<String> = []

  /// The line that gives its file a module or one of that module's declarations, unless it always imports all of it.
  func missingImport(of module: String, only declaration: String? = nil) -> [String] {
    let imports = file.source.contents.scanned.imports
    if imports.contains(where: { $0.path == [module] && $0.header.condition.isAlways }) { return [] }
    return [(restrictedImports.contains(module) ? "internal " : "") + "import " + (declaration ?? module)]
  }

  var inputsType: String { name + "Inputs" }
  var bridgeType: String { name + Self.bridgeSuffix }
  var bridgeProperty: String { Self.bridgeProperty(for: name) }
  /// What each of its bindings has to say.
  var options: [String] { parent == nil ? [] : ["in: " + name] }

  static func bridgeProperty(for name: String) -> String {
    name.prefix(1).lowercased() + name.dropFirst() + bridgeSuffix
  }
}

/// Each module's containers, with their names.
struct Hosts {
  private(set) var all: [Host.ID: Host] = [:]
  /// Why a module can't have one more.
  private(set) var obstacles: [Host.ID: Reason] = [:]
  /// For each module, what has to change about its root before it gets its hosts.
  private(set) var rootEdits: [Int: [TextEdit]] = [:]
  private let wiring: OldWiring

  private var codebase: Codebase { wiring.codebase }

  /// `graphs` are those of the modules as they are.
  init(for carried: [Int], in wiring: OldWiring, graphs: [Int: DependencyGraph], extent: Migration.Extent) {
    self.wiring = wiring
    let byHost = Dictionary(grouping: carried, by: wiring.hostID)
    var written: [Host.ID: String] = [:]
    for (position, registration) in wiring.registrations.enumerated() {
      if case .forwarded(let name?) = registration.recipe { written[wiring.hostID(of: position)] = name }
    }
    for (module, graph) in graphs {
      let ids = byHost.keys.filter { $0.module == module }.sorted { $0.library < $1.library }
      var names = typeNamer(in: module)
      let root = Root(of: module, in: codebase, graph: graph, names: &names)
      let restrictedImports = restrictedImports(of: module)
      let isHostRoot = extent == .comments || !root.isInUse && ids.count == 1
      if extent == .code, let first = ids.first.flatMap({ byHost[$0]?.first }) {
        rootEdits[module] = root.edits(forHostAsRoot: isHostRoot, in: wiring.registrations[first].file)
      }
      for id in ids {
        guard let first = byHost[id]?.first.map({ wiring.registrations[$0] }) else { continue }
        let name = written[id] ?? (isHostRoot ? root.name : names.claim(Self.childName(for: first)))
        var host = Host(
          module: module, name: name, property: property(for: first, giving: name), file: first.file,
          owner: first.place.owner)
        host.parent = name == root.name ? nil : root.name
        host.isWritten = written[id] != nil
        host.restrictedImports = restrictedImports
        all[id] = host
        obstacles[id] =
          extent == .comments
          ? obstacleToComments(in: module, hostCount: ids.count) : host.isWritten ? nil : root.obstacle ?? hiddenName
      }
    }
  }

  /// A scanned type hides a name that a bridge has to write.
  private var hiddenName: Reason? {
    let places = ["NSLock", "Swift", "MainActor", "Sendable"].flatMap(codebase.places)
    let hiding = places.first {
      $0.isDeclaring && $0.declaration?.type != nil && $0.owner?.path == [$0.word] && $0.owner?.kind != .external
        && !$0.isInTest
    }
    return hiding.map {
      Reason("the patch needs the usual '\($0.word)', which is hidden at", at: $0.location, fix: "rename that type")
    }
  }

  private func restrictedImports(of module: Int) -> Set<String> {
    let imports = codebase.files.filter { $0.module == module }.flatMap(\.source.contents.scanned.imports)
    return Set(imports.filter { ($0.header.access ?? .public) < .public }.map(\.module))
  }

  private func obstacleToComments(in module: Int, hostCount: Int) -> Reason? {
    if module != codebase.workspace.mainModule { return Reason("it needs --patch, which gives its module a container") }
    return hostCount > 1 ? Reason("it needs --patch, which gives each old container one of DIGen's") : nil
  }

  /// Any word of the module may be an imported type's name, which a new type would hide.
  private func typeNamer(in module: Int) -> Namer {
    Namer { [codebase] name in
      let derived = [name, name + "Inputs", name + "Lock", name + Host.bridgeSuffix, Host.bridgeProperty(for: name)]
      return derived.contains { codebase.places(of: $0).contains { $0.file.module == module } }
    }
  }

  private static func childName(for registration: Registration) -> String {
    var stem = registration.key.container.filter { $0 != "." }
    for suffix in ["Container", "DI", "Dependency"] where stem.hasSuffix(suffix) { stem.removeLast(suffix.count) }
    return (stem.isEmpty ? "App" : stem) + RootDeclaration.usualName
  }

  /// A new member mustn't clash with another, or hide a global.
  private func property(for registration: Registration, giving host: String) -> String {
    let bridgeNames = [host + Host.bridgeSuffix, Host.bridgeProperty(for: host)]
    var names = Namer { [codebase] name in
      codebase.declarations(named: name).contains { declaration in
        // An earlier patch has added that one for the same container.
        if declaration.range.contains(where: { bridgeNames.contains(declaration.file.list.word($0)) }) { return false }
        guard let owner = declaration.owner else { return true }
        return owner.kind == .external || owner.kind == .declared(.protocol) || owner == registration.place.owner
      }
    }
    return names.claim("services")
  }
}

/// A module's root container, as it is before the patch.
private struct Root {
  let name: String
  /// The app's own code may use it, so it has to stay as it is.
  let isInUse: Bool
  /// Why the patch can't make one of it, to be the parent of a host.
  private(set) var obstacle: Reason?
  /// The edit that removes the declaration which `--write` has added.
  private var removal: TextEdit?

  init(of module: Int, in codebase: Codebase, graph: DependencyGraph, names: inout Namer) {
    let workspace = codebase.workspace
    let root = graph[ContainerID.root]
    if root.input != nil || !root.eagerSteps.isEmpty {
      obstacle = Reason("the patch would have to make a '\(root.name)', which has inputs or eager bindings")
    }
    guard workspace.scannedModules[module].declaresRoot || workspace.usesImplicitRoot(in: module) else {
      let words = (workspace.modules[module].name ?? "").split { !$0.isLetter && !$0.isNumber }.map {
        Identifier.capitalized(String($0))
      }
      name = names.claim((module == workspace.mainModule ? "" : words.joined()) + RootDeclaration.usualName)
      isInUse = false
      return
    }
    name = root.name
    removal = Self.removal(of: RootDeclaration(name: root.name), in: codebase)
    isInUse = removal == nil
    let usesLibrary = codebase.files.contains {
      $0.module == module && $0.imports(anyOf: Array(OldWiring.libraryModules))
    }
    if name == "Container", usesLibrary {
      obstacle = Reason(
        "DIGen's 'Container' hides the library's", fix: "rename DIGen's with '// @Container(named: Services)'")
    }
  }

  func edits(forHostAsRoot isHostRoot: Bool, in file: CodeFile) -> [TextEdit] {
    if isHostRoot { return removal.map { [$0] } ?? [] }
    return isInUse || removal != nil ? [] : [file.source.appending(RootDeclaration(name: name).text)]
  }

  private static func removal(of declaration: RootDeclaration, in codebase: Codebase) -> TextEdit? {
    let places = codebase.places(of: declaration.enumName)
    guard codebase.places(of: declaration.name).isEmpty, places.count == 1, let place = places.first else { return nil }
    let source = place.file.source
    let lines = [-1, 0].map { source.bytes(ofLine: place.location.line + $0) }
    let text = String(decoding: lines.joined().filter { $0 != .carriageReturn }, as: UTF8.self)
    guard text == declaration.text else { return nil }
    let above = source.bytes(ofLine: place.location.line - 2)
    let start = above.allSatisfy(\.isLineBreak) ? above.startIndex : lines[0].startIndex
    return TextEdit(path: source.path, bytes: start..<lines[1].endIndex, text: "")
  }
}

extension OldWiring {
  func hostID(of registration: Int) -> Host.ID {
    Host.ID(library: libraryPositions[registration], module: registrations[registration].file.module ?? 0)
  }
}
