extension SupportPiece {
  static let slotsSource = #"""
    /// Where a container keeps one value. The line that declares a slot gives it its place in the storage.
    nonisolated public struct ContainerSlot<Value> {
      let key: ContainerKey
      init(_ name: String, stays: Bool = false, line: Int = #line) { key = ContainerKey(name: name, line: line, stays: stays) }
      /// Only a value of this slot's type is ever put in its place.
      func value(of entry: ContainerEntry) -> Value { unsafe unsafeDowncast(entry, to: ContainerInstance<Value>.self).value }
    }

    /// `stays` is for what outlasts `shutdown()`.
    nonisolated struct ContainerKey { var name: String, line: Int, stays = false }

    nonisolated class ContainerEntry: @unchecked Sendable {
      let key: ContainerKey
      init(_ key: ContainerKey) { self.key = key }
      nonisolated deinit {}
    }

    nonisolated final class ContainerInstance<Value>: ContainerEntry, @unchecked Sendable {
      let value: Value
      init(_ value: Value, _ key: ContainerKey) { self.value = value; super.init(key) }
      nonisolated deinit {}
    }

    /// Replaces a container's bindings: `$0.store = FakeStore()`.
    @dynamicMemberLookup nonisolated public struct ContainerOverrides<Slots> {
      var _slots: Slots, _entries: [ContainerEntry] = []

      // A property of the same name wins, such as one that asks for `Sendable`.
      @_disfavoredOverload public subscript<Value>(dynamicMember slot: Swift.KeyPath<Slots, ContainerSlot<Value>>) -> Value {
        @available(*, unavailable, message: "an override can only be assigned") get { fatalError() }
        set {
          let key = _slots[keyPath: slot].key
          _entries.append(ContainerInstance(newValue, ContainerKey(name: key.name, line: key.line, stays: true)))
        }
      }
    }

    /// Which slots are built from which, read from lines such as `library: store, cache`. A `*` stands for every slot.
    nonisolated struct ContainerGraph {
      var edges: [String: [String]] = [:]

      init(_ text: String) {
        for names in text.split(separator: "\n").map({ $0.split { " :,".contains($0) }.map { String($0) } }) {
          for need in names.dropFirst() { edges[need, default: []].append(names[0]) }
        }
      }

      /// These slots and all that is built from them, but not through one of `fixed`.
      func reach(of names: [String], stoppingAt fixed: Swift.Set<String> = []) -> Swift.Set<String> {
        var (found, pending) = (Swift.Set<String>(), names.isEmpty ? [] : names + ["*"])
        while let name = pending.popLast() {
          if found.insert(name).inserted { pending += edges[name, default: []].filter { !fixed.contains($0) } }
        }
        return found
      }
    }

    /// A place for each slot's value and for its build. The places never move, so using one doesn't disturb another.
    @safe nonisolated class ContainerTable: @unchecked Sendable {
      typealias Place = (value: ContainerEntry?, build: ContainerEntry?)
      /// For a container from `overriding`: where its instances are, other than those that it builds anew.
      typealias Base = (storage: ContainerStorage, rebuilt: Swift.Set<String>)
      let lines: Swift.Range<Int>, overrides: [ContainerEntry], base: Base?
      private let places: UnsafeMutablePointer<Place>

      init<Slots>(
        _ slots: Slots, _ lines: Swift.Range<Int>, _ change: (inout ContainerOverrides<Slots>) -> Void,
        over old: (storage: ContainerStorage, graph: ContainerGraph)? = nil
      ) {
        var added = ContainerOverrides(_slots: slots)
        change(&added)
        let (names, earlier) = (added._entries.map { $0.key.name }, old?.storage.overrides ?? [])
        base = old.map { ($0.storage, $0.graph.reach(of: names, stoppingAt: Swift.Set(earlier.map { $0.key.name }))) }
        (self.lines, overrides) = (lines, earlier + added._entries)
        unsafe places = .allocate(capacity: lines.count)
        unsafe places.initialize(repeating: (nil, nil), count: lines.count)
        for entry in overrides { self[entry.key.line].value = entry }
      }

      nonisolated deinit {
        for index in 0..<lines.count where unsafe places[index].value != nil || places[index].build != nil { unsafe places[index] = (nil, nil) }
        unsafe places.deallocate()
      }

      final subscript(line: Int) -> Place {
        get { unsafe places[line - lines.lowerBound] }
        set { unsafe places[line - lines.lowerBound] = newValue }
      }

      /// The override in a slot that holds nothing else. Overrides never change, so any thread may read them.
      final subscript<Value>(slot: ContainerSlot<Value>) -> Value? { self[slot.key.line].value.map { slot.value(of: $0) } }

      /// The storage that this one shares a slot's instance with.
      final func owner(of name: String) -> ContainerStorage? { base?.rebuilt.contains(name) == false ? base?.storage : nil }

      func existing(_ key: ContainerKey) -> ContainerEntry? { self[key.line].value }

      func begin(_ build: ContainerEntry) { self[build.key.line].build = build }

      /// Keeps the result, unless a shutdown has overtaken the build. Returns what is left to do with it.
      func finish(_ build: ContainerEntry, with result: ContainerEntry?) -> (() -> Void)? {
        if self[build.key.line].build === build { self[build.key.line] = (result, nil) }
        return nil
      }

      /// The caller frees what this returns, since a `deinit` may ask the container for something.
      final func empty(completely: Bool) -> [Place] {
        lines.filter { (self[$0].value ?? self[$0].build).map { completely || !$0.key.stays } ?? false }.map { line in
          defer { self[line] = (nil, nil) }
          return self[line]
        }
      }
    }
    """#
}
