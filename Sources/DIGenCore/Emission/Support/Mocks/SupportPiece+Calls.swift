extension SupportPiece {
  /// With a settable property for each array in each mock, mocks would take half as long again to compile.
  static let callsSource = #"""
    /// The arguments of a mock's calls: an array for each property of `Keys`.
    @dynamicMemberLookup nonisolated public struct ContainerCalls<Keys>: @unchecked Sendable {
      private let _keys: Keys
      private var _arrays: [String: Any] = [:]
      fileprivate var _assigned = ContainerAssignments<Self>()

      fileprivate init(_ keys: Keys) { _keys = keys }

      public subscript<Call>(dynamicMember path: Swift.KeyPath<Keys, ContainerCallKey<Call>>) -> [Call] {
        get {
          let key = _keys[keyPath: path]
          return _arrays[key.name].flatMap(key.read) ?? []
        }
        set {
          let key = _keys[keyPath: path]
          _arrays[key.name] = key.write(newValue)
          _assigned.note { [name = key.name] in $0._arrays[name] = $1._arrays[name] }
        }
      }

      fileprivate mutating func _append<Call>(_ call: Call, to key: ContainerCallKey<Call>) {
        // With a second reference to the array, `append` would copy all of it.
        var recorded = _arrays.removeValue(forKey: key.name).flatMap(key.read) ?? []
        recorded.append(call)
        _arrays[key.name] = key.write(recorded)
      }
    }

    /// The name of one array in `calls`, and how it is stored.
    nonisolated public struct ContainerCallKey<Call>: Swift.ExpressibleByStringLiteral {
      fileprivate let name: String
      fileprivate var read: (Any) -> [Call]? = { $0 as? [Call] }
      fileprivate var write: ([Call]) -> Any = { $0 }

      public init(stringLiteral name: Swift.StaticString) { self.name = name.description }

      /// The array of another key, which holds each call in a wrapper.
      fileprivate init<Wrapper>(_ key: ContainerCallKey<Wrapper>, unwrap: @escaping (Wrapper) -> Call, wrap: @escaping (Call) -> Wrapper) {
        name = key.name
        read = { key.read($0)?.map(unwrap) }
        write = { key.write($0.map(wrap)) }
      }
    }
    """#
}
