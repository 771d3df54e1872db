extension SupportPiece {
  static let mockStoreSource = #"""
    /// A container's mocks, each made on first use.
    nonisolated public final class ContainerMockStore: @unchecked Sendable {
      private let reporter: ContainerReporter
      private let callLog = ContainerCallLog()
      private let lock = Foundation.NSLock()
      private var mocks: [String: (mock: AnyObject, reset: () -> Any)] = [:]

      fileprivate init(_ reporter: ContainerReporter) { self.reporter = reporter }

      /// The calls of all the mocks, in order, each as `accessor.name`.
      public var log: [String] { callLog.entries.map { $0.accessor + "." + $0.call } }

      /// Has each mock forget its stubs, its calls and its log.
      public func reset() {
        let known = lock.withLock { mocks }
        // Nothing is freed until all are reset, so a call from a `deinit` is kept whichever mock it goes to.
        let forgotten = known.values.map { $0.reset() }
        Swift.withExtendedLifetime(forgotten) {}
      }

      /// The mock of the property that calls this. If two threads each make one, both get the one that was stored first.
      fileprivate func mock<Mock: ContainerMocking>(named name: String = #function, _ make: () -> Mock) -> Mock {
        let known = lock.withLock { mocks[name]?.mock }
        if let mock = known as? Mock { return mock }

        let made = reporter.adopt(make())
        made._mock.log = (callLog, name)
        return lock.withLock {
          if let earlier = mocks[name]?.mock as? Mock { return earlier }
          mocks[name] = (made, made._mock.reset)
          return made
        }
      }

      nonisolated deinit {}
    }
    """#
}
