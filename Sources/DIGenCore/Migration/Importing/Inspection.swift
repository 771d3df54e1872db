import DIGenCore

/// Compares what a trial's graphs give each draft with what it should get.
struct Inspection {
  private let drafts: [Draft]
  private let trial: Trial
  private let codebase: Codebase

  init(of drafts: [Draft], in trial: Trial, codebase: Codebase) {
    self.drafts = drafts
    self.trial = trial
    self.codebase = codebase
  }

  /// Those that don't have one binding, with the accessor that the old container is made to call.
  var misbound: [Trial.Objection] {
    let faults = trial.graphs.values.flatMap(\.diagnostics).filter(\.isError).sorted { $0.location < $1.location }
    let faultsByProposal = Dictionary(grouping: faults) { trial.proposal(at: $0.location) }
    return drafts.indices.filter { !isBoundRightly($0) }.map { proposal in
      let reason =
        faultsByProposal[proposal]?.first.map(Reason.init) ?? Reason("DIGen can't bind its type where that is declared")
      return Trial.Objection(proposal: proposal, reason: reason)
    }
  }

  /// `missing` are the parameters that `using:` has to name. `wrong` are those that get something else even so.
  var choices: (missing: [(proposal: Int, parameter: String)], wrong: [Trial.Objection]) {
    let warned = Set(trial.graphs.values.flatMap(\.diagnostics).filter { !$0.isError }.map(\.location))
    var missing: [(proposal: Int, parameter: String)] = []
    var wrong: [Trial.Objection] = []
    for (proposal, draft) in drafts.enumerated() {
      guard let (binding, graph) = binding(of: proposal) else { continue }
      for parameter in binding.links.parameters where parameter.role == .argument {
        let need = draft.needs.first { $0.parameter == parameter.title }
        let isDefaulted = draft.defaulted.contains(parameter.title)
        let isHandle = draft.provider?.handles.contains { $0.name == parameter.title } == true
        if isHandle
          || gets(need?.binding, parameter, in: graph) && (draft.isAdopted || !warned.contains(parameter.location))
        {
          continue
        }
        let canBeChosen = (need?.registration != nil || isDefaulted) && !draft.isAdopted
        if canBeChosen, !draft.explicit.contains(parameter.title) {
          missing.append((proposal, parameter.title))
        } else {
          wrong.append(
            Trial.Objection(proposal: proposal, reason: Reason("'\(parameter.title)' wouldn't get what it gets today")))
        }
      }
    }
    return (missing, wrong)
  }

  /// `name` is nil for a parameter that should get no binding.
  private func gets(_ name: String?, _ parameter: Parameter, in graph: DependencyGraph) -> Bool {
    guard let name else { return parameter.matches.allSatisfy { $0.accessor == nil && $0.fault == nil } }
    return !parameter.matches.isEmpty
      && parameter.matches.allSatisfy { $0.accessor.map { graph[$0].name.text } == name }
  }

  private func binding(of proposal: Int) -> (Binding, DependencyGraph)? {
    let module = drafts[proposal].host.module
    let bindings = trial.bindings(of: proposal, in: module)
    guard bindings.count == 1, let graph = trial.graphs[module] else { return nil }
    return (bindings[0], graph)
  }

  private func isBoundRightly(_ proposal: Int) -> Bool {
    let draft = drafts[proposal]
    guard let (binding, graph) = binding(of: proposal), binding.lifetime == draft.lifetime,
      binding.links.accessors.count == 1,
      binding.profiles == draft.profile.map({ [$0] })
    else { return false }
    let accessor = graph[binding.links.accessors[0]]
    let isOnlyOurs = accessor.variants.allSatisfy { trial.proposal(at: graph[$0.binding].location) != nil }
    return isOnlyOurs && accessor.memberName == BindingText(draft, in: codebase).memberName
      && graph.program.identity(of: accessor.type) == codebase.identity(of: draft.type)
  }
}
