import DIGenCore

/// The target and its modules, with the edits that have been made so far. A module is known by its position.
struct Workspace {
  /// The lines that an edit's text has in the edited file.
  struct PlacedEdit {
    var edit: TextEdit
    var lines: ClosedRange<Int>
  }

  /// Their files are as they are on disk.
  let modules: [ScannedModule]
  let mainModule: Int
  /// The modules that aren't the user's to change.
  let lockedModules: Set<Int>
  /// The files that are tests, which say nothing of the app.
  let testPaths: Set<String>
  private(set) var files: [String: EditedFile]

  init(_ modules: [ScannedModule], files: [MigrationFile], lockedModules: Set<String>) {
    self.modules = modules
    self.files = Dictionary(files.map { ($0.path, EditedFile($0)) }) { first, _ in first }
    self.lockedModules = Set(modules.indices.filter { modules[$0].name.map(lockedModules.contains) == true })
    mainModule = modules.firstIndex { $0.role == .main } ?? 0
    testPaths = Self.testPaths(among: files)
  }

  func files(of module: Int) -> [EditedFile] { modules[module].files.compactMap { files[$0.path] } }

  var changedFiles: [EditedFile] { files.values.filter(\.isChanged).sorted { $0.path < $1.path } }

  /// Every module, as it is now.
  var scannedModules: [ScannedModule] { modules.indices.map { scanned($0, as: modules[$0].role) } }

  /// The main module, and each other one that declares a container of its own.
  var modulesWithContainers: [Int] {
    modules.indices.filter { $0 == mainModule || !lockedModules.contains($0) && scanned($0, as: .main).declaresRoot }
  }

  /// The graph that DIGen would build if it were in that module's build.
  func graph(of module: Int) -> DependencyGraph {
    let dependencies = dependencies(of: module).map { dependency in
      let isSamePackage = modules[dependency].role == .samePackage && modules[module].role != .otherPackage
      return scanned(dependency, as: isSamePackage ? .samePackage : .otherPackage)
    }
    return GraphBuilder.build(dependencies + [scanned(module, as: .main).withRoomForRoot])
  }

  func applying(_ edits: [TextEdit]) -> (workspace: Workspace, placed: [PlacedEdit]) {
    var edited = self
    var placed: [PlacedEdit] = []
    for (path, unordered) in Dictionary(grouping: edits, by: \.path).sorted(by: { $0.key < $1.key }) {
      let ordered = unordered.sorted { $0.bytes.lowerBound < $1.bytes.lowerBound }
      guard let (file, places) = files[path]?.applying(ordered) else { continue }
      edited.files[path] = file
      for (edit, bytes) in zip(ordered, places) {
        let last = max(bytes.lowerBound, bytes.upperBound - 1)
        placed.append(PlacedEdit(edit: edit, lines: file.line(at: bytes.lowerBound)...file.line(at: last)))
      }
    }
    return (edited, placed)
  }

  /// The scanned modules that these names stand for, and all that those import.
  func modules(reachedBy imports: [String]) -> Set<Int> {
    let positions = Dictionary(modules.indices.map { (modules[$0].name, $0) }) { first, _ in first }
    var found: Set<Int> = []
    var pending = imports
    while let name = pending.popLast() {
      guard let module = positions[name], found.insert(module).inserted else { continue }
      pending += Set(files(of: module).flatMap(\.contents.imports))
    }
    return found
  }

  private func dependencies(of module: Int) -> [Int] {
    if module == mainModule { return modules.indices.filter { $0 != module } }
    let reached = modules(reachedBy: files(of: module).flatMap(\.contents.imports))
    return reached.subtracting([module, mainModule]).sorted()
  }

  private func scanned(_ module: Int, as role: ScannedModule.Role) -> ScannedModule {
    let current = modules[module].files.map { files[$0.path]?.contents.scanned ?? $0 }
    return ScannedModule(name: modules[module].name, role: role, files: current)
  }

  /// A folder called `…Tests` marks its files, unless it holds every file.
  private static func testPaths(among files: [MigrationFile]) -> Set<String> {
    let folders = files.map { $0.path.split(separator: "/").dropLast() }
    let common = folders.reduce(Set(folders.first ?? [])) { $0.intersection($1) }
    let tests = zip(files, folders).filter { file, folders in
      file.hasTestImports || folders.contains { $0.hasSuffix("Tests") && !common.contains($0) }
    }
    return Set(tests.map(\.0.path))
  }
}
