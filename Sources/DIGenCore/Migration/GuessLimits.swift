import DIGenCore

/// What an app's old containers and its project's other targets rule out of the guesses about its singletons and services.
struct GuessLimits {
  /// An app that has a container has said which of its types are services.
  let allowsServices: Bool
  /// By their qualified names, since each graph has symbols of its own.
  private let containers: Set<String>
  /// The words of the files in which a library that can't be read may register something.
  private let unreadWords: Set<String>
  /// Another target that has annotations. No trial builds its graph.
  private let annotatedTarget: String?
  /// The paths of the files that other targets compile, and of those in the modules that they import.
  private let sharedPaths: Set<String>
  private let importedPaths: Set<String>
  /// The words of each annotated file of a test target. A test can see any type, but only those matter to its bindings.
  private let annotatedTests: [(target: String, words: Set<String>)]

  init(_ wiring: OldWiring) {
    let codebase = wiring.codebase
    let unread = wiring.unread.flatMap(\.files)
    allowsServices = wiring.registrations.isEmpty && unread.isEmpty
    let types = Set(codebase.files.flatMap(\.declarations).compactMap(\.owner))
    let containerTypes = types.filter { type in wiring.libraries.contains { $0.isContainer(type) } }
    // A container is often known by a protocol of its own.
    let protocols = containerTypes.flatMap(codebase.family).filter { $0.kind == .declared(.protocol) }
    let libraryTypes = wiring.registrations.isEmpty ? [] : ["Assembler", "Container", "Resolver"]
    containers = Set((containerTypes + protocols).map(\.qualifiedName) + libraryTypes)
    unreadWords = unread.reduce(into: []) { $0.formUnion($1.list.words) }
    let annotated = codebase.files.compactMap { file -> (target: String, file: CodeFile)? in
      guard case .otherTarget(let name, _) = file.home, file.source.contents.scanned.hasAnnotations else { return nil }
      return (name, file)
    }
    annotatedTarget = annotated.filter { !$0.file.isTest }.map(\.target).min()
    annotatedTests = annotated.filter(\.file.isTest).map { ($0.target, $0.file.list.words) }
    sharedPaths = Set(codebase.files.filter { !$0.sharers.isEmpty }.map(\.source.path))
    let imported = codebase.files.filter { $0.module.map(codebase.modulesOfOtherTargets.contains) == true }
    importedPaths = Set(imported.map(\.source.path))
  }

  /// The candidate, which is left if its annotation could change what another target's bindings get.
  func limiting(_ candidate: Candidate) -> Candidate {
    let path = candidate.header.location.path
    let isImported = importedPaths.contains(path) && candidate.symbol.effectiveAccess >= .package
    let names = ([candidate.symbol] + candidate.offered).map(\.name)
    let test = annotatedTests.first { !$0.words.isDisjoint(with: names) }?.target
    let app = isImported || sharedPaths.contains(path) ? annotatedTarget : nil
    guard let target = app ?? test else { return candidate }
    var left = candidate
    left.leave(
      Reason(
        "an annotation on it may change what the bindings of '\(target)' get",
        fix: "write it yourself, and run 'digen check' for that target"))
    return left
  }

  func allows(_ type: Symbol) -> Bool {
    let isBridge = type.name.hasSuffix(Host.bridgeSuffix) && type.attributes.isEmpty && type.isMarkedNonisolated
    return !isBridge && !containers.contains(type.qualifiedName) && !unreadWords.contains(type.name)
  }
}
