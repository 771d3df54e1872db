extension SupportPiece {
  static let overtakenBuildsSource = #"""
    nonisolated extension ContainerLedger {
      /// The build that the caller is inside of, if a shutdown has taken it and ended without waiting for it.
      final var overtakenBuild: ContainerEntry? {
        let build = builds.first { build in
          guard build.standing == .released else { return false }
          #if AsyncBuilds
          if ContainerTrail.current.contains(build) { return true }
          #endif
          #if Lock
          return build.thread === Foundation.Thread.current
          #else
          return build.isBeingBuilt
          #endif
        }
        return build?.asker ?? build
      }

      /// For a build that a shutdown has taken, once it has ended.
      final func scheduleCleanup(of entry: ContainerEntry) {
        let followers = entry.followers
        entry.followers = []
        if let asker = entry.asker, builds.contains(where: { $0 === asker }) { return asker.followers.append(entry) }
        if let shutdown {
          instances += followers
          return shutdown.due += (followers + [entry]).filter { $0.cleanup != nil }
        }
        guard entry.standing == .released else { return }
        // That shutdown has ended, so no caller is left to hear of an error.
        let steps = ([entry] + followers.reversed()).compactMap { late in late.cleanup.map { ($0, late.failure) } }
        #if AsyncCleanups
        postponed.append { ContainerCleanup.runUnawaited(steps) }
        #else
        for case (.now(let body), let failure) in steps { postponed.append { try? body(failure) } }
        #endif
        for late in followers + [entry] { late.release(in: self) }
      }
    }
    """#
}
