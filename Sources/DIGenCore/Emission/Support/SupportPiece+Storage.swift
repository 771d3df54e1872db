extension SupportPiece {
  static let storageSource = #"""
    /// A container's slots, with their overrides in place.
    nonisolated final class ContainerStorage<Slots: AnyObject>: ContainerLedger, @unchecked Sendable {
      typealias Slot<Value> = Swift.ReferenceWritableKeyPath<Slots, ContainerSlot<Value>>
      let slots: Slots
      let overrides: [(name: String, assign: (Slots) -> Void)]
      let base: (storage: ContainerStorage, rebuilt: Swift.Set<String>)?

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
        try existing(slot()) ?? build(slot(), make)
      }

      #if Lock
      /// Has the compiler check that threads may share the instance.
      func shared<Value: Sendable>(sendable slot: @autoclosure () -> Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        try existing(slot()) ?? build(slot(), make)
      }

      @inline(__always) func existing<Value>(_ slot: Slot<Value>) -> Value? {
        lock.lock()
        defer { lock.unlock() }
        return slots[keyPath: slot].existing
      }
      #else
      @inline(__always) func existing<Value>(_ slot: Slot<Value>) -> Value? { slots[keyPath: slot].existing }
      #endif

      /// `dynamic` keeps the optimizer from copying this for each binding, which would slow a release build down.
      private dynamic func build<Value>(_ slot: Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let owner = owner(of: slot) { return try owner.shared(slot, make) }
        return try build(in: ContainerPlace(slots, slot), make)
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

    /// Which slots are built from which, read from lines such as `library: store, cache`. A `*` stands for any slot.
    nonisolated struct ContainerGraph {
      private var users: [String: [String]] = [:]
      #if Cleanups
      private var needs: [String: [String]] = [:]
      #endif

      init(_ text: String) {
        for line in text.split(separator: "\n") {
          let names = line.split { " :,".contains($0) }.map { String($0) }
          for need in names.dropFirst() { users[need, default: []].append(names[0]) }
          #if Cleanups
          needs[names[0], default: []] += names.dropFirst()
          #endif
        }
      }

      /// These slots and all that is built from them, but not through one of `fixed`.
      func users(of names: [String], stoppingAt fixed: Swift.Set<String> = []) -> Swift.Set<String> {
        reach(from: names.isEmpty ? [] : names + ["*"]) { users[$0, default: []].filter { !fixed.contains($0) } }
      }

      #if Cleanups
      /// All that these slots are built from, directly or not.
      func needs(of names: [String]) -> Swift.Set<String> {
        let found = reach(from: names.flatMap { needs[$0, default: []] }) { needs[$0, default: []] }
        return found.contains("*") ? found.union(users.keys).union(needs.keys) : found
      }

      #endif
      private func reach(from starts: [String], through neighbours: (String) -> [String]) -> Swift.Set<String> {
        var found = Swift.Set<String>()
        var pending = starts
        while let name = pending.popLast() {
          if found.insert(name).inserted { pending += neighbours(name) }
        }
        return found
      }
    }
    """#
}
