extension SupportPiece {
  static let weakInstancesSource = #"""
    /// The instances of one weak binding, by their arguments.
    nonisolated final class ContainerWeakTable<Value>: @unchecked Sendable {
      /// What is known of one list of arguments.
      nonisolated final class Row: @unchecked Sendable {
        let key: [Swift.AnyHashable]
        weak var instance: AnyObject?
        /// Keeps the build, and then its instance, for as long as there are visitors.
        var slot: ContainerSlot<Value>
        /// The calls that are asking for the instance.
        var visitors = 0

        var isInUse: Bool { visitors > 0 || instance != nil || slot.entry?.isFollower == true }

        init(_ key: [Swift.AnyHashable], name: String) {
          self.key = key
          slot = ContainerSlot(name, .weak)
        }

        nonisolated deinit {}
      }

      private let name: String
      /// By their keys' hash values, since hashing and comparing a key is the user's code, and can't run inside `locked`.
      private var rows: [Int: [Row]] = [:]
      private var additionsUntilSweep = 16

      init(name: String) { self.name = name }

      /// Gives the key's row, and its instance if that is alive. The caller must `leave` the row.
      func visit(_ key: [Swift.AnyHashable], in ledger: ContainerLedger) -> (row: Row, instance: Value?) {
        let hash = key.hashValue
        while true {
          let candidates = ledger.locked { rows[hash, default: []] }
          let row = candidates.first { $0.key == key } ?? Row(key, name: name)
          var instance: AnyObject?
          let hasEntered = ledger.locked {
            // Another thread may have added the same key, or swept the row away.
            guard rows[hash, default: []].elementsEqual(candidates, by: ===) else { return false }
            row.visitors += 1
            instance = row.instance
            if !candidates.contains(where: { $0 === row }) { add(row, at: hash, in: ledger) }
            return true
          }
          if hasEntered { return (row, instance.flatMap { $0 as? Value }) }
        }
      }

      /// A follower isn't remembered, since what it was built on goes with the overtaken builds. Those find it in the slot.
      func leave(_ row: Row, in ledger: ContainerLedger) {
        ledger.locked {
          row.visitors -= 1
          guard let entry = row.slot.entry, !entry.isFollower else { return }
          if entry.standing != .released, let value = entry.value { row.instance = value as AnyObject }
          guard row.visitors == 0 else { return }
          ledger.hold(entry)
          row.slot.entry = nil
        }
      }

      private func add(_ row: Row, at hash: Int, in ledger: ContainerLedger) {
        rows[hash, default: []].append(row)
        additionsUntilSweep -= 1
        if additionsUntilSweep == 0 { sweep(in: ledger) }
      }

      /// Drops the rows whose instances are gone, and with them their keys.
      private func sweep(in ledger: ContainerLedger) {
        let all = rows
        // Reading a weak reference holds its object, so the object could be freed here.
        let instances = all.values.joined().compactMap(\.instance)
        ledger.hold((all, instances))
        rows = all.mapValues { $0.filter(\.isInUse) }.filter { !$0.value.isEmpty }
        additionsUntilSweep = rows.count + 16
      }

      nonisolated deinit {}
    }

    nonisolated extension ContainerStorage {
      typealias WeakVisit<Value> = (table: ContainerWeakTable<Value>, row: ContainerWeakTable<Value>.Row, instance: Value?)

      func weak<Value>(_ slot: Slot<ContainerWeakTable<Value>>, _ key: [Swift.AnyHashable], _ make: () throws -> Value) rethrows -> Value {
        if let owner = owner(of: slot) { return try owner.weak(slot, key, make) }
        let (table, row, instance) = visit(slot, key)
        defer { table.leave(row, in: self) }
        if let instance { return instance }
        switch locked({ claim(in: ContainerPlace(row, \.slot)) }) {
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

      /// The caller must `leave` the row.
      func visit<Value>(_ slot: Slot<ContainerWeakTable<Value>>, _ key: [Swift.AnyHashable]) -> WeakVisit<Value> {
        #if Cleanups
        let latest = shared(slot) { ContainerWeakTable(name: name(of: slot)) }
        let table = locked { tableForCleanup(in: slot, insteadOf: latest) } ?? latest
        #else
        let table = shared(slot) { ContainerWeakTable(name: name(of: slot)) }
        #endif
        let (row, instance) = table.visit(key, in: self)
        #if Cleanups
        if instance == nil, locked({ withdrawsTable(in: slot, beforeBuilding: row) }) {
          table.leave(row, in: self)
          return visit(slot, key)
        }
        #endif
        return (table, row, instance)
      }
      #if Cleanups

      /// A cleanup builds on the old instances, so what it builds must stay out of a table that outlasts the shutdown.
      private func tableForCleanup<Value>(in slot: Slot<ContainerWeakTable<Value>>, insteadOf latest: ContainerWeakTable<Value>) -> ContainerWeakTable<Value>? {
        guard let shutdown, let entry = slots[keyPath: slot].entry, entry.standing == .current, entry.value === latest, isInsideCleanup else { return nil }
        let table = shutdown.weakTables[entry.name] as? ContainerWeakTable<Value> ?? ContainerWeakTable(name: entry.name)
        shutdown.weakTables[entry.name] = table
        return table
      }

      /// A build that a running shutdown doesn't take must go into a table that it doesn't take either.
      private func withdrawsTable<Value>(in slot: Slot<ContainerWeakTable<Value>>, beforeBuilding row: ContainerWeakTable<Value>.Row) -> Bool {
        guard let shutdown, slots[keyPath: slot].entry?.standing != .current, row.slot.entry == nil else { return false }
        if isWantedWeakBuild(of: row.slot.name, during: shutdown) { return false }
        keepOldInstances(from: row.slot.name, during: shutdown)
        return true
      }
      #endif
    }
    #if Cleanups

    nonisolated extension ContainerLedger {
      /// A weak binding may be built any number of times, so a shutdown takes only the builds that its own work may wait for.
      final func isWantedWeakBuild(of name: String, during shutdown: ContainerShutdown) -> Bool {
        // A table that outlasts the shutdown would go on giving out the instance, whose needs are cleaned up by then.
        if !isInsideCleanup, instances.contains(where: { $0.name == name && $0.standing == .current }) { return false }
        if isWanted(name, by: shutdown), isWaitingAnyway(shutdown) { return true }
        let askers = builds.filter { $0.standing != .current }.map(\.name)
        return shutdown.graph.needs(of: askers).contains(name) || isNeededByCallingCleanup(name, during: shutdown)
      }
    }
    #endif
    """#
}
