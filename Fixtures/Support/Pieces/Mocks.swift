/// What every mock has.
nonisolated public protocol ContainerMocking: AnyObject {
  associatedtype Stubs
  associatedtype Calls
  var _mock: ContainerMockState<Stubs, Calls> { get }
}

nonisolated extension ContainerMocking {
  /// What the mock answers with: a closure for each method, and a value for each property.
  public var stubs: Stubs { get { _mock.stubs } _modify { yield &_mock.stubs } }
  /// The arguments of each call so far, and what each property was set to.
  public var calls: Calls { get { _mock.calls } _modify { yield &_mock.calls } }
}

/// A mock's stubs and calls. Its lock is never held while a stub runs.
nonisolated public final class ContainerMockState<Stubs, Calls>: @unchecked Sendable {
  private let name: String, lock = Foundation.NSRecursiveLock()
  private var storedStubs: Stubs, storedCalls: Calls
  fileprivate var reporter: ContainerReporter

  init(_ name: String, _ stubs: Stubs, _ calls: Calls, _ reporter: ContainerReporter) {
    (self.name, storedStubs, storedCalls, self.reporter) = (name, stubs, calls, reporter)
  }

  var stubs: Stubs {
    get { lock.lock(); defer { lock.unlock() }; return storedStubs }
    _modify {
      lock.lock()
      // What a replaced stub holds is freed after the change, since its `deinit` may call the mock.
      let old = storedStubs
      defer { lock.unlock(); Swift.withExtendedLifetime(old) {} }
      yield &storedStubs
    }
  }

  var calls: Calls {
    get { lock.lock(); defer { lock.unlock() }; return storedCalls }
    _modify { lock.lock(); defer { lock.unlock() }; yield &storedCalls }
  }

  func setUp(_ stub: (inout Stubs) -> Void) { stub(&stubs) }

  /// In a test, this fails it. In a preview it does nothing.
  @discardableResult func fail(_ requirement: String) -> any Swift.Error {
    let error = ContainerMissingStub(description: "\(name).\(requirement) was called, but has no stub that gives its result.")
    reporter.report(error.description)
    return error
  }

  func failAndThrow(_ requirement: String) throws { if reporter.failsTests { throw fail(requirement) } }

  func stop(_ requirement: String) -> Never {
    fatalError("\(fail(requirement)) Its type has no empty value: set one in 'stubs', or give the container an input in the mock's place.")
  }

  func cast<Value, Result>(_ value: Value, to _: Result.Type) -> Result? { value as? Result }

  /// A value that has been through a stub as `Any`.
  func restored<Value, Result>(_ value: Value) -> Result {
    guard let result = value as? Result else { fatalError("A stub of \(name) gave \(value), where a \(Result.self) was needed.") }
    return result
  }

  func error<Failure>(_ error: any Swift.Error, as _: Failure.Type, from requirement: String) -> Failure {
    guard let failure = error as? Failure else { fatalError("The stub of \(name).\(requirement) threw \(error), which isn't a \(Failure.self).") }
    return failure
  }

  /// Lets a `rethrows` method pass on what its stub threw.
  func rethrow(_ error: any Swift.Error, by raise: (any Swift.Error) throws -> Never) rethrows -> Never { try raise(error) }

  nonisolated deinit {}
}

/// What a call throws that has no stub.
nonisolated struct ContainerMissingStub: Swift.Error, Swift.CustomStringConvertible { let description: String }

/// Says that a call has no stub.
nonisolated struct ContainerReporter: Sendable {
  static var preview: Self { Self(failsTests: false) }

  let failsTests: Bool
  /// Each gives false if the call is none of its framework's business.
  var frameworks: [@Sendable (String) -> Bool] = []

  func report(_ message: String) {
    guard failsTests, !frameworks.contains(where: { $0(message) }) else { return }
    Foundation.FileHandle.standardError.write(Foundation.Data((message + "\n").utf8))
  }
}

/// A container's mocks, each made on first use.
nonisolated final class ContainerMockStore: @unchecked Sendable {
  private let reporter: ContainerReporter, lock = Foundation.NSLock()
  private var mocks: [String: AnyObject] = [:]

  init(_ reporter: ContainerReporter) { self.reporter = reporter }

  func mock<Mock: ContainerMocking>(named name: String = #function, _ make: () -> Mock) -> Mock {
    lock.lock()
    defer { lock.unlock() }
    if let mock = mocks[name] as? Mock { return mock }
    let mock = make()
    (mock._mock.reporter, mocks[name]) = (reporter, mock)
    return mock
  }

  nonisolated deinit {}
}
