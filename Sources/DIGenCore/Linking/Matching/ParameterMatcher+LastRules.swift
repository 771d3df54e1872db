// The rules that need every binding's runtime parameters, and those that only apply after them.
extension ParameterMatcher {
  mutating func matchLast() {
    if let requirement { matchRequirement(requirement) }
    if !isDone { matchClosure() }
    guard !isDone, !namesOmittedBinding else { return }
    if requirement == nil {
      chooseByNameOrType(among: convertibleAccessors, by: .subtype)
      chooseByNameOrType(among: lastResorts(for: parameter.type), by: .lastResort)
    }
    matchCallToLastResort()
  }

  /// The properties of dependencies' inputs that fit a type.
  func lastResorts(for type: TypeID) -> [WiredAccessor] {
    let accepted = types.accepted(by: type)
    return resolver.index.lastResorts(from: binding.container).filter { accepted.contains(types.canonical($0.type)) }
  }

  func takesNothing(_ accessor: WiredAccessor) -> Bool { resolver.wiring.signature(of: accessor)?.isEmpty ?? true }

  /// A `T!` for a `T`, and a `@Sendable` function for a plain one.
  private var convertibleAccessors: [WiredAccessor] {
    var found = accessors(for: types.intern(.optional(parameter.type))).filter { accessor in
      let given = primary(of: accessor)
      return given.shared.value.isImplicitlyUnwrapped && given.type == accessor.type
    }
    if var function = types.function(types.unwrapped(parameter.type)), !function.attributes.contains("Sendable") {
      function.attributes.append("Sendable")
      found += accessors(for: types.intern(.function(function)))
    }
    return found
  }

  private mutating func chooseByNameOrType(among accessors: [WiredAccessor], by rule: Match.Rule) {
    let candidates = accessors.filter(takesNothing).map(Contender.init)
    let names = parameter.chosenName.map { [$0] } ?? parameter.askedNames
    choose(among: candidates.filter { names.contains($0.accessor.name.text) }, by: rule)
    guard parameter.choice == nil, !types.isPlainValue(parameter.type) else { return }
    choose(among: candidates, by: rule)
  }
}
