import DIGenCore

/// The plan as text: the totals, some advice, the old containers' registrations, and then the singletons and services.
struct MigrationReport {
  let imports: ImportReport
  let guesses: GuessReport
  let places: PlanPlaces
  let hasRegistrations: Bool
  let extent: Migration.Extent

  var text: String {
    let totals = totals
    if totals.isEmpty { return "Found no singletons, no container, and no services that are built by hand.\n" }
    let steps = imports.steps + guesses.steps
    let numbered = steps.enumerated().map { "\($0.offset + 1). " + $0.element }
    return (totals + advice + imports.lockWarnings + (steps.isEmpty ? [] : [""]) + numbered).joined(separator: "\n")
      + "\n"
  }

  var totals: [String] { imports.totals + guesses.totals(showsEmptyKind: !hasRegistrations) + imports.advice }

  private var advice: [String] {
    let workspace = places.workspace
    var lines: [String] = []
    if workspace.renamingRoot(in: workspace.mainModule) != nil, imports.advice.isEmpty {
      lines.append(
        "The app has a 'Container' already. Rename DIGen's: '// @Container(named: Services)' on an empty enum.")
    }
    guard !places.isWritten, !workspace.changedFiles.isEmpty else { return lines }
    let writesCode = hasRegistrations && extent == .code
    return lines + [
      writesCode
        ? "Add --patch to print all of this as a diff, or --write to insert only the comments."
        : "Add --write to insert the comments."
    ]
  }
}
