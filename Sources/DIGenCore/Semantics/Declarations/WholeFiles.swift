/// Reads a file again, in full, for what the first scan leaves out: the members of types that nobody has annotated, and
/// the inside of bodies.
final class WholeFiles {
  struct Members {
    var properties: [PropertyDeclaration] = []
    var functions: [FunctionDeclaration] = []
    var cases: [EnumCaseDeclaration] = []
    /// False if it may have others.
    var areComplete = false
  }

  private let sources: SourceIndex
  /// For each file that has been read, the members of each of its `types`.
  private var members: [Int: [Members]] = [:]
  private var tokens: [Int: [SourceToken]] = [:]

  init(_ sources: SourceIndex) { self.sources = sources }

  func members(in scope: Scope) -> Members {
    let all = members[scope.file] ?? readMembers(ofFile: scope.file)
    members[scope.file] = all
    guard let type = scope.type, type < all.count else { return Members() }
    return all[type]
  }

  func tokens(ofFile index: Int) -> [SourceToken] {
    let file = sources.files[index]
    let all = tokens[index] ?? SourceScanner.tokens(in: file.bytes ?? [], path: file.path)
    tokens[index] = all
    return all
  }

  private func readMembers(ofFile index: Int) -> [Members] {
    let first = sources.files[index]
    let whole = SourceScanner.scan(first.bytes ?? [], path: first.path, depth: .everything)
    guard whole.types.map(\.header.location) == first.types.map(\.header.location) else { return [] }
    var all = whole.types.map { Members(areComplete: !$0.hasUnreadMembers && !$0.hasMacroMembers) }
    for property in whole.properties { if let type = property.parent { all[type].properties.append(property) } }
    for function in whole.functions { if let type = function.parent { all[type].functions.append(function) } }
    for enumCase in whole.enumCases { if let type = enumCase.parent { all[type].cases.append(enumCase) } }
    return all
  }
}
