/// Storage that only the main actor uses, and that so needs no lock.
nonisolated class ContainerStorage: ContainerTable, @unchecked Sendable {
  final func shared<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
    if let entry = self[slot.key.line].value { return slot.value(of: entry) }
    return slot.value(of: try build(slot.key, Value.self) { ContainerInstance(try make(), slot.key) })
  }

  final func release(completely: Bool = false) { _ = empty(completely: completely) }

  @inline(never)
  private func build(_ key: ContainerKey, _ type: Any.Type, _ make: () throws -> ContainerEntry) rethrows -> ContainerEntry {
    if let entry = try existing(key) ?? owner(of: key.name)?.build(key, type, make) { return entry }
    if self[key.line].build != nil {
      let fault = "'\(key.name)' (\(type)) was asked for while it was being built: a closure that needs it was called"
      #if swift(>=6)
        fatalError(fault + " by an initializer.")
      #else
        assertionFailure(fault + " by an initializer, or off the main thread.")
      #endif
    }
    let build = ContainerEntry(key)
    var result: ContainerEntry?
    begin(build)
    defer { finish(build, with: result)?() }
    result = try make()
    return result!
  }

  nonisolated deinit {}
}
