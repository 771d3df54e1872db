extension SupportPiece {
  static let storageSource = #"""
    /// A container's slots, with their overrides in place.
    nonisolated final class ContainerStorage<Slots: AnyObject>: ContainerLedger, @unchecked Sendable {
      typealias Slot<Value> = Swift.ReferenceWritableKeyPath<Slots, ContainerSlot<Value>>
      let slots: Slots
      let overrides: [(name: String, assign: (Slots) -> Void)]
      let base: (storage: ContainerStorage, rebuilt: Swift.Set<String>)?
      #if Cleanups
      override var overriddenNames: [String] { overrides.map(\.name) }
      #endif

      /// `overriding` passes the `old` storage, which goes on keeping every instance that `change` doesn't reach.
      init(_ slots: Slots, _ change: (inout ContainerOverrides<Slots>) -> Void, over old: (storage: ContainerStorage, graph: String)? = nil) {
        var added = ContainerOverrides(_slots: slots)
        change(&added)
        let earlier = old?.storage.overrides ?? []
        self.slots = slots
        overrides = earlier + added._entries
        base = old.map { storage, graph in
          let fixed = Swift.Set(earlier.map(\.name))
          return (storage, ContainerGraph(graph).users(of: added._entries.map(\.name), stoppingAt: fixed))
        }
        for entry in overrides { entry.assign(slots) }
      }

      /// As an autoclosure, the key path is only created if there is something to build.
      func shared<Value>(_ slot: @autoclosure () -> Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let value = existing(slot()) { return value }
        return try build(slot(), make)
      }

      #if Lock
      /// Has the compiler check that threads may share the instance.
      func shared<Value: Sendable>(sendable slot: @autoclosure () -> Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let value = existing(slot()) { return value }
        return try build(slot(), make)
      }

      @inline(__always) func existing<Value>(_ slot: Slot<Value>) -> Value? {
        lock.lock()
        defer { lock.unlock() }
      #else
      @inline(__always) func existing<Value>(_ slot: Slot<Value>) -> Value? {
      #endif
        #if Cleanups
        if shutdown != nil, let value = valueForCleanup(slot) { return value }
        #endif
        return slots[keyPath: slot].existing
      }
      #if Cleanups

      private dynamic func valueForCleanup<Value>(_ slot: Slot<Value>) -> Value? {
        slots[keyPath: slot].entry.flatMap { instanceForCleanup(before: $0) }?.value
      }
      #endif

      /// `dynamic` keeps the optimizer from copying this for each binding, which would slow a release build down.
      private dynamic func build<Value>(_ slot: Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        switch claim(slot) {
        case .existing(let value):
          return value
        case .new(let finish):
          var built: Value?
          defer { finish(built) }
          let value = try make()
          built = value
          return value
        }
      }

      private func claim<Value>(_ slot: Slot<Value>) -> Claim<Value> {
        owner(of: slot)?.claim(slot) ?? locked { claim(in: ContainerPlace(slots, slot)) }
      }

      func name<Value>(of slot: Slot<Value>) -> String { locked { slots[keyPath: slot].name } }

      /// Whether the slot's instance is that of the container which this one overrides.
      func shares(_ name: String) -> Bool { base?.rebuilt.contains(name) == false }

      /// The storage to ask in this one's place.
      func owner<Value>(of slot: Slot<Value>) -> ContainerStorage? {
        guard let base, shares(name(of: slot)) else { return nil }
        return base.storage
      }

      nonisolated deinit {}
    }

    \#(graphSource)
    """#
}
