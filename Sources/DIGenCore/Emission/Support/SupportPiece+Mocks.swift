extension SupportPiece {
  static let mocksSource = [mockStateSource, mockFieldsSource, mockReporterSource, mockStoreSource]
    .joined(separator: "\n\n")

  private static let mockStateSource = #"""
    /// What every mock has.
    nonisolated public protocol ContainerMocking: AnyObject {
      associatedtype Stubs
      associatedtype Calls
      var _mock: ContainerMockState<Stubs, Calls> { get }
    }

    nonisolated extension ContainerMocking {
      /// What the mock answers with: a closure for each method, and a value for each property.
      public var stubs: Stubs {
        get { _mock.stubs }
        _modify { yield &_mock.stubs }
      }

      /// The arguments of each call so far, and what each property was set to.
      public var calls: Calls {
        get { _mock.calls }
        _modify { yield &_mock.calls }
      }
    }

    /// A mock's stubs and calls, and what the mock does when it has no stub.
    nonisolated public final class ContainerMockState<Stubs, Calls>: @unchecked Sendable {
      private let name: String
      private let sharedStubs: Shared<Stubs>
      private let sharedCalls: Shared<Calls>
      /// A container replaces the reporter before it hands the mock out.
      fileprivate var reporter: ContainerReporter

      fileprivate init(name: String, stubs: Shared<Stubs>, calls: Shared<Calls>, reporter: ContainerReporter) {
        self.name = name
        self.sharedStubs = stubs
        self.sharedCalls = calls
        self.reporter = reporter
      }

      var stubs: Stubs {
        get { sharedStubs.fields }
        _modify { yield &sharedStubs.fields }
      }

      var calls: Calls {
        get { sharedCalls.fields }
        _modify { yield &sharedCalls.fields }
      }

      func setUp(_ stub: (inout Stubs) -> Void) { stub(&stubs) }

      /// Adds a call's arguments to one of the arrays in `calls`.
      func record<Call>(_ array: Swift.WritableKeyPath<Calls, [Call]>, _ call: Call) {
        sharedCalls.add { calls in
          var recorded = calls[keyPath: array]
          // With a second reference to the array, `append` would copy all of it.
          calls[keyPath: array] = []
          recorded.append(call)
          calls[keyPath: array] = recorded
        }
      }

      /// Fails the running test, unless the mock is a preview's. Returns an error for the mock to throw.
      @discardableResult func fail(_ requirement: String) -> any Swift.Error {
        let message = "\(name).\(requirement) was called, but has no stub that gives its result."
        reporter.report(message)
        return ContainerMissingStub(description: message)
      }

      /// Fails the running test and throws, unless the mock is a preview's.
      func failAndThrow(_ requirement: String) throws {
        if reporter.failsTests { throw fail(requirement) }
      }

      /// Stops the program, for a call that has nothing to return.
      func stop(_ requirement: String) -> Never {
        let error = fail(requirement)
        let advice = "set one in 'stubs', or give the container an input in the mock's place"
        fatalError("\(error) Its type has no empty value: \(advice).")
      }

      /// A generic method's result, or nil if its stub gave another type.
      func cast<Value, Result>(_ value: Value, to _: Result.Type) -> Result? { value as? Result }

      /// A value that has been through a stub as `Any`, with its own type again.
      func restored<Value, Result>(_ value: Value) -> Result {
        guard let result = value as? Result else {
          fatalError("A stub of \(name) gave \(value), where a \(Result.self) was needed.")
        }
        return result
      }

      /// A stub's error, as the type that its requirement throws.
      func error<Failure>(_ error: any Swift.Error, as _: Failure.Type, from requirement: String) -> Failure {
        guard let failure = error as? Failure else {
          fatalError("The stub of \(name).\(requirement) threw \(error), which isn't a \(Failure.self).")
        }
        return failure
      }

      /// Lets a `rethrows` method pass on what its stub threw.
      func rethrow(_ error: any Swift.Error, by raise: (any Swift.Error) throws -> Never) rethrows -> Never {
        try raise(error)
      }

      nonisolated deinit {}
    }
    """#

  private static let mockFieldsSource = #"""
    nonisolated extension ContainerMockState {
      /// The properties that an edit has assigned. It is `Sendable` because its closures capture nothing.
      fileprivate nonisolated struct Assignments<Fields>: @unchecked Sendable {
        private var copiers: [(inout Fields, Fields) -> Void] = []

        /// Takes a closure that copies the assigned property from its second argument to its first.
        mutating func note(_ copier: @escaping (inout Fields, Fields) -> Void) { copiers.append(copier) }

        func copy(from source: Fields, to target: inout Fields) {
          for copier in copiers { copier(&target, source) }
        }
      }

      /// A mock's stubs or its calls, shared between threads.
      ///
      /// Your code never runs, and your objects are never freed, while the lock is held. So an edit such as
      /// `mock.calls.load.removeAll()` works on a copy, and then catches up with the changes that it missed.
      fileprivate nonisolated final class Shared<Fields> {
        typealias Change = (inout Fields) -> Void

        private nonisolated final class Edit {
          var missedChanges: [Change] = []
          nonisolated deinit {}
        }

        private let lock = Foundation.NSLock()
        /// Where a copy lists its assignments. The list is nil except during an edit.
        private let assigned: Swift.WritableKeyPath<Fields, Assignments<Fields>?>
        private var stored: Fields
        private var openEdits: [Edit] = []

        init(_ fields: Fields, assigned: Swift.WritableKeyPath<Fields, Assignments<Fields>?>) {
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
          draft[keyPath: assigned] = Assignments()
          return draft
        }

        private func finish(_ edit: Edit, with draft: Fields) {
          let assignments = draft[keyPath: assigned]
          var merged = draft
          merged[keyPath: assigned] = nil
          let replaced = lock.withLock {
            let replaced = stored
            openEdits.removeAll { $0 === edit }
            for change in edit.missedChanges { change(&merged) }
            stored = merged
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
        private static func copying(_ assignments: Assignments<Fields>?, from source: Fields) -> Change {
          guard let assignments else { return { $0 = source } }
          return { assignments.copy(from: source, to: &$0) }
        }

        nonisolated deinit {}
      }
    }
    """#

  private static let mockReporterSource = #"""
    /// What a call throws that has no stub.
    nonisolated struct ContainerMissingStub: Swift.Error, Swift.CustomStringConvertible {
      let description: String
    }

    /// Says that a call has no stub.
    nonisolated struct ContainerReporter: Sendable {
      static var preview: Self { Self(failsTests: false) }

      let failsTests: Bool
      /// For each test framework, a function that reports a failure and returns whether a test received it.
      private var frameworks: [@Sendable (String) -> Bool] = []

      init(failsTests: Bool) { self.failsTests = failsTests }

      /// A reporter that tries one more test framework.
      func adding(_ framework: @escaping @Sendable (String) -> Bool) -> Self {
        var reporter = self
        reporter.frameworks.append(framework)
        return reporter
      }

      /// Fails the running test. A message that no test receives goes to standard error.
      func report(_ message: String) {
        guard failsTests else { return }
        for reportFailure in frameworks {
          let wasReceived = reportFailure(message)
          if wasReceived { return }
        }
        let line = Foundation.Data("\(message)\n".utf8)
        Foundation.FileHandle.standardError.write(line)
      }
    }
    """#

  private static let mockStoreSource = #"""
    /// A container's mocks, each made on first use.
    nonisolated final class ContainerMockStore: @unchecked Sendable {
      private let reporter: ContainerReporter
      private let lock = Foundation.NSLock()
      private var mocks: [String: AnyObject] = [:]

      init(_ reporter: ContainerReporter) { self.reporter = reporter }

      /// The mock of the property that calls this. If two threads each make one, both get the one that was stored first.
      func mock<Mock: ContainerMocking>(named name: String = #function, _ make: () -> Mock) -> Mock {
        let known = lock.withLock { mocks[name] }
        if let mock = known as? Mock { return mock }

        let made = make()
        made._mock.reporter = reporter
        return lock.withLock {
          if let earlier = mocks[name] as? Mock { return earlier }
          mocks[name] = made
          return made
        }
      }

      nonisolated deinit {}
    }
    """#
}
