/// A mention of something that the whole process shares, and that no mock stands in for.
package struct LiveGlobal: Hashable {
  /// `UserDefaults.standard`
  package var name: String
  package var location: SourceLocation

  /// Without folders, since it may go into a file that is committed.
  var shortPlace: String { "\(location.fileName):\(location.line)" }
}

extension Program {
  /// Those that are named in `using:`, the provider, the type, its superclasses and their extensions. Calls aren't followed.
  package func liveGlobals(usedBy binding: Definition) -> [LiveGlobal] {
    var declarations: [(file: Int, start: SourceLocation)] = []
    switch binding.recipe {
    case .initializer: break
    case .function, .property: declarations.append((binding.file, binding.location))
    default: return []
    }
    let own = types.symbol(of: types.unwrapped(binding.type)).map { [$0] + names.ancestors(of: $0) } ?? []
    for symbol in own where symbol.module != nil && symbol.kind != .declared(.protocol) {
      for scope in symbol.declarations + symbol.extensions {
        if let header = sources[scope]?.header { declarations.append((scope.file, header.location)) }
      }
    }
    var stretches = declarations.map {
      (file: $0.file, tokens: wholeFiles.tokens(ofFile: $0.file).declaration(startingAt: $0.start))
    }
    for expression in binding.parameters.compactMap(\.expression) {
      var tokens = SourceScanner.tokens(in: Array(expression.syntax.text.utf8), path: "")
      for position in tokens.indices { tokens[position].location = binding.location }
      stretches.append((expression.file ?? binding.file, tokens))
    }
    let words = stretches.flatMap(\.tokens).filter { $0.kind == .word && $0.text.first?.isUppercase == true }
    let typeNames = Set(words.map(\.text)).sorted()
    let found = stretches.flatMap {
      LiveGlobalFinder(tokens: $0.tokens, typeNames: typeNames, scope: Scope(file: $0.file), program: self).mentions()
    }
    var seen: Set<LiveGlobal> = []
    return found.filter { seen.insert($0).inserted }
  }
}

extension [SourceToken] {
  private static let introducers: Set<String> = ["func", "var", "let", "class", "struct", "enum", "actor", "extension"]
  private static let declarationStarts = introducers.union([
    "public", "package", "internal", "fileprivate", "private", "open", "static", "final", "nonisolated", "init",
    "protocol", "typealias", "import", "override", "lazy", "mutating",
  ])

  /// The tokens of the first declaration at or after `start`.
  fileprivate func declaration(startingAt start: SourceLocation) -> [SourceToken] {
    var found: [SourceToken] = []
    var depth = 0
    var isIntroduced = false
    for token in drop(while: { ($0.location.line, $0.location.column) < (start.line, start.column) }) {
      let startsLine = found.last?.location.line != token.location.line
      let startsDeclaration = token.kind == .at || token.kind == .word && Self.declarationStarts.contains(token.text)
      if depth == 0, isIntroduced, token.kind == .semicolon || startsLine && startsDeclaration { break }
      if token.kind.isOpener { depth += 1 }
      if [.rightParen, .rightBracket, .rightBrace].contains(token.kind) { depth -= 1 }
      if depth < 0 { break }
      if depth == 0, token.kind == .word, Self.introducers.contains(token.text) { isIntroduced = true }
      found.append(token)
    }
    return found
  }
}
