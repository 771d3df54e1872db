extension SupportPiece {
  static let mockFieldsSource = #"""
    /// The properties that an edit has assigned. It is `Sendable` because its closures capture only names.
    nonisolated fileprivate struct ContainerAssignments<Fields>: @unchecked Sendable {
      /// Identifies the edit that this copy was made for. Outside an edit it is nil, and nothing is noted.
      var edit: AnyObject?
      private var copiers: [(inout Fields, Fields) -> Void] = []
      #if ObservedMocks
      /// Those that stand for a property which can be observed.
      private(set) var observed: [String] = []

      mutating func note(_ property: String, _ copier: @escaping (inout Fields, Fields) -> Void) {
        if edit != nil { observed.append(property) }
        note(copier)
      }
      #endif

      /// Takes a closure that copies the assigned property from its second argument to its first.
      mutating func note(_ copier: @escaping (inout Fields, Fields) -> Void) {
        if edit != nil { copiers.append(copier) }
      }

      func copy(from source: Fields, to target: inout Fields) {
        for copier in copiers { copier(&target, source) }
      }
    }

    nonisolated extension ContainerMockState {
      /// A mock's stubs or its calls, shared between threads.
      ///
      /// Your code never runs, and your objects are never freed, while the lock is held. So an edit such as
      /// `mock.calls.load.removeAll()` works on a copy, and then catches up with the changes that it missed.
      fileprivate nonisolated final class Shared<Fields> {
        typealias Change = (inout Fields) -> Void

        /// Unlike an edit itself, it keeps nothing alive for a copy that outlasts the edit.
        private nonisolated final class Identity {
          nonisolated deinit {}
        }

        private nonisolated final class Edit {
          let identity = Identity()
          var missedChanges: [Change] = []
          nonisolated deinit {}
        }

        private let lock = Foundation.NSLock()
        /// Where a copy lists its assignments.
        private let assigned: Swift.WritableKeyPath<Fields, ContainerAssignments<Fields>>
        private let initial: Fields
        private var stored: Fields
        private var openEdits: [Edit] = []
        /// Runs under the lock, when an edit has replaced its first argument with its second.
        var didReplace: ((Fields, Fields) -> Void)?
        #if ObservedMocks
        /// Is given the name of an observed property, or nil for all of them.
        var willChange: ((String?) -> Void)?
        #endif

        init(_ fields: Fields, assigned: Swift.WritableKeyPath<Fields, ContainerAssignments<Fields>>) {
          self.initial = fields
          self.stored = fields
          self.assigned = assigned
        }

        var fields: Fields {
          get { lock.withLock { stored } }
          _modify {
            let edit = Edit()
            var draft = begin(edit)
            defer { finish(edit, with: draft) }
            yield &draft
          }
        }

        func reset() { fields = initial }

        func withLock<Result>(_ read: (Fields) -> Result) -> Result { lock.withLock { read(stored) } }

        /// Makes a change under the lock. The change must only add, so that it frees nothing.
        func add(_ change: @escaping Change) {
          lock.withLock {
            change(&stored)
            tellOpenEdits(of: change)
          }
        }

        private func begin(_ edit: Edit) -> Fields {
          var draft = lock.withLock {
            openEdits.append(edit)
            return stored
          }
          draft[keyPath: assigned].edit = edit.identity
          return draft
        }

        private func finish(_ edit: Edit, with draft: Fields) {
          let assignments = draft[keyPath: assigned].edit === edit.identity ? draft[keyPath: assigned] : nil
          #if ObservedMocks
          if assignments == nil { willChange?(nil) }
          for property in assignments?.observed ?? [] { willChange?(property) }
          #endif
          var merged = draft
          merged[keyPath: assigned] = ContainerAssignments()
          let replaced = lock.withLock {
            let replaced = stored
            openEdits.removeAll { $0 === edit }
            for change in edit.missedChanges { change(&merged) }
            stored = merged
            didReplace?(replaced, merged)
            tellOpenEdits(of: Self.copying(assignments, from: merged))
            return replaced
          }
          // These three hold all that was overwritten. A `deinit` may call the mock, so they must outlive the lock.
          Swift.withExtendedLifetime((replaced, draft, edit)) {}
        }

        private func tellOpenEdits(of change: @escaping Change) {
          for edit in openEdits { edit.missedChanges.append(change) }
        }

        /// The change that repeats an edit on another copy. An edit that lost its list has replaced the whole value.
        private static func copying(_ assignments: ContainerAssignments<Fields>?, from source: Fields) -> Change {
          guard let assignments else { return { $0 = source } }
          return { assignments.copy(from: source, to: &$0) }
        }

        nonisolated deinit {}
      }
    }
    """#
}
