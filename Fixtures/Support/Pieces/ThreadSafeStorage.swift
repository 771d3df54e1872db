/// Storage for any thread. Its lock guards the places, and is never held while an initializer or a `deinit` runs.
nonisolated class ContainerStorage: ContainerTable, @unchecked Sendable {
  private nonisolated final class Build: ContainerEntry, @unchecked Sendable {
    let thread = Foundation.Thread.current
    nonisolated deinit {}
  }

  private let lock = Foundation.NSCondition()

  final func shared<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
    if let value: Value = built(slot.key.line) { return value }
    return try build(slot, make)
  }

  /// Has the compiler check that threads may share the instance.
  final func shared<Value: Sendable>(sendable slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
    if let value: Value = built(slot.key.line) { return value }
    return try build(slot, make)
  }

  final func release(completely: Bool = false) { _ = exclusively { empty(completely: completely) } }

  /// Afterwards, threads that wait for a build look again.
  final func exclusively<Result>(_ body: () -> Result) -> Result {
    lock.lock()
    defer { lock.broadcast(); lock.unlock() }
    return body()
  }

  @inline(never) private func built<Value>(_ line: Int) -> Value? {
    lock.lock()
    defer { lock.unlock() }
    return self[ContainerSlot<Value>("", line: line)]
  }

  /// One copy serves every type. A copy for each would make a release build several times slower.
  @inline(never) @_semantics("optimize.sil.specialize.generic.never")
  private func build<Value>(_ slot: ContainerSlot<Value>, _ make: () throws -> Value) rethrows -> Value {
    if let owner = owner(of: slot.key.name) { return try owner.shared(slot, make) }
    let build = Build(slot.key)
    if let entry = claim(build, type: { "\(Value.self)" }) { return slot.value(of: entry) }
    var result: ContainerEntry?
    defer { exclusively { finish(build, with: result) }?() }
    result = ContainerInstance(try make(), slot.key)
    return slot.value(of: result!)
  }

  /// Waits for any other thread's build. Nil means that there is no instance, and that this build has begun.
  private func claim(_ build: Build, type: () -> String) -> ContainerEntry? {
    exclusively {
      while let other = self[build.key.line].build as? Build {
        if other.thread === build.thread {
          fatalError("'\(build.key.name)' (\(type())) was asked for while it was being built: a closure that needs it was called by an initializer.")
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
