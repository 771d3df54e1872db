/// Puts the proposed annotations into copies of the files, and lets the real graph judge them.
struct Trial {
  private let survey: Survey
  private var candidates: [Candidate]
  private let graph: DependencyGraph
  /// Each proposal, by the place of its annotation.
  private var proposals: [SourceLocation: Int] = [:]
  private var bindings: [Int: [Binding]] = [:]
  private var changed: [String: MigrationFile] = [:]
  private var hasStrayComment = false

  /// Drops or amends proposals until the graph has nothing against those that remain.
  static func settle(_ candidates: [Candidate], survey: Survey, modules: [ScannedModule]) -> [Candidate] {
    var current = candidates
    while current.contains(where: { $0.state == .proposed }) {
      var trial = Trial(current, survey: survey, modules: modules)
      let isSettled = trial.judge()
      current = trial.candidates
      if isSettled { break }
    }
    return current
  }

  private init(_ candidates: [Candidate], survey: Survey, modules: [ScannedModule]) {
    self.survey = survey
    self.candidates = candidates
    for (file, lines) in survey.annotated(with: candidates, findsMentions: false) {
      changed[file.path] = file
      let scanned = file.scanned
      let headers = scanned.types.map(\.header) + scanned.properties.map(\.header) + scanned.functions.map(\.header)
      let byLine = Dictionary(grouping: headers) { $0.annotations.first?.location.line }
      for (line, position) in lines {
        // On a line with several declarations, the comment goes to the first or to more than one.
        let annotated = byLine[line] ?? []
        let header = candidates[position].header
        if annotated.count == 1, annotated[0].location.column == header.location.column,
          let annotation = annotated[0].annotations.first(where: { $0.location.line == line })
        {
          proposals[annotation.location] = position
        } else {
          hasStrayComment = true
          let fault = scanned.diagnostics.first(where: \.isError)?.message
          self.candidates[position].leave(
            fault ?? "it shares its line with other code, so a comment can't single it out")
        }
      }
    }
    graph = GraphBuilder.build(modules.replacing(changed))
    for binding in graph.bindings {
      if let position = proposals[binding.location] { bindings[position, default: []].append(binding) }
    }
  }

  /// True if nothing had to change. Each step waits for a trial that the earlier ones are content with.
  private mutating func judge() -> Bool {
    if hasStrayComment || chooseForDefaults() { return false }
    blameDiagnostics()
    if !hasDropped {
      for position in proposals.values { inspect(position) }
      protectExistingBindings()
    }
    guard hasDropped else { return true }
    dropDependents()
    return false
  }

  private var hasDropped: Bool { proposals.values.contains { candidates[$0].state != .proposed } }

  /// A default that is the singleton is injected. Any other is kept, as it is today.
  private mutating func chooseForDefaults() -> Bool {
    var isChanged = false
    let bound = Dictionary(grouping: graph.accessors) { graph.types.unwrapped($0.type) }
    for (position, own) in bindings {
      var choices: [String] = []
      for parameter in own[0].links.parameters where parameter.defaultValue != nil {
        guard let accessor = bound[graph.types.unwrapped(parameter.type)]?.first else { continue }
        let line = changed[parameter.location.path]?.originalLine(parameter.location.line)
        let isSingleton = candidates.contains { singleton in
          singleton.isSingleton && singleton.title == graph.primary(of: accessor).title
            && singleton.uses.contains {
              $0.file == candidates[position].file
                && survey.files[$0.file].originalLine($0.mention.location.line) == line
            }
        }
        if isSingleton, parameter.isCalled(accessor.name.text) { continue }
        let choice = isSingleton ? Identifier.escaped(accessor.name.text) : "default"
        choices.append("\(Identifier.escaped(parameter.title)): \(choice)")
      }
      if choices != candidates[position].choices { (candidates[position].choices, isChanged) = (choices, true) }
    }
    return isChanged
  }

  private mutating func blameDiagnostics() {
    let known = Set(survey.graph.diagnostics.map { [$0.location.path, $0.message] })
    let news = graph.diagnostics.filter { $0.isError || !known.contains([$0.location.path, $0.message]) }
    var owners = proposals
    for (position, own) in bindings {
      for parameter in own.flatMap(\.links.parameters) { owners[parameter.location] = position }
    }
    for diagnostic in news {
      let places = [diagnostic.location] + diagnostic.notes.map(\.location)
      if let position = places.lazy.compactMap({ owners[$0] }).first { candidates[position].leave(diagnostic.reason) }
    }
    guard !hasDropped, let diagnostic = news.first else { return }
    let neighbours = proposals.filter { $0.key.path == diagnostic.location.path }
    for position in (neighbours.isEmpty ? proposals : neighbours).values {
      candidates[position].leave(diagnostic.reason)
    }
  }

  /// What the graph accepts, but the compiler or the user wouldn't.
  private mutating func inspect(_ position: Int) {
    guard let own = bindings[position] else {
      return candidates[position].leave("the container's module can't see it\nmake it public, with any initializer")
    }
    for binding in own {
      let leavesMainActor = binding.traits.isolation == .nonisolated || binding.ownEffects.contains(.async)
      var crossing = leavesMainActor ? [binding.type] : []
      if leavesMainActor || candidates[position].symbol.kind == .declared(.actor) {
        crossing += binding.links.parameters.filter { $0.matches.contains { $0.accessor != nil } }.map(\.type)
      }
      if let type = crossing.first(where: { !isSendable($0) }) {
        candidates[position].leave("'\(graph.describe(type))' would cross actors, and isn't marked 'Sendable'")
      }
    }
  }

  private func isSendable(_ type: TypeID) -> Bool {
    guard let symbol = graph.types.symbol(of: graph.types.unwrapped(type)) else { return false }
    return symbol.kind == .declared(.actor)
      || symbol.kind != .declared(.protocol) && graph.program.globalActor(of: symbol) != nil
      || graph.names.ancestors(of: symbol).contains { $0.name == "Sendable" || $0.name == "Actor" }
  }

  /// A binding that the user wrote must go on getting what it gets today.
  private mutating func protectExistingBindings() {
    for binding in graph.bindings where proposals[binding.location] == nil {
      graph.forEachDependency(of: binding) { parameter, _, target, _ in
        guard let position = proposals[target.location] else { return }
        candidates[position].leave("it would change what '\(binding.title)' gets for '\(parameter.title)'")
      }
    }
  }

  /// Saves a trial for each link of a chain.
  private mutating func dropDependents() {
    var dependents = Array(repeating: [Int](), count: candidates.count)
    for (position, own) in bindings.sorted(by: { $0.key < $1.key }) {
      graph.forEachDependency(of: own[0]) { parameter, _, target, _ in
        if parameter.defaultValue == nil, let need = proposals[target.location] { dependents[need].append(position) }
      }
    }
    let dropped = proposals.values.sorted().filter { candidates[$0].state != .proposed }
    Digraph(successors: dependents).spread(from: dropped) { need, dependent in
      guard candidates[dependent].state == .proposed else { return false }
      candidates[dependent].leave("it needs '\(candidates[need].title)', which is left")
      return true
    }
  }
}

extension Diagnostic {
  /// The message, then the fix, with every one of its alternatives.
  fileprivate var reason: String {
    let first = notes.lastIndex { !$0.message.hasPrefix("or ") } ?? 0
    return message + (notes.isEmpty ? "" : "\n" + notes[first...].map(\.message).joined(separator: "; "))
  }
}
