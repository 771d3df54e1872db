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

    \#(shutdownSource)

    nonisolated extension ContainerLedger {
      /// Gives the first error of a cleanup. If a shutdown is already running, it leaves the work to that.
      @discardableResult final func shutDown(_ graph: String) -> Swift.Result<Void, any Swift.Error> {
        let shutdown = ContainerShutdown(graph, overridden: overriddenNames)
        guard locked({ open(shutdown) }) else { return .success(()) }
        while let step = locked({ takeNextOrClose(shutdown) }), case .now(let body) = step.cleanup {
          shutdown.run { try body(step.failure) }
        }
        return shutdown.outcome
      }

      final var isInsideCleanup: Bool { ContainerShutdown.enclosing.get().contains { $0 === shutdown } }

      /// A cleanup goes on getting the instance that the shutdown took, although someone else has had a new one built since.
      final func instanceForCleanup<Value>(before latest: ContainerInstance<Value>) -> ContainerInstance<Value>? {
        guard latest.standing == .current, isInsideCleanup else { return nil }
        return instances.last { $0.name == latest.name && $0.standing == .withdrawn } as? ContainerInstance<Value>
      }

      /// False if another shutdown is running. That one then takes what has been built since it started.
      final func open(_ new: ContainerShutdown) -> Bool {
        if isInsideCleanup || isInsideLateCleanup { return false }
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
        passLate(to: running)
        let names = entries.map(\.name)
        if !running.due.isEmpty || !builds.isEmpty { running.wanted = running.graph.needs(of: names) }
        running.taken = Swift.Set(names)
        running.settled = []
        return running === new
      }

      /// Decides whether a build that begins during a shutdown is part of it, by rule 3.
      final func sort(_ build: ContainerEntry, during shutdown: ContainerShutdown) {
        #if WeakInstances
        if build.lifetime == .weak {
          guard isWantedWeakBuild(of: build.name, during: shutdown) else { return keepOldInstances(from: build.name, during: shutdown) }
          build.standing = .retired
          shutdown.extras.insert(ObjectIdentifier(build))
          return
        }
        #endif
        if isWanted(build.name, by: shutdown), shutdown.taken.insert(build.name).inserted {
          build.standing = .retired
        } else if isWanted(build.name, by: shutdown), isWaitingAnyway(shutdown) {
          build.standing = .retired
          shutdown.extras.insert(ObjectIdentifier(build))
        } else if isNeededByCallingCleanup(build.name, during: shutdown) {
          build.standing = .withdrawn
        } else {
          keepOldInstances(from: build.name, during: shutdown)
        }
      }

      /// Taking one slot's builds again and again could hold a shutdown up for ever, unless something else does so already.
      final func isWaitingAnyway(_ shutdown: ContainerShutdown) -> Bool {
        shutdown.cleaning != nil || builds.contains { $0.standing != .current && !shutdown.extras.contains(ObjectIdentifier($0)) }
      }

      final func isWanted(_ name: String, by shutdown: ContainerShutdown) -> Bool {
        shutdown.wanted.contains(name) && !shutdown.settled.contains(name)
      }

      final func isNeededByCallingCleanup(_ name: String, during shutdown: ContainerShutdown) -> Bool {
        guard isInsideCleanup, let cleaning = shutdown.cleaning else { return false }
        return shutdown.graph.needs(of: [cleaning]).contains(name)
      }

      /// Has a build that the shutdown doesn't take get new instances of all that it needs.
      final func keepOldInstances(from name: String, during shutdown: ContainerShutdown) {
        var needs = shutdown.graph.needs(of: [name])
        needs.names.insert(name)
        if needs.contains("*") { shutdown.wanted = .init() }
        shutdown.settled.formUnion(needs.names)
        // A build that a cleanup has begun would see what is only withdrawn.
        demote(to: isInsideCleanup ? .released : .withdrawn, where: needs.contains)
      }

      /// Nil once every cleanup has run. The shutdown has then ended, before another build could add to it.
      final func takeNextOrClose(_ shutdown: ContainerShutdown) -> ContainerShutdown.Step? {
        for entry in late + builds where entry.isFollower { entry.isOutdated = true }
        guard let entry = shutdown.next, let cleanup = entry.cleanup else {
          releaseEntries { $0.standing != .current }
          #if Outcomes
          hold(failure)
          failure = nil
          // The error may hold the container, and an instance that outlasts the shutdown has no more use for it.
          for instance in instances where instance.cleanup == nil {
            hold(instance.failure)
            instance.failure = nil
          }
          #endif
          close()
          return nil
        }
        entry.cleanup = nil
        shutdown.due.removeAll { $0 === entry }
        shutdown.cleaning = entry.name
        let users = shutdown.certainUsers(of: entry.name)
        shutdown.settled.formUnion(users)
        demote(to: .withdrawn, where: users.contains)
        return (cleanup, entry.failure)
      }

      final func close() {
        shutdown = nil
        #if AsyncCleanups
        wakeWaiters()
        #endif
      }

      private func demote(to standing: ContainerEntry.Standing, where isMeant: (String) -> Bool) {
        for entry in instances + builds where isMeant(entry.name) {
          if entry.standing == .retired || entry.standing == .withdrawn { entry.standing = standing }
        }
      }
    }
    """#
}
