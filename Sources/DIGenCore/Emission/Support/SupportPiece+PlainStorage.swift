extension SupportPiece {
  static let plainStorageSource = #"""
    /// Where a container keeps one binding's instance or override.
    public typealias ContainerSlot<Value> = (name: String, value: Value?)

    \#(overridesSource)

    /// Keeps a container's instances. Only the main actor uses it, so it needs no lock.
    nonisolated final class ContainerStorage<Slots: AnyObject> {
      typealias Slot<Value> = Swift.ReferenceWritableKeyPath<Slots, ContainerSlot<Value>>
      private(set) var slots: Slots
      let overrides: [(name: String, assign: (Slots) -> Void)]
      private let base: (storage: ContainerStorage, rebuilt: Swift.Set<String>)?
      #if LastingInstances
      private var lastingInstances: [(Slots) -> Void] = []
      #endif
      #if GeneratedClosures
      private var namesBeingBuilt = Swift.Set<String>()
      #endif

      /// `overriding` passes the `old` storage, which goes on keeping every instance that `change` doesn't reach.
      init(_ slots: Slots, _ change: (inout ContainerOverrides<Slots>) -> Void, over old: (storage: ContainerStorage, graph: String)? = nil) {
        var added = ContainerOverrides(_slots: slots)
        change(&added)
        self.slots = slots
        overrides = (old?.storage.overrides ?? []) + added._entries
        base = old.map { ($0.storage, $0.storage.reach(of: added._entries.map(\.name), in: $0.graph)) }
        for entry in overrides { entry.assign(slots) }
      }

      func shared<Value>(_ slot: @autoclosure () -> Slot<Value>, _ make: () throws -> Value) rethrows -> Value {
        try slots[keyPath: slot()].value ?? build(slot(), in: slots, make)
      }

      /// `dynamic` keeps the optimizer from copying this for each binding, which would slow a release build down.
      private dynamic func build<Value>(_ slot: Slot<Value>, in slots: Slots, _ make: () throws -> Value) rethrows -> Value {
        #if GeneratedClosures
        let name = slots[keyPath: slot].name
        if let base, shares(name) { return try base.storage.shared(slot, make) }
        if !namesBeingBuilt.insert(name).inserted {
          \#(reentrySource)
        }
        defer { namesBeingBuilt.remove(name) }
        #else
        if let base, !base.rebuilt.contains(slots[keyPath: slot].name) { return try base.storage.shared(slot, make) }
        #endif
        let value = try make()
        slots[keyPath: slot].value = value
        return value
      }

      #if GeneratedClosures
      func shares(_ name: String) -> Bool { base?.rebuilt.contains(name) == false }

      #else
      #if Environment
      func shares(_ name: String) -> Bool { base?.rebuilt.contains(name) == false }

      #endif
      #endif
      #if LastingInstances
      /// Builds an eager instance with effects. Its accessor has no way to build another, so it outlasts `shutdown()`.
      func start<Value>(_ slot: Slot<Value>, _ make: () throws -> Value) rethrows {
        let value = try shared(slot, make)
        slots[keyPath: slot].value = value
        lastingInstances.append { $0[keyPath: slot].value = value }
      }

      func started<Value>(_ slot: Slot<Value>) -> Value {
        shared(slot) { fatalError("'\(slots[keyPath: slot].name)' is eager, and was asked for before the container's init had built it.") }
      }

      #endif
      /// Frees the old instances only once the new slots are in place, since a `deinit` may ask for something.
      func replaceSlots(with empty: Slots) {
        for entry in overrides { entry.assign(empty) }
        #if LastingInstances
        for assign in lastingInstances { assign(empty) }
        #endif
        Swift.withExtendedLifetime(slots) { slots = empty }
      }

      /// These slots and all that is built from them, but not through an override. In `graph`, a `*` stands for any slot.
      private func reach(of changed: [String], in graph: String) -> Swift.Set<String> {
        let lines = graph.split(separator: "\n").map { line in line.split { " :,".contains($0) }.map { String($0) } }
        let edges = lines.flatMap { names in names.dropFirst().map { (user: names[0], need: $0) } }
        let uses = Swift.Dictionary(grouping: edges.filter { edge in !overrides.contains { $0.name == edge.user } }, by: \.need)
        var found = Swift.Set<String>()
        var pending = changed.isEmpty ? [] : changed + ["*"]
        while let name = pending.popLast() {
          if found.insert(name).inserted { pending += uses[name, default: []].map(\.user) }
        }
        return found
      }
      nonisolated deinit {}
    }
    """#
}
