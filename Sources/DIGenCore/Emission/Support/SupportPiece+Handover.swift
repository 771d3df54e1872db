extension SupportPiece {
  static let handoverSource = #"""
    // An eager instance that outlasts `shutdown()` and holds a generated closure would keep its container alive for ever.
    // So an inner container builds such instances, and `shutdown()` hands them over to the outer one, which the user holds.

    /// What the inner storage keeps of an instance that it has handed over.
    nonisolated final class ContainerHandedOver: ContainerEntry, @unchecked Sendable {
      weak var entry: ContainerEntry?
      weak var object: AnyObject?
      nonisolated deinit {}
    }

    nonisolated extension ContainerStorage {
      final func takeOver<Value>(_ slot: ContainerSlot<Value>) {
        let (line, note) = (slot.key.line, ContainerHandedOver(slot.key))
        guard let inner = base?.storage, let entry = inner.exclusively({ inner[line].value }) else { return }
        if inner.overrides.contains(where: { $0 === entry }) { return }
        (note.entry, note.object) = (entry, slot.value(of: entry) as AnyObject)
        exclusively { self[line].value = entry }
        inner.exclusively { inner[line] = (nil, note) }
      }

      /// Like `started`, for an instance that may have been handed over. The inner storage finds it for as long as it lives.
      final func startedOrHandedOver<Value>(_ slot: ContainerSlot<Value>) -> Value {
        guard let note = exclusively({ self[slot.key.line].build as? ContainerHandedOver }) else {
          return owner(of: slot.key.name)?.startedOrHandedOver(slot) ?? started(slot)
        }
        if let entry = note.entry { return slot.value(of: entry) }
        if let object = note.object, let value = object as? Value { return value }
        fatalError("'\(slot.key.name)' was freed with its container, after shutdown(), but a closure still needs it.")
      }
    }
    """#
}
