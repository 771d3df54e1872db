extension SupportPiece {
  static let mainActorStorageSource = #"""
    /// Storage that only the main actor uses, and that so needs no lock.
    nonisolated class ContainerStorage: ContainerTable, @unchecked Sendable {
      final func shared<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let entry = self[slot.key.line].value { return slot.value(of: entry) }
        return try build(slot, make)
      }

      final func release(completely: Bool = false) { _ = empty(completely: completely) }

      /// One copy serves every type. A copy for each would make a release build several times slower.
      @inline(never) @_semantics("optimize.sil.specialize.generic.never")
      private func build<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let entry = existing(slot.key) { return slot.value(of: entry) }
        if let owner = owner(of: slot.key.name) { return try owner.build(slot, make) }
        if self[slot.key.line].build != nil {
          let fault = "'\(slot.key.name)' (\(Value.self)) was asked for while it was being built: a closure that needs it was called"
          #if swift(>=6)
            fatalError(fault + " by an initializer.")
          #else
            assertionFailure(fault + " by an initializer, or off the main thread.")
          #endif
        }
        let build = ContainerEntry(slot.key)
        var result: ContainerEntry?
        begin(build)
        defer { finish(build, with: result)?() }
        result = ContainerInstance(try make(), slot.key)
        return slot.value(of: result!)
      }

      nonisolated deinit {}
    }
    """#
}
