/// A class to generate for a protocol, or for a composition of protocols.
package final class Mock {
  let symbol: Symbol
  /// In the order in which they are written.
  let protocols: [Symbol]
  package let conformance: Result<Conformance, Conformance.Obstacle>

  init(symbol: Symbol, protocols: [Symbol], conformance: Result<Conformance, Conformance.Obstacle>) {
    self.symbol = symbol
    self.protocols = protocols
    self.conformance = conformance
  }

  var name: String { symbol.name }
  package var title: String { protocols.map(\.qualifiedName).joined(separator: " & ") }
}

/// What a mocking container does with a binding.
package enum Treatment: Equatable {
  /// An input, a binding with the container's profile, or a collection.
  case asWritten
  /// `real:` lists it.
  case real
  case mock
  /// It is transient, and so holds nothing for good.
  case built
  /// A mock, an input or a profile's binding has taken its place.
  case replaced
  case outOfReach(reason: String)
}
