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
    let stretches = stretches(of: binding)
    let signature = ([binding.type] + binding.parameters.map(\.type)).map(types.canonical).flatMap(types.symbols)
    let found = stretches.flatMap { scope, tokens in
      LiveGlobalFinder(
        tokens: tokens, allTokens: stretches.map(\.tokens), signature: signature, scope: scope, program: self
      ).mentions()
    }
    var seen: Set<LiveGlobal> = []
    return (providedSingleton(of: binding) + found).filter { seen.insert($0).inserted }
  }

  /// The provider itself, if it is a `static let shared`.
  private func providedSingleton(of binding: Definition) -> [LiveGlobal] {
    guard case .property(let member, .type) = binding.recipe, let scope = binding.callee?.scope else { return [] }
    let owners = SingletonOwner.all(at: ["Self"], in: scope, program: self)
    guard let owner = owners.first(where: { $0.declaresSingleton(member) }) else { return [] }
    return [LiveGlobal(name: "\(owner.name).\(member)", location: binding.location)]
  }

  /// The names of all members of enums that have cases.
  func findNamesInEnums() -> Set<String> {
    let names = sources.files.flatMap { file in
      file.outlines.filter { $0.parent.map { file.types[$0].hasEnumCases } == true }.map(\.name)
    }
    return Set(names)
  }

  private func stretches(of binding: Definition) -> [(scope: Scope, tokens: [SourceToken])] {
    let home = binding.callee?.scope ?? Scope(file: binding.file)
    var declarations: [(scope: Scope, start: SourceLocation)] = []
    switch binding.recipe {
    case .initializer: break
    case .function, .property: declarations.append((home, binding.location))
    default: return []
    }
    let own = types.symbol(of: types.unwrapped(binding.type)).map(names.possibleFamily) ?? []
    for symbol in own where symbol.module != nil && symbol.kind != .declared(.protocol) {
      // A nested type's body is inside its owner's, but its extensions aren't.
      for scope in symbol.declarations + ([symbol] + symbol.descendants).flatMap(\.extensions) {
        if let header = sources[scope]?.header { declarations.append((scope, header.location)) }
      }
    }
    var stretches = declarations.map { scope, start in
      (scope: scope, tokens: wholeFiles.tokens(ofFile: scope.file).declaration(startingAt: start))
    }
    for expression in binding.parameters.compactMap(\.expression) {
      var tokens = SourceScanner.tokens(in: Array(expression.syntax.text.utf8), path: "")
      for position in tokens.indices { tokens[position].location = binding.location }
      let file = expression.file ?? binding.file
      stretches.append((file == home.file ? home : Scope(file: file), tokens))
    }
    return stretches
  }
}

extension [SourceToken] {
  private static let introducers: Set<String> = ["func", "var", "let", "class", "struct", "enum", "actor", "extension"]
  private static let declarationStarts = introducers.union([
    "public", "package", "internal", "fileprivate", "private", "open", "static", "final", "nonisolated", "init",
    "protocol", "typealias", "import", "override", "lazy", "mutating",
  ])

  /// A binary search, since one file may have thousands of bindings.
  private func firstIndex(atOrAfter start: SourceLocation) -> Int {
    var range = indices
    while !range.isEmpty {
      let middle = range.lowerBound + range.count / 2
      let location = self[middle].location
      let isBefore = (location.line, location.column) < (start.line, start.column)
      range = isBefore ? middle + 1..<range.upperBound : range.lowerBound..<middle
    }
    return range.lowerBound
  }

  /// The tokens of the first declaration at or after `start`.
  fileprivate func declaration(startingAt start: SourceLocation) -> [SourceToken] {
    var found: [SourceToken] = []
    var depth = 0
    var isIntroduced = false
    for token in self[firstIndex(atOrAfter: start)...] {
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
