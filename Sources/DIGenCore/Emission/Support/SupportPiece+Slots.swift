extension SupportPiece {
  static let slotsSource = #"""
    /// Where a container keeps one binding's override or instance.
    nonisolated public struct ContainerSlot<Value> {
      let name: String
      let lifetime: ContainerEntry.Lifetime
      /// The override. It is assigned before anyone can ask for it.
      var value: Value?
      /// The latest build, and then its instance.
      var entry: ContainerInstance<Value>?
      #if Cleanups
      /// Gives the cleanup of an instance.
      var cleanup: ((Value) -> ContainerCleanup)?
      #endif

      init(_ name: String, _ lifetime: ContainerEntry.Lifetime = .shared) {
        self.name = name
        self.lifetime = lifetime
      }

      /// What whoever asks gets, if nothing needs building.
      var existing: Value? {
        if let entry, entry.isVisible { return entry.value }
        return value
      }
    }

    /// Reaches one slot, whichever object has it.
    nonisolated struct ContainerPlace<Value>: @unchecked Sendable {
      private let read: () -> ContainerSlot<Value>
      private let write: (ContainerSlot<Value>) -> Void

      init<Root: AnyObject>(_ root: Root, _ path: Swift.ReferenceWritableKeyPath<Root, ContainerSlot<Value>>) {
        read = { root[keyPath: path] }
        write = { root[keyPath: path] = $0 }
      }

      var slot: ContainerSlot<Value> {
        get { read() }
        nonmutating set { write(newValue) }
      }
    }

    /// One build of a slot, and then its instance, whatever its type.
    nonisolated class ContainerEntry: @unchecked Sendable {
      enum Lifetime {
        case shared
        #if LastingInstances
        /// It is eager and has effects. Its accessor has no way to build another, so it outlasts `shutdown()`.
        case lasting
        #endif
        #if WeakInstances
        /// The container keeps it only while someone is asking for it.
        case weak
        #endif
      }

      enum Standing {
        /// Whoever asks gets it.
        case current
        #if Cleanups
        /// A shutdown will release it. Whoever asks still gets it.
        case retired
        /// A shutdown has reached it, or something that it needs. Only that shutdown's cleanups get it.
        case withdrawn
        #endif
        /// Nobody gets it any more.
        case released
      }

      let name: String
      let lifetime: Lifetime
      var standing = Standing.current
      /// An overtaken build has asked for it.
      var isFollower = false
      #if Handover
      /// Counts up as instances become reachable, which one that is starting does before its build ends.
      var birth: Int?
      #endif
      #if Lock
      /// Set while a thread is building it.
      var thread: Foundation.Thread?
      #else
      /// Set while a synchronous call is building it.
      var isBeingBuilt = false
      #endif
      #if Cleanups
      /// It is a follower, and a later shutdown may have cleaned up what it was built on.
      var isOutdated = false
      /// Nil once a shutdown has taken it, so that it runs once.
      var cleanup: ContainerCleanup?
      /// What its scope failed with.
      var failure: (any Swift.Error)?
      #endif

      init(_ name: String, _ lifetime: Lifetime) {
        self.name = name
        self.lifetime = lifetime
      }

      #if Cleanups
      final var isVisible: Bool { standing == .current || standing == .retired }
      #else
      final var isVisible: Bool { standing == .current }
      #endif

      #if Cleanups
      /// The running shutdown waits for this build, and cleans its instance up.
      #if LastingInstances
      final var isTaken: Bool { standing != .current || lifetime == .lasting }
      #else
      final var isTaken: Bool { standing != .current }
      #endif

      #endif
      final func follow(_ asker: ContainerEntry) {
        standing = .released
        isFollower = true
        #if Cleanups
        failure = asker.failure
        #endif
      }

      /// Lets go of everything of the user's.
      func release(in ledger: ContainerLedger) {
        standing = .released
        isFollower = false
        #if Cleanups
        ledger.hold((cleanup, failure))
        cleanup = nil
        failure = nil
        #endif
      }

      nonisolated deinit {}
    }

    nonisolated final class ContainerInstance<Value>: ContainerEntry, @unchecked Sendable {
      /// Nil until it is built, and once it is released.
      var value: Value?
      #if AsyncBuilds
      /// Set while a task is building it.
      var task: _Concurrency.Task<ContainerOutcome<Value>, Never>?
      #endif
      #if Handover
      /// Finds the instance once the outer container has taken it over, for as long as it lives.
      var findHandedOver: (() -> Value?)?
      /// The instance from when it is made until its `async` build ends.
      var startingValue: Value?
      #endif

      override func release(in ledger: ContainerLedger) {
        super.release(in: ledger)
        ledger.hold(value)
        value = nil
      }

      nonisolated deinit {}
    }

    \#(overridesSource)
    """#
}
