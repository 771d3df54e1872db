/// What a compiled law program is to do. The recording module reads it from the command line.
struct LawInquiry: Sendable {
  /// How the program's overrides are made.
  enum Plan: String, CaseIterable, Sendable {
    /// Not at all.
    case plain
    /// In the root's `init` and the child's factory.
    case overridden
    case overridingRoot, overridingChild
  }

  var questions: [LawProgram.Question]
  var profiles = LawProgram.Profile.allCases
  var plans: [Plan]
  /// The questions whose accessors may differ in their static types.
  var untyped: [String] = []
  /// The questions whose answers `overriding` must share with the original, unless they hold a fake.
  var shared: [String] = []

  /// Asks all that the program can answer, with every plan that it has overrides for.
  init(_ program: LawProgram) {
    questions = program.questions
    plans = [.plain]
    if !program.overrides.isEmpty { plans.append(.overridden) }
    if program.overrides.contains(where: { $0.level == .root }) { plans.append(.overridingRoot) }
    if program.overrides.contains(where: { $0.level == .child }) { plans.append(.overridingChild) }
  }

  func arguments(for program: LawProgram) -> [String] {
    var lists = [
      "seed": ["\(program.seed)"],
      "profiles": profiles.map(\.rawValue),
      "plans": plans.map(\.rawValue),
      "overrides": program.overrides.isEmpty ? [] : ["applied"],
      "untyped": untyped,
      "shared": shared,
      "cleaned": program.labelsWithCleanup,
    ]
    for level in program.settings.levels {
      lists["level\(level.rawValue)"] = questions.filter { $0.level == level }.map(\.label)
      lists["overriddenAtLevel\(level.rawValue)"] = program.overrides.filter { $0.level == level }.map { $0.faces[0] }
    }
    return lists.map { "\($0)=\($1.joined(separator: ","))" }.sorted()
  }
}
