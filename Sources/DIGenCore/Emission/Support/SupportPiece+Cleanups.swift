extension SupportPiece {
  static let cleanupsSource = #"""
    /// One instance's `cleanup:` method. It is given what the scope failed with.
    nonisolated enum ContainerCleanup: @unchecked Sendable {
      case now(((any Swift.Error)?) throws -> Void)
      #if AsyncCleanups
      case later(((any Swift.Error)?) async throws -> Void)
      #endif
    }

    nonisolated extension ContainerStorage {
      func cleanUp<Value>(_ slot: Slot<Value>, _ body: @escaping (Value) throws -> Void) {
        setCleanup(of: slot) { value in .now { _ in try body(value) } }
      }

      /// The cleanup goes to the storage that will keep the instance.
      func setCleanup<Value>(of slot: Slot<Value>, _ cleanup: @escaping (Value) -> ContainerCleanup) {
        if let owner = owner(of: slot) { return owner.setCleanup(of: slot, cleanup) }
        locked { slots[keyPath: slot].cleanup = cleanup }
      }
    }

    /// One run of `shutdown()`.
    nonisolated final class ContainerShutdown: @unchecked Sendable {
      typealias Step = (cleanup: ContainerCleanup, failure: (any Swift.Error)?)

      /// The runs whose cleanups the caller is inside of.
      static let enclosing = _Concurrency.TaskLocal<[ContainerShutdown]>(wrappedValue: [])

      /// The instances that are still to be cleaned up, oldest first.
      var due: [ContainerEntry] = []
      /// The slots that its instances and builds may yet ask for. If one is built now, this run takes that build too.
      var wanted = Swift.Set<String>()
      /// The first error of a cleanup.
      private(set) var outcome = Swift.Result<Void, any Swift.Error>.success(())
      private let graphText: String
      private var knownGraph: ContainerGraph?
      private var knownUsers: [String: Swift.Set<String>] = [:]

      init(_ graph: String) { graphText = graph }

      /// It is read only if there is something to put in order.
      var graph: ContainerGraph {
        let graph = knownGraph ?? ContainerGraph(graphText)
        knownGraph = graph
        return graph
      }

      /// The newest instance that no other needs. Those on one cycle don't hold each other back.
      var next: ContainerEntry? {
        due.last { entry in
          let users = users(of: entry.name)
          return !due.contains { other in users.contains(other.name) && !self.users(of: other.name).contains(entry.name) }
        }
      }

      func users(of name: String) -> Swift.Set<String> {
        let users = knownUsers[name] ?? graph.users(of: [name])
        knownUsers[name] = users
        return users
      }

      func run(_ body: () throws -> Void) {
        do { try Self.enclosing.withValue(Self.enclosing.get() + [self], operation: body) } catch { note(error) }
      }

      func note(_ error: any Swift.Error) {
        if case .success = outcome { outcome = .failure(error) }
      }

      nonisolated deinit {}
    }

    nonisolated extension ContainerLedger {
      /// Gives the first error of a cleanup. If a shutdown is already running, it leaves the work to that.
      @discardableResult final func shutDown(_ graph: String) -> Swift.Result<Void, any Swift.Error> {
        let shutdown = ContainerShutdown(graph)
        guard locked({ open(shutdown) }) else { return .success(()) }
        while let step = locked({ takeNextOrClose(shutdown) }), case .now(let body) = step.cleanup {
          shutdown.run { try body(step.failure) }
        }
        return shutdown.outcome
      }

      final var isInsideCleanup: Bool { ContainerShutdown.enclosing.get().contains { $0 === shutdown } }

      /// False if another shutdown is running. That one then takes what has been built since it started.
      final func open(_ new: ContainerShutdown) -> Bool {
        if isInsideCleanup { return false }
        let running = shutdown ?? new
        shutdown = running
        let entries = instances + builds
        for entry in entries where entry.standing == .current {
          #if LastingInstances
          if entry.lifetime == .lasting { continue }
          #endif
          entry.standing = .retired
        }
        let alreadyDue = Swift.Set(running.due.map { ObjectIdentifier($0) })
        running.due += instances.filter { $0.cleanup != nil && !alreadyDue.contains(ObjectIdentifier($0)) }
        let askers = (running.due + builds).map(\.name)
        if !askers.isEmpty { running.wanted = running.graph.needs(of: askers).subtracting(entries.map(\.name)) }
        return running === new
      }

      /// Decides whether a build that begins during a shutdown is part of it, by rule 3.
      final func sort(_ build: ContainerEntry, during shutdown: ContainerShutdown) {
        #if WeakInstances
        let isWanted = build.lifetime == .weak ? isWanted(weak: build, by: shutdown) : shutdown.wanted.remove(build.name) != nil
        #else
        let isWanted = shutdown.wanted.remove(build.name) != nil
        #endif
        if isWanted {
          build.standing = .retired
          return
        }
        // A build that a cleanup has begun would see what is withdrawn.
        let standing: ContainerEntry.Standing = isInsideCleanup ? .released : .withdrawn
        demote(shutdown.graph.needs(of: [build.name]).union([build.name]), to: standing, in: shutdown)
      }

      /// Nil once every cleanup has run. The shutdown has then ended, before another build could add to it.
      final func takeNextOrClose(_ shutdown: ContainerShutdown) -> ContainerShutdown.Step? {
        guard let entry = shutdown.next, let cleanup = entry.cleanup else {
          releaseEntries { $0.standing != .current }
          #if Outcomes
          hold(failure)
          failure = nil
          #endif
          close()
          return nil
        }
        entry.cleanup = nil
        shutdown.due.removeAll { $0 === entry }
        demote(shutdown.users(of: entry.name), to: .withdrawn, in: shutdown)
        return (cleanup, entry.failure)
      }

      final func close() {
        shutdown = nil
        #if AsyncCleanups
        wakeWaiters()
        #endif
      }

      /// For an instance whose build a shutdown has taken.
      final func scheduleCleanup(of entry: ContainerEntry) {
        guard let cleanup = entry.cleanup else { return }
        if let shutdown { return shutdown.due.append(entry) }
        guard entry.standing == .released else { return }
        // That shutdown has ended, so no caller is left to hear of an error.
        let failure = entry.failure
        #if AsyncCleanups
        postponed.append { cleanup.runUnawaited(failure) }
        #else
        if case .now(let body) = cleanup { postponed.append { try? body(failure) } }
        #endif
      }

      /// Has whoever asks for one of these slots get a new instance.
      private func demote(_ names: Swift.Set<String>, to standing: ContainerEntry.Standing, in shutdown: ContainerShutdown) {
        shutdown.wanted.subtract(names)
        for entry in instances + builds where names.contains(entry.name) {
          if entry.standing == .retired || entry.standing == .withdrawn { entry.standing = standing }
        }
      }
    }
    """#
}
