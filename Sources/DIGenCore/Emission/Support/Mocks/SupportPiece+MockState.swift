extension SupportPiece {
  static let mockStateSource = #"""
    /// What every mock has.
    nonisolated public protocol ContainerMocking: AnyObject {
      associatedtype Stubs
      associatedtype _CallKeys
      var _mock: ContainerMockState<Stubs, _CallKeys> { get }
    }

    nonisolated extension ContainerMocking {
      /// What the mock answers with: a closure for each method, and a value for each property.
      public var stubs: Stubs {
        get { _mock.stubs }
        _modify { yield &_mock.stubs }
      }

      /// The arguments of each call so far, and what each property was set to.
      public var calls: ContainerCalls<_CallKeys> {
        get { _mock.calls }
        _modify { yield &_mock.calls }
      }

      /// Waits for the mock's calls, lists them, and forgets them.
      public var spy: ContainerSpy<Stubs, _CallKeys> { ContainerSpy(mock: _mock) }
    }

    /// A mock's stubs and calls, and what the mock does when it has no stub.
    nonisolated public final class ContainerMockState<Stubs, Keys>: @unchecked Sendable {
      typealias Calls = ContainerCalls<Keys>

      fileprivate let name: Swift.StaticString
      fileprivate let keys: Keys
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
        name: Swift.StaticString, stubs: Stubs, assigned: Swift.WritableKeyPath<Stubs, ContainerAssignments<Stubs>>, keys: Keys,
        reporter: ContainerReporter, observers: [any ContainerMockObserver] = []
      ) {
        self.observers = observers
      #else
      fileprivate init(
        name: Swift.StaticString, stubs: Stubs, assigned: Swift.WritableKeyPath<Stubs, ContainerAssignments<Stubs>>, keys: Keys,
        reporter: ContainerReporter
      ) {
      #endif
        self.name = name
        self.keys = keys
        self.reporter = reporter
        sharedStubs = Shared(stubs, assigned: assigned)
        sharedCalls = Shared(Calls(keys), assigned: \._assigned)
        sharedCalls.didReplace = { [cursors] old, new in cursors.follow(from: old, to: new) }
        #if ObservedMocks
        sharedStubs.willChange = { property in for observer in observers { observer.willChange(property) } }
        #endif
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
      func record<Call>(_ key: ContainerCallKey<Call>, _ call: Call) {
        note(key.name)
        sharedCalls.add { $0._append(call, to: key) }
        arrivals.send()
      }

      /// Fails the running test, unless the mock is a preview's. Returns an error for the mock to throw.
      @discardableResult func fail(_ requirement: Swift.StaticString, stub: Swift.StaticString, with arguments: [Any?] = []) -> any Swift.Error {
        let values = arguments.map { argument in argument.map { String(reflecting: $0) } ?? "nil" }
        let call = values.isEmpty ? "was called" : "was called with (\(values.joined(separator: ", ")))"
        let message = "\(name).\(requirement) \(call), but has no stub that gives its result. Set 'stubs.\(stub)'. To test an '@Injectable' type itself, call 'makeRealTYPE()' on the container."
        reporter.report(message)
        return ContainerMissingStub(description: message)
      }

      /// Fails the running test and throws, unless the mock is a preview's.
      func failAndThrow(_ requirement: Swift.StaticString, stub: Swift.StaticString, with arguments: [Any?] = []) throws {
        if reporter.failsTests { throw fail(requirement, stub: stub, with: arguments) }
      }

      /// Stops the program, for a call that has nothing to return.
      func stop(_ requirement: Swift.StaticString, stub: Swift.StaticString, with arguments: [Any?] = []) -> Never {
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
