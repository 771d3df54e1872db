extension SupportPiece {
  static let ledgerSource = #"""
    /// Knows a container's builds and instances. All of the storage follows from these rules:
    ///
    /// 1. The first to ask for a slot builds its instance, and the others wait for that. A build that fails leaves nothing.
    /// 2. An instance belongs to one ledger, whichever container asked for it. Only that ledger cleans it up or releases it.
    /// 3. A shutdown takes the instances and builds that exist when it starts, and what those go on to ask for.
    ///    Anything else is built on new instances, and is left for the next shutdown.
    /// 4. Slots and entries change only inside `locked`, where no code of the user's runs and no object of theirs is freed.
    nonisolated class ContainerLedger: @unchecked Sendable {
      /// The builds that are under way.
      final var builds: [ContainerEntry] = []
      /// Oldest first.
      final var instances: [ContainerEntry] = []
      /// The instances that were finished after the shutdown which took them had ended. Oldest first.
      final var late: [ContainerEntry] = []
      /// What rule 4 puts off until `locked` ends.
      final var postponed: [() -> Void] = []
      #if Lock
      final let lock = Foundation.NSCondition()
      #endif
      #if Cleanups
      /// The shutdown that is running.
      final var shutdown: ContainerShutdown?
      /// The one of `late` whose cleanup is running.
      final var lateCleanup: ContainerEntry?
      var overriddenNames: [String] { [] }
      #endif
      #if AsyncCleanups
      /// The shutdowns that wait for a build, or for another shutdown.
      final var waiters: [_Concurrency.CheckedContinuation<Void, Never>] = []
      #endif
      #if Handover
      /// Finds the outer container's ledger, for as long as that lives. Nil until the container's `init` has ended.
      final var findOuter: (() -> ContainerLedger?)?
      private var births = 0
      #endif
      #if Outcomes
      /// What the scope failed with, until it has been shut down.
      final var failure: (any Swift.Error)?
      #endif

      #if Lock
      final func locked<Result>(_ body: () -> Result) -> Result {
        lock.lock()
      #else
      /// Only the main actor builds, so being on it is the lock.
      final func locked<Result>(_ body: () -> Result) -> Result {
      #endif
        let result = body()
        let actions = postponed
        postponed = []
        #if Lock
        lock.unlock()
        #endif
        for action in actions { action() }
        return result
      }

      /// Keeps the value alive until `locked` ends, so that dropping it meanwhile frees nothing.
      final func hold<Value>(_ value: Value) {
        postponed.append { Swift.withExtendedLifetime(value) {} }
      }

      enum Claim<Value> {
        case existing(Value)
        /// The caller must build the instance and pass it to `finish`, or pass nil if that fails.
        case new(finish: (Value?) -> Void)
      }

      /// Begins a build on this thread if the slot has no instance.
      final func claim<Value>(in place: ContainerPlace<Value>) -> Claim<Value> {
        let name = place.slot.name
        #if Lock
        while let thread = visibleEntry(in: place)?.thread {
          if thread === Foundation.Thread.current {
            fatalError("'\(name)' (\(Value.self)) was asked for while it was being built: a closure that needs it was called by an initializer.")
          }
          lock.wait()
        }
        #else
        if visibleEntry(in: place)?.isBeingBuilt == true {
          \#(reentrySource)
        }
        #endif
        if let value = visibleEntry(in: place)?.value { return .existing(value) }
        #if Handover
        if let value = place.slot.entry?.findHandedOver?() { return .existing(value) }
        #endif
        let entry = begin(in: place)
        #if Lock
        entry.thread = .current
        #else
        entry.isBeingBuilt = true
        #endif
        return .new { value in self.locked { self.finish(entry, in: place, with: value) } }
      }

      final func visibleEntry<Value>(in place: ContainerPlace<Value>) -> ContainerInstance<Value>? {
        guard let entry = place.slot.entry else { return nil }
        #if Cleanups
        if entry.isOutdated { return nil }
        // On a cycle, a cleanup may ask for what is cleaned up already. Building that again would leave it open.
        if entry.standing == .withdrawn, isInsideCleanup { return entry }
        if let replaced = instanceForCleanup(before: entry) { return replaced }
        #endif
        if entry.isVisible { return entry }
        return entry.isFollower && overtakenAsker != nil ? entry : nil
      }

      final func begin<Value>(in place: ContainerPlace<Value>) -> ContainerInstance<Value> {
        let entry = ContainerInstance<Value>(place.slot.name, place.slot.lifetime)
        #if Outcomes
        entry.failure = failure
        #endif
        if let asker = overtakenAsker { entry.follow(asker) }
        #if Cleanups
        if let shutdown, !entry.isFollower { sort(entry, during: shutdown) }
        #endif
        builds.append(entry)
        hold(place.slot.entry)
        place.slot.entry = entry
        return entry
      }

      /// Ends a build. `value` is nil if it failed.
      final func finish<Value>(_ entry: ContainerInstance<Value>, in place: ContainerPlace<Value>, with value: Value?) {
        builds.removeAll { $0 === entry }
        #if Lock
        entry.thread = nil
        lock.broadcast()
        #else
        entry.isBeingBuilt = false
        #endif
        #if AsyncBuilds
        entry.task = nil
        #endif
        #if AsyncCleanups
        wakeWaiters()
        #endif
        entry.value = value
        #if Handover
        hold(entry.startingValue)
        entry.startingValue = nil
        noteBirth(of: entry)
        #endif
        #if Cleanups
        entry.cleanup = value.flatMap { place.slot.cleanup?($0) }
        shutdown?.extras.remove(ObjectIdentifier(entry))
        #endif
        if entry.standing == .released {
          if value == nil { entry.isFollower = false }
          return finishOvertaken(entry)
        }
        guard value != nil else { return entry.release(in: self) }
        #if Cleanups
        if entry.isTaken, entry.cleanup != nil { shutdown?.due.append(entry) }
        #endif
        #if WeakInstances
        if entry.lifetime == .weak { return }
        #endif
        instances.append(entry)
      }
      #if Handover

      final func noteBirth(of entry: ContainerEntry) {
        births += 1
        entry.birth = entry.birth ?? births
      }
      #endif

      /// Releases the instances, and what the builds that are under way will give.
      final func release() {
        #if LastingInstances
        locked { releaseEntries { $0.lifetime != .lasting } }
        #else
        locked { releaseEntries { _ in true } }
        #endif
      }

      final func releaseEntries(where isMeant: (ContainerEntry) -> Bool) {
        for build in builds where isMeant(build) { build.standing = .released }
        #if Cleanups
        for instance in instances where isMeant(instance) && instance.cleanup == nil { instance.release(in: self) }
        #else
        for instance in instances where isMeant(instance) { instance.release(in: self) }
        #endif
        instances.removeAll { $0.standing == .released }
      }

      nonisolated deinit {}
    }

    \#(overtakenBuildsSource)
    """#
}
