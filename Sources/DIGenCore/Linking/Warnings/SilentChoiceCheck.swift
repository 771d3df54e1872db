/// Warns where a parameter gets something by a later rule, although an earlier one nearly applied.
struct SilentChoiceCheck {
  let index: AccessorIndex
  private var graph: DependencyGraph { index.graph }

  func run() {
    let concealed = Lazy { conformingBindings() }
    for binding in graph.bindings where binding.isAnnotated {
      for parameter in binding.links.parameters where parameter.role == .argument && !parameter.matches.isEmpty {
        if graph.containers.count > 1,
          parameter.matches.allSatisfy({ [.onlyBinding, .defaultValue].contains($0.rule) }),
          warnOfNameInChild(parameter, of: binding)
        {
          continue
        }
        guard parameter.defaultValue != nil, parameter.matches.allSatisfy({ $0.rule == .defaultValue }),
          let (reason, other, fix) = nearFit(for: parameter, of: binding, conforming: concealed)
        else { continue }
        warnOfKeptDefault(parameter, of: binding, although: reason, other: other, fix: fix)
      }
      guard let (parameters, property) = binding.definition.callee?.hiddenArguments else { continue }
      for parameter in parameters {
        let isPlain = graph.types.isPlainValue(parameter.type)
        guard
          let accessor = index.accessors(for: parameter.type, from: binding.container).first(where: {
            !isPlain || parameter.isCalled($0.name.text)
          })
        else { continue }
        warnOfKeptDefault(
          parameter, of: binding,
          although: "'\(accessor.name.text)' is bound: '\(property)' makes the memberwise initializer private",
          other: graph.primary(of: accessor), fix: "write an 'init' that takes '\(parameter.title)'")
      }
    }
  }

  private func warnOfKeptDefault(
    _ parameter: Parameter, of binding: Binding, although reason: String, other: Binding, fix: String
  ) {
    graph.reportOnce(
      .defaultKept, "parameter '\(parameter.title)' of '\(binding.title)' keeps its default value, although \(reason)",
      at: parameter.location, notes: [.init("'\(other.title)' is bound here", at: other.location)],
      fix: "\(fix); to keep the default, add 'using: [\(parameter.title): default]'")
  }

  private func nearFit(for parameter: Parameter, of binding: Binding, conforming: Lazy<[Symbol: [Binding]]>)
    -> (reason: String, other: Binding, fix: String)?
  {
    let isOther = { (other: Binding) in
      other !== binding && graph.solver.isPossible(other.links.presence, and: binding.links.presence)
    }
    let fitting = index.accessors(for: parameter.type, from: binding.container)
    if let function = graph.types.function(graph.types.unwrapped(parameter.type)),
      !graph.types.isPlainValue(parameter.type)
    {
      let target = index.accessors(for: function.result, from: binding.container).map(graph.primary).first {
        $0.links.runtimeParameters?.map { graph.types.canonical($0.type) } == function.parameters.map(\.type)
      }
      if let target, fitting.isEmpty {
        return ("a closure for '\(target.title)' could be generated", target, "to get that, remove the default")
      }
    }
    let namesakes = parameter.askedNames.flatMap { index.accessors(named: $0, from: binding.container) }
    if let namesake = namesakes.first(where: { accessor in
      !fitting.contains { $0 === accessor } && isOther(graph.primary(of: accessor))
    }),
      graph.types.isPlainValue(namesake.type) == graph.types.isPlainValue(parameter.type)
        || namesake.name.origin != .type
    {
      return (
        "'\(namesake.name.text)' is bound, as '\(graph.describe(namesake.type))' and not '\(graph.describe(parameter.type))'",
        graph.primary(of: namesake), "to inject it, give both the same type"
      )
    }
    guard fitting.isEmpty, let symbol = graph.types.symbol(of: graph.types.unwrapped(parameter.type)),
      symbol.kind != .external || !KnownTypes.isStandard(symbol.name),
      let other = conforming.value[symbol]?.first(where: {
        isOther($0) && graph.sees($0.container, from: binding.container)
      })
    else { return nil }
    let name = graph.describe(graph.types.unwrapped(parameter.type))
    return (
      "'\(other.title)' is a '\(name)'", other,
      "to inject '\(other.title)', remove the default and \(graph.advice(toOffer: other, as: name))"
    )
  }

  /// The bindings under each supertype of what they build.
  private func conformingBindings() -> [Symbol: [Binding]] {
    graph.bindings.filter(\.isAnnotated).reduce(into: [:]) { found, binding in
      for ancestor in graph.types.symbol(of: binding.type).map(graph.names.ancestors) ?? [] {
        found[ancestor, default: []].append(binding)
      }
    }
  }

  private func warnOfNameInChild(_ parameter: Parameter, of binding: Binding) -> Bool {
    let inner = index.accessorsAnywhere(for: parameter.type).first {
      $0.name.origin != .type && parameter.isCalled($0.name.text) && $0.container != binding.container
        && graph.sees(binding.container, from: $0.container)
    }
    guard let inner else { return false }
    let taken = parameter.matches.compactMap(\.accessor).first.map { graph[$0].name.text }
    let child = graph[inner.container].name
    graph.reportOnce(
      .nearMiss,
      "parameter '\(parameter.title)' of '\(binding.title)' gets \(taken.map { "'\($0)'" } ?? "its default value"), because only '\(child)' has '\(inner.name.text)'",
      at: parameter.location,
      notes: [.init("'\(inner.name.text)' is bound here", at: graph.primary(of: inner).location)],
      fix:
        "to get that one, add 'in: \(child)' to '\(binding.title)'; to keep this one, add 'using: [\(parameter.title): \(taken ?? "default")]'"
    )
    return true
  }
}

/// A value that only some runs need.
final class Lazy<Value> {
  private let make: () -> Value
  private(set) lazy var value = make()

  init(_ make: @escaping () -> Value) { self.make = make }
}
