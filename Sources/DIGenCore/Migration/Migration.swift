/// Plans an app's move to DIGen: first what its old container states, then its singletons and hand-built services.
/// Bytes in, bytes and a plan out.
package struct Migration {
  package enum Extent {
    /// Only annotations are added.
    case comments
    /// Providers are added too, and the old container is made to ask the new one.
    case code
  }

  private let originals: [String: MigrationFile]
  private var survey: Survey
  private var candidates: [Candidate] = []
  private var unreadPaths: [String] = []
  private var importer: Importer?
  /// The places that still ask an old container, which an earlier patch has forwarded.
  private var remainingSites: [CallSite]?

  /// `files` are those of `modules`. If they have errors, nothing is planned. `lockedModules` aren't the user's to change.
  package init(_ modules: [ScannedModule], files: [MigrationFile], extent: Extent, lockedModules: Set<String> = []) {
    var byPath = Dictionary(files.map { ($0.path, $0) }) { first, _ in first }
    originals = byPath
    if extent == .code, let (path, declaration) = Self.renaming(in: modules), let file = byPath[path] {
      byPath[path] = file.appending(declaration)
    }
    survey = Survey(graph: GraphBuilder.build(modules.replacing(byPath)), files: byPath, lockedModules: lockedModules)
    if survey.graph.hasErrors { return }
    let wiring = OldWiring(survey: survey)
    unreadPaths = wiring.unreadPaths
    if wiring.isForwarded {
      remainingSites = wiring.sites
    } else if !wiring.registrations.isEmpty {
      let importer = Importer(wiring: wiring, survey: survey, isCommentsOnly: extent == .comments)
      for (path, file) in ImportTrial.settle(importer, survey: survey, modules: modules.replacing(byPath)) {
        byPath[path] = file.withMentions()
      }
      self.importer = importer
      survey = Survey(graph: GraphBuilder.build(modules.replacing(byPath)), files: byPath, lockedModules: lockedModules)
    }
    // An app that has a container has said which of its types are services.
    let guessesServices = importer == nil && remainingSites == nil
    // It goes on until a run over its own result finds nothing to add, which is what a second run will find.
    while !survey.graph.hasErrors {
      let found = survey.candidates(withServices: guessesServices).filter { !wiring.isContainer($0.symbol) }
      candidates = Trial.settle(found, survey: survey, modules: modules.replacing(byPath))
      let changes = survey.annotated(with: candidates, findsMentions: true)
      if changes.isEmpty { break }
      for (file, _) in changes { byPath[file.path] = file }
      survey = Survey(graph: GraphBuilder.build(modules.replacing(byPath)), files: byPath, lockedModules: lockedModules)
    }
  }

  /// What the sources have against a migration of that extent.
  package static func diagnostics(of modules: [ScannedModule], extent: Extent) -> [Diagnostic] {
    guard extent == .code, let (path, declaration) = renaming(in: modules),
      let main = modules.firstIndex(where: { $0.role == .main })
    else { return Generator.check(modules) }
    var renamed = modules
    renamed[main] = ScannedModule(
      name: modules[main].name, role: .main,
      files: modules[main].files + [SourceScanner.scan(declaration, path: path + "+")])
    return Generator.check(renamed)
  }

  /// Where the app has a `Container` of its own: that type's file, and what gives DIGen's another name.
  private static func renaming(in modules: [ScannedModule]) -> (path: String, declaration: String)? {
    let graph = GraphBuilder.build(modules)
    guard graph[ContainerID.root].location == nil, let names = graph.sources.modules.first?.topLevel,
      let path = names["Container"].flatMap({ graph.sources.headers(of: $0).first?.location.path })
    else { return nil }
    var namer = Namer(taken: Set(names.keys))
    let name = namer.claim("Services")
    return (path, "// @Container(named: \(name))\nenum \(namer.claim(name + "Inputs")) {}\n")
  }

  package var changedFiles: [MigrationFile] { survey.files.filter(\.isChanged) }

  /// Its lines are those of the files on disk, which depend on whether the changes were written.
  package func plan(isWritten: Bool) -> String { report(isWritten: isWritten).text }

  /// The first lines of the plan.
  package var totals: String { report(isWritten: false).totals.map { $0 + "\n" }.joined() }

  /// The changes as one diff, in which `name` gives each file's path.
  package func patch(name: (String) -> String) -> [UInt8] {
    changedFiles.flatMap { UnifiedDiff.bytes(from: originals[$0.path]?.bytes ?? [], to: $0.bytes, path: name($0.path)) }
  }

  private func report(isWritten: Bool) -> MigrationReport {
    MigrationReport(
      survey: survey, candidates: candidates, importer: importer, remainingSites: remainingSites,
      unreadPaths: unreadPaths, isWritten: isWritten)
  }
}

extension Survey {
  /// Each file that has proposals, with them in it, and the line that each candidate's went to.
  func annotated(with candidates: [Candidate], findsMentions: Bool) -> [(file: MigrationFile, lines: [(Int, Int)])] {
    let proposed = candidates.indices.filter { candidates[$0].state == .proposed }
    return Dictionary(grouping: proposed) { candidates[$0].file }.map { file, positions in
      let ordered = positions.sorted { candidates[$0].header.location < candidates[$1].header.location }
      let comments = ordered.map { (candidates[$0].header.firstLine, candidates[$0].annotation) }
      let (changed, lines) = files[file].inserting(comments, findsMentions: findsMentions)
      return (changed, Array(zip(lines, ordered)))
    }
  }
}

extension [ScannedModule] {
  func replacing(_ files: [String: MigrationFile]) -> [ScannedModule] {
    map { ScannedModule(name: $0.name, role: $0.role, files: $0.files.map { files[$0.path]?.scanned ?? $0 }) }
  }
}
