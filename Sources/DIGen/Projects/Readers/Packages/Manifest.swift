#if !canImport(PackagePlugin) || canImport(XcodeProjectPlugin)
  /// What a `Package.swift` declares, read without running it.
  struct Manifest {
    /// A string, in which expressions may stand whose values aren't known.
    typealias Pattern = [SwiftWords.StringPart]

    struct Declaration {
      var kind: LocalTarget.Kind
      var isTest: Bool
      var name: Pattern
      var path: Pattern?
      var sources: [Pattern]?
      /// Its `exclude:` and its resources.
      var excluded: [Pattern]
      var hasPlugins: Bool
      var hasPackageAccess: Bool
      /// A label that SwiftPM's function lacks, which shows that the manifest has an overload of its own.
      var foreignLabel: String?
      var offset: Int
      /// The index of the bracket before its arguments.
      var opener: Int
      /// It isn't in another target's `dependencies:`, where the same words only name a target.
      var isDeclaring = true
    }

    typealias Arguments = [String: Range<Int>]

    private static let kinds: [String: LocalTarget.Kind] = [
      "target": .library, "executableTarget": .executable, "testTarget": .other, "macro": .other,
    ]

    private static let labels: Set<String> = [
      "name", "dependencies", "path", "exclude", "sources", "resources", "publicHeadersPath", "packageAccess",
      "plugins",
    ]

    let text: ProjectText
    private(set) var declarations: [Declaration] = []
    /// The `path:` of each dependency that has one.
    private(set) var localDependencies: [(path: Pattern, offset: Int)] = []
    /// The places that assign to a target's `path`, `sources`, `exclude` or `resources`, or call a method of one.
    private(set) var laterChanges: [(property: String, offset: Int)] = []
    /// For each target, the names of the libraries that list it.
    private(set) var products: [String: [String]] = [:]
    /// The places that may give a local module another name.
    private(set) var aliasOffsets: [Int] = []
    let words: [SwiftWords.Word]
    /// The index of the bracket that closes each opening one.
    private(set) var closers: [Int: Int] = [:]
    /// The values of the top-level constants that are declared once, and not also as a parameter.
    private var constants: [String: Range<Int>] = [:]
    private var dependencyLists: [Range<Int>] = []

    init(_ text: ProjectText) throws(ProjectFault) {
      self.text = text
      let scanned = SwiftWords(text.bytes)
      words = scanned.words
      var open: [Int] = []
      for index in words.indices {
        guard case .mark(let mark) = words[index] else { continue }
        if "([{".unicodeScalars.contains(mark) { open.append(index) }
        if ")]}".unicodeScalars.contains(mark), let opener = open.popLast() { closers[opener] = index }
      }
      if let conflict = text.mergeConflict { throw conflict }
      if let opener = open.last {
        throw text.fault("this bracket is never closed; close it", at: scanned.offsets[opener])
      }
      findConstants(offsets: scanned.offsets)
      let targetExtensions = bodies(extending: ["Target"])
      dependencyLists = bodies(extending: ["Target", "Dependency"])
      for index in words.indices.dropFirst().dropLast() {
        guard case .name(let function) = words[index] else { continue }
        let isMember = words[index - 1] == .mark(".")
        let isOnSelf =
          targetExtensions.contains { $0.contains(index) }
          && ![.name("let"), .name("var"), .name("func")].contains(words[index - 1])
        if isMember || isOnSelf, isChange(at: index) { laterChanges.append((function, scanned.offsets[index])) }
        guard isMember || isOnSelf, words[index + 1] == .mark("(") else { continue }
        if function == "package", let path = arguments(at: index + 1)["path"] {
          localDependencies.append((pattern(path), scanned.offsets[index]))
        } else if function == "library", case let arguments = arguments(at: index + 1),
          let targets = arguments["targets"]
        {
          let name = arguments["name"].flatMap { pattern($0).text } ?? ""
          for target in elements(targets).compactMap({ pattern($0).text }) {
            products[target, default: []].append(name)
          }
        } else if let kind = Self.kinds[function] {
          declare(kind, isTest: function == "testTarget", at: index + 1, offset: scanned.offsets[index])
        }
      }
      aliasOffsets = words.indices.filter(isAlias).map { scanned.offsets[$0] }
      for index in declarations.indices {
        let opener = declarations[index].opener
        declarations[index].isDeclaring =
          !isKnownAsDependency(opener) && !dependencyLists.contains { $0.contains(opener) }
      }
    }

    private func isAlias(at index: Int) -> Bool {
      words[index] == .string([.text("-module-alias")])
        || words[index] == .name("moduleAliases") && !localDependencies.isEmpty
    }

    /// Whether the words before the `.target` at this bracket show that it is a dependency.
    private func isKnownAsDependency(_ opener: Int) -> Bool {
      let before = words[..<opener].dropLast(2)
      let openings: [[SwiftWords.Word]] = [
        [.name("Dependency")], [.name("Dependency"), .mark("=")],
        [.name("dependencies"), .mark("."), .name("append"), .mark("(")],
        [.name("dependencies"), .mark("+"), .mark("="), .mark("[")],
      ]
      return openings.contains { before.suffix($0.count).elementsEqual($0) }
    }

    /// `.target(name:)` may only name a dependency, so the declaration that says most counts.
    func declaration(named name: String) -> Declaration? {
      let all = declarations.filter { $0.name.text == name }
      return all.first { !$0.isBare } ?? all.first(where: \.isDeclaring) ?? all.first
    }

    /// The bodies of the extensions of the type that has this path.
    private func bodies(extending path: [String]) -> [Range<Int>] {
      words.indices.filter { words[$0] == .name("extension") }.compactMap { start in
        guard let opener = words[start...].firstIndex(of: .mark("{")), let closer = closers[opener] else { return nil }
        let names = words[start + 1..<opener].filter { $0 != .mark(".") && $0 != .name("PackageDescription") }
        return names == path.map(SwiftWords.Word.name) ? opener..<closer : nil
      }
    }

    private func isChange(at index: Int) -> Bool {
      if words[index] == .name("targets") { return isChangeOfTargets(after: index + 1) }
      guard ["path", "sources", "exclude", "resources"].map(SwiftWords.Word.name).contains(words[index]) else {
        return false
      }
      // A `]` ends a key path, as in `target[keyPath: \.exclude] = []`.
      let next = Array(words[(index + 1)...].drop { [.mark("?"), .mark("!"), .mark("]")].contains($0) }.prefix(2))
      if next.first == .mark("=") { return next.last != .mark("=") && words[index + 1] != .mark("!") }
      if next == [.mark("+"), .mark("=")] { return true }
      guard next.first == .mark("."), case .name(let method)? = next.last else { return false }
      return ["append", "insert", "remove"].contains(where: method.hasPrefix)
    }

    /// Adding to the targets, or assigning a written list to them, changes no declaration.
    private func isChangeOfTargets(after start: Int) -> Bool {
      let isSubscript = words[start] == .mark("[")
      let next = Array(words[(isSubscript ? closers[start] ?? start : start - 1)...].dropFirst().prefix(2))
      guard next.count == 2 else { return false }
      if next[0] == .mark("=") { return next[1] != .mark("=") && (isSubscript || next[1] != .mark("[")) }
      guard next[0] == .mark("."), case .name(let method) = next[1] else { return false }
      return method.hasPrefix("remove") || method.hasPrefix("replace")
    }

    private mutating func declare(_ kind: LocalTarget.Kind, isTest: Bool, at opener: Int, offset: Int) {
      let arguments = arguments(at: opener)
      guard let name = arguments["name"], arguments["condition"] == nil else { return }
      let resources = arguments["resources"].map(elements) ?? []
      let resourcePaths = resources.map(resolved).map { resource in
        resource.first { words[$0] == .mark("(") }.flatMap { split(inside: $0).first } ?? resource
      }
      // SwiftPM takes an empty list of sources for none.
      let sources = arguments["sources"].map(elements) ?? []
      declarations.append(
        Declaration(
          kind: kind, isTest: isTest, name: pattern(name),
          path: arguments["path"].flatMap { words[$0] == [.name("nil")] ? nil : pattern($0) },
          sources: sources.isEmpty ? nil : sources.map { pattern($0) },
          excluded: ((arguments["exclude"].map(elements) ?? []) + resourcePaths).map { pattern($0) },
          hasPlugins: arguments["plugins"] != nil,
          hasPackageAccess: arguments["packageAccess"].map { words[resolved($0)] != [.name("false")] } ?? true,
          foreignLabel: arguments.keys.filter { !Self.labels.contains($0) && !$0.hasSuffix("Settings") }.min(),
          offset: offset, opener: opener
        ))
      if let dependencies = arguments["dependencies"] { dependencyLists += [dependencies] + elements(dependencies) }
    }

    private mutating func findConstants(offsets: [Int]) {
      let startsLine = words.indices.map { index in
        index == 0 || text.bytes[offsets[index - 1]..<offsets[index]].contains { $0 == 0x0A || $0 == 0x0D }
      }
      var index = 0
      while index + 2 < words.count {
        defer { index = (words[index] == .mark("{") ? closers[index] ?? index : index) + 1 }
        guard words[index] == .name("let"), case .name(let name) = words[index + 1] else { continue }
        let end = endOfStatement(from: index + 1, startsLine: startsLine)
        guard let equals = words[index..<end].firstIndex(of: .mark("=")), equals + 1 < end else { continue }
        // In `let a = "A", b = "B"`, the first value ends at the comma.
        constants[name] = split(equals + 1..<end, at: ",").first
      }
      let functions = words.indices.dropLast(2).filter { words[$0] == .name("func") }
      let parameters = functions.flatMap { start -> ArraySlice<SwiftWords.Word> in
        let opener = start + 2
        return words[opener..<(closers[opener] ?? opener)]
      }
      constants = constants.filter { countDeclarations(of: $0.key) == 1 && !parameters.contains(.name($0.key)) }
    }

    /// A statement goes on in the next line if an operator ends this one or begins that one.
    private func endOfStatement(from start: Int, startsLine: [Bool]) -> Int {
      let joinsNext = "=+.:,&|".unicodeScalars.map(SwiftWords.Word.mark)
      let joinsLast = "=+.:?&|".unicodeScalars.map(SwiftWords.Word.mark)
      var end = start + 1
      while end < words.count, words[end] != .mark(";") {
        let endsInOperator = joinsNext.contains(words[end - 1]) || words[(end - 2)..<end] == [.mark("?"), .mark("?")]
        if startsLine[end], !endsInOperator, !joinsLast.contains(words[end]) { break }
        end = (closers[end] ?? end) + 1
      }
      return end
    }

    /// In any scope, as a constant, a variable, a loop's variable or a closure's parameter.
    private func countDeclarations(of name: String) -> Int {
      words.indices.dropFirst().count { index in
        guard words[index] == .name("in") else {
          return words[index] == .name(name) && [.name("let"), .name("var")].contains(words[index - 1])
        }
        let head = words[..<index].reversed().prefix { ![.name("for"), .mark("{"), .mark("}")].contains($0) }
        return words[(index + 1)...].first != .mark(":") && head.contains(.name(name))
      }
    }

    /// A constant's value in place of its name.
    private func resolved(_ range: Range<Int>) -> Range<Int> {
      guard range.count == 1, case .name(let name) = words[range.lowerBound] else { return range }
      return constants[name] ?? range
    }

    private func split(_ range: Range<Int>, at separator: Unicode.Scalar) -> [Range<Int>] {
      var parts: [Range<Int>] = []
      var (start, index) = (range.lowerBound, range.lowerBound)
      while index < range.upperBound {
        if words[index] == .mark(separator) {
          parts.append(start..<index)
          start = index + 1
        }
        index = (closers[index] ?? index) + 1
      }
      return (parts + [min(start, range.upperBound)..<range.upperBound]).filter { !$0.isEmpty }
    }

    func split(inside opener: Int) -> [Range<Int>] {
      split(opener + 1..<(closers[opener] ?? opener + 1), at: ",")
    }

    func arguments(at opener: Int) -> Arguments {
      split(inside: opener).reduce(into: [:]) { arguments, part in
        guard part.count > 2, case .name(let label) = words[part.lowerBound], words[part.lowerBound + 1] == .mark(":")
        else { return }
        arguments[label] = part.dropFirst(2)
      }
    }

    /// The elements of array literals that are added up. Any other term counts as one element.
    private func elements(_ range: Range<Int>) -> [Range<Int>] {
      let terms = split(resolved(range), at: "+").map(resolved)
      return terms.flatMap { term -> [Range<Int>] in
        if words[term] == [.name("nil")] { return [] }
        let isArrayLiteral = words[term.lowerBound] == .mark("[") && closers[term.lowerBound] == term.last
        return isArrayLiteral ? split(inside: term.lowerBound) : [term]
      }
    }

    func pattern(_ range: Range<Int>, depth: Int = 0) -> Pattern {
      let parts = split(range, at: "+").flatMap { term -> Pattern in
        if term.count == 1, case .string(let parts) = words[term.lowerBound] { return parts }
        return [.code(SwiftWords.code(of: words[term]))]
      }
      return parts.flatMap { part -> Pattern in
        guard case .code(let name) = part, let value = constants[name], depth < 4, parts.count < 16 else {
          return [part]
        }
        return pattern(value, depth: depth + 1)
      }.filter { $0 != .text("") }
    }
  }

  extension Manifest.Declaration {
    func hasSameFiles(as other: Self) -> Bool {
      path == other.path && sources == other.sources && excluded == other.excluded
    }

    var isBare: Bool {
      kind == .library && path == nil && sources == nil && excluded.isEmpty && !hasPlugins && hasPackageAccess
    }
  }

  extension Manifest.Pattern {
    /// Nil if it holds an expression.
    var text: String? { text(given: [:]) }

    func text(given values: [String: String]) -> String? {
      var text = ""
      for part in self {
        switch part {
        case .text(let run): text += run
        case .code(let code):
          guard let value = values[code] else { return nil }
          text += value
        }
      }
      return text
    }

    /// As a message shows it.
    var written: String {
      if count == 1, case .code(let code) = self[0] { return code }
      return map { if case .code(let code) = $0 { "\\(\(code))" } else { [$0].text ?? "" } }.joined()
    }

    /// The value that its one expression must have for it to be `text`.
    func values(making text: String) -> [String: String]? {
      guard let hole = firstIndex(where: { [$0].text == nil }), case .code(let code) = self[hole],
        let prefix = Array(self[..<hole]).text, let suffix = Array(self[(hole + 1)...]).text,
        text.count > prefix.count + suffix.count, text.hasPrefix(prefix), text.hasSuffix(suffix)
      else { return nil }
      return [code: String(text.dropFirst(prefix.count).dropLast(suffix.count))]
    }
  }
#endif
