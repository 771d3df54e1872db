/// Warns of a dependency's binding that can't be seen, where seeing it would have changed the wiring.
struct LeftOutCheck {
  let index: AccessorIndex
  /// Those that an error names already.
  let explained: Set<SourceLocation>
  private var graph: DependencyGraph { index.graph }

  func run() {
    if graph.gaps.invisible.isEmpty { return }
    let askers = Lazy { parametersThatMissedTheirName() }
    for invisible in graph.gaps.invisible where !explained.contains(invisible.location) {
      guard let consequence = consequence(of: invisible, askers: askers) else { continue }
      graph.reportOnce(
        .leftOut, "'\(invisible.title)' is left out\(consequence), because \(invisible.obstacle.cause)",
        at: invisible.location,
        notes: [], fix: invisible.obstacle.advice + "; to hide it on purpose, make it public with '@_spi(Hidden)'")
    }
  }

  private func consequence(of invisible: Gaps.Invisible, askers: Lazy<[String: [(Binding, Parameter)]]>) -> String? {
    switch invisible.stake {
    case .hiddenOnPurpose: return nil
    case .member(let collection): return " of '\(graph.describe(collection))'"
    case .eager: return ", and so is never built"
    case .meantToBeSeen: return ""
    case .replacement:
      if let replaced = invisible.types.flatMap(index.accessorsAnywhere).first(where: {
        !graph.types.isPlainValue($0.type) || invisible.names.contains($0.name.text)
      }) {
        return ", and so doesn't replace '\(graph.primary(of: replaced).title)'"
      }
    case .nothing: break
    }
    let asker = invisible.names.flatMap { askers.value[$0] ?? [] }.first {
      invisible.types.contains(graph.types.unwrapped($1.type))
    }
    return asker.map { ", although parameter '\($1.title)' of '\($0.title)' names it" }
  }

  private func parametersThatMissedTheirName() -> [String: [(Binding, Parameter)]] {
    var found: [String: [(Binding, Parameter)]] = [:]
    for binding in graph.bindings {
      for parameter in binding.links.parameters
      where parameter.matches.contains(where: { [.onlyBinding, .defaultValue].contains($0.rule) }) {
        for name in parameter.askedNames { found[name, default: []].append((binding, parameter)) }
      }
    }
    return found
  }
}
