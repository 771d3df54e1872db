extension SupportPiece {
  static let handoverSource = #"""
    // An eager instance that outlasts `shutdown()` and holds a generated closure would keep its container alive for ever.
    // So an inner container builds such instances, and `shutdown()` hands them over to the outer one, which the user holds.
    nonisolated extension ContainerStorage {
      /// Nil is for an `init` that threw.
      func setOuter(_ outer: ContainerStorage?) { locked { findOuter = { [weak outer] in outer } } }

      /// If the outer container is gone, the instance lives on only while someone else holds it.
      func handOver<Value>(_ slot: Slot<Value>) {
        #if Cleanups
        // The call that runs that shutdown hands over when it ends.
        guard locked({ shutdown == nil }) else { return }
        #endif
        guard let findOuter = locked({ findOuter }), let holder = locked({ giveUp(slot) }) else { return }
        guard let outer = findOuter() as? ContainerStorage else { return }
        outer.locked { outer.slots[keyPath: slot].entry = holder }
      }

      /// Moves the slot's instance into a new entry, and keeps only weak references to the two.
      private func giveUp<Value>(_ slot: Slot<Value>) -> ContainerInstance<Value>? {
        guard let entry = slots[keyPath: slot].entry, let value = entry.value else { return nil }
        let holder = ContainerInstance<Value>(entry.name, entry.lifetime)
        holder.value = value
        entry.value = nil
        entry.findHandedOver = { [weak holder, weak object = value as AnyObject] in
          holder?.value ?? object.flatMap { $0 as? Value }
        }
        return holder
      }

      /// A task that the instance begins may ask for it at once, and its accessor has no way to wait.
      func willStart<Value>(_ slot: Slot<Value>, _ value: Value) {
        if let owner = owner(of: slot) { return owner.willStart(slot, value) }
        locked {
          guard let entry = slots[keyPath: slot].entry else { return }
          entry.startingValue = value
          noteBirth(of: entry)
        }
      }

      /// Like `started`, for an instance that may be starting, or may have been handed over.
      func startedOrHandedOver<Value>(_ slot: Slot<Value>) -> Value {
        if let value = existing(slot) ?? locked({ slots[keyPath: slot].entry?.startingValue }) { return value }
        return shared(slot) {
          let fault = "'\(name(of: slot))' is eager, and was asked for before the container's init had built it"
          fatalError(fault + ", or after it was freed with its container.")
        }
      }
    }
    """#
}
