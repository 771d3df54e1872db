/// The words that `why` and the page have in common.
extension GraphView {
  /// `bookStore: BookStore`, or `makeDetail(for: Book) async -> Detail`.
  func signature(of accessor: Accessor) -> String {
    let type = graph.describe(accessor.isOptional ? graph.types.intern(.optional(accessor.type)) : accessor.type)
    guard accessor.lifetime == .transient else { return "\(accessor.memberName): \(type)" }
    let parameters = (graph.primary(of: accessor).links.runtimeParameters ?? []).map {
      "\($0.label ?? "_"): \(graph.describe($0.type))"
    }
    return "\(accessor.memberName)(\(parameters.joined(separator: ", ")))\(accessor.effects.specifiers) -> \(type)"
  }

  /// `shared, main actor, in Container, from module Search`
  func summary(of binding: Binding) -> String {
    let parts: [String?] = [
      binding.lifetime.rawValue, binding.isEager ? "eager" : nil, binding.traits.isolation.phrase,
      binding.definition.cleanups.first.map { "cleaned up by \($0.method)()" }, "in " + graph[binding.container].name,
      module(of: binding).map { "from module " + $0 }, phrase(for: binding.links.presence),
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }

  /// `store: BookStore`
  func subject(of need: Need) -> String {
    switch need.parameter.role {
    case .argument: "\(need.parameter.title): \(graph.describe(need.parameter.type))"
    case .receiver: "owner"
    case .element(let key): key.map { "entry " + $0 } ?? "element"
    }
  }

  /// What the parameter gets.
  func outcome(of need: Need) -> String {
    switch need.match.source {
    case .accessor, .closure, .standIn:
      (need.match.isDeferred ? "a closure for " : "") + (need.target.map { graph[$0].title } ?? "")
    case .caller: "the caller's value"
    case .literal(let text): text
    case .defaultValue: "its default value"
    case .fault(let diagnostic): diagnostic.id == .ambiguousBinding ? "AMBIGUOUS" : "MISSING"
    }
  }

  /// The rule that matched, and where.
  func rule(of need: Need, in binding: Binding) -> String {
    let rule =
      switch need.match.rule {
      case .runtime: "by 'runtime:'"
      case .using: "by 'using:'"
      case .name: "by name"
      case .defaultValue: "no binding has its name and type"
      case .onlyBinding: "the only binding of its type"
      case .closure: "by the closure's type"
      case .owner: "it is a member of it"
      case .member: "by 'into:'"
      case .none: need.hole?.message ?? ""
      }
    let place = phrase(for: need.condition, given: binding.context(in: graph))
    return rule + (place.map { ", " + $0 } ?? "") + (need.isOnCycle ? "; CYCLE" : "")
  }
}

extension Isolation {
  var phrase: String { self == .mainActor ? "main actor" : "nonisolated" }
}

extension Effects {
  var words: [String] { specifiers.split(separator: " ").map(String.init) }
}
