/// Makes a binding from a template for each type that is needed, and that no ordinary binding has.
struct TemplateExpander {
  struct Need {
    var type: TypeID
    var container: ContainerID
    var condition: Condition
    var location: SourceLocation
    var file: Int
  }

  private struct Instance: Hashable {
    var template: Int
    var arguments: [TypeID]
  }

  static let maximumDepth = 32
  static let maximumCount = 20_000

  private let graph: DependencyGraph
  private let templates: [Binding.Definition]
  private var definitions: [Binding.Definition]
  /// Where each type has a binding that is written by hand, and is in every profile.
  private var ordinary: [TypeID: [(container: ContainerID, condition: Condition)]] = [:]
  private var names: Set<String> = []
  private var made: [Instance: Int] = [:]
  /// Definitions whose needs are yet to be met, with how many templates led to each.
  private var pending: [(definition: Int, depth: Int)]

  /// `seeds` are the types that a container's options name.
  static func expand(_ all: [Binding.Definition], seeds: [Need], in graph: DependencyGraph) -> [Binding.Definition] {
    guard all.contains(where: { !$0.genericParameters.isEmpty }) else { return all }
    var expander = TemplateExpander(all, graph: graph)
    for seed in seeds { expander.meet(seed, depth: 0) }
    while let (index, depth) = expander.pending.popLast() { expander.visit(index, depth: depth) }
    return expander.definitions
  }

  private init(_ all: [Binding.Definition], graph: DependencyGraph) {
    self.graph = graph
    templates = all.filter { !$0.genericParameters.isEmpty }
    definitions = all.filter(\.genericParameters.isEmpty)
    pending = definitions.indices.reversed().map { ($0, 0) }
    for definition in definitions where definition.profiles == nil {
      for offer in definition.offers {
        ordinary[graph.types.unwrapped(offer.type), default: []].append((definition.container, definition.condition))
        names.insert(offer.name.text)
      }
    }
  }

  private mutating func visit(_ index: Int, depth: Int) {
    let definition = definitions[index]
    for parameter in definition.parameters where !parameter.isRuntime {
      switch parameter.choice?.value {
      case nil where parameter.defaultValue == nil: break
      case .binding(let name) where !names.contains(name): break
      default: continue
      }
      let type = graph.types.unwrapped(parameter.type)
      let place = definition.askedAt ?? (parameter.location, definition.file)
      meet(
        Need(
          type: graph.types.function(type)?.result ?? type, container: definition.container,
          condition: definition.condition && parameter.condition, location: place.location, file: place.file),
        depth: depth)
    }
    for offer in definition.offers {
      let need = Need(
        type: offer.type, container: definition.container, condition: definition.condition,
        location: definition.askedAt?.location ?? definition.location, file: definition.askedAt?.file ?? definition.file
      )
      for template in templates.indices where templates[template].decoration != nil {
        make(template, for: need, depth: depth)
      }
    }
  }

  private mutating func meet(_ need: Need, depth: Int) {
    let bound = ordinary[graph.types.unwrapped(need.type), default: []].filter {
      graph.sees($0.container, from: need.container)
    }
    for template in templates.indices where templates[template].decoration == nil {
      var need = need
      // One with a profile replaces the ordinary binding there, as any other would.
      if templates[template].profiles == nil { need.condition = need.condition && !.anyOf(bound.map(\.condition)) }
      make(template, for: need, depth: depth)
    }
  }

  private mutating func make(_ position: Int, for need: Need, depth: Int) {
    let template = templates[position]
    guard !graph.gaps.isOpenEnded, let arguments = graph.arguments(of: template, giving: need.type),
      graph.solver.isPossible(need.condition, and: template.condition)
    else { return }
    let (instance, condition) = (
      Instance(template: position, arguments: arguments), template.condition && need.condition
    )
    if let known = made[instance] {
      guard !graph.solver.holds(definitions[known].condition, given: condition) else { return }
      definitions[known].condition = graph.solver.simplified(definitions[known].condition || condition)
      return pending.append((known, depth + 1))
    }
    guard depth < Self.maximumDepth, made.count < Self.maximumCount,
      var definition = try? graph.instantiate(template, with: arguments)
    else { return reportEndless(template, for: need) }
    (definition.condition, definition.askedAt) = (graph.solver.simplified(condition), (need.location, need.file))
    for index in definition.offers.indices {
      definition.offers[index].name = BindingNaming.prefixed(
        definition.offers[index].name, by: arguments, in: graph.types)
    }
    let asked = graph.types.unwrapped(need.type)
    let kept = definition.offers.filter { offer in
      let type = graph.types.unwrapped(offer.type)
      return type == asked || ordinary[type] == nil || template.profiles != nil
    }
    if !kept.isEmpty { definition.offers = kept }
    made[instance] = definitions.count
    pending.append((definitions.count, depth + 1))
    definitions.append(definition)
  }

  private func reportEndless(_ template: Binding.Definition, for need: Need) {
    graph.gaps.isOpenEnded = true
    graph.report(
      .limit,
      "the template '\(template.title)' needs ever more bindings of itself, and DIGen makes at most \(Self.maximumDepth) in a row",
      at: template.location, notes: [.init("the first is needed here", at: need.location)],
      fix: "end the chain with a '// @Provides' function for one of the types, or give that parameter a default value")
  }
}
