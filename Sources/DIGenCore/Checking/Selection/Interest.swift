/// What some bindings ask for and give. It tells whether a binding that is missing would have mattered to them.
struct Interest {
  private var soughtNames: Set<String> = []
  private var soughtTypes: Set<TypeID> = []
  private var givenNames: Set<String> = []
  private var givenTypes: Set<TypeID> = []
  private let types: TypeTable

  init(of bindings: [WiredBinding], in wiring: Wiring) {
    types = wiring.types
    for binding in bindings {
      givenNames.formUnion(binding.offers.map(\.name.text))
      givenTypes.formUnion(binding.offers.map { types.unwrapped($0.type) })
      for parameter in binding.links.parameters { add(parameter) }
    }
  }

  private mutating func add(_ parameter: Parameter) {
    if case .element = parameter.role { return }
    // What the caller passes, a default value and a literal ask for no binding.
    let isChosen = parameter.isRuntime || parameter.choice != nil
    if isChosen, parameter.chosenName == nil { return }
    soughtNames.formUnion(parameter.chosenName.map { [$0] } ?? parameter.askedNames)
    // Another binding of its type makes no difference to a parameter that gets one by name.
    let isMetByName = !parameter.matches.isEmpty && parameter.matches.allSatisfy { $0.rule == .using }
    if isMetByName { return }
    for type in parameter.soughtTypes(in: types) {
      soughtTypes.formUnion([type] + types.members(of: type))
      if let symbol = types.symbol(of: type) { soughtTypes.insert(types.nominal(symbol)) }
    }
  }

  func isAffected(by omission: Omission) -> Bool {
    if seeks(anyOf: omission.types, names: omission.names) { return true }
    return omission.changedTypes.contains(where: givenTypes.contains)
      || omission.changedName.map(givenNames.contains) == true
  }

  func isAffected(by invisible: InvisibleBinding) -> Bool { seeks(anyOf: invisible.types, names: invisible.names) }

  private func seeks(anyOf types: [TypeID], names: [String]) -> Bool {
    types.contains(where: soughtTypes.contains) || names.contains(where: soughtNames.contains)
  }
}
