/// What `environment:` says of one of a binding's accessors. It is a class, so that an offer without one stays small.
package final class EnvironmentOption {
  package enum Supply: Hashable {
    /// `true`: the container's modifier supplies the object under its type.
    case byType
    /// The modifier sets this property of `EnvironmentValues`.
    case keyPath([String])
    /// `false`: the app supplies it.
    case byHand
  }

  package let supply: Supply
  let place: SourcePlace
  /// The `#if` around the binding.
  let condition: Condition

  init(_ supply: Supply, at place: SourcePlace, condition: Condition) {
    self.supply = supply
    self.place = place
    self.condition = condition
  }

  /// As it is written after `environment:`.
  package var spelling: String {
    switch supply {
    case .byType: "true"
    case .keyPath(let names): Identifier.keyPath(names)
    case .byHand: "false"
    }
  }
}
