/// Swift can't leave out one argument under `#if`, so the whole call is written both ways. This bounds how often.
struct VariantLimit {
  static let maximumSplits = 8

  let graph: DependencyGraph

  func run() {
    for binding in graph.bindings where binding.isAnnotated && binding.links.parameters.count > Self.maximumSplits {
      var splits: [Condition] = []
      for parameter in binding.links.parameters {
        let condition = graph.solver.simplified(parameter.whereGiven, given: binding.links.presence)
        guard !graph.solver.inAnyProfile(condition).atoms.isEmpty, !splits.contains(condition),
          !splits.contains(!condition)
        else { continue }
        splits.append(condition)
      }
      guard splits.count > Self.maximumSplits else { continue }
      graph.report(
        .limit,
        "\(splits.count) unrelated conditions decide which arguments '\(binding.title)' gets, and DIGen writes out at most \(Self.maximumSplits)",
        at: binding.location,
        fix: "make their default values 'nil' or literals, or bind what they need in every configuration")
    }
  }
}

extension Parameter {
  /// Where the call has an argument for it.
  var whereGiven: Condition {
    if matches.count == 1 {
      if case .defaultValue = matches[0].source { return .never } else { return matches[0].condition }
    }
    let injected = matches.filter { if case .defaultValue = $0.source { false } else { true } }
    return .anyOf((literalDefault == nil || injected.isEmpty ? injected : matches).map(\.condition))
  }
}
