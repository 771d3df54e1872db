/// Decides which lines of the output point back at the user's, and which file they go into.
struct Locations {
  /// So few bindings compile in no time, and read best in one file.
  private static let mostInOneFile = 24

  private let graph: DependencyGraph
  private let areShown: Bool
  /// How many further files are in use.
  let partCount: Int
  private var unlocatableFiles: Set<Int> = []

  init(graph: DependencyGraph, options: OutputOptions) {
    self.graph = graph
    areShown = options.showsSourceLocations
    partCount =
      areShown && graph.generatedGraphs.map(\.bindings.count).reduce(0, +) > Self.mostInOneFile ? options.partCount : 0
    guard areShown, graph.sources.modules.count > 1 else { return }
    // The compiler warns if `#sourceLocation` names a file whose last component another path in the module has.
    let files = graph.sources.files
    var taken: Set<Substring> = ["Container.swift"]
    // A file that both modules reach by one path has no clash with itself.
    let linkPaths = Set(graph.sources.pathsGivenUp).subtracting(files.map(\.path))
    taken.formUnion(linkPaths.map(Self.lastComponent))
    for file in files.indices where graph.sources.moduleOfFile[file] == 0 || files[file].hasAnnotations {
      let name = Self.lastComponent(of: files[file].path)
      if !taken.insert(name).inserted, graph.sources.moduleOfFile[file] != 0 { unlocatableFiles.insert(file) }
    }
  }

  private static func lastComponent(of path: String) -> Substring { path.split(separator: "/").last ?? "" }

  func location(of binding: Binding) -> SourceLocation? {
    // A template's constraints are broken by whoever asks for it.
    location(of: binding.shared.value.askedAt ?? SourcePlace(location: binding.location, file: binding.file))
  }

  func location(of place: SourcePlace) -> SourceLocation? {
    areShown && !unlocatableFiles.contains(place.file) ? place.location : nil
  }

  /// A statement that the compiler may refuse because of what the user wrote.
  func locate(_ statement: Statement, for binding: Binding, at location: SourceLocation? = nil) -> Statement {
    self.location(of: binding).map { .located(statement, location ?? $0) } ?? statement
  }

  /// It depends on the file's path alone, so that an edit that moves lines changes one part and nothing else.
  func part(for binding: Binding) -> Int? {
    guard partCount > 0 else { return nil }
    let hash = (binding.definition.askedAt?.location ?? binding.location).path.utf8.reduce(UInt32(2_166_136_261)) {
      ($0 ^ UInt32($1)) &* 16_777_619
    }
    return Int(hash >> 8) % partCount
  }
}

package struct OutputOptions: Sendable {
  /// Makes the compiler report errors at the user's own lines.
  package var showsSourceLocations: Bool
  /// How many files there may be beside the main one, for the lines that have such locations.
  package var partCount: Int

  package init(showsSourceLocations: Bool = false, partCount: Int = 0) {
    self.showsSourceLocations = showsSourceLocations
    self.partCount = partCount
  }
}
