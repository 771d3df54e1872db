/// Chooses the least storage that a module's containers can stand on.
struct SupportPlanner {
  /// The pieces that follow builds and instances one by one.
  private static let ledgerUsers: Set<SupportPiece> = [.asyncBuilds, .cleanups, .handover, .weakInstances]

  let graphs: [DependencyGraph]
  let containers: [ContainerPlan]

  /// `used` are the pieces that the containers' members call.
  func plan(around used: Set<SupportPiece>, hasGeneratedClosures: Bool) -> SupportPlan {
    var options: Set<SupportPlan.Option> = []
    if needsLock { options.insert(.lock) }
    if options.contains(.lock), containers.contains(where: { $0.hasCleanups && $0.shutdownIsolation == .mainActor }) {
      options.insert(.mainActorCleanups)
    }
    if used.contains(.eagerInstances) { options.insert(.lastingInstances) }
    if hasGeneratedClosures { options.insert(.generatedClosures) }
    if containers.contains(where: { $0.slots.contains(where: \.hasTypedOverride) }) { options.insert(.typedOverrides) }

    var pieces = used
    if containers.contains(where: \.undoesWithoutWaiting) { pieces.insert(.undo) }
    if options.contains(.lock) || isReadOffMainActor || !used.isDisjoint(with: Self.ledgerUsers) {
      pieces.formUnion([.slots, .ledger, .storage])
    } else {
      pieces.insert(.plainStorage)
      pieces.remove(.eagerInstances)
    }
    return SupportPlan(pieces: SupportPiece.allCases.filter(pieces.contains), options: options)
  }

  private var needsLock: Bool {
    containers.contains { $0.isolation == .nonisolated }
      || graphs.contains { $0.bindings.contains(where: Self.isKeptOffMainActor) }
  }

  /// Plain storage replaces its slots in `shutdown()`, so not even an override may be read from another thread.
  private var isReadOffMainActor: Bool {
    containers.contains { container in
      container.initIsolation == .nonisolated
        || container.members.contains { $0.isolation == .nonisolated && $0.type != nil }
    }
  }

  private static func isKeptOffMainActor(_ binding: Binding) -> Bool {
    (binding.isStored || binding.lifetime.isWeak) && binding.isInUse && binding.traits.isolation == .nonisolated
  }
}
