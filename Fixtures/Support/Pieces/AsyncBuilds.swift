/// An `async` build. It has a task of its own, so that one caller's cancellation doesn't fail the others.
nonisolated final class ContainerAsyncBuild: ContainerEntry, @unchecked Sendable {
  private static let local = _Concurrency.TaskLocal<ContainerAsyncBuild?>(wrappedValue: nil)
  private static var taskID: Int? { unsafe _Concurrency.withUnsafeCurrentTask { unsafe $0?.hashValue } }
  /// The build whose own task is running. A task that an initializer starts belongs to none.
  static var current: ContainerAsyncBuild? { local.get().flatMap { $0.taskID == taskID ? $0 : nil } }

  /// The keys of this build and of those that wait for it, with their storage.
  var trail: [(storage: ObjectIdentifier, line: Int)] = []
  /// The storage whose container's `init` this is part of. There, cancelling does reach a build.
  var launch: ObjectIdentifier?
  var task: _Concurrency.Task<ContainerEntry, any Swift.Error>?
  private var taskID: Int?

  /// The task-local value is a copy without `task`, so that a task that an initializer starts doesn't keep the instance.
  func run<Result>(isolation: isolated (any _Concurrency.Actor)?, _ body: () async throws -> Result) async rethrows -> Result {
    let mark = ContainerAsyncBuild(key)
    (mark.trail, mark.launch, mark.taskID) = (trail, launch, Self.taskID)
    return try await Self.local.withValue(mark, operation: body, isolation: isolation)
  }

  nonisolated deinit {}
}

nonisolated extension ContainerStorage {
  final func sharedAsync<Value>(
    _ slot: ContainerSlot<Value>, isolation: isolated (any _Concurrency.Actor)? = #isolation,
    _ make: @escaping () async -> Value
  ) async -> Value {
    // Only `make` could throw.
    try! await sharedAsyncOrThrow(slot, make)
  }

  final func sharedAsyncOrThrow<Value>(
    _ slot: ContainerSlot<Value>, isolation: isolated (any _Concurrency.Actor)? = #isolation,
    _ make: @escaping () async throws -> Value
  ) async throws -> Value {
    // The closure has the isolation of its accessor, and so may be called from any task.
    let make = ContainerInstance(make, slot.key)
    return slot.value(of: try await result(slot.key, Value.self, isolation) { ContainerInstance(try await make.value(), make.key) })
  }

  private typealias Maker = @Sendable () async throws -> ContainerEntry

  private func result(
    _ key: ContainerKey, _ type: Any.Type, _ isolation: isolated (any _Concurrency.Actor)?, _ make: @escaping Maker
  ) async throws -> ContainerEntry {
    if let entry = exclusively({ self[key.line].value }) { return entry }
    if let owner = owner(of: key.name) { return try await owner.result(key, type, isolation, make) }
    let (caller, place) = (ContainerAsyncBuild.current, (ObjectIdentifier(self), key.line))
    if caller?.trail.contains(where: { $0 == place }) == true {
      fatalError("'\(key.name)' (\(type)) was asked for while it was being built: a closure that needs it was called by an initializer.")
    }
    let build = ContainerAsyncBuild(key)
    (build.trail, build.launch) = ((caller?.trail ?? []) + [place], caller?.launch)
    let task = task(for: build, on: isolation === MainActor.shared ? isolation : nil, make)
    guard caller?.launch == ObjectIdentifier(self) else { return try await task.value }
    return try await _Concurrency.withTaskCancellationHandler { try await task.value } onCancel: { task.cancel() }
  }

  private func task(for build: ContainerAsyncBuild, on home: (any _Concurrency.Actor)?, _ make: @escaping Maker)
    -> _Concurrency.Task<ContainerEntry, any Swift.Error>
  {
    exclusively {
      if let entry = existing(build.key) { return _Concurrency.Task { entry } }
      if let task = (self[build.key.line].build as? ContainerAsyncBuild)?.task { return task }
      let task = _Concurrency.Task { try await self.run(build, on: home, make) }
      build.task = task
      begin(build)
      return task
    }
  }

  private func run(_ build: ContainerAsyncBuild, on home: isolated (any _Concurrency.Actor)?, _ make: Maker)
    async throws -> ContainerEntry
  {
    var result: ContainerEntry?
    defer { exclusively { finish(build, with: result) }?() }
    result = try await build.run(isolation: home) { try await make() }
    return result!
  }
}
