extension SupportPiece {
  static let handoverSource = #"""
    // An eager instance that outlasts `shutdown()` and holds a generated closure would keep its container alive for ever.
    // So an inner container builds such instances, and `shutdown()` hands them over to the outer one, which the user holds.
    nonisolated extension ContainerStorage {
      func takeOver<Value>(_ slot: Slot<Value>) {
        guard let inner = base?.storage else { return }
        let (entry, value) = inner.locked { (inner.slots[keyPath: slot].entry, inner.slots[keyPath: slot].entry?.value) }
        guard let entry, let value else { return }
        let object = value as AnyObject
        locked { slots[keyPath: slot].entry = entry }
        inner.locked {
          inner.instances.removeAll { $0 === entry }
          inner.slots[keyPath: slot].entry = nil
          inner.slots[keyPath: slot].handedOver = { [weak entry, weak object] in entry?.value ?? object.flatMap { $0 as? Value } }
        }
        Swift.withExtendedLifetime(object) {}
      }

      /// Like `started`, for an instance that may have been handed over.
      func startedOrHandedOver<Value>(_ slot: Slot<Value>) -> Value {
        if let value = existing(slot) { return value }
        guard let find = locked({ slots[keyPath: slot].handedOver }) else {
          return owner(of: slot)?.startedOrHandedOver(slot) ?? started(slot)
        }
        guard let value = find() else {
          fatalError("'\(name(of: slot))' was freed with its container, after shutdown(), but a closure still needs it.")
        }
        return value
      }
    }
    """#
}
