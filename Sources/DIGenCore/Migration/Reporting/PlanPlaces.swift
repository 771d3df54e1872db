import DIGenCore

/// Writes places as they are on disk when the plan is read, which depends on whether the changes were written.
struct PlanPlaces {
  /// As the migration leaves it.
  let workspace: Workspace
  let isWritten: Bool

  /// For a place in a file as it was before the migration.
  func text(ofOriginal location: SourceLocation) -> String {
    let line = isWritten ? workspace.files[location.path]?.currentLine(location.line) : nil
    return "\(location.path):\(line ?? location.line)"
  }

  /// For a place in a file as the migration leaves it.
  func text(ofEdited location: SourceLocation) -> String {
    let line = isWritten ? nil : workspace.files[location.path]?.originalLine(location.line)
    return "\(location.path):\(line ?? location.line)"
  }

  func cause(of reason: Reason) -> String { reason.cause + (reason.place.map { " " + text(ofOriginal: $0) } ?? "") }

  func lines(for reason: Reason) -> [String] {
    ["left: " + cause(of: reason)] + (reason.fix.map { ["fix: " + $0] } ?? [])
  }
}
