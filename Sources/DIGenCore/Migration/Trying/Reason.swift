import DIGenCore

/// Why the migration doesn't do something, and what would let it.
struct Reason: Equatable {
  var cause: String
  var fix: String?
  /// The line that the cause is about, which the plan writes after it.
  var place: SourceLocation?

  init(_ cause: String, at place: SourceLocation? = nil, fix: String? = nil) {
    self.cause = cause
    self.fix = fix
    self.place = place
  }

  /// The message, and the fix with every one of its alternatives.
  init(_ diagnostic: Diagnostic) {
    let notes = diagnostic.notes.map(\.message)
    let firstAlternative = notes.lastIndex { !$0.hasPrefix("or ") } ?? 0
    self.init(diagnostic.message, fix: notes.isEmpty ? nil : notes[firstAlternative...].joined(separator: "; "))
  }
}
