import DIGenCore

/// The empty enum that gives DIGen's root container a name other than `Container`.
struct RootDeclaration {
  static let usualName = "Services"

  var name: String

  var enumName: String { name + "Inputs" }
  var text: String { "// @Container(named: \(name))\nenum \(enumName) {}\n" }
}

extension ScannedModule {
  var declaresRoot: Bool {
    let annotations = files.lazy.filter(\.hasAnnotations).flatMap(\.types).flatMap(\.header.annotations)
    return annotations.contains { annotation in
      annotation.kind == .container && !annotation.options.contains { ["parent", "mocks"].contains($0.label) }
    }
  }

  /// The file in which the module declares a top-level type called `Container`.
  var pathOfOwnContainer: String? {
    let file = files.first { file in
      file.types.contains { $0.name == "Container" && $0.parent == nil }
        || file.aliases.contains { $0.name == "Container" && $0.parent == nil }
    }
    return file?.path
  }

  /// A module's own `Container` clashes with DIGen's. The migration mends that, so it is no fault of the sources.
  var withRoomForRoot: ScannedModule {
    guard let path = pathOfOwnContainer, !declaresRoot else { return self }
    let declaration = RootDeclaration(name: "DIGenRootContainer")
    return ScannedModule(
      name: name, role: role, files: files + [SourceScanner.scan(declaration.text, path: path + "+")])
  }
}

extension Workspace {
  /// The libraries that have a `Container`.
  private static let rivalLibraries = ["Factory", "FactoryKit", "Swinject"]

  /// A module that the given one imports, and whose `Container` DIGen's would hide.
  func rivalOfRoot(in module: Int) -> String? {
    let imported = Set(files(of: module).flatMap(\.contents.imports))
    let scanned = modules.filter { $0.pathOfOwnContainer != nil }.compactMap(\.name)
    return (scanned + Self.rivalLibraries).first(where: imported.contains)
  }

  /// Whether the module's code already uses the `Container` that DIGen gives it without being asked.
  func usesImplicitRoot(in module: Int) -> Bool {
    let own = files(of: module).map { $0.original ?? $0 }
    guard own.contains(where: \.contents.scanned.hasAnnotations), modules[module].pathOfOwnContainer == nil else {
      return false
    }
    guard let rival = rivalOfRoot(in: module) else { return true }
    // Code that means the rival's type would have to say so.
    return own.contains { $0.mentions["Container"]?.contains { $0.path.first == rival } == true }
  }

  /// The edit that renames DIGen's container, if it would clash with or hide a type that the module's code means.
  func renamingRoot(in module: Int) -> TextEdit? {
    let own = files(of: module).filter { !testPaths.contains($0.path) }
    guard !scannedModules[module].declaresRoot, !usesImplicitRoot(in: module),
      modules[module].pathOfOwnContainer != nil || rivalOfRoot(in: module) != nil,
      let home = own.first(where: { $0.tokens.words.contains("Container") })
    else { return nil }
    var namer = Namer { name in own.contains { !$0.tokens.words.isDisjoint(with: [name, name + "Inputs"]) } }
    return home.appending(RootDeclaration(name: namer.claim(RootDeclaration.usualName)).text)
  }
}
