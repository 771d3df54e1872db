import DIGenCore

/// The singletons and services that are proposed for an annotation. A proposal's number is its candidate's position.
struct Guesses: Proposals {
  private let survey: Survey
  private(set) var candidates: [Candidate]

  init(_ candidates: [Candidate], survey: Survey) {
    self.candidates = candidates
    self.survey = survey
  }

  private var proposed: [Int] { candidates.indices.filter { candidates[$0].state == .proposed } }
  private var mainModule: Int { survey.workspace.mainModule }

  var edits: [TextEdit] {
    proposed.sorted { candidates[$0].header.location < candidates[$1].header.location }.map { position in
      let candidate = candidates[position]
      return survey.files[candidate.file].inserting(
        comment: candidate.annotation, above: candidate.header.firstLine, proposal: position)
    }
  }

  /// Each step waits for a trial that the earlier ones are content with.
  mutating func amend(after trial: Trial) -> Bool {
    guard let graph = trial.graphs[mainModule] else { return false }
    let tried = proposed
    if leaveStrayComments(in: trial) || chooseForDefaults(in: trial, graph: graph) { return true }
    leave(trial.diagnosed)
    if proposed == tried {
      for position in tried { inspect(position, in: trial, graph: graph) }
      leave(trial.disturbances)
    }
    if proposed == tried { return false }
    leaveDependents(among: tried, in: trial, graph: graph)
    return true
  }

  private mutating func leave(_ objections: [Trial.Objection]) {
    for objection in objections { candidates[objection.proposal].leave(objection.reason) }
  }

  /// On a line with several declarations, a comment goes to the first or to more than one.
  private mutating func leaveStrayComments(in trial: Trial) -> Bool {
    var hasStrayComment = false
    for (file, positions) in Dictionary(grouping: proposed, by: { candidates[$0].file }) {
      guard let scanned = trial.workspace.files[survey.files[file].path]?.contents.scanned else { continue }
      let headers = scanned.types.map(\.header) + scanned.properties.map(\.header) + scanned.functions.map(\.header)
      let byLine = Dictionary(grouping: headers) { $0.annotations.first?.location.line }
      let fault = scanned.diagnostics.first(where: \.isError)?.message
      for position in positions {
        let columns = byLine[trial.firstLines[position], default: []].map(\.location.column)
        if columns == [candidates[position].header.location.column] { continue }
        candidates[position].leave(
          Reason(fault ?? "it shares its line with other code, so a comment can't single it out"))
        hasStrayComment = true
      }
    }
    return hasStrayComment
  }

  /// A default that is the singleton is injected. Any other is kept, as it is today.
  private mutating func chooseForDefaults(in trial: Trial, graph: DependencyGraph) -> Bool {
    var isChanged = false
    let bound = Dictionary(grouping: graph.accessors) { graph.types.unwrapped($0.type) }
    let singletonUses = singletonUses()
    for position in proposed {
      guard let binding = trial.bindings(of: position, in: mainModule).first else { continue }
      var choices: [String] = []
      for parameter in binding.links.parameters where parameter.defaultValue != nil {
        guard let accessor = bound[graph.types.unwrapped(parameter.type)]?.first else { continue }
        let line = trial.workspace.files[parameter.location.path]?.originalLine(parameter.location.line)
        let use = SingletonUse(title: graph.primary(of: accessor).title, file: candidates[position].file, line: line)
        let isSingleton = singletonUses.contains(use)
        if isSingleton, parameter.isCalled(accessor.name.text) { continue }
        let choice = isSingleton ? Identifier.escaped(accessor.name.text) : "default"
        choices.append("\(Identifier.escaped(parameter.title)): \(choice)")
      }
      if choices == candidates[position].choices { continue }
      candidates[position].choices = choices
      isChanged = true
    }
    return isChanged
  }

  private struct SingletonUse: Hashable {
    var title: String
    var file: Int
    /// In the file on disk.
    var line: Int?
  }

  private func singletonUses() -> Set<SingletonUse> {
    let uses = candidates.filter(\.isSingleton).flatMap { singleton in
      singleton.uses.map { use in
        let line = survey.files[use.file].originalLine(use.mention.location.line)
        return SingletonUse(title: singleton.title, file: use.file, line: line)
      }
    }
    return Set(uses)
  }

  /// Leaves what the graph accepts, but the compiler or the user wouldn't.
  private mutating func inspect(_ position: Int, in trial: Trial, graph: DependencyGraph) {
    let own = trial.bindings(of: position, in: mainModule)
    if own.isEmpty {
      let fix = "make it public, with any initializer"
      return candidates[position].leave(Reason("the container's module can't see it", fix: fix))
    }
    for binding in own {
      let leavesMainActor = binding.traits.isolation == .nonisolated || binding.ownEffects.contains(.async)
      var crossing = leavesMainActor ? [binding.type] : []
      if leavesMainActor || candidates[position].symbol.kind == .declared(.actor) {
        crossing += binding.links.parameters.filter { $0.matches.contains { $0.accessor != nil } }.map(\.type)
      }
      guard let type = crossing.first(where: { !isSendable($0, in: graph) }) else { continue }
      candidates[position].leave(Reason("'\(graph.describe(type))' would cross actors, and isn't marked 'Sendable'"))
    }
  }

  private func isSendable(_ type: TypeID, in graph: DependencyGraph) -> Bool {
    guard let symbol = graph.types.symbol(of: graph.types.unwrapped(type)) else { return false }
    return symbol.kind == .declared(.actor)
      || symbol.kind != .declared(.protocol) && graph.program.globalActor(of: symbol) != nil
      || graph.names.ancestors(of: symbol).contains { $0.name == "Sendable" || $0.name == "Actor" }
  }

  /// Saves a trial for each link of a chain.
  private mutating func leaveDependents(among tried: [Int], in trial: Trial, graph: DependencyGraph) {
    var dependents = Array(repeating: [Int](), count: candidates.count)
    for position in tried {
      guard let binding = trial.bindings(of: position, in: mainModule).first else { continue }
      graph.forEachDependency(of: binding) { parameter, _, target, _ in
        guard parameter.defaultValue == nil, let need = trial.proposal(at: target.location) else { return }
        dependents[need].append(position)
      }
    }
    let left = tried.filter { candidates[$0].state != .proposed }
    Digraph(successors: dependents).spread(from: left) { need, dependent in
      guard candidates[dependent].state == .proposed else { return false }
      candidates[dependent].leave(Reason("it needs '\(candidates[need].title)', which is left"))
      return true
    }
  }
}
