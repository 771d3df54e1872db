/// Storage that remembers what needs cleaning up, and does that in order.
nonisolated final class ContainerLedger: ContainerStorage, @unchecked Sendable {
  enum Cleanup {
    case now((ContainerEntry) throws -> Void)
    case later((ContainerEntry) async throws -> Void)
  }

  /// The ledgers whose cleanups the caller is inside of.
  static let cleaning = _Concurrency.TaskLocal<[ObjectIdentifier]>(wrappedValue: [])

  var cleanups: [Int: Cleanup] = [:]
  /// Oldest first.
  var uncleaned: [ContainerEntry] = []
  var shutdown: ContainerShutdown?
  /// What the body of `with…` threw.
  var failure: (any Swift.Error)?
  /// Called when a build or a shutdown ends.
  var waiters: [() -> Void] = []

  var isInsideCleanup: Bool { Self.cleaning.get().contains(ObjectIdentifier(self)) }

  func cleanUp<Value>(_ slot: ContainerSlot<Value>, _ body: @escaping (Value) throws -> Void) {
    exclusively { cleanups[slot.key.line] = .now { try body(slot.value(of: $0)) } }
  }

  /// Gives the first error of a cleanup. If a shutdown is already running, it leaves the work to that.
  @discardableResult func shutDown(_ graph: ContainerGraph) -> Swift.Result<Void, any Swift.Error> {
    guard let shutdown = exclusively({ open(graph) }) else { return .success(()) }
    cleanUpWithoutWaiting(shutdown)
    return close(shutdown)
  }

  /// For an `init` that has thrown and can't wait. False if `async` cleanups are left, for a later shutdown.
  func undo(_ graph: ContainerGraph) -> Bool {
    guard let shutdown = exclusively({ open(graph) }) else { return false }
    cleanUpWithoutWaiting(shutdown)
    return exclusively {
      (uncleaned, self.shutdown) = (shutdown.due + uncleaned, nil)
      return uncleaned.isEmpty
    }
  }

  override func existing(_ key: ContainerKey) -> ContainerEntry? {
    // On a cycle, a cleanup may ask for what is cleaned up already. Building that again would leave it open.
    super.existing(key) ?? (shutdown != nil && isInsideCleanup ? shutdown?.instances[key.name] : nil)
  }

  override func begin(_ build: ContainerEntry) {
    if let shutdown, !shutdown.admit(build) { hide(shutdown.needs(of: [build.key.name]), of: shutdown) }
    super.begin(build)
  }

  override func finish(_ build: ContainerEntry, with result: ContainerEntry?) -> (() -> Void)? {
    let isOvertaken = self[build.key.line].build !== build
    let cleanup = cleanups[build.key.line]
    _ = super.finish(build, with: result)
    wake()
    if shutdown?.finish(build, with: result, needsCleanup: cleanup != nil) == true { return nil }
    guard let result, let cleanup else { return nil }
    guard isOvertaken else {
      uncleaned.append(result)
      return nil
    }
    // It isn't kept, and no caller of `shutdown()` is left to hear of an error.
    switch cleanup {
    case .now(let body): return { try? body(result) }
    case .later(let body): return { [body = ContainerInstance(body, result.key)] in _Concurrency.Task { try? await body.value(result) } }
    }
  }

  /// Nil if a shutdown is running.
  func open(_ graph: ContainerGraph) -> ContainerShutdown? {
    guard shutdown == nil else { return nil }
    shutdown = ContainerShutdown(graph, places: lines.map { self[$0] }, due: uncleaned)
    uncleaned = []
    return shutdown
  }

  /// Runs cleanups in order, up to the first that is `async`.
  func cleanUpWithoutWaiting(_ shutdown: ContainerShutdown) {
    while let (entry, cleanup) = exclusively({ takeNext(of: shutdown, includingAsync: false) }), case .now(let body) = cleanup {
      do { try Self.cleaning.withValue(Self.cleaning.get() + [ObjectIdentifier(self)]) { try body(entry) } } catch { shutdown.note(error) }
    }
  }

  func takeNext(of shutdown: ContainerShutdown, includingAsync: Bool) -> (ContainerEntry, Cleanup)? {
    guard let index = shutdown.next, let cleanup = cleanups[shutdown.due[index].key.line] else { return nil }
    if case .later = cleanup, !includingAsync { return nil }
    let entry = shutdown.due.remove(at: index)
    hide(shutdown.users(of: entry.key.name), of: shutdown)
    return (entry, cleanup)
  }

  func close(_ shutdown: ContainerShutdown) -> Swift.Result<Void, any Swift.Error> {
    var isClosed = false
    while !isClosed {
      isClosed = exclusively {
        // Another thread's build may have ended since the last cleanup.
        guard shutdown.due.isEmpty else { return false }
        hide(Swift.Set(shutdown.visible.keys), of: shutdown)
        self.shutdown = nil
        wake()
        return true
      }
      if !isClosed { cleanUpWithoutWaiting(shutdown) }
    }
    return shutdown.outcome
  }

  /// Takes old instances and builds out of their places, so that whoever asks gets new ones.
  private func hide(_ names: Swift.Set<String>, of shutdown: ContainerShutdown) {
    shutdown.wanted.subtract(names)
    for name in names { if let line = shutdown.visible.removeValue(forKey: name) { self[line] = (nil, nil) } }
  }

  private func wake() {
    for waiter in waiters { waiter() }
    waiters = []
  }

  nonisolated deinit {}
}

/// One run of `shutdown()`: what is old, and in which order it goes.
nonisolated final class ContainerShutdown: @unchecked Sendable {
  /// The old instances. They are freed with this object, when no lock is held.
  private(set) var instances: [String: ContainerEntry] = [:]
  /// The old builds that haven't ended.
  private(set) var builds: [ContainerEntry] = []
  /// The old instances that are still to be cleaned up, oldest first.
  var due: [ContainerEntry]
  /// The line of each old instance or build that is still in its place.
  var visible: [String: Int] = [:]
  /// What the old ones may yet ask for. If that is built now, it counts as old too.
  var wanted: Swift.Set<String> = []
  private(set) var outcome = Swift.Result<Void, any Swift.Error>.success(())
  private let graph: ContainerGraph
  private var reversed = ContainerGraph("")
  private var knownUsers: [String: Swift.Set<String>] = [:]

  init(_ graph: ContainerGraph, places: [ContainerTable.Place], due: [ContainerEntry]) {
    (self.graph, self.due) = (graph, due)
    for (need, users) in graph.edges { for user in users { reversed.edges[user, default: []].append(need) } }
    for (value, build) in places {
      guard let key = (value ?? build)?.key, !key.stays else { continue }
      (visible[key.name], instances[key.name]) = (key.line, value)
      if let build { builds.append(build) }
    }
    wanted = needs(of: (due + builds).map { $0.key.name }).subtracting(visible.keys)
  }

  /// The newest one that no other needs. Those on one cycle don't hold each other back.
  var next: Int? {
    due.lastIndex { entry in
      let users = users(of: entry.key.name)
      return !due.contains { users.contains($0.key.name) && !self.users(of: $0.key.name).contains(entry.key.name) }
    }
  }

  func users(of name: String) -> Swift.Set<String> {
    let users = knownUsers[name] ?? graph.reach(of: [name])
    knownUsers[name] = users
    return users
  }

  func needs(of names: [String]) -> Swift.Set<String> {
    let needs = reversed.reach(of: names)
    let reachesAll = graph.edges["*", default: []].contains(where: needs.contains)
    return reachesAll ? needs.union(visible.keys).union(graph.edges.keys).union(reversed.edges.keys) : needs
  }

  /// False for a build that nothing old asked for. That one is left for the next shutdown, and must use nothing old.
  func admit(_ build: ContainerEntry) -> Bool {
    guard wanted.remove(build.key.name) != nil else { return false }
    builds.append(build)
    visible[build.key.name] = build.key.line
    return true
  }

  /// False if the build isn't an old one.
  func finish(_ build: ContainerEntry, with result: ContainerEntry?, needsCleanup: Bool) -> Bool {
    guard let index = builds.firstIndex(where: { $0 === build }) else { return false }
    builds.remove(at: index)
    instances[build.key.name] = result
    if result == nil { visible[build.key.name] = nil }
    if let result, needsCleanup { due.append(result) }
    return true
  }

  func note(_ error: any Swift.Error) { if case .success = outcome { outcome = .failure(error) } }

  nonisolated deinit {}
}
