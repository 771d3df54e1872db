nonisolated extension ContainerStorage {
  /// An eager instance with effects. Its accessor has no way to build it, so its slot outlasts `shutdown()`.
  final func started<Value>(_ slot: ContainerSlot<Value>) -> Value {
    shared(slot) { fatalError("'\(slot.key.name)' is eager, and was asked for before the container's init had built it.") }
  }
}
