import DIGenCore

/// The words that `why` and the page have in common.
extension GraphView {
  /// `bookStore: BookStore`, or `makeDetail(for: Book) async -> Detail`.
  func signature(of accessor: Accessor) -> String {
    let type = graph.describe(accessor.isOptional ? graph.types.intern(.optional(accessor.type)) : accessor.type)
    guard accessor.form == .method else { return "\(accessor.memberName): \(type)" }
    let parameters = (graph.primary(of: accessor).links.runtimeParameters ?? []).map {
      "\($0.label ?? "_"): \(graph.describe($0.type))"
    }
    return "\(accessor.memberName)(\(parameters.joined(separator: ", ")))\(accessor.effects.specifiers) -> \(type)"
  }

  /// `shared, main actor, in Container, from module Search`
  func summary(of binding: Binding) -> String {
    let parts: [String?] = [
      binding.lifetime.word,
      binding.definition.decoration.map { _ in "decorates " + binding.offers[0].name.text },
      binding.definition.askedAt.map { "made from a template for \($0.location)" },
      binding.definition.starts.first.map { "started by \($0.method)()" }, binding.isEager ? "eager" : nil,
      binding.traits.isolation.phrase, environmentPhrase(of: binding),
      binding.definition.cleanups.first.map { "cleaned up by \($0.method)()" }, "in " + graph[binding.container].name,
      module(of: binding).map { "from module " + $0 }, binding.isInUse ? phrase(for: binding.links.presence) : nil,
    ]
    return parts.compactMap { $0 }.joined(separator: ", ")
  }

  private func environmentPhrase(of binding: Binding) -> String? {
    guard let option = accessors(of: binding).flatMap(\.environment).first else { return nil }
    switch option.supply {
    case .byType: return "put into the environment"
    case .keyPath: return "put into the environment at " + option.spelling
    case .byHand: return "put into the environment by hand"
    }
  }

  /// What a mocking container does with it.
  func treatment(of binding: Binding) -> String? {
    let opening = "in \(graph[ContainerID.root].name): "
    switch binding.treatment {
    case nil: return nil
    case .outOfReach(let reason): return opening + "out of reach. " + reason
    case .replaced:
      let others = graph.accessors.filter { accessor in
        accessor.container == binding.container && binding.offers.contains { $0.name.text == accessor.name.text }
      }.flatMap(\.variants).map { graph[$0.binding] }.filter(\.isInUse)
      return opening + "replaced" + (others.isEmpty ? "" : " by " + others.map(\.title).joined(separator: ", "))
    case let other?: return opening + other.phrase
    }
  }

  /// `store: BookStore`
  func subject(of need: Need) -> String {
    switch need.parameter.role {
    case .argument: "\(need.parameter.title): \(graph.describe(need.parameter.type))"
    case .receiver: "owner"
    case .mention: "\(need.parameter.title), in 'using:'"
    case .requirement: "\(need.parameter.title): \(graph.describe(need.parameter.type))"
    case .element(let key): key.map { "entry " + $0 } ?? "element"
    case .givenMembers: "elements"
    }
  }

  /// What the parameter gets.
  func outcome(of need: Need) -> String {
    switch need.match.source {
    case .accessor, .closure, .standIn:
      (need.match.isDeferred ? "a closure for " : "") + (need.target.map { graph[$0].title } ?? "")
    case .vacancy: "nothing"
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
      case .subtype: "as a subtype"
      case .lastResort: "an input of a dependency"
      case .wrapped: "by 'decorates:'"
      case .owner: "it is a member of it"
      case .member: "by 'into:'"
      case .none: need.hole?.message ?? ""
      }
    let place = phrase(for: need.condition, given: graph.context(of: binding))
    return rule + (place.map { ", " + $0 } ?? "") + (need.isOnCycle ? "; CYCLE" : "")
  }
}

extension Isolation {
  var phrase: String { self == .mainActor ? "main actor" : "nonisolated" }
}

extension Treatment {
  var phrase: String {
    switch self {
    case .asWritten: "as written"
    case .real: "real"
    case .mock: "mocked"
    case .built: "built"
    case .replaced: "replaced"
    case .outOfReach: "out of reach"
    }
  }
}

extension Effects {
  var words: [String] { specifiers.split(separator: " ").map(String.init) }
}
