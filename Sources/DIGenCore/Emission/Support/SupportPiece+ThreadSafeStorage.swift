extension SupportPiece {
  static let threadSafeStorageSource = #"""
    /// Storage for any thread. Its lock guards the places, and is never held while an initializer or a `deinit` runs.
    nonisolated class ContainerStorage: ContainerTable, @unchecked Sendable {
      private nonisolated final class Build: ContainerEntry, @unchecked Sendable {
        let thread = Foundation.Thread.current
        nonisolated deinit {}
      }

      private let lock = Foundation.NSCondition()

      final func shared<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let entry = built(slot.key.line) { return slot.value(of: entry) }
        return slot.value(of: try build(slot.key, Value.self) { ContainerInstance(try make(), slot.key) })
      }

      /// Has the compiler check that threads may share the instance.
      final func shared<Value: Sendable>(sendable slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
        if let entry = built(slot.key.line) { return slot.value(of: entry) }
        return slot.value(of: try build(slot.key, Value.self) { ContainerInstance(try make(), slot.key) })
      }

      final func release(completely: Bool = false) { _ = exclusively { empty(completely: completely) } }

      /// Afterwards, threads that wait for a build look again.
      final func exclusively<Result>(_ body: () -> Result) -> Result {
        lock.lock()
        defer { lock.broadcast(); lock.unlock() }
        return body()
      }

      @inline(never) private func built(_ line: Int) -> ContainerEntry? {
        lock.lock()
        defer { lock.unlock() }
        return self[line].value
      }

      @inline(never)
      private func build(_ key: ContainerKey, _ type: Any.Type, _ make: () throws -> ContainerEntry) rethrows -> ContainerEntry {
        if let owner = owner(of: key.name) { return try owner.built(key.line) ?? owner.build(key, type, make) }
        let build = Build(key)
        if let entry = claim(build, type) { return entry }
        var result: ContainerEntry?
        defer { exclusively { finish(build, with: result) }?() }
        result = try make()
        return result!
      }

      /// Waits for any other thread's build. Nil means that there is no instance, and that this build has begun.
      private func claim(_ build: Build, _ type: Any.Type) -> ContainerEntry? {
        exclusively {
          while let other = self[build.key.line].build as? Build {
            if other.thread === build.thread {
              fatalError("'\(build.key.name)' (\(type)) was asked for while it was being built: a closure that needs it was called by an initializer.")
            }
            lock.wait()
          }
          if let entry = existing(build.key) { return entry }
          begin(build)
          return nil
        }
      }

      nonisolated deinit {}
    }
    """#
}
