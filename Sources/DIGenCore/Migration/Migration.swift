import DIGenCore

/// Plans an app's move to DIGen: first what its old containers state, then its singletons and hand-built services.
/// Bytes in, bytes and a plan out.
package struct Migration {
  package enum Extent {
    /// Only annotations are added.
    case comments
    /// Providers are added too, and the old container is made to ask the new one.
    case code
  }

  private let extent: Extent
  private var imported: Import
  /// Of the sources as the migration leaves them.
  private var survey: Survey
  private var candidates: [Candidate] = []

  /// `files` are those of `modules`, which must have no `diagnostics` that are errors. `lockedModules` aren't the user's to change.
  package init(
    _ modules: [ScannedModule], files: [MigrationFile], extent: Extent, lockedModules: Set<String> = [],
    otherTargets: [OtherTarget] = []
  ) {
    self.extent = extent
    let original = Workspace(modules, files: files, lockedModules: lockedModules)
    let wiring = OldWiring(
      Codebase(
        original, otherTargets: otherTargets, libraryModules: OldWiring.libraryModules,
        libraryParents: FactoryLibrary.parents))
    imported = Import(wiring, extent: extent)
    survey = Survey(Trial.settle(&imported, in: original))
    guess(excluding: GuessLimits(wiring))
    // The container would clash with the app's own, or hide its library's.
    if usesDIGenInMain, let renaming = survey.workspace.renamingRoot(in: original.mainModule) {
      survey = Survey(survey.workspace.applying([renaming]).workspace)
      guess(excluding: GuessLimits(wiring))
    }
  }

  /// What the sources have against a migration.
  package static func diagnostics(of modules: [ScannedModule]) -> [Diagnostic] {
    Generator.check(modules.map { $0.role == .main ? $0.withRoomForRoot : $0 })
  }

  package var changedFiles: [MigrationFile] { survey.workspace.changedFiles.map(\.contents) }

  /// Its lines are those of the files on disk, which depend on whether the changes were written.
  package func plan(isWritten: Bool) -> String { report(isWritten: isWritten).text }

  /// The first lines of the plan.
  package var totals: String { report(isWritten: false).totals.map { $0 + "\n" }.joined() }

  /// The changes as one diff, in which `name` gives each file's path.
  package func patch(name: (String) -> String) -> [UInt8] {
    survey.workspace.changedFiles.flatMap { UnifiedDiff.bytes(of: $0, path: name($0.path)) }
  }

  private var usesDIGenInMain: Bool {
    !survey.workspace.changedFiles.isEmpty && survey.graph.bindings.contains(where: \.isAnnotated)
  }

  /// It goes on until a run over its own result finds nothing to add, which is what a second run will find.
  private mutating func guess(excluding limits: GuessLimits) {
    while !survey.graph.hasErrors {
      let found = survey.candidates(withServices: limits.allowsServices).filter { limits.allows($0.symbol) }
      var guesses = Guesses(found.map(limits.limiting), survey: survey)
      let annotated = Trial.settle(&guesses, in: survey.workspace)
      candidates = guesses.candidates
      if guesses.edits.isEmpty { return }
      survey = Survey(annotated)
    }
  }

  private func report(isWritten: Bool) -> MigrationReport {
    let places = PlanPlaces(workspace: survey.workspace, isWritten: isWritten)
    return MigrationReport(
      imports: ImportReport(imported, places: places),
      guesses: GuessReport(survey: survey, candidates: candidates, places: places),
      places: places, hasRegistrations: !imported.verdicts.isEmpty, extent: extent)
  }
}
