// What only decorators, weak bindings, templates and factories have.
extension BindingDraft {
  mutating func addDecoration(_ written: Written<TypeSyntax>) {
    guard let type = resolve(written.value, in: blueprint.scope(of: .decorates), at: written.location) else { return }
    let hasOwnIsolation = options.isolation != nil || blueprint.globalActor != nil || blueprint.adoptedActor != nil
    binding.decoration = Decoration(
      name: written.value.associatedName, type: type, order: options.order ?? 0, location: written.location,
      followsIsolation: !hasOwnIsolation)
  }

  /// Where DIGen can't tell whether the type is a class, the compiler does.
  mutating func checkWeakness() {
    guard isKnownValue(binding.type) else { return }
    faults.append(.weakValue(program.describe(binding.type), at: options.locations[.lifetime] ?? binding.location))
  }

  private func isKnownValue(_ type: TypeID) -> Bool {
    switch program.types.canonicalForm(type) {
    case .nominal(let symbol, _, _):
      symbol.kind == .declared(.struct) || symbol.kind == .declared(.enum) || program.types.isPlainValue(type)
    case .composition: false
    default: true
    }
  }

  /// The type that a parameter asks for must say what each generic parameter is.
  mutating func checkTemplate() {
    if !binding.patterns.contains(where: tellsEveryArgument) { faults.append(.untellingTemplate(binding)) }
  }

  private func tellsEveryArgument(_ pattern: TypeID) -> Bool {
    if case .parameter = program.types[program.types.unwrapped(pattern)] { return false }
    var arguments: [String: TypeID] = [:]
    let fits = program.unify(pattern, with: pattern, into: &arguments)
    return fits && arguments.count == binding.genericParameters.count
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
