extension SupportPiece {
  static let isolatedFieldsSource = #"""
    /// Names the type of a stub, or of a key of `Calls`.
    nonisolated public protocol ContainerFieldType {
      associatedtype Value
    }

    /// What is nested in an actor has no isolation, whatever the module's default is.
    public actor ContainerFields {
      /// Holds a value such as a `Set<Row>`, where `Row` may be `Hashable` only on the main actor. Nonisolated code can't
      /// have an expression of that type, but it can have one of this.
      @propertyWrapper public struct Field<Kind: ContainerFieldType> {
        /// Nil until it is set.
        public var projectedValue: Kind.Value?
        private let empty: () -> Kind.Value

        public var wrappedValue: Kind.Value {
          get { projectedValue ?? empty() }
          set { projectedValue = newValue }
        }

        public init() where Kind.Value: Swift.ExpressibleByArrayLiteral { empty = { [] } }
        public init() where Kind.Value: Swift.ExpressibleByDictionaryLiteral { empty = { [:] } }
        public init() where Kind.Value: Swift.ExpressibleByNilLiteral { empty = { nil } }
        public init(_ name: Swift.StaticString) where Kind.Value: Swift.ExpressibleByStringLiteral, Kind.Value.StringLiteralType == Swift.StaticString {
          empty = { .init(stringLiteral: name) }
        }
      }

      deinit {}
    }
    """#
}
