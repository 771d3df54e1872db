extension SupportPiece {
  static let mockStateSource = #"""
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

      /// Waits for the mock's calls, lists them, and forgets them.
      public var spy: ContainerSpy<Stubs, Calls> { ContainerSpy(mock: _mock) }
    }

    /// A mock's stubs and calls, and what the mock does when it has no stub.
    nonisolated public final class ContainerMockState<Stubs, Calls>: @unchecked Sendable {
      fileprivate let name: String
      private let sharedStubs: Shared<Stubs>
      fileprivate let sharedCalls: Shared<Calls>
      fileprivate let cursors = ContainerCursors<Calls>()
      fileprivate let arrivals = ContainerSignal()
      /// These two are replaced before the mock is handed out, and never afterwards.
      fileprivate var reporter: ContainerReporter
      fileprivate var log = (shared: ContainerCallLog(), accessor: "")
      #if KeptSamples
      fileprivate let keptSamples = ContainerKeptSamples()
      #endif
      #if ObservedMocks
      fileprivate let observers: [any ContainerMockObserver]
      #endif

      #if ObservedMocks
      fileprivate init(
        name: String, stubs: Shared<Stubs>, calls: Shared<Calls>, reporter: ContainerReporter,
        observers: [any ContainerMockObserver] = []
      ) {
        self.observers = observers
        stubs.willChange = { property in for observer in observers { observer.willChange(property) } }
      #else
      fileprivate init(name: String, stubs: Shared<Stubs>, calls: Shared<Calls>, reporter: ContainerReporter) {
      #endif
        self.name = name
        self.sharedStubs = stubs
        self.sharedCalls = calls
        self.reporter = reporter
        calls.didReplace = { [cursors] old, new in cursors.follow(from: old, to: new) }
      }

      var stubs: Stubs {
        get { sharedStubs.fields }
        _modify { yield &sharedStubs.fields }
      }

      var calls: Calls {
        get { sharedCalls.fields }
        _modify { yield &sharedCalls.fields }
      }

      func setUp(_ stub: (inout Stubs) -> Void, at site: ContainerSite) {
        reporter.site = site
        stub(&stubs)
      }

      /// Returns what it has forgotten. A `deinit` may call the mock, so that is freed only after the log is cleared.
      fileprivate func reset() -> Any {
        #if KeptSamples
        let forgotten = (stubs, calls, keptSamples.forget())
        #else
        let forgotten = (stubs, calls)
        #endif
        sharedStubs.reset()
        sharedCalls.reset()
        log.shared.forget(log.accessor)
        return forgotten
      }

      /// Adds a call to the log alone.
      func note(_ call: String) { log.shared.add(call, of: log.accessor) }

      /// Adds a call to the log, and its arguments to one of the arrays in `calls`.
      func record<Call>(_ array: Swift.WritableKeyPath<Calls, [Call]>, _ call: Call, as name: String) {
        note(name)
        defer { arrivals.send() }
        sharedCalls.add { calls in
          var recorded = calls[keyPath: array]
          // With a second reference to the array, `append` would copy all of it.
          calls[keyPath: array] = []
          recorded.append(call)
          calls[keyPath: array] = recorded
        }
      }

      /// Fails the running test, unless the mock is a preview's. Returns an error for the mock to throw.
      @discardableResult func fail(_ requirement: String, stub: String, with arguments: [Any?] = []) -> any Swift.Error {
        let values = arguments.map { argument in argument.map { String(reflecting: $0) } ?? "nil" }
        let call = values.isEmpty ? "was called" : "was called with (\(values.joined(separator: ", ")))"
        let message = "\(name).\(requirement) \(call), but has no stub that gives its result. Set 'stubs.\(stub)'. To test an '@Injectable' type itself, call 'makeRealTYPE()' on the container."
        reporter.report(message)
        return ContainerMissingStub(description: message)
      }

      /// Fails the running test and throws, unless the mock is a preview's.
      func failAndThrow(_ requirement: String, stub: String, with arguments: [Any?] = []) throws {
        if reporter.failsTests { throw fail(requirement, stub: stub, with: arguments) }
      }

      /// Stops the program, for a call that has nothing to return.
      func stop(_ requirement: String, stub: String, with arguments: [Any?] = []) -> Never {
        let error = fail(requirement, stub: stub, with: arguments)
        let advice = "Its type has no sample, so set that stub, or give the container an input in the mock's place."
        fatalError("\(error) \(advice)", file: reporter.site.filePath, line: reporter.site.line)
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
}
