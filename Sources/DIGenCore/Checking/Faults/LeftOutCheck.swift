/// Warns of a dependency's binding that can't be seen, where seeing it would have changed the wiring.
final class LeftOutCheck {
  /// What would be different if the binding could be seen.
  enum Loss {
    case unknown
    case member(of: TypeID)
    case eagerStart
    case environment
    case replacement(of: WiredBinding)
    case argument(Parameter, of: WiredBinding)
  }

  private let wiring: Wiring
  private lazy var index = AccessorIndex(wiring, leavingOut: [])

  /// The parameters that got something other than a binding of their name, under that name.
  private lazy var askers: [String: [(binding: WiredBinding, parameter: Parameter)]] = {
    var found: [String: [(binding: WiredBinding, parameter: Parameter)]] = [:]
    for binding in wiring.bindings {
      for parameter in binding.links.parameters {
        guard parameter.matches.contains(where: { $0.rule == .onlyBinding || $0.rule == .defaultValue }) else {
          continue
        }
        for name in parameter.askedNames { found[name, default: []].append((binding, parameter)) }
      }
    }
    return found
  }()

  static func faults(in wiring: Wiring) -> [Fault] {
    if wiring.invisibles.isEmpty { return [] }
    // An error that names an invisible binding has a note at its place.
    let errors = wiring.bindings.flatMap(\.links.parameters).flatMap(\.matches).compactMap(\.fault)
    let explained = Set(errors.filter { $0.id == .inaccessible }.flatMap(\.notes).map(\.location))
    let check = LeftOutCheck(wiring)
    return wiring.invisibles.compactMap { invisible in
      guard !explained.contains(invisible.location), let loss = check.loss(without: invisible) else { return nil }
      return Fault(.leftOut(invisible, loss: loss, in: wiring), of: [], kind: .repeated)
    }
  }

  private init(_ wiring: Wiring) { self.wiring = wiring }

  private func loss(without invisible: InvisibleBinding) -> Loss? {
    switch invisible.stake {
    case .hiddenOnPurpose: nil
    case .member(let collection): .member(of: collection)
    case .eager: .eagerStart
    case .environment: .environment
    case .meantToBeSeen: .unknown
    case .replacement: lostReplacement(by: invisible) ?? lostArgument(of: invisible)
    case .nothing: lostArgument(of: invisible)
    }
  }

  private func lostReplacement(by invisible: InvisibleBinding) -> Loss? {
    let replaced = invisible.types.flatMap(index.accessorsAnywhere).first {
      !wiring.types.isPlainValue($0.type) || invisible.names.contains($0.name.text)
    }
    return replaced.map { .replacement(of: wiring.primary(of: $0)) }
  }

  private func lostArgument(of invisible: InvisibleBinding) -> Loss? {
    let namesakes = invisible.names.flatMap { askers[$0] ?? [] }
    let asker = namesakes.first { invisible.types.contains(wiring.types.unwrapped($0.parameter.type)) }
    return asker.map { .argument($0.parameter, of: $0.binding) }
  }
}
