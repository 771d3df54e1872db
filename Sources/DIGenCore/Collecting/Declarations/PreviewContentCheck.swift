/// Xcode leaves the folder "Preview Content" out of an archive, and doesn't tell the plugin. The container would then
/// name types that aren't compiled.
enum PreviewContentCheck {
  static func warnings(in file: ScannedFile, solver: ConditionSolver) -> [Diagnostic] {
    guard file.path.split(separator: "/").dropLast().contains("Preview Content") else { return [] }
    // The container's code doesn't name the enum that holds its options.
    var headers = file.types.filter { $0.kind != .enum }.map(\.header)
    headers += file.aliases.map(\.header)
    headers += file.functions.map(\.header)
    headers += file.properties.map(\.header)
    let archived = headers.flatMap(\.annotations).filter { annotation in
      solver.isPossible(annotation.condition, and: !.anyOf(switches(in: annotation.condition)))
    }
    return archived.map(Diagnostic.inPreviewContent)
  }

  /// The tests in a condition that an archive can be without: `DEBUG` or any other flag, and the simulator.
  private static func switches(in condition: Condition) -> [Condition] {
    switch condition {
    case .atom(.flag), .atom(.test("targetEnvironment", "simulator")): [condition]
    case .not(let inner): switches(in: inner)
    case .all(let terms), .any(let terms): terms.flatMap(switches)
    default: []
    }
  }
}

extension Diagnostic {
  fileprivate static func inPreviewContent(_ annotation: Annotation) -> Diagnostic {
    Diagnostic(
      .previewContent, "an archive leaves out 'Preview Content', but the container would still use this declaration",
      at: annotation.location, fix: "put it inside '#if DEBUG', or move the file out of that folder")
  }
}
