/// The instances of one weak binding, by their arguments.
nonisolated final class ContainerWeakTable: @unchecked Sendable {
  nonisolated final class Place: @unchecked Sendable {
    weak var instance: AnyObject?
    /// A storage of one slot, which lasts while someone waits for the build. It sees to it that there is only one.
    weak var build: ContainerStorage?
    nonisolated deinit {}
  }

  enum Finding<Value> {
    case instance(Value)
    case build(ContainerStorage, Place)
  }

  /// Only its lock is used.
  private let guardian = ContainerStorage((), 0..<0) { _ in }
  private var places: [[Swift.AnyHashable]: Place] = [:]
  private var nextSweep = 16

  func find<Value>(_ key: [Swift.AnyHashable]) -> Finding<Value> {
    guardian.exclusively {
      if places.count >= nextSweep {
        places = places.filter { $0.value.instance != nil || $0.value.build != nil }
        nextSweep = 2 * places.count + 16
      }
      let place = places[key] ?? Place()
      if let instance = place.instance, let value = instance as? Value { return .instance(value) }
      let build = place.build ?? ContainerStorage((), 0..<1) { _ in }
      (place.build, places[key]) = (build, place)
      return .build(build, place)
    }
  }

  func keep<Value>(_ value: Value, in place: Place, from build: ContainerStorage) -> Value {
    guardian.exclusively { if place.build === build { (place.instance, place.build) = (value as AnyObject, nil) } }
    return value
  }

  nonisolated deinit {}
}

nonisolated extension ContainerStorage {
  final func weak<Value>(_ slot: ContainerSlot<ContainerWeakTable>, _ key: [Swift.AnyHashable], _ make: () throws -> Value) rethrows -> Value {
    let table = shared(slot) { ContainerWeakTable() }
    switch table.find(key) as ContainerWeakTable.Finding<Value> {
    case .instance(let value): return value
    case .build(let build, let place): return table.keep(try build.shared(.init(slot.key.name, line: 0), make), in: place, from: build)
    }
  }
}
