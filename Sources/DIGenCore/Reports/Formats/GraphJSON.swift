import DIGenCore

/// The document that docs/command.md describes. Its words are spelt out here, so that renaming a case can't change them.
struct GraphJSON {
  static let format = "digen-graph"

  let view: GraphView
  private var graph: DependencyGraph { view.graph }

  var document: JSON {
    .object([
      ("format", .string(Self.format)),
      ("version", .number(1)),
      ("profile", optional(view.profile?.name)),
      ("focus", optional(view.focus?.name)),
      ("profiles", strings(graph.solver.profiles.map(\.name))),
      ("containers", .array(graph.containers.map(json))),
      ("bindings", .array(view.bindings.map(json))),
      ("cycles", .array(view.cycles.map { strings($0.map { view.ids[$0.index] }) })),
      ("diagnostics", .array(view.diagnostics.map(JSON.init))),
    ])
  }

  private func json(_ container: ContainerModel) -> JSON {
    .object([
      ("name", .string(container.name)),
      ("parent", optional(container.parent.map { graph[$0].name })),
      ("location", container.location.map(JSON.init) ?? .null),
      ("isolation", json(container.isolation)),
      ("effects", strings(container.initEffects.words)),
    ])
  }

  private func json(_ binding: Binding) -> JSON {
    .object(
      [
        ("id", .string(view.ids[binding.id.index])),
        ("title", .string(binding.title)),
        ("kind", .string(kind(of: binding))),
        ("type", .string(graph.describe(binding.type))),
        ("container", .string(graph[binding.container].name)),
        ("module", optional(view.module(of: binding))),
        ("location", JSON(binding.location)),
        (
          "lifetime", .string(binding.lifetime.word)
        ),
        ("isolation", json(binding.traits.isolation)),
        ("eager", .bool(binding.isEager)),
        ("cleanup", optional(binding.definition.cleanups.first?.method)),
        ("ownEffects", strings(binding.ownEffects.words)),
        ("effects", strings(binding.traits.effects.words)),
        ("when", json(view.circumstances(of: binding.links.presence))),
        ("runtimeParameters", binding.links.runtimeParameters.map { .array($0.map(json)) } ?? .null),
        ("accessors", .array(view.accessors(of: binding).map(json))),
        ("needs", .array(view.needs[binding.id.index].map { json($0, of: binding) })),
      ] + additions(for: binding))
  }

  /// The members that only some bindings have.
  private func additions(for binding: Binding) -> [(key: String, value: JSON)] {
    var members: [(key: String, value: JSON)] = []
    if binding.isDecorator { members.append(("decorates", .string(binding.offers[0].name.text))) }
    if let start = binding.definition.starts.first { members.append(("start", .string(start.method))) }
    if let asker = binding.definition.askedAt { members.append(("madeFor", JSON(asker.location))) }
    let treatment: String? =
      switch binding.treatment {
      case .asWritten: "asWritten"
      case .real: "real"
      case .mock: "mock"
      case .built: "built"
      case .outOfReach: "outOfReach"
      case .replaced, nil: nil
      }
    if let treatment { members.append(("treatment", .string(treatment))) }
    if case .outOfReach(let reason) = binding.treatment { members.append(("reason", .string(reason))) }
    return members
  }

  private func json(_ parameter: RuntimeParameter) -> JSON {
    .object([
      ("name", .string(parameter.name)), ("label", optional(parameter.label)),
      ("type", .string(graph.describe(parameter.type))),
    ])
  }

  private func json(_ accessor: Accessor) -> JSON {
    .object([
      ("name", .string(accessor.name.text)), ("member", .string(accessor.memberName)),
      ("type", .string(graph.describe(accessor.type))), ("optional", .bool(accessor.isOptional)),
      ("effects", strings(accessor.effects.words)),
    ])
  }

  private func json(_ need: Need, of binding: Binding) -> JSON {
    let (role, key): (String, String?) =
      switch need.parameter.role {
      case .argument: ("argument", nil)
      case .receiver: ("owner", nil)
      case .mention: ("mention", nil)
      case .requirement: ("requirement", nil)
      case .element(let key): ("element", key)
      case .givenMembers: ("element", nil)
      }
    let (gets, literal): (String, String?) =
      switch need.match.source {
      case .accessor, .standIn: ("binding", nil)
      case .closure: ("closure", nil)
      case .caller: ("runtime", nil)
      case .literal(let text): ("literal", text)
      case .defaultValue: ("default", nil)
      case .fault, .vacancy: ("nothing", nil)
      }
    return .object([
      ("role", .string(role)),
      ("name", .string(need.parameter.name)),
      ("label", optional(need.parameter.label)),
      ("key", optional(key)),
      ("type", .string(graph.describe(need.parameter.type))),
      ("location", JSON(need.parameter.location)),
      ("when", json(view.circumstances(of: need.condition, given: graph.context(of: binding)))),
      ("rule", optional(name(of: need.match.rule))),
      ("gets", .string(gets)),
      ("binding", optional(need.target.map { view.ids[$0.index] })),
      ("literal", optional(literal)),
      ("fault", need.hole.map(JSON.init) ?? .null),
    ])
  }

  private func json(_ circumstances: [Circumstance]?) -> JSON {
    guard let circumstances else { return .null }
    return .array(
      circumstances.map {
        let condition = optional($0.condition.isAlways ? nil : $0.condition.text)
        return .object([("profiles", strings($0.profiles.map(\.name))), ("condition", condition)])
      })
  }

  private func json(_ isolation: Isolation) -> JSON { .string(isolation == .mainActor ? "mainActor" : "nonisolated") }

  private func kind(of binding: Binding) -> String {
    switch binding.recipe {
    case .initializer: "initializer"
    case .function: "function"
    case .property: "property"
    case .input: "input"
    case .inputProperty: "inputProperty"
    case .collection: "collection"
    case .container: "container"
    case .childFactory: "childContainer"
    case .mock: "mock"
    case .factory: "factory"
    case .forwarded: "inputProperty"
    }
  }

  private func name(of rule: Match.Rule) -> String? {
    switch rule {
    case .runtime: "runtime"
    case .using: "using"
    case .name: "name"
    case .defaultValue: "default"
    case .onlyBinding: "type"
    case .closure: "closure"
    case .subtype: "subtype"
    case .lastResort: "dependencyInput"
    case .wrapped: "decorates"
    case .owner: "owner"
    case .member: "into"
    case .none: nil
    }
  }

  private func optional(_ text: String?) -> JSON { text.map(JSON.string) ?? .null }
  private func strings(_ texts: [String]) -> JSON { .array(texts.map(JSON.string)) }
}
