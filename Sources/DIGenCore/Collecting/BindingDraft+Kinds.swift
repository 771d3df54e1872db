// What only decorators, weak bindings, templates and factories have.
extension BindingDraft {
  mutating func addDecoration(_ written: Written<TypeSyntax>) {
    guard let type = resolve(written.value, in: blueprint.optionScope, at: written.location) else { return }
    binding.decoration = .init(
      name: written.value.associatedName, type: type, order: options.order ?? 0, location: written.location,
      followsIsolation: options.isolation == nil && blueprint.globalActor == nil && blueprint.adoptedActor == nil)
  }

  /// Where DIGen can't tell whether the type is a class, the compiler does.
  mutating func checkWeakness() {
    let kind = graph.types.symbol(of: binding.type)?.kind
    let isValue =
      switch graph.types.canonicalForm(binding.type) {
      case .nominal: kind == .declared(.struct) || kind == .declared(.enum) || graph.types.isPlainValue(binding.type)
      case .composition: false
      default: true
      }
    guard isValue else { return }
    fail(
      .invalidOption, "'\(graph.describe(binding.type))' isn't a class, so it can't be held weakly",
      at: options.locations[.lifetime] ?? binding.location, fix: "make it a class, or choose another 'lifetime:'")
  }

  /// The type that a parameter asks for must say what each generic parameter is.
  mutating func checkTemplate() {
    let isTelling = { [graph, binding] (pattern: TypeID) in
      var found: [String: TypeID] = [:]
      if case .parameter = graph.types[graph.types.unwrapped(pattern)] { return false }
      return graph.program.unify(pattern, with: pattern, into: &found) && found.count == binding.genericParameters.count
    }
    guard !binding.patterns.contains(where: isTelling) else { return }
    let names = binding.genericParameters.map { "'\($0)'" }.joined(separator: ", ")
    fail(
      .unsupportedDeclaration, "'\(binding.title)' is generic, and the type that it is bound as doesn't tell \(names)",
      at: binding.location,
      fix:
        "bind it as a type that has \(names) among its arguments, or write a '// @Provides' function that calls it with concrete types"
    )
  }

  mutating func addRequirements(of conformance: Conformance) {
    for (position, requirement) in conformance.requirements.enumerated() {
      guard let result = requirement.result else { continue }
      binding.parameters.append(
        Parameter(
          role: .requirement(position), name: requirement.name, type: result, location: requirement.location,
          condition: requirement.condition))
    }
  }
}

extension Binding.Definition {
  /// The types by which a template is found.
  var patterns: [TypeID] { decoration.map { [$0.type] } ?? offers.map(\.type) + memberships.map(\.collection) }
}
