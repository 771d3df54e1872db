// Which of a binding's accessors go into SwiftUI's environment.
extension BindingDraft {
  mutating func addEnvironment(_ written: Written<EnvironmentOption.Supply>) {
    if binding.offers.isEmpty { return }
    let place = SourcePlace(location: written.location, file: blueprint.scope(of: .environment).file)
    let option = EnvironmentOption(written.value, at: place, condition: binding.condition)
    let positions =
      switch written.value {
      case .byHand: Array(binding.offers.indices)
      case .byType: observableOffers(for: option)
      case .keyPath(let names): offers(at: names, for: option)
      }
    for position in positions { binding.offers[position].environment = option }
  }

  private mutating func observableOffers(for option: EnvironmentOption) -> [Int] {
    let positions = binding.offers.indices.filter { program.mayBeObservableClass(binding.offers[$0].type) }
    if positions.isEmpty { faults.append(.notObservable(binding.offers[0], in: program, at: option.place.location)) }
    return positions
  }

  /// A property holds one type, so of several accessors it gets the one that has its name.
  private mutating func offers(at keyPath: [String], for option: EnvironmentOption) -> [Int] {
    let declarations = program.environmentProperties(startingPath: keyPath)
    if let hidden = declarations.first, !declarations.contains(where: { program.sources.visibleAccess(of: $0) != nil })
    {
      let isInMainModule = program.isInMainModule(file: hidden.scope.file)
      faults.append(.hiddenEnvironmentProperty(keyPath[0], isInMainModule: isInMainModule, at: option.place.location))
    }
    if binding.offers.count == 1 { return [0] }
    let positions = binding.offers.indices.filter { binding.offers[$0].name.text == keyPath.last }
    if positions.isEmpty { faults.append(.keyPathForSeveralTypes(option, of: binding)) }
    return positions
  }
}
