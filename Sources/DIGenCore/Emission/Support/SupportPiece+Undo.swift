extension SupportPiece {
  static let undoSource = #"""
    nonisolated extension ContainerLedger {
      /// For an `init` that has thrown and can't wait: runs the cleanups up to the first that needs `await`.
      /// False if some are left, for a later shutdown.
      final func undo(_ graph: String) -> Bool {
        let shutdown = ContainerShutdown(graph, overridden: overriddenNames)
        guard locked({ open(shutdown) }) else { return false }
        func takeNext() -> ContainerShutdown.Step? {
          #if AsyncCleanups
          if case .later = shutdown.next?.cleanup {
            close()
            return nil
          }
          #endif
          return takeNextOrClose(shutdown)
        }
        while let step = locked(takeNext), case .now(let body) = step.cleanup {
          shutdown.run { try body(step.failure) }
        }
        return shutdown.due.isEmpty
      }
    }
    """#
}
