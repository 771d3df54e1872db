extension SupportPiece {
  static let eagerInstancesSource = #"""
    nonisolated extension ContainerStorage {
      /// An eager instance with effects, which only the container's `init` can build.
      func started<Value>(_ slot: Slot<Value>) -> Value {
        shared(slot) { fatalError("'\(name(of: slot))' is eager, and was asked for before the container's init had built it.") }
      }
    }
    """#
}
