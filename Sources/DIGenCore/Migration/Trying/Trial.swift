import DIGenCore

/// Changes that are put to the real graph before they are made. Each proposal is known by a number.
protocol Proposals {
  /// What the proposals that stand come to.
  var edits: [TextEdit] { get }

  /// Amends or withdraws whatever the trial speaks against. False if nothing had to change.
  /// No change may undo an earlier one, so that the trials come to an end.
  mutating func amend(after trial: Trial) -> Bool
}

/// Copies of the files with the proposals in them, and the graph of each module that has a container.
struct Trial {
  struct Objection {
    var proposal: Int
    var reason: Reason
  }

  let workspace: Workspace
  /// By module.
  let graphs: [Int: DependencyGraph]
  /// The first line of each proposal's edit.
  private(set) var firstLines: [Int: Int] = [:]
  private let earlier: EarlierWarnings
  /// By path, and then by line.
  private var proposalsByLine: [String: [Int: Int]] = [:]
  /// The proposals that only claim an annotation which was there before.
  private var claims: Set<Int> = []
  /// By module, and then by proposal.
  private var bindings: [Int: [Int: [Binding]]] = [:]

  /// Tries the proposals until the graphs have nothing against those that stand, and gives the files with those in them.
  static func settle(_ proposals: inout some Proposals, in workspace: Workspace) -> Workspace {
    let earlier = EarlierWarnings(in: workspace)
    while case let edits = proposals.edits, !edits.isEmpty {
      let trial = Trial(edits, in: workspace, earlier: earlier)
      if !proposals.amend(after: trial) { return trial.workspace }
    }
    return workspace
  }

  private init(_ edits: [TextEdit], in original: Workspace, earlier: EarlierWarnings) {
    let (edited, placed) = original.applying(edits)
    self.earlier = earlier
    workspace = edited
    graphs = Dictionary(uniqueKeysWithValues: edited.modulesWithContainers.map { ($0, edited.graph(of: $0)) })
    for item in placed {
      guard let proposal = item.edit.proposal else { continue }
      firstLines[proposal] = item.lines.lowerBound
      if item.edit.text.isEmpty { claims.insert(proposal) }
      for line in item.lines { proposalsByLine[item.edit.path, default: [:]][line] = proposal }
    }
    for (module, graph) in graphs {
      for binding in graph.bindings where binding.isAnnotated {
        guard let proposal = proposal(at: binding.location) else { continue }
        bindings[module, default: [:]][proposal, default: []].append(binding)
      }
    }
  }

  func proposal(at location: SourceLocation) -> Int? { proposalsByLine[location.path]?[location.line] }

  func bindings(of proposal: Int, in module: Int) -> [Binding] { bindings[module]?[proposal] ?? [] }

  /// Every error and new warning, each laid at the door of a proposal.
  var diagnosed: [Objection] {
    graphs.keys.sorted().flatMap(diagnosed(in:))
  }

  /// A binding that the user wrote must go on getting what it gets today.
  var disturbances: [Objection] {
    var objections: [Objection] = []
    for (_, graph) in graphs.sorted(by: { $0.key < $1.key }) {
      for binding in graph.bindings where proposal(at: binding.location) == nil {
        graph.forEachDependency(of: binding) { parameter, _, target, _ in
          guard let proposal = proposal(at: target.location), !claims.contains(proposal) else { return }
          let reason = Reason("it would change what '\(binding.title)' gets for '\(parameter.title)'")
          objections.append(Objection(proposal: proposal, reason: reason))
        }
      }
    }
    return objections
  }

  private func diagnosed(in module: Int) -> [Objection] {
    guard let graph = graphs[module] else { return [] }
    let news = graph.diagnostics.filter { $0.isError || !earlier.contains($0, in: module) }
    guard let first = news.first else { return [] }
    var owners: [SourceLocation: Int] = [:]
    for (proposal, own) in bindings[module, default: [:]].sorted(by: { $0.key < $1.key }) {
      for parameter in own.flatMap(\.links.parameters) { owners[parameter.location] = proposal }
    }
    let objections = news.compactMap { diagnostic -> Objection? in
      let places = [diagnostic.location] + diagnostic.notes.map(\.location)
      let culprit = places.lazy.compactMap { proposal(at: $0) ?? owners[$0] }.first
      return culprit.map { Objection(proposal: $0, reason: Reason(diagnostic)) }
    }
    if !objections.isEmpty { return objections }
    return suspects(for: first, in: graph).map { Objection(proposal: $0, reason: Reason(first)) }
  }

  /// For a diagnostic at no proposal's line: the proposals in its file, or else all that the graph has read.
  private func suspects(for diagnostic: Diagnostic, in graph: DependencyGraph) -> [Int] {
    let neighbours = Set(proposalsByLine[diagnostic.location.path, default: [:]].values)
    if !neighbours.isEmpty { return neighbours.sorted() }
    return Set(graph.sources.files.flatMap { proposalsByLine[$0.path, default: [:]].values }).sorted()
  }
}

/// The diagnostics that each module had before the proposals. Most modules' are never asked for.
private final class EarlierWarnings {
  private let workspace: Workspace
  private var known: [Int: Set<[String]>] = [:]

  init(in workspace: Workspace) { self.workspace = workspace }

  func contains(_ diagnostic: Diagnostic, in module: Int) -> Bool {
    if known[module] == nil { known[module] = Set(workspace.graph(of: module).diagnostics.map(Self.identity)) }
    return known[module]?.contains(Self.identity(of: diagnostic)) == true
  }

  /// Edits move lines, so those can't be compared.
  private static func identity(of diagnostic: Diagnostic) -> [String] {
    [diagnostic.location.path, diagnostic.message]
  }
}
