extension SupportPiece {
  static let overtakenBuildsSource = #"""
    // A shutdown that can't wait overtakes the builds that are under way. What those ask for afterwards is a follower:
    // they share it, nobody else gets it, and it goes when the last of them has ended.
    nonisolated extension ContainerLedger {
      /// The overtaken build that the caller is inside of, or the one whose cleanup it is inside of.
      final var overtakenAsker: ContainerEntry? {
        #if Cleanups
        if isInsideLateCleanup { return lateCleanup }
        #endif
        return builds.first { build in
          guard build.standing == .released else { return false }
          #if AsyncBuilds
          if ContainerTrail.isInherited(from: build) { return true }
          #endif
          #if Lock
          return build.thread === Foundation.Thread.current
          #else
          return build.isBeingBuilt
          #endif
        }
      }

      private var hasOvertakenBuilds: Bool { builds.contains { $0.standing == .released } }

      #if Cleanups
      private static let ledgerInLateCleanup = _Concurrency.TaskLocal<ObjectIdentifier?>(wrappedValue: nil)

      final var isInsideLateCleanup: Bool { lateCleanup != nil && Self.ledgerInLateCleanup.get() == ObjectIdentifier(self) }

      final func finishOvertaken(_ entry: ContainerEntry) {
        late.append(entry)
        guard let shutdown else { return postponed.append { self.cleanUpLate(after: entry) } }
        passLate(to: shutdown)
      }

      /// A shutdown that is running anyway takes over what waits for its cleanup.
      final func passLate(to shutdown: ContainerShutdown) {
        // Whoever is running one of these cleanups goes on with the others, which that one may need.
        guard lateCleanup == nil else { return }
        let ready = late.filter { !$0.isFollower || !hasOvertakenBuilds }
        late.removeAll { known in ready.contains { $0 === known } }
        instances += ready
        shutdown.due += ready.filter { $0.cleanup != nil }
      }

      /// Their shutdown has ended, so no caller is left to hear of an error. `build` is the one that the caller has just ended.
      private func cleanUpLate(after build: ContainerEntry? = nil) {
        let inside = Self.ledgerInLateCleanup
        while let step = locked({ takeLateCleanup(after: build) }) {
          #if AsyncCleanups
          guard case .now(let body) = step.cleanup else { return cleanUpLateInTask(step) }
          #else
          guard case .now(let body) = step.cleanup else { return }
          #endif
          inside.withValue(ObjectIdentifier(self)) { try? body(step.failure) }
          locked { lateCleanup = nil }
        }
      }

      #if AsyncCleanups
      private func cleanUpLateInTask(_ step: ContainerShutdown.Step) {
        #if Lock
        _Concurrency.Task {
        #else
        _Concurrency.Task { @MainActor in
        #endif
          await Self.ledgerInLateCleanup.withValue(ObjectIdentifier(self)) { try? await step.cleanup.run(step.failure) }
          #if Lock
          let hasMore = locked {
            lateCleanup = nil
            return late.contains { $0.cleanup != nil }
          }
          // A synchronous cleanup may need the main actor.
          if hasMore { await MainActor.run { cleanUpLate() } } else { cleanUpLate() }
          #else
          locked { lateCleanup = nil }
          cleanUpLate()
          #endif
        }
      }

      #endif
      /// Nil if another caller is running these cleanups, or if the rest has to wait.
      private func takeLateCleanup(after build: ContainerEntry?) -> ContainerShutdown.Step? {
        guard lateCleanup == nil else { return nil }
        let waiting = late.filter { $0.cleanup != nil }
        let next = waiting.first { !$0.isFollower } ?? (hasOvertakenBuilds ? nil : waiting.last)
        guard let next, let cleanup = next.cleanup else {
          releaseLate()
          return nil
        }
        #if MainActorCleanups
        // That build may have ended on any thread, and another instance's cleanup may need the main actor.
        if let build, next !== build, case .now = cleanup {
          postponed.append { _Concurrency.Task { @MainActor in self.cleanUpLate() } }
          return nil
        }
        #endif
        next.cleanup = nil
        lateCleanup = next
        return (cleanup, next.failure)
      }
      #else
      final func finishOvertaken(_ entry: ContainerEntry) {
        late.append(entry)
        releaseLate()
      }
      #endif

      private func releaseLate() {
        let isOver = !hasOvertakenBuilds
        for entry in late where isOver || !entry.isFollower { entry.release(in: self) }
        late.removeAll { !$0.isFollower }
      }
    }
    """#
}
