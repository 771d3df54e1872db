/// A class to generate for a protocol, a composition of protocols, a closure or a struct of closures.
package final class Mock {
  /// What the mock's `value` is. Each of its requirements stands for one closure.
  struct Value {
    struct Argument {
      var label: String?
      var type: TypeID
    }

    var type: TypeID
    /// For a struct: how it is made, with an argument for each closure. Nil for a closure.
    var initializer: (target: ExtendedType, arguments: [Argument])?
  }

  let symbol: Symbol
  package let title: String
  /// In the order in which they are written. Empty if the mock has a value instead.
  let protocols: [Symbol]
  let value: Value?
  package let conformance: Result<Conformance, Conformance.Obstacle>

  init(symbol: Symbol, protocols: [Symbol], conformance: Result<Conformance, Conformance.Obstacle>) {
    self.symbol = symbol
    title = protocols.map(\.qualifiedName).joined(separator: " & ")
    self.protocols = protocols
    value = nil
    self.conformance = conformance
  }

  init(symbol: Symbol, title: String, value: Value, conformance: Result<Conformance, Conformance.Obstacle>) {
    self.symbol = symbol
    self.title = title
    protocols = []
    self.value = value
    self.conformance = conformance
  }

  var name: String { symbol.name }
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
